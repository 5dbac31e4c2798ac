//! What each of Party's messages does.

use std::convert::Infallible;

use super::bindings::bindings;
use super::page::page;
use super::state::{Message, PartyScreen};
use super::status::turn_status;
use super::turn::{Play, ShownTurn, TurnPhase};
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::model::number::next_around;
use crate::model::party::PartyBooth;
use crate::repeats::Press;
use crate::screens::keno::{Marked, Marking};
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::celebration;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Question;
use crate::ui::forms::on_screen::{self, Performed};
use crate::ui::forms::party::{Action, Begun, PartyForm};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask};
use crate::wording::{party as words, status};

impl PartyScreen {
    /// Presses the main button. A double press may hurry a move, but it never passes a choice or a
    /// result.
    fn press_main(&mut self, cx: &mut Context) -> Reply<Message> {
        let was_playing = self.turn().is_some();
        self.go_on(cx);
        self.tick(cx);
        let is_mid_turn = self.turn().is_some_and(|turn| turn.phase() != TurnPhase::Over);
        if was_playing && is_mid_turn { Reply::Done } else { Reply::NewChoice }
    }

    /// Moves the aim to the slot that `next` numbers, given the present one and how many there are.
    fn aim(&mut self, cx: &mut Context, next: impl FnOnce(usize, usize) -> usize) {
        let Self::Playing(turn) = self else { return };
        let Play::Plinko { aim, .. } = &mut turn.play else { return };
        let board = &turn.before.booths().rules().plinko;
        let number = next(aim.number().into(), board.drop_slots().count());
        match board.drop_slot(number as u64) {
            Ok(slot) => {
                *aim = slot;
                cx.sounds.push(aim_sound(board, slot));
            }
            Err(refusal) => cx.refuse(refusal),
        }
    }

    /// Acts on the ticket, if one is being filled in.
    fn mark(&mut self, marking: Marking, cx: &mut Context) -> Reply<Message> {
        if let Self::Playing(turn) = self
            && let Play::Keno { ticket, draw: None } = &mut turn.play
        {
            match ticket.mark(marking, cx.press) {
                Ok(Marked::PicksChanged | Marked::PicksUnchanged) => {}
                Ok(Marked::OffTheTicket) => return Reply::Unused,
                Err(refusal) => cx.refuse(refusal),
            }
        }
        Reply::Done
    }

    /// Leaves a booth at which nothing has been played, or else leaves for the menu.
    fn back(&mut self, cx: &mut Context) -> Reply<Message> {
        match self {
            Self::Playing(turn) if turn.may_leave() => {
                *self = Self::Choosing { party: turn.after.clone(), booth: turn.booth() };
                return Reply::NewChoice;
            }
            Self::Playing(turn) => turn.skip(StageTime::ZERO, cx),
            Self::Podium { .. } => cx.engine.party_mut().close(),
            Self::SetUp | Self::Choosing { .. } => {}
        }
        Reply::Close
    }
}

impl View for PartyScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        let ticket = self.turn().and_then(ShownTurn::open_ticket);
        Profile {
            kind: if matches!(self, Self::SetUp) { ViewKind::Panel } else { ViewKind::Page },
            has_rounds: true,
            names_rules: false,
            takes_paste: ticket.is_some_and(|ticket| !ticket.cursor.typed.is_empty()),
            is_picking: self.is_picking(),
            ..Profile::study(words::TITLE)
        }
    }

    fn about(&self, cx: &Context) -> String {
        words::about(cx.engine.party().booths(), cx.engine.theory())
    }

    fn status(&self, _cx: &Context) -> Option<Status> {
        match self {
            Self::SetUp => None,
            Self::Choosing { party, .. } => {
                Some(Status::plain(format!("{} {}", words::turn(party), words::need(party))))
            }
            Self::Playing(turn) => Some(turn_status(turn)),
            Self::Podium { party, .. } => Some(Status::result(words::ending(party), true)),
        }
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        let note = match control {
            _ if cx.engine.settings().scan => status::SCANNING,
            Message::SetUp(Action::Start) => words::HOW_TO_START,
            Message::SetUp(Action::AskName(_)) => words::HOW_TO_NAME,
            Message::SetUp(_) => status::ON_A_DIAL,
            _ => return None,
        };
        Some(note.into())
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        bindings(self, cx)
    }

    fn typing(&self, key: Key) -> Option<Message> {
        self.turn()?.open_ticket()?.typing(key).map(Message::Ticket)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::GoOn | Message::SetUp(Action::Start) if cx.press == Press::Held => {}
            Message::GoOn => return self.press_main(cx),
            Message::SetUp(action) => {
                return match on_screen::perform(&mut PartyForm, action, Message::SetUp, cx) {
                    Performed::Reply(reply) => reply,
                    Performed::Request(Begun) => {
                        *self = Self::arrive(cx);
                        Reply::NewChoice
                    }
                };
            }
            Message::NextBooth(turn) => {
                if let Self::Choosing { booth, .. } = self {
                    let next = next_around(*booth as usize, PartyBooth::ALL.len(), turn.is_up());
                    *booth = PartyBooth::ALL[next];
                }
            }
            Message::Enter(booth) => {
                self.enter(booth);
                return Reply::NewChoice;
            }
            Message::Aim(DialTurn::Up) => self.aim(cx, |slot, slots| (slot + 1).min(slots - 1)),
            Message::Aim(DialTurn::Down) => self.aim(cx, |slot, _| slot.saturating_sub(1)),
            Message::CycleAim(turn) => {
                self.aim(cx, |slot, slots| next_around(slot, slots, turn.is_up()));
            }
            Message::AimAt(number) => self.aim(cx, |_, _| number.into()),
            Message::Ticket(marking) => return self.mark(marking, cx),
            Message::AskNewParty if !matches!(self, Self::Podium { .. }) => {
                let question = Question::confirm(words::NEW_PARTY.label, words::GIVE_UP);
                return ask(question, |()| Message::NewParty);
            }
            Message::AskNewParty | Message::NewParty => {
                cx.engine.party_mut().close();
                *self = Self::SetUp;
                return Reply::NewChoice;
            }
            Message::Back => return self.back(cx),
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Self::Playing(turn) = self {
            if cx.skips_rounds() {
                turn.skip(celebration::LENGTH, cx);
            }
            turn.advance(cx);
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        let at_rest = match self {
            Self::Playing(turn) => turn.at_rest()?,
            Self::Podium { since, .. } if !cx.is_calm() => *since + celebration::LENGTH,
            _ => return None,
        };
        (cx.clock.is_moving() && cx.now() < at_rest).then_some(NEXT_FRAME)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.turn()?.timeline()?.next_beat(after)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
