//! The Keno screen, where the player marks a ticket and watches the draw.

mod caller;
mod cards;
mod cursor;
mod marking;
mod page;
mod picker;
mod state;
mod ticket;
mod view;

pub use caller::latest_call;
pub use marking::{Marked, Marking, OpenTicket, walking_binding};
pub use state::KenoScreen;
pub use ticket::{TicketClick, TicketView};
