//! What was seen as wide bars, each with a slim bar beside it for the exact odds.

use crate::model::odds::{Odds, Tally};
use crate::old_tui::paint::{Area, Canvas, Role};
use crate::wording::figures::fitted;

const EIGHTHS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// Eighths of a row left clear above the tallest bar.
const HEADROOM: i32 = 3;

/// Until this many are seen, the bars are still filling up: one disc would dwarf the exact odds.
const FIRST_FEW: u64 = 10;

pub struct Histogram<'a> {
    pub odds: &'a Odds,
    pub tally: &'a Tally,
    /// The colour of each outcome.
    pub roles: &'a [Role],
    /// Columns from one outcome to the next.
    pub pitch: i32,
}

impl Histogram<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let counts: Vec<u64> =
            (0..self.odds.outcomes.len()).map(|index| self.tally.count(index)).collect();
        let rounds = self.tally.rounds().max(FIRST_FEW) as f64;
        let shares = || {
            counts
                .iter()
                .map(|&count| count as f64 / rounds)
                .zip(self.odds.outcomes.iter().map(|o| o.probability))
        };
        let tallest = shares().map(|(seen, exact)| seen.max(exact)).fold(0.0, f64::max);
        let numbers = area.cut_bottom((self.pitch > 2).into());
        for (index, (seen, exact)) in shares().enumerate() {
            let mut column = Area::new(
                area.x + index as i32 * self.pitch,
                area.y,
                (self.pitch - 1).max(2),
                area.h,
            );
            if let Some(count) =
                fitted(counts[index], column.w as usize).filter(|_| self.tally.rounds() > 0)
            {
                canvas.centre(Area { x: column.x, w: column.w, ..numbers }, &count, Role::Text);
            }
            exact_bar(
                canvas,
                column.cut_right(1 + column.w / 14),
                exact / tallest,
                self.pitch < if canvas.look.outlined() { 5 } else { 4 },
            );
            // The two may be the same colour here.
            column
                .cut_right(i32::from(canvas.look.outlined() && !canvas.look.ascii && column.w > 2));
            let role = if self.roles[index] == Role::Tile { Role::Line } else { self.roles[index] };
            // Before anything is seen, the exact odds stand in as a faint shape.
            let (share, role) =
                if self.tally.rounds() > 0 { (seen, role) } else { (exact, Role::Tile) };
            if role != Role::Tile || !(canvas.look.outlined() || canvas.look.ascii) {
                bar(canvas, column, share / tallest, role);
            }
        }
    }

    pub fn legend(canvas: &mut Canvas, mut row: Area) {
        let exact = if canvas.look.ascii { "│" } else { "▌" };
        for (mark, role, words) in [("██", Role::Green, " seen  "), (exact, Role::Text, " exact")]
        {
            for (text, pen) in [(mark, role.shape()), (words, Role::Muted.into())] {
                let used = canvas.text(row, text, pen);
                row.cut_left(used);
            }
        }
    }
}

/// Anything above nothing shows.
fn bar(canvas: &mut Canvas, mut column: Area, share: f64, role: Role) {
    let eighths =
        ((share * f64::from(column.h * 8 - HEADROOM)).round() as i32).max((share > 0.0).into());
    let solid = column.cut_bottom(eighths / 8);
    if canvas.look.ascii {
        solid.points().for_each(|(x, row)| canvas.glyph(x, row, '█', role.shape()));
    } else {
        canvas.fill(solid, role);
    }
    if eighths % 8 > 0 {
        column.cut_bottom(1).points().for_each(|(x, row)| {
            canvas.glyph(x, row, EIGHTHS[eighths as usize % 8 - 1], role.shape())
        });
    }
}

/// Always the slimmer of the two, even where both have one column.
fn exact_bar(canvas: &mut Canvas, mut column: Area, share: f64, narrow: bool) {
    if !canvas.look.ascii && !narrow {
        return bar(canvas, column, share, Role::Text);
    }
    let rows = (share * f64::from(column.h * 8 - HEADROOM) / 8.0).round() as i32;
    column
        .cut_right(1)
        .cut_bottom(rows)
        .points()
        .for_each(|(x, row)| canvas.glyph(x, row, '│', Role::Text));
}
