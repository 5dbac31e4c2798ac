//! Text to validated rules.

use super::limits;
use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{Cause, Counted, Fault};
use super::node::TomlNode;
use super::section::{KENO, PLINKO, SLOT_PAYS, SLOTS, STALL, Section, TOP};
use super::stall::read_stall;
use super::{PRESETS, Rules, decode, syntax};
use crate::model::amount::Amount;
use crate::model::games::keno::{Keno, MOST_SPOTS};
use crate::model::games::plinko::Board;
use crate::model::games::slots::Machine;
use crate::model::label::Label;
use crate::model::refusal::Refusal;

impl Rules {
    pub fn preset(name: &str) -> Option<Self> {
        let (name, text) = PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(name))?;
        Self::read(text.as_bytes(), name).ok()
    }

    pub fn is_preset_name(name: &str) -> bool {
        PRESETS.iter().any(|preset| preset.0.eq_ignore_ascii_case(name))
    }

    /// A name for rules of one's own.
    pub fn parse_name(text: &str) -> Result<Label, Refusal> {
        match Label::typed(text)? {
            Some(name) if Self::is_preset_name(name.as_str()) => Err(Refusal::PresetName),
            name => name.ok_or(Refusal::NoName),
        }
    }

    /// Reads a rules file. `name` serves if the file gives none.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Fault> {
        read(&decode::decode(bytes)?, name)
    }
}

/// A fault between two values, laid at the first of them that the file gave.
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
    let given_name = top.get("name").map(TomlNode::label).transpose()?.flatten();
    rules.name = given_name.unwrap_or_else(|| Label::lossy(name));
    top.set("starting_credits", &mut rules.starting_credits, |n| {
        n.whole(limits::STARTING_CREDITS).map(Amount::whole)
    })?;
    read_plinko(&plinko, &mut rules.plinko)?;
    read_slots(&slots, &mut rules.slots)?;
    read_keno(&Section::open(top.get("keno"), KENO)?, &mut rules.keno)?;

    read_stall(&Section::open(top.get("stall"), STALL)?, &mut rules.stall)?;
    let start = rules.starting_credits;
    for (price, section) in [(rules.slots.price, &slots), (rules.plinko.price, &plinko)] {
        if start < price {
            return Err(clash(
                [top.get("starting_credits"), section.get("price")],
                Cause::StartBelowPrice { start, price },
            ));
        }
    }
    Ok(rules)
}

fn read_plinko(section: &Section, board: &mut Board) -> Result<(), Fault> {
    section.set("values", &mut board.values, |node| match node.items()? {
        items if limits::POCKETS.check(items.len() as u64).is_ok() => {
            items.iter().map(TomlNode::amount).collect()
        }
        items => Err(node.fault(Cause::PocketCount(items.len()))),
    })?;
    section.set("price", &mut board.price, |node| node.amount())?;
    let pockets = board.values.len();
    section.set("prizes", &mut board.prizes, |node| match node.items()? {
        items if items.is_empty() || items.len() == pockets => {
            items.iter().map(TomlNode::label).collect()
        }
        items => Err(node.fault(Cause::PrizeCount { pockets, prizes: items.len() })),
    })?;
    if !board.has_prizes() {
        board.prizes.clear();
    }
    section.set("bounces", &mut board.bounces, |node| node.small(limits::BOUNCES))?;
    section.set("right", &mut board.right, |node| node.chance())
}

fn read_slots(section: &Section, machine: &mut Machine) -> Result<(), Fault> {
    section.set("price", &mut machine.price, |node| node.amount())?;
    section.set("weights", &mut machine.weights, |node| {
        let weights: Vec<u64> = node
            .items()?
            .iter()
            .map(|weight| weight.whole(limits::WEIGHT))
            .collect::<Result<_, _>>()?;
        weights
            .try_into()
            .ok()
            .filter(|weights| *weights != [0; 3])
            .ok_or_else(|| node.fault(Cause::Weights))
    })?;
    section.set("sum_over", &mut machine.sum_over, |node| node.small(limits::SUM_OVER))?;
    let pays = Section::open(section.get("pays"), SLOT_PAYS)?;
    pays.set("sum", &mut machine.sum, |node| node.amount())?;
    pays.set("diagonal", &mut machine.diagonal, |node| node.amount())?;
    pays.set("row", &mut machine.row, |node| node.amount())?;
    pays.set("column", &mut machine.column, |node| node.amount())?;
    pays.set("corners", &mut machine.corners, |node| node.amount())
}

fn read_keno(section: &Section, keno: &mut Keno) -> Result<(), Fault> {
    section.set("numbers", &mut keno.numbers, |node| node.small(limits::NUMBERS))?;
    section.set("draws", &mut keno.draws, |node| node.small(limits::DRAWS))?;
    section.set("spots", &mut keno.spots, |node| node.small(limits::SPOTS))?;
    if let Some(tables) = section.get("pays") {
        keno.pays.extend(by_number(tables, Counted::Spots, 1..=MOST_SPOTS, |table, spots| {
            by_number(table, Counted::Hits, 0..=spots, |pay, _| pay.amount())
        })?);
    }
    let (numbers, spots) = (keno.numbers, keno.spots);
    for (key, count) in [("draws", keno.draws), ("spots", spots)] {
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

/// A table whose keys count `what`.
fn by_number<T>(
    table: &TomlNode,
    what: Counted,
    range: std::ops::RangeInclusive<u8>,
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
