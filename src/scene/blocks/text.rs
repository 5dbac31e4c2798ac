//! Paints words in blocks: as large lettering where they have the room, and otherwise as real text.

use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Pen, Symbol};
use super::lettering::Lettering;
use crate::scene::{Align, Ink, Paint, ROW, Region, Role, Weight, Words, rows, width, wrap};

/// No lettering is lower than this.
const LOWEST_LETTERING: f32 = 5.0;

pub fn words(canvas: &mut Canvas, place: Region, words: &Words) {
    let Some((lines, lettering)) = lettered_lines(canvas, place, words) else {
        return write_wrapped(canvas, place, words);
    };
    let paint = lettering_paint(canvas, words);
    for (index, line) in lines.iter().enumerate() {
        canvas.letter(line_room(place, lines.len(), index), line, lettering, words.align, &paint);
    }
}

/// Writes a short name with a space between its letters, where it cannot be lettered.
pub fn nameplate(canvas: &mut Canvas, place: Region, name: &Words) {
    let letters: Vec<String> = name.text.to_uppercase().chars().map(String::from).collect();
    let spaced = letters.join(" ");
    // Names that stand side by side are all spaced, or none is.
    let longest = width(&name.text).max(name.figures.into());
    let can_be_spaced = name.text.is_ascii()
        && f32::from(2 * longest) - 1.0 <= place.width
        && !canvas.palette.is_line_art();
    if can_be_spaced && !can_letter(canvas, place, name) {
        write_wrapped(canvas, place, &Words { text: spaced, ..name.clone() });
    } else {
        words(canvas, place, name);
    }
}

/// Returns whether the words fit their place in large lettering.
pub fn can_letter(canvas: &Canvas, place: Region, words: &Words) -> bool {
    lettered_lines(canvas, place, words).is_some()
}

/// Returns the words in one line or in two, whichever can be lettered larger.
fn lettered_lines(
    canvas: &Canvas,
    place: Region,
    words: &Words,
) -> Option<(Vec<String>, Lettering)> {
    if place.height < LOWEST_LETTERING {
        return None;
    }
    let text = words.text.to_uppercase();
    let widest_neighbour = "0".repeat(words.figures.into());
    let whole = canvas.lettering(place, &[&text, &widest_neighbour]);
    let halved = halves(&text).and_then(|halves| {
        let lettering = canvas.lettering(line_room(place, 2, 0), &halves)?;
        Some((halves.map(String::from).into(), lettering))
    });
    match (whole, halved) {
        (Some(whole), Some((lines, halved))) if halved.is_taller_than(whole) => {
            Some((lines, halved))
        }
        (Some(whole), _) => Some((vec![text], whole)),
        (None, halved) => halved,
    }
}

/// Splits some text at the space that is nearest to its middle.
fn halves(text: &str) -> Option<[&str; 2]> {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    let at = spaces.min_by_key(|at| at.abs_diff(text.len() / 2))?;
    Some([&text[..at], &text[at + 1..]])
}

/// Returns the part of a place that one of several lettered lines takes.
fn line_room(place: Region, lines: usize, index: usize) -> Region {
    let leading = if lines > 1 { 0.5 } else { 0.0 };
    place.part(1, lines, index).inset(0.0, leading)
}

/// Returns the paint for each depth of a letter. Gilded letters are lit from above.
fn lettering_paint(canvas: &Canvas, words: &Words) -> impl Fn(f32) -> Paint + use<> {
    let palette = &canvas.palette;
    let is_dark_on =
        |fill| palette.strongest_on(palette.shade(fill)) == palette.shade(Role::Shadow);
    let role = match words.ink {
        Ink::Role(role) => role,
        Ink::On(_) if palette.is_line_art() => Role::Text,
        Ink::On(fill) if is_dark_on(fill) => Role::Shadow,
        Ink::On(_) => Role::Shine,
    };
    let is_gilded = words.weight == Weight::Gilded && palette.is_shaded();
    let is_night = palette.is_night();
    move |depth| match depth {
        ..0.2 if is_gilded && is_night => role.light(),
        0.6.. if is_gilded => Role::Orange.into(),
        _ => role.into(),
    }
}

/// Writes real text, wrapped by word into the rows that the place has.
fn write_wrapped(canvas: &mut Canvas, place: Region, words: &Words) {
    let bold = words.weight != Weight::Plain;
    let pen = Pen::Text { ink: words.ink, bold, underlined: words.is_underlined };
    let cells = place.cells();
    if cells.height <= 1 || width(&words.text) <= cells.width {
        return canvas.write(place, &words.text, words.align, pen);
    }
    let mut lines = wrap(&words.text, cells.width);
    // The last line takes all that is left, and so shows a cut.
    let last_line = lines.len().min(cells.height.into()).saturating_sub(1);
    let rest = lines.split_off(last_line).join(" ");
    lines.push(rest);
    let mut block = place.centred(place.width, rows(lines.len() as u16));
    for line in &lines {
        canvas.write(block.take_top(ROW), line, words.align, pen);
    }
}

impl Canvas {
    /// Writes one line in the middle row of a place. A line that has to be cut ends in an ellipsis.
    pub fn write(&mut self, place: Region, text: &str, align: Align, pen: Pen) {
        let row = place.text_row().cells();
        let needed = width(text);
        let spare = row.width.saturating_sub(needed);
        let mut x = match align {
            Align::Left => row.x,
            Align::Centre => (place.text_cells(needed).x as u16).clamp(row.x, row.x + spare),
            Align::Right => row.x + spare,
        };
        let is_cut = needed > row.width;
        // Most text is plain, and finding the edges of its letters would be a large part of a frame.
        if text.is_ascii() && !is_cut {
            for (x, letter) in (x..).zip(text.chars()) {
                self.put(Position::new(x, row.y), Symbol::Char(letter), pen);
            }
            return;
        }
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

    /// Writes one grapheme. One that is wider than two columns is shown as question marks.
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
                for x in at.x..at.x + columns {
                    self.put(Position { x, ..at }, Symbol::Char('?'), pen);
                }
            }
        }
    }

    /// Paints a fill for text. It is made of spaces, since a braille display would read out solid
    /// blocks.
    pub fn band(&mut self, place: Region, fill: impl Into<Paint>) {
        let cells = place.cells();
        self.fill(cells, fill);
        self.mark_all(cells, ' ', Role::Text);
    }

    /// Writes a bracket at each end of a place, which marks the focus with more than a colour.
    pub fn brackets(&mut self, place: Region) {
        let pen = Pen::bold(Ink::Role(Role::Gold));
        self.write(place, "[", Align::Left, pen);
        self.write(place, "]", Align::Right, pen);
    }
}
