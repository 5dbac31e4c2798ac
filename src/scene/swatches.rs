//! What each role is in every theme, for each kind of picture and each depth of colour.

use super::role::Role;

/// One of the terminal's own colours: its background, its text, or one of its sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalColour {
    Paper,
    Ink,
    Ansi(u8),
}

/// The light, plain and dark tones of a colour, as indexes into xterm's 256.
pub type Tones = [u8; 3];

/// Returns the true colours of a pixel picture, where reels and tickets are cream paper.
#[rustfmt::skip]
pub fn in_pixels(role: Role) -> [u32; 3] {
    match role {
        //                night     day       contrast
        Role::Ground  => [0x0f0d2a, 0xfff7e8, 0x000000],
        Role::Panel   => [0x1e1a4c, 0xf6ead2, 0x000000],
        Role::Sky     => [0x110e32, 0xb8e0ff, 0x000000],
        Role::Horizon => [0x3f1d68, 0xfff1da, 0x000000],
        Role::Far     => [0x34266f, 0xa9c4ea, 0x000000],
        Role::Inside  => [0x221c58, 0xfffdf7, 0x000000],
        Role::Card    => [0x0d0a26, 0xffffff, 0x000000],
        Role::Tile    => [0x403a86, 0xe3dbf0, 0x24246a],
        Role::Red     => [0xd81e5b, 0xd01c55, 0xff87af],
        Role::Purple  => [0x7a3bf0, 0x7236e0, 0xd7afff],
        Role::Teal    => [0x0b8264, 0x0b7d60, 0x5fffd7],
        Role::Cream   => [0xfff4dc, 0xfffaf0, 0xffffff],
        Role::Sand    => [0xf1e1bd, 0xf1e4c8, 0xffffff],
        Role::Glow    => [0xffe28a, 0xffe28a, 0xffff87],
        Role::Line    => [0x9492dc, 0x6a5f96, 0xb2b2b2],
        Role::Muted   => [0xbcb8ee, 0x4e4a63, 0xe4e4e4],
        Role::Text    => [0xfff4dc, 0x1b1733, 0xffffff],
        Role::Gold    => [0xffcf5c, 0xcc6600, 0xffff00],
        Role::Pink    => [0xff7a9a, 0xb5104f, 0xff87af],
        Role::Green   => [0x2ee6a8, 0x00734f, 0x00ff87],
        Role::Blue    => [0x55ccf5, 0x0a56a8, 0x00ffff],
        Role::Violet  => [0xbd9bff, 0x6a2fc0, 0xd7afff],
        Role::Orange  => [0xff9f43, 0xb03a00, 0xffaf00],
        Role::Cherry  => [0xd41c50, 0xd41c50, 0xaf0000],
        Role::Bell    => [0x1668c8, 0x1668c8, 0x0000af],
        Role::Star    => [0xc26200, 0xc26200, 0x5f0087],
        Role::Leaf    => [0x1a8048, 0x1a8048, 0x005f00],
        Role::Ball    => [0x6f42d8, 0x6f42d8, 0x0000af],
        Role::Shadow  => [0x0b0920, 0x0b0920, 0x000000],
        Role::Shine   => [0xffffff, 0xffffff, 0xffffff],
    }
}

/// Returns the true colours of a block picture. Reels and tickets are as calm as the ground there,
/// because a large sheet of cream glares when it has no shading.
#[rustfmt::skip]
pub fn in_blocks(role: Role) -> [u32; 3] {
    match role {
        //                night     day       contrast
        Role::Ground  => [0x0e0b24, 0xf4f1fb, 0x000000],
        Role::Panel   => [0x1e1a4c, 0xe4def5, 0x000000],
        Role::Sky     => [0x0e0b24, 0xdcebfb, 0x000000],
        Role::Horizon => [0x1d0f38, 0xf3e9f3, 0x000000],
        Role::Far     => [0x251d52, 0xc9d8f2, 0x000000],
        Role::Inside  => [0x181344, 0xfbfaff, 0x000000],
        Role::Card    => [0x221c55, 0xffffff, 0x000000],
        Role::Tile    => [0x3d3684, 0xdcd6f0, 0x303030],
        Role::Red     => [0xd81e5b, 0xd01c55, 0xff87af],
        Role::Purple  => [0x7a3bf0, 0x7236e0, 0xd7afff],
        Role::Teal    => [0x0b8264, 0x0b7d60, 0x5fffd7],
        Role::Cream   => [0xfff4dc, 0xfff6e0, 0xffffff],
        Role::Sand    => [0x221c55, 0xeeeaf9, 0x000000],
        Role::Glow    => [0xffe28a, 0xffe28a, 0xffff87],
        Role::Line    => [0x7f7cc8, 0x7a70a8, 0xb2b2b2],
        Role::Muted   => [0xb4b0e8, 0x4e4a63, 0xe4e4e4],
        Role::Text    => [0xfff4dc, 0x1b1733, 0xffffff],
        Role::Gold    => [0xffcf5c, 0xc46a00, 0xffff00],
        Role::Pink    => [0xff7a9a, 0xc2185b, 0xff87af],
        Role::Green   => [0x2ee6a8, 0x007a54, 0x00ff87],
        Role::Blue    => [0x55ccf5, 0x0a62c0, 0x00ffff],
        Role::Violet  => [0xbd9bff, 0x7440cc, 0xd7afff],
        Role::Orange  => [0xff9f43, 0xb03a00, 0xffaf00],
        Role::Cherry  => [0xff4468, 0xd41c50, 0xff5f87],
        Role::Bell    => [0x4aa8ff, 0x1668c8, 0x5fd7ff],
        Role::Star    => [0xffcf5c, 0xc46a00, 0xffff00],
        Role::Leaf    => [0x3ccf6e, 0x1a8048, 0x00ff5f],
        Role::Ball    => [0x8257f0, 0x6f42d8, 0xafafff],
        Role::Shadow  => [0x0b0920, 0x0b0920, 0x000000],
        Role::Shine   => [0xffffff, 0xffffff, 0xffffff],
    }
}

/// Returns a role's tones among xterm's 256 colours. They were chosen by eye, since the nearest
/// match to a dark blue is garish.
#[rustfmt::skip]
pub fn in_256_colours(role: Role) -> [Tones; 3] {
    match role {
        //                night            day              contrast
        Role::Ground  => [[233, 233, 233], [255, 255, 255], [ 16,  16,  16]],
        Role::Panel   => [[235, 235, 235], [253, 253, 253], [ 16,  16,  16]],
        Role::Sky     => [[233, 233, 233], [254, 254, 254], [ 16,  16,  16]],
        Role::Horizon => [[233, 233, 233], [254, 254, 254], [ 16,  16,  16]],
        Role::Far     => [[235, 235, 235], [252, 252, 252], [ 16,  16,  16]],
        Role::Inside  => [[234, 234, 234], [231, 231, 231], [ 16,  16,  16]],
        Role::Card    => [[235, 235, 235], [231, 231, 231], [ 16,  16,  16]],
        Role::Tile    => [[ 60, 238, 236], [255, 252, 249], [236, 236, 236]],
        Role::Red     => [[204, 161, 125], [204, 161, 125], [211, 211, 211]],
        Role::Purple  => [[141,  98,  60], [141,  62,  55], [183, 183, 183]],
        Role::Teal    => [[ 36,  29,  23], [ 36,  29,  23], [ 86,  86,  86]],
        Role::Cream   => [[231, 230, 187], [231, 230, 187], [231, 231, 231]],
        Role::Sand    => [[236, 236, 236], [255, 255, 255], [ 16,  16,  16]],
        Role::Glow    => [[230, 222, 136], [230, 222, 136], [228, 228, 228]],
        Role::Line    => [[146, 103,  60], [103,  60,  60], [249, 249, 249]],
        Role::Muted   => [[189, 146, 103], [ 60, 239, 237], [254, 254, 254]],
        Role::Text    => [[231, 255, 250], [237, 234, 232], [231, 231, 231]],
        Role::Gold    => [[229, 221, 172], [214, 166, 130], [226, 226, 226]],
        Role::Pink    => [[218, 211, 168], [168, 125,  89], [211, 211, 211]],
        Role::Green   => [[122,  43,  29], [ 36,  29,  23], [ 48,  48,  48]],
        Role::Blue    => [[159,  81,  32], [ 75,  26,  25], [ 51,  51,  51]],
        Role::Violet  => [[183, 141,  97], [141,  92,  54], [183, 183, 183]],
        Role::Orange  => [[223, 215, 166], [173, 130,  94], [214, 214, 214]],
        Role::Cherry  => [[211, 197, 125], [211, 161, 124], [204, 204, 204]],
        Role::Bell    => [[153,  75,  26], [117,  32,  25], [ 81,  81,  81]],
        Role::Star    => [[229, 221, 214], [221, 166, 130], [226, 226, 226]],
        Role::Leaf    => [[120,  41,  28], [ 71,  28,  22], [ 47,  47,  47]],
        Role::Ball    => [[141,  98,  60], [141,  62,  55], [147, 147, 147]],
        Role::Shadow  => [[ 16,  16,  16], [ 16,  16,  16], [ 16,  16,  16]],
        Role::Shine   => [[231, 231, 231], [231, 231, 231], [231, 231, 231]],
    }
}

/// Returns the colour on a dark ground, on a light ground, and in the `terminal` theme.
#[rustfmt::skip]
pub fn in_16_colours(role: Role) -> (u8, u8, TerminalColour) {
    match role {
        //               dark light terminal
        Role::Ground  => ( 0, 15, TerminalColour::Paper),
        Role::Panel   => ( 0, 15, TerminalColour::Paper),
        Role::Sky     => ( 0, 15, TerminalColour::Paper),
        Role::Horizon => ( 0, 15, TerminalColour::Paper),
        Role::Far     => ( 0, 15, TerminalColour::Paper),
        Role::Inside  => ( 0, 15, TerminalColour::Paper),
        Role::Card    => ( 0, 15, TerminalColour::Paper),
        Role::Tile    => ( 8,  7, TerminalColour::Paper),
        Role::Red     => ( 1,  1, TerminalColour::Ansi(1)),
        Role::Purple  => ( 5,  5, TerminalColour::Ansi(5)),
        Role::Teal    => ( 6,  6, TerminalColour::Ansi(6)),
        Role::Cream   => (15, 15, TerminalColour::Paper),
        Role::Sand    => ( 0, 15, TerminalColour::Paper),
        Role::Glow    => (11, 11, TerminalColour::Paper),
        Role::Line    => ( 7,  8, TerminalColour::Ink),
        Role::Muted   => ( 7,  0, TerminalColour::Ink),
        Role::Text    => (15,  0, TerminalColour::Ink),
        Role::Gold    => (11,  1, TerminalColour::Ansi(3)),
        Role::Pink    => (13,  5, TerminalColour::Ansi(1)),
        Role::Green   => (10,  2, TerminalColour::Ansi(2)),
        Role::Blue    => (14,  4, TerminalColour::Ansi(6)),
        Role::Violet  => ( 6,  5, TerminalColour::Ansi(5)),
        Role::Orange  => ( 3,  1, TerminalColour::Ansi(3)),
        Role::Cherry  => ( 9,  1, TerminalColour::Ansi(1)),
        Role::Bell    => (12,  4, TerminalColour::Ansi(6)),
        Role::Star    => (11,  3, TerminalColour::Ansi(3)),
        Role::Leaf    => (10,  2, TerminalColour::Ansi(2)),
        Role::Ball    => ( 5,  4, TerminalColour::Ansi(5)),
        Role::Shadow  => ( 0,  0, TerminalColour::Ansi(0)),
        Role::Shine   => (15, 15, TerminalColour::Ansi(15)),
    }
}
