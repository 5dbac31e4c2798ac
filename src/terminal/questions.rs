//! The escape codes that ask a terminal about itself. Its answers arrive with the keys.

/// Asks for its name, its cell size, its sixel colours, its largest image and its keyboard
/// protocol, and tries whether it answers [`IS_CAUGHT_UP`].
pub const CAPABILITIES: &str = "\x1b[>0q\x1b[16t\x1b[?1;1;0S\x1b[?2;1;0S\x1b[?u\x1b[5n";

/// Asks for its attributes. Every terminal answers this, and in order, so it is asked last.
pub const LAST: &str = "\x1b[c";

/// The number by which a terminal lists sixel in its answer to [`LAST`].
pub const SIXEL_FEATURE: u32 = 4;

/// Prints a drawing character and asks where the cursor is, because in a Japanese locale some
/// terminals make such characters twice as wide. It uses the second row, since an answer from the
/// first would look like a function key.
pub const GLYPH_WIDTH: &str = "\x1b[2;1H●\x1b[6n\x1b[2K";

pub const CELL_SIZE: &str = "\x1b[16t";

pub const LARGEST_SIXEL: &str = "\x1b[?2;1;0S";

/// Asks for a status report, which comes once all that was sent before it has been drawn.
pub const IS_CAUGHT_UP: &str = "\x1b[5n";
