//! What Keno holds, and what can be done to the ticket and the wager.

use std::ops::RangeInclusive;

use super::cursor::TicketCursor;
use super::picker::{Picker, PickerChoice};
use crate::model::games::ticket::{Picks, Spots, Wager};
use crate::model::refusal::Refusal;
use crate::model::round::Bet;
use crate::model::round::KenoBet;
use crate::scene::Side;
use crate::screens::parts::rounds::{self, RoundPlayer};
use crate::ui::context::Context;
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::{self, controls, refusals};

pub struct KenoScreen {
    pub(super) picks: Picks,
    pub(super) wager: Wager,
    pub(super) games: u64,
    pub(super) cursor: TicketCursor,
    pub(super) picker: Option<Picker>,
    pub(super) rounds: RoundPlayer<KenoBet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Draw,
    Typing(Typing),
    Walk(Side),
    /// As the next, but never for a held key.
    Mark,
    ToggleAtCursor,
    Toggle(u8),
    Pick,
    PickNext(DialTurn),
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

/// A key for the number that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Letter(char),
    Delete,
    Finish,
    Cancel,
}

impl KenoScreen {
    pub fn new(spots: Spots, cx: &Context) -> Self {
        let rules = &cx.engine.rules().keno;
        let (picks, cursor) = (rules.blank_ticket(spots), TicketCursor::new(rules.numbers()));
        Self {
            picks,
            wager: Wager::SMALLEST,
            games: 1,
            cursor,
            picker: None,
            rounds: RoundPlayer::default(),
        }
    }

    pub(super) fn draw(&mut self, cx: &mut Context) -> Reply<Message> {
        let bet = self.picks.ticket().map(|ticket| KenoBet { ticket, wager: self.wager });
        match bet.and_then(|bet| self.rounds.play(bet, self.games, cx)) {
            Err(_) if self.rounds.jackpot.take().is_some() => Reply::Done,
            Err(refusal) => rounds::refused(KenoBet::GAME, refusal, Message::Refill, cx),
            Ok(()) => Reply::Done,
        }
    }

    /// A change to the ticket clears the last draw. A refused one changes nothing.
    fn edit<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Picks) -> Result<T, Refusal>) {
        match change(&mut self.picks) {
            Ok(_) => self.rounds.dismiss(cx),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    pub(super) fn type_number(&mut self, typing: Typing, cx: &mut Context) {
        match typing {
            Typing::Letter(letter) => self.cursor.type_in(letter),
            Typing::Delete => self.cursor.delete(),
            Typing::Cancel => self.cursor.typed.clear(),
            Typing::Finish => {
                let typed = std::mem::take(&mut self.cursor.typed);
                self.edit(cx, |picks| picks.mark_typed(&typed));
            }
        }
    }

    pub(super) fn toggle(&mut self, number: u8, cx: &mut Context) {
        self.cursor.number = number;
        self.edit(cx, |picks| picks.toggle(number));
    }

    /// It ends by itself when a pick fills the ticket.
    pub(super) fn pick(&mut self, cx: &mut Context) {
        let was_full = self.picks.missing() == 0;
        match self.picker.as_mut().map(Picker::choose) {
            Some(PickerChoice::Number(number)) => self.toggle(number, cx),
            Some(PickerChoice::Done) => self.picker = None,
            Some(PickerChoice::Neither) | None => {}
        }
        self.picker.take_if(|_| !was_full && self.picks.missing() == 0);
    }

    /// Enter marks or unmarks until the ticket is full. Then it draws, unless the arrows have just
    /// led to a pick.
    pub(super) fn enter_draws(&self) -> bool {
        let is_on_a_pick =
            self.cursor.has_walked && self.picks.numbers().contains(&self.cursor.number);
        (self.picks.missing() == 0 && !is_on_a_pick) || self.rounds.jackpot.is_some()
    }

    /// What Enter does while Tab and Enter pick, or else the way into that.
    pub(super) fn picker_bindings(&self) -> Vec<Binding<Message>> {
        let Some(picker) = self.picker else {
            return vec![Binding::button(controls::PICK_BY_ROW, Message::Pick)];
        };
        let caption = match (picker.lit(), picker.is_in_a_row()) {
            (Some(number), true) if self.picks.numbers().contains(number.start()) => {
                controls::UNMARK
            }
            (Some(_), true) => controls::MARK,
            (Some(_), false) => controls::THIS_ROW,
            (None, true) => controls::OTHER_ROW,
            (None, false) => controls::DONE_PICKING,
        };
        [(caption, Key::Enter), (controls::NEXT, Key::Tab)]
            .map(|(caption, key)| Binding::board(caption, key).rank(BarPriority::Always))
            .into()
    }

    pub(super) fn quick_pick(&mut self, cx: &mut Context) {
        self.rounds.dismiss(cx);
        if self.picks.missing() == 0 {
            self.picks.clear();
        }
        cx.engine.arcade_mut().quick_pick(&mut self.picks);
    }

    /// The numbers that the keyboard is on.
    pub(super) fn lit(&self) -> Option<RangeInclusive<u8>> {
        self.picker.map_or(Some(self.cursor.number..=self.cursor.number), Picker::lit)
    }

    pub(super) fn set_spots(&mut self, spots: Spots, cx: &mut Context) {
        if spots != self.picks.spots() {
            self.rounds.dismiss(cx);
            self.picks.set_spots(spots);
        }
    }

    /// A wager may always come down, even while it is still beyond the purse.
    pub(super) fn stepped_wager(&self, turn: DialTurn, cx: &Context) -> Result<Wager, Refusal> {
        let (now, held) = (self.wager.count(), cx.engine.arcade().shown_credits());
        let next = turn.round_figure(now, Wager::LARGEST);
        match turn {
            DialTurn::Down if self.wager == Wager::SMALLEST => Err(Refusal::ZeroWager),
            DialTurn::Down => Wager::new(next),
            // The whole purse is a step too.
            DialTurn::Up => Wager::new(if (now + 1..next).contains(&held.whole_part()) {
                held.whole_part()
            } else {
                next
            })?
            .within(held),
        }
    }

    pub(super) fn set_wager(&mut self, wager: Wager, cx: &mut Context) {
        self.rounds.dismiss(cx);
        self.wager = wager;
    }
}

pub(super) fn ask_spots(cx: &Context) -> Reply<Message> {
    let rules = cx.engine.rules().keno.clone();
    let offered: Vec<u8> = rules.offered_spots().map(Spots::count).collect();
    ask(
        TextField::new(controls::SPOTS.label, refusals::runs(&offered), move |text| {
            rules.parse_spots(text)
        }),
        Message::SetSpots,
    )
}

pub(super) fn ask_wager(cx: &Context) -> Reply<Message> {
    let held = cx.engine.arcade().shown_credits();
    let read = move |text: &str| Wager::parse(text)?.within(held);
    ask(
        TextField::new(controls::WAGER.label, wording::rounds::balance(held), read),
        Message::SetWager,
    )
}
