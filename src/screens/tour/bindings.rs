//! The Tour's keys and controls in each of its phases.

use super::state::{Message, TourPhase, TourScreen};
use crate::model::tour::POCKETS;
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::wording::{controls, tour as words};

/// Returns the bindings of the present phase.
pub fn bindings(screen: &TourScreen, cx: &Context) -> Vec<Binding<Message>> {
    let phase = screen.phase(cx);
    let verb = match phase {
        TourPhase::Placing => controls::PLACE.label,
        TourPhase::Aiming => controls::DROP.label,
        TourPhase::Falling => controls::SKIP,
        TourPhase::Verdict => controls::CARRY_ON,
        TourPhase::Summary => controls::AGAIN,
    };
    let mut bindings = vec![
        Binding::main(controls::TOUR_MAIN, Message::GoOn)
            .label(verb)
            .key(Key::Enter)
            .key(Key::SPACE),
    ];
    if matches!(phase, TourPhase::Placing | TourPhase::Aiming) {
        bindings.push(
            Binding::button(controls::SUGGEST, Message::Suggest)
                .letter('h')
                .rank(BarPriority::Always),
        );
    }
    match phase {
        TourPhase::Placing => bindings.extend(placing_bindings(screen, cx)),
        TourPhase::Aiming => bindings.extend(aiming_bindings(screen)),
        TourPhase::Falling | TourPhase::Verdict | TourPhase::Summary => {}
    }
    bindings.extend(side_bindings(screen, cx));
    bindings.push(Binding::back(controls::MENU, Message::Back));
    bindings
}

fn placing_bindings(screen: &TourScreen, cx: &Context) -> [Binding<Message>; 4] {
    let tour = cx.engine.tour().current();
    let digits = ('1'..)
        .zip(0..tour.offers().len())
        .map(|(digit, offer)| (Key::Char(digit), Message::ChooseOffer(offer)));
    let socket = controls::one_of(screen.choice.socket + 1, tour.sockets().len());
    [
        Binding::stepper(controls::PEG, [Key::Down, Key::Up], Message::NextOffer)
            .keys(digits)
            .rank(BarPriority::Always),
        Binding::stepper(controls::SOCKET, [Key::Left, Key::Right], Message::CycleSocket)
            .rank(BarPriority::Always),
        Binding::dial(
            controls::NEXT_PEG,
            words::name(tour.offers()[screen.choice.offer]),
            Message::CycleOffer,
        ),
        Binding::dial(controls::NEXT_SOCKET, socket, Message::CycleSocket),
    ]
}

fn aiming_bindings(screen: &TourScreen) -> [Binding<Message>; 2] {
    let digits =
        ('0'..).zip(0..POCKETS as u8).map(|(digit, slot)| (Key::Char(digit), Message::AimAt(slot)));
    [
        Binding::stepper(controls::AIM, [Key::Left, Key::Right], Message::Aim)
            .keys(digits)
            .rank(BarPriority::Always),
        Binding::dial(controls::NEXT_AIM, screen.aim, Message::CycleAim),
    ]
}

/// Returns the bindings that are not moves on the board.
fn side_bindings(screen: &TourScreen, cx: &Context) -> Vec<Binding<Message>> {
    let tours = cx.engine.tour();
    let tour = tours.current();
    let phase = screen.phase(cx);
    let mut bindings = Vec::new();
    if phase == TourPhase::Placing && tour.tokens() > 0 {
        let spend = Binding::button(controls::SPEND, Message::Spend);
        bindings.push(spend.label(words::tokens::spend(tour)).letter('t'));
    }
    let explain = Binding::button(controls::EXPLAIN, Message::Explain);
    bindings.push(explain.letter('e').rank(BarPriority::IfRoom));
    if matches!(phase, TourPhase::Falling | TourPhase::Verdict) {
        return bindings;
    }
    let routes = Binding::button(controls::ROUTE, Message::Routes).letter('r');
    bindings.push(match words::routes::invitation(tour.route(), tours.record()) {
        Some(invitation) => routes.label(invitation),
        None => routes,
    });
    if tour.is_under_way() {
        bindings.push(Binding::button(controls::GIVE_UP, Message::AskToGiveUp).letter('g'));
    }
    bindings
}
