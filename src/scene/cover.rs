//! Which cells a pixel picture covers, and which are left to text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::blocks::Blocks;
use super::{Align, Ink, Kind, Palette, Region, Role, Scene, Thing, Words, pixels, width};

/// No text has this ink, so a cell is always written again when a picture leaves it.
const UNDER_PICTURE: Color = Color::Rgb(1, 2, 3);

/// Blanks the cells of a scene, apart from labels that the font lacks: those stay as real text.
pub fn make_room(scene: &Scene, palette: &Palette, buffer: &mut Buffer) {
    let mut blank = Cell::default();
    blank.set_style(palette.style(Role::Text, Role::Ground).fg(UNDER_PICTURE));
    for at in scene.window.positions() {
        buffer[at] = blank.clone();
    }
    for Thing { place, kind, .. } in &scene.things {
        if let Kind::Words(words) | Kind::Name(words) = kind
            && !pixels::can_draw(&words.text)
        {
            let cells = label_cells(scene.in_window(*place), words).intersection(scene.window);
            write_label(cells, words, palette, buffer);
        }
    }
}

fn write_label(cells: Rect, words: &Words, palette: &Palette, buffer: &mut Buffer) {
    let paper = match words.ink {
        Ink::On(fill) => fill,
        Ink::Role(_) => Role::Card,
    };
    let mut label = Scene::new(cells);
    label.add(cells, Kind::Highlight(paper));
    label.add(cells, words.clone());
    Blocks::default().picture(&label, palette).render(cells, buffer);
}

pub fn is_under_picture(cell: &Cell) -> bool {
    cell.fg == UNDER_PICTURE
}

/// The parts of an area that were blanked for a picture, and have not been drawn over since.
pub fn visible(area: Rect, buffer: &Buffer) -> Vec<Rect> {
    let mut windows: Vec<Rect> = Vec::new();
    for run in CellSet::from_fn(area, |at| is_under_picture(&buffer[at])).runs() {
        match windows
            .iter_mut()
            .find(|above| (above.x, above.width, above.bottom()) == (run.x, run.width, run.y))
        {
            Some(above) => above.height += 1,
            None => windows.push(run),
        }
    }
    windows
}

/// Returns the cells that a label takes as real text.
fn label_cells(place: Region, words: &Words) -> Rect {
    let needed = width(&words.text);
    let mut row = Region::from(place.text_row().cells());
    if f32::from(needed) > row.width {
        return place.cells().union(row.cells());
    }
    let label = match words.align {
        Align::Left => row.take_left(needed.into()),
        Align::Centre => row.text_cells(needed),
        Align::Right => row.take_right(needed.into()),
    };
    label.cells()
}

/// Some of the cells of an area.
pub(super) struct CellSet {
    area: Rect,
    members: Vec<bool>,
}

impl CellSet {
    pub fn empty(area: Rect) -> Self {
        Self { area, members: vec![false; area.area() as usize] }
    }

    pub fn from_fn(area: Rect, is_member: impl Fn(Position) -> bool) -> Self {
        Self { area, members: area.positions().map(is_member).collect() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    pub fn contains(&self, at: Position) -> bool {
        self.members[self.index(at)]
    }

    pub fn insert(&mut self, cells: Rect) {
        for row in cells.intersection(self.area).rows().filter(|row| !row.is_empty()) {
            let first = self.index(row.as_position());
            self.members[first..][..row.width.into()].fill(true);
        }
    }

    /// Each unbroken stretch of a row.
    pub fn runs(&self) -> Vec<Rect> {
        let mut runs = Vec::new();
        for (y, row) in (self.area.y..).zip(self.members.chunks(self.area.width.max(1).into())) {
            let mut x = self.area.x;
            for alike in row.chunk_by(|a, b| a == b) {
                runs.extend(alike[0].then_some(Rect::new(x, y, alike.len() as u16, 1)));
                x += alike.len() as u16;
            }
        }
        runs
    }
}
