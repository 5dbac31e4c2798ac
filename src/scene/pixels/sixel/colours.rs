//! One set of up to 255 colours for a theme, so that images that lie side by side match.

use crate::scene::colour::{Rgb, distance, mix};
use crate::scene::{HUES, Palette, Role};

/// This index marks a colour that has not been looked up yet, so no real colour may have it.
const UNKNOWN: u8 = u8::MAX;
/// Colours that differ only in their last two bits are looked up as one.
const LEVELS: usize = 64;

/// The colours that sixel images are made of.
pub struct Colours {
    list: Vec<Rgb>,
    /// For each colour, the index of the nearest one in the list. It is filled in as colours are
    /// met.
    nearest: Vec<u8>,
}

impl Colours {
    pub fn new(palette: &Palette) -> Self {
        let mut list: Vec<Rgb> = Role::ALL.into_iter().map(|role| palette.rgb(role)).collect();
        list.extend(HUES.map(|hue| palette.vivid(hue)));
        for (from, to, shares) in blends() {
            for &share in shares {
                list.push(mix(palette.vivid(from), palette.vivid(to), share));
            }
        }
        list.truncate(UNKNOWN.into());
        Self { list, nearest: vec![UNKNOWN; LEVELS.pow(3)] }
    }

    pub fn rgb(&self, index: u8) -> Rgb {
        self.list[usize::from(index)]
    }

    /// Returns the index of the listed colour that looks most like this one.
    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let [red, green, blue] = colour.map(|level| usize::from(level >> 2));
        let known = &mut self.nearest[(red * LEVELS + green) * LEVELS + blue];
        if *known == UNKNOWN {
            // The middle of the colours that share this entry stands for them all.
            let middle = colour.map(|level| level & !3 | 2);
            let candidates = (0..UNKNOWN).zip(&self.list);
            let best = candidates.min_by_key(|&(_, &other)| distance(middle, other));
            *known = best.map_or(0, |(index, _)| index);
        }
        *known
    }
}

/// Returns the gradients, glows and shading that the painters use, and the edges between common
/// colours. Each is two roles, and the shares of the way from the first to the second.
fn blends() -> Vec<(Role, Role, &'static [f32])> {
    const FINE: &[f32] = &[0.07, 0.14, 0.21, 0.28, 0.35, 0.42, 0.5, 0.58, 0.66, 0.74, 0.82, 0.91];
    const GLOW: &[f32] = &[0.04, 0.08, 0.13, 0.19, 0.26, 0.35, 0.48, 0.65];
    const EDGE: &[f32] = &[0.25, 0.5, 0.75];
    let mut blends = vec![
        (Role::Sky, Role::Horizon, FINE),
        (Role::Inside, Role::Gold, GLOW),
        (Role::Card, Role::Gold, GLOW),
        (Role::Cream, Role::Shadow, &[0.05, 0.1, 0.16, 0.23, 0.3, 0.45, 0.6, 0.72, 0.85][..]),
        (Role::Inside, Role::Shadow, EDGE),
        (Role::Inside, Role::Line, EDGE),
        (Role::Line, Role::Shine, EDGE),
        (Role::Card, Role::Muted, EDGE),
        (Role::Glow, Role::Star, EDGE),
        (Role::Far, Role::Sky, &[0.5]),
        (Role::Cream, Role::Ground, &[0.7]),
        (Role::Sand, Role::Ground, &[0.7]),
        (Role::Tile, Role::Shine, &[0.1]),
        (Role::Tile, Role::Shadow, &[0.3]),
        (Role::Leaf, Role::Shine, &[0.2]),
        (Role::Cream, Role::Glow, &[0.33, 0.66]),
        (Role::Gold, Role::Orange, &[0.33, 0.66]),
    ];
    for paint in [Role::Red, Role::Purple, Role::Teal] {
        blends.push((paint, Role::Glow, &[0.15, 0.35, 0.6]));
    }
    for colour in HUES.into_iter().chain([Role::Red, Role::Purple, Role::Teal]) {
        blends.push((colour, Role::Shadow, &[0.1, 0.2, 0.32, 0.48]));
        blends.push((colour, Role::Ground, &[0.7]));
        blends.push((colour, Role::Shine, &[0.12, 0.25, 0.42, 0.65]));
    }
    for print in [Role::Cherry, Role::Bell, Role::Star, Role::Ball] {
        blends.push((Role::Cream, print, &[0.06, 0.12, 0.2, 0.3, 0.45, 0.6, 0.74, 0.87]));
        blends.push((print, Role::Shadow, &[0.15, 0.35]));
    }
    blends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blend_has_a_place() {
        let blended: usize = blends().iter().map(|(_, _, shares)| shares.len()).sum();
        let wanted = Role::ALL.len() + HUES.len() + blended;
        assert!(wanted <= UNKNOWN.into(), "{wanted}");
    }
}
