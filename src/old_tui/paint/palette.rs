//! The colour roles, and what each is in every theme.

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The page, a panel on it, and a key on a panel.
    Ground,
    Panel,
    Tile,
    /// Rules, pegs and other quiet shapes.
    Line,
    Muted,
    Text,
    Gold,
    Pink,
    Green,
    Blue,
    Violet,
    Orange,
    Cabinet,
    /// A reel, and a reel's cell that has not won.
    Cream,
    Dim,
    /// Warm light, in every theme.
    Glow,
    /// The reel symbols, and the line through them.
    One,
    Two,
    Three,
    Payline,
    /// A drawn Keno number.
    Ball,
    /// The darkest and the lightest, for shading and for text on a colour.
    Shadow,
    Shine,
}

/// For things that come in many colours.
pub const HUES: [Role; 6] =
    [Role::Gold, Role::Pink, Role::Green, Role::Blue, Role::Violet, Role::Orange];

/// One of the terminal's own colours: its background, its text, or one of its sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    Paper,
    Ink,
    Ansi(u8),
}

pub struct Swatch {
    pub role: Role,
    pub night: u32,
    pub day: u32,
    pub contrast: u32,
    /// Stand-ins where there are only sixteen colours.
    pub dark_16: u8,
    pub light_16: u8,
    pub terminal: Own,
    pub mono: Own,
}

const fn swatch(
    role: Role,
    rgb: [u32; 3],
    [dark_16, light_16]: [u8; 2],
    terminal: Own,
    mono: Own,
) -> Swatch {
    Swatch { role, night: rgb[0], day: rgb[1], contrast: rgb[2], dark_16, light_16, terminal, mono }
}

/// In the order of [`Role`].
#[rustfmt::skip]
pub const SWATCHES: [Swatch; 23] = {
    use Own::{Ansi, Ink, Paper};
    use Role::*;
    [
        //               night     day       contrast   dark light  terminal  mono
        swatch(Ground,  [0x12132b, 0xfff7e8, 0x000000], [ 0, 15],   Paper,    Paper),
        swatch(Panel,   [0x1e2148, 0xffffff, 0x000000], [ 0, 15],   Paper,    Paper),
        swatch(Tile,    [0x2c3064, 0xf1e7d8, 0x000000], [ 0, 15],   Paper,    Paper),
        swatch(Line,    [0x7c82c8, 0x7a6fa3, 0xb2b2b2], [ 7,  8],   Ink,      Ink),
        swatch(Muted,   [0xb4b8e4, 0x4e4a63, 0xe4e4e4], [ 7,  0],   Ink,      Ink),
        swatch(Text,    [0xfff4dc, 0x1b1733, 0xffffff], [15,  0],   Ink,      Ink),
        swatch(Gold,    [0xffd166, 0xd16a00, 0xffff00], [11,  1],   Ansi(3),  Ink),
        swatch(Pink,    [0xff7a9a, 0xb5104f, 0xff87af], [13,  5],   Ansi(1),  Ink),
        swatch(Green,   [0x2ee6a8, 0x006648, 0x00ff87], [10,  2],   Ansi(2),  Ink),
        swatch(Blue,    [0x55ccf5, 0x0a56a8, 0x00ffff], [14,  4],   Ansi(6),  Ink),
        swatch(Violet,  [0xbd9bff, 0x6a2fc0, 0xd7afff], [ 6,  5],   Ansi(5),  Ink),
        swatch(Orange,  [0xff9f43, 0xb02a00, 0xffaf00], [ 3,  1],   Ansi(3),  Ink),
        swatch(Cabinet, [0xd01f5c, 0xcf2456, 0xff87af], [ 1,  1],   Ansi(1),  Ink),
        swatch(Cream,   [0xfff4dc, 0xffffff, 0xffffff], [15, 15],   Paper,    Paper),
        swatch(Dim,     [0xd0cad2, 0xd8d4dc, 0xdadada], [ 7,  7],   Paper,    Paper),
        swatch(Glow,    [0xffeaa0, 0xffe28a, 0xffffff], [15, 15],   Paper,    Paper),
        swatch(One,     [0x1a62b8, 0x1a62b8, 0x0000af], [ 4,  4],   Ansi(6),  Ink),
        swatch(Two,     [0x08734f, 0x08734f, 0x005f00], [ 0,  0],   Ansi(2),  Ink),
        swatch(Three,   [0xc4184c, 0xc4184c, 0x870000], [ 1,  1],   Ansi(1),  Ink),
        swatch(Payline, [0x8a2be2, 0x8a2be2, 0x8700d7], [ 5,  5],   Ansi(5),  Ink),
        swatch(Ball,    [0x7650cc, 0x6a2fc0, 0xd7afff], [ 5,  5],   Ansi(5),  Paper),
        swatch(Shadow,  [0x0b0c1c, 0x0b0c1c, 0x000000], [ 0,  0],   Ansi(0),  Paper),
        swatch(Shine,   [0xffffff, 0xffffff, 0xffffff], [15, 15],   Ansi(15), Paper),
    ]
};

pub fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// Colours 16 to 255 of xterm: a cube, then a ramp of greys.
pub fn indexed_rgb(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    }
}

pub fn nearest_indexed(colour: Rgb) -> u8 {
    let distance = |index: &u8| -> u32 {
        let channels = indexed_rgb(*index).into_iter().zip(colour).zip([2, 4, 1]);
        channels.map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let light = |[red, green, blue]: Rgb| {
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    let (a, b) = (light(a), light(b));
    a.max(b) / a.min(b)
}
