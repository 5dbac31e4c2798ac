//! A scene as a ratatui widget, in block characters and real text.
//!
//! Most themes get pixel art, from the painters named for what they paint. `terminal`, `mono` and
//! ASCII get `line_art`, which borrows the small glyphs of the others.

mod art;
mod badges;
mod board;
mod canvas;
mod cells;
mod chart;
mod controls;
mod fairground;
mod lettering;
mod line_art;
mod reels;
mod shapes;
mod text;
mod ticket;

use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::scene::{Kind, Palette, Role, Scene, Thing};
use canvas::Canvas;

/// Paints scenes in block characters. It keeps the painted scenery from one frame to the next.
#[derive(Default)]
pub struct Blocks {
    backdrop: Option<Backdrop>,
}

/// A canvas with only the scenery on it, and what it was painted from.
struct Backdrop {
    area: Rect,
    scenery: Vec<Thing>,
    canvas: Canvas,
}

impl Backdrop {
    fn new(scene: &Scene, palette: &Palette) -> Self {
        let mut canvas = Canvas::new(scene.area, palette.clone());
        for thing in &scene.scenery {
            paint(&mut canvas, thing);
        }
        Self { area: scene.area, scenery: scene.scenery.clone(), canvas }
    }

    fn suits(&self, scene: &Scene, palette: &Palette) -> bool {
        self.area == scene.area && self.scenery == scene.scenery && self.canvas.palette == *palette
    }
}

impl Blocks {
    /// Paints a scene, and returns it as a widget to be rendered in the scene's area.
    pub fn picture(&mut self, scene: &Scene, palette: &Palette) -> impl Widget + use<> {
        if self.backdrop.as_ref().is_some_and(|kept| !kept.suits(scene, palette)) {
            self.backdrop = None;
        }
        let backdrop = self.backdrop.get_or_insert_with(|| Backdrop::new(scene, palette));
        let mut canvas = backdrop.canvas.clone();
        for thing in &scene.things {
            paint(&mut canvas, thing);
        }
        canvas
    }
}

fn paint(canvas: &mut Canvas, thing: &Thing) {
    canvas.clip_to(thing.clip);
    if canvas.palette.is_line_art() && line_art::paint(canvas, thing) {
        return;
    }
    let place = thing.place;
    match &thing.kind {
        Kind::Sky => fairground::sky(canvas, place),
        Kind::Stars => fairground::stars(canvas, place),
        Kind::Wheel => fairground::wheel(canvas, place),
        Kind::Skyline(skyline) => fairground::skyline(canvas, place, *skyline),
        Kind::Tent => fairground::tent(canvas, place),
        Kind::Bunting => fairground::bunting(canvas, place),
        Kind::Booth(booth) => fairground::booth(canvas, place, *booth),
        Kind::Sign => fairground::sign(canvas, place),
        Kind::Bulb { lit } => fairground::bulb(canvas, place, *lit),
        Kind::Speck(role) => fairground::speck(canvas, place, *role),
        Kind::Veil => {}
        Kind::Dialog => controls::dialog(canvas, place),
        Kind::Well(_) => board::well(canvas, place),
        Kind::Card => controls::card(canvas, place),
        Kind::Highlight(role) => canvas.band(place, *role),
        Kind::Words(words) => text::words(canvas, place, words),
        Kind::Name(name) => text::nameplate(canvas, place, name),
        Kind::Button { label, attention } => controls::button(canvas, place, label, *attention),
        Kind::Pill(attention) => controls::pill(canvas, place, *attention),
        Kind::Arrow { side, .. } => controls::arrow(canvas, place, *side),
        Kind::Halo(attention) => controls::halo(canvas, place, *attention),
        Kind::Peg { crowded } => board::peg(canvas, place, *crowded),
        Kind::Flare { role, level } => board::flare(canvas, place, *role, *level),
        Kind::StruckPeg => board::stud(canvas, place, Role::Gold),
        Kind::Beam { role, level } => board::beam(canvas, place, *role, *level),
        Kind::Glow { role, level } => canvas.glow(place, *role, 0.6 * level.share()),
        Kind::Disc(role) => board::disc(canvas, place, *role),
        Kind::Ghost => board::ghost(canvas, place),
        Kind::Trace => board::trace(canvas, place),
        Kind::Aim(slot) => board::aim(canvas, place, *slot),
        Kind::Pocket { label, role, lit } => board::pocket(canvas, place, label, *role, *lit),
        Kind::Badge(emblem, role) => badges::badge(canvas, place, emblem, *role),
        Kind::Hazard(emblem) => badges::hazard(canvas, place, emblem),
        Kind::Socket => badges::socket(canvas, place),
        Kind::Reel => reels::reel(canvas, place),
        Kind::Symbol(digit) => reels::symbol(canvas, place, *digit),
        Kind::SymbolDigit(digit) => reels::symbol_digit(canvas, place, *digit),
        Kind::Blur(digit) => reels::blur(canvas, place, *digit),
        Kind::Winner(role) => reels::winner(canvas, place, *role),
        Kind::Unlit => reels::unlit(canvas, place),
        Kind::Link(slant, role) => reels::link(canvas, place, *slant, *role),
        Kind::Lever { pulled, attention } => reels::lever(canvas, place, *pulled, *attention),
        Kind::Pattern { pattern, lit } => reels::pattern(canvas, place, *pattern, *lit),
        Kind::Number { number, mark, attention } => {
            ticket::number(canvas, place, *number, *mark, *attention)
        }
        Kind::Cursor => ticket::cursor(canvas, place),
        Kind::Ball { number, role } => ticket::ball(canvas, place, *number, *role),
        Kind::Bar(role) => chart::bar(canvas, place, *role),
        Kind::ExactBar => chart::exact_bar(canvas, place),
        Kind::GuessMark => chart::guess_mark(canvas, place),
        Kind::Key { role, stroke } => chart::key(canvas, place, *role, *stroke),
        Kind::GridLine => chart::grid_line(canvas, place),
        Kind::Plot(plot) => chart::plot(canvas, place, plot),
    }
}
