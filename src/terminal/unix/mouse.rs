//! Turns the numbers of a terminal's mouse report into the app's input.

use ratatui::layout::Position;

use super::token::Token;
use crate::ui::input::event::{Input, Mouse};

/// The older kinds of report add this to the button, and the oldest adds it to `x` and `y` too.
pub const OFFSET: u32 = 32;

/// The bits for Shift, Alt and Ctrl, which make no difference to a click.
const MODIFIERS: u32 = 4 | 8 | 16;
const LEFT_BUTTON: u32 = 0;
/// The older kinds of report send this when any button comes up.
const NO_BUTTON: u32 = 3;
const MOTION_WITH_LEFT_BUTTON: u32 = 32;
const MOTION_WITH_NO_BUTTON: u32 = 35;
const WHEEL_UP: u32 = 64;
const WHEEL_DOWN: u32 = 65;

/// Returns the meaning of a report, in which `x` and `y` count from 1.
pub fn report(button: u32, x: u32, y: u32, is_release: bool) -> Token {
    let mouse = match button & !MODIFIERS {
        LEFT_BUTTON if is_release => Mouse::Release,
        LEFT_BUTTON => Mouse::Press,
        NO_BUTTON => Mouse::Release,
        MOTION_WITH_LEFT_BUTTON..=MOTION_WITH_NO_BUTTON => Mouse::Move,
        WHEEL_UP => Mouse::WheelUp,
        WHEEL_DOWN => Mouse::WheelDown,
        _ => return Token::Unknown,
    };
    let from_zero = |number: u32| u16::try_from(number).unwrap_or(u16::MAX).wrapping_sub(1);
    Token::Input(Input::Mouse(mouse, Position::new(from_zero(x), from_zero(y))))
}
