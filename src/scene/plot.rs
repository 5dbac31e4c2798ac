//! The contents of a line chart.

use super::region::{Point, Region};
use super::role::Role;

/// Curves over a shaded band. Points run across and down its place, from 0 to [`u16::MAX`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plot {
    /// The band's upper and lower edges.
    pub band: [Vec<(u16, u16)>; 2],
    pub curves: Vec<Curve>,
    pub has_axes: bool,
}

impl Plot {
    pub fn of(curves: Vec<Curve>) -> Self {
        Self { curves, ..Self::default() }
    }

    /// Returns the point that is these shares of the way across and down a plot.
    pub fn point(across: f64, down: f64) -> (u16, u16) {
        let scaled = |share: f64| (share * f64::from(u16::MAX)).round() as u16;
        (scaled(across), scaled(down))
    }

    /// Returns where a point lies in the picture, when its plot fills `place`.
    pub fn placed((across, down): (u16, u16), place: Region) -> Point {
        let share = |scaled| f32::from(scaled) / f32::from(u16::MAX);
        place.at(share(across), share(down))
    }
}

/// One line of a plot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Curve {
    pub points: Vec<(u16, u16)>,
    pub role: Role,
    pub stroke: Stroke,
}

/// How heavily a curve is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// A thin line, for a curve that is one of many.
    Fine,
    Plain,
    Bold,
    /// A bold line with a dot at its end.
    Leading,
}

impl Stroke {
    /// Returns the character that draws such a line in plain text.
    pub fn mark(self) -> char {
        match self {
            Self::Fine => '.',
            Self::Plain => '-',
            Self::Bold | Self::Leading => '*',
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::Leading)
    }
}
