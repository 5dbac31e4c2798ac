//! What the app hands to a layer, and the drawing that it gets back.

use std::any::Any;

use ratatui::layout::{Position, Rect};

use crate::scene::Scene;
use crate::ui::input::event::{Key, Mouse};
use crate::ui::outline::Outline;

/// The parts into which a window is divided.
#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub header: Rect,
    /// The part in which the view itself is drawn.
    pub stage: Rect,
    pub status: Rect,
    pub bar: Rect,
}

/// Something that the app tells a layer.
pub enum Event {
    Key(Key, Areas),
    Mouse(Mouse, Position, Areas),
    /// Presses the control at this place in the layer's controls.
    Press(usize),
    /// Gives the focus to the control at this place in the layer's controls, or else to the board.
    Focus(Option<usize>),
    /// Replaces all the text of a text box.
    Text(String),
    /// One character of a paste.
    Typed(char),
    /// The player has come to this layer, perhaps not for the first time.
    Entered,
    /// The dialog that this layer opened has closed with an answer.
    Answered(Answer),
    /// The dialog that this layer opened has closed with no answer.
    Uncovered,
    /// Time has passed, so a message that the layer has put off may be due.
    Due,
}

/// A dialog's answer, as a message for the layer below. The app carries it there without knowing
/// its type.
pub type Answer = Box<dyn Any>;

/// The answer that presses a control, by its position in the layer's controls.
pub struct PressControl(pub usize);

/// A layer as it has been laid out in one window.
pub struct Drawing {
    pub scene: Scene,
    /// The bottom bar and the switch for the sound, which are always real text.
    pub strips: Vec<Scene>,
    /// The place of the terminal's cursor, which follows the focus.
    pub cursor: Option<Position>,
    /// All the areas in which a click does something.
    pub targets: Vec<Rect>,
    /// Only the layer on top has one, and only if the host wants it.
    pub outline: Option<Outline>,
}
