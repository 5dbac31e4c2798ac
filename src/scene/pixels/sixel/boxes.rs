//! Gathers the cells that must be sent into a few images.

use ratatui::layout::Rect;

use crate::scene::cover::CellSet;

/// Starting an image costs a terminal about as much as this many more cells in one.
const IMAGE_COST: u32 = 24;

/// Boxes that cover the wanted cells. Each lies in one window, and is no larger than `largest`.
pub fn around(
    wanted: &CellSet,
    windows: &[Rect],
    in_strips: bool,
    largest: (u16, u16),
) -> Vec<Rect> {
    let runs = wanted.runs();
    let in_window = |&window: &Rect| {
        let mut boxes = Vec::new();
        for mut run in runs.iter().map(|run| run.intersection(window)).filter(|run| !run.is_empty())
        {
            if in_strips {
                run.width = window.right() - run.x;
            }
            join(&mut boxes, run);
        }
        boxes
    };
    windows.iter().flat_map(in_window).flat_map(|whole| tiles(whole, largest)).collect()
}

fn join(boxes: &mut Vec<Rect>, mut new: Rect) {
    let is_cheaper_as_one =
        |a: Rect, b: Rect| a.union(b).area() <= a.area() + b.area() + IMAGE_COST;
    while let Some(index) = boxes.iter().position(|&other| is_cheaper_as_one(new, other)) {
        new = new.union(boxes.remove(index));
    }
    boxes.push(new);
}

fn tiles(whole: Rect, (width, height): (u16, u16)) -> impl Iterator<Item = Rect> {
    let row = move |y| {
        (whole.x..whole.right()).step_by(width.into()).map(move |x| Rect::new(x, y, width, height))
    };
    (whole.y..whole.bottom())
        .step_by(height.into())
        .flat_map(row)
        .map(move |tile| tile.intersection(whole))
}
