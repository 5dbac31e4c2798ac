//! Fills and strokes in a theme's colours.
//!
//! A cell is seldom just twice as tall as it is wide. Places are stretched to fit it, and the brush
//! then works in square units, so that what is round stays round.

use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, LineCap, LineJoin, LinearGradient, Paint, Path, Pixmap,
    RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::shapes::circle;
use crate::scene::colour::{Rgb, mix};
use crate::scene::pixels::medium::CellSize;
use crate::scene::{Ink, Palette, Point, ROW, Region, Role};

/// What all the painting for one terminal and theme has in common.
pub struct Easel {
    /// The number of pixels in one of the brush's units.
    pub unit: f32,
    /// The number of the brush's units in one of the scene's, across and down.
    stretch: (f32, f32),
    pub(super) palette: Palette,
    /// Whether to avoid wide gradients, which few colours would turn into bands.
    pub(super) is_flat: bool,
}

impl Easel {
    pub fn new(
        cell: CellSize,
        magnification: (f32, f32),
        palette: &Palette,
        is_flat: bool,
    ) -> Self {
        let (wider, taller) = magnification;
        let across = wider * cell.width as f32;
        let down = taller * cell.height as f32 / ROW;
        let unit = across.min(down);
        Self { unit, stretch: (across / unit, down / unit), palette: palette.clone(), is_flat }
    }

    /// Converts a place from the scene's units to the brush's.
    pub(super) fn stretched(&self, place: Region) -> Region {
        let (across, down) = self.stretch;
        Region::new(place.x * across, place.y * down, place.width * across, place.height * down)
    }

    /// Returns a part of a stretched place. The function that picks it works in the scene's units.
    pub(super) fn part(&self, place: Region, pick: impl Fn(Region) -> Region) -> Region {
        let (across, down) = self.stretch;
        let unstretched = Region::new(
            place.x / across,
            place.y / down,
            place.width / across,
            place.height / down,
        );
        self.stretched(pick(unstretched))
    }

    /// Returns the pixels of a place. Their size does not depend on their position, so a thing that
    /// moves keeps its sprite.
    pub fn pixels(&self, place: Region) -> Option<IntRect> {
        let Region { x, y, width, height } = self.stretched(place);
        let [x, y, width, height] = [x, y, width, height].map(|units| (units * self.unit).round());
        IntRect::from_xywh(x as i32, y as i32, width.max(1.0) as u32, height.max(1.0) as u32)
    }
}

/// A colour, or a gradient.
#[derive(Clone)]
pub struct Fill(Shader<'static>);

impl From<Color> for Fill {
    fn from(colour: Color) -> Self {
        Self(Shader::SolidColor(colour))
    }
}

/// The colours of a gradient, each with its share of the way along.
type Stops<'a> = &'a [(f32, Color)];

/// Builds a gradient with `make`. One that cannot be built falls back on its first colour.
fn gradient(stops: Stops, make: impl FnOnce(Vec<GradientStop>) -> Option<Shader<'static>>) -> Fill {
    let converted = stops.iter().map(|&(share, colour)| GradientStop::new(share, colour)).collect();
    let (_, first_colour) = stops[0];
    make(converted).map_or(first_colour.into(), Fill)
}

pub fn linear(from: Point, to: Point, stops: Stops) -> Fill {
    let [from, to] = [from, to].map(|at| (at.x, at.y).into());
    gradient(stops, |stops| {
        LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())
    })
}

pub fn downward(place: Region, stops: Stops) -> Fill {
    linear(place.at(0.0, 0.0), place.at(0.0, 1.0), stops)
}

pub fn across(place: Region, stops: Stops) -> Fill {
    linear(place.at(0.0, 0.0), place.at(1.0, 0.0), stops)
}

pub fn radial(centre: Point, radius: f32, stops: Stops) -> Fill {
    let centre = (centre.x, centre.y).into();
    gradient(stops, |stops| {
        RadialGradient::new(
            centre,
            0.0,
            centre,
            radius,
            stops,
            SpreadMode::Pad,
            Transform::identity(),
        )
    })
}

pub fn opaque([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Paints shapes on one image.
pub struct Brush<'a> {
    image: &'a mut Pixmap,
    pub(super) easel: &'a Easel,
    transform: Transform,
}

impl<'a> Brush<'a> {
    pub fn new(image: &'a mut Pixmap, easel: &'a Easel) -> Self {
        Self { image, easel, transform: Transform::from_scale(easel.unit, easel.unit) }
    }

    pub fn is_night(&self) -> bool {
        self.easel.palette.is_night()
    }

    /// Returns the colour that fills an area in this role.
    pub fn colour(&self, role: Role) -> Color {
        opaque(self.easel.palette.vivid(role))
    }

    pub fn blend(&self, from: Role, to: Role, share: f32) -> Color {
        opaque(mix(self.easel.palette.vivid(from), self.easel.palette.vivid(to), share))
    }

    pub fn light(&self, role: Role, share: f32) -> Color {
        self.blend(role, Role::Shine, share)
    }

    pub fn dark(&self, role: Role, share: f32) -> Color {
        self.blend(role, Role::Shadow, share)
    }

    /// Returns a role's colour, made partly transparent.
    pub fn faint(&self, role: Role, opacity: f32) -> Color {
        let mut colour = self.colour(role);
        colour.set_alpha(opacity);
        colour
    }

    pub fn ink(&self, ink: Ink) -> Color {
        opaque(self.easel.palette.ink(ink))
    }

    /// Returns the colour for a thin line, which needs more contrast than an area does.
    pub fn strong(&self, role: Role) -> Color {
        opaque(self.easel.palette.rgb(role))
    }

    /// Outlines a shape whose colour is too bright to show by itself.
    pub fn rim(&mut self, shape: &Option<Path>, role: Role) {
        if self.strong(role) != self.colour(role) {
            self.stroke(shape, 0.18, self.strong(role));
        }
    }

    /// Fills the whole image.
    pub fn cover(&mut self, role: Role) {
        self.image.fill(self.colour(role));
    }

    /// Fills a shape. A shape with no size is `None`, and paints nothing.
    pub fn fill(&mut self, shape: &Option<Path>, fill: impl Into<Fill>) {
        if let Some(path) = shape {
            self.image.fill_path(path, &paint(fill), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &Option<Path>, width: f32, fill: impl Into<Fill>) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape {
            self.image.stroke_path(path, &paint(fill), &stroke, self.transform, None);
        }
    }

    /// Paints something turned clockwise about a point.
    pub fn turned(&mut self, degrees: f32, about: Point, paint: impl FnOnce(&mut Self)) {
        let upright = self.transform;
        self.transform = upright.pre_rotate_at(degrees, about.x, about.y);
        paint(self);
        self.transform = upright;
    }

    /// Paints a round soft light, or with [`Role::Shadow`] a soft shadow.
    pub fn glow(&mut self, centre: Point, radius: f32, role: Role, strength: f32) {
        let stops = [(0.0, 1.0), (0.35, 0.55), (0.65, 0.17), (1.0, 0.0)];
        let stops = stops.map(|(out, share)| (out, self.faint(role, strength * share)));
        self.fill(&circle(centre, radius), radial(centre, radius, &stops));
    }

    /// Paints a soft light or shadow round the edge of a shape, unless the easel is flat.
    pub fn aura(&mut self, shape: &Option<Path>, reach: f32, role: Role, strength: f32) {
        if self.easel.is_flat {
            return;
        }
        const STEPS: u8 = 5;
        for step in 1..=STEPS {
            let width = 2.0 * reach * f32::from(step) / f32::from(STEPS);
            self.stroke(shape, width, self.faint(role, strength / f32::from(STEPS)));
        }
    }

    /// Paints a glossy ball, lit from the upper left.
    pub fn sphere(&mut self, centre: Point, radius: f32, role: Role) {
        let place = centre.square(2.0 * radius);
        let stops = [
            (0.0, self.light(role, 0.6)),
            (0.42, self.colour(role)),
            (0.78, self.dark(role, 0.12)),
            (1.0, self.dark(role, 0.36)),
        ];
        self.fill(&circle(centre, radius), radial(place.at(0.36, 0.3), 1.45 * radius, &stops));
        self.glow(place.at(0.34, 0.27), 0.4 * radius, Role::Shine, 0.95);
        self.rim(&circle(centre, radius), role);
    }

    /// Paints the shadow that a ball casts on the wall behind it.
    pub fn shadow(&mut self, centre: Point, radius: f32) {
        let below = Point::new(centre.x + 0.1 * radius, centre.y + 0.25 * radius);
        let strength = if self.is_night() { 0.5 } else { 0.25 };
        let stops =
            [(0.6, self.faint(Role::Shadow, strength)), (1.0, self.faint(Role::Shadow, 0.0))];
        self.fill(&circle(below, 1.2 * radius), radial(below, 1.2 * radius, &stops));
    }
}

fn paint(fill: impl Into<Fill>) -> Paint<'static> {
    let Fill(shader) = fill.into();
    Paint { shader, ..Paint::default() }
}
