//! One settled round as it is revealed. Its pay stays out of the shown purse until it is counted out.

use crate::model::money::{Credits, Paid, Receipt};
use crate::model::round::Round;
use crate::old_tui::clock::progress;
use crate::old_tui::paint::{Area, Point};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::celebration::{self, Cheer};
use crate::old_tui::widgets::result::{self, Tone};
use crate::old_tui::world::World;

/// When things happen, in stage seconds from the start of the round.
pub struct Timing {
    /// Where steps stop, in order.
    pub beats: Vec<f64>,
    /// The pay is counted out from here until the end.
    pub pay: f64,
    pub end: f64,
}

/// How a kind of round is shown.
pub trait Show: Round + Sized {
    /// `brisk` is for one of several.
    fn timing(&self, brisk: bool) -> Timing;
    fn sentence(paid: &Paid<Self>) -> String;
}

pub struct Showing<R> {
    pub paid: Paid<R>,
    pub timing: Timing,
    pub brisk: bool,
    pub(super) start: f64,
    pub(super) over: bool,
    cheer: Cheer,
}

impl<R: Show> Showing<R> {
    pub(super) fn new(paid: Paid<R>, brisk: bool, world: &World) -> Self {
        let odds = world.visit.notebook.odds(paid.round.setup());
        let cheer = Cheer::of(&odds, odds.outcomes[odds.index_of(paid.round.outcome())].pays);
        Self {
            timing: paid.round.timing(brisk),
            paid,
            brisk,
            start: world.now(),
            over: false,
            cheer,
        }
    }

    pub fn age(&self, world: &World) -> f64 {
        world.now() - self.start
    }

    /// Negative while it runs.
    pub(super) fn since_end(&self, world: &World) -> f64 {
        self.age(world) - self.timing.end
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn pay_so_far(&self, world: &World) -> Credits {
        let (pay, Timing { pay: from, end, .. }) = (self.paid.receipt.pay, &self.timing);
        if self.over {
            return pay;
        }
        let share = f64::from(progress(self.age(world), *from, (end - from).max(f64::EPSILON)));
        Credits((pay.0 as f64 * share) as u64).min(pay)
    }

    /// The pay as it is counted out. Only a gain gets a plus sign.
    pub fn draw_pay(&self, ui: &mut Ui, area: Area, world: &World) {
        let Receipt { stake, pay, .. } = self.paid.receipt;
        let (tone, caption) = match pay {
            Credits(0) => (Tone::Modest, "no win"),
            _ if pay < stake => (Tone::Modest, "part of it back"),
            _ if pay == stake => (Tone::Modest, "breaks even"),
            _ => (Tone::Gain, ""),
        };
        result::draw(ui, area, (self.pay_so_far(world).0, pay.0), tone, caption);
    }

    /// Confetti falls over `game`; sparks fly from the result. The rarest wins also get a sign.
    pub fn celebrate(&self, ui: &mut Ui, game: Area, result: Area, world: &World) {
        let (cheer, age) = (self.cheer(world), self.since_end(world));
        if cheer == Cheer::Storm && (0.0..cheer.length()).contains(&age) {
            celebration::sign(ui, game, &format!("+{}", self.paid.receipt.pay), age);
        }
        cheer.draw(ui, game, Point::middle_of(result.pixels()), age);
    }

    pub(super) fn cheer(&self, world: &World) -> Cheer {
        if world.is_calm() { Cheer::Nothing } else { self.cheer }
    }
}
