//! Special pegs, and the sockets that they go in.

use tiny_skia::Path;

use super::brush::Brush;
use super::shapes::{bow, circle, line, polygon, rounded, star_corners};
use super::text;
use crate::scene::{Emblem, Ink, Point, Region, Role, Words};

pub fn badge(brush: &mut Brush, place: Region, emblem: &Emblem, role: Role) {
    let centre = place.centre();
    let radius = place.short_side() / 2.0;
    brush.shadow(centre, radius);
    brush.fill(&circle(centre, radius), brush.dark(role, 0.3));
    let face_centre = Point { y: centre.y - 0.05 * radius, ..centre };
    brush.fill(&circle(face_centre, 0.92 * radius), brush.colour(role));
    brush.rim(&circle(centre, radius), role);
    paint_emblem(brush, centre.square(1.25 * radius), emblem, role);
}

/// Paints a hazard. It is square, where the player's own pegs are round.
pub fn hazard(brush: &mut Brush, place: Region, emblem: &Emblem) {
    let tile = place.centre().square(0.86 * place.short_side());
    brush.fill(&rounded(tile, 0.2 * tile.width), brush.colour(Role::Tile));
    brush.stroke(&rounded(tile, 0.2 * tile.width), 0.07 * tile.width, brush.strong(Role::Pink));
    paint_emblem(brush, tile.inset(0.17 * tile.width, 0.17 * tile.width), emblem, Role::Tile);
}

pub fn socket(brush: &mut Brush, place: Region) {
    let centre = place.centre();
    let radius = 0.36 * place.short_side();
    brush.glow(centre, 1.4 * radius, Role::Gold, 0.4);
    // The ring is pale inside and has a stud, so that it does not look like a hole.
    brush.fill(&circle(centre, radius), brush.colour(Role::Tile));
    brush.fill(&circle(centre, 0.3 * radius), brush.strong(Role::Gold));
    brush.stroke(&circle(centre, radius), 0.22 * radius, brush.strong(Role::Gold));
}

/// Paints an emblem in a colour that shows on `fill`.
fn paint_emblem(brush: &mut Brush, place: Region, emblem: &Emblem, fill: Role) {
    let ink = brush.ink(Ink::On(fill));
    match emblem {
        Emblem::Figure(figure) => {
            let room = place.inset(-0.12 * place.width, 0.0);
            text::sized(brush, room, 0.62 * place.height, &Words::on(figure, fill));
        }
        Emblem::Star => {
            let corners = star_corners(place.centre(), 0.62 * place.width, 0.45);
            brush.fill(&polygon(&corners), ink);
        }
        Emblem::Hole => {
            // It is a square pit with a cross, since anything round would pass for a socket.
            brush.fill(&rounded(place, 0.1 * place.width), brush.colour(Role::Shadow));
            for ends in [[(0.22, 0.22), (0.78, 0.78)], [(0.78, 0.22), (0.22, 0.78)]] {
                let stroke = line(&ends.map(|(across, down)| place.at(across, down)));
                brush.stroke(&stroke, 0.14 * place.width, brush.strong(Role::Pink));
            }
        }
        _ => {
            for stroke in strokes(place, emblem) {
                brush.stroke(&stroke, 0.14 * place.width, ink);
            }
        }
    }
}

/// Returns the lines of an emblem. Those that are filled shapes or text have none.
fn strokes(place: Region, emblem: &Emblem) -> Vec<Option<Path>> {
    // Each point is given as shares of the way across and down the place.
    let at = |(across, down): (f32, f32)| place.at(across, down);
    let facing = |right: bool, (across, down): (f32, f32)| {
        if right { (across, down) } else { (1.0 - across, down) }
    };
    let through = |shares: &[(f32, f32)]| {
        let points: Vec<Point> = shares.iter().copied().map(at).collect();
        line(&points)
    };
    let arc = |[from, pull, to]: [(f32, f32); 3]| bow(at(from), at(pull), at(to));
    match *emblem {
        Emblem::Figure(_) | Emblem::Star | Emblem::Hole => Vec::new(),
        Emblem::Fork => vec![
            through(&[(0.5, 0.05), (0.5, 0.45), (0.12, 0.9)]),
            through(&[(0.5, 0.45), (0.88, 0.9)]),
        ],
        Emblem::Arrow { right } => {
            let shaft = [(0.15, 0.15), (0.82, 0.82)].map(|point| facing(right, point));
            let head = [(0.82, 0.3), (0.82, 0.82), (0.3, 0.82)].map(|point| facing(right, point));
            vec![through(&shaft), through(&head)]
        }
        Emblem::Magnet => vec![
            through(&[(0.1, 0.12), (0.34, 0.12)]),
            through(&[(0.66, 0.12), (0.9, 0.12)]),
            through(&[(0.22, 0.12), (0.22, 0.55)]),
            through(&[(0.78, 0.12), (0.78, 0.55)]),
            arc([(0.22, 0.55), (0.24, 0.92), (0.5, 0.92)]),
            arc([(0.5, 0.92), (0.76, 0.92), (0.78, 0.55)]),
        ],
        Emblem::Spring => {
            let chevron = |top: f32| through(&[(0.15, top + 0.32), (0.5, top), (0.85, top + 0.32)]);
            vec![chevron(0.1), chevron(0.5)]
        }
        Emblem::Echo => {
            let wave =
                |x: f32, half: f32| arc([(x, 0.5 - half), (x + 0.8 * half, 0.5), (x, 0.5 + half)]);
            vec![wave(0.15, 0.15), wave(0.4, 0.3), wave(0.68, 0.45)]
        }
        Emblem::Wind { right } => {
            let chevron = |x: f32| {
                let points = [(x, 0.15), (x + 0.35, 0.5), (x, 0.85)];
                through(&points.map(|point| facing(right, point)))
            };
            vec![chevron(0.1), chevron(0.52)]
        }
        Emblem::Bird => {
            let wing = [(0.0, 0.4), (0.32, 0.05), (0.5, 0.72)];
            let mirrored = wing.map(|point| facing(false, point));
            vec![arc(wing), arc(mirrored)]
        }
    }
}
