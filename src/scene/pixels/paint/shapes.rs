//! Outlines to fill or to stroke.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder};

use crate::scene::{Point, Region};

pub fn circle(centre: Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

pub fn oval(place: Region) -> Option<Path> {
    let bounds = tiny_skia::Rect::from_xywh(place.x, place.y, place.width, place.height)?;
    PathBuilder::from_oval(bounds)
}

pub fn rectangle(place: Region) -> Option<Path> {
    polygon(&[place.at(0.0, 0.0), place.at(1.0, 0.0), place.at(1.0, 1.0), place.at(0.0, 1.0)])
}

pub fn rounded(place: Region, radius: f32) -> Option<Path> {
    rounded_ends(place, radius, radius)
}

/// Returns a rectangle with one radius for its upper corners, and another for its lower.
pub fn rounded_ends(place: Region, upper: f32, lower: f32) -> Option<Path> {
    /// How far towards the corner a curve's handles reach, to make a quarter circle.
    const ROUNDNESS: f32 = 0.5523;
    let corners = [place.at(0.0, 0.0), place.at(1.0, 0.0), place.at(1.0, 1.0), place.at(0.0, 1.0)];
    let mut path = PathBuilder::new();
    for (index, radius) in [upper, upper, lower, lower].into_iter().enumerate() {
        let corner = corners[index];
        let radius = radius.min(place.short_side() / 2.0);
        let along = |other: Point| corner.towards(other, radius / corner.distance(other));
        let from = along(corners[(index + 3) % 4]);
        let to = along(corners[(index + 1) % 4]);
        let first = from.towards(corner, ROUNDNESS);
        let second = to.towards(corner, ROUNDNESS);
        if index == 0 {
            path.move_to(from.x, from.y)
        } else {
            path.line_to(from.x, from.y)
        }
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }
    path.close();
    path.finish()
}

/// Starts a path that joins some points with straight lines.
fn through(points: &[Point]) -> Option<PathBuilder> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    Some(path)
}

pub fn line(points: &[Point]) -> Option<Path> {
    through(points)?.finish()
}

pub fn polygon(corners: &[Point]) -> Option<Path> {
    let mut path = through(corners)?;
    path.close();
    path.finish()
}

/// Returns a polygon with every corner smoothed away.
pub fn blob(corners: &[Point]) -> Option<Path> {
    let start = corners.last()?.towards(corners[0], 0.5);
    let mut path = through(&[start])?;
    for (corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let halfway = corner.towards(next, 0.5);
        path.quad_to(corner.x, corner.y, halfway.x, halfway.y);
    }
    path.close();
    path.finish()
}

/// Returns a curve from one point to another that bends towards `pull`.
pub fn bow(from: Point, pull: Point, to: Point) -> Option<Path> {
    let mut path = through(&[from])?;
    path.quad_to(pull.x, pull.y, to.x, to.y);
    path.finish()
}

/// Returns the corners of a five-pointed star. `waist` is the share of the radius at which its arms
/// meet.
pub fn star_corners(centre: Point, radius: f32, waist: f32) -> Vec<Point> {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { waist * radius };
        centre.around(reach, TAU * (f32::from(index) / 10.0 - 0.25))
    };
    (0..10).map(corner).collect()
}
