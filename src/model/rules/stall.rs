//! The stall's part of a rules file.

use super::fault::{Cause, Fault, Wanted};
use super::node::TomlNode;
use super::section::{STALL_PRIZE, Section};
use crate::model::label::Label;
use crate::model::stall::{Rung, StallRules};

pub fn read_stall(section: &Section, stall: &mut StallRules) -> Result<(), Fault> {
    section.set("title", &mut stall.title, |node| node.label())?;
    section.set("discs", &mut stall.discs, |node| node.byte(StallRules::DISCS))?;
    section.set("price", &mut stall.price, |node| node.amount())?;
    section.set("currency", &mut stall.currency, read_currency)?;
    section.set("visitors", &mut stall.visitors, |node| node.whole(StallRules::VISITORS))?;
    section.set("attended", &mut stall.attended, |node| node.switch())?;
    section.set("prizes", &mut stall.prizes, read_prizes)
}

fn read_currency(node: &TomlNode) -> Result<Option<Label>, Fault> {
    let currency = node.label()?;
    let length = currency.as_ref().map_or(0, |currency| currency.as_str().chars().count());
    if length > StallRules::LONGEST_CURRENCY {
        return Err(node.must_be(Wanted::Currency));
    }
    Ok(currency)
}

fn read_prizes(list: &TomlNode) -> Result<Vec<Rung>, Fault> {
    let mut prizes: Vec<Rung> = Vec::new();
    let items = list.items().map_err(|_| list.fault(Cause::NotPrizeTables))?;
    for node in items {
        if !node.is_table() {
            return Err(node.fault(Cause::NotPrizeTables));
        }
        let prize = read_prize(&node)?;
        if prizes.iter().any(|other| other.label == prize.label) {
            return Err(node.fault(Cause::SamePrize(prize.label)));
        }
        if prizes.len() == StallRules::MOST_PRIZES {
            return Err(node.fault(Cause::TooManyPrizes));
        }
        prizes.push(prize);
    }
    Ok(prizes)
}

fn read_prize(node: &TomlNode) -> Result<Rung, Fault> {
    let section = Section::open(Some(node), STALL_PRIZE)?;
    let label = section.label("label")?;
    let amount = |key| section.get(key).map(TomlNode::amount).transpose();
    Ok(Rung {
        label: label.ok_or_else(|| node.fault(Cause::NoLabel))?,
        from: amount("from")?.unwrap_or_default(),
        stock: section.get("stock").map(|stock| stock.whole(StallRules::STOCK)).transpose()?,
        cost: amount("cost")?,
    })
}
