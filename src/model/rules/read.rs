//! Reads the text of a rules file into validated rules.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{Cause, Counted, Fault};
use super::node::TomlNode;
use super::section::{KENO, PLINKO, SLOT_PAYS, SLOTS, STALL, Section, TOP};
use super::stall::read_stall;
use super::{PRESETS, Rules, decode, limits, syntax};
use crate::model::amount::Amount;
use crate::model::games::keno::{Keno, MOST_SPOTS};
use crate::model::games::plinko::Board;
use crate::model::games::slots::Machine;
use crate::model::label::Label;
use crate::model::refusal::Refusal;

impl Rules {
    /// Returns the preset that has this name, in any case.
    pub fn preset(name: &str) -> Option<Self> {
        let (name, text) = PRESETS.iter().find(|(preset, _)| preset.eq_ignore_ascii_case(name))?;
        Self::read(text.as_bytes(), name).ok()
    }

    pub fn is_preset_name(name: &str) -> bool {
        PRESETS.iter().any(|(preset, _)| preset.eq_ignore_ascii_case(name))
    }

    /// Reads a name for a user's own rules, which must not be that of a preset.
    pub fn parse_name(text: &str) -> Result<Label, Refusal> {
        match Label::typed(text)? {
            Some(name) if Self::is_preset_name(name.as_str()) => Err(Refusal::PresetName),
            Some(name) => Ok(name),
            None => Err(Refusal::NoName),
        }
    }

    /// Reads a rules file. The rules are called `name` if the file gives no name.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Fault> {
        read(&decode::decode(bytes)?, name)
    }
}

/// Returns the fault of two values that conflict, at the line of the first that the file gives.
fn clash(nodes: [Option<&TomlNode>; 2], cause: Cause) -> Fault {
    match nodes.into_iter().flatten().next() {
        Some(node) => node.fault(cause),
        None => Fault { line: 1, cause },
    }
}

fn read(text: &str, name: &str) -> Result<Rules, Fault> {
    let table = DeTable::parse(text).map_err(|error| syntax::explain(text, &error))?;
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let top = Section::open(Some(&TomlNode::root(text, &root)), TOP)?;
    let plinko = Section::open(top.get("plinko"), PLINKO)?;
    let slots = Section::open(top.get("slots"), SLOTS)?;

    let mut rules = Rules::default();
    let given_name = top.label("name")?;
    rules.name = given_name.unwrap_or_else(|| Label::lossy(name));
    top.set("starting_credits", &mut rules.starting_credits, |node| {
        node.whole(limits::STARTING_CREDITS).map(Amount::whole)
    })?;
    read_plinko(&plinko, &mut rules.plinko)?;
    read_slots(&slots, &mut rules.slots)?;
    let keno = Section::open(top.get("keno"), KENO)?;
    read_keno(&keno, &mut rules.keno)?;
    let stall = Section::open(top.get("stall"), STALL)?;
    read_stall(&stall, &mut rules.stall)?;

    let start = rules.starting_credits;
    for (price, section) in [(rules.slots.price, &slots), (rules.plinko.price, &plinko)] {
        if start < price {
            let cause = Cause::StartBelowPrice { start, price };
            return Err(clash([top.get("starting_credits"), section.get("price")], cause));
        }
    }
    Ok(rules)
}

fn read_plinko(section: &Section, board: &mut Board) -> Result<(), Fault> {
    section.set("values", &mut board.values, read_pocket_pays)?;
    section.set("price", &mut board.price, |node| node.amount())?;
    let pockets = board.values.len();
    section.set("prizes", &mut board.prizes, |node| read_pocket_prizes(node, pockets))?;
    if !board.has_prizes() {
        board.prizes.clear();
    }
    section.set("bounces", &mut board.bounces, |node| node.byte(limits::BOUNCES))?;
    section.set("right", &mut board.right, |node| node.chance())
}

fn read_pocket_pays(list: &TomlNode) -> Result<Vec<Amount>, Fault> {
    let items = list.items()?;
    if limits::POCKETS.check(items.len() as u64).is_err() {
        return Err(list.fault(Cause::PocketCount(items.len())));
    }
    items.iter().map(TomlNode::amount).collect()
}

/// Reads a list that is either empty or has one prize, which may be blank, for each pocket.
fn read_pocket_prizes(list: &TomlNode, pockets: usize) -> Result<Vec<Option<Label>>, Fault> {
    let items = list.items()?;
    if !items.is_empty() && items.len() != pockets {
        return Err(list.fault(Cause::PrizeCount { pockets, prizes: items.len() }));
    }
    items.iter().map(TomlNode::label).collect()
}

fn read_slots(section: &Section, machine: &mut Machine) -> Result<(), Fault> {
    section.set("price", &mut machine.price, |node| node.amount())?;
    section.set("weights", &mut machine.weights, read_weights)?;
    section.set("sum_over", &mut machine.sum_over, |node| node.byte(limits::SUM_OVER))?;
    let pays = Section::open(section.get("pays"), SLOT_PAYS)?;
    pays.set("sum", &mut machine.sum, |node| node.amount())?;
    pays.set("diagonal", &mut machine.diagonal, |node| node.amount())?;
    pays.set("row", &mut machine.row, |node| node.amount())?;
    pays.set("column", &mut machine.column, |node| node.amount())?;
    pays.set("corners", &mut machine.corners, |node| node.amount())
}

/// Reads the weights of the three symbols, which must not all be zero.
fn read_weights(list: &TomlNode) -> Result<[u64; 3], Fault> {
    let mut weights = Vec::new();
    for item in list.items()? {
        weights.push(item.whole(limits::WEIGHT)?);
    }
    match <[u64; 3]>::try_from(weights) {
        Ok(weights) if weights != [0; 3] => Ok(weights),
        _ => Err(list.fault(Cause::Weights)),
    }
}

fn read_keno(section: &Section, keno: &mut Keno) -> Result<(), Fault> {
    section.set("numbers", &mut keno.numbers, |node| node.byte(limits::NUMBERS))?;
    section.set("draws", &mut keno.draws, |node| node.byte(limits::DRAWS))?;
    section.set("spots", &mut keno.spots, |node| node.byte(limits::SPOTS))?;
    if let Some(tables) = section.get("pays") {
        keno.pays.extend(by_number(tables, Counted::Spots, 1..=MOST_SPOTS, read_pay_table)?);
    }
    let Keno { numbers, draws, spots, .. } = *keno;
    for (key, count) in [("draws", draws), ("spots", spots)] {
        if count > numbers {
            let cause = Cause::MoreThanNumbers { key, count, numbers };
            return Err(clash([section.get(key), section.get("numbers")], cause));
        }
    }
    if !keno.pays.contains_key(&spots) {
        let cause = Cause::NoPayTable { spots };
        return Err(clash([section.get("spots"), None], cause));
    }
    Ok(())
}

/// Reads what each number of hits pays on a ticket with so many spots.
fn read_pay_table(table: &TomlNode, spots: u8) -> Result<BTreeMap<u8, Amount>, Fault> {
    by_number(table, Counted::Hits, 0..=spots, |pay, _| pay.amount())
}

/// Reads a table whose keys are numbers of spots or hits, which must lie within `range`.
fn by_number<T>(
    table: &TomlNode,
    what: Counted,
    range: RangeInclusive<u8>,
    read: impl Fn(&TomlNode, u8) -> Result<T, Fault>,
) -> Result<BTreeMap<u8, T>, Fault> {
    let mut values = BTreeMap::new();
    for entry in table.entries()? {
        let number = entry.key_number(what, range.clone())?;
        if values.insert(number, read(&entry, number)?).is_some() {
            return Err(entry.set_twice());
        }
    }
    Ok(values)
}
