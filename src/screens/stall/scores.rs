//! The best scores and the latest, as large as there is room for.

use crate::model::amount::Amount;
use crate::model::stall::{Ledger, Score};
use crate::scene::{Role, Words};
use crate::ui::components::{Table, figure, label, lettering};
use crate::ui::layout::{Node, Scale, Span, column, row, slack};
use crate::wording::table::{self, Column};
use crate::wording::{day, signs, stall as words};

/// Returns the top ten over the latest scores. `own_rank` is the visitor's row, counted from 0.
pub fn best_and_latest(ledger: &Ledger, own_rank: Option<usize>, scale: Scale) -> Node<'static> {
    let title = lettering(Words::new(words::TOP_TEN, Role::Gold).bold(), scale.headline_height());
    let scores = if ledger.scores().is_empty() {
        let invitation = Words::new(words::BE_THE_FIRST, Role::Muted).bold();
        lettering(invitation, 2 * scale.headline_height() + 4)
    } else {
        top_ten(ledger.scores(), own_rank).leading()
    };
    let latest = latest(&day::latest_scores(ledger));
    column([title, scores.grow(), slack(), latest.optional(0)]).node()
}

fn top_ten(scores: &[Score], own_rank: Option<usize>) -> Node<'static> {
    let rank_label = |rank: usize| {
        let pointer = if own_rank == Some(rank) { signs::POINTER } else { "" };
        format!("{pointer}{}", rank + 1)
    };
    let columns = vec![
        Column::figures("", (0..scores.len()).map(rank_label)),
        Column::words("", scores.iter().map(|score| score.initials)),
        Column::figures("", scores.iter().map(|score| score.points)),
    ];
    let mut table = Table::new(table::TextTable(columns)).colour(0, Role::Muted).large();
    if let Some(own_rank) = own_rank
        && own_rank < scores.len()
    {
        table.light(own_rank, Role::Gold);
        table.keep_in_view(own_rank);
    }
    table.node()
}

/// Returns as many of the latest scores as fit one row, from the newest.
fn latest(scores: &[Amount]) -> Node<'static> {
    let mut line = vec![label(Words::new(words::LATEST, Role::Gold).bold().left()), slack()];
    for (age, score) in (0..).zip(scores) {
        line.push(figure(Words::new(score, Role::Text).bold(), 1).optional(u8::MAX - age));
    }
    row(line).gap(2).node().with_height(Span::exactly(1)).only_if(!scores.is_empty())
}
