//! The parts from which every screen is built. Each knows its own smallest and natural size.

mod booth;
mod button;
mod card;
mod chart;
mod control;
mod control_list;
mod readout;
mod sign;
mod table;
mod text;

pub use booth::Booth;
pub use button::{choice, choice_name, main_button};
pub use card::{card, dialog_box, titled_card};
pub use chart::{Axes, LegendEntry, Tick, chart, legend};
pub use control::{Control, Dial, button_row};
pub use control_list::ControlList;
pub use readout::{FigureStyle, Readout};
pub use sign::{Chase, lit_frame, sign};
pub use table::{Table, facts};
pub use text::{banner, figure, heading, label, lettering, paragraph, whole_label};
