//! Lays out the odds lab: everything at once in a large window, and a page at a time in a small one.

use super::{Lab, Page, chart};
use crate::model::notebook::{Sample, TRIAL_SIZES};
use crate::model::number::Grouped;
use crate::model::odds::{Odds, Tally};
use crate::tui::action::{Action, Dial};
use crate::tui::paint::{Area, Role, width, wrap};
use crate::tui::ui::Ui;
use crate::tui::widgets::dialog;
use crate::tui::widgets::histogram::Histogram;
use crate::tui::world::World;
use crate::wording::figures::{decimal, fitted};
use crate::wording::odds as words;
use crate::wording::table::{Column, GAP, Table};

const SHORTEST_BAR: i32 = 14;
const SUMMARY_WIDTH: i32 = 52;
/// The least room that shows the table, both charts and the summary together.
const EVERYTHING: (i32, i32) = (116, 30);

impl Lab {
    pub(super) fn paint(&self, ui: &mut Ui, mut area: Area, world: &World) {
        let (odds, sample) =
            (world.visit.notebook.odds(self.setup), world.visit.notebook.observed(self.setup));
        let roomy = area.w >= EVERYTHING.0 && area.h >= EVERYTHING.1;
        let mut heading = area.cut_top(1 + i32::from(roomy)).row(0);
        ui.dial(heading.cut_right(20), Dial::Page);
        ui.text(heading, &words::title(self.setup), Role::Gold.bold());
        ui.board_cursor(heading.x, heading.y);

        let mut trials = area.cut_bottom(1).centred(56, 1);
        ui.text(trials.cut_left(12), "Free trials:", Role::Muted);
        dialog::own_buttons(
            ui,
            trials,
            &Vec::from_iter((0..TRIAL_SIZES.len() as u8).map(Action::Trials)),
        );

        if roomy {
            let mut below = area.cut_bottom((odds.outcomes.len() as i32 + 2).clamp(11, area.h / 2));
            self.summary(ui, &mut below.cut_right(SUMMARY_WIDTH), &odds, &sample.tally, true);
            self.table(
                ui,
                Area::new(below.x, below.y, below.w - 3, below.h - 1),
                &odds,
                &sample.tally,
            );
            area.cut_bottom(1);
            if area.h >= 26 {
                large_figures(ui, area.cut_top(area.h / 5 + 2), &odds, &sample.tally);
            }
            if self.page == Page::Table {
                self.page(
                    ui,
                    Page::Histogram,
                    area.cut_left(area.w / 2).inset(1, 0),
                    &odds,
                    &sample,
                );
            }
            self.page(
                ui,
                if self.page == Page::Table { Page::Average } else { self.page },
                area,
                &odds,
                &sample,
            );
        } else {
            self.summary(ui, &mut area, &odds, &sample.tally, false);
            self.page(ui, self.page, area, &odds, &sample);
        }
    }

    fn page(&self, ui: &mut Ui, page: Page, area: Area, odds: &Odds, sample: &Sample) {
        match page {
            Page::Table => self.table(ui, area, odds, &sample.tally),
            Page::Histogram => self.histogram(ui, area, odds, &sample.tally),
            Page::Average => chart::draw(ui, area, odds, sample),
        }
    }

    /// Cut from the foot of the area. Where rows are short, each page has the part that suits it.
    fn summary(&self, ui: &mut Ui, area: &mut Area, odds: &Odds, tally: &Tally, spaced: bool) {
        let (tight, on_table) = (!spaced && area.h < 19, self.page == Page::Table);
        let wrapped = |text: &String| wrap(text, area.w);
        let parts = [
            (!tight || on_table).then(|| {
                (
                    words::worth(self.setup.game(), odds).iter().flat_map(wrapped).collect(),
                    Role::Text,
                )
            }),
            (!tight || !on_table).then(|| (words::spread(odds, tally).lines(), Role::Muted)),
            Some((wrapped(&words::verdict(odds, tally)), Role::Gold)),
        ];
        let parts: Vec<(Vec<String>, Role)> = parts.into_iter().flatten().collect();
        let mut rows = if spaced {
            *area
        } else {
            area.cut_bottom(parts.iter().map(|part| part.0.len() as i32).sum())
        };
        area.cut_bottom(i32::from(!spaced && !tight));
        for (lines, role) in parts {
            if role == Role::Muted {
                dialog::table(ui, &mut rows, &lines);
            } else {
                for line in &lines {
                    ui.text(rows.cut_top(1), line, role);
                }
            }
            rows.cut_top(spaced.into());
        }
    }

    fn table(&self, ui: &mut Ui, mut area: Area, odds: &Odds, tally: &Tally) {
        let mut table = words::table(self.setup.game(), odds);
        table.0.push(words::seen_column(odds, tally));
        fit(&mut table, area.w as usize - 2);
        let lines = table.lines();
        let (shown, bars) = ((area.h - 1).max(1) as usize, table.width() as i32 + 3);
        let first = (self.row + 1)
            .saturating_sub(shown.div_ceil(2))
            .min(table.rows().saturating_sub(shown));
        let legend = if area.w - bars >= SHORTEST_BAR { "■ seen ─ exact" } else { "" };
        ui.text(area.cut_top(1), &format!(" {}  {legend}", lines[0]), Role::Muted);
        let shares: Vec<f64> = (0..table.rows())
            .map(|row| tally.count(row) as f64 / tally.rounds().max(1) as f64)
            .collect();
        let longest = shares
            .iter()
            .copied()
            .chain(odds.outcomes.iter().map(|outcome| outcome.probability))
            .fold(0.0, f64::max);
        for row in (first..table.rows()).take(shown) {
            let mut line = area.cut_top(1);
            ui.target(line, Action::Choose(row as u8), Some(Dial::Row));
            let more = if row == first && row > 0 {
                "▲"
            } else if row + 1 == first + shown && row + 1 < table.rows() {
                "▼"
            } else {
                ""
            };
            ui.text(line, if row == self.row { "►" } else { more }, Role::Gold.bold());
            ui.text(
                line.inset(1, 0),
                &lines[row + 1],
                if row == self.row { Role::Gold.bold() } else { Role::Text.into() },
            );
            if row == self.row {
                ui.board_cursor(line.x, line.y);
            }
            line.cut_left(bars);
            row_bar(ui, line, shares[row] / longest, odds.outcomes[row].probability / longest);
        }
    }

    fn histogram(&self, ui: &mut Ui, mut area: Area, odds: &Odds, tally: &Tally) {
        Histogram::legend(ui, area.cut_top(1));
        let outcomes = odds.outcomes.len() as i32;
        let pitch = (area.w / outcomes).clamp(2, 24);
        let mut area = area.centred(pitch * outcomes, area.h);
        let labels = area.cut_bottom(1);
        let roles: Vec<Role> = (0..odds.outcomes.len())
            .map(|row| if row == self.row { Role::Gold } else { Role::Green })
            .collect();
        ui.clipped(area.pixels(), |canvas| {
            Histogram { odds, tally, roles: &roles, pitch }.draw(canvas, area)
        });
        for (index, outcome) in (0..labels.w / pitch)
            .zip(&odds.outcomes)
            .filter(|(index, _)| pitch > 2 || index % 2 == 0)
        {
            let place = Area::new(labels.x + index * pitch, labels.y, (pitch - 1).max(2), labels.h);
            ui.chip(
                place,
                &fitted(outcome.value, place.w as usize).unwrap_or_default(),
                Role::Tile,
            );
        }
    }
}

/// Makes room by dropping the prizes, and then the longest fractions, which the status line gives.
fn fit(table: &mut Table, columns: usize) {
    if table.width() > columns {
        table.0.retain(|column| column.figures);
    }
    let over = table.width().saturating_sub(columns);
    if let Some(fractions) =
        table.0.iter_mut().find(|column| column.heading == "Fraction").filter(|_| over > 0)
    {
        let room = Column::width(fractions).saturating_sub(over + GAP) as i32;
        fractions
            .cells
            .iter_mut()
            .filter(|cell| width(cell) > room)
            .for_each(|cell| *cell = "…".into());
    }
}

/// What was seen as a bar, over a line for the exact odds.
fn row_bar(ui: &mut Ui, row: Area, seen: f64, exact: f64) {
    if row.w < SHORTEST_BAR || row.is_empty() {
        return;
    }
    let length = |share: f64| (share * f64::from(row.w)).round() as i32;
    (0..length(exact)).for_each(|x| ui.glyph(row.x + x, row.y, '─', Role::Muted));
    (0..length(seen)).for_each(|x| ui.glyph(row.x + x, row.y, '■', Role::Green.shape()));
}

/// For the back of the room.
fn large_figures(ui: &mut Ui, area: Area, odds: &Odds, tally: &Tally) {
    let mean = tally.mean_pay(odds).map_or("-".into(), decimal);
    let figures = [
        ("Seen", Grouped(tally.rounds()).to_string(), Role::Green),
        ("Average", mean, Role::Gold),
        ("Expected", decimal(odds.mean), Role::Text),
    ];
    for (index, (name, figure, role)) in (0..).zip(figures) {
        let mut place = area.tile(3, 1, index).inset(2, 0);
        ui.centre(place.cut_top(2).row(0), name, Role::Muted);
        place.cut_bottom(1);
        ui.headline(place.centred(place.w, (place.w / 11).max(4)), &figure, role);
    }
}
