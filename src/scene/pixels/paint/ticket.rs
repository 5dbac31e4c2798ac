//! Paints Keno's numbers and balls in pixels.

use super::brush::{Brush, downward, radial};
use super::shapes::{circle, rounded};
use super::{reels, text};
use crate::scene::numbers::is_whole_row;
use crate::scene::{Attention, Mark, Region, Role, Words};

/// Returns the box that is printed round a number.
fn tile(place: Region) -> Region {
    let height = 0.82 * place.height.min(1.1 * place.width);
    place.centred((0.82 * place.width).min(1.7 * height), height)
}

/// Paints a number on the ticket. A pick is a square, a drawn number a ball, and a hit a star.
pub fn number(brush: &mut Brush, place: Region, number: u8, mark: Mark, attention: Attention) {
    let tile = tile(place);
    let centre = place.centre();
    let size = tile.short_side().max(1.9);
    let shape = rounded(tile, 0.2 * tile.short_side());
    let fill = match mark {
        Mark::Plain if attention == Attention::Hover => Role::Glow,
        Mark::Hit => Role::Glow,
        Mark::Plain | Mark::Picked | Mark::Drawn => mark.role(),
    };
    match mark {
        Mark::Plain => brush.fill(&shape, brush.colour(fill)),
        Mark::Picked => {
            let stops = [(0.0, brush.colour(fill)), (1.0, brush.dark(fill, 0.15))];
            brush.fill(&shape, downward(tile, &stops));
        }
        Mark::Drawn => {
            let stops = [
                (0.0, brush.light(fill, 0.45)),
                (0.35, brush.colour(fill)),
                (1.0, brush.dark(fill, 0.35)),
            ];
            let highlight = centre.square(size).at(0.3, 0.14);
            brush.shadow(centre, 0.5 * size);
            brush.fill(&circle(centre, 0.56 * size), radial(highlight, size, &stops));
        }
        Mark::Hit => reels::star(brush, centre, 0.7 * size, 0.6),
    }
    let words = Words::on(number, fill).sized_for(2);
    let words = if mark == Mark::Plain { words.plain() } else { words };
    let room = centre.square(0.9 * size.max(2.4));
    let capital = (0.35 * size).max(1.05);
    text::sized(brush, room, capital, &words);
}

pub fn cursor(brush: &mut Brush, place: Region) {
    let margin = 0.09 * place.height;
    let tile = if is_whole_row(place) { place.inset(margin, margin) } else { tile(place) };
    let size = tile.short_side();
    let frame = rounded(tile.inset(-0.09 * size, -0.09 * size), 0.28 * size);
    let thickness = (0.08 * size).max(0.22);
    brush.stroke(&frame, thickness, brush.colour(Role::Shadow));
}

pub fn ball(brush: &mut Brush, place: Region, number: u8, role: Role) {
    let centre = place.centre();
    let radius = 0.47 * place.short_side();
    brush.shadow(centre, 0.9 * radius);
    brush.sphere(centre, radius, role);
    let face = centre.square(1.24 * radius);
    let stops = [(0.3, brush.colour(Role::Shine)), (1.0, brush.dark(Role::Cream, 0.1))];
    brush.fill(&circle(centre, face.width / 2.0), downward(face, &stops));
    let words = Words::on(number, Role::Shine).sized_for(2);
    text::sized(brush, face.inset(0.1 * radius, 0.0), 0.5 * radius, &words);
}
