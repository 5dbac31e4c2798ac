//! Where the figures and the cursor go in the place of a Keno number.

use crate::scene::Region;

/// Whether the place of a Keno number has room for lettering.
pub fn is_large_number(place: Region) -> bool {
    place.height >= 10.0 && place.width >= 8.0
}

/// The four cells in which a Keno number is written.
pub fn number_row(place: Region) -> Region {
    Region { x: (place.centre().x - 1.99).round(), width: 4.0, ..place.text_row() }
}

/// The same, with a fifth cell for 100.
pub fn figures_row(place: Region, number: u8) -> Region {
    Region { width: if number < 100 { 4.0 } else { 5.0 }, ..number_row(place) }
}

/// The row whose end cells hold the arrows of the cursor.
pub fn cursor_row(place: Region) -> Region {
    if is_large_number(place) || is_whole_row(place) {
        place.text_row()
    } else {
        number_row(place).inset(-1.0, 0.0)
    }
}

/// Whether the cursor's place holds a row of numbers, and not one.
pub fn is_whole_row(place: Region) -> bool {
    place.width > 3.5 * place.height
}
