//! The part of the page that is seen: one canvas for the picture, and one over it for the text.

use ratatui::Terminal;
use ratatui::layout::{Position, Rect};
use web_sys::HtmlElement;

use super::dom::{self, JsResult};
use super::picture::PictureCanvas;
use super::text::TextCanvas;
use crate::app::{App, Drawn};
use crate::cues::time::RealTime;
use crate::scene::Role;
use crate::scene::pixels::CellSize;
use crate::ui::input::event::Input;
use crate::ui::outline::Outline;
use crate::web::grid::Grid;

/// The two canvases, and the grid of cells that they show.
pub struct Stage {
    root: HtmlElement,
    terminal: Terminal<TextCanvas>,
    picture: PictureCanvas,
    grid: Grid,
    /// The number of the screen's pixels in one CSS pixel.
    ratio: f64,
    /// The colour that has been given to the margin round the grid.
    margin_colour: String,
}

impl Stage {
    pub fn new() -> JsResult<Self> {
        let grid = Grid::filling(0.0, 0.0, 1.0);
        let Ok(terminal) = Terminal::new(TextCanvas::new(dom::by_id("text")?, grid)?);
        Ok(Self {
            root: dom::by_id("stage")?,
            terminal,
            picture: PictureCanvas::new(dom::by_id("picture")?)?,
            grid,
            ratio: 1.0,
            margin_colour: String::new(),
        })
    }

    /// Chooses the grid for the window's present size, and has the next frame drawn in full.
    pub fn fit_window(&mut self, app: &mut App) -> JsResult {
        let window = dom::window()?;
        let width = window.inner_width()?.as_f64().unwrap_or(0.0);
        let height = window.inner_height()?.as_f64().unwrap_or(0.0);
        self.ratio = window.device_pixel_ratio();
        self.grid = Grid::filling(width, height, self.ratio);

        // The corner is put on a whole pixel of the screen, or the canvases would be blurred.
        let (across, down) = self.grid.pixels();
        let margin =
            |window: f64, grid: u32| ((window * self.ratio - f64::from(grid)) / 2.0).floor();
        let box_in_pixels =
            [margin(width, across), margin(height, down), across.into(), down.into()];
        self.place_in_pixels(&self.root, box_in_pixels)?;

        self.picture.resize(self.grid);
        self.terminal.backend_mut().resize(self.grid);
        let Ok(()) = self.terminal.resize(self.grid.cells.into());
        if let Some(cell) = CellSize::new(self.grid.cell_width, self.grid.cell_height()) {
            app.use_canvas(cell);
        }
        app.handle(Input::Resize(self.grid.cells.width, self.grid.cells.height), RealTime::ZERO);
        Ok(())
    }

    /// Draws one frame, and returns it in words.
    pub fn draw(&mut self, app: &mut App) -> JsResult<Outline> {
        let mut drawn = Drawn::default();
        let Ok(_) = self.terminal.draw(|frame| drawn = app.draw(frame));
        self.picture.show(drawn.picture.as_ref())?;

        let ground = dom::css_colour(app.palette().rgb(Role::Ground));
        if ground != self.margin_colour {
            let body = dom::document()?.body().ok_or("there is no body")?;
            body.style().set_property("background", &ground)?;
            self.margin_colour = ground;
        }
        Ok(drawn.outline.unwrap_or_default())
    }

    /// Returns the height of a cell, in CSS pixels.
    pub fn row_height(&self) -> f64 {
        f64::from(self.grid.cell_height()) / self.ratio
    }

    /// Returns the width of a cell, in CSS pixels.
    pub fn column_width(&self) -> f64 {
        self.row_height() / 2.0
    }

    /// Returns the cell at a point of the window. A point outside the grid gets the nearest one.
    pub fn cell_at(&self, x: f64, y: f64) -> Position {
        let corner = self.root.get_bounding_client_rect();
        let column = (x - corner.left()) / self.column_width();
        let row = (y - corner.top()) / self.row_height();
        Position::new(
            (column as u16).min(self.grid.cells.width - 1),
            (row as u16).min(self.grid.cells.height - 1),
        )
    }

    /// Lays a child of the stage exactly over some cells.
    pub fn place(&self, element: &HtmlElement, cells: Rect) -> JsResult {
        let across = |columns: u16| f64::from(columns) * f64::from(self.grid.cell_width);
        let down = |rows: u16| f64::from(rows) * f64::from(self.grid.cell_height());
        let sides = [across(cells.x), down(cells.y), across(cells.width), down(cells.height)];
        self.place_in_pixels(element, sides)
    }

    /// Sets an element's left, top, width and height, which are given in the screen's pixels.
    fn place_in_pixels(&self, element: &HtmlElement, sides: [f64; 4]) -> JsResult {
        let style = element.style();
        for (name, pixels) in ["left", "top", "width", "height"].into_iter().zip(sides) {
            style.set_property(name, &format!("{}px", pixels / self.ratio))?;
        }
        Ok(())
    }
}
