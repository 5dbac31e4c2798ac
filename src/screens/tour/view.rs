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
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View};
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
        let (tour, theory, now) = (self.shown(cx), cx.engine.theory(), cx.engine.tour().current());
        Some(match (self.phase(cx), &self.disc) {
            (TourPhase::Placing, _) if tour.stop() == 1 && self.choice == Placement::default() => {
                Status::prompt(words::FIRST_PEG)
            }
            (TourPhase::Placing, _) => {
                let (peg, at) =
                    (tour.offers()[self.choice.offer], tour.sockets()[self.choice.socket]);
                Status::plain(words::candidate(
                    peg,
                    at,
                    [self.chance_without, self.standing(cx).2],
                    theory,
                ))
            }
            (TourPhase::Aiming, None) if tour.moves().is_empty() => {
                Status::prompt(words::FIRST_DISC)
            }
            (TourPhase::Aiming, None) => Status::plain(format!(
                "{} {}",
                words::stop(tour),
                words::chance(self.standing(cx).2, theory)
            )),
            (TourPhase::Aiming, Some((disc, _))) => Status::plain(words::fall(&disc.fall)),
            (TourPhase::Verdict, Some((disc, _))) => {
                let verdict = words::verdict(&disc.before, now).join(" ");
                Status::result(verdict, self.standing(cx).2 > 0.0)
            }
            (TourPhase::Falling | TourPhase::Verdict, _) => Status::plain(words::stop(tour)),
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
        let mut table = vec![
            Binding::main(controls::TOUR_MAIN, Message::GoOn)
                .label(verb)
                .key(Key::Enter)
                .key(Key::SPACE),
        ];
        if matches!(phase, TourPhase::Placing | TourPhase::Aiming) {
            table.push(
                Binding::button(controls::SUGGEST, Message::Suggest)
                    .letter('h')
                    .rank(BarPriority::Always),
            );
        }
        match phase {
            TourPhase::Placing => table.extend(self.placing_bindings(cx)),
            TourPhase::Aiming => table.extend(self.aiming_bindings()),
            TourPhase::Falling | TourPhase::Verdict | TourPhase::Card => {}
        }
        table.push(Binding::back(controls::MENU, Message::Back));
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        let (Placement { offer, socket }, tour) = (self.choice, cx.engine.tour().current());
        let (offers, sockets) = (tour.offers().len(), tour.sockets().len());
        match message {
            Message::GoOn if cx.press == Press::Held => {}
            Message::GoOn => self.go_on(cx),
            Message::Suggest => self.suggest(cx),
            Message::Aim(turn) => {
                self.aim_at(self.aim.saturating_add_signed(if turn.is_up() { 1 } else { -1 }), cx)
            }
            Message::CycleAim(turn) => {
                self.aim_at(next_around(self.aim.into(), POCKETS, turn.is_up()) as u8, cx)
            }
            Message::AimAt(slot) => self.aim_at(slot, cx),
            Message::NextOffer(DialTurn::Up) if offer == 0 => return Reply::Unused,
            Message::NextOffer(DialTurn::Down) if offer + 1 == offers => return Reply::Unused,
            // The offers are a list, so up is the one before.
            Message::NextOffer(turn) => self
                .choose(Placement { offer: next_around(offer, offers, !turn.is_up()), socket }, cx),
            Message::CycleOffer(turn) => self
                .choose(Placement { offer: next_around(offer, offers, turn.is_up()), socket }, cx),
            Message::CycleSocket(turn) => self.choose(
                Placement { offer, socket: next_around(socket, sockets, turn.is_up()) },
                cx,
            ),
            Message::Choose(choice) => self.choose(choice, cx),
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
        self.disc.iter_mut().for_each(|(_, timeline)| timeline.advance(cx));
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        let (_, timeline) = self.disc.as_ref().filter(|_| cx.clock.is_moving())?;
        (cx.now() < timeline.end() + self.cheer(cx).length().max(field::AFTERGLOW))
            .then_some(NEXT_FRAME)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.disc.as_ref()?.1.next_beat(after)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
