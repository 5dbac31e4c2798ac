//! The Keno screen, where the player marks a ticket and watches the draw.

mod caller;
mod cards;
mod cursor;
mod page;
mod picker;
mod state;
mod ticket;
mod view;

pub use caller::latest_call;
pub use cursor::{TicketCursor, Typing};
pub use picker::{Picker, PickerChoice};
pub use state::KenoScreen;
pub use ticket::{TicketClick, TicketView};
