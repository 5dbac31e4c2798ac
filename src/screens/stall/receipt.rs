//! A turn's receipt, for whoever hands the prize over.

use crate::model::stall::TurnReceipt;
use crate::scene::{Role, Words, width};
use crate::ui::components::{Table, figure, lettering};
use crate::ui::layout::{BySize, Node, Scale, column, first_that_fits};
use crate::wording::table::{self, Column};
use crate::wording::{day, figures, stall as words};

/// The most rows that one line of the receipt takes.
const LINE_ROWS: BySize<u16> = [3, 3, 4, 5, 7];

/// Returns the turn's number, its points and its prizes, in large type.
pub fn receipt(receipt: &TurnReceipt, scale: Scale) -> Node<'static> {
    let rows = scale.pick(LINE_ROWS);
    let line = |text: String, role| figure(Words::new(text, role).bold(), rows);
    let prizes = day::prizes_won(&receipt.prizes);
    let has_won = !receipt.is_void && !prizes.is_empty();
    let outcome = if receipt.is_void {
        line(words::VOID.into(), Role::Pink)
    } else if prizes.is_empty() {
        line(words::NO_PRIZE.into(), Role::Text)
    } else {
        prize_list(prizes, 2 * rows)
    };
    column([
        line(words::turn_number(receipt.number), Role::Muted),
        line(figures::points(receipt.points), Role::Gold),
        line(words::YOU_WON.into(), Role::Text).only_if(has_won).optional(0),
        outcome,
    ])
    .node()
}

/// Returns the prizes, each as large as the room allows. If there are too many, they scroll.
fn prize_list(prizes: Vec<String>, rows: u16) -> Node<'static> {
    let longest = prizes.iter().map(|prize| width(prize)).max().unwrap_or(0);
    // Several prizes are all sized for the longest, so that they match.
    let common_length = if prizes.len() > 1 { longest.into() } else { 0 };
    let large_line = |prize: &String| {
        lettering(Words::new(prize, Role::Green).bold().sized_for(common_length), rows)
    };
    let large = column(prizes.iter().map(large_line)).node();
    let list = Table::new(table::TextTable(vec![Column::words("", prizes)])).colour(0, Role::Green);
    first_that_fits([large, list.node()])
}
