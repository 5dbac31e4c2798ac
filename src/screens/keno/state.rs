//! The state of Keno, its messages, and what can be done to the ticket and the wager.

use super::marking::{Marked, Marking, OpenTicket};
use crate::model::games::ticket::{Spots, Wager};
use crate::model::refusal::Refusal;
use crate::model::round::{Bet, KenoBet};
use crate::screens::parts::purse;
use crate::screens::parts::rounds::RoundPlayer;
use crate::ui::context::Context;
use crate::ui::dialogs::TextField;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::{self, controls, refusals};

/// The Keno screen.
pub struct KenoScreen {
    pub(super) ticket: OpenTicket,
    pub(super) wager: Wager,
    /// The number of draws that one press plays with the same ticket.
    pub(super) games: u64,
    pub(super) rounds: RoundPlayer<KenoBet>,
}

/// What the player can do on the Keno screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Draw,
    Ticket(Marking),
    QuickPick,
    Clear,
    Spots(DialTurn),
    AskSpots,
    SetSpots(Spots),
    Wager(DialTurn),
    AskWager,
    SetWager(Wager),
    Games(DialTurn),
    AskGames,
    SetGames(u64),
    Refill,
    Back,
}

impl KenoScreen {
    pub fn new(spots: Spots, cx: &Context) -> Self {
        let rules = &cx.engine.rules().keno;
        Self {
            ticket: OpenTicket::new(rules.blank_ticket(spots), rules.numbers()),
            wager: Wager::SMALLEST,
            games: 1,
            rounds: RoundPlayer::default(),
        }
    }

    /// Returns whether the main button fills the ticket, which it does until there is one to play.
    pub(super) fn main_button_picks(&self, cx: &Context) -> bool {
        let has_other_work = self.rounds.jackpot.is_some()
            || self.rounds.is_running()
            || cx.engine.arcade().needs_refill(KenoBet::GAME);
        !self.ticket.is_full() && !has_other_work
    }

    /// Acts on the main button, which starts the draws, skips them or dismisses a jackpot.
    pub(super) fn draw(&mut self, cx: &mut Context) -> Reply<Message> {
        let bet = self.ticket.picks.ticket().map(|ticket| KenoBet { ticket, wager: self.wager });
        match bet.and_then(|bet| self.rounds.play(bet, self.games, cx)) {
            Ok(()) => Reply::Done,
            // A jackpot can be dismissed even with a ticket that could not be played.
            Err(_) if self.rounds.jackpot.is_some() => {
                self.rounds.jackpot = None;
                Reply::Done
            }
            Err(refusal) => purse::refused(KenoBet::GAME, refusal, Message::Refill, cx),
        }
    }

    /// Acts on the ticket. A change to its picks clears the last draw.
    pub(super) fn mark(&mut self, marking: Marking, cx: &mut Context) -> Reply<Message> {
        match self.ticket.mark(marking, cx.press) {
            Ok(Marked::PicksChanged) => self.rounds.dismiss(cx),
            Ok(Marked::PicksUnchanged) => {}
            Ok(Marked::OffTheTicket) => return Reply::Unused,
            Err(refusal) => cx.refuse(refusal),
        }
        Reply::Done
    }

    /// Returns whether Enter draws. It marks or unmarks until the ticket is full. Then it draws,
    /// unless the arrows have just led to a pick.
    pub(super) fn enter_draws(&self) -> bool {
        let is_ready = self.ticket.is_full() && !self.ticket.has_walked_to_a_choice();
        is_ready || self.rounds.jackpot.is_some()
    }

    /// Fills the rest of the ticket at random. A full ticket is picked afresh.
    pub(super) fn quick_pick(&mut self, cx: &mut Context) {
        self.rounds.dismiss(cx);
        if self.ticket.is_full() {
            self.ticket.picks.clear();
        }
        cx.engine.arcade_mut().quick_pick(&mut self.ticket.picks);
    }

    pub(super) fn set_spots(&mut self, spots: Spots, cx: &mut Context) {
        if spots != self.ticket.picks.spots() {
            self.rounds.dismiss(cx);
            self.ticket.picks.set_spots(spots);
        }
    }

    /// Returns the wager after one turn of its dial. It may always come down, even while it is
    /// still beyond the purse.
    pub(super) fn stepped_wager(&self, turn: DialTurn, cx: &Context) -> Result<Wager, Refusal> {
        let current = self.wager.count();
        let next = turn.round_figure(current, Wager::LARGEST);
        match turn {
            DialTurn::Down if self.wager == Wager::SMALLEST => Err(Refusal::ZeroWager),
            DialTurn::Down => Wager::new(next),
            DialTurn::Up => {
                let held = cx.engine.arcade().shown_credits();
                // The whole purse is a step too.
                let purse = held.whole_part();
                let step = if current < purse && purse < next { purse } else { next };
                Wager::new(step)?.within(held)
            }
        }
    }

    pub(super) fn set_wager(&mut self, wager: Wager, cx: &mut Context) {
        self.rounds.dismiss(cx);
        self.wager = wager;
    }
}

/// Opens a dialog that asks how many numbers the ticket should have.
pub(super) fn ask_spots(cx: &Context) -> Reply<Message> {
    let rules = cx.engine.rules().keno.clone();
    let offered: Vec<u8> = rules.offered_spots().map(Spots::count).collect();
    let parse = move |text: &str| rules.parse_spots(text);
    let field = TextField::new(controls::SPOTS.label, refusals::runs(&offered), parse);
    ask(field, Message::SetSpots)
}

/// Opens a dialog that asks for a wager within the purse.
pub(super) fn ask_wager(cx: &Context) -> Reply<Message> {
    let held = cx.engine.arcade().shown_credits();
    let parse = move |text: &str| Wager::parse(text)?.within(held);
    let field = TextField::new(controls::WAGER.label, wording::rounds::balance(held), parse);
    ask(field, Message::SetWager)
}
