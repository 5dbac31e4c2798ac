//! The ticket, the ball that has been called, and a jackpot.

use std::ops::RangeInclusive;

use super::caller;
use super::layout::KenoLayout;
use super::pay_table::PayTable;
use crate::cues::draw::{self, USUAL_GAP};
use crate::cues::time::StageTime;
use crate::model::games::Game;
use crate::model::games::keno::Draw;
use crate::model::games::ticket::{Picks, Wager};
use crate::model::money::Paid;
use crate::model::round::KenoBet;
use crate::scene::{Attention, Kind, Mark, Region, Role, Scene, Words};
use crate::screens::parts::celebration;
use crate::screens::parts::fairground::{self, Chase};
use crate::screens::parts::readout::{Readout, Tone};
use crate::screens::parts::rounds::{OnShow, Rounds};
use crate::ui::context::Context;
use crate::wording::signs;

pub struct KenoScene<'a> {
    pub layout: &'a KenoLayout,
    pub picks: &'a Picks,
    pub wager: Wager,
    pub rounds: &'a Rounds<KenoBet>,
    pub cursor: Option<RangeInclusive<u8>>,
    pub hover: Option<u8>,
    pub cx: &'a Context,
}

impl KenoScene<'_> {
    pub fn describe(&self) -> Scene {
        let (stand, draw) = (&self.layout.stand, self.rounds.latest.as_ref());
        let mut scene = stand.scene(Game::Keno, Role::Cream, Chase::default());
        let called = draw.map(caller::called).unwrap_or_default();
        self.ticket(&mut scene, &called);

        let hits = draw.map(|draw| draw.paid.round.hits_among_first(called.len()));
        let table = PayTable::new(self.picks.spots(), self.wager, hits, self.cx);
        let card = stand.card(&mut scene, self.layout.pay_table);
        table.describe(&mut scene, card, stand.line(), self.cx.palette.resolution());

        let card = stand.card(&mut scene, stand.result);
        match (None::<Readout>, draw) {
            (Some(readout), _) if readout.caption.is_empty() => {
                readout.caption(signs::hits(hits.unwrap_or(0))).describe(
                    &mut scene,
                    card,
                    stand.line(),
                );
            }
            (Some(readout), _) => readout.describe(&mut scene, card, stand.line()),
            (None, Some(draw)) => self.ball(&mut scene, card, draw, called.len()),
            (None, None) => self.invitation(&table).describe(&mut scene, card, stand.line()),
        }
        if let Some(jackpot) = &self.rounds.jackpot {
            self.jackpot(&mut scene, jackpot);
        }

        scene
    }

    fn is_picked(&self, number: u8) -> bool {
        self.picks.numbers().contains(&number)
    }

    fn ticket(&self, scene: &mut Scene, called: &[(u8, StageTime)]) {
        let mark =
            |number| Mark::of(self.is_picked(number), called.iter().any(|call| call.0 == number));
        let mut numbers: Vec<u8> = (1..=self.cx.engine.rules().keno.numbers()).collect();
        // A star reaches over its neighbours.
        numbers.sort_by_key(|&number| mark(number) as u8);
        for number in numbers {
            let attention =
                if self.hover == Some(number) { Attention::Hover } else { Attention::None };
            scene.add(
                self.layout.number(number),
                Kind::Number { number, mark: mark(number), attention },
            );
        }
        if let Some(lit) = &self.cursor {
            scene.add(
                self.layout.number(*lit.start()).union(self.layout.number(*lit.end())),
                Kind::Cursor,
            );
        }
        let is_lively = self.rounds.is_running() && !self.cx.is_calm();
        for &(number, at) in called.iter().filter(|call| is_lively && self.is_picked(call.0)) {
            let place = Region::from(self.layout.number(number));
            celebration::sparks(scene, place.centre(), 1.4 * place.width, self.cx.now() - at);
        }
    }

    fn invitation(&self, table: &PayTable) -> Readout {
        match self.picks.missing() {
            0 => Readout::new(signs::TOP_PAY, table.best(), Tone::Plain)
                .caption(signs::price(self.wager.credits())),
            missing => Readout::new(signs::TO_PICK, missing, Tone::Plain),
        }
    }

    /// In a quick draw it shows only every few balls, so that it never flashes.
    fn ball(&self, scene: &mut Scene, mut card: Region, shown: &OnShow<Draw>, called: usize) {
        let (draw, line) = (&shown.paid.round, self.layout.stand.line());
        let pace = USUAL_GAP.0 / self.cx.real(draw::gap(draw, shown.brisk)).0;
        let every =
            if self.cx.clock.is_paused() { 1 } else { (pace - 0.01).ceil().max(1.0) as usize };
        let Some(index) = called.checked_sub(1).map(|index| index / every * every) else { return };

        if card.height >= 9.0 * line {
            scene.add(
                card.take_bottom(line),
                Words::new(signs::drawn(called, draw.numbers.len()), Role::Muted),
            );
        }
        scene.add(
            card.take_bottom(line),
            Words::new(signs::hits(draw.hits_among_first(called)), Role::Text).bold(),
        );
        card.take_top(1.0);
        let number = draw.numbers[index];
        let role = if self.is_picked(number) { Role::Gold } else { Role::Ball };
        scene.add(card.centred(card.short_side(), card.short_side()), Kind::Ball { number, role });
    }

    fn jackpot(&self, scene: &mut Scene, jackpot: &Paid<Draw>) {
        let (inside, line) = (Region::from(self.layout.stand.inside), self.layout.stand.line());
        let sign = Region::from(
            inside.centred(0.9 * inside.width, (0.6 * inside.height).max(22.0)).cells(),
        );
        let face = fairground::sign_frame(scene, sign, Chase::default());
        let readout = Readout::new(signs::JACKPOT, jackpot.receipt.pay, Tone::Gain);
        readout.caption(signs::hits(jackpot.round.hits())).describe(
            scene,
            face.inset(1.0, 0.0),
            line,
        );
    }
}
