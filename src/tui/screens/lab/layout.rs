//! Everything at once in a large window, and a page at a time in a small one.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::model::odds::Odds;
use crate::model::odds::sample::Sample;
use crate::model::setup::Setup;
use crate::scene::{Role, width, wrap};
use crate::tui::context::Context;
use crate::wording::{lab as words, odds as odds_words};

/// The least room that shows the table, both charts and the summary together.
const EVERYTHING: Size = Size::new(116, 26);

/// The rows that a page needs to have all of the summary as well.
const WHOLE_SUMMARY: u16 = 19;
const SUMMARY_WIDTH: u16 = 52;
const SUMMARY_ROWS: u16 = 11;

/// Charts with this many rows have large figures over them, for the back of the room.
const LARGE_FIGURES_FROM: u16 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Table,
    Histogram,
    Average,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::Table, Self::Histogram, Self::Average];

    pub fn name(self) -> &'static str {
        match self {
            Self::Table => words::TABLE,
            Self::Histogram => words::HISTOGRAM,
            Self::Average => words::AVERAGE,
        }
    }
}

/// What is not on show has an empty area.
pub struct LabLayout {
    pub odds: Rc<Odds>,
    pub sample: Sample,
    pub heading: Rect,
    pub pager: Rect,
    pub trials_label: Rect,
    pub trials: Rect,
    pub table: Rect,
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
        let (odds, sample, none) = (cx.engine.odds(setup), cx.engine.observed(setup), Rect::ZERO);
        let [top, body, foot] = area.inner(Margin::new(1, 0)).layout(&Layout::vertical([
            Length(1),
            Fill(1),
            Length(1),
        ]));
        let [heading, pager] = top.layout(&Layout::horizontal([Fill(1), Length(20)]));
        let [trials_label, trials] =
            foot.layout(&Layout::horizontal([width(words::FREE_TRIALS), 44]).flex(Flex::Center));
        let mut layout = Self {
            odds,
            sample,
            heading,
            pager,
            trials_label,
            trials,
            table: none,
            first_row: 0,
            summary: none,
            summary_lines: Vec::new(),
            picture: none,
            figures: none,
            histogram: none,
            average: none,
        };
        if body.width >= EVERYTHING.width && area.height >= EVERYTHING.height {
            layout.place_everything(body, setup, page);
        } else {
            layout.place_one_page(body, setup, page);
        }
        let rows = usize::from(layout.table.height.saturating_sub(1));
        layout.first_row = (chosen + 1)
            .saturating_sub(rows.div_ceil(2))
            .min(layout.odds.outcomes.len().saturating_sub(rows));
        layout
    }

    /// The table and the summary below; above, both charts, or the one that was chosen.
    fn place_everything(&mut self, body: Rect, setup: Setup, page: Page) {
        let rows = (self.odds.outcomes.len() as u16 + 2).max(SUMMARY_ROWS).min(body.height / 2);
        let [picture, below] = body.layout(&Layout::vertical([Fill(1), Length(rows)]));
        [self.table, self.summary] =
            below.layout(&Layout::horizontal([Fill(1), Length(SUMMARY_WIDTH)]).spacing(3));
        self.table.height -= 1;
        self.summary_lines =
            self.paragraphs(setup, SUMMARY_WIDTH).join(&(String::new(), Role::Text));

        let figure_rows =
            if picture.height >= LARGE_FIGURES_FROM { picture.height / 5 + 2 } else { 0 };
        let [figures, charts] = picture.layout(&Layout::vertical([Length(figure_rows), Fill(1)]));
        (self.picture, self.figures) = (picture, figures);
        match page {
            Page::Table => {
                [self.histogram, self.average] =
                    charts.layout(&Layout::horizontal([Fill(1); 2]).spacing(1))
            }
            Page::Histogram => self.histogram = charts,
            Page::Average => self.average = charts,
        }
    }

    /// Where rows are short, each page has only the part of the summary that suits it.
    fn place_one_page(&mut self, body: Rect, setup: Setup, page: Page) {
        let [worth, spread, verdict] = self.paragraphs(setup, body.width);
        self.summary_lines = match page {
            _ if body.height >= WHOLE_SUMMARY => [worth, spread, verdict].concat(),
            Page::Table => [worth, verdict].concat(),
            Page::Histogram | Page::Average => [spread, verdict].concat(),
        };
        let rows = Layout::vertical([Fill(1), Length(self.summary_lines.len() as u16)]);
        let [above, summary] = body
            .layout(&rows.spacing(u16::from(body.height >= WHOLE_SUMMARY && page == Page::Table)));
        self.summary = summary;
        match page {
            Page::Table => self.table = above,
            Page::Histogram => (self.picture, self.histogram) = (above, above),
            Page::Average => (self.picture, self.average) = (above, above),
        }
    }

    /// What the game is worth, the spread of what was seen, and whether that fits the odds.
    fn paragraphs(&self, setup: Setup, columns: u16) -> [Vec<(String, Role)>; 3] {
        let (odds, tally) = (&self.odds, &self.sample.tally);
        let wrapped = |text: String, role| {
            wrap(&text, columns).into_iter().map(|line| (line, role)).collect()
        };
        let spread = odds_words::spread(odds, tally).lines().into_iter().zip([
            Role::Muted,
            Role::Text,
            Role::Text,
        ]);
        [
            wrapped(odds_words::worth(setup.game(), odds).join("\n"), Role::Text),
            spread.collect(),
            wrapped(odds_words::verdict(odds, tally), Role::Gold),
        ]
    }

    /// Each outcome that is in view, with its row of the table.
    pub fn outcome_rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        (self.first_row..self.odds.outcomes.len()).zip(self.table.rows().skip(1))
    }
}
