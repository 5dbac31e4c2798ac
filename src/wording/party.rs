//! The words of Party.

use super::controls::{Caption, caption};
use super::figures::{count, list, percent, points, rounded, series};
use super::table::{Column, TextTable};
use super::{game_name, prediction, rounds};
use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::DropSlot;
use crate::model::games::slots::{Machine, Win};
use crate::model::odds::prediction::Theory;
use crate::model::party::{
    Booths, DISCS, LONGEST_NAME, Party, PartyBooth, PartyPlan, PartySize, PartyTurn, Position,
    SLOTS_MULTIPLE,
};

pub const TITLE: &str = "Party";
pub const SIGN: &str = "PARTY";
pub const INVITATION: &str = "For 2 to 4 players";
pub const NOTE: &str = "Take turns at the three games. The most points win.";
pub const IDEA: &str = "Take turns to choose a booth. The most points win.";
pub const ADVICE: &str = "The booths pay about the same.\nFar behind? Try a long shot.";

// The controls.
pub const PARTY: Caption = caption(TITLE, "Party, for 2 to 4");
pub const START: Caption = caption("Start", "Start the party");
pub const PLAYERS: Caption = caption("Players", "How many players");
pub const ROUNDS: Caption = caption("Rounds", "How many rounds");
pub const MAIN: Caption = caption("", "Play, skip or go on");
pub const BOOTH: Caption = caption("Booth", "Choose a booth");
pub const OTHER_BOOTH: Caption = caption("Other booth", "Go back");
pub const NEW_PARTY: Caption = caption("New party", "Set up a new party");
pub const NEXT_PLAYER: &str = "Next";
pub const TO_THE_PODIUM: &str = "Podium";
pub const REMATCH: &str = "Rematch";
pub const GIVE_UP: &str = "End this party, and lose its scores?";

// The full screen.
pub const THIS_TURN: &str = "This turn";
pub const TO_LEAD: &str = "Points to lead";
pub const AHEAD_BY: &str = "Ahead by";
pub const HOW_TO_START: &str = "Enter starts. Down leads to the players and their names.";
pub const HOW_TO_NAME: &str = "Type a name, and then Enter. Up leads back to Start.";
pub const HOW_TO_SPIN: &str = "Press Enter or click to spin.";
pub const HOW_TO_PICK: &str = "Click or type two numbers, or press Enter for a quick pick.";
pub const HOW_TO_MARK: &str = "Enter marks or unmarks this number.";
pub const BOTH_HIT: &str = "Both hit";
pub const OTHERWISE: &str = "Otherwise";

// Line by line.
pub const HOW_TO_SET_UP: &str = "To change that, type players or rounds, with a number.";
pub const COMMANDS: &str =
    "Enter alone takes the suggestion. At the booths, new sets up a new party.";
pub const BOOTHS: &str = "Booths";
pub const ANOTHER: &str = "Rematch? y for yes, or Enter to leave: ";

/// Returns the name of a player who has not been given one.
pub fn usual_name(player: usize) -> String {
    format!("Player {}", player + 1)
}

pub fn name(plan: &PartyPlan, player: usize) -> String {
    plan.names[player].as_ref().map_or_else(|| usual_name(player), ToString::to_string)
}

pub fn name_label(player: usize) -> String {
    format!("Name {}", player + 1)
}

pub fn name_title(player: usize) -> String {
    format!("Name of player {}", player + 1)
}

pub fn name_hint() -> String {
    format!("Up to {LONGEST_NAME} letters")
}

pub fn name_prompt(plan: &PartyPlan, player: usize) -> String {
    format!("{}, or Enter for {}: ", name_title(player), name(plan, player))
}

pub fn name_too_long() -> String {
    format!("A name has room for {LONGEST_NAME} letters.")
}

pub fn name_taken(name: &str) -> String {
    format!("Another player is called {name}.")
}

pub fn size(size: PartySize) -> String {
    let rounds = count(size.rounds() as u64, "round");
    format!("A party of {} players, for {rounds}.", size.players())
}

/// Returns what the menu's sign says of a party that has been left.
pub fn waiting(party: &Party) -> String {
    if party.is_over() {
        "See who won".into()
    } else {
        format!("Resume round {}", party.round() + 1)
    }
}

/// Returns the help, with the average and the spread of each booth unless those are hidden.
pub fn about(booths: &Booths, theory: Theory) -> String {
    let booth = |booth| {
        let odds = booths.odds(booth);
        let mean = prediction::figure(theory, rounded(odds.mean, 2));
        let spread = prediction::figure(theory, rounded(odds.standard_deviation(), 1));
        let turn = stake(booth, booths);
        format!("{}: {turn} (average {mean}, standard deviation {spread}).", booth_name(booth))
    };
    format!(
        "{IDEA} {} Plinko's chance is for the middle slot. The rules are the classic ones, and \
         nothing is saved.",
        list(PartyBooth::ALL.map(booth), " ")
    )
}

pub fn booth_name(booth: PartyBooth) -> &'static str {
    game_name(booth.game())
}

/// Returns how much a booth's points vary, in a word or two.
pub fn temper(booth: PartyBooth) -> &'static str {
    match booth {
        PartyBooth::Plinko => "Steady",
        PartyBooth::Slots => "Swings",
        PartyBooth::Keno => "Long shot",
    }
}

/// Says what a turn at a booth is.
fn stake(booth: PartyBooth, booths: &Booths) -> String {
    match booth {
        PartyBooth::Plinko => "three discs".into(),
        PartyBooth::Slots => "one spin, with its pay tripled".into(),
        PartyBooth::Keno => format!("two numbers, for {} or nothing", booths.top_score(booth)),
    }
}

/// Returns the points that a booth can score, briefly.
pub fn reach(booth: PartyBooth, booths: &Booths) -> String {
    let joint = if booth == PartyBooth::Keno { "or" } else { "to" };
    format!("0 {joint} {}", booths.top_score(booth))
}

/// Returns why a booth is the suggested one.
pub fn reason_to_choose(party: &Party) -> &'static str {
    if party.is_last_chance() { "Best chance" } else { "Safest" }
}

pub fn play(booth: PartyBooth) -> String {
    format!("Play {}", booth_name(booth))
}

pub fn round(party: &Party) -> String {
    format!("Round {} of {}", party.round() + 1, party.plan().size.rounds())
}

pub fn whose_turn(party: &Party) -> String {
    format!("{}'s turn", name(party.plan(), party.player()))
}

pub fn turn(party: &Party) -> String {
    format!("{}. {}.", round(party), whose_turn(party))
}

pub fn scores(party: &Party) -> String {
    let score = |player| format!("{} has {}", name(party.plan(), player), party.score(player));
    format!("Scores: {}.", list((0..party.players()).map(score), ", "))
}

/// Returns what the chances of this turn are chances of.
pub fn goal(party: &Party) -> &'static str {
    match party.position(party.player()) {
        Position::Ahead => "to score",
        Position::Level | Position::Behind => "to lead",
    }
}

/// Says what the player must score in this turn.
pub fn need(party: &Party) -> String {
    let name = name(party.plan(), party.player());
    match party.position(party.player()) {
        Position::Ahead => format!("{name} leads."),
        Position::Level | Position::Behind => {
            format!("It takes {} to lead.", points(party.needed()))
        }
    }
}

pub fn chance_figure(chance: f64, theory: Theory) -> String {
    prediction::figure(theory, percent(chance))
}

pub fn chance_caption(party: &Party, chance: f64, theory: Theory) -> String {
    format!("{} {}", chance_figure(chance, theory), goal(party))
}

fn chance(party: &Party, chance: f64, theory: Theory) -> String {
    let figure = theory.allows(percent(chance)).unwrap_or_else(|| "hidden".into());
    format!("Chance {}: {figure}", goal(party))
}

/// Describes a turn at a booth, and gives its chance.
pub fn offer(party: &Party, booth: PartyBooth, theory: Theory) -> String {
    let stake = stake(booth, party.booths());
    format!("{}: {stake}. {}", booth_name(booth), chance(party, party.chance(booth), theory))
}

pub fn chance_from(party: &Party, slot: DropSlot, theory: Theory) -> String {
    format!("From slot {}. {}.", slot.number(), chance(party, party.chance_from(slot), theory))
}

pub fn disc(party: &Party) -> String {
    format!("Disc {} of {DISCS}", party.discs().len() + 1)
}

pub fn landed(pocket: usize, won: Amount) -> String {
    format!("Landed in pocket {pocket}, for {}.", points(won))
}

/// Names one winning pattern, with the points that it scores in a party.
pub fn win(win: &Win, machine: &Machine) -> String {
    let scored = points(win.pays * SLOTS_MULTIPLE);
    format!("{} (+{scored})", rounds::pattern_name(win.pattern, machine))
}

pub fn pick(next: usize, spots: u8) -> String {
    format!("Pick {next} of {spots}, or Enter for a quick pick: ")
}

pub fn hits(draw: &Draw) -> String {
    format!("{}.", count(draw.hits().into(), "hit"))
}

/// Tells what a turn scored. `before` and `after` are the party on either side of its last move.
pub fn result(before: &Party, after: &Party) -> String {
    let player = before.player();
    let name = name(before.plan(), player);
    let scored = after.score(player) - before.score(player);
    let total = after.score(player);
    if scored.is_zero() {
        return format!("{name} scores nothing, and stays on {total}.");
    }
    let outcome = match (before.position(player), after.position(player)) {
        (Position::Ahead, _) => "leads with",
        (_, Position::Ahead) => "takes the lead with",
        (_, Position::Level) => "draws level on",
        (_, Position::Behind) => "now has",
    };
    format!("{name} scores {}, and {outcome} {total}.", points(scored))
}

/// Returns the few words over the podium.
pub fn headline(party: &Party) -> String {
    match party.leaders()[..] {
        [winner] => format!("{} wins!", name(party.plan(), winner)),
        _ => "A tie!".into(),
    }
}

pub fn ending(party: &Party) -> String {
    let leaders = party.leaders();
    let best = points(leaders.first().map_or(Amount::ZERO, |&leader| party.score(leader)));
    let names: Vec<String> = leaders.iter().map(|&leader| name(party.plan(), leader)).collect();
    let verb = if names.len() > 1 { "tie" } else { "wins" };
    format!("{} {verb} with {best}.", series(&names, "and"))
}

fn place(party: &Party, player: usize) -> &'static str {
    ["1st", "2nd", "3rd", "4th"][party.place(player) - 1]
}

/// Gives a player's step on the podium.
pub fn standing(party: &Party, player: usize) -> String {
    let name = name(party.plan(), player);
    format!("{}: {name}, {}.", place(party, player), points(party.score(player)))
}

/// Returns how the booths that were played turned out, which shows how they differ in spread.
pub fn booths_played(party: &Party) -> TextTable {
    let scores_at = |booth| {
        let turns = party.turns().iter().filter(move |turn: &&PartyTurn| turn.booth == booth);
        turns.map(|turn| turn.points)
    };
    let mut played = PartyBooth::ALL.to_vec();
    played.retain(|&booth| scores_at(booth).next().is_some());
    let booths = || played.iter().copied();
    TextTable(vec![
        Column::words("Booth", booths().map(booth_name)),
        Column::figures("Turns", booths().map(|booth| scores_at(booth).count())),
        Column::figures("Worst", booths().filter_map(|booth| scores_at(booth).min())),
        Column::figures("Best", booths().filter_map(|booth| scores_at(booth).max())),
    ])
}
