//! The pixel painters, named for what they paint.

mod badges;
mod board;
mod brush;
mod chart;
mod controls;
mod fairground;
pub mod font;
mod reels;
mod shapes;
mod text;
mod ticket;

use tiny_skia::Pixmap;

use crate::scene::{Kind, Region, Role, Scene};
pub use brush::{Brush, Easel};

/// Paints the ground and all of a scene's scenery, on an image of the whole scene.
pub fn scenery(image: &mut Pixmap, easel: &Easel, scene: &Scene) {
    let mut brush = Brush::new(image, easel);
    let origin = Region::from(scene.area);
    brush.cover(Role::Ground);
    for scenery in &scene.scenery {
        let place = easel.stretched(scenery.place.shifted(-origin.x, -origin.y));
        thing(&mut brush, place, &scenery.kind);
    }
}

/// Paints one thing. Its place is in the brush's units.
pub fn thing(brush: &mut Brush, place: Region, kind: &Kind) {
    match kind {
        Kind::Sky => fairground::sky(brush, place),
        Kind::Stars => fairground::stars(brush, place),
        Kind::Wheel => fairground::wheel(brush, place),
        Kind::Skyline(skyline) => fairground::skyline(brush, place, *skyline),
        Kind::Tent => fairground::tent(brush, place),
        Kind::Bunting => fairground::bunting(brush, place),
        Kind::Booth(booth) => fairground::booth(brush, place, *booth),
        Kind::Sign => fairground::sign(brush, place),
        Kind::Bulb { lit } => fairground::bulb(brush, place, *lit),
        Kind::Speck(role) => fairground::speck(brush, place, *role),
        Kind::Veil => controls::veil(brush, place),
        Kind::Card | Kind::Dialog => controls::card(brush, place),
        Kind::Highlight(role) => controls::highlight(brush, place, *role),
        Kind::Words(words) | Kind::Name(words) => text::words(brush, place, words),
        Kind::Button { label, attention } => controls::button(brush, place, label, *attention),
        Kind::Pill(attention) => controls::pill(brush, place, *attention),
        Kind::Arrow { side, attention } => controls::arrow(brush, place, *side, *attention),
        Kind::Halo(attention) => controls::halo(brush, place, *attention),
        Kind::Peg { .. } => board::peg(brush, place),
        Kind::Flare { role, level } => board::flare(brush, place, *role, *level),
        Kind::StruckPeg => board::struck_peg(brush, place),
        Kind::Beam { role, level } => board::beam(brush, place, *role, *level),
        Kind::Glow { role, level } => {
            brush.glow(place.centre(), place.short_side() / 2.0, *role, 0.5 * level.share())
        }
        Kind::Disc(role) => board::disc(brush, place, *role),
        Kind::Ghost => board::ghost(brush, place),
        Kind::Trace => board::trace(brush, place),
        Kind::Aim(slot) => board::aim(brush, place, *slot),
        Kind::Well(role) => board::well(brush, place, *role),
        Kind::Pocket { label, role, lit } => board::pocket(brush, place, label, *role, *lit),
        Kind::Badge(emblem, role) => badges::badge(brush, place, emblem, *role),
        Kind::Hazard(emblem) => badges::hazard(brush, place, emblem),
        Kind::Socket => badges::socket(brush, place),
        Kind::Reel => reels::reel(brush, place),
        Kind::Symbol(digit) => reels::symbol(brush, place, *digit),
        Kind::SymbolDigit(digit) => reels::symbol_digit(brush, place, *digit),
        Kind::Blur(digit) => reels::blur(brush, place, *digit),
        Kind::Winner(role) => reels::winner(brush, place, *role),
        Kind::Unlit => reels::unlit(brush, place),
        Kind::Link(slant, role) => reels::link(brush, place, *slant, *role),
        Kind::Lever { pulled, attention } => reels::lever(brush, place, *pulled, *attention),
        Kind::Pattern { pattern, lit } => reels::pattern(brush, place, *pattern, *lit),
        Kind::Number { number, mark, attention } => {
            ticket::number(brush, place, *number, *mark, *attention)
        }
        Kind::Cursor => ticket::cursor(brush, place),
        Kind::Ball { number, role } => ticket::ball(brush, place, *number, *role),
        Kind::Bar(role) => chart::bar(brush, place, *role),
        Kind::ExactBar => chart::exact_bar(brush, place),
        Kind::GuessMark => chart::guess_mark(brush, place),
        Kind::Key { role, stroke } => chart::key(brush, place, *role, *stroke),
        Kind::GridLine => chart::grid_line(brush, place),
        Kind::Plot(plot) => chart::plot(brush, place, plot),
    }
}
