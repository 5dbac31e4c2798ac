//! Turns the canvas into terminal cells: half blocks for pixels, and colours for the look.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::canvas::{Glyph, Pixel, Symbol};
use super::look::Shade;
use super::{Canvas, Pen, Role};

impl Canvas {
    /// The buffer must be the size of the canvas.
    pub fn write_to(&self, buffer: &mut Buffer) {
        let width = (self.area.w as usize).max(1);
        let rows = buffer
            .content
            .chunks_mut(width)
            .zip(self.glyphs.chunks(width))
            .zip(self.pixels.chunks(2 * width));
        for ((cells, glyphs), pixels) in rows {
            for (x, cell) in cells.iter_mut().enumerate() {
                let (top, bottom) = (pixels[x], pixels[x + width]);
                match glyphs[x] {
                    Some(glyph) => self.write_glyph(cell, glyph, glyphs.get(x + 1), top),
                    None => self.write_pixels(cell, top, bottom),
                }
            }
        }
    }

    fn shade(&self, pixel: Pixel) -> Shade {
        if self.look.rich { Shade::Colour(pixel.rgb.into()) } else { self.look.shade(pixel.role) }
    }

    fn write_glyph(
        &self,
        cell: &mut Cell,
        glyph: Glyph,
        next: Option<&Option<Glyph>>,
        under: Pixel,
    ) {
        let has_tail = matches!(next, Some(Some(Glyph { symbol: Symbol::Tail, .. })));
        match glyph.symbol {
            Symbol::Char(glyph) => cell.set_char(glyph),
            Symbol::Cluster { index, wide } if !wide || has_tail => {
                cell.set_symbol(&self.clusters[usize::from(index)])
            }
            // Also a wide letter that something has half covered.
            _ => cell.set_char(' '),
        };
        let paper = self.shade(under);
        let on_page = paper == self.look.shade(Role::Ground);
        let ink = match glyph.pen {
            Pen { shape: true, role, .. } => role,
            Pen { role, .. } => {
                self.look.for_text(if on_page { self.look.legible(role) } else { role })
            }
        };
        let ink = match self.look.rgb(ink) {
            rgb if glyph.pen.faded && self.look.rich => Shade::Colour(
                std::array::from_fn::<u8, 3, _>(|channel| {
                    rgb[channel].midpoint(under.rgb[channel])
                })
                .into(),
            ),
            _ => self.look.shade(ink),
        };
        set_shades(cell, ink, paper);
        cell.modifier.set(Modifier::DIM, glyph.pen.faded);
        // Many terminals show bold black as grey.
        let bold = glyph.pen.bold && !glyph.pen.faded && cell.fg != Color::Indexed(0);
        cell.modifier.set(Modifier::BOLD, bold);
        cell.modifier.set(Modifier::UNDERLINED, glyph.pen.underlined);
    }

    fn write_pixels(&self, cell: &mut Cell, top: Pixel, bottom: Pixel) {
        let (upper, lower) = (self.shade(top), self.shade(bottom));
        let (glyph, ink, paper) = match (upper, lower) {
            (Shade::Ink, Shade::Ink) if !self.look.ascii => ('█', Shade::Ink, Shade::Paper),
            _ if upper == lower => (' ', Shade::Ink, upper),
            // ASCII has no half blocks: the pixel that is more foreground takes the cell.
            _ if self.look.ascii => {
                (' ', Shade::Ink, if top.role as u8 >= bottom.role as u8 { upper } else { lower })
            }
            // The terminal's own colours cannot swap places. Otherwise the lower block, which fonts fit best.
            (Shade::Ink, _) | (_, Shade::Paper) => ('▀', upper, lower),
            _ => ('▄', lower, upper),
        };
        cell.set_char(glyph);
        set_shades(cell, ink, paper);
    }
}

/// The terminal's text colour can only be a background in reverse.
fn set_shades(cell: &mut Cell, ink: Shade, paper: Shade) {
    let colour = |shade| if let Shade::Colour(colour) = shade { colour } else { Color::Reset };
    (cell.fg, cell.bg, cell.modifier) = match paper {
        Shade::Ink => (Color::Reset, Color::Reset, Modifier::REVERSED),
        _ => (colour(ink), colour(paper), Modifier::empty()),
    };
}

#[cfg(test)]
impl Canvas {
    /// Each role with each other role that it touches in this frame, and their unshaded colours.
    pub fn edges(&self) -> Vec<((Role, Color), (Role, Color))> {
        let beside = self
            .pixels
            .windows(2)
            .flat_map(|pair| [(pair[0].role, pair[1].role), (pair[1].role, pair[0].role)]);
        let over = self.area.points().filter_map(|(x, row)| {
            let glyph = self.glyphs[self.index(x, row)].filter(|glyph| glyph.pen.shape)?;
            Some((glyph.pen.role, self.pixels[self.index(x, 2 * row)].role))
        });
        let coloured = |role| {
            (
                role,
                if let Shade::Colour(colour) = self.look.shade(role) {
                    colour
                } else {
                    Color::Reset
                },
            )
        };
        beside
            .chain(over)
            .filter(|pair| pair.0 != pair.1)
            .map(|pair| (coloured(pair.0), coloured(pair.1)))
            .collect()
    }
}
