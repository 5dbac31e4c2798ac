//! Writes rules as a commented file that reads back to the same rules.

use std::collections::BTreeMap;

use super::Rules;
use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::stall::Rung;

impl Rules {
    /// Returns the text of a rules file that gives every value of these rules.
    pub fn to_file(&self) -> String {
        let Self { plinko: board, slots, keno, .. } = self;
        let prizes = (0..board.values.len())
            .map(|pocket| quoted(board.prize(pocket).map_or("", Label::as_str)));
        let right = board.right.to_string();
        let pay_tables: String =
            keno.pays.iter().map(|(&spots, pays)| pay_table(spots, pays)).collect();
        // Each value whose name ends in `_off` may turn its line of the template into a comment.
        format!(
            include_str!("../../../assets/rules/template.txt"),
            // A changed preset should not pass for the real one, or share a purse with other copies.
            name_off = if Self::is_preset_name(self.name.as_str()) { "# " } else { "" },
            name = quoted(self.name.as_str()),
            starting_credits = self.starting_credits.without_commas(),
            values = list(board.values.iter().map(|pay| pay.without_commas())),
            disc_price = board.price.without_commas(),
            weights = list(slots.weights.iter().map(u64::to_string)),
            prizes_off = if board.has_prizes() { "" } else { "# " },
            prizes = list(prizes),
            bounces = board.bounces,
            right = if right.contains('/') { quoted(&right) } else { right },
            price = slots.price.without_commas(),
            sum_over = slots.sum_over,
            sum = slots.sum.without_commas(),
            diagonal = slots.diagonal.without_commas(),
            row = slots.row.without_commas(),
            column = slots.column.without_commas(),
            corners = slots.corners.without_commas(),
            numbers = keno.numbers,
            draws = keno.draws,
            spots = keno.spots,
            tables = pay_tables.trim_end(),
            title_off = if self.stall.title.is_none() { "# " } else { "" },
            title = quoted(self.stall_title().as_str()),
            discs = self.stall.discs,
            turn_price = self.stall.price.without_commas(),
            currency_off = if self.stall.currency.is_none() { "# " } else { "" },
            currency = quoted(self.stall.currency.as_ref().map_or("$", Label::as_str)),
            visitors = self.stall.visitors,
            attended = self.stall.attended,
            ladder = self.stall.prizes.iter().map(prize_table).collect::<String>(),
        )
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// Returns a TOML string. A label has no control characters, so only backslashes and quotes need
/// escaping.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Returns the line that gives the Keno pays for so many spots.
fn pay_table(spots: u8, pays: &BTreeMap<u8, Amount>) -> String {
    let entries = list(pays.iter().map(|(hits, pay)| format!("{hits} = {}", pay.without_commas())));
    format!("{spots} = {{ {entries} }}\n")
}

/// Returns the table that describes one of the stall's prizes.
fn prize_table(prize: &Rung) -> String {
    let stock = prize.stock.map(|stock| format!("stock = {stock}\n")).unwrap_or_default();
    let cost =
        prize.cost.map(|cost| format!("cost = {}\n", cost.without_commas())).unwrap_or_default();
    format!(
        "\n[[stall.prizes]]\nlabel = {}\nfrom = {}\n{stock}{cost}",
        quoted(prize.label.as_str()),
        prize.from.without_commas()
    )
}
