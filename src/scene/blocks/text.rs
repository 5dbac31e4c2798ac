//! Words: in lettering where they have the room, and as real text in any script otherwise.

use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Pen, Symbol};
use super::lettering::Lettering;
use crate::scene::{Align, Ink, Point, Region, Role, Weight, Words, width, wrap};

pub fn words(canvas: &mut Canvas, place: Region, words: &Words) {
    match lettering_for(canvas, place, words) {
        Some(lettering) => lettered(canvas, place, words, lettering),
        None => written(canvas, place, words),
    }
}

pub fn lettering_for(canvas: &Canvas, place: Region, words: &Words) -> Option<Lettering> {
    if place.height < 5.0 {
        return None;
    }
    canvas.lettering(place, &[&words.text.to_uppercase(), &"0".repeat(words.figures.into())])
}

fn lettered(canvas: &mut Canvas, place: Region, words: &Words, lettering: Lettering) {
    let palette = &canvas.palette;
    let role = match words.ink {
        Ink::Role(role) => role,
        Ink::On(_) if palette.is_line_art() => Role::Text,
        Ink::On(fill)
            if palette.strongest_on(palette.shade(fill)) == palette.shade(Role::Shadow) =>
        {
            Role::Shadow
        }
        Ink::On(_) => Role::Shine,
    };
    let bounds = canvas.letter(place, &words.text.to_uppercase(), lettering, words.align, role);
    if words.weight == Weight::Gilded && canvas.palette.is_night() {
        // By whole rows, so that a cell holds one shade of it.
        let depth = |at: Point| ((at.y / 2.0).floor() * 2.0 + 1.0 - bounds.y) / bounds.height;
        canvas.tint_only(bounds, role, Role::Cream, |at| 0.55 - 1.3 * depth(at));
        canvas.tint_only(bounds, role, Role::Orange, |at| 1.5 * (depth(at) - 0.45));
    }
}

/// Wraps by word into the rows that the place has.
fn written(canvas: &mut Canvas, place: Region, words: &Words) {
    let pen = Pen::Text { ink: words.ink, bold: words.weight != Weight::Plain, underlined: false };
    let (columns, rows) = (place.cells().width, place.cells().height.max(1));
    if width(&words.text) <= columns || rows == 1 {
        return canvas.write(place, &words.text, words.align, pen);
    }
    let mut lines = wrap(&words.text, columns);
    // The last line takes all that is left, and so shows a cut.
    let rest = lines.split_off(lines.len().min(rows.into()).saturating_sub(1)).join(" ");
    lines.push(rest);
    let mut block = place.centred(place.width, 2.0 * lines.len() as f32);
    lines.iter().for_each(|line| canvas.write(block.take_top(2.0), line, words.align, pen));
}

impl Canvas {
    /// One line in the middle row of a place. A cut is marked.
    pub fn write(&mut self, place: Region, text: &str, align: Align, pen: Pen) {
        let (row, needed) = (place.text_row().cells(), width(text));
        let spare = row.width.saturating_sub(needed);
        let mut x = match align {
            Align::Left => row.x,
            Align::Centre => (place.centre().x - f32::from(needed) / 2.0 + 0.49)
                .clamp(row.x.into(), (row.x + spare).into()) as u16,
            Align::Right => row.x + spare,
        };
        let is_cut = needed > row.width;
        let end = row.right().saturating_sub(is_cut.into());
        for grapheme in Span::raw(text).styled_graphemes(Style::new()) {
            let columns = width(grapheme.symbol);
            if x + columns > end {
                break;
            }
            self.write_cluster(Position::new(x, row.y), grapheme.symbol, pen);
            x += columns;
        }
        if is_cut && row.width > 0 {
            self.put(Position::new(x, row.y), Symbol::Char('…'), pen);
        }
    }

    fn write_cluster(&mut self, at: Position, cluster: &str, pen: Pen) {
        let mut chars = cluster.chars();
        match (chars.next(), chars.next(), width(cluster)) {
            (.., 0) => {}
            (Some(only), None, 1) => self.put(at, Symbol::Char(only), pen),
            (.., columns @ (1 | 2)) => {
                let index = self.clusters.len() as u16;
                self.clusters.push(cluster.to_owned());
                self.put(at, Symbol::Cluster { index, wide: columns == 2 }, pen);
                if columns == 2 {
                    self.put(Position { x: at.x + 1, ..at }, Symbol::Tail, pen);
                }
            }
            (.., columns) => {
                (at.x..at.x + columns)
                    .for_each(|x| self.put(Position { x, ..at }, Symbol::Char('?'), pen));
            }
        }
    }

    /// A fill for text. It is made of spaces, where a braille display would read out solid blocks.
    pub fn band(&mut self, place: Region, fill: Role) {
        let cells = place.cells();
        self.fill(cells, fill);
        cells.positions().for_each(|at| self.mark(at, ' ', Role::Text));
    }

    /// Marks the focus with more than a colour.
    pub fn brackets(&mut self, place: Region) {
        let pen = Pen::bold(Ink::Role(Role::Gold));
        self.write(place, "[", Align::Left, pen);
        self.write(place, "]", Align::Right, pen);
    }
}
