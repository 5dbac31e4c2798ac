//! Paid rounds back to back, for Slots and Keno. Each is settled and saved as it starts, and its
//! pay stays out of the shown purse until it has been revealed.

use crate::model::arcade::Arcade;
use crate::model::number::Grouped;
use crate::model::purse::{Credits, Paid, Receipt, Totals};
use crate::model::refusal::Refusal;
use crate::model::setup::Setup;
use crate::tui::bindings::Binding;
use crate::tui::clock::progress;
use crate::tui::overlays::Question;
use crate::tui::paint::{Area, Point};
use crate::tui::ui::Ui;
use crate::tui::view::{Holdings, NEXT_FRAME, Reply};
use crate::tui::widgets::celebration::{self, Cheer};
use crate::tui::widgets::panel::{Panel, Tone};
use crate::tui::world::{Status, World};
use crate::wording::{capitalised, round_noun, rounds};

/// Stage seconds for which a result stands before the next round of a run.
const BREATHER: f64 = 0.7;

/// When things happen in the showing of one round, in stage seconds from its start.
pub struct Timing {
    /// Where steps stop, in order.
    pub beats: Vec<f64>,
    /// The pay is counted out from here until the end.
    pub pay: f64,
    pub end: f64,
}

pub trait Round: Sized {
    /// `brisk` is for one of several.
    fn timing(&self, brisk: bool) -> Timing;
    fn setup(&self) -> Setup;
    fn outcome(&self) -> u64;
    fn sentence(paid: &Paid<Self>) -> String;
}

pub struct Showing<R> {
    pub paid: Paid<R>,
    pub timing: Timing,
    pub brisk: bool,
    start: f64,
    over: bool,
    cheer: Cheer,
}

impl<R> Showing<R> {
    pub fn age(&self, world: &World) -> f64 {
        world.now() - self.start
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// How much of the pay has been counted out.
    fn paid_share(&self, world: &World) -> f64 {
        if self.over {
            1.0
        } else {
            progress(self.age(world), self.timing.pay, self.timing.end - self.timing.pay + 1e-9)
                .into()
        }
    }

    pub fn pay_so_far(&self, world: &World) -> Credits {
        self.paid.receipt.pay_so_far(self.paid_share(world))
    }

    /// The pay as it is counted out. Only a gain gets a plus sign.
    pub fn draw_pay(&self, ui: &mut Ui, panel: &Panel, world: &World) {
        let Receipt { stake, pay, .. } = self.paid.receipt;
        let (tone, caption) = match pay {
            Credits(0) => (Tone::Modest, "no win"),
            _ if pay < stake => (Tone::Modest, "part of it back"),
            _ if pay == stake => (Tone::Modest, "breaks even"),
            _ => (Tone::Gain, ""),
        };
        panel.result(ui, (self.pay_so_far(world).0, pay.0), tone, caption);
    }

    /// Confetti falls over `game`; sparks fly from the result. The rarest wins also get a sign.
    pub fn celebrate(&self, ui: &mut Ui, game: Area, result: Area, world: &World) {
        let (cheer, age) = self.cheer(world);
        if cheer == Cheer::Storm && (0.0..cheer.length()).contains(&age) {
            celebration::sign(ui, game, &format!("+{}", self.paid.receipt.pay), age);
        }
        cheer.draw(ui, game, Point::middle_of(result.pixels()), age);
    }

    /// The celebration, and its age.
    fn cheer(&self, world: &World) -> (Cheer, f64) {
        let calm = world.is_still() || world.clock.is_paused();
        (if calm { Cheer::Nothing } else { self.cheer }, self.age(world) - self.timing.end)
    }
}

type Play<R> = Box<dyn Fn(&mut Arcade) -> Result<Paid<R>, Refusal>>;

pub struct Run<R> {
    pub showing: Option<Showing<R>>,
    play: Option<Play<R>>,
    wanted: u64,
    /// Rounds not yet started, and so not yet paid for.
    left: u64,
    totals: Totals,
    ran_out: bool,
}

impl<R> Default for Run<R> {
    fn default() -> Self {
        Self {
            showing: None,
            play: None,
            wanted: 0,
            left: 0,
            totals: Totals::default(),
            ran_out: false,
        }
    }
}

impl<R: Round> Run<R> {
    pub fn is_running(&self) -> bool {
        self.left > 0 || self.showing.as_ref().is_some_and(|showing| !showing.over)
    }

    /// Starts `wanted` rounds, or skips those that are running. `least` is the cheapest round.
    pub fn play(&mut self, wanted: u64, least: Credits, play: Play<R>, world: &mut World) -> Reply {
        if self.is_running() {
            if self.left == 0 || !world.key_held {
                self.skip(0.0, world);
            }
            return Reply::Done;
        }
        if world.key_held {
            return Reply::Done;
        }
        match world.visit.settle(&play) {
            Ok(paid) => {
                *self = Self { play: Some(play), wanted, left: wanted, ..Self::default() };
                self.show(paid, world);
            }
            Err(refusal) if world.visit.arcade.needs_refill(least) => {
                return Reply::open(Question::refill(&refusal, world));
            }
            Err(refusal) => world.refuse(refusal),
        }
        Reply::Done
    }

    fn show(&mut self, paid: Paid<R>, world: &World) {
        let odds = world.visit.notebook.odds(paid.round.setup());
        let pays = odds.outcomes[odds.index_of(paid.round.outcome())].pays;
        let (brisk, cheer) = (self.wanted > 1, Cheer::of(&odds, pays));
        self.left -= 1;
        self.showing = Some(Showing {
            timing: paid.round.timing(brisk),
            paid,
            brisk,
            start: world.now(),
            over: false,
            cheer,
        });
    }

    /// Ends the round on show, as if that had been `ago` seconds back.
    fn reveal(&mut self, ago: f64, world: &mut World) {
        let Some(showing) = &mut self.showing else { return };
        showing.start = showing.start.min(world.now() - showing.timing.end - ago - 1e-9);
        if !std::mem::replace(&mut showing.over, true) {
            self.totals.add(showing.paid.receipt.into());
            world
                .visit
                .notebook
                .note_outcome(showing.paid.round.setup(), showing.paid.round.outcome());
        }
    }

    /// Settles up to `count` more rounds in one write, and shows the last of them.
    fn settle(&mut self, count: u64, world: &mut World) {
        let Some(play) = self.play.as_ref().filter(|_| count > 0) else { return };
        let rounds: Vec<Paid<R>> =
            world.visit.settle(|arcade| (0..count).map_while(|_| play(arcade).ok()).collect());
        self.ran_out = (rounds.len() as u64) < count;
        for paid in rounds {
            self.reveal(0.0, world);
            self.show(paid, world);
        }
        if self.ran_out {
            self.left = 0;
        }
    }

    fn skip(&mut self, ago: f64, world: &mut World) {
        self.settle(self.left, world);
        self.reveal(ago, world);
    }

    /// Esc: stops the rest of a run, or else leaves the game.
    pub fn back(&mut self, world: &mut World) -> Reply {
        if self.left > 0 {
            self.left = 0;
            return Reply::Done;
        }
        self.reveal(celebration::LENGTH, world);
        Reply::Close
    }

    /// Stops, with nothing more spent, and clears the table.
    pub fn dismiss(&mut self, world: &mut World) {
        self.reveal(0.0, world);
        *self = Self::default();
    }

    pub fn tick(&mut self, world: &mut World) {
        if world.skips_rounds() {
            return self.skip(celebration::LENGTH, world);
        }
        let Some(late) =
            self.showing.as_ref().map(|showing| showing.age(world) - showing.timing.end)
        else {
            return;
        };
        if late >= 0.0 {
            self.reveal(0.0, world);
        }
        if late >= BREATHER {
            self.settle(self.left.min(1), world);
        }
    }

    pub fn wake(&self, world: &World) -> Option<f64> {
        let (cheer, age) = self.showing.as_ref()?.cheer(world);
        let stepping = world.clock.is_paused();
        NEXT_FRAME.filter(|_| {
            world.clock.is_moving() && (stepping || self.is_running() || age < cheer.length())
        })
    }

    pub fn next_beat(&self, after: f64) -> Option<f64> {
        let Showing { start, timing, .. } = self.showing.as_ref().filter(|_| self.is_running())?;
        let next_round = (self.left > 0).then_some(timing.end + BREATHER);
        timing
            .beats
            .iter()
            .copied()
            .chain([timing.end])
            .chain(next_round)
            .map(|beat| start + beat)
            .find(|&beat| beat > after)
    }

    /// What is settled and not yet counted out.
    pub fn unrevealed(&self, world: &World) -> u64 {
        self.showing
            .as_ref()
            .map_or(0, |showing| showing.paid.receipt.pay.0 - showing.pay_so_far(world).0)
    }

    pub fn holdings(&self, world: &World) -> Holdings {
        let settled = Holdings::settled(world);
        match self.showing.as_ref().filter(|showing| !showing.over) {
            Some(showing) => Holdings {
                credits: showing.paid.receipt.balance_so_far(showing.paid_share(world)),
                ..settled
            },
            None => settled,
        }
    }

    /// The result, or while a round runs, `meanwhile` with its place in the run.
    pub fn status(
        &self,
        world: &World,
        meanwhile: impl FnOnce(&Showing<R>) -> String,
    ) -> Option<Status> {
        let showing = self.showing.as_ref()?;
        let game = showing.paid.round.setup().game();
        if !showing.over {
            let place = format!(
                "{} {} of {}. ",
                capitalised(round_noun(game)),
                Grouped(self.totals.rounds + 1),
                Grouped(self.totals.rounds + 1 + self.left)
            );
            return Some(Status::plain(
                if self.wanted > 1 { place } else { String::new() } + &meanwhile(showing),
            ));
        }
        // An old result would tell of a balance that has since changed.
        if showing.paid.receipt.balance != world.visit.arcade.credits() {
            return None;
        }
        let (mut text, mut won) = (R::sentence(&showing.paid), showing.paid.receipt.is_win());
        if self.left == 0 && self.totals.rounds > 1 {
            (text, won) = (
                rounds::run(game, self.totals, showing.paid.receipt.balance),
                self.totals.won >= self.totals.staked,
            );
        }
        Some(Status::result(
            if self.ran_out { format!("{} {text}", rounds::RAN_OUT) } else { text },
            won,
        ))
    }

    /// The label of the main button.
    pub fn play_label(&self, verb: &'static str, least: Credits, world: &World) -> &'static str {
        match () {
            () if self.is_running() => "Skip",
            () if world.visit.arcade.needs_refill(least) => "Refill",
            () => verb,
        }
    }

    pub fn back_binding(&self) -> Binding {
        Binding::back(if self.left > 0 { "Stop" } else { "Menu" }).help("Stop a run, go back")
    }
}

/// Refills the purse of a game whose cheapest round costs `least`.
pub fn refill(least: Credits, world: &mut World) {
    world.visit.settle(|arcade| arcade.refill(least));
    world.say(rounds::refilled(world.visit.arcade.credits()));
}
