//! What each of the Tour's messages does.

use std::convert::Infallible;

use super::bindings::bindings;
use super::glossary::Glossary;
use super::page::page;
use super::scoring;
use super::state::{Message, TourPhase, TourScreen};
use super::status::status;
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::model::number::next_around;
use crate::model::tour::{POCKETS, Purchase, Route};
use crate::repeats::Press;
use crate::screens::parts::celebration;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::{List, Question};
use crate::ui::input::bindings::Binding;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask, open};
use crate::wording::{controls, tour as words};

impl TourScreen {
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

fn ask_what_to_buy() -> Reply<Message> {
    let goods = Purchase::ALL.map(words::tokens::for_sale);
    ask(List::new(words::tokens::SPEND, goods.into()), |index| Message::Buy(Purchase::ALL[index]))
}

fn ask_for_route(cx: &Context) -> Reply<Message> {
    let tours = cx.engine.tour();
    let listed = |route| words::routes::listed(route, tours.may_take(route), tours.record());
    let routes = List::new(words::routes::CHOOSE, Route::ALL.map(listed).into());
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
        Some(status(self, cx))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        bindings(self, cx)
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
            Message::Explain => return open(Glossary),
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
