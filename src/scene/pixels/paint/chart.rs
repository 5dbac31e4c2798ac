//! Bars and curves.

use super::brush::{Brush, across};
use super::shapes::{circle, line, polygon, rectangle, rounded, rounded_ends};
use crate::scene::{Plot, Point, Region, Role, Stroke};

pub fn bar(brush: &mut Brush, place: Region, role: Role) {
    let stops =
        [(0.0, brush.light(role, 0.2)), (0.4, brush.colour(role)), (1.0, brush.dark(role, 0.1))];
    let shape = rounded_ends(place, (0.16 * place.width).min(0.6), 0.0);
    brush.fill(&shape, across(place, &stops));
    brush.rim(&shape, role);
}

pub fn exact_bar(brush: &mut Brush, place: Region) {
    let slim = place.centred((0.45 * place.width).max(0.3), place.height);
    brush.fill(&rounded_ends(slim, slim.width, 0.0), brush.colour(Role::Text));
}

/// Outlined, so that it shows over a bar of any colour.
pub fn guess_mark(brush: &mut Brush, place: Region) {
    let (rod, size) = (place.centred(place.width, 0.3), (0.6 * place.width).min(1.5));
    let knob = place.centre().square(size);
    let shapes = [
        rounded(rod, 0.15),
        polygon(&[knob.at(0.5, 0.0), knob.at(1.0, 0.5), knob.at(0.5, 1.0), knob.at(0.0, 0.5)]),
    ];
    shapes.iter().for_each(|shape| brush.stroke(shape, 0.3, brush.colour(Role::Card)));
    shapes.iter().for_each(|shape| brush.fill(shape, brush.colour(Role::Text)));
}

const BAND_OPACITY: f32 = 0.2;
const FINE_OPACITY: f32 = 0.75;

pub fn plot(brush: &mut Brush, place: Region, plot: &Plot) {
    let placed = |points: &[(u16, u16)]| -> Vec<Point> {
        points.iter().map(|&point| Plot::placed(point, place)).collect()
    };
    let ([upper, lower], thickness) =
        (plot.band.each_ref().map(|edge| placed(edge)), (place.height / 110.0).clamp(0.16, 0.4));
    let outline: Vec<Point> = upper.iter().chain(lower.iter().rev()).copied().collect();
    brush.fill(&polygon(&outline), brush.faint(Role::Blue, BAND_OPACITY));
    if plot.has_axes {
        brush.stroke(
            &line(&[place.at(0.0, 0.0), place.at(0.0, 1.0), place.at(1.0, 1.0)]),
            0.12,
            brush.colour(Role::Line),
        );
    }
    for curve in &plot.curves {
        let points = placed(&curve.points);
        let mut colour = brush.strong(curve.role);
        let share = match curve.stroke {
            Stroke::Fine => {
                colour.set_alpha(FINE_OPACITY);
                0.5
            }
            Stroke::Plain => 0.8,
            Stroke::Bold | Stroke::Leading => {
                brush.stroke(&line(&points), 3.2 * thickness, brush.faint(Role::Card, 0.7));
                2.0
            }
        };
        brush.stroke(&line(&points), share * thickness, colour);
        if let Some(&end) = points.last().filter(|_| curve.stroke == Stroke::Leading) {
            brush.fill(&circle(end, 2.6 * thickness), brush.strong(curve.role));
        }
    }
}

pub fn key(brush: &mut Brush, place: Region, role: Role, stroke: Stroke) {
    let sample = |height| place.centred(place.width, height);
    match stroke {
        Stroke::Bold | Stroke::Leading => {
            brush.fill(&rounded(sample(0.4), 0.2), brush.strong(role))
        }
        Stroke::Plain => brush.fill(&rectangle(sample(0.16)), brush.colour(role)),
        Stroke::Fine => {
            brush.fill(&rounded(sample(1.2), 0.2), brush.faint(role, 1.5 * BAND_OPACITY))
        }
    }
}

pub fn grid_line(brush: &mut Brush, place: Region) {
    brush.fill(&rectangle(place.centred(place.width, 0.1)), brush.colour(Role::Tile));
}
