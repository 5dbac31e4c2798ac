//! A round's result, in the largest lettering that fits, over a caption.

use crate::model::number::Grouped;
use crate::old_tui::paint::{Area, Canvas, Face, Role};
use crate::wording::figures::fitted;

/// A result is shortened, as to 10K, only to reach this many pixels.
const BOLD_HEIGHT: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A win, with a plus sign.
    Gain,
    Total,
    /// Small and quiet.
    Modest,
}

/// `shown` may still be counting up to `total`, which sets the size.
pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    (shown, total): (u64, u64),
    tone: Tone,
    caption: &str,
) {
    let caption_rows = i32::from(!caption.is_empty() && area.h > 4);
    let (most_rows, role) =
        if tone == Tone::Modest { ((area.h / 2).max(4), Role::Line) } else { (area.h, Role::Gold) };
    let room = Area { h: most_rows.min(area.h - caption_rows), ..area }.pixels();
    // Sized as for three figures at least, so that a small win is not the larger picture.
    let fit = |short| {
        Some((
            canvas.lettering(room, &format!("{:0>3}", written(total, tone, short)), Face::Bold)?,
            short,
        ))
    };
    let best = [true, false]
        .into_iter()
        .filter_map(fit)
        .max_by_key(|best| best.0.height().min(BOLD_HEIGHT));

    // With room for a comma to hang below the line.
    let rows = best.map_or(1, |best| best.0.height() * 4 / 5 + 1);
    let mut place = area.centred(area.w, rows + caption_rows);
    canvas.centre(place.cut_bottom(caption_rows), caption, Role::Muted);
    match best {
        Some((lettering, short)) => {
            canvas.gilded(place.pixels(), &written(shown, tone, short), lettering, role)
        }
        None => canvas.centre(place, &written(shown, tone, false), Role::Text.bold()),
    }
}

fn written(number: u64, tone: Tone, short: bool) -> String {
    match fitted(number, 4).filter(|_| short) {
        Some(shortened) => shortened.to_uppercase(),
        None => format!("{}{}", if tone == Tone::Gain { "+" } else { "" }, Grouped(number)),
    }
}
