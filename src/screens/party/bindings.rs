//! Party's keys and controls in each of its phases.

use super::state::{Message, PartyScreen};
use super::turn::{Play, ShownTurn, TurnPhase};
use crate::model::games::plinko::DropSlot;
use crate::model::party::PartyBooth;
use crate::screens::keno::{Marking, OpenTicket, walking_binding};
use crate::ui::context::Context;
use crate::ui::forms::Form;
use crate::ui::forms::on_screen;
use crate::ui::forms::party::{Action, PartyForm};
use crate::ui::input::bindings::{BarPriority, Binding, OpensOn};
use crate::ui::input::event::Key;
use crate::wording::controls::{self, Caption};
use crate::wording::party as words;

/// Returns the bindings of the present phase.
pub fn bindings(screen: &PartyScreen, cx: &Context) -> Vec<Binding<Message>> {
    let mut bindings = match screen {
        PartyScreen::SetUp => set_up_bindings(cx),
        PartyScreen::Choosing { booth, .. } => choosing_bindings(*booth),
        PartyScreen::Playing(turn) => turn_bindings(turn),
        PartyScreen::Podium { .. } => vec![main_binding(words::REMATCH)],
    };
    if matches!(screen, PartyScreen::Choosing { .. } | PartyScreen::Podium { .. }) {
        let new_party = Binding::button(words::NEW_PARTY, Message::AskNewParty);
        bindings.push(new_party.letter('n').rank(BarPriority::IfRoom));
    }
    bindings.push(back_binding(screen));
    bindings
}

fn back_binding(screen: &PartyScreen) -> Binding<Message> {
    if screen.is_picking() {
        Binding::back(controls::BACK, Message::Ticket(Marking::ClosePicker))
    } else if screen.turn().is_some_and(ShownTurn::may_leave) {
        Binding::back(words::OTHER_BOOTH, Message::Back)
    } else {
        Binding::back(controls::MENU, Message::Back)
    }
}

fn main_binding(label: impl ToString) -> Binding<Message> {
    Binding::main(words::MAIN, Message::GoOn).label(label).key(Key::Enter).key(Key::SPACE)
}

fn set_up_bindings(cx: &Context) -> Vec<Binding<Message>> {
    let mut bindings = Vec::new();
    for binding in on_screen::bindings(PartyForm.rows(&cx.engine)) {
        let binding = match binding.message() {
            Some(Action::Start) => binding.into_main().rank(BarPriority::Hidden),
            // People type a name straight onto its row, and its letters must not be shortcuts.
            Some(Action::AskName(_)) => binding.opening_on(OpensOn::Letters),
            _ => binding,
        };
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
