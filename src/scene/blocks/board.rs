//! Paints pegs, discs and pockets in blocks.

use super::canvas::{Canvas, Glyph, Pen, Symbol, is_background};
use super::shapes::glow_strength;
use super::text;
use crate::scene::{Align, Ink, Level, Paint, Point, ROW, Region, Role, Words, width};

/// The dots of a braille pattern, by row and column.
const BRAILLE: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// A peg this wide is the larger of the two round glyphs, and one twice as wide is a ball of dots.
const ROUND_PEG: f32 = 0.8;

/// Returns whether a point is in the very middle of a cell, where a glyph can stand for it.
fn is_mid_cell(at: Point) -> bool {
    at.x.fract() == 0.5 && at.y % ROW == ROW / 2.0
}

pub fn peg(canvas: &mut Canvas, place: Region, crowded: bool) {
    if crowded {
        braille_dot(canvas, place.centre(), Role::Muted);
    } else if canvas.palette.is_line_art() {
        canvas.mark(place.centre().cell(), '•', Role::Line);
    } else {
        stud(canvas, place, Role::Line);
    }
}

/// Paints a round peg. A small one is a glyph where it can be, since a few dots cannot be round.
pub fn stud(canvas: &mut Canvas, place: Region, role: Role) {
    let middle = place.centre();
    if place.width >= 2.0 * ROUND_PEG && !canvas.palette.is_line_art() {
        canvas.sphere(middle.square(place.width.round()), role);
    } else if is_mid_cell(middle) || canvas.palette.is_line_art() {
        canvas.mark(middle.cell(), if place.width >= ROUND_PEG { '●' } else { '•' }, role);
    } else {
        canvas.fill(middle.square(1.0).snapped(), role);
    }
}

/// Adds one dot to the braille pattern in a cell.
fn braille_dot(canvas: &mut Canvas, at: Point, role: Role) {
    let before = match canvas.glyph_at(at.cell()) {
        Some(Glyph { symbol: Symbol::Char(pattern @ '⠀'..='⣿'), .. }) => pattern.into(),
        _ => BLANK_BRAILLE,
    };
    let row = (2.0 * at.y) as usize % 4;
    let column = (2.0 * at.x) as usize % 2;
    let dot = BRAILLE[row][column];
    canvas.mark(at.cell(), char::from_u32(before | dot).unwrap_or('·'), role);
}

/// Paints the light of a peg that has been struck. The peg is a fifth as wide as the place.
pub fn flare(canvas: &mut Canvas, place: Region, role: Role, level: Level) {
    // It is gone in a moment, so finer steps would only be more for the terminal to draw.
    const STEPS: f32 = 8.0;
    let glow = glow_strength(place, 0.7 * level.share());
    canvas.tint(place, role, |at, under| (glow(at, under) * STEPS).floor() / STEPS);
    if level.share() > 0.4 {
        let peg = place.centre().square(place.width / 5.0);
        let peg_role = if canvas.palette.is_night() { Role::Shine } else { role };
        stud(canvas, peg, peg_role);
    }
}

/// Paints light that is brightest at the foot of the place, and fades towards its top.
pub fn beam(canvas: &mut Canvas, place: Region, role: Role, level: Level) {
    let strength = |at: Point| level.share() * (at.y - place.y) / place.height;
    if canvas.palette.is_smooth() {
        let share = |at, under| if is_background(under) { 0.7 * strength(at) } else { 0.0 };
        canvas.tint(place, role, share);
    } else if canvas.palette.is_shaded() {
        let bright = if canvas.palette.is_day() { role.light() } else { role.dark() };
        canvas.recolour(place, |at, under| match strength(at) {
            _ if !is_background(under) => None,
            0.45.. => Some(bright),
            0.12.. => Some(Role::Tile.into()),
            _ => None,
        });
    }
}

pub fn disc(canvas: &mut Canvas, place: Region, role: Role) {
    let size = place.width.round();
    if size < 3.0 {
        canvas.mark(place.centre().cell(), '●', role);
    } else if canvas.palette.is_ascii() {
        canvas.write(place.text_cells(3), "(O)", Align::Left, Pen::bold(Ink::Role(role)));
    } else {
        // Three dots cannot be round.
        canvas.sphere(place.centre().square(size.max(4.0)), role);
    }
}

pub fn ghost(canvas: &mut Canvas, place: Region) {
    canvas.write(place.text_cells(1), "▼", Align::Left, Pen::bold(Ink::Role(Role::Gold)));
}

/// Paints one dot of a disc's path. Only line art needs it, since pixel art shows a path by the
/// colour of its pegs.
pub fn trace(canvas: &mut Canvas, place: Region) {
    if canvas.palette.is_line_art() && canvas.is_bare(place.centre().cell()) {
        braille_dot(canvas, place.centre(), Role::Gold);
    }
}

pub fn aim(canvas: &mut Canvas, place: Region, slot: u8) {
    let words = Words::new(slot, Role::Gold).bold();
    if text::can_letter(canvas, place, &words) {
        return text::words(canvas, place, &words);
    }
    let marked = format!("▼{slot}▼");
    let text = if f32::from(width(&marked)) <= place.width + 1.0 { marked } else { words.text };
    let row = place.text_cells(width(&text));
    // A fill of gold would run into the disc below it.
    let fill = if canvas.palette.is_line_art() { Role::Gold } else { Role::Tile };
    canvas.band(row, fill);
    canvas.write(row, &text, Align::Left, Pen::bold(Ink::Role(Role::Gold)));
}

/// Paints the posts on both sides of a pocket.
pub fn well(canvas: &mut Canvas, place: Region) {
    if place.height > 2.0 * ROW && place.width > 1.0 {
        let mut both = place.inset(-1.0, 0.0);
        both.y = (both.y - 1.0).round();
        both.height = place.bottom() - both.y;
        for post in [both.take_left(1.0), both.take_right(1.0)] {
            canvas.fill(post, Role::Tile.dark());
        }
    }
}

pub fn pocket(canvas: &mut Canvas, place: Region, label: &Words, role: Role, lit: bool) {
    let fill = if lit { Role::Text } else { role };
    let mut face = place.snapped();
    let over_lip = Region { height: face.height - 1.0, ..face };
    // Large figures can be read from afar, which matters more than a lip.
    let needs_whole_face =
        can_letter_on(canvas, face, label) && !can_letter_on(canvas, over_lip, label);
    if face.height > 2.0 * ROW && !needs_whole_face {
        let lip: Paint = if lit { role.into() } else { role.dark() };
        canvas.fill(face.take_bottom(1.0), lip);
    }
    canvas.fill(face, fill);
    pocket_label(canvas, face, label, fill, lit);
}

/// Returns the part of a pocket's face that large lettering may fill.
fn lettering_room(face: Region) -> Region {
    face.inset(1.0, 1.0)
}

fn can_letter_on(canvas: &Canvas, face: Region, label: &Words) -> bool {
    !canvas.palette.is_line_art() && text::can_letter(canvas, lettering_room(face), label)
}

/// Writes a pocket's label. A lit pocket has arrows as well as its colour, where they fit.
pub fn pocket_label(canvas: &mut Canvas, face: Region, label: &Words, fill: Role, lit: bool) {
    let words = Words { ink: Ink::On(fill), ..label.clone() };
    if can_letter_on(canvas, face, &words) {
        return text::words(canvas, lettering_room(face), &words);
    }
    let has_room = f32::from(width(&label.text)) + 2.0 <= face.width;
    let text = if lit && has_room { format!("►{}◄", label.text) } else { label.text.clone() };
    let whole_rows = Region::from(face.cells());
    let row = if whole_rows.is_empty() { face } else { whole_rows };
    canvas.write(row.text_cells(width(&text)), &text, Align::Left, Pen::bold(words.ink));
}
