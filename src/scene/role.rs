//! The colour roles, and what each is in every theme.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The page, and the header and the bar on it.
    Ground,
    Panel,
    /// The sky at its top and at its foot, and what stands far off against it.
    Sky,
    Horizon,
    Far,
    /// The back wall of a booth.
    Inside,
    /// What readouts and controls stand on, and a quiet shape on that.
    Card,
    Tile,
    /// The paint of the booths.
    Red,
    Purple,
    Teal,
    /// A reel or a ticket, a box printed on it, and a part of it that is lit.
    Cream,
    Sand,
    Glow,
    /// Rules, pegs and other thin shapes.
    Line,
    Muted,
    Text,
    Gold,
    Pink,
    Green,
    Blue,
    Violet,
    Orange,
    /// What is printed on a reel or a ticket.
    Cherry,
    Bell,
    Star,
    Leaf,
    Ball,
    Payline,
    /// The darkest and the lightest, for shading and for text on a colour.
    Shadow,
    Shine,
}

impl Role {
    pub fn all() -> impl Iterator<Item = Self> {
        SWATCHES.iter().map(|swatch| swatch.role)
    }
}

/// For things that come in many colours.
pub const HUES: [Role; 6] =
    [Role::Gold, Role::Pink, Role::Green, Role::Blue, Role::Violet, Role::Orange];

/// One of the terminal's own colours: its background, its text, or one of its sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TerminalColour {
    Paper,
    Ink,
    Ansi(u8),
}

pub(super) struct Swatch {
    pub role: Role,
    pub night: u32,
    pub day: u32,
    pub contrast: u32,
    /// The nearest of 256 colours to a dark blue is a grey, so night's are chosen.
    pub night_256: u8,
    pub dark_16: u8,
    pub light_16: u8,
    pub terminal: TerminalColour,
}

const fn swatch(role: Role, rgb: [u32; 3], indexed: [u8; 3], terminal: TerminalColour) -> Swatch {
    let ([night, day, contrast], [night_256, dark_16, light_16]) = (rgb, indexed);
    Swatch { role, night, day, contrast, night_256, dark_16, light_16, terminal }
}

pub(super) const ROLES: usize = 31;

/// In the order of the roles.
#[rustfmt::skip]
pub(super) const SWATCHES: [Swatch; ROLES] = {
    use TerminalColour::{Ansi, Ink, Paper};
    use Role::*;
    [
        //               night     day       contrast    256 dark light  terminal
        swatch(Ground,  [0x0f0d2a, 0xfff7e8, 0x000000], [ 17,  0, 15],   Paper),
        swatch(Panel,   [0x1e1a4c, 0xf6ead2, 0x000000], [ 18,  0, 15],   Paper),
        swatch(Sky,     [0x110e32, 0xb8e0ff, 0x000000], [ 17,  0, 15],   Paper),
        swatch(Horizon, [0x3f1d68, 0xfff1da, 0x000000], [ 54,  0, 15],   Paper),
        swatch(Far,     [0x34266f, 0xa9c4ea, 0x000000], [ 55,  0, 15],   Paper),
        swatch(Inside,  [0x221c58, 0xfffdf7, 0x000000], [ 18,  0, 15],   Paper),
        swatch(Card,    [0x0d0a26, 0xffffff, 0x000000], [ 17,  0, 15],   Paper),
        swatch(Tile,    [0x403a86, 0xe3dbf0, 0x24246a], [ 60,  8,  7],   Paper),
        swatch(Red,     [0xd81e5b, 0xd01c55, 0xff87af], [161,  1,  1],   Ansi(1)),
        swatch(Purple,  [0x7a3bf0, 0x7236e0, 0xd7afff], [ 93,  5,  5],   Ansi(5)),
        swatch(Teal,    [0x0b8264, 0x0b7d60, 0x5fffd7], [ 29,  6,  6],   Ansi(6)),
        swatch(Cream,   [0xfff4dc, 0xfffaf0, 0xffffff], [230, 15, 15],   Paper),
        swatch(Sand,    [0xf1e1bd, 0xf1e4c8, 0xffffff], [223, 15, 15],   Paper),
        swatch(Glow,    [0xffe28a, 0xffe28a, 0xffff87], [228, 11, 11],   Paper),
        swatch(Line,    [0x9492dc, 0x6a5f96, 0xb2b2b2], [147,  7,  8],   Ink),
        swatch(Muted,   [0xbcb8ee, 0x4e4a63, 0xe4e4e4], [189,  7,  0],   Ink),
        swatch(Text,    [0xfff4dc, 0x1b1733, 0xffffff], [230, 15,  0],   Ink),
        swatch(Gold,    [0xffcf5c, 0xcc6600, 0xffff00], [221, 11,  1],   Ansi(3)),
        swatch(Pink,    [0xff7a9a, 0xb5104f, 0xff87af], [211, 13,  5],   Ansi(1)),
        swatch(Green,   [0x2ee6a8, 0x00734f, 0x00ff87], [ 49, 10,  2],   Ansi(2)),
        swatch(Blue,    [0x55ccf5, 0x0a56a8, 0x00ffff], [ 81, 14,  4],   Ansi(6)),
        swatch(Violet,  [0xbd9bff, 0x6a2fc0, 0xd7afff], [183,  6,  5],   Ansi(5)),
        swatch(Orange,  [0xff9f43, 0xb03a00, 0xffaf00], [215,  3,  1],   Ansi(3)),
        swatch(Cherry,  [0xd41c50, 0xd41c50, 0xaf0000], [161,  1,  1],   Ansi(1)),
        swatch(Bell,    [0x1668c8, 0x1668c8, 0x0000af], [ 26,  4,  4],   Ansi(6)),
        swatch(Star,    [0xc26200, 0xc26200, 0x5f0087], [130,  5,  5],   Ansi(3)),
        swatch(Leaf,    [0x1a8048, 0x1a8048, 0x005f00], [ 28,  2,  2],   Ansi(2)),
        swatch(Ball,    [0x6f42d8, 0x6f42d8, 0x0000af], [ 56,  4,  4],   Ansi(5)),
        swatch(Payline, [0xe8306c, 0xd81e5b, 0xd7005f], [161,  1,  1],   Ansi(5)),
        swatch(Shadow,  [0x0b0920, 0x0b0920, 0x000000], [ 16,  0,  0],   Ansi(0)),
        swatch(Shine,   [0xffffff, 0xffffff, 0xffffff], [231, 15, 15],   Ansi(15)),
    ]
};
