//! The layout of the crowd.

use super::counts::{asides, counts};
use super::state::{CrowdScreen, DIALS, Message};
use crate::screens::parts::sky::open_air;
use crate::ui::components::{FigureStyle, Readout, card};
use crate::ui::layout::{Node, Span, column, overlaid, row, slack, whole};
use crate::ui::view::Ui;
use crate::wording::crowd as words;

/// Builds the tree of components for the crowd.
pub fn page<'a>(screen: &'a CrowdScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let cx = ui.cx;
    let median = match screen.moment(cx) {
        Some(moment) => moment.median,
        None => screen.plan.purse.to_float(),
    };
    let median = Readout::new(words::MEDIAN, words::plain_number(median), FigureStyle::Plain);
    let chart = screen.chart(cx).node();
    let chart = overlaid(chart, |area, page| page.set_main_cursor(area.as_position()));
    let controls = column([
        whole(card(median.figure_only(ui.scale))).grow().optional(0),
        slack(),
        ui.dials(DIALS.map(Message::Ask)),
        ui.main_button(Message::Start).leading(),
    ]);
    let below = row([
        card(chart).with_width(Span::ANY).grow(),
        controls.node().with_width(Span::exactly(ui.scale.side_width())),
    ]);
    let below = below.node().with_height(Span::ANY).grow();
    let endings = counts(&screen.counts(cx), ui.scale);
    let page = column([endings, asides(screen.asides(cx), ui.scale), below]);
    open_air(page.node(), ui.scale)
}
