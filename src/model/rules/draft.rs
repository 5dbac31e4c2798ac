//! Rules that are being changed. Each change is made in the text of their file, so that its comments
//! stay, and the reader of files then checks the whole.

use toml_edit::{DocumentMut, Table};

use super::Rules;
use super::edit::{self, Edit};
use super::fault::Cause;
use super::field::{FieldValue, PrizePart, RuleField};
use crate::model::games::slots::Pattern;
use crate::model::label::LONGEST_LABEL;
use crate::model::label::Label;
use crate::model::rules::Amount;
use crate::model::stall::StallRules;

#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    rules: Rules,
    original: Rules,
}

impl Draft {
    /// `text` is the file that the rules were read from.
    pub fn new(rules: Rules, text: String) -> Self {
        Self { text, original: rules.clone(), rules }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn is_edited(&self) -> bool {
        self.rules != self.original
    }

    /// Returns the name that the rules go by. Changed rules never pass for the original ones.
    pub fn shown_name(&self) -> Label {
        const MARK: &str = " (edited)";
        if !self.is_edited() {
            return self.rules.name.clone();
        }
        let start: String =
            self.rules.name.as_str().chars().take(LONGEST_LABEL - MARK.len()).collect();
        Label::lossy(&(start + MARK))
    }

    pub fn with(&self, field: RuleField, value: &FieldValue) -> Result<Self, Cause> {
        self.changed(|file| self.write(file, field, value))
    }

    /// As it is once it has been saved under a name.
    pub fn named(&self, name: &Label) -> Result<Self, Cause> {
        let Self { text, rules, .. } =
            self.changed(|file| file.set(&["name"], name.as_str().into()))?;
        Ok(Self::new(rules, text))
    }

    fn changed(&self, change: impl FnOnce(&mut DocumentMut)) -> Result<Self, Cause> {
        let mut file = self
            .text
            .parse::<DocumentMut>()
            .map_err(|error| Cause::NotToml(error.message().into()))?;
        change(&mut file);
        let text = file.to_string();
        let rules =
            Rules::read(text.as_bytes(), self.rules.name.as_str()).map_err(|fault| fault.cause)?;
        Ok(Self { text, rules, original: self.original.clone() })
    }

    fn write(&self, file: &mut DocumentMut, field: RuleField, value: &FieldValue) {
        let (board, keno, written) = (&self.rules.plinko, &self.rules.keno, edit::written(value));
        let list = |field: fn(usize) -> RuleField, length| {
            Vec::from_iter((0..length).map(|place| edit::written(&field(place).value(&self.rules))))
        };
        let mut set_item = |path: &[&str], field, length, place: usize| {
            let mut items = list(field, length);
            items.iter_mut().skip(place).take(1).for_each(|item| *item = written.clone());
            file.set_list(path, items);
        };
        match field {
            RuleField::StartingCredits => file.set(&["starting_credits"], written),
            RuleField::DiscPrice => file.set(&["plinko", "price"], written),
            RuleField::Pockets => {
                let pockets = written.as_integer().unwrap_or_default() as usize;
                file.set_list(&["plinko", "values"], list(RuleField::PocketPay, pockets));
                if file.find(&["plinko", "prizes"]).is_some() {
                    file.set_list(&["plinko", "prizes"], list(RuleField::PocketPrize, pockets));
                }
            }
            RuleField::Bounces => file.set(&["plinko", "bounces"], written),
            RuleField::Right => file.set(&["plinko", "right"], written),
            RuleField::PocketPay(pocket) => {
                set_item(&["plinko", "values"], RuleField::PocketPay, board.values.len(), pocket)
            }
            RuleField::PocketPrize(pocket) => {
                set_item(&["plinko", "prizes"], RuleField::PocketPrize, board.values.len(), pocket)
            }
            RuleField::SpinPrice => file.set(&["slots", "price"], written),
            RuleField::SumOver => file.set(&["slots", "sum_over"], written),
            RuleField::LinePay(pattern) => file.set(&["slots", "pays", line_key(pattern)], written),
            RuleField::Weight(symbol) => {
                set_item(&["slots", "weights"], RuleField::Weight, 3, symbol)
            }
            RuleField::Title => file.set(&["stall", "title"], written),
            RuleField::TurnDiscs => file.set(&["stall", "discs"], written),
            RuleField::TurnPrice => file.set(&["stall", "price"], written),
            RuleField::Attended => file.set(&["stall", "attended"], written),
            RuleField::Prizes => {
                self.count_prizes(file, written.as_integer().unwrap_or_default() as usize)
            }
            RuleField::Prize(place, part) => {
                match edit::prize_tables(file).and_then(|prizes| prizes.get_mut(place)) {
                    Some(prize) if *value == FieldValue::Stock(None) => {
                        edit::remove(prize, prize_key(part))
                    }
                    Some(prize) => edit::set_in(prize, &[prize_key(part)], written, false),
                    None => {}
                }
            }
            RuleField::Numbers => file.set(&["keno", "numbers"], written),
            RuleField::Draws => file.set(&["keno", "draws"], written),
            RuleField::Spots => {
                let spots = written.as_integer().unwrap_or_default() as u8;
                if !keno.pays.contains_key(&spots) {
                    self.write_pay_table(file, spots);
                }
                file.set(&["keno", "spots"], written);
            }
            RuleField::HitsPay(hits) => {
                self.write_pay_table(file, keno.spots);
                file.set(&["keno", "pays", &keno.spots.to_string(), &hits.to_string()], written);
            }
        }
    }

    /// New prizes start high, then at nothing, and then in between.
    fn count_prizes(&self, file: &mut DocumentMut, count: usize) {
        const EIGHTHS: [u64; StallRules::MOST_PRIZES] = [6, 0, 4, 5, 3, 7, 2, 8, 1, 0, 0, 0];
        let Some(tables) = edit::prize_tables(file) else { return };
        let Rules { plinko, stall, .. } = &self.rules;
        let best = plinko.values.iter().max().copied().unwrap_or_default() * stall.discs.into();
        let labels = (tables.len() + 1..).map(|number| format!("Gift {number}"));
        let free =
            labels.filter(|label| stall.prizes.iter().all(|prize| prize.label.as_str() != label));
        for (eighths, label) in EIGHTHS.into_iter().take(count).skip(tables.len()).zip(free) {
            let from = Amount::whole(best.whole_part() * eighths / 8).min(Amount::LARGEST);
            tables.push(Table::from_iter([
                ("label", label.into()),
                ("from", edit::written(&FieldValue::Amount(from))),
            ]));
        }
        while tables.len() > count {
            tables.remove(count);
        }
    }

    /// A table in a file replaces the whole of the classic one, so it must be there in full.
    fn write_pay_table(&self, file: &mut DocumentMut, spots: u8) {
        let path = ["keno", "pays", &spots.to_string()];
        if file.find(&path).is_none() {
            let pays = self.rules.keno.pays.get(&spots).into_iter().flatten();
            file.set(
                &path,
                pays.map(|(hits, &pay)| {
                    (hits.to_string(), edit::written(&FieldValue::Amount(pay)))
                })
                .collect(),
            );
        }
    }
}

fn line_key(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Sum => "sum",
        Pattern::FallingDiagonal | Pattern::RisingDiagonal => "diagonal",
        Pattern::Row => "row",
        Pattern::Column => "column",
        Pattern::Corners => "corners",
    }
}

fn prize_key(part: PrizePart) -> &'static str {
    match part {
        PrizePart::Label => "label",
        PrizePart::From => "from",
        PrizePart::Stock => "stock",
        PrizePart::Cost => "cost",
    }
}
