//! The cards beside a board: the last result, those before it, and the histogram's figures.

use super::state::{Dropper, Source};
use crate::model::games::Game;
use crate::model::games::plinko::Board;
use crate::model::number::Grouped;
use crate::scene::{AIR, Kind, Region, Role, Words, width};
use crate::screens::parts::board::{BoardStyle, pocket_roles, prize_key};
use crate::screens::parts::histogram::Histogram;
use crate::ui::components::{FigureStyle, Readout, card, facts, label, legend};
use crate::ui::context::Context;
use crate::ui::layout::BySize;
use crate::ui::layout::{Node, Scale, Span, column, nothing, picture, row, whole};
use crate::wording::figures::decimal;
use crate::wording::{prediction, signs};

/// The size of the coloured chip that shows one earlier result.
const CHIP_WIDTH: BySize<u16> = [3, 3, 4, 5, 7];
const CHIP_ROWS: BySize<u16> = [1, 1, 3, 5, 5];

/// How many results are shown before the last.
const EARLIER_RESULTS: usize = 4;

/// Builds the cards that stand beside a board.
pub struct Cards<'a> {
    pub dropper: &'a Dropper,
    pub board: &'a Board,
    pub style: BoardStyle,
    pub scale: Scale,
    pub cx: &'a Context,
}

impl Cards<'_> {
    pub fn result(&self) -> Node<'static> {
        card(self.readout().node(self.scale))
    }

    pub fn facts(&self) -> Node<'static> {
        let has_two_columns = self.scale.has_two_columns();
        let is_plinko = !self.dropper.source.is_galton();
        let shows_earlier =
            is_plinko && !self.dropper.many && (has_two_columns || !self.style.histogram);
        let earlier = if shows_earlier { card(self.earlier()) } else { nothing() };
        column([
            card(self.held()).only_if(is_plinko && has_two_columns).grow().optional(0),
            earlier.grow().optional(1),
            card(self.figures()).only_if(self.style.histogram).leading().grow(),
            card(prize_key(self.board)).only_if(self.style.has_prize_letters).optional(2),
        ])
        .packed()
        .node()
    }

    fn held(&self) -> Node<'static> {
        let held = self.dropper.holdings(self.cx);
        let readout = match self.dropper.is_free(self.cx) {
            true => Readout::new(signs::POINTS, held.points, FigureStyle::Plain),
            false => Readout::new(signs::CREDITS, held.credits, FigureStyle::Plain),
        };
        readout.figure_only(self.scale)
    }

    /// Returns the pays of the discs before the last, each in the colour of its pocket.
    fn earlier(&self) -> Node<'static> {
        let reading = &self.dropper.reading;
        let is_last_shown = matches!(reading.latest, Some((_, Some(_))));
        let mut pockets = reading.recent_pockets.iter().skip(is_last_shown.into());
        let roles = pocket_roles(self.board, false);
        let figures = self.board.values().iter().map(|pay| width(&pay.bare())).max().unwrap_or(0);
        let chip_width = (figures + 2).max(self.scale.pick(CHIP_WIDTH));
        let chips = (0..EARLIER_RESULTS as u8).map(|age| {
            let (text, role) = match pockets.next() {
                Some(&pocket) => (self.board.values()[pocket].bare(), roles[pocket]),
                None => (signs::NO_RESULT.into(), Role::Card),
            };
            let label = Words::on(text, role).sized_for(figures.into());
            let chip = picture(move |area, page| {
                let mut place = Region::from(area);
                if role == Role::Card {
                    return page.add(place.text_row(), Words::new(&label.text, Role::Muted));
                }
                place.take_top(if area.height > 1 { AIR } else { 0.0 });
                page.add(place, Kind::Pocket { label: label.clone(), role, lit: false });
            });
            let chip = chip.with_width(Span::exactly(chip_width)).with_height(Span::exactly(1));
            chip.optional(u8::MAX - age)
        });
        let chips =
            row(chips).gap(1).node().with_height(Span::up_to(1, self.scale.pick(CHIP_ROWS)));
        column([label(Words::new(signs::BEFORE_THAT, Role::Muted)), chips]).node()
    }

    fn figures(&self) -> Node<'static> {
        let setup = self.dropper.source.setup();
        let theory = self.cx.engine.theory();
        let odds = self.cx.engine.odds(setup);
        let tally = &self.dropper.reading.tally;
        let figures = [
            (signs::AVERAGE, tally.mean_pay(&odds).map_or("-".into(), decimal)),
            (signs::EXPECTED, prediction::figure(theory, decimal(odds.mean))),
            (signs::LANDED, Grouped(tally.rounds()).to_string()),
        ];
        let roles = pocket_roles(self.board, self.style.triangle);
        let key = legend(&Histogram::legend(&roles, theory, &self.cx.engine.lab().guess(setup)));
        column([facts(figures).node().leading().grow(), whole(key).optional(0)]).node()
    }

    fn readout(&self) -> Readout {
        match (self.dropper.source, self.dropper.reading.latest) {
            (Source::Plinko(_), None) => {
                let best = self.board.values().iter().copied().max().unwrap_or_default();
                Readout::new(signs::TOP_PAY, best, FigureStyle::Plain)
                    .caption(signs::points_or_price(self.board.price()))
            }
            (Source::Plinko(_), Some((landed, Some(pocket)))) => {
                let tone =
                    if landed.won > landed.staked { FigureStyle::Gain } else { FigureStyle::Quiet };
                Readout::new(signs::LAST_DISC, landed.won, tone).caption(signs::in_pocket(pocket))
            }
            (Source::Plinko(_), Some((landed, None))) => Readout::new(
                signs::rounds(Game::Plinko, landed.rounds),
                landed.won,
                FigureStyle::Plain,
            )
            .caption(signs::points_or_price(landed.staked)),
            (Source::Galton(galton), None) => {
                Readout::new(signs::ROWS_OF_PEGS, galton.rows(), FigureStyle::Plain)
            }
            (Source::Galton(_), Some((_, Some(bin)))) => {
                Readout::new(signs::LAST_DISC, bin, FigureStyle::Plain).caption(signs::IS_THE_BIN)
            }
            (Source::Galton(_), Some((landed, None))) => {
                Readout::new(signs::THIS_SHOWER, Grouped(landed.rounds), FigureStyle::Plain)
                    .caption(signs::DISCS_LANDED)
            }
        }
    }
}
