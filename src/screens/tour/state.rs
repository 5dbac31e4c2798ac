//! What the Tour's screen holds, and how it moves from one phase to the next.

use crate::cues::Cheer;
use crate::cues::time::StageTime;
use crate::engine::tour::TourDisc;
use crate::model::tour::{POCKETS, Placement, Stage, Tour, TourBoard};
use crate::sound::Sound;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::ui::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourPhase {
    Placing,
    Aiming,
    Falling,
    /// A stop's last disc has landed, and its board stands until the player goes on.
    Verdict,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    GoOn,
    Suggest,
    Aim(DialTurn),
    /// These three go round, for dials.
    CycleAim(DialTurn),
    CycleOffer(DialTurn),
    CycleSocket(DialTurn),
    AimAt(u8),
    NextOffer(DialTurn),
    Choose(Placement),
    Back,
}

pub struct TourScreen {
    pub(super) aim: u8,
    pub(super) choice: Placement,
    /// The best chance with no new peg.
    pub(super) chance_without: f64,
    /// The last disc of the stop on show.
    pub(super) disc: Option<(TourDisc, Timeline)>,
}

impl TourScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut screen =
            Self { aim: 0, choice: Placement::default(), chance_without: 0.0, disc: None };
        cx.engine.tour_mut().open();
        screen.arrive(cx);
        screen
    }

    /// Takes up the tour where the engine has it.
    pub(super) fn arrive(&mut self, cx: &mut Context) {
        let tour = cx.engine.tour().current();
        self.disc = None;
        self.chance_without = tour.chance(tour.best_aim(tour.board()));
        // The first aim is not the best, so that moving it shows what the chance is for.
        self.aim = tour
            .last_aim()
            .unwrap_or_else(|| if tour.moves().is_empty() { 2 } else { tour.suggested_aim() });
        match tour.stage() {
            Stage::Placing => self.choose(Placement::default(), cx),
            Stage::Dropping => {}
            Stage::Lost | Stage::Complete => cx.engine.tour_mut().close(),
        }
    }

    pub(super) fn phase(&self, cx: &Context) -> TourPhase {
        match (&self.disc, cx.engine.tour().current().stage()) {
            (Some((_, timeline)), _) if !timeline.is_over() => TourPhase::Falling,
            (_, Stage::Dropping) => TourPhase::Aiming,
            (Some(_), _) => TourPhase::Verdict,
            (None, Stage::Placing) => TourPhase::Placing,
            (None, Stage::Lost | Stage::Complete) => TourPhase::Card,
        }
    }

    /// The tour as far as it has been shown. At a verdict, it is still at the stop that has ended.
    pub(super) fn shown<'a>(&'a self, cx: &'a Context) -> &'a Tour {
        match (&self.disc, self.phase(cx)) {
            (Some((disc, _)), TourPhase::Falling | TourPhase::Verdict) => &disc.before,
            _ => cx.engine.tour().current(),
        }
    }

    /// With the peg that is being placed.
    pub(super) fn board(&self, cx: &Context) -> TourBoard {
        let tour = self.shown(cx);
        tour.board_with(self.choice).unwrap_or_else(|| tour.board().clone())
    }

    /// The score at the stop on show, the discs left, and the chance to pass.
    pub(super) fn standing(&self, cx: &Context) -> (u32, u8, f64) {
        let tour = self.shown(cx);
        match (self.phase(cx), &self.disc) {
            (TourPhase::Falling, Some((disc, _))) => {
                (tour.score(), tour.discs_left() - 1, tour.chance(disc.slot))
            }
            (TourPhase::Verdict, _) => {
                let score = cx.engine.tour().current().scores()[tour.stop()];
                (score, 0, (score >= tour.target()).into())
            }
            _ => (tour.score(), tour.discs_left(), tour.chance_on(&self.board(cx), self.aim)),
        }
    }

    /// The aim follows the peg, so that the chance on show is the best that it gives.
    pub(super) fn choose(&mut self, choice: Placement, cx: &Context) {
        if let Some(board) = cx.engine.tour().current().board_with(choice) {
            (self.choice, self.aim) = (choice, cx.engine.tour().current().best_aim(&board));
        }
    }

    pub(super) fn aim_at(&mut self, slot: u8, cx: &mut Context) {
        self.aim = slot.min(POCKETS as u8 - 1);
        cx.sounds.push(Sound::Aim(f32::from(self.aim) / (POCKETS - 1) as f32));
    }

    /// What the large button does.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self.phase(cx) {
            TourPhase::Placing => {
                cx.engine.tour_mut().place_peg(self.choice);
                cx.sounds.push(Sound::SAMPLE);
                self.arrive(cx);
            }
            TourPhase::Aiming => match cx.engine.tour_mut().drop_disc(self.aim) {
                Some(disc) => {
                    let cues = crate::cues::tour::cues(
                        &disc.fall,
                        &disc.before,
                        cx.engine.tour().current(),
                    );
                    let timeline = Timeline::new(Some(disc.id), cx.now(), cues);
                    self.disc = Some((disc, timeline));
                }
                None => self.arrive(cx),
            },
            TourPhase::Falling => self.land(StageTime::ZERO, cx),
            TourPhase::Verdict => self.arrive(cx),
            TourPhase::Card => *self = Self::new(cx),
        }
    }

    pub(super) fn land(&mut self, ago: StageTime, cx: &mut Context) {
        self.disc.iter_mut().for_each(|(_, timeline)| timeline.skip(ago, cx));
    }

    pub(super) fn cheer(&self, cx: &Context) -> Cheer {
        let disc = self.disc.as_ref().filter(|_| !cx.is_calm());
        disc.map_or(Cheer::Nothing, |(disc, _)| {
            crate::cues::tour::cheer(&disc.before, cx.engine.tour().current())
        })
    }
}
