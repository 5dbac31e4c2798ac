//! Rules that are being changed. Each change is made in the text of their file, so that its
//! comments are kept. The whole file is then read again to check it.

use toml_edit::{DocumentMut, Value};

use super::edit::{self, Edit};
use super::fault::Cause;
use super::field::{FieldValue, PrizePart, RuleField};
use super::followers::followers;
use super::more_prizes::with_more_prizes;
use super::{EXAMPLE_STALL, Rules};
use crate::model::games::slots::Pattern;
use crate::model::label::{LONGEST_LABEL, Label};
use crate::model::stall::Rung;

/// Rules that are being edited, with the text of their file and the rules that they began as.
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    rules: Rules,
    original: Rules,
    /// The prizes that went when their number was lowered. They come back when it is raised.
    set_aside: Vec<Rung>,
}

impl Draft {
    /// Starts a draft of some rules. `text` is the file that they were read from.
    pub fn new(rules: Rules, text: String) -> Self {
        Self { text, original: rules.clone(), rules, set_aside: Vec::new() }
    }

    /// Returns the classic rules, changed to those of the example stall.
    pub fn of_example_stall() -> Self {
        let original = Rules::default();
        let rules = Rules::read(EXAMPLE_STALL.as_bytes(), original.name.as_str());
        Self { original, ..Self::new(rules.unwrap_or_default(), EXAMPLE_STALL.into()) }
    }

    /// Returns whether this is the example stall, with nothing changed.
    pub fn is_example_stall(&self) -> bool {
        self.text == EXAMPLE_STALL && self.is_edited()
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

    /// Returns the draft with one field changed, together with any that must follow it, or else
    /// the reason why the rules would be invalid.
    pub fn with(&self, field: RuleField, value: &FieldValue) -> Result<Self, Cause> {
        let mut draft = self.clone();
        for (follower, needed) in followers(&self.rules, field, value) {
            draft = draft.changed(|file| draft.write(file, follower, &needed))?;
        }
        let mut draft = draft.changed(|file| draft.write(file, field, value))?;
        let prizes = self.rules.stall.prizes.iter().chain(&self.set_aside);
        draft.set_aside = prizes.skip(draft.rules.stall.prizes.len()).cloned().collect();
        Ok(draft)
    }

    /// Returns the draft as it is once saved under a name, when it no longer counts as edited.
    pub fn named(&self, name: &Label) -> Result<Self, Cause> {
        let Self { text, rules, .. } =
            self.changed(|file| file.set(&["name"], name.as_str().into()))?;
        Ok(Self { set_aside: self.set_aside.clone(), ..Self::new(rules, text) })
    }

    /// Returns the draft that results from a change to its file.
    fn changed(&self, change: impl FnOnce(&mut DocumentMut)) -> Result<Self, Cause> {
        let mut file = self
            .text
            .parse::<DocumentMut>()
            .map_err(|error| Cause::NotToml(error.message().into()))?;
        change(&mut file);
        let text = file.to_string();
        let rules =
            Rules::read(text.as_bytes(), self.rules.name.as_str()).map_err(|fault| fault.cause)?;
        Ok(Self { text, rules, original: self.original.clone(), set_aside: self.set_aside.clone() })
    }

    /// Writes the value of one field into the file.
    fn write(&self, file: &mut DocumentMut, field: RuleField, value: &FieldValue) {
        let keno = &self.rules.keno;
        let pockets = self.rules.plinko.values.len();
        let written = edit::written(value);
        match field {
            RuleField::StartingCredits => file.set(&["starting_credits"], written),
            RuleField::DiscPrice => file.set(&["plinko", "price"], written),
            RuleField::Pockets => {
                let count = written.as_integer().unwrap_or_default() as usize;
                file.set_list(&["plinko", "values"], self.list(RuleField::PocketPay, count));
                if file.find(&["plinko", "prizes"]).is_some() {
                    file.set_list(&["plinko", "prizes"], self.list(RuleField::PocketPrize, count));
                }
            }
            RuleField::Bounces => file.set(&["plinko", "bounces"], written),
            RuleField::Right => file.set(&["plinko", "right"], written),
            RuleField::PocketPay(pocket) => {
                let pays = self.list(RuleField::PocketPay, pockets);
                file.set_list(&["plinko", "values"], with_item(pays, pocket, written));
            }
            RuleField::PocketPrize(pocket) => {
                let prizes = self.list(RuleField::PocketPrize, pockets);
                file.set_list(&["plinko", "prizes"], with_item(prizes, pocket, written));
            }
            RuleField::SpinPrice => file.set(&["slots", "price"], written),
            RuleField::SumOver => file.set(&["slots", "sum_over"], written),
            RuleField::LinePay(pattern) => file.set(&["slots", "pays", line_key(pattern)], written),
            RuleField::Weight(symbol) => {
                let weights = self.list(RuleField::Weight, self.rules.slots.weights.len());
                file.set_list(&["slots", "weights"], with_item(weights, symbol, written));
            }
            RuleField::Title => file.set(&["stall", "title"], written),
            RuleField::TurnDiscs => file.set(&["stall", "discs"], written),
            RuleField::TurnPrice => file.set(&["stall", "price"], written),
            RuleField::Currency => file.set(&["stall", "currency"], written),
            RuleField::Visitors => file.set(&["stall", "visitors"], written),
            RuleField::Attended => file.set(&["stall", "attended"], written),
            RuleField::Prizes => {
                let count = written.as_integer().unwrap_or_default() as usize;
                self.set_prize_count(file, count);
            }
            RuleField::Prize(place, part) => {
                let written = (*value != FieldValue::Stock(None)).then_some(written);
                edit::set_in_prize(file, place, prize_key(part), written);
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

    /// Returns the present values of a numbered field, as the items of a list in a file.
    fn list(&self, field: fn(usize) -> RuleField, length: usize) -> Vec<Value> {
        (0..length).map(|place| edit::written(&field(place).value(&self.rules))).collect()
    }

    /// Adds or removes prizes at the end of the stall's list, until it has `count` of them.
    fn set_prize_count(&self, file: &mut DocumentMut, count: usize) {
        let old = &self.rules.stall.prizes;
        let amount = |amount| edit::written(&FieldValue::Amount(amount));
        let prizes = with_more_prizes(&self.rules, &self.set_aside, count);
        for (place, prize) in prizes.iter().enumerate() {
            match old.get(place) {
                Some(old) if old == prize => {}
                Some(_) => edit::set_in_prize(file, place, "from", Some(amount(prize.from))),
                None => {
                    let stock = prize.stock.map(|_| edit::written(&FieldValue::Stock(prize.stock)));
                    let mut keys =
                        vec![("label", prize.label.as_str().into()), ("from", amount(prize.from))];
                    keys.extend(stock.map(|stock| ("stock", stock)));
                    keys.extend(prize.cost.map(|cost| ("cost", amount(cost))));
                    edit::push_prize(file, keys.into_iter().collect());
                }
            }
        }
        for _ in count..old.len() {
            edit::pop_prize(file);
        }
    }

    /// Writes out the Keno pay table for so many spots, unless the file has it already. A table in
    /// a file replaces the whole of the classic one, so it must be there in full.
    fn write_pay_table(&self, file: &mut DocumentMut, spots: u8) {
        let path = ["keno", "pays", &spots.to_string()];
        if file.find(&path).is_none() {
            let pays = self.rules.keno.pays.get(&spots).into_iter().flatten();
            let entries = pays
                .map(|(hits, &pay)| (hits.to_string(), edit::written(&FieldValue::Amount(pay))));
            file.set(&path, entries.collect());
        }
    }
}

/// Returns the list with one item replaced, if it has such a place.
fn with_item(mut list: Vec<Value>, place: usize, value: Value) -> Vec<Value> {
    if let Some(item) = list.get_mut(place) {
        *item = value;
    }
    list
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
