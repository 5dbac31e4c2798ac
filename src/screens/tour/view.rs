//! The Tour's messages, and what each does.

use std::convert::Infallible;

use super::glossary::Glossary;
use super::page::page;
use super::scoring;
use super::state::{Message, TourPhase, TourScreen};
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::cues::tour::Moment;
use crate::engine::tour::TourDisc;
use crate::model::number::next_around;
use crate::model::tour::{POCKETS, Purchase, Route, Tour};
use crate::repeats::Press;
use crate::screens::parts::celebration;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::{List, Question};
use crate::ui::host::Service;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording;
use crate::wording::figures::count;
use crate::wording::{controls, tour as words, tour_routes, tour_scoring, tour_tokens};

impl TourScreen {
    fn placing_bindings(&self, cx: &Context) -> [Binding<Message>; 4] {
        let tour = cx.engine.tour().current();
        let digits = ('1'..)
            .zip(0..tour.offers().len())
            .map(|(digit, offer)| (Key::Char(digit), Message::ChooseOffer(offer)));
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

    /// Returns the bindings that are not moves on the board.
    fn side_bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let tours = cx.engine.tour();
        let tour = tours.current();
        let phase = self.phase(cx);
        let mut bindings = Vec::new();
        if phase == TourPhase::Placing && tour.tokens() > 0 {
            let spend = Binding::button(controls::SPEND, Message::Spend);
            bindings.push(spend.label(tour_tokens::spend(tour)).letter('t'));
        }
        let explain = Binding::button(controls::EXPLAIN, Message::Explain);
        bindings.push(explain.letter('e').rank(BarPriority::IfRoom));
        if matches!(phase, TourPhase::Falling | TourPhase::Verdict) {
            return bindings;
        }
        let routes = Binding::button(controls::ROUTE, Message::Routes).letter('r');
        bindings.push(match tour_routes::invitation(tour.route(), tours.record()) {
            Some(invitation) => routes.label(invitation),
            None => routes,
        });
        if tour.is_under_way() {
            bindings.push(Binding::button(controls::GIVE_UP, Message::AskToGiveUp).letter('g'));
        }
        bindings
    }

    fn placing_status(&self, cx: &Context) -> Status {
        let tour = cx.engine.tour().current();
        let has_own_peg = tour.stop() > usize::from(tour.route() == Route::First);
        if !has_own_peg && self.is_choice_untouched() {
            let is_start = tour.stop() == 0;
            return Status::prompt(if is_start { words::STARTING_PEG } else { words::FIRST_PEG });
        }
        let socket = tour.sockets()[self.choice.socket];
        let prospects = [self.without_peg, self.standing(cx).prospect];
        Status::plain(words::candidate(socket, prospects, cx.engine.theory()))
    }

    /// Chooses the next or the previous peg on offer, wrapping round at the ends.
    fn cycle_offer(&mut self, forward: bool, cx: &Context) {
        let offers = cx.engine.tour().current().offers().len();
        let offer = next_around(self.choice.offer, offers, forward);
        self.choose_offer(offer, cx);
    }

    /// Chooses the next or the previous socket, wrapping round at the ends.
    fn cycle_socket(&mut self, forward: bool, cx: &Context) {
        let sockets = cx.engine.tour().current().sockets().len();
        let socket = next_around(self.choice.socket, sockets, forward);
        self.choose_socket(socket, cx);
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

/// Returns the status between one disc of a stop and the next.
fn status_after(disc: &TourDisc, tour: &Tour) -> Status {
    let points = count(disc.fall.score().into(), "point");
    if let Some(moment) = Moment::of(&disc.before, tour) {
        Status::result(format!("{points}. {}", tour_scoring::moment(moment)), true)
    } else if tour.is_at_deciding_disc() {
        Status::prompt(format!("{points}. {}", tour_scoring::last_disc_needs(tour)))
    } else if let Some(earned) = tour_tokens::earned_by_drop(&disc.before, tour) {
        Status::plain(format!("{points}. {earned}"))
    } else {
        Status::plain(words::fall(&disc.fall))
    }
}

/// Returns the status that tells how the stop that `before` was at has ended.
fn verdict(before: &Tour, after: &Tour) -> Status {
    let moment = Moment::of(before, after).map(tour_scoring::moment);
    let passed = words::passed(before, after);
    let has_passed = passed.is_some();
    let sequel = if after.is_over() {
        Some(words::ending(after))
    } else {
        tour_tokens::earned_at(before.stop(), after)
    };
    let sentences: Vec<String> = [moment, passed, sequel].into_iter().flatten().collect();
    Status::result(sentences.join(" "), has_passed)
}

fn ask_what_to_buy() -> Reply<Message> {
    let goods = Purchase::ALL.map(tour_tokens::for_sale);
    ask(List::new(tour_tokens::SPEND, goods.into()), |index| Message::Buy(Purchase::ALL[index]))
}

fn ask_for_route(cx: &Context) -> Reply<Message> {
    let tours = cx.engine.tour();
    let listed = |route| tour_routes::listed(route, tours.may_take(route), tours.record());
    let routes = List::new(tour_routes::CHOOSE, Route::ALL.map(listed).into());
    ask(routes, |index| Message::TakeRoute(Route::ALL[index]))
}

impl View for TourScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { has_rounds: true, ..Profile::study(words::TITLE) }
    }

    fn about(&self, _cx: &Context) -> String {
        words::about(self.route())
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let tour = self.shown(cx);
        let theory = cx.engine.theory();
        Some(match (self.phase(cx), &self.last_disc) {
            (TourPhase::Placing, _) => self.placing_status(cx),
            (TourPhase::Aiming, None) if tour.moves().is_empty() => {
                Status::prompt(words::FIRST_DISC)
            }
            (TourPhase::Aiming, Some(last)) => status_after(&last.disc, tour),
            (TourPhase::Verdict, Some(last)) => {
                verdict(&last.disc.before, cx.engine.tour().current())
            }
            (TourPhase::Aiming | TourPhase::Falling, _) if tour.is_at_deciding_disc() => {
                Status::prompt(tour_scoring::last_disc_needs(tour))
            }
            (TourPhase::Aiming, None) => {
                let chance = words::chance(self.standing(cx).prospect.chance, theory);
                Status::plain(format!("{} {chance}", words::stop(tour)))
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
        bindings.extend(self.side_bindings(cx));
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
            Message::ChooseOffer(offer) => {
                self.choose_offer(offer, cx);
                return Reply::NewChoice;
            }
            Message::ChooseSocket(socket) => {
                self.choose_socket(socket, cx);
                return Reply::NewChoice;
            }
            Message::Spend => return ask_what_to_buy(),
            Message::Buy(purchase) => {
                self.buy(purchase, cx);
                return Reply::NewChoice;
            }
            Message::Explain => return ask(Glossary, |never| match never {}),
            Message::Routes => return ask_for_route(cx),
            Message::TakeRoute(route) => {
                self.take_route(route, cx);
                return Reply::NewChoice;
            }
            Message::AskToGiveUp => {
                let question = Question::confirm(controls::GIVE_UP.label, words::GIVE_UP_QUESTION);
                return ask(question, |()| Message::GiveUp);
            }
            Message::GiveUp => {
                cx.engine.tour_mut().give_up();
                self.arrive(cx);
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
        let at_rest = last.timeline.end() + self.cheer(cx).length().max(scoring::LINGERING);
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
