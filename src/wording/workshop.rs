//! The words of the workshop, where a player changes the rules and sees what they pay back.

use std::cmp::Ordering;
use std::path::Path;

use super::figures::{self, count, decimal, percent, rounded};
use super::odds::favoured;
use super::{
    Outlet, capitalised, game_name, outcome_heading, prediction, questions, refusals, signs, stall,
};
use crate::engine::Engine;
use crate::model::games::Game;
use crate::model::games::slots::Pattern;
use crate::model::label::{Label, printable};
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Odds, to_float};
use crate::model::rules::Rules;
use crate::model::rules::field::{FieldValue, PrizePart, RuleField, Subject};
use crate::model::rules::followers::Follower;
use crate::store::rules_files::RulesOffer;

pub const TITLE: &str = "Workshop";
pub const NOTE: &str = "Choose other rules, or design a game of your own.";
pub const ABOUT: &str = "\
    Change a game, and watch what it pays back. A game is fair when its price is its average \
    pay, so that it pays back 100%. Try it at once, or save it under a name. The profit is the \
    owner's, on 100 players who play once each.";
pub const HOW_TO_CHANGE: &str = "Left and right change this, and Enter types it.";
pub const HOW_TO_BEGIN: &str = "Click a value, or go down to it. Enter tries the game.";
pub const CHOOSE_RULES: &str = "Choose rules";
pub const NAME: &str = "A name for these rules";
pub const NAME_HINT: &str = "Up to 40 letters. Typing replaces the old name.";
const TEXT_HINT: &str = "Up to 40 letters, or nothing for none.";
const CURRENCY_HINT: &str = "Such as $ or kr, or nothing for none.";
pub const LOSE_CHANGES: &str = "Leave your changes behind?";

pub const NONE: &str = "none";
pub const NAME_PROMPT: &str = "A name for these rules: ";
pub const WHICH_VALUE: &str = "Which value";
pub const CHANGE_VALUE: &str = "Change a value";
pub const ANOTHER_GAME: &str = "Another game";
pub const OTHER_RULES: &str = "Other rules";

pub fn rules_are(title: &str) -> String {
    format!("Rules: {title}")
}

pub fn subject(subject: Subject) -> &'static str {
    if subject == Subject::Stall { stall::TITLE } else { game_name(subject.game()) }
}

pub fn label(field: RuleField) -> String {
    match field {
        RuleField::StartingCredits => "Starting credits".into(),
        RuleField::DiscPrice => "Price of a disc".into(),
        RuleField::Pockets => "Pockets".into(),
        RuleField::Bounces => "Bounces".into(),
        RuleField::Right => "Chance to go right".into(),
        RuleField::PocketPay(pocket) => format!("Pocket {pocket} pays"),
        RuleField::PocketPrize(pocket) => format!("Pocket {pocket} prize"),
        RuleField::SpinPrice => "Price of a round".into(),
        RuleField::SumOver => "A high sum is over".into(),
        RuleField::LinePay(Pattern::Sum) => "A high sum pays".into(),
        RuleField::LinePay(Pattern::FallingDiagonal | Pattern::RisingDiagonal) => {
            "A diagonal pays".into()
        }
        RuleField::LinePay(Pattern::Row) => "A row pays".into(),
        RuleField::LinePay(Pattern::Column) => "A column pays".into(),
        RuleField::LinePay(Pattern::Corners) => "The corners pay".into(),
        RuleField::Weight(symbol) => format!("Weight of {}s", symbol + 1),
        RuleField::Title => "Title".into(),
        RuleField::TurnDiscs => "Discs in a turn".into(),
        RuleField::TurnPrice => "Price of a turn".into(),
        RuleField::Currency => "Currency".into(),
        RuleField::Visitors => "Visitors expected".into(),
        RuleField::Attended => "You grant turns".into(),
        RuleField::Prizes => "Prizes".into(),
        RuleField::Prize(index, part) => {
            let suffix = match part {
                PrizePart::Label => "",
                PrizePart::From => " needs",
                PrizePart::Stock => " stock",
                PrizePart::Cost => " costs",
            };
            format!("Prize {}{suffix}", index + 1)
        }
        RuleField::Numbers => "Numbers".into(),
        RuleField::Draws => "Numbers drawn".into(),
        RuleField::Spots => "Numbers picked".into(),
        RuleField::HitsPay(hits) => format!("Pay for {}", count(hits.into(), "hit")),
    }
}

/// Returns a note for a field whose label does not say it all.
pub fn note(field: RuleField) -> Option<&'static str> {
    match field {
        RuleField::DiscPrice => Some("At 0 a disc is free, and wins points. Enter types a price."),
        RuleField::Weight(_) => Some("A symbol of weight 2 comes up twice as often as one of 1."),
        RuleField::Title => Some("Enter types the name that goes on the sign."),
        RuleField::Currency => Some("Enter types the sign that goes before the price."),
        RuleField::Attended => Some("With yes, each turn waits until you press Ctrl-G."),
        RuleField::Prizes => Some("List the best prize first. More are on the next page."),
        RuleField::Prize(_, PrizePart::From) => Some("The least total that wins this prize."),
        RuleField::Prize(_, PrizePart::Stock) => {
            Some("When these have gone, the next prize down is given.")
        }
        RuleField::PocketPrize(_) => Some("Enter types the name of a prize."),
        RuleField::Prize(_, PrizePart::Label) => {
            Some("Enter types its name. A new name is counted afresh.")
        }
        _ => None,
    }
}

pub fn value(value: &FieldValue) -> String {
    match value {
        FieldValue::Whole(number, _) => Grouped(number).to_string(),
        FieldValue::Amount(amount) => amount.to_string(),
        FieldValue::Chance(chance) => chance.to_string(),
        FieldValue::Switch(true) => "yes".into(),
        FieldValue::Switch(false) => "no".into(),
        FieldValue::Stock(Some(stock)) => Grouped(stock).to_string(),
        FieldValue::Stock(None) => "no limit".into(),
        FieldValue::Text(label) => label.as_ref().map_or(NONE, Label::as_str).into(),
    }
}

/// Says what may be typed for a field, which now has this value.
pub fn hint(field: RuleField, value: &FieldValue) -> String {
    match value {
        FieldValue::Whole(_, limit) => refusals::range(*limit),
        FieldValue::Amount(_) => "Such as 3 or 2.50".into(),
        FieldValue::Chance(_) => questions::RIGHT_HINT.into(),
        FieldValue::Text(_) if field == RuleField::Currency => CURRENCY_HINT.into(),
        FieldValue::Text(_) => TEXT_HINT.into(),
        FieldValue::Switch(_) => "y or n".into(),
        FieldValue::Stock(_) => "How many you have, or nothing for no limit.".into(),
    }
}

pub fn prompt(field: RuleField, value: &FieldValue) -> String {
    let hint = hint(field, value).trim_end_matches('.').to_lowercase();
    format!("{} ({hint}): ", label(field))
}

/// Tells which values have changed to suit another, if any have.
pub fn have_followed(followers: &[Follower]) -> Option<String> {
    following(followers, "is now")
}

/// Says what a value that is being typed would lead to: any other changes, and then the figures.
pub fn preview(followers: &[Follower], figures: String) -> String {
    match following(followers, "will be") {
        Some(changes) => format!("{changes} {figures}"),
        None => figures,
    }
}

fn following(followers: &[Follower], verb: &str) -> Option<String> {
    let change = |(field, new): &Follower| format!("{} {verb} {}", label(*field), value(new));
    let changes = figures::list(followers.iter().map(change), " and ");
    (!followers.is_empty()).then(|| format!("To fit, {changes}."))
}

/// Returns the figures that a game's designer watches, each with its name.
pub fn figures(odds: &Odds, theory: Theory) -> [(&'static str, String); 3] {
    let chance_of_win = ("Chance of a win", percent(odds.chance_of_win()));
    let figures = [payback_figure(odds), chance_of_win, profit_figure(odds, theory)];
    figures.map(|(name, figure)| (name, prediction::figure(theory, figure)))
}

/// Returns the share of the price that is paid back, or the average pay of a free game.
fn payback_figure(odds: &Odds) -> (&'static str, String) {
    match odds.payback() {
        // A game that is nearly fair gets more decimal places, so that it does not pass for fair.
        Some(share) if odds.favour().is_ne() && (share - 1.0).abs() < 0.001 => {
            (signs::PAYS_BACK, format!("{}%", rounded(100.0 * share, 4)))
        }
        Some(share) => (signs::PAYS_BACK, figures::payback(share)),
        None => ("Average pay", decimal(odds.mean)),
    }
}

/// Returns the owner's profit or loss on 100 players who play once each.
fn profit_figure(odds: &Odds, theory: Theory) -> (&'static str, String) {
    // The word "loss" would give a hidden theory away.
    let name = if odds.favour().is_gt() && !theory.is_hidden() {
        "Loss, 100 players"
    } else {
        "Profit, 100 players"
    };
    let profit = 100.0 * to_float(&(odds.price.to_fraction() - &odds.expected_pay));
    let places = if profit.abs() < 1000.0 { 2 } else { 0 };
    (name, rounded(profit.abs(), places))
}

pub fn figures_in_a_line(odds: &Odds, theory: Theory) -> String {
    figures::list(figures(odds, theory).map(|(name, figure)| format!("{name}: {figure}.")), " ")
}

/// Says whether a game is fair and, if it is not, what a fair price would be.
pub fn verdict(odds: &Odds, theory: Theory) -> String {
    if theory.is_hidden() {
        return prediction::HIDDEN.into();
    }
    let mean = decimal(odds.mean);
    if odds.price.is_zero() {
        return format!("It is free. A fair price would be {mean}.");
    }
    match odds.favour() {
        Ordering::Equal => "This game is fair.".into(),
        Ordering::Greater | Ordering::Less => {
            format!("{}. A fair price would be {mean}.", capitalised(favoured(odds)))
        }
    }
}

/// Describes one entry in the list of rules to choose from.
pub fn offer(offer: &RulesOffer) -> String {
    let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    match offer {
        RulesOffer::Preset(name) => format!("{name}: {}", about_preset(name)),
        RulesOffer::Kept(path) => format!("{}: saved here", name(path)),
        RulesOffer::Nearby(path) => format!("{}: in this folder", name(path)),
    }
}

fn about_preset(name: &str) -> &'static str {
    match name {
        "casino" => "slots where the house wins",
        "gameshow" => "Plinko for big points",
        "easy" => "a small Keno ticket",
        "prizes" => "Plinko with prizes",
        _ => "the usual games",
    }
}

pub fn replace_question(name: &Label) -> String {
    format!("Replace the rules that are saved as {name}?")
}

pub fn saved(path: &Path) -> String {
    printable(&format!("Saved as {}", path.display()))
}

pub fn chart_title(game: Game) -> String {
    format!("{}: how likely each is", outcome_heading(game, Outlet::Screen))
}

/// Returns the name of the rules in force.
pub fn rules_title(engine: &Engine) -> String {
    title(&engine.rules().name, engine.preset().is_some())
}

/// Returns the name of the rules that the workshop holds.
pub fn draft_title(engine: &Engine) -> String {
    let workshop = engine.workshop();
    if workshop.draft().is_example_stall() {
        return "an example".into();
    }
    title(&workshop.draft().shown_name(), workshop.is_from_preset())
}

/// Returns the name of some rules. A file that has a preset's name is marked, so that it never
/// passes for that preset.
fn title(name: &Label, is_preset: bool) -> String {
    if !is_preset && Rules::is_preset_name(name.as_str()) {
        format!("{name} (file)")
    } else {
        name.to_string()
    }
}
