//! The lab's pages, and how each is laid out.

use std::ops::RangeInclusive;

use super::average::average;
use super::charts::{histogram, large_figures};
use super::findings::Findings;
use crate::scene::{Role, Words};
use crate::screens::parts::miniatures::paint_of;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Booth, Table, card, label, whole_label};
use crate::ui::layout::{
    Action, BySize, Node, Scale, Span, WindowSize, column, first_that_fits, nothing, overlaid,
    padded, row, slack, space, whole,
};
use crate::wording::{controls, lab as words, totals};

const SUMMARY_WIDTH: BySize<u16> = [46, 46, 46, 60, 76];
/// The rows that the table and the summary take under the charts.
const TEXT_ROWS: BySize<u16> = [13, 13, 13, 16, 24];

/// The most columns that the working takes in a large window.
const WORKING_WIDTH: u16 = 130;

/// Marks a row of the table that is in the marked range.
const IN_RANGE: &str = "•";

/// A table gives way to the sentences beside it, but keeps at least this many rows.
const FEWEST_TABLE_ROWS: u16 = 5;

/// One of the lab's pages, which the View dial turns through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Table,
    Histogram,
    Average,
    /// The working is not on the dial. A button shows it in place of any other page.
    Working,
}

impl Tab {
    /// The pages that the dial turns through, in order.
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

/// The parts of the lab's page.
pub struct LabPage {
    pub tab: Tab,
    pub findings: Findings,
    /// The outcome that the keys are on.
    pub chosen: usize,
    /// The marked outcomes, which have the chosen one at one end.
    pub marked: RangeInclusive<usize>,
    /// What a click on each outcome's row does.
    pub choose: Vec<Action>,
    /// What the mouse's wheel does over the table.
    pub wheel: [Action; 2],
    /// The dial that sets how many rounds are added up.
    pub sum: Node<'static>,
    pub pager: Node<'static>,
    pub trials: Node<'static>,
    pub scale: Scale,
}

impl LabPage {
    pub fn node(self) -> Node<'static> {
        let body = match self.tab {
            Tab::Table if self.scale.has_two_columns() => self.everything(),
            Tab::Table => self.table_page(),
            Tab::Histogram => self.chart_page(self.histogram()),
            Tab::Average => self.chart_page(average(&self.findings)),
            Tab::Working => self.working_page(),
        };
        let free_trials = whole_label(Words::new(words::FREE_TRIALS, Role::Muted));
        let page = column([
            self.heading(),
            body.with_height(Span::ANY).grow(),
            row([free_trials.optional(0), self.trials.leading()]).gap(1).node(),
        ]);
        open_air(page.node(), self.scale)
    }

    /// Returns the title and the dials. A narrow window leaves out the dial for totals, and then
    /// shortens the title of a total.
    fn heading(&self) -> Node<'static> {
        let experiment = &self.findings.experiment;
        let line = |title: Node<'static>, sum: Node<'static>| {
            // On a page with no table, the cursor rests by the title.
            let title = overlaid(title, |area, page| page.set_main_cursor(area.as_position()));
            row([title, slack(), sum, self.pager.clone()]).node()
        };
        let in_gold = |title: String| Words::new(title, Role::Gold).bold().left();
        let title = whole_label(in_gold(totals::title(experiment.setup, &experiment.odds)));
        let short_title = label(in_gold(totals::short_title(experiment.setup, &experiment.odds)));
        first_that_fits([
            line(title.clone(), whole(self.sum.clone())),
            line(title, nothing()),
            line(short_title, nothing()),
        ])
    }

    /// Puts content on a card. A small window has no sky or signs, so it gets the game's booth.
    fn on_card(&self, content: Node<'static>) -> Node<'static> {
        if self.scale.has_two_columns() {
            return card(content);
        }
        let paint = paint_of(self.findings.experiment.game());
        Booth::new(paint, padded(content, 1, 0)).node()
    }

    /// Puts content on a card, unless the card would take rows that the content needs.
    fn on_card_if_whole(&self, content: Node<'static>) -> Node<'static> {
        first_that_fits([self.on_card(whole(content.clone())), content])
    }

    fn histogram(&self) -> Node<'static> {
        histogram(&self.findings, self.marked.clone())
    }

    /// Highlights the marked rows of a table of outcomes, and lets a click choose a row.
    fn outcomes(&self, table: Table) -> Node<'static> {
        // A total fills its column, so its marker needs a space to stand clear of it.
        let gutter = if self.findings.experiment.odds.summed.is_some() { 2 } else { 1 };
        let mut table = table.gutter(gutter);
        for (outcome, &choose) in self.choose.iter().enumerate() {
            table.on_click(outcome, choose, self.wheel);
            if self.marked.contains(&outcome) {
                table.set_marker(outcome, IN_RANGE);
                table.set_ink(outcome, Role::Gold);
            }
        }
        table.choose(self.chosen);
        table.at_least(FEWEST_TABLE_ROWS).node().grow()
    }

    fn summary(&self) -> [Node<'static>; 3] {
        [self.findings.worth(), space(), self.findings.so_far()]
    }

    fn table_page(&self) -> Node<'static> {
        let mut content = vec![self.outcomes(self.findings.comparison()), space()];
        content.extend(self.summary());
        self.on_card_if_whole(column(content).node())
    }

    /// Returns both charts, the table and the summary together.
    fn everything(&self) -> Node<'static> {
        let half = |node: Node<'static>| card(node).with_width(Span::ANY).grow();
        let table = card(self.outcomes(self.findings.comparison()));
        let summary = card(column(self.summary()).node());
        let figures = large_figures(&self.findings, self.scale).optional(0);
        if self.scale.is_upright {
            return column([
                card(self.histogram()).grow(),
                card(average(&self.findings)).grow(),
                table,
                summary,
            ])
            .node();
        }
        let charts = row([half(self.histogram()), half(average(&self.findings))]).node();
        let summary_width = Span::exactly(self.scale.pick(SUMMARY_WIDTH));
        let text =
            row([table.with_width(Span::ANY).grow(), summary.with_width(summary_width)]).node();
        let text_height = Span::up_to(0, self.scale.pick(TEXT_ROWS));
        column([figures, charts.leading().grow(), text.with_height(text_height).leading()]).node()
    }

    fn chart_page(&self, chart: Node<'static>) -> Node<'static> {
        let figures = large_figures(&self.findings, self.scale).only_if(self.scale.is_roomy());
        let content = column([chart.grow(), self.findings.so_far()]).node();
        column([figures.optional(0), self.on_card(content).leading().grow()]).node()
    }

    /// Returns the working. If a large window has rows to spare, the histogram takes them.
    fn working_page(&self) -> Node<'static> {
        let working = column([
            self.outcomes(self.findings.working()),
            space(),
            self.findings.conclusions(self.scale).leading(),
        ]);
        let is_large = self.scale.size >= WindowSize::Large || self.scale.is_upright;
        if !is_large {
            return self.on_card_if_whole(working.node());
        }
        let width = Span::up_to(0, WORKING_WIDTH);
        let working = row([working.node().with_width(width)]).node();
        column([card(self.histogram()).optional(0).grow(), card(working).leading().grow_by(2)])
            .node()
    }
}
