//! Pegs, discs and pockets.

use super::canvas::{Canvas, Glyph, Pen, Symbol};
use super::shapes::snapped;
use super::text;
use crate::scene::{Align, Ink, Level, Point, Region, Role, Words, width};

/// The dots of a braille pattern, by row and column.
const BRAILLE: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// Whether a point is in the very middle of a cell, where a glyph can stand for it.
fn is_mid_cell(at: Point) -> bool {
    (at.x.fract() - 0.5).abs() < 0.01 && (at.y % 2.0 - 1.0).abs() < 0.01
}

pub fn peg(canvas: &mut Canvas, place: Region, crowded: bool) {
    if crowded {
        braille_dot(canvas, place.centre(), Role::Muted);
    } else {
        stud(canvas, place, Role::Line, '•');
    }
}

/// A peg is a glyph while it is small and can be, since a few dots cannot be round.
fn stud(canvas: &mut Canvas, place: Region, role: Role, glyph: char) {
    if canvas.palette.is_line_art() || (is_mid_cell(place.centre()) && place.width < 2.0) {
        canvas.mark(place.centre().cell(), if place.width > 1.2 { '●' } else { glyph }, role);
    } else if place.width < 2.4 {
        canvas.fill(snapped(place.centre().square(place.width.floor().max(1.0))), role);
    } else {
        canvas.sphere(place.centre().square(place.width.round()), role);
    }
}

fn braille_dot(canvas: &mut Canvas, at: Point, role: Role) {
    let before = match canvas.glyph_at(at.cell()) {
        Some(Glyph { symbol: Symbol::Char(pattern @ '⠀'..='⣿'), .. }) => pattern.into(),
        _ => BLANK_BRAILLE,
    };
    let dot = BRAILLE[(2.0 * at.y) as usize % 4][(2.0 * at.x) as usize % 2];
    canvas.mark(at.cell(), char::from_u32(before | dot).unwrap_or('·'), role);
}

/// The place is the whole of the light, a fifth of whose width is the peg.
pub fn flare(canvas: &mut Canvas, place: Region, role: Role, level: Level) {
    canvas.glow(place, role, 0.55 * level.share());
    if level.share() > 0.25 {
        stud(canvas, place.centre().square(place.width / 5.0), role, '●');
    }
}

pub fn disc(canvas: &mut Canvas, place: Region, role: Role) {
    let size = place.width.round();
    if size < 3.0 {
        canvas.mark(place.centre().cell(), '●', role);
    } else if canvas.palette.is_ascii() {
        let row = place.centre().sized(4.0, 2.0);
        canvas.write(row, "(O)", Align::Centre, Pen::bold(Ink::Role(role)));
    } else {
        canvas.sphere(place.centre().square(size), role);
    }
}

pub fn ghost(canvas: &mut Canvas, place: Region) {
    canvas.write(place.inset(-1.0, 0.0), "▼", Align::Centre, Pen::bold(Ink::Role(Role::Gold)));
}

pub fn trace(canvas: &mut Canvas, place: Region) {
    if canvas.is_bare(place.centre().cell()) {
        braille_dot(canvas, place.centre(), Role::Gold);
    }
}

pub fn aim(canvas: &mut Canvas, place: Region, slot: u8) {
    let words = Words::on(slot, Role::Gold);
    if text::lettering_for(canvas, place.inset(1.0, 1.0), &words).is_some()
        && !canvas.palette.is_line_art()
    {
        canvas.rounded(place, 2.0, Role::Gold);
        return text::words(canvas, place.inset(1.0, 1.0), &words);
    }
    let marked = format!("▼{slot}▼");
    let text = if f32::from(width(&marked)) <= place.width + 1.0 { marked } else { words.text };
    let row = place.centre().sized(width(&text).into(), 2.0).text_row().shifted(-0.01, 0.0);
    // A fill of gold would run into the disc below it.
    let fill = if canvas.palette.is_line_art() { Role::Gold } else { Role::Text };
    canvas.band(row, fill);
    canvas.write(row, &text, Align::Centre, Pen::bold(Ink::On(fill)));
}

pub fn pocket(canvas: &mut Canvas, place: Region, label: &Words, role: Role, lit: bool) {
    let fill = if lit { Role::Text } else { role };
    let mut face = place;
    canvas.rounded(place, if place.height > 4.0 { 1.2 } else { 0.0 }, fill);
    if place.height > 2.0 {
        let lip = face.take_bottom(1.0);
        canvas.tint_only(lip, fill, Role::Shadow, |_| 0.3);
    }
    pocket_label(canvas, face, label, fill, lit);
}

/// A lit pocket has arrows as well as its colour.
pub fn pocket_label(canvas: &mut Canvas, face: Region, label: &Words, fill: Role, lit: bool) {
    let words = Words { ink: Ink::On(fill), ..label.clone() };
    let room = face.inset(0.5, 1.0);
    if !canvas.palette.is_line_art() && text::lettering_for(canvas, room, &words).is_some() {
        return text::words(canvas, room, &words);
    }
    let has_room = f32::from(width(&label.text)) + 2.0 <= face.width;
    let text = if lit && has_room { format!("►{}◄", label.text) } else { label.text.clone() };
    let row = face.inset(-0.25, 0.0).shifted(0.0, if face.height > 2.0 { 0.5 } else { 0.0 });
    canvas.write(row, &text, Align::Centre, Pen::bold(words.ink));
}
