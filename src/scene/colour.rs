//! Arithmetic on colours.

use std::sync::LazyLock;

/// The red, green and blue levels of a colour.
pub type Rgb = [u8; 3];

pub fn from_hex(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// Returns the colour that is `share` of the way from one colour to another.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        let from = f32::from(from[channel]);
        let to = f32::from(to[channel]);
        (from + (to - from) * share + 0.5) as u8
    })
}

/// Returns a measure that is larger for colours that look less alike.
pub fn distance(a: Rgb, b: Rgb) -> u32 {
    let weighed =
        |channel: usize, weight| weight * u32::from(a[channel].abs_diff(b[channel])).pow(2);
    weighed(0, 2) + weighed(1, 4) + weighed(2, 1)
}

/// Returns one of xterm's 256 colours. The first sixteen are its defaults, which a user may have
/// changed.
pub fn from_index(index: u8) -> Rgb {
    const SIXTEEN: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.checked_sub(16) {
        None => from_hex(SIXTEEN[usize::from(index)]),
        Some(grey @ 216..) => [8 + 10 * (grey - 216); 3],
        Some(cube) => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    }
}

/// Returns the nearest of xterm's colours, from its cube or from its greys.
pub fn nearest_index(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(|level| match level {
        ..48 => 0,
        48..115 => 1,
        _ => (level - 35) / 40,
    });
    let in_cube = 16 + 36 * red + 6 * green + blue;
    let brightness = colour.iter().map(|&level| u16::from(level)).sum::<u16>() / 3;
    let grey = 232 + (brightness.saturating_sub(3) / 10).min(23) as u8;
    if distance(colour, from_index(grey)) < distance(colour, from_index(in_cube)) {
        grey
    } else {
        in_cube
    }
}

/// Returns the contrast ratio that WCAG 2 defines, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        })
    });
    let luminance = |colour: Rgb| {
        let [red, green, blue] = colour.map(|level| LINEAR[usize::from(level)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let a = luminance(a);
    let b = luminance(b);
    a.max(b) / a.min(b)
}
