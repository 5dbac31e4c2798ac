//! The cards beside a board: the last result, those before it, and the histogram's figures.

use super::readings::Landing;
use super::source::Source;
use super::state::Dropper;
use crate::model::games::Game;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::Board;
use crate::model::number::Grouped;
use crate::scene::{AIR, Kind, Region, Role, Words, width};
use crate::screens::parts::board::{BoardStyle, pocket_roles, prize_key};
use crate::screens::parts::histogram::Histogram;
use crate::ui::components::{FigureStyle, Readout, card, facts, label, legend};
use crate::ui::context::Context;
use crate::ui::layout::{BySize, Node, Scale, Span, column, nothing, picture, row, whole};
use crate::wording::figures::decimal;
use crate::wording::odds::observed_figures;
use crate::wording::{prediction, signs};

/// The size of the coloured chip that shows one earlier result.
const CHIP_WIDTH: BySize<u16> = [3, 3, 4, 5, 7];
const CHIP_ROWS: BySize<u16> = [1, 1, 3, 5, 5];

/// How many results are shown before the last.
const EARLIER_RESULTS: u8 = 4;

/// Builds the cards that stand beside a board.
pub struct Cards<'a> {
    pub dropper: &'a Dropper,
    pub board: &'a Board,
    pub style: BoardStyle,
    pub scale: Scale,
    pub cx: &'a Context,
}

impl Cards<'_> {
    /// Returns the card with the latest result.
    pub fn result(&self) -> Node<'static> {
        card(self.readout().node(self.scale))
    }

    /// Returns the other cards that suit this board and this window.
    pub fn facts(&self) -> Node<'static> {
        let has_two_columns = self.scale.has_two_columns();
        let is_plinko = !self.dropper.source.is_galton();
        let shows_earlier =
            is_plinko && !self.dropper.is_multi_disc && (has_two_columns || !self.style.histogram);
        // A card is built only if it is wanted, since that is much of the work of a frame.
        let card_if = |is_wanted, content: fn(&Self) -> Node<'static>| {
            if is_wanted { card(content(self)) } else { nothing() }
        };
        column([
            card_if(is_plinko && has_two_columns, Self::held).grow().optional(0),
            card_if(shows_earlier, Self::earlier).grow().optional(1),
            card_if(self.style.histogram, Self::figures).leading().grow(),
            card_if(self.style.has_prize_letters, |cards| prize_key(cards.board)).optional(2),
        ])
        .packed()
        .node()
    }

    /// Returns the player's points if discs are free, or else their credits.
    fn held(&self) -> Node<'static> {
        let held = self.dropper.holdings(self.cx);
        let readout = if self.dropper.is_free(self.cx) {
            Readout::new(signs::POINTS, held.points, FigureStyle::Plain)
        } else {
            Readout::new(signs::CREDITS, held.credits, FigureStyle::Plain)
        };
        readout.figure_only(self.scale)
    }

    /// Returns the pays of the discs before the last, each in the colour of its pocket.
    fn earlier(&self) -> Node<'static> {
        let readings = &self.dropper.readings;
        let is_last_shown = matches!(readings.latest, Some(Landing::Single { .. }));
        let mut pockets = readings.recent_pockets.iter().skip(is_last_shown.into());
        let roles = pocket_roles(self.board, false);
        let figures =
            self.board.values().iter().map(|pay| width(&pay.without_commas())).max().unwrap_or(0);
        let chip_width = (figures + 2).max(self.scale.pick(CHIP_WIDTH));
        let mut chips = Vec::new();
        for age in 0..EARLIER_RESULTS {
            let chip = match pockets.next() {
                Some(&pocket) => {
                    pay_chip(self.board.values()[pocket].without_commas(), roles[pocket], figures)
                }
                None => empty_chip(),
            };
            let chip = chip.with_width(Span::exactly(chip_width)).with_height(Span::exactly(1));
            // The oldest results are the first to be left out.
            chips.push(chip.optional(u8::MAX - age));
        }
        let chips =
            row(chips).gap(1).node().with_height(Span::up_to(1, self.scale.pick(CHIP_ROWS)));
        column([label(Words::new(signs::BEFORE_THAT, Role::Muted)), chips]).node()
    }

    /// Returns the histogram's figures and its legend.
    fn figures(&self) -> Node<'static> {
        let setup = self.dropper.source.setup();
        let theory = self.cx.engine.theory();
        let odds = self.cx.engine.odds(setup);
        let tally = &self.dropper.readings.tally;
        let mut figures = vec![
            (signs::AVERAGE, tally.mean_pay(&odds).map_or("-".into(), decimal)),
            (signs::EXPECTED, prediction::figure(theory, decimal(odds.mean))),
            (signs::LANDED, Grouped(tally.rounds()).to_string()),
        ];
        if theory.is_hidden() && self.scale.has_two_columns() {
            figures.extend(observed_figures(setup.game(), &odds, tally));
        }
        let roles = pocket_roles(self.board, self.style.triangle);
        let guess = self.cx.engine.lab().guess(setup);
        let key = legend(&Histogram::legend(&roles, theory, &guess));
        column([facts(figures).node().leading().grow(), whole(key).optional(0)]).node()
    }

    fn readout(&self) -> Readout {
        let latest = self.dropper.readings.latest;
        match self.dropper.source {
            Source::Plinko(_) => plinko_readout(self.board, latest),
            Source::Galton(galton) => galton_readout(galton, latest),
        }
    }
}

/// Returns a small pocket that shows a pay, lettered to suit pays of so many figures.
fn pay_chip(pay: String, role: Role, figures: u16) -> Node<'static> {
    let label = Words::on(pay, role).sized_for(figures.into());
    picture(move |area, page| {
        let mut place = Region::from(area);
        place.take_top(if area.height > 1 { AIR } else { 0.0 });
        page.add(place, Kind::Pocket { label: label.clone(), role, lit: false });
    })
}

/// Returns the mark that keeps the place of a result that has yet to come.
fn empty_chip() -> Node<'static> {
    picture(|area, page| {
        page.add(Region::from(area).text_row(), Words::new(signs::NO_RESULT, Role::Muted));
    })
}

/// Returns what the latest drop has paid, or the top pay before the first drop.
fn plinko_readout(board: &Board, latest: Option<Landing>) -> Readout {
    match latest {
        None => {
            let best = board.values().iter().copied().max().unwrap_or_default();
            Readout::new(signs::TOP_PAY, best, FigureStyle::Plain)
                .caption(signs::points_or_price(board.price()))
        }
        Some(Landing::Single { totals, pocket }) => {
            let style =
                if totals.won > totals.staked { FigureStyle::Gain } else { FigureStyle::Quiet };
            Readout::new(signs::LAST_DISC, totals.won, style).caption(signs::in_pocket(pocket))
        }
        Some(Landing::Shower(totals)) => {
            let title = signs::rounds(Game::Plinko, totals.rounds);
            Readout::new(title, totals.won, FigureStyle::Plain)
                .caption(signs::points_or_price(totals.staked))
        }
    }
}

/// Returns the last disc's bin or a shower's count, or the rows of pegs before the first drop.
fn galton_readout(galton: Galton, latest: Option<Landing>) -> Readout {
    match latest {
        None => Readout::new(signs::ROWS_OF_PEGS, galton.rows(), FigureStyle::Plain),
        Some(Landing::Single { pocket: bin, .. }) => {
            Readout::new(signs::LAST_DISC, bin, FigureStyle::Plain).caption(signs::IS_THE_BIN)
        }
        Some(Landing::Shower(totals)) => {
            Readout::new(signs::THIS_SHOWER, Grouped(totals.rounds), FigureStyle::Plain)
                .caption(signs::DISCS_LANDED)
        }
    }
}
