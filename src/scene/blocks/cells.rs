//! Turns a canvas into terminal cells.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, Dot, Glyph, Pen, Symbol, Tile};
use crate::scene::Ink;
use crate::scene::palette::{Shade, style};

impl Widget for Canvas {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() || area.intersection(buffer.area) != self.area {
            return;
        }
        for (row, tiles) in area.rows().zip(self.tiles.chunks(area.width.into())) {
            let start = buffer.index_of(row.x, row.y);
            let cells = &mut buffer.content[start..start + tiles.len()];
            for (column, (cell, tile)) in cells.iter_mut().zip(tiles).enumerate() {
                match tile.glyph {
                    Some(glyph) => self.write_glyph(cell, glyph, tile.dots, tiles.get(column + 1)),
                    None => self.write_dots(cell, tile.dots),
                }
            }
        }
    }
}

/// Returns the dot that stands for both, where a cell can have only one background.
fn foremost([upper, lower]: [Dot; 2]) -> Dot {
    if lower.role > upper.role { lower } else { upper }
}

impl Canvas {
    fn write_glyph(&self, cell: &mut Cell, glyph: Glyph, dots: [Dot; 2], next: Option<&Tile>) {
        let has_tail =
            next.and_then(|next| next.glyph).is_some_and(|next| next.symbol == Symbol::Tail);
        match glyph.symbol {
            Symbol::Char(glyph) => cell.set_char(glyph),
            Symbol::Cluster { index, wide } if !wide || has_tail => {
                cell.set_symbol(&self.clusters[usize::from(index)])
            }
            // A wide letter whose second column has been covered is left blank too.
            Symbol::Cluster { .. } | Symbol::Tail => cell.set_char(' '),
        };
        let paper = foremost(dots).shade;
        let is_ascii = matches!(glyph.symbol, Symbol::Char(glyph) if glyph.is_ascii());
        let ink = match glyph.pen {
            // The terminal's own background could be any colour.
            Pen::Shape(_) if is_ascii && paper == Shade::Paper => Shade::Ink,
            Pen::Shape(paint) => self.palette.shade(paint),
            Pen::Text { ink: Ink::Role(role), .. } => self.palette.legible(role, paper),
            Pen::Text { ink: Ink::On(_), .. } => self.palette.strongest_on(paper),
        };
        cell.set_style(style(ink, paper));
        if let Pen::Text { bold, underlined, .. } = glyph.pen {
            // Many terminals show bold black as grey.
            cell.modifier.set(Modifier::BOLD, bold && cell.fg != Color::Indexed(0));
            cell.modifier.set(Modifier::UNDERLINED, underlined);
        }
    }

    /// Shows two dots in one cell, with a half block if their colours differ.
    fn write_dots(&self, cell: &mut Cell, dots: [Dot; 2]) {
        let (glyph, ink, paper) = match dots.map(|dot| dot.shade) {
            _ if self.palette.is_ascii() => (' ', Shade::Ink, foremost(dots).shade),
            [Shade::Ink, Shade::Ink] => ('█', Shade::Ink, Shade::Paper),
            [upper, lower] if upper == lower => (' ', Shade::Ink, upper),
            // The terminal's own two colours cannot swap places.
            [upper @ Shade::Ink, lower] | [upper, lower @ Shade::Paper] => ('▀', upper, lower),
            // Fonts fit the lower half block best.
            [upper, lower] => ('▄', lower, upper),
        };
        // Most cells are blank, and it is quicker to empty one than to give it a space.
        cell.reset();
        if glyph != ' ' {
            cell.set_char(glyph);
        }
        cell.set_style(style(ink, paper));
    }
}
