//! Which cells a pixel picture covers, and which are left to text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::blocks::Blocks;
use super::cell_set::CellSet;
use super::{Align, Ink, Kind, Palette, Region, Role, Scene, Thing, Words, pixels, width};

/// No text has this ink, so a cell is always written again when a picture leaves it.
const UNDER_PICTURE: Color = Color::Rgb(1, 2, 3);

/// Blanks the cells of a scene, apart from labels that the font lacks: those stay as real text.
pub fn make_room(scene: &Scene, palette: &Palette, buffer: &mut Buffer) {
    let mut blank = Cell::default();
    blank.set_style(palette.style(Role::Text, Role::Ground).fg(UNDER_PICTURE));
    for row in scene.window.rows() {
        let start = buffer.index_of(row.x, row.y);
        buffer.content[start..start + usize::from(row.width)].fill(blank.clone());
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

/// Returns the parts of an area that were blanked for a picture, and have not been drawn over since.
pub fn visible(area: Rect, buffer: &Buffer) -> Vec<Rect> {
    let blank = CellSet::from_fn(area, |at| is_under_picture(&buffer[at]));
    let mut parts: Vec<Rect> = Vec::new();
    for run in blank.runs() {
        let is_just_above =
            |part: &Rect| part.x == run.x && part.width == run.width && part.bottom() == run.y;
        match parts.iter().position(is_just_above) {
            Some(index) => parts[index].height += 1,
            None => parts.push(run),
        }
    }
    parts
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
