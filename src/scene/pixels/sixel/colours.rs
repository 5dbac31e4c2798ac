//! One set of up to 255 colours for a theme, so that images that lie side by side match.

use crate::scene::colour::{Rgb, distance, mix};
use crate::scene::{HUES, Palette, Role};

const UNKNOWN: u8 = u8::MAX;
/// Colours that differ only in their last two bits are looked up as one.
const LEVELS: usize = 64;

pub struct Colours {
    list: Vec<Rgb>,
    /// Filled in as colours are met.
    nearest: Vec<u8>,
}

impl Colours {
    pub fn new(palette: &Palette) -> Self {
        let mut list: Vec<Rgb> = Role::ALL.into_iter().map(|role| palette.rgb(role)).collect();
        list.extend(HUES.map(|hue| palette.vivid(hue)));
        for (from, to, shares) in blends() {
            list.extend(
                shares.iter().map(|&share| mix(palette.vivid(from), palette.vivid(to), share)),
            );
        }
        list.truncate(UNKNOWN.into());
        Self { list, nearest: vec![UNKNOWN; LEVELS.pow(3)] }
    }

    pub fn rgb(&self, index: u8) -> Rgb {
        self.list[usize::from(index)]
    }

    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let [red, green, blue] = colour.map(|level| usize::from(level >> 2));
        let known = &mut self.nearest[(red * LEVELS + green) * LEVELS + blue];
        if *known == UNKNOWN {
            let middle = colour.map(|level| level & !3 | 2);
            let places = (0..UNKNOWN).zip(&self.list);
            *known = places
                .min_by_key(|&(_, &other)| distance(middle, other))
                .map_or(0, |(index, _)| index);
        }
        *known
    }
}

/// The gradients, glows and shading that the painters use, and the edges between common colours.
fn blends() -> Vec<(Role, Role, &'static [f32])> {
    use Role::*;
    const FINE: &[f32] = &[0.07, 0.14, 0.21, 0.28, 0.35, 0.42, 0.5, 0.58, 0.66, 0.74, 0.82, 0.91];
    const GLOW: &[f32] = &[0.04, 0.08, 0.13, 0.19, 0.26, 0.35, 0.48, 0.65];
    const EDGE: &[f32] = &[0.25, 0.5, 0.75];
    let mut blends = vec![
        (Sky, Horizon, FINE),
        (Inside, Gold, GLOW),
        (Card, Gold, GLOW),
        (Cream, Shadow, &[0.05, 0.1, 0.16, 0.23, 0.3, 0.45, 0.6, 0.72, 0.85][..]),
        (Inside, Shadow, EDGE),
        (Inside, Line, EDGE),
        (Line, Shine, EDGE),
        (Card, Muted, EDGE),
        (Glow, Star, EDGE),
        (Far, Sky, &[0.5]),
        (Cream, Ground, &[0.7]),
        (Sand, Ground, &[0.7]),
        (Tile, Shine, &[0.1]),
        (Tile, Shadow, &[0.3]),
        (Leaf, Shine, &[0.2]),
        (Cream, Glow, &[0.33, 0.66]),
        (Gold, Orange, &[0.33, 0.66]),
    ];
    for paint in [Red, Purple, Teal] {
        blends.push((paint, Glow, &[0.15, 0.35, 0.6]));
    }
    for colour in HUES.into_iter().chain([Red, Purple, Teal]) {
        blends.push((colour, Shadow, &[0.1, 0.2, 0.32, 0.48]));
        blends.push((colour, Ground, &[0.7]));
        blends.push((colour, Shine, &[0.12, 0.25, 0.42, 0.65]));
    }
    for print in [Cherry, Bell, Star, Ball] {
        blends.push((Cream, print, &[0.06, 0.12, 0.2, 0.3, 0.45, 0.6, 0.74, 0.87]));
        blends.push((print, Shadow, &[0.15, 0.35]));
    }
    blends
}

#[test]
fn every_blend_has_a_place() {
    let wanted = Role::ALL.into_iter().count()
        + HUES.len()
        + blends().iter().map(|blend| blend.2.len()).sum::<usize>();
    assert!(wanted <= UNKNOWN.into(), "{wanted}");
}
