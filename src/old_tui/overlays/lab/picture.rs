//! Lays out the odds lab: everything at once in a large window, and a page at a time in a small one.

use super::{Lab, Page, chart, table};
use crate::model::notebook::TRIAL_SIZES;
use crate::model::number::Grouped;
use crate::model::odds::sample::Sample;
use crate::model::odds::{Odds, Tally};
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::paint::{Area, Role, wrap};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::dialog;
use crate::old_tui::widgets::histogram::Histogram;
use crate::old_tui::world::World;
use crate::wording::figures::{decimal, fitted};
use crate::wording::odds as words;

/// The rows that a page needs for all of the summary as well.
const WHOLE_SUMMARY: i32 = 19;
const SUMMARY_WIDTH: i32 = 52;
/// The least room that shows the table, both charts and the summary together.
const EVERYTHING: (i32, i32) = (116, 30);

impl Lab {
    pub(super) fn paint(&self, ui: &mut Ui, mut area: Area, world: &World) {
        let odds = world.visit.notebook.odds(self.setup);
        let sample = world.visit.notebook.observed(self.setup);
        let roomy = area.w >= EVERYTHING.0 && area.h >= EVERYTHING.1;
        let mut heading = area.cut_top(1 + i32::from(roomy)).row(0);
        ui.dial(heading.cut_right(20), Dial::Page);
        ui.text(heading, &words::title(self.setup), Role::Gold.bold());
        ui.board_cursor(heading.x, heading.y);

        let mut buttons = area.cut_bottom(1).centred(56, 1);
        let trials = Vec::from_iter((0..TRIAL_SIZES.len() as u8).map(Action::Trials));
        ui.text(buttons.cut_left(12), "Free trials:", Role::Muted);
        dialog::own_buttons(ui, buttons, &trials);

        if roomy {
            return self.everything(ui, area, &odds, &sample);
        }
        let summary = self.summary(area, &odds, &sample.tally);
        let rows = summary.concat().len() as i32;
        write(ui, area.cut_bottom(rows), &summary, 0);
        area.cut_bottom(i32::from(area.h + rows >= WHOLE_SUMMARY));
        self.page(ui, self.page, area, &odds, &sample);
    }

    /// The table and the summary below; above, both charts, or the one that was chosen.
    fn everything(&self, ui: &mut Ui, mut area: Area, odds: &Odds, sample: &Sample) {
        let mut below = area.cut_bottom((odds.outcomes.len() as i32 + 2).max(11).min(area.h / 2));
        let summary =
            self.summary(Area { w: SUMMARY_WIDTH, h: WHOLE_SUMMARY, ..area }, odds, &sample.tally);
        write(ui, below.cut_right(SUMMARY_WIDTH), &summary, 1);
        self.page(
            ui,
            Page::Table,
            Area::new(below.x, below.y, below.w - 3, below.h - 1),
            odds,
            sample,
        );
        area.cut_bottom(1);
        if area.h >= 26 && !ui.look.ascii {
            large_figures(ui, area.cut_top(area.h / 5 + 2), odds, &sample.tally);
        }
        if self.page != Page::Table {
            return self.page(ui, self.page, area, odds, sample);
        }
        self.page(ui, Page::Histogram, area.cut_left(area.w / 2).inset(1, 0), odds, sample);
        self.page(ui, Page::Average, area, odds, sample);
    }

    fn page(&self, ui: &mut Ui, page: Page, area: Area, odds: &Odds, sample: &Sample) {
        match page {
            Page::Table => table::draw(ui, area, self.setup.game(), odds, &sample.tally, self.row),
            Page::Histogram => self.histogram(ui, area, odds, &sample.tally),
            Page::Average => chart::draw(ui, area, odds, sample),
        }
    }

    /// Paragraphs of lines. Where rows are short, each page has only the part that suits it.
    fn summary(&self, area: Area, odds: &Odds, tally: &Tally) -> Vec<Vec<(String, Role)>> {
        let (whole, on_table) = (area.h >= WHOLE_SUMMARY, self.page == Page::Table);
        let wrapped = |text: &str, role| {
            Vec::from_iter(wrap(text, area.w).into_iter().map(|line| (line, role)))
        };
        let worth = wrapped(&words::worth(self.setup.game(), odds).join("\n"), Role::Text);
        let spread = words::spread(odds, tally).lines().into_iter().zip([
            Role::Muted,
            Role::Text,
            Role::Text,
        ]);
        let verdict = wrapped(&words::verdict(odds, tally), Role::Gold);
        let parts = [
            (whole || on_table).then_some(worth),
            (whole || !on_table).then(|| spread.collect()),
            Some(verdict),
        ];
        parts.into_iter().flatten().collect()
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

fn write(ui: &mut Ui, mut area: Area, paragraphs: &[Vec<(String, Role)>], gap: i32) {
    for paragraph in paragraphs {
        for (line, role) in paragraph {
            ui.text(area.cut_top(1), line, *role);
        }
        area.cut_top(gap);
    }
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
