//! Draws the Tour's board in lines of text.

use crate::model::tour::{POCKETS, Place, ROWS, Tour};
use crate::plain::dialogue::{Dialogue, DialogueResult};
use crate::wording::tour as words;

/// Prints the board, unless the output is for a screen reader.
pub fn show_picture(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    if dialogue.style.spoken { Ok(()) } else { dialogue.say_all(picture(tour)) }
}

/// Draws the board in text: the drop slots, the rows of pegs, and the pays of the pockets.
fn picture(tour: &Tour) -> Vec<String> {
    let slots = (0..POCKETS).map(|slot| slot.to_string());
    let mut lines = vec![spaced_out(slots)];
    for row in 0..ROWS {
        let marks = Place::all().filter(|place| place.row == row).map(|place| mark(tour, place));
        let indent = if row % 2 == 0 { "" } else { "   " };
        lines.push(format!("{indent}{}", spaced_out(marks)));
    }
    let pays = tour.board().pockets.iter().map(|pays| format!("[{pays}]"));
    lines.push(spaced_out(pays));
    lines
}

/// Returns a special peg's first two letters, a socket's number, or a dot for a plain peg.
fn mark(tour: &Tour, place: Place) -> String {
    if let Some(peg) = tour.board().peg(place) {
        return words::name(peg)[..2].to_owned();
    }
    match tour.sockets().iter().position(|&socket| socket == place) {
        Some(index) => format!("({})", index + 1),
        None => ".".into(),
    }
}

/// Sets marks side by side, each in the middle of six columns.
fn spaced_out(marks: impl Iterator<Item = String>) -> String {
    let line: String = marks.map(|mark| format!("{mark:^6}")).collect();
    line.trim_end().to_owned()
}
