//! Party's keys and controls, and what each message does.

use std::convert::Infallible;

use super::page::page;
use super::state::{Message, PartyScreen};
use super::turn::{Play, ShownTurn, TurnPhase};
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::model::games::plinko::DropSlot;
use crate::model::number::next_around;
use crate::model::party::PartyBooth;
use crate::repeats::Press;
use crate::screens::keno::{Marked, Marking, OpenTicket, latest_call, walking_binding};
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::celebration;
use crate::screens::slots::wins_so_far;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Question;
use crate::ui::forms::Form;
use crate::ui::forms::on_screen::{self, Performed};
use crate::ui::forms::party::{Action, Begun, PartyForm};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{party as words, status};

fn main_binding(label: impl ToString) -> Binding<Message> {
    Binding::main(words::MAIN, Message::GoOn).label(label).key(Key::Enter).key(Key::SPACE)
}

fn set_up_bindings(cx: &Context) -> Vec<Binding<Message>> {
    let mut bindings = Vec::new();
    for binding in on_screen::bindings(PartyForm.rows(&cx.engine)) {
        let is_start = binding.message() == Some(Action::Start);
        let binding =
            if is_start { binding.into_main().rank(BarPriority::Hidden) } else { binding };
        bindings.push(binding.map(Message::SetUp));
    }
    bindings
}

fn choosing_bindings(chosen: PartyBooth) -> Vec<Binding<Message>> {
    let mut bindings = vec![
        main_binding(words::play(chosen)),
        Binding::stepper(words::BOOTH, [Key::Left, Key::Right], Message::NextBooth)
            .rank(BarPriority::Always),
    ];
    for (digit, booth) in ('1'..).zip(PartyBooth::ALL) {
        let name = words::booth_name(booth);
        let caption = Caption { label: name, help: name };
        bindings.push(Binding::button(caption, Message::Enter(booth)).letter(digit));
    }
    bindings
}

fn aiming_bindings(aim: DropSlot) -> Vec<Binding<Message>> {
    let digits = ('0'..='9').zip(0..).map(|(digit, slot)| (Key::Char(digit), Message::AimAt(slot)));
    vec![
        main_binding(controls::DROP.label),
        Binding::stepper(controls::AIM, [Key::Left, Key::Right], Message::Aim)
            .keys(digits)
            .rank(BarPriority::Always),
        Binding::dial(controls::NEXT_AIM, aim.number(), Message::CycleAim),
    ]
}

fn ticket_bindings(ticket: &OpenTicket) -> Vec<Binding<Message>> {
    if let Some(picker) = ticket.picker {
        return picker.bindings(&ticket.picks);
    }
    let verb = if ticket.is_full() { controls::DRAW } else { controls::QUICK_PICK };
    let toggle = Message::Ticket(Marking::ToggleUnlessHeld);
    let mut main = Binding::main(words::MAIN, Message::GoOn).label(verb.label);
    let mut mark = Binding::board(controls::MARK, Key::SPACE).keys([(Key::SPACE, toggle.clone())]);
    if ticket.has_walked_to_a_choice() {
        mark = mark.keys([(Key::Enter, toggle)]);
    } else {
        main = main.key(Key::Enter);
    }
    vec![
        main,
        Binding::button(controls::PICK_BY_ROW, Message::Ticket(Marking::OpenPicker)),
        mark.rank(BarPriority::IfRoom),
        walking_binding().map(Message::Ticket),
    ]
}

fn turn_bindings(turn: &ShownTurn) -> Vec<Binding<Message>> {
    match (turn.phase(), &turn.play) {
        (TurnPhase::Ready, Play::Plinko { aim, .. }) => aiming_bindings(*aim),
        (TurnPhase::Ready, Play::Slots { .. }) => vec![main_binding(controls::SPIN.label)],
        (TurnPhase::Ready, Play::Keno { ticket, .. }) => ticket_bindings(ticket),
        (TurnPhase::Running, _) => vec![main_binding(controls::SKIP)],
        (TurnPhase::Over, _) if turn.after.is_over() => vec![main_binding(words::TO_THE_PODIUM)],
        (TurnPhase::Over, _) => vec![main_binding(words::NEXT_PLAYER)],
    }
}

fn ticket_status(ticket: &OpenTicket) -> Status {
    if !ticket.cursor.typed.is_empty() {
        return Status::plain(status::typed_number(&ticket.cursor.typed));
    }
    let picked = ticket.picks.numbers().len();
    Status::prompt(match ticket.picks.missing() {
        0 if ticket.picker.is_some() => status::UNMARK_ONE.into(),
        missing if ticket.picker.is_some() => status::still_to_pick(missing, picked),
        _ if ticket.has_walked_to_a_choice() => words::HOW_TO_MARK.into(),
        0 => status::TICKET_FULL.into(),
        _ => words::HOW_TO_PICK.to_owned(),
    })
}

fn turn_status(turn: &ShownTurn) -> Status {
    match (turn.phase(), &turn.play) {
        (TurnPhase::Over, _) => {
            Status::result(words::result(&turn.before, &turn.after), !turn.points().is_zero())
        }
        (TurnPhase::Running, Play::Plinko { .. }) => {
            Status::plain(format!("{}.", words::disc(turn.party())))
        }
        (TurnPhase::Ready, Play::Plinko { drops, .. }) => match drops.latest() {
            Some(drop) => {
                let landed = words::landed(drop.lead().pocket(), drop.totals.won);
                Status::plain(format!("{landed} {}.", words::disc(turn.party())))
            }
            None => Status::prompt(status::HOW_TO_AIM),
        },
        (_, Play::Slots { spin: None }) => Status::prompt(words::HOW_TO_SPIN),
        (_, Play::Slots { spin: Some(spin) }) => match wins_so_far(spin).last() {
            Some(win) => Status::plain(words::win(win, &turn.before.booths().rules().slots)),
            None => Status::passing(status::SPINNING),
        },
        (_, Play::Keno { ticket, draw: None }) => ticket_status(ticket),
        (_, Play::Keno { draw: Some(draw), .. }) => Status::passing(latest_call(draw)),
    }
}

impl PartyScreen {
    fn is_picking(&self) -> bool {
        self.turn().and_then(ShownTurn::open_ticket).is_some_and(|ticket| ticket.picker.is_some())
    }

    fn back_binding(&self) -> Binding<Message> {
        if self.is_picking() {
            Binding::back(controls::BACK, Message::Ticket(Marking::ClosePicker))
        } else if self.turn().is_some_and(ShownTurn::may_leave) {
            Binding::back(words::OTHER_BOOTH, Message::Back)
        } else {
            Binding::back(controls::MENU, Message::Back)
        }
    }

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
        let mut bindings = match self {
            Self::SetUp => set_up_bindings(cx),
            Self::Choosing { booth, .. } => choosing_bindings(*booth),
            Self::Playing(turn) => turn_bindings(turn),
            Self::Podium { .. } => vec![main_binding(words::REMATCH)],
        };
        if matches!(self, Self::Choosing { .. } | Self::Podium { .. }) {
            let new_party = Binding::button(words::NEW_PARTY, Message::AskNewParty);
            bindings.push(new_party.letter('n').rank(BarPriority::IfRoom));
        }
        bindings.push(self.back_binding());
        bindings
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
