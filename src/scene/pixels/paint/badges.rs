//! Special pegs, and the sockets that they go in.

use super::brush::Brush;
use super::shapes::{bow, circle, line, polygon, rounded};
use super::text;
use crate::scene::{Emblem, Ink, Point, Region, Role, Words, ornament};

pub fn badge(brush: &mut Brush, place: Region, emblem: &Emblem, role: Role) {
    let (centre, radius) = (place.centre(), place.short_side() / 2.0);
    brush.shadow(centre, radius);
    brush.fill(&circle(centre, radius), brush.dark(role, 0.3));
    brush.fill(
        &circle(Point { y: centre.y - 0.05 * radius, ..centre }, 0.92 * radius),
        brush.colour(role),
    );
    brush.rim(&circle(centre, radius), role);
    draw(brush, centre.square(1.25 * radius), emblem, role);
}

/// Square, where the player's own pegs are round.
pub fn hazard(brush: &mut Brush, place: Region, emblem: &Emblem) {
    let tile = place.centre().square(0.86 * place.short_side());
    brush.fill(&rounded(tile, 0.2 * tile.width), brush.colour(Role::Tile));
    brush.stroke(&rounded(tile, 0.2 * tile.width), 0.07 * tile.width, brush.strong(Role::Pink));
    draw(brush, tile.inset(0.17 * tile.width, 0.17 * tile.width), emblem, Role::Tile);
}

pub fn socket(brush: &mut Brush, place: Region) {
    let (centre, radius) = (place.centre(), 0.36 * place.short_side());
    brush.glow(centre, 1.4 * radius, Role::Gold, 0.4);
    brush.fill(&circle(centre, radius), brush.colour(Role::Card));
    brush.stroke(&circle(centre, radius), 0.22 * radius, brush.strong(Role::Gold));
}

fn draw(brush: &mut Brush, place: Region, emblem: &Emblem, fill: Role) {
    let (ink, thickness) = (brush.ink(Ink::On(fill)), 0.14 * place.width);
    let facing = |right: bool, (across, down): (f32, f32)| {
        if right { (across, down) } else { (1.0 - across, down) }
    };
    let at = |(across, down): (f32, f32)| place.at(across, down);
    let through = |points: &[(f32, f32)]| line(&Vec::from_iter(points.iter().copied().map(at)));
    let arc = |points: [(f32, f32); 3]| bow(at(points[0]), at(points[1]), at(points[2]));
    let strokes = match *emblem {
        Emblem::Figure(ref figure) => {
            return text::sized(
                brush,
                place.inset(-0.12 * place.width, 0.0),
                0.62 * place.height,
                &Words::on(figure, fill),
            );
        }
        Emblem::Star => {
            return brush
                .fill(&polygon(&ornament::star(place.centre(), 0.62 * place.width, 0.45)), ink);
        }
        Emblem::Hole => {
            return brush
                .fill(&circle(place.centre(), 0.52 * place.width), brush.colour(Role::Shadow));
        }
        Emblem::Fork => vec![
            through(&[(0.5, 0.05), (0.5, 0.45), (0.12, 0.9)]),
            through(&[(0.5, 0.45), (0.88, 0.9)]),
        ],
        Emblem::Arrow { right } => vec![
            through(&[(0.15, 0.15), (0.82, 0.82)].map(|point| facing(right, point))),
            through(&[(0.82, 0.3), (0.82, 0.82), (0.3, 0.82)].map(|point| facing(right, point))),
        ],
        Emblem::Magnet => vec![
            through(&[(0.1, 0.12), (0.34, 0.12)]),
            through(&[(0.66, 0.12), (0.9, 0.12)]),
            through(&[(0.22, 0.12), (0.22, 0.55)]),
            through(&[(0.78, 0.12), (0.78, 0.55)]),
            arc([(0.22, 0.55), (0.24, 0.92), (0.5, 0.92)]),
            arc([(0.5, 0.92), (0.76, 0.92), (0.78, 0.55)]),
        ],
        Emblem::Spring => [0.1, 0.5]
            .map(|top| through(&[(0.15, top + 0.32), (0.5, top), (0.85, top + 0.32)]))
            .into(),
        Emblem::Echo => [(0.15, 0.15), (0.4, 0.3), (0.68, 0.45)]
            .map(|(x, half)| arc([(x, 0.5 - half), (x + 0.8 * half, 0.5), (x, 0.5 + half)]))
            .into(),
        Emblem::Wind { right } => [0.1, 0.52]
            .map(|x| {
                through(&[(x, 0.15), (x + 0.35, 0.5), (x, 0.85)].map(|point| facing(right, point)))
            })
            .into(),
        Emblem::Bird => [true, false]
            .map(|right| {
                arc([(0.0, 0.4), (0.32, 0.05), (0.5, 0.72)].map(|point| facing(right, point)))
            })
            .into(),
    };
    strokes.iter().for_each(|stroke| brush.stroke(stroke, thickness, ink));
}
