//! The forecast beside the stall's form says what to buy, and what the day and each visitor
//! bring in.

use std::task::Poll;

use super::page::Preview;
use super::state::Outlook;
use crate::model::stall::Ladder;
use crate::model::stall::forecast::Forecast;
use crate::scene::{Role, Words};
use crate::screens::parts::ladder::ladder;
use crate::ui::components::{Chase, Table, paragraph, sign, titled_card};
use crate::ui::context::Context;
use crate::ui::layout::{Scale, Span, column, nothing, space, whole};
use crate::wording::table::Column;
use crate::wording::{prediction, reports, stall, stall_setup as words, status};

/// Returns the shopping list and the money for each visitor, or a note that says why not.
pub fn forecast(outlook: &Outlook, scale: Scale, cx: &Context) -> Preview<'static> {
    let rules = cx.engine.workshop().draft().rules();
    let visitors = rules.stall.visitors;
    let note = |text: &str| paragraph(Words::new(text, Role::Text)).leading();
    let (list, money) = match outlook {
        _ if cx.engine.theory().is_hidden() => (note(prediction::HIDDEN), nothing()),
        Poll::Pending => (note(status::WORKING_IT_OUT), nothing()),
        Poll::Ready(Err(reason)) => (note(&reason.to_string()), nothing()),
        Poll::Ready(Ok(forecast)) => {
            let money = Table::new(words::money(forecast, &rules.stall)).optional(&[words::COST]);
            let list = shopping_list(forecast, visitors);
            let profit = words::day_profit(forecast, &rules.stall, visitors);
            let profit = paragraph(Words::new(profit, Role::Green).bold().left());
            let profit = whole(profit).only_if(rules.stall.involves_money());
            let list = if forecast.prizes.is_empty() {
                note(&words::NO_PRIZES.join("\n"))
            } else {
                column([list.node().leading(), profit]).packed().node()
            };
            (list, titled_card(words::EACH_VISITOR, whole(money.node())))
        }
    };
    let prizes = Ladder::new(&rules.stall.prizes);
    let has_ladder = scale.is_roomy() && !prizes.rungs().is_empty();
    let list = column([
        list.leading(),
        space(),
        whole(ladder(&prizes, None)).only_if(has_ladder).grow().optional(0),
    ]);
    let list = titled_card(words::for_visitors(visitors), list.packed().node());
    let title = sign(stall::sign(rules), Chase::default(), scale);
    let picture =
        column([title.only_if(scale.is_roomy()).optional(0), list.with_height(Span::ANY).grow()]);
    Preview { picture: picture.node(), figures: money }
}

/// Returns the shopping list, with the total that each prize needs.
fn shopping_list(forecast: &Forecast, visitors: u64) -> Table {
    let mut list = words::shopping_list(forecast, visitors);
    let rungs = forecast.ladder.rungs();
    if !rungs.is_empty() {
        list.append([Column::figures(words::POINTS, rungs.iter().map(|rung| rung.from))]);
    }
    Table::new(list).optional(&[words::POINTS, reports::CHANCE])
}
