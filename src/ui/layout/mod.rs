//! Places a tree of components in a window.
//!
//! A screen builds a tree of [`Node`]s. Each says how large it can be, and one pass from the root
//! down gives each its cells. That pass fills a [`Page`], which is what drawing, clicking and the
//! focus all read.

mod flex;
mod line;
mod node;
mod page;
mod scale;
mod span;
mod wrappers;

pub use flex::{column, equal_row, row};
pub use node::{Component, Node, Room, nothing};
pub use page::{Action, Page};
pub use scale::{BySize, Scale, USUAL_STAGE, WindowSize, grid_for};
pub use span::Span;
pub use wrappers::{
    backed, centred, first_that_fits, layers, overlaid, padded, picture, slack, space, whole,
};
