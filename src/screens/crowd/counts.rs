//! The cards that count how many of the crowd have gone broke, have reached the goal or are
//! still playing, and the figures that stand apart from those.

use crate::model::number::Grouped;
use crate::scene::{Role, Words};
use crate::ui::components::{Table, card, figure, label};
use crate::ui::layout::{BySize, Node, Scale, Span, column, first_that_fits, row, whole};
use crate::wording::table::{self, Column};

const COUNT_ROWS: BySize<u16> = [3, 3, 3, 5, 7];

/// One way that a player's evening can end, with how often it has and how often it should.
pub struct Count {
    pub name: &'static str,
    pub role: Role,
    pub players: u64,
    /// The share of the crowd that has ended this way, as text.
    pub seen: String,
    /// The exact chance of ending this way, as text.
    pub exact: String,
}

/// Returns a card for each count, or in a narrow window a line for each.
pub fn counts(counts: &[Count], scale: Scale) -> Node<'static> {
    // Lettering is sized for the whole crowd, which is the most that any card can count.
    let everyone: u64 = counts.iter().map(|count| count.players).sum();
    let figures = Grouped(everyone).to_string().len().max(2);
    let cards = row(counts.iter().map(|count| count_card(count, figures, scale))).node();
    let mut lines = Table::new(table::TextTable(vec![
        Column::words("", counts.iter().map(|count| count.name)),
        Column::figures("", counts.iter().map(|count| Grouped(count.players))),
        Column::figures("", counts.iter().map(|count| &count.seen)),
        Column::figures("", counts.iter().map(|count| &count.exact)),
    ]));
    for (row, count) in counts.iter().enumerate() {
        lines.set_ink(row, count.role);
    }
    first_that_fits([cards, whole(lines.node())])
}

/// Returns the figures that are not endings, on a card of their own where there is room.
pub fn asides(figures: table::TextTable, scale: Scale) -> Node<'static> {
    let mut lines = Table::new(figures);
    lines.set_ink(0, Role::Green);
    let lines = whole(lines.node());
    if scale.is_roomy() { card(lines) } else { lines }
}

fn count_card(count: &Count, figures: usize, scale: Scale) -> Node<'static> {
    let rows = scale.pick(COUNT_ROWS);
    let players = Words::new(Grouped(count.players), count.role).bold().sized_for(figures);
    let text = column([
        label(Words::new(count.name, count.role).bold().left()),
        figure(Words::new(&count.seen, Role::Text).left(), 1),
        figure(Words::new(&count.exact, Role::Text).left(), 1),
    ]);
    let content =
        row([figure(players, rows).grow(), text.node().with_width(Span::at_least(13)).grow()]);
    card(content.node()).with_width(Span::ANY).grow()
}
