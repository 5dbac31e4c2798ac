//! A ratatui backend that draws cells on a canvas, and leaves it clear where the picture shows.

use std::convert::Infallible;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::dom::{self, JsResult};
use crate::scene::colour::{self, Rgb};
use crate::scene::cover;
use crate::web::grid::Grid;

const FONTS: &str = r#"Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace"#;
/// A letter of those fonts is at most this share of its size wide.
const ADVANCE: f64 = 0.61;
/// Letters stand, and underlines lie, this share of the way down a cell.
const BASELINE: f64 = 0.76;
const UNDERLINE: f64 = 0.9;
/// A cell is this many times as wide as a line is thick.
const LINES_IN_A_CELL: u32 = 7;
/// The colours that stand for a terminal's own, in the themes that use those.
const PLAIN_INK: Rgb = [255, 255, 255];
const PLAIN_PAPER: Rgb = [0, 0, 0];

/// The canvas that lies over the picture.
pub struct TextCanvas {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    grid: Grid,
    /// Whether the pen's font is bold. It is `None` until a font has been set.
    is_bold: Option<bool>,
}

/// The pixels of one cell.
#[derive(Clone, Copy)]
struct CellBox {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl TextCanvas {
    pub fn new(canvas: HtmlCanvasElement, grid: Grid) -> JsResult<Self> {
        Ok(Self { pen: dom::pen_of(&canvas)?, canvas, grid, is_bold: None })
    }

    /// Gives the canvas a new size, which also clears it and resets its pen.
    pub fn resize(&mut self, grid: Grid) {
        let (width, height) = grid.pixels();
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.pen.set_text_align("center");
        self.grid = grid;
        self.is_bold = None;
    }

    fn draw_cell(&mut self, column: u16, row: u16, cell: &Cell) -> JsResult {
        let cell_width = f64::from(self.grid.cell_width);
        let height = f64::from(self.grid.cell_height());
        let width = cell_width * f64::from(cell.cell_width().max(1));
        let place = CellBox {
            x: f64::from(column) * cell_width,
            y: f64::from(row) * height,
            width,
            height,
        };
        if cover::is_under_picture(cell) {
            self.pen.clear_rect(place.x, place.y, width, height);
            return Ok(());
        }
        let mut ink = rgb_of(cell.fg, PLAIN_INK);
        let mut paper = rgb_of(cell.bg, PLAIN_PAPER);
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        if cell.modifier.contains(Modifier::DIM) {
            ink = colour::mix(ink, paper, 0.4);
        }
        self.pen.set_fill_style_str(&dom::css_colour(paper));
        self.pen.fill_rect(place.x, place.y, width, height);
        if cell.symbol() == " " && cell.modifier.is_empty() {
            return Ok(());
        }
        self.pen.set_fill_style_str(&dom::css_colour(ink));
        if cell.modifier.contains(Modifier::UNDERLINED) {
            let top = place.y + (UNDERLINE * height).round();
            self.pen.fill_rect(place.x, top, width, self.line_width());
        }
        self.draw_symbol(cell, place, ink)
    }

    /// Blocks and lines must meet their neighbours exactly, so they are not left to a font.
    fn draw_symbol(&mut self, cell: &Cell, place: CellBox, ink: Rgb) -> JsResult {
        let CellBox { x, y, width, height } = place;
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        match symbol {
            '▀' => self.pen.fill_rect(x, y, width, height / 2.0),
            '▁'..='█' => {
                let eighths = u32::from(symbol) - u32::from('▀');
                let filled = (height * f64::from(eighths) / 8.0).round();
                self.pen.fill_rect(x, y + height - filled, width, filled);
            }
            '─' => self.draw_line(place, (0.0, 0.5), (1.0, 0.5), ink),
            '│' => self.draw_line(place, (0.5, 0.0), (0.5, 1.0), ink),
            '╭' => self.draw_line(place, (0.5, 1.0), (1.0, 0.5), ink),
            '╮' => self.draw_line(place, (0.5, 1.0), (0.0, 0.5), ink),
            '╰' => self.draw_line(place, (0.5, 0.0), (1.0, 0.5), ink),
            '╯' => self.draw_line(place, (0.5, 0.0), (0.0, 0.5), ink),
            _ => {
                self.choose_font(cell.modifier.contains(Modifier::BOLD));
                let baseline = y + (BASELINE * height).round();
                let middle = x + width / 2.0;
                self.pen.fill_text_with_max_width(cell.symbol(), middle, baseline, width)?;
            }
        }
        Ok(())
    }

    /// Joins the middles of two sides of a cell. The ends are given as shares of its size.
    fn draw_line(&self, place: CellBox, from: (f64, f64), to: (f64, f64), ink: Rgb) {
        let point = |(across, down): (f64, f64)| {
            (place.x + across * place.width, place.y + down * place.height)
        };
        let (from_x, from_y) = point(from);
        let (middle_x, middle_y) = point((0.5, 0.5));
        let (to_x, to_y) = point(to);
        self.pen.set_stroke_style_str(&dom::css_colour(ink));
        self.pen.set_line_width(self.line_width());
        self.pen.begin_path();
        self.pen.move_to(from_x, from_y);
        self.pen.quadratic_curve_to(middle_x, middle_y, to_x, to_y);
        self.pen.stroke();
    }

    fn line_width(&self) -> f64 {
        f64::from((self.grid.cell_width / LINES_IN_A_CELL).max(1))
    }

    fn choose_font(&mut self, is_bold: bool) {
        if self.is_bold != Some(is_bold) {
            let size = (f64::from(self.grid.cell_width) / ADVANCE).floor();
            let weight = if is_bold { "bold" } else { "normal" };
            self.pen.set_font(&format!("{weight} {size}px {FONTS}"));
            self.is_bold = Some(is_bold);
        }
    }
}

fn rgb_of(colour: Color, plain: Rgb) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => colour::from_index(index),
        _ => plain,
    }
}

/// The canvas shows no cursor, since the focus is drawn and a text box has the browser's own caret.
impl Backend for TextCanvas {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut covered_until = Position::ORIGIN;
        for (column, row, cell) in content {
            // The second half of a wide letter must not be painted over it.
            if row == covered_until.y && column < covered_until.x {
                continue;
            }
            covered_until = Position::new(column + cell.cell_width(), row);
            if let Err(error) = self.draw_cell(column, row, cell) {
                web_sys::console::error_1(&error);
            }
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _position: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.resize(self.grid);
        Ok(())
    }

    fn clear_region(&mut self, _region: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.grid.cells)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.grid.cells, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
