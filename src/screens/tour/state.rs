//! What the Tour's screen holds, and how it moves from one phase to the next.

use crate::cues::time::StageTime;
use crate::cues::{self, Cheer};
use crate::engine::tour::TourDisc;
use crate::model::tour::{POCKETS, Placement, Stage, Tour, TourBoard};
use crate::sound::Sound;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::ui::timeline::Timeline;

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
    Card,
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
    Choose(Placement),
    Back,
}

/// The slot at which a new tour aims. It is not the best, so that moving it changes the chance.
const FIRST_AIM: u8 = 2;

/// A disc that has been dropped, and how far its showing has got.
pub(super) struct ShownDisc {
    pub disc: TourDisc,
    pub timeline: Timeline,
}

/// How the stop on show stands.
pub(super) struct Standing {
    pub score: u32,
    pub discs_left: u8,
    /// The chance of reaching the stop's target.
    pub chance: f64,
}

/// The screen on which the Tour is played. The tour itself is kept by the engine.
pub struct TourScreen {
    /// The slot from which the next disc drops.
    pub(super) aim: u8,
    /// The peg and the socket that are chosen while placing.
    pub(super) choice: Placement,
    /// The best chance with no new peg.
    pub(super) chance_without: f64,
    /// The last disc of the stop on show.
    pub(super) last_disc: Option<ShownDisc>,
}

impl TourScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut screen =
            Self { aim: 0, choice: Placement::default(), chance_without: 0.0, last_disc: None };
        cx.engine.tour_mut().open();
        screen.arrive(cx);
        screen
    }

    /// Clears the last disc, and brings the screen up to where the engine has the tour.
    pub(super) fn arrive(&mut self, cx: &mut Context) {
        let tour = cx.engine.tour().current();
        self.last_disc = None;
        self.chance_without = tour.chance(tour.best_aim(tour.board()));
        self.aim = match tour.last_aim() {
            Some(aim) => aim,
            None if tour.moves().is_empty() => FIRST_AIM,
            None => tour.suggested_aim(),
        };
        match tour.stage() {
            Stage::Placing => self.choose(Placement::default(), cx),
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
            (None, Stage::Lost | Stage::Complete) => TourPhase::Card,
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
                chance: tour.chance(last.disc.slot),
            },
            (TourPhase::Verdict, _) => {
                let score = cx.engine.tour().current().scores()[tour.stop()];
                let chance = if score >= tour.target() { 1.0 } else { 0.0 };
                Standing { score, discs_left: 0, chance }
            }
            _ => Standing {
                score: tour.score(),
                discs_left: tour.discs_left(),
                chance: tour.chance_on(&self.board(cx), self.aim),
            },
        }
    }

    /// Chooses a peg and a socket. The aim follows, so that the chance on show is their best.
    pub(super) fn choose(&mut self, choice: Placement, cx: &Context) {
        let tour = cx.engine.tour().current();
        if let Some(board) = tour.board_with(choice) {
            self.choice = choice;
            self.aim = tour.best_aim(&board);
        }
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
            TourPhase::Card => *self = Self::new(cx),
        }
    }

    fn drop_disc(&mut self, cx: &mut Context) {
        let Some(disc) = cx.engine.tour_mut().drop_disc(self.aim) else {
            self.arrive(cx);
            return;
        };
        let cues = cues::tour::cues(&disc.fall, &disc.before, cx.engine.tour().current());
        let timeline = Timeline::new(Some(disc.id), cx.now(), cues);
        self.last_disc = Some(ShownDisc { disc, timeline });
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
