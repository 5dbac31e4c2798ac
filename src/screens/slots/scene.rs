//! The machine, its pay table and its readouts.

use super::layout::SlotsLayout;
use super::reels::{self, Reel};
use crate::model::amount::Amount;
use crate::model::games::slots::{Grid, Pattern, Spin, Win};
use crate::model::games::{Game, Setup};
use crate::model::round::SlotsBet;
use crate::scene::{Attention, Kind, Level, Region, Role, Scene, Slant, Words, width};
use crate::screens::parts::readout::{Readout, Tone, fact};
use crate::screens::parts::rounds::{OnShow, Rounds};
use crate::ui::context::Context;
use crate::wording::figures::payback;
use crate::wording::prediction;
use crate::wording::signs;

pub struct SlotsScene<'a> {
    pub layout: &'a SlotsLayout,
    pub rounds: &'a Rounds<SlotsBet>,
    pub before: Grid,
    pub lever: Attention,
    pub cx: &'a Context,
}

impl SlotsScene<'_> {
    pub fn describe(&self) -> Scene {
        let (layout, cx) = (self.layout, self.cx);
        let mut scene = layout.stand.scene(Game::Slots, Role::Inside, self.rounds.chase(cx));
        let pulled = self.spin().map_or(0.0, |spin| reels::lever(cx.now() - spin.timeline.start()));
        scene.add(layout.lever, Kind::Lever { pulled: Level::new(pulled), attention: self.lever });
        (0..3).for_each(|column| scene.add(layout.reel(column), Kind::Reel));
        self.wins(&mut scene);
        (0..3).for_each(|column| self.symbols(&mut scene, column));
        self.facts(&mut scene);
        self.readouts(&mut scene);
        self.rounds.celebrate(&mut scene, layout.window.centre(), cx);
        scene
    }

    fn spin(&self) -> Option<&OnShow<Spin>> {
        self.rounds.latest.as_ref()
    }

    fn wins_so_far(&self) -> &[Win] {
        self.spin().map_or(&[], reels::wins_so_far)
    }

    /// What has been settled, and has not yet had its turn.
    fn still_to_pay(&self) -> Amount {
        let shown: Amount = self.wins_so_far().iter().map(|win| win.pays).sum();
        self.spin().map_or(Amount::ZERO, |spin| spin.paid.receipt.pay - shown)
    }

    fn symbols(&self, scene: &mut Scene, column: usize) {
        let reel = match self.spin() {
            Some(OnShow { paid, timeline, brisk, .. }) => Reel::rolling(
                self.before,
                paid.round.grid,
                column,
                *brisk,
                self.cx.now() - timeline.start(),
            ),
            None => Reel::still(self.before, column),
        };
        let (top, window) = (self.layout.cell(column), self.layout.reel(column).inset(0.0, 0.5));
        for (digit, row) in reel.in_view() {
            let kind = if reel.is_blurred() { Kind::Blur(digit) } else { Kind::Symbol(digit) };
            let place = top.shifted(0.0, row * top.height);
            scene.add_within(window, place, kind);
            if !reel.is_blurred() {
                scene.add_within(window, place, Kind::SymbolDigit(digit));
            }
        }
    }

    /// The lines go behind the lit cells, so that they never cross a symbol.
    fn wins(&self, scene: &mut Scene) {
        let (layout, wins) = (self.layout, self.spin().map_or(&[][..], reels::wins_on_grid));
        for win in wins {
            for (shape, slant) in win.shapes.iter().zip(slant_of(win.pattern).into_iter().cycle()) {
                let (first, last) =
                    (layout.cell(shape[0]).centre(), layout.cell(shape[2]).centre());
                let ends = Region::spanning(first, last);
                let place = ends.centre().sized(ends.width.max(2.0), ends.height.max(2.0));
                scene.add(
                    place,
                    Kind::Link(slant, crate::scene::ornament::pattern_role(win.pattern)),
                );
            }
        }
        let air = layout.cell(0).height / 22.0;
        for cell in (0..9).filter(|&cell| wins.iter().any(|win| win.covers(cell))) {
            scene.add(
                layout.cell(cell).inset(air.round().max(1.0), air.round().max(1.0)),
                Kind::Winner(Role::Gold),
            );
        }
    }

    fn facts(&self, scene: &mut Scene) {
        let (stand, engine) = (&self.layout.stand, &self.cx.engine);
        let paid = engine.progress().totals(Game::Slots).won - self.still_to_pay();
        if let Some(strip) = stand.strip() {
            let words = Words::new(format!("{} {paid}", signs::MACHINE_PAID), Role::Text).right();
            return scene.add(
                Region::from(strip).take_right(f32::from(strip.width) - 24.0).inset(1.0, 0.0),
                words,
            );
        }
        let mut table = Region::from(stand.facts);
        let figures = table
            .take_bottom(stand.facts_for(stand.line() * f32::from(self.layout.figure_rows)).height);
        let mut figures = stand.card(scene, figures);
        fact(scene, figures.take_top(stand.line()), signs::MACHINE_PAID, paid);
        fact(
            scene,
            figures.take_top(stand.line()),
            signs::PAYS_BACK,
            prediction::figure(
                engine.theory(),
                engine.odds(Setup::Slots).payback().map_or("-".into(), payback),
            ),
        );
        if self.layout.is_unreal {
            scene.add(
                figures.take_top(stand.line()).inset(1.0, 0.0),
                Words::new(signs::UNREAL, Role::Pink).right(),
            );
        }

        let (lines, card) = (self.layout.patterns.len().max(1) as f32, stand.card(scene, table));
        let height = self
            .cx
            .palette
            .resolution()
            .text_spacing(card.height / lines)
            .clamp(2.0, 3.0 * stand.line());
        let mut rows = card;
        rows.take_top(
            self.cx.palette.resolution().text_spacing((card.height - lines * height) / 2.0),
        );
        self.layout
            .patterns
            .iter()
            .for_each(|&pattern| self.pay_line(scene, rows.take_top(height), pattern));
    }

    fn pay_line(&self, scene: &mut Scene, row: Region, pattern: Pattern) {
        let (machine, line) = (&self.cx.engine.rules().slots, self.layout.stand.line());
        let lit = self.wins_so_far().iter().any(|win| win.pattern == pattern);
        let words = |text: String, role| {
            if lit { Words::on(text, Role::Gold) } else { Words::new(text, role) }
        };
        if row.is_empty() {
            return;
        }
        let middle = if row.height % 2.0 == 0.0 { row.text_row() } else { row };
        let band = middle.centre().sized(
            row.width,
            if row.height > 2.0 { row.height.min(2.0 * line) - 0.4 } else { 2.0 },
        );
        if lit {
            scene.add(band, Kind::Highlight(Role::Gold));
        }
        let mut text = band.centred(band.width - 1.0, line);
        scene.add(
            text.take_left(1.5 * line).centre().square(0.8 * band.height),
            Kind::Pattern { pattern, lit },
        );
        text.take_left(0.4);
        let pays = format!("{}{}", if lit { "+" } else { "" }, machine.pays(pattern));
        let pay_width = (f32::from(width(&pays)) + 0.5) * line / 2.0;
        scene.add(
            text.take_right(pay_width).shifted(-0.5, 0.0),
            words(pays, Role::Gold).bold().right(),
        );
        scene.add(text, words(signs::pattern(pattern, machine), Role::Text).left());
    }

    fn readouts(&self, scene: &mut Scene) {
        let (stand, engine) = (&self.layout.stand, &self.cx.engine);
        let mut result = Region::from(stand.result);
        if stand.is_roomy() && stand.result.height >= 14 {
            let card = stand
                .card(scene, result.take_bottom(2.0 * f32::from(stand.result.height * 7 / 16)));
            let credits = engine.credits() - self.still_to_pay();
            Readout::new(signs::CREDITS, credits, Tone::Plain).describe(scene, card, stand.line());
        }
        let card = stand.card(scene, result);
        match self.readout() {
            Some(readout) => readout.describe(scene, card, stand.line()),
            None => scene.add(
                card.centred(card.width, 1.5 * stand.line()),
                Words::new(signs::SPINNING, Role::Muted),
            ),
        }
    }

    /// `None` while the reels roll.
    fn readout(&self) -> Option<Readout> {
        let Some(spin) = self.spin() else {
            let best = self
                .cx
                .engine
                .odds(Setup::Slots)
                .outcomes
                .last()
                .map_or(Amount::ZERO, |outcome| outcome.pays);
            return Some(
                Readout::new(signs::TOP_PAY, best, Tone::Plain)
                    .caption(signs::price(self.cx.engine.rules().slots.price())),
            );
        };
        let (receipt, sum) = (spin.paid.receipt, signs::sum_is(spin.paid.round.grid.sum()));
        let so_far = Some(receipt.pay - self.still_to_pay())
            .filter(|so_far| !so_far.is_zero())
            .map(|so_far| {
                Readout::new(
                    signs::last_round(Game::Slots),
                    so_far,
                    if receipt.pay > receipt.stake { Tone::Gain } else { Tone::Quiet },
                )
            });
        self.rounds
            .readout()
            .or(so_far)
            .map(|readout| if readout.caption.is_empty() { readout.caption(sum) } else { readout })
    }
}

/// How the cells of a pattern are joined, if they are in a line.
fn slant_of(pattern: Pattern) -> Option<Slant> {
    match pattern {
        Pattern::Row => Some(Slant::Level),
        Pattern::Column => Some(Slant::Upright),
        Pattern::FallingDiagonal => Some(Slant::Falling),
        Pattern::RisingDiagonal => Some(Slant::Rising),
        Pattern::Sum | Pattern::Corners => None,
    }
}
