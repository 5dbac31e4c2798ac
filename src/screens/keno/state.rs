//! The state of Keno, its messages, and what can be done to the ticket and the wager.

use std::ops::RangeInclusive;

use super::cursor::{TicketCursor, Typing};
use super::picker::{Picker, PickerChoice};
use crate::model::games::ticket::{Picks, Spots, Wager};
use crate::model::refusal::Refusal;
use crate::model::round::{Bet, KenoBet};
use crate::scene::Side;
use crate::screens::parts::purse;
use crate::screens::parts::rounds::RoundPlayer;
use crate::ui::context::Context;
use crate::ui::dialogs::TextField;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::{self, controls, refusals};

/// The Keno screen.
pub struct KenoScreen {
    pub(super) picks: Picks,
    pub(super) wager: Wager,
    /// The number of draws that one press plays with the same ticket.
    pub(super) games: u64,
    pub(super) cursor: TicketCursor,
    /// The picker, while the player is choosing numbers with Tab and Enter.
    pub(super) picker: Option<Picker>,
    pub(super) rounds: RoundPlayer<KenoBet>,
}

/// What the player can do on the Keno screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Draw,
    Typing(Typing),
    /// Moves the cursor to the next number on this side.
    Walk(Side),
    /// Marks or unmarks the number at the cursor, unless the key is being held.
    Mark,
    /// Marks or unmarks the number at the cursor, even if the key is being held.
    ToggleAtCursor,
    /// Marks or unmarks this number.
    Toggle(u8),
    /// Opens the picker.
    Pick,
    /// Moves the picker to the next row or number, or the one before.
    PickNext(DialTurn),
    /// Chooses the row or number that the picker is on.
    PickThis,
    StopPicking,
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
            picks: rules.blank_ticket(spots),
            wager: Wager::SMALLEST,
            games: 1,
            cursor: TicketCursor::new(rules.numbers()),
            picker: None,
            rounds: RoundPlayer::default(),
        }
    }

    /// Acts on the main button, which starts the draws, skips them or dismisses a jackpot.
    pub(super) fn draw(&mut self, cx: &mut Context) -> Reply<Message> {
        let bet = self.picks.ticket().map(|ticket| KenoBet { ticket, wager: self.wager });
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

    /// Changes the ticket and clears the last draw, or says why the change is refused.
    fn edit<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Picks) -> Result<T, Refusal>) {
        match change(&mut self.picks) {
            Ok(_) => self.rounds.dismiss(cx),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    pub(super) fn type_number(&mut self, typing: Typing, cx: &mut Context) {
        if let Some(typed) = self.cursor.take_key(typing) {
            self.edit(cx, |picks| picks.mark_typed(&typed));
        }
    }

    /// Moves the cursor to a number, and marks or unmarks it.
    pub(super) fn toggle(&mut self, number: u8, cx: &mut Context) {
        self.cursor.number = number;
        self.edit(cx, |picks| picks.toggle(number));
    }

    /// Chooses what the picker is on. The picker closes by itself when a pick fills the ticket.
    pub(super) fn pick(&mut self, cx: &mut Context) {
        let was_full = self.picks.missing() == 0;
        match self.picker.as_mut().map(Picker::choose) {
            Some(PickerChoice::Number(number)) => self.toggle(number, cx),
            Some(PickerChoice::Done) => self.picker = None,
            Some(PickerChoice::Neither) | None => {}
        }
        if !was_full && self.picks.missing() == 0 {
            self.picker = None;
        }
    }

    /// Returns whether Enter draws. It marks or unmarks until the ticket is full. Then it draws,
    /// unless the arrows have just led to a pick.
    pub(super) fn enter_draws(&self) -> bool {
        let is_on_a_pick =
            self.cursor.has_walked && self.picks.numbers().contains(&self.cursor.number);
        (self.picks.missing() == 0 && !is_on_a_pick) || self.rounds.jackpot.is_some()
    }

    /// Fills the rest of the ticket at random. A full ticket is picked afresh.
    pub(super) fn quick_pick(&mut self, cx: &mut Context) {
        self.rounds.dismiss(cx);
        if self.picks.missing() == 0 {
            self.picks.clear();
        }
        cx.engine.arcade_mut().quick_pick(&mut self.picks);
    }

    /// Returns the numbers that the picker is on, or else the one at the cursor.
    pub(super) fn highlighted(&self) -> Option<RangeInclusive<u8>> {
        match self.picker {
            Some(picker) => picker.highlighted(),
            None => Some(self.cursor.number..=self.cursor.number),
        }
    }

    pub(super) fn set_spots(&mut self, spots: Spots, cx: &mut Context) {
        if spots != self.picks.spots() {
            self.rounds.dismiss(cx);
            self.picks.set_spots(spots);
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
