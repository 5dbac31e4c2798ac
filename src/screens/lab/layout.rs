//! What each page of the lab holds, and where.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::sample::Sample;
use crate::scene::{Role, width, wrap};
use crate::ui::context::Context;
use crate::wording::table::Table;
use crate::wording::{controls, lab as words, odds as odds_words, working};

/// The least room that shows the table, both charts and the summary together.
const EVERYTHING: Size = Size::new(116, 26);
const SUMMARY_WIDTH: u16 = 42;
const SUMMARY_ROWS: u16 = 11;
/// Charts with this many rows have large figures over them, for the back of the room.
const LARGE_FIGURES_FROM: u16 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Table,
    Histogram,
    Average,
    /// It is one step away from each of the others.
    Working,
}

impl Page {
    pub const IN_TURN: [Self; 3] = [Self::Table, Self::Histogram, Self::Average];

    pub fn name(self) -> &'static str {
        match self {
            Self::Table => words::TABLE,
            Self::Histogram => words::HISTOGRAM,
            Self::Average => words::AVERAGE,
            Self::Working => controls::WORKING.label,
        }
    }
}

/// What is not on show has an empty area.
pub struct LabLayout {
    pub setup: Setup,
    pub odds: Rc<Odds>,
    pub sample: Sample,
    pub guess: Guess,
    pub theory: Theory,
    pub heading: Rect,
    pub pager: Rect,
    pub trials_label: Rect,
    pub trials: Rect,
    pub table: Rect,
    /// Under its headings: a row for each outcome, and on the working page one for the totals.
    pub rows: Table,
    /// The outcome in the table's top row.
    pub first_row: usize,
    pub summary: Rect,
    pub summary_lines: Vec<(String, Role)>,
    /// All of the three below.
    pub picture: Rect,
    pub figures: Rect,
    pub histogram: Rect,
    pub average: Rect,
}

impl LabLayout {
    pub fn new(area: Rect, setup: Setup, page: Page, chosen: usize, cx: &Context) -> Self {
        let none = Rect::ZERO;
        let [top, body, foot] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]).horizontal_margin(1));
        let [heading, pager] = top.layout(&Layout::horizontal([Fill(1), Length(20)]));
        let [trials_label, trials] =
            foot.layout(&Layout::horizontal([width(words::FREE_TRIALS), 44]).flex(Flex::Center));
        let mut layout = Self {
            setup,
            odds: cx.engine.odds(setup),
            sample: cx.engine.observed(setup),
            guess: cx.engine.guess(setup),
            theory: cx.engine.theory(),
            heading,
            pager,
            trials_label,
            trials,
            table: none,
            rows: Table(Vec::new()),
            first_row: 0,
            summary: none,
            summary_lines: Vec::new(),
            picture: none,
            figures: none,
            histogram: none,
            average: none,
        };
        if page == Page::Table && body.width >= EVERYTHING.width && area.height >= EVERYTHING.height
        {
            layout.place_everything(body);
        } else {
            layout.place_one_page(body, page);
        }
        layout.fill_table(page, chosen);
        layout
    }

    /// Both charts above, and the table and the summary below.
    fn place_everything(&mut self, body: Rect) {
        let rows = (self.odds.outcomes.len() as u16 + 2).max(SUMMARY_ROWS).min(body.height / 2);
        let [picture, below] = body.layout(&Layout::vertical([Fill(1), Length(rows)]));
        [self.table, self.summary] =
            below.layout(&Layout::horizontal([Fill(1), Length(SUMMARY_WIDTH)]).spacing(3));
        self.table.height -= 1;
        self.summary_lines = self.summary(Page::Table, SUMMARY_WIDTH);
        let charts = self.place_picture(picture);
        [self.histogram, self.average] =
            charts.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
    }

    fn place_one_page(&mut self, body: Rect, page: Page) {
        self.summary_lines = self.summary(page, body.width);
        let (summary_rows, table_rows) =
            (self.summary_lines.len() as u16, self.odds.outcomes.len() as u16 + 2);
        let has_table = matches!(page, Page::Table | Page::Working);
        let rows = match has_table && table_rows + summary_rows < body.height {
            true => Layout::vertical([Length(table_rows + 1), Fill(1)]),
            false => Layout::vertical([Fill(1), Length(summary_rows)]),
        };
        let [above, summary] = body.layout(&rows);
        self.summary = summary;
        match page {
            Page::Table | Page::Working => self.table = above,
            Page::Histogram => self.histogram = self.place_picture(above),
            Page::Average => self.average = self.place_picture(above),
        }
    }

    /// Returns the room for charts.
    fn place_picture(&mut self, picture: Rect) -> Rect {
        let figure_rows =
            if picture.height >= LARGE_FIGURES_FROM { picture.height / 5 + 2 } else { 0 };
        let [figures, charts] = picture.layout(&Layout::vertical([Length(figure_rows), Fill(1)]));
        (self.picture, self.figures) = (picture, figures);
        charts
    }

    fn fill_table(&mut self, page: Page, chosen: usize) {
        let (game, columns) = (self.setup.game(), usize::from(self.table.width.saturating_sub(1)));
        if page == Page::Working {
            self.rows = working::table(game, &self.odds);
            working::fit(&mut self.rows, columns);
        } else {
            self.rows = odds_words::comparison(
                game,
                &self.odds,
                &self.sample.tally,
                &self.guess,
                self.theory,
            );
            odds_words::fit_table(&mut self.rows, columns);
        }
        let room = usize::from(self.table.height.saturating_sub(1));
        self.first_row = (chosen + 1)
            .saturating_sub(room.div_ceil(2))
            .min(self.rows.rows().saturating_sub(room));
    }

    fn summary(&self, page: Page, columns: u16) -> Vec<(String, Role)> {
        let (game, odds, tally) = (self.setup.game(), &self.odds, &self.sample.tally);
        let wrapped = |sentences: &[String], role| {
            Vec::from_iter(wrap(&sentences.join(" "), columns).into_iter().map(|line| (line, role)))
        };
        let so_far = match odds_words::so_far(game, odds, tally, self.theory) {
            nothing if nothing.is_empty() => wrapped(&[words::NOTHING_YET.into()], Role::Gold),
            sentences => wrapped(&sentences, Role::Gold),
        };
        match page {
            Page::Table if !self.theory.is_hidden() => {
                [wrapped(&odds_words::worth(game, odds), Role::Text), so_far].concat()
            }
            Page::Table | Page::Histogram | Page::Average => so_far,
            Page::Working => {
                let spread = odds_words::spread(odds, tally).lines().into_iter().zip([
                    Role::Muted,
                    Role::Text,
                    Role::Text,
                ]);
                let verdict = Vec::from_iter(
                    [odds_words::verdict(odds, tally)]
                        .into_iter()
                        .chain(odds_words::unseen_jackpot(game, odds, tally)),
                );
                [
                    wrapped(&working::totals(game, odds), Role::Text),
                    spread.collect(),
                    wrapped(&verdict, Role::Gold),
                ]
                .concat()
            }
        }
    }

    /// Each outcome that is in view, with its row of the table.
    pub fn outcome_rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        (self.first_row..self.odds.outcomes.len()).zip(self.table.rows().skip(1))
    }
}
