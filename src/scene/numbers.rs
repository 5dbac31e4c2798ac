//! Where the figures and the cursor go in the place of a Keno number.

use crate::scene::Region;

/// The place of a single number is at most this many times as wide as it is tall.
const WIDEST_NUMBER: f32 = 3.5;

/// Returns the cells in which a number is written, with a spare one on each side.
pub fn figures_row(place: Region, number: u8) -> Region {
    let row = place.text_cells(4);
    if number < 100 { row } else { Region { width: 5.0, ..row } }
}

/// Returns the row whose end cells hold the arrows of the cursor.
pub fn cursor_row(place: Region) -> Region {
    if is_whole_row(place) { place.text_row() } else { place.text_cells(4).inset(-1.0, 0.0) }
}

/// Returns whether the cursor's place holds a row of numbers, and not one.
pub fn is_whole_row(place: Region) -> bool {
    place.width > WIDEST_NUMBER * place.height
}
