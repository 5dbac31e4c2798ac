//! What the Tour's screen holds, and how it moves from one phase to the next.

use crate::cues::time::StageTime;
use crate::cues::tour::Pace;
use crate::cues::{self, Cheer, Cue};
use crate::engine::tour::TourDisc;
use crate::model::tour::{
    Outlook, POCKETS, Placement, Prospect, Purchase, Route, Stage, Tour, TourBoard,
};
use crate::sound::Sound;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::ui::timeline::Timeline;
use crate::wording::tour as words;

/// What the Tour's screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourPhase {
    /// The player is choosing a special peg, and a socket to put it in.
    Placing,
    Aiming,
    Falling,
    /// A stop's last disc has landed, and its board stands until the player goes on.
    Verdict,
    /// The tour is over, and its summary is on show.
    Summary,
}

/// What a control of the Tour sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Does the next thing, whichever phase it is. The main button sends this.
    GoOn,
    Suggest,
    /// Moves the aim by one slot, and stops at the edge.
    Aim(DialTurn),
    /// Moves the aim by one slot, and wraps round at the edge.
    CycleAim(DialTurn),
    /// Chooses the next or the previous peg on offer, and wraps round.
    CycleOffer(DialTurn),
    /// Chooses the next or the previous socket, and wraps round.
    CycleSocket(DialTurn),
    AimAt(u8),
    /// Moves up or down the list of pegs on offer, and stops at its ends.
    NextOffer(DialTurn),
    ChooseOffer(usize),
    ChooseSocket(usize),
    /// Opens the list of what tokens can buy.
    Spend,
    Buy(Purchase),
    /// Opens the list of what each peg does.
    Explain,
    /// Opens the list of routes.
    Routes,
    TakeRoute(Route),
    AskToGiveUp,
    GiveUp,
    Back,
}

/// The slot at which a new tour aims. It is not the best, so that moving it changes the chance.
const FIRST_AIM: u8 = 2;

/// A disc that has been dropped, and how far its showing has got.
pub(super) struct ShownDisc {
    pub disc: TourDisc,
    pub pace: Pace,
    pub timeline: Timeline,
    /// What was expected of the disc as it was dropped.
    pub prospect: Prospect,
}

/// How the stop on show stands.
pub(super) struct Standing {
    pub score: u32,
    pub discs_left: u8,
    pub prospect: Prospect,
}

/// The screen on which the Tour is played. The tour itself is kept by the engine.
pub struct TourScreen {
    /// The slot from which the next disc drops.
    pub(super) aim: u8,
    /// The peg and the socket that are chosen while placing.
    pub(super) choice: Placement,
    /// Whether the player has chosen the socket. Until then, it is the best one for the peg.
    has_chosen_socket: bool,
    /// The outlook for the next disc, with the chosen peg. It is too slow to work out every frame.
    outlook: Outlook,
    /// The best prospect with no new peg.
    pub(super) without_peg: Prospect,
    route: Route,
    /// The last disc of the stop on show.
    pub(super) last_disc: Option<ShownDisc>,
}

impl TourScreen {
    pub fn new(route: Option<Route>, cx: &mut Context) -> Self {
        let mut screen = Self {
            aim: 0,
            choice: Placement::default(),
            has_chosen_socket: false,
            outlook: Outlook::default(),
            without_peg: Prospect::default(),
            route: Route::First,
            last_disc: None,
        };
        cx.engine.tour_mut().open(route);
        screen.arrive(cx);
        screen
    }

    pub fn route(&self) -> Route {
        self.route
    }

    /// Clears the last disc, and brings the screen up to where the engine has the tour.
    pub(super) fn arrive(&mut self, cx: &mut Context) {
        let tour = cx.engine.tour().current();
        self.route = tour.route();
        self.last_disc = None;
        self.has_chosen_socket = false;
        self.outlook = tour.outlook();
        self.without_peg = self.outlook.best();
        self.aim = match tour.last_aim() {
            Some(aim) => aim,
            None if tour.moves().is_empty() => FIRST_AIM,
            None => tour.suggested_aim(),
        };
        match tour.stage() {
            Stage::Placing => self.choose_offer(0, cx),
            Stage::Dropping => {}
            Stage::Lost | Stage::Complete => cx.engine.tour_mut().close(),
        }
    }

    pub(super) fn phase(&self, cx: &Context) -> TourPhase {
        match (&self.last_disc, cx.engine.tour().current().stage()) {
            (Some(last), _) if !last.timeline.is_over() => TourPhase::Falling,
            (_, Stage::Dropping) => TourPhase::Aiming,
            (Some(_), _) => TourPhase::Verdict,
            (None, Stage::Placing) => TourPhase::Placing,
            (None, Stage::Lost | Stage::Complete) => TourPhase::Summary,
        }
    }

    /// Returns the tour as far as it has been shown, which is as it was before the last disc until
    /// that disc has landed and any verdict has been dismissed.
    pub(super) fn shown<'a>(&'a self, cx: &'a Context) -> &'a Tour {
        match (&self.last_disc, self.phase(cx)) {
            (Some(last), TourPhase::Falling | TourPhase::Verdict) => &last.disc.before,
            _ => cx.engine.tour().current(),
        }
    }

    /// Returns the board on show, including the peg that is being placed.
    pub(super) fn board(&self, cx: &Context) -> TourBoard {
        let tour = self.shown(cx);
        tour.board_with(self.choice).unwrap_or_else(|| tour.board().clone())
    }

    pub(super) fn standing(&self, cx: &Context) -> Standing {
        let tour = self.shown(cx);
        match (self.phase(cx), &self.last_disc) {
            (TourPhase::Falling, Some(last)) => Standing {
                score: tour.score(),
                discs_left: tour.discs_left() - 1,
                prospect: last.prospect,
            },
            (TourPhase::Verdict, Some(last)) => {
                let score = cx.engine.tour().current().scores()[tour.stop()];
                let chance = if score >= tour.target() { 1.0 } else { 0.0 };
                Standing { score, discs_left: 0, prospect: Prospect { chance, ..last.prospect } }
            }
            (phase, _) => {
                let mut prospect = self.outlook.at(self.aim);
                if phase == TourPhase::Summary && tour.is_given_up() {
                    prospect.chance = 0.0;
                }
                Standing { score: tour.score(), discs_left: tour.discs_left(), prospect }
            }
        }
    }

    /// Chooses a peg and a socket. The aim follows, so that the chance on show is their best.
    pub(super) fn choose(&mut self, choice: Placement, cx: &Context) {
        self.choice = choice;
        self.outlook = cx.engine.tour().current().outlook_with(choice);
        self.aim = self.outlook.best_slot();
    }

    /// Chooses a peg, and its best socket unless the player has chosen one.
    pub(super) fn choose_offer(&mut self, offer: usize, cx: &Context) {
        let choice = if self.has_chosen_socket {
            Placement { offer, ..self.choice }
        } else {
            cx.engine.tour().current().suggested_placement(Some(offer))
        };
        self.choose(choice, cx);
    }

    /// Returns whether the peg and the socket are still those that the screen began with.
    pub(super) fn is_choice_untouched(&self) -> bool {
        self.choice.offer == 0 && !self.has_chosen_socket
    }

    pub(super) fn choose_socket(&mut self, socket: usize, cx: &Context) {
        self.has_chosen_socket = true;
        self.choose(Placement { socket, ..self.choice }, cx);
    }

    pub(super) fn buy(&mut self, purchase: Purchase, cx: &mut Context) {
        let tour = cx.engine.tour().current();
        if tour.tokens() < purchase.price() {
            return cx.refuse(words::tokens::too_dear(purchase, tour));
        }
        let offer = self.choice.offer;
        let is_bought = cx.engine.tour_mut().buy(purchase);
        self.arrive(cx);
        if is_bought {
            if purchase == Purchase::Sockets {
                self.choose_offer(offer, cx);
            }
            cx.sounds.push(Sound::Cue(Cue::Token));
            cx.say(words::tokens::bought(purchase, cx.engine.tour().current()));
        }
    }

    pub(super) fn take_route(&mut self, route: Route, cx: &mut Context) {
        if !cx.engine.tour().may_take(route) {
            return cx.refuse(words::routes::locked(route));
        }
        cx.engine.tour_mut().take_route(route);
        self.arrive(cx);
    }

    pub(super) fn aim_at(&mut self, slot: u8, cx: &mut Context) {
        self.aim = slot.min(POCKETS as u8 - 1);
        let across = f32::from(self.aim) / (POCKETS - 1) as f32;
        cx.sounds.push(Sound::Aim(across));
    }

    /// Does what the main button stands for in the present phase.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self.phase(cx) {
            TourPhase::Placing => {
                cx.engine.tour_mut().place_peg(self.choice);
                cx.sounds.push(Sound::SAMPLE);
                self.arrive(cx);
            }
            TourPhase::Aiming => self.drop_disc(cx),
            TourPhase::Falling => self.land(StageTime::ZERO, cx),
            TourPhase::Verdict => self.arrive(cx),
            TourPhase::Summary => *self = Self::new(Some(self.route), cx),
        }
    }

    fn drop_disc(&mut self, cx: &mut Context) {
        let Some(disc) = cx.engine.tour_mut().drop_disc(self.aim) else {
            self.arrive(cx);
            return;
        };
        let cues = cues::tour::cues(&disc.fall, &disc.before, cx.engine.tour().current());
        let timeline = Timeline::new(Some(disc.id), cx.now(), cues);
        let pace = Pace::new(&disc.fall, &disc.before);
        let prospect = self.outlook.at(disc.slot);
        self.outlook = cx.engine.tour().current().outlook();
        self.last_disc = Some(ShownDisc { disc, pace, timeline, prospect });
    }

    /// Ends the last disc's fall, as if it had landed this long ago.
    pub(super) fn land(&mut self, ago: StageTime, cx: &mut Context) {
        if let Some(last) = &mut self.last_disc {
            last.timeline.skip(ago, cx);
        }
    }

    /// Returns how much the last disc is to be celebrated.
    pub(super) fn cheer(&self, cx: &Context) -> Cheer {
        match &self.last_disc {
            Some(last) if !cx.is_calm() => {
                cues::tour::cheer(&last.disc.before, cx.engine.tour().current())
            }
            _ => Cheer::Nothing,
        }
    }
}
