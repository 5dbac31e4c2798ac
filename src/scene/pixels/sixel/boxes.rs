//! Gathers the cells that must be sent into a few images.

use ratatui::layout::{Rect, Size};

use crate::scene::cell_set::CellSet;

/// Starting an image costs a terminal about as much as this many more cells in one.
const IMAGE_COST: u32 = 24;

/// Returns boxes that cover the wanted cells. Each lies in one window, and is no larger than
/// `largest`. With `in_strips`, they reach the right edge of their window.
pub fn around(wanted: &CellSet, windows: &[Rect], in_strips: bool, largest: Size) -> Vec<Rect> {
    let runs = wanted.runs();
    let boxes = windows.iter().flat_map(|&window| boxes_in_window(&runs, window, in_strips));
    boxes.flat_map(|whole| tiles(whole, largest)).collect()
}

fn boxes_in_window(runs: &[Rect], window: Rect, in_strips: bool) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for run in runs {
        let mut run = run.intersection(window);
        if run.is_empty() {
            continue;
        }
        if in_strips {
            run.width = window.right() - run.x;
        }
        join(&mut boxes, run);
    }
    boxes
}

/// Adds a box, and merges it with any others where one image would cost less than two.
fn join(boxes: &mut Vec<Rect>, mut new: Rect) {
    let is_cheaper_as_one =
        |a: Rect, b: Rect| a.union(b).area() <= a.area() + b.area() + IMAGE_COST;
    while let Some(index) = boxes.iter().position(|&other| is_cheaper_as_one(new, other)) {
        new = new.union(boxes.remove(index));
    }
    boxes.push(new);
}

/// Cuts a box into pieces that are no larger than `largest`.
fn tiles(whole: Rect, largest: Size) -> Vec<Rect> {
    let mut tiles = Vec::new();
    for y in (whole.y..whole.bottom()).step_by(largest.height.into()) {
        for x in (whole.x..whole.right()).step_by(largest.width.into()) {
            tiles.push(Rect::new(x, y, largest.width, largest.height).intersection(whole));
        }
    }
    tiles
}
