//! The Tour's messages, and what each does.

use std::convert::Infallible;

use super::field;
use super::page::page;
use super::state::{Message, TourPhase, TourScreen};
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::model::number::next_around;
use crate::model::tour::{POCKETS, Placement};
use crate::repeats::Press;
use crate::screens::parts::celebration;
use crate::ui::context::{Context, Status};
use crate::ui::host::Service;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View};
use crate::wording;
use crate::wording::{controls, tour as words};

impl TourScreen {
    fn placing_bindings(&self, cx: &Context) -> [Binding<Message>; 4] {
        let tour = cx.engine.tour().current();
        let digits = ('1'..).zip(0..tour.offers().len()).map(|(digit, offer)| {
            (Key::Char(digit), Message::Choose(Placement { offer, ..self.choice }))
        });
        let socket = controls::one_of(self.choice.socket + 1, tour.sockets().len());
        [
            Binding::stepper(controls::PEG, [Key::Down, Key::Up], Message::NextOffer)
                .keys(digits)
                .rank(BarPriority::Always),
            Binding::stepper(controls::SOCKET, [Key::Left, Key::Right], Message::CycleSocket)
                .rank(BarPriority::Always),
            Binding::dial(
                controls::NEXT_PEG,
                words::name(tour.offers()[self.choice.offer]),
                Message::CycleOffer,
            ),
            Binding::dial(controls::NEXT_SOCKET, socket, Message::CycleSocket),
        ]
    }

    fn aiming_bindings(&self) -> [Binding<Message>; 2] {
        let digits = ('0'..)
            .zip(0..POCKETS as u8)
            .map(|(digit, slot)| (Key::Char(digit), Message::AimAt(slot)));
        [
            Binding::stepper(controls::AIM, [Key::Left, Key::Right], Message::Aim)
                .keys(digits)
                .rank(BarPriority::Always),
            Binding::dial(controls::NEXT_AIM, self.aim, Message::CycleAim),
        ]
    }

    /// Chooses the next or the previous peg on offer, wrapping round at the ends.
    fn cycle_offer(&mut self, forward: bool, cx: &Context) {
        let offers = cx.engine.tour().current().offers().len();
        let offer = next_around(self.choice.offer, offers, forward);
        self.choose(Placement { offer, ..self.choice }, cx);
    }

    /// Chooses the next or the previous socket, wrapping round at the ends.
    fn cycle_socket(&mut self, forward: bool, cx: &Context) {
        let sockets = cx.engine.tour().current().sockets().len();
        let socket = next_around(self.choice.socket, sockets, forward);
        self.choose(Placement { socket, ..self.choice }, cx);
    }

    fn suggest(&mut self, cx: &mut Context) {
        if self.phase(cx) == TourPhase::Placing {
            self.choose(cx.engine.tour().current().suggested_placement(None), cx);
        } else {
            self.aim_at(cx.engine.tour().current().suggested_aim(), cx);
            cx.say(words::suggested_aim(self.aim));
        }
    }
}

impl View for TourScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { has_rounds: true, ..Profile::study(words::TITLE) }
    }

    fn about(&self, _cx: &Context) -> String {
        words::about()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let tour = self.shown(cx);
        let theory = cx.engine.theory();
        Some(match (self.phase(cx), &self.last_disc) {
            (TourPhase::Placing, _) if tour.stop() == 1 && self.choice == Placement::default() => {
                Status::prompt(words::FIRST_PEG)
            }
            (TourPhase::Placing, _) => {
                let peg = tour.offers()[self.choice.offer];
                let socket = tour.sockets()[self.choice.socket];
                let chances = [self.chance_without, self.standing(cx).chance];
                Status::plain(words::candidate(peg, socket, chances, theory))
            }
            (TourPhase::Aiming, None) if tour.moves().is_empty() => {
                Status::prompt(words::FIRST_DISC)
            }
            (TourPhase::Aiming, None) => {
                let chance = words::chance(self.standing(cx).chance, theory);
                Status::plain(format!("{} {chance}", words::stop(tour)))
            }
            (TourPhase::Aiming, Some(last)) => Status::plain(words::fall(&last.disc.fall)),
            (TourPhase::Verdict, Some(last)) => {
                let verdict = words::verdict(&last.disc.before, cx.engine.tour().current());
                let has_passed = self.standing(cx).chance > 0.0;
                Status::result(verdict.join(" "), has_passed)
            }
            (TourPhase::Falling | TourPhase::Verdict, _) => Status::plain(words::stop(tour)),
            (TourPhase::Card, _) if cx.host.services.contains(&Service::CopyLink) => {
                Status::plain(wording::page::SHARE_TOUR)
            }
            (TourPhase::Card, _) => Status::plain(words::how_to_share(tour)),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let phase = self.phase(cx);
        let verb = match phase {
            TourPhase::Placing => controls::PLACE.label,
            TourPhase::Aiming => controls::DROP.label,
            TourPhase::Falling => controls::SKIP,
            TourPhase::Verdict => controls::CARRY_ON,
            TourPhase::Card => controls::AGAIN,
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
            TourPhase::Placing => bindings.extend(self.placing_bindings(cx)),
            TourPhase::Aiming => bindings.extend(self.aiming_bindings()),
            TourPhase::Falling | TourPhase::Verdict | TourPhase::Card => {}
        }
        bindings.push(Binding::back(controls::MENU, Message::Back));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        let offer = self.choice.offer;
        let offers = cx.engine.tour().current().offers().len();
        match message {
            Message::GoOn if cx.press == Press::Held => {}
            Message::GoOn => {
                let is_for_a_disc =
                    matches!(self.phase(cx), TourPhase::Aiming | TourPhase::Falling);
                self.go_on(cx);
                if !is_for_a_disc {
                    return Reply::NewChoice;
                }
            }
            Message::Suggest => self.suggest(cx),
            Message::Aim(DialTurn::Up) => self.aim_at(self.aim.saturating_add(1), cx),
            Message::Aim(DialTurn::Down) => self.aim_at(self.aim.saturating_sub(1), cx),
            Message::CycleAim(turn) => {
                let slot = next_around(self.aim.into(), POCKETS, turn.is_up());
                self.aim_at(slot as u8, cx);
            }
            Message::AimAt(slot) => self.aim_at(slot, cx),
            Message::NextOffer(DialTurn::Up) if offer == 0 => return Reply::Unused,
            Message::NextOffer(DialTurn::Down) if offer + 1 == offers => return Reply::Unused,
            // The offers are a list, so up is the one before.
            Message::NextOffer(turn) => self.cycle_offer(!turn.is_up(), cx),
            Message::CycleOffer(turn) => self.cycle_offer(turn.is_up(), cx),
            Message::CycleSocket(turn) => self.cycle_socket(turn.is_up(), cx),
            Message::Choose(choice) => {
                self.choose(choice, cx);
                return Reply::NewChoice;
            }
            Message::Back => {
                self.land(StageTime::ZERO, cx);
                return Reply::Close;
            }
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.skips_rounds() {
            self.land(celebration::LENGTH, cx);
        }
        if let Some(last) = &mut self.last_disc {
            last.timeline.advance(cx);
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        let last = self.last_disc.as_ref()?;
        let at_rest = last.timeline.end() + self.cheer(cx).length().max(field::AFTERGLOW);
        let is_animating = cx.clock.is_moving() && cx.now() < at_rest;
        is_animating.then_some(NEXT_FRAME)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.last_disc.as_ref()?.timeline.next_beat(after)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
