//! The slot machine's pay table and its figures.

use super::reels;
use crate::model::amount::Amount;
use crate::model::games::slots::{Pattern, Win};
use crate::model::games::{Game, Setup};
use crate::model::round::SlotsBet;
use crate::scene::ornament::pattern_role;
use crate::scene::{Kind, Role, Words, width};
use crate::screens::parts::rounds::RoundPlayer;
use crate::ui::components::{FigureStyle, Readout, card, facts, figure, label};
use crate::ui::context::{Context, Holdings};
use crate::ui::layout::{Node, Scale, column, space};
use crate::wording::figures::payback;
use crate::wording::{odds, prediction, signs};

/// Builds the cards that stand beside the machine.
pub struct Cards<'a> {
    pub rounds: &'a RoundPlayer<SlotsBet>,
    pub cx: &'a Context,
}

impl Cards<'_> {
    fn wins_so_far(&self) -> &[Win] {
        self.rounds.latest().map_or(&[], reels::wins_so_far)
    }

    /// Returns what has been settled, and has not yet had its turn on the reels.
    fn still_to_pay(&self) -> Amount {
        let shown: Amount = self.wins_so_far().iter().map(|win| win.pays).sum();
        self.rounds.latest().map_or(Amount::ZERO, |spin| spin.paid.receipt.pay - shown)
    }

    /// Returns what the header shows. The credits go up as each win has its turn.
    pub fn holdings(&self) -> Holdings {
        Holdings {
            credits: self.cx.engine.arcade().credits() - self.still_to_pay(),
            ..self.cx.holdings()
        }
    }

    /// Returns all that the machine has paid, as far as the player has seen.
    fn machine_paid(&self) -> Amount {
        self.cx.engine.progress().totals(Game::Slots).won - self.still_to_pay()
    }

    /// Returns the pay table and the machine's figures. In a single column they share one card with
    /// the result, which leaves that the rows for its caption.
    pub fn facts(&self, scale: Scale) -> Node<'static> {
        let pays = self.pay_table().leading().grow();
        if scale.has_two_columns() {
            return column([card(pays).leading().grow(), card(self.figures()).optional(0)]).node();
        }
        let result = self.readout().node(scale).leading().grow();
        card(column([result, space(), pays, self.figures().optional(1)]).node())
    }

    /// Returns the width of a card on which no name in the pay table is cut, within reason.
    pub fn column_width(&self) -> u16 {
        const NARROWEST: u16 = 22;
        const WIDEST: u16 = 32;
        /// The columns that the longest name takes, with its icon, a plus sign and the padding.
        const BESIDES_THE_PAY: u16 = 20;
        let machine = &self.cx.engine.rules().slots;
        let pays = Pattern::ALL.map(|pattern| width(&machine.pays(pattern).to_string()));
        let widest_pay = pays.into_iter().max().unwrap_or(0);
        (BESIDES_THE_PAY + widest_pay).clamp(NARROWEST, WIDEST)
    }

    /// Returns the patterns that pay, with those that this spin has won lit.
    fn pay_table(&self) -> Node<'static> {
        let machine = &self.cx.engine.rules().slots;
        let paying = |&pattern: &Pattern| !machine.pays(pattern).is_zero();
        let patterns: Vec<Pattern> = Pattern::ALL.into_iter().filter(paying).collect();
        let has_won = |pattern| self.wins_so_far().iter().any(|win| win.pattern == pattern);
        let lines = patterns.iter().map(|&pattern| {
            let sign = if has_won(pattern) { "+" } else { " " };
            (signs::pattern(pattern, machine), format!("{sign}{}", machine.pays(pattern)))
        });
        let mut table = facts(lines).colour(0, Role::Text).colour(1, Role::Gold).gutter(2);
        for (row, &pattern) in patterns.iter().enumerate() {
            table.set_icon(row, Kind::Pattern { pattern, lit: has_won(pattern) });
            if has_won(pattern) {
                table.light(row, pattern_role(pattern));
            }
        }
        table.node().only_if(!patterns.is_empty())
    }

    /// Returns what the machine has paid, and what it pays back on average.
    fn figures(&self) -> Node<'static> {
        let theory = self.cx.engine.theory();
        let exact = self.cx.engine.odds(Setup::Slots);
        let share = exact.payback().map_or("-".into(), payback);
        let pays_back = prediction::figure(theory, share);
        let is_unreal = odds::is_unreal(Game::Slots, &exact) && !theory.is_hidden();
        column([
            facts([(signs::MACHINE_PAID, self.machine_paid().to_string())]).node(),
            facts([(signs::PAYS_BACK, pays_back)]).node(),
            label(Words::new(signs::UNREAL, Role::Pink).right()).only_if(is_unreal).optional(0),
        ])
        .node()
    }

    /// Returns the line that stands beside the dials in a window with no room for cards.
    pub fn footnote(&self) -> Node<'static> {
        let text = format!("{} {}", signs::MACHINE_PAID, self.machine_paid());
        figure(Words::new(text, Role::Text).right(), 1)
    }

    pub fn credits(&self, scale: Scale) -> Node<'static> {
        let readout = Readout::new(signs::CREDITS, self.holdings().credits, FigureStyle::Plain);
        card(readout.figure_only(scale))
    }

    /// Returns the card with the latest result. In a single column, the result is among the facts.
    pub fn result(&self, scale: Scale) -> Node<'static> {
        card(self.readout().node(scale)).only_if(scale.has_two_columns())
    }

    /// Returns what the latest spin has paid so far, or the top pay before the first spin.
    fn readout(&self) -> Readout {
        let Some(spin) = self.rounds.latest() else {
            let odds = self.cx.engine.odds(Setup::Slots);
            let best = odds.outcomes.last().map_or(Amount::ZERO, |outcome| outcome.pays);
            return Readout::new(signs::TOP_PAY, best, FigureStyle::Plain)
                .caption(signs::price(odds.price));
        };
        let receipt = spin.paid.receipt;
        let so_far = receipt.pay - self.still_to_pay();
        let sum = signs::sum_is(spin.paid.round.grid.sum());
        match self.rounds.readout() {
            Some(readout) if readout.caption.is_empty() => readout.caption(sum),
            Some(readout) => readout,
            None if so_far.is_zero() => {
                Readout::new(signs::SPINNING, signs::NOT_YET, FigureStyle::Quiet)
                    .caption(signs::price(receipt.stake))
            }
            None => {
                let style = if receipt.pay > receipt.stake {
                    FigureStyle::Gain
                } else {
                    FigureStyle::Quiet
                };
                Readout::new(signs::last_round(Game::Slots), so_far, style).caption(sum)
            }
        }
    }
}
