//! The look of `terminal`, `mono` and ASCII: outlines on the bare page.

use ratatui::layout::{Position, Rect};
use ratatui::symbols::border;

use super::canvas::{Canvas, Pen};
use super::{board, text};
use crate::scene::numbers::figures_row;
use crate::scene::{
    Align, Attention, BoothLook, Ink, Kind, Level, Mark, Region, Role, Slant, Thing, Words,
    ornament, rows,
};

/// Paints a thing as line art. Returns false, and paints nothing, if it looks the same as in pixel
/// art.
pub fn paint(canvas: &mut Canvas, thing: &Thing) -> bool {
    let place = thing.place;
    match &thing.kind {
        Kind::Sky | Kind::Wheel | Kind::Tent | Kind::Skyline(_) => {}
        Kind::Bulb { .. } | Kind::Well(_) => {}
        Kind::Halo(attention) => halo(canvas, place, *attention),
        Kind::Bunting => bunting(canvas, place),
        Kind::Booth(booth) => self::booth(canvas, place, *booth),
        Kind::Sign => cleared_box(canvas, place, border::DOUBLE, Role::Red),
        Kind::Card | Kind::Reel => cleared_box(canvas, place, border::ROUNDED, Role::Line),
        Kind::Winner(role) => cleared_box(canvas, place, border::DOUBLE, *role),
        Kind::Highlight(role) => canvas.band(place.text_row(), *role),
        Kind::Button { label, attention } => button(canvas, place, label, *attention),
        Kind::Pill(attention) => pill(canvas, place, *attention),
        Kind::Pocket { label, role, lit } => pocket(canvas, place, label, *role, *lit),
        // No glyph slants gently enough to join up, so half blocks are used where there are any.
        Kind::Link(Slant::Falling | Slant::Rising, _) if !canvas.palette.is_ascii() => {
            return false;
        }
        Kind::Link(slant, role) => link(canvas, place, *slant, *role),
        Kind::Lever { pulled, .. } => lever(canvas, place, *pulled),
        Kind::Number { number, mark, attention } => {
            self::number(canvas, place, *number, *mark, *attention)
        }
        Kind::Ball { number, role } => ball(canvas, place, *number, *role),
        _ => return false,
    }
    true
}

/// Draws a box, and wipes whatever was inside it.
fn cleared_box(canvas: &mut Canvas, place: Region, set: border::Set, role: Role) {
    canvas.fill(place.cells(), Role::Ground);
    canvas.outline(place.cells(), set, role);
}

fn bunting(canvas: &mut Canvas, place: Region) {
    let row = Rect { height: 1, ..place.cells() };
    canvas.mark_all(row, '─', Role::Line);
    for flag in ornament::flags(place, 3.0) {
        let cell = Rect::new(flag.top.cell().x, row.y + 1, 1, 1);
        canvas.write(cell.into(), "▼", Align::Left, Pen::bold(Ink::Role(flag.role)));
    }
}

fn booth(canvas: &mut Canvas, place: Region, BoothLook { paint, trim, .. }: BoothLook) {
    let body = place.inset(trim.eaves.into(), 0.0).cells();
    let awning = Region { height: rows(trim.awning), ..place };
    // With no foot, the box runs on below the picture.
    let open_foot = u16::from(trim.foot == 0);
    canvas.clip_to(Some(place));
    canvas.outline(Rect { height: body.height + open_foot, ..body }, border::ROUNDED, paint);
    let is_ascii = canvas.palette.is_ascii();
    let [left, middle, right] = if is_ascii { ['\\', '_', '/'] } else { ['╰', '─', '╯'] };
    for (index, stripe) in ornament::stripes(awning).into_iter().enumerate() {
        let cloth = if index.is_multiple_of(2) { '▒' } else { '░' };
        let stripe = stripe.cells();
        for at in stripe.positions() {
            let is_cloth = at.y + 1 < stripe.bottom() || trim.awning == 1;
            let glyph = if is_cloth {
                cloth
            } else if at.x == stripe.x {
                left
            } else if at.x + 1 == stripe.right() {
                right
            } else {
                middle
            };
            canvas.mark(at, glyph, paint);
        }
    }
}

fn button(canvas: &mut Canvas, place: Region, label: &str, attention: Attention) {
    let (set, role) = match attention {
        Attention::None => (border::ROUNDED, Role::Red),
        Attention::Hover | Attention::Focus => (border::DOUBLE, Role::Gold),
    };
    // An odd number of rows has a middle one for the label.
    let rows = place.cells().height.saturating_sub(1) | 1;
    let place = Region { height: 2.0 * f32::from(rows), ..place };
    cleared_box(canvas, place, set, role);
    let words = Words::new(label.to_uppercase(), Role::Text).bold();
    text::words(canvas, place.inset(3.0, 2.0), &words);
    if attention == Attention::Focus {
        canvas.brackets(place.inset(1.0, 0.0));
    }
}

fn pill(canvas: &mut Canvas, place: Region, attention: Attention) {
    if place.height > 2.0 {
        let role = if attention == Attention::None { Role::Line } else { Role::Gold };
        cleared_box(canvas, place, border::ROUNDED, role);
    }
    if attention == Attention::Focus {
        if place.height <= rows(3) {
            canvas.band(place.text_row(), Role::Gold);
        }
        canvas.brackets(place);
    }
}

fn pocket(canvas: &mut Canvas, place: Region, label: &Words, role: Role, lit: bool) {
    let role = if role == Role::Tile { Role::Line } else { role };
    let is_boxed = place.height >= 6.0 && place.width >= f32::from(label.figures) + 2.0;
    let mut face = place;
    if is_boxed {
        cleared_box(canvas, place, if lit { border::DOUBLE } else { border::ROUNDED }, role);
        face = place.inset(1.0, 2.0);
    } else if place.width >= f32::from(label.figures) + 1.0 {
        let edge = Rect { width: 1, ..place.shifted(-0.5, 0.0).cells() };
        canvas.mark_all(edge, '│', Role::Line);
    }
    let row = face.text_row();
    if lit {
        canvas.band(row, Role::Text);
    }
    board::pocket_label(canvas, row, label, Role::Text, lit);
}

fn link(canvas: &mut Canvas, place: Region, slant: Slant, role: Role) {
    let [from, to] = slant.ends(place);
    let (glyph, steps) = match slant {
        Slant::Level => ('═', place.width),
        Slant::Upright => ('║', place.height / 2.0),
        Slant::Falling => ('╲', place.width),
        Slant::Rising => ('╱', place.width),
    };
    for step in 0..steps as u16 {
        let share = (f32::from(step) + 0.5) / steps;
        canvas.mark(from.towards(to, share).cell(), glyph, role);
    }
}

fn lever(canvas: &mut Canvas, place: Region, pulled: Level) {
    let ornament::Lever { mount, pivot, knob } = ornament::lever(place, pulled.share());
    let pivot = pivot.cell();
    let tip = knob.centre().cell().y;
    for y in tip.min(pivot.y)..=tip.max(pivot.y) {
        canvas.mark(Position::new(pivot.x, y), '│', Role::Line);
    }
    for x in mount.cells().x..pivot.x {
        canvas.mark(Position::new(x, pivot.y), '═', Role::Line);
    }
    canvas.mark(Position::new(pivot.x, tip), '●', Role::Red);
}

fn number(canvas: &mut Canvas, place: Region, number: u8, mark: Mark, attention: Attention) {
    let row = figures_row(place, number);
    let fill = match mark {
        Mark::Plain | Mark::Drawn => Role::Ground,
        Mark::Picked => Role::Blue,
        Mark::Hit => Role::Gold,
    };
    if place.height >= 6.0 && place.width >= 6.0 && mark != Mark::Plain {
        let (set, role) = match mark {
            Mark::Hit => (border::DOUBLE, fill),
            Mark::Drawn => (border::ROUNDED, Role::Violet),
            Mark::Plain | Mark::Picked => (border::PLAIN, fill),
        };
        canvas.outline(row.inset(-1.0, -2.0).cells(), set, role);
    }
    canvas.band(row, fill);
    let bold = mark != Mark::Plain;
    let underlined = attention == Attention::Hover;
    let pen = Pen::Text { ink: Ink::On(fill), bold, underlined };
    canvas.write(row, &bracketed(number, mark), Align::Left, pen);
}

fn ball(canvas: &mut Canvas, place: Region, number: u8, role: Role) {
    let mut face = place;
    if place.short_side() >= 6.0 {
        let outside = place.centre().square(place.short_side());
        cleared_box(canvas, outside, border::ROUNDED, role);
        face = Region::from(outside.cells()).inset(1.0, 2.0);
    }
    text::words(canvas, face, &Words::new(number, Role::Text).bold().sized_for(2));
}

/// Returns a number between two characters that tell a pick, a drawn number and a hit apart without
/// colour.
fn bracketed(number: u8, mark: Mark) -> String {
    let [open, close] = match mark {
        Mark::Plain => [' ', ' '],
        Mark::Picked => ['[', ']'],
        Mark::Drawn => ['(', ')'],
        Mark::Hit => ['*', '*'],
    };
    format!("{open}{number:>2}{close}")
}

fn halo(canvas: &mut Canvas, place: Region, attention: Attention) {
    match attention {
        Attention::Focus => canvas.outline(place.cells(), border::DOUBLE, Role::Gold),
        Attention::Hover => canvas.outline(place.cells(), border::ROUNDED, Role::Gold),
        Attention::None => {}
    }
}
