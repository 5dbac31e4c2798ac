//! Paints the bars and curves of charts in pixels.

use super::brush::{Brush, across};
use super::shapes::{circle, line, polygon, rectangle, rounded, rounded_ends};
use crate::scene::{Curve, Plot, Point, Region, Role, Stroke};

const BAND_OPACITY: f32 = 0.2;
const FINE_OPACITY: f32 = 0.75;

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

/// Paints a rod with a diamond on it. They are outlined, so that they show over a bar of any colour.
pub fn guess_mark(brush: &mut Brush, place: Region) {
    let rod = place.centred(place.width, 0.3);
    let knob = place.centre().square((0.6 * place.width).min(1.5));
    let diamond = [knob.at(0.5, 0.0), knob.at(1.0, 0.5), knob.at(0.5, 1.0), knob.at(0.0, 0.5)];
    let shapes = [rounded(rod, 0.15), polygon(&diamond)];
    for shape in &shapes {
        brush.stroke(shape, 0.3, brush.colour(Role::Card));
    }
    for shape in &shapes {
        brush.fill(shape, brush.colour(Role::Text));
    }
}

pub fn plot(brush: &mut Brush, place: Region, plot: &Plot) {
    let [upper, lower] = &plot.band;
    let edges = upper.iter().chain(lower.iter().rev());
    let band: Vec<Point> = edges.map(|&point| Plot::placed(point, place)).collect();
    brush.fill(&polygon(&band), brush.faint(Role::Blue, BAND_OPACITY));
    if plot.has_axes {
        let axes = line(&[place.at(0.0, 0.0), place.at(0.0, 1.0), place.at(1.0, 1.0)]);
        brush.stroke(&axes, 0.12, brush.colour(Role::Line));
    }
    for curve in &plot.curves {
        paint_curve(brush, place, curve);
    }
}

fn paint_curve(brush: &mut Brush, place: Region, curve: &Curve) {
    let points: Vec<Point> = curve.points.iter().map(|&point| Plot::placed(point, place)).collect();
    let shape = line(&points);
    let thickness = (place.height / 110.0).clamp(0.16, 0.4);
    let mut colour = brush.strong(curve.role);
    match curve.stroke {
        Stroke::Fine => {
            colour.set_alpha(FINE_OPACITY);
            brush.stroke(&shape, 0.5 * thickness, colour);
        }
        Stroke::Plain => brush.stroke(&shape, 0.8 * thickness, colour),
        Stroke::Bold | Stroke::Leading => {
            // A border sets the curve apart from those that it crosses.
            brush.stroke(&shape, 3.2 * thickness, brush.faint(Role::Card, 0.7));
            brush.stroke(&shape, 2.0 * thickness, colour);
        }
    }
    if curve.stroke == Stroke::Leading
        && let Some(&end) = points.last()
    {
        brush.fill(&circle(end, 2.6 * thickness), colour);
    }
}

/// Paints a sample of a line, or of the band, for a legend.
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
