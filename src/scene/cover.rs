//! Which cells a pixel picture covers, and which are left to text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::blocks::Blocks;
use super::{Align, Kind, Palette, Role, Scene, Thing, pixels, width, wrap};

/// No text has this ink, so a cell is always written again when a picture leaves it.
const UNDER_PICTURE: Color = Color::Rgb(1, 2, 3);

/// Blanks the cells of a scene, apart from labels that the font lacks: those stay as real text.
pub fn make_room(scene: &Scene, blocks: &mut Blocks, palette: &Palette, buffer: &mut Buffer) {
    let labels: Vec<Rect> = scene.things.iter().filter_map(undrawable_label).collect();
    if !labels.is_empty() {
        ratatui::widgets::Widget::render(blocks.picture(scene, palette), scene.area, buffer);
    }
    let mut blank = Cell::default();
    blank.set_style(palette.style(Role::Text, Role::Ground).fg(UNDER_PICTURE));
    for at in scene.area.positions().filter(|&at| !labels.iter().any(|label| label.contains(at))) {
        buffer[at] = blank.clone();
    }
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

/// The cells that such a label takes as real text.
fn undrawable_label(Thing { place, kind, .. }: &Thing) -> Option<Rect> {
    let Kind::Words(words) = kind else { return None };
    if pixels::can_draw(&words.text) {
        return None;
    }
    let lines = wrap(&words.text, place.cells().width);
    if lines.len() > 1 {
        return Some(place.cells().union(place.text_row().cells()));
    }
    let (mut row, needed) = (place.text_row(), f32::from(width(&words.text)) + 1.0);
    let cells = match words.align {
        Align::Left => row.take_left(needed),
        Align::Centre => row.centred(needed + 1.0, 2.0),
        Align::Right => row.take_right(needed),
    };
    Some(cells.cells())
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
