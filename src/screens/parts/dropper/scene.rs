//! The board with its discs, its histogram and its figures.

use super::layout::DropperLayout;
use super::state::{Dropper, Source};
use crate::model::games::Game;
use crate::model::games::plinko::DropSlot;
use crate::model::number::Grouped;
use crate::scene::{Region, Role, Scene, Words, wrap};
use crate::screens::parts::board::{BoardScene, pocket_roles};
use crate::screens::parts::fairground::Chase;
use crate::screens::parts::histogram::{Columns, Histogram};
use crate::screens::parts::legend;
use crate::screens::parts::readout::{Readout, Tone, fact};
use crate::ui::context::Context;
use crate::wording::figures::decimal;
use crate::wording::prediction;
use crate::wording::signs;

/// What the Galton board adds to the picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    pub pascal: bool,
    pub curve: bool,
}

impl Dropper {
    pub fn scene(
        &self,
        layout: &DropperLayout,
        hover: Option<DropSlot>,
        aids: Aids,
        cx: &Context,
    ) -> Scene {
        let (DropperLayout { stand, board, pegs, .. }, setup) = (layout, self.source.setup());
        let falling = self.drops.latest().filter(|drop| !drop.is_over() && !cx.is_still());
        let chase = falling.map(|drop| {
            Chase::after(cx.now() - drop.last_release() + drop.gap * drop.flights.len() as f64)
        });
        let mut scene = stand.scene(setup.game(), Role::Inside, chase.unwrap_or_default());

        let aim = Some(match self.source {
            Source::Plinko(from) => from,
            Source::Galton(_) => board.middle(),
        });
        let pascal =
            aids.pascal && !cx.engine.theory().is_hidden() && self.drops.running_shower().is_none();
        BoardScene { board, layout: pegs, drops: &self.drops, aim, hover, pascal, is_demo: false }
            .describe(&mut scene, cx);
        let histogram = Histogram {
            odds: &cx.engine.odds(setup),
            tally: &cx.engine.played(setup),
            guess: &cx.engine.guess(setup),
            theory: cx.engine.theory(),
            shows_curve: aids.curve,
            roles: &pocket_roles(board, pegs.style.triangle),
            columns: Columns { first: pegs.across(0), spacing: pegs.slot_width },
        };
        if pegs.style.histogram {
            histogram.describe(&mut scene, pegs.histogram, &self.reading.tally);
        }
        self.describe_columns(&mut scene, layout, &histogram, cx);
        if let Some(drop) = self.drops.result() {
            self.cheer(drop, cx).describe(
                &mut scene,
                pegs.pocket(drop.lead().slot()).at(0.5, 0.0),
                cx.now() - drop.end(),
            );
        }
        scene
    }

    fn describe_columns(
        &self,
        scene: &mut Scene,
        layout: &DropperLayout,
        histogram: &Histogram,
        cx: &Context,
    ) {
        let (stand, line) = (&layout.stand, layout.stand.line());
        let mut facts = Region::from(stand.facts);
        let mut next_card = |scene: &mut Scene, height: f32| {
            let card = stand.card(scene, facts.take_top(stand.facts_for(height).height));
            facts.take_top(if stand.is_roomy() { line } else { 0.0 });
            card
        };
        if stand.is_roomy() && !self.source.is_galton() {
            let card = next_card(scene, 2.0 * f32::from(stand.cells(6.0)));
            Readout::new(
                if self.is_free(cx) { signs::POINTS } else { signs::CREDITS },
                self.reading.held,
                Tone::Plain,
            )
            .describe(scene, card, line);
        }
        if layout.pegs.style.histogram {
            let card = next_card(scene, line * f32::from(layout.figure_rows));
            self.describe_figures(scene, card, line, histogram);
        }
        let mut result = stand.card(scene, stand.result);
        let legend: Vec<String> = layout
            .pegs
            .labels
            .legend
            .iter()
            .flat_map(|prize| wrap(prize, stand.result.width.saturating_sub(4)))
            .collect();
        if !legend.is_empty() {
            let height = 2.0 * legend.len() as f32;
            let mut list = if stand.is_roomy() {
                next_card(scene, height)
            } else {
                result.take_top(height.min(result.height - 2.0))
            };
            legend.iter().for_each(|prize| {
                scene.add(list.take_top(2.0).inset(1.0, 0.0), Words::new(prize, Role::Text).left())
            });
        }
        self.readout(layout).describe(scene, result, line);
    }

    fn describe_figures(
        &self,
        scene: &mut Scene,
        mut card: Region,
        line: f32,
        histogram: &Histogram,
    ) {
        let (odds, tally) = (histogram.odds, &self.reading.tally);
        fact(
            scene,
            card.take_top(line),
            signs::AVERAGE,
            tally.mean_pay(odds).map_or("-".into(), decimal),
        );
        fact(
            scene,
            card.take_top(line),
            signs::EXPECTED,
            prediction::figure(histogram.theory, decimal(odds.mean)),
        );
        fact(scene, card.take_top(line), signs::LANDED, Grouped(tally.rounds()));
        for entries in histogram.legend().chunks(2) {
            legend::describe(scene, card.take_top(line), entries.into());
        }
    }

    fn readout(&self, layout: &DropperLayout) -> Readout {
        match (self.source, self.reading.latest) {
            (Source::Plinko(_), None) => {
                let best = layout.board.values().iter().copied().max().unwrap_or_default();
                Readout::new(signs::TOP_PAY, best, Tone::Plain)
                    .caption(signs::points_or_price(layout.board.price()))
            }
            (Source::Plinko(_), Some((landed, Some(slot)))) => {
                let tone = if landed.won > landed.staked { Tone::Gain } else { Tone::Quiet };
                Readout::new(signs::LAST_DISC, landed.won, tone).caption(signs::in_slot(slot))
            }
            (Source::Plinko(_), Some((landed, None))) => {
                Readout::new(signs::rounds(Game::Plinko, landed.rounds), landed.won, Tone::Plain)
                    .caption(signs::points_or_price(landed.staked))
            }
            (Source::Galton(galton), None) => {
                Readout::new(signs::ROWS_OF_PEGS, galton.rows(), Tone::Plain)
            }
            (Source::Galton(_), Some((_, Some(bin)))) => {
                Readout::new(signs::LAST_DISC, bin, Tone::Plain).caption(signs::IS_THE_BIN)
            }
            (Source::Galton(_), Some((landed, None))) => {
                Readout::new(signs::THIS_SHOWER, Grouped(landed.rounds), Tone::Plain)
                    .caption(signs::DISCS_LANDED)
            }
        }
    }
}
