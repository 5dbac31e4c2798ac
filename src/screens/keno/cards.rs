//! Keno's pay table, the ball that has been called, and a jackpot.

use super::caller;
use super::state::KenoScreen;
use crate::cues::draw::{self, USUAL_GAP};
use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::games::keno::Draw;
use crate::scene::{Kind, Region, Role, Words};
use crate::screens::parts::rounds::ShownRound;
use crate::ui::components::{FigureStyle, Readout, Table, card, facts, label, lit_frame};
use crate::ui::context::Context;
use crate::ui::layout::{
    Node, Scale, Span, centred, column, first_that_fits, nothing, picture, row,
};
use crate::wording::figures::{one_in, one_in_briefly, payback};
use crate::wording::table::{self, Column};
use crate::wording::{odds, prediction, signs};

/// One line of the pay table.
struct PayLine {
    hits: u8,
    amount: Amount,
    chance: f64,
}

/// Builds what stands beside the ticket.
pub struct Cards<'a> {
    pub keno: &'a KenoScreen,
    pub cx: &'a Context,
    pub scale: Scale,
}

impl Cards<'_> {
    fn setup(&self) -> Setup {
        Setup::Keno(self.keno.ticket.picks.spots())
    }

    /// Returns the hits among the numbers that have been called, if a draw is on show.
    fn hits(&self) -> Option<u8> {
        let draw = self.keno.rounds.latest()?;
        Some(draw.paid.round.hits_among_first(caller::called(draw).len()))
    }

    /// Returns what pays at the present wager, with the most hits first.
    fn pays(&self) -> Vec<PayLine> {
        let odds = self.cx.engine.odds(self.setup());
        let paying = odds.outcomes.iter().rev().filter(|outcome| !outcome.pays.is_zero());
        let pays = paying.map(|outcome| {
            let hits = outcome.value.whole_part() as u8;
            let amount = self.cx.engine.rules().keno.pay(
                self.keno.ticket.picks.spots(),
                hits,
                self.keno.wager,
            );
            PayLine { hits, amount, chance: outcome.probability }
        });
        pays.collect()
    }

    /// Returns the card with the pay table. A narrow one gives the odds briefly, or leaves them
    /// out.
    pub fn pay_table(&self) -> Node<'static> {
        let theory = self.cx.engine.theory();
        let in_full = self.pays_with(one_in).node();
        let in_brief = self.pays_with(one_in_briefly).optional(&[odds::ONE_IN]).node();
        let share = self.cx.engine.odds(self.setup()).payback().map_or("-".into(), payback);
        let pays_back = facts([(signs::PAYS_BACK, prediction::figure(theory, share))]);
        let pays = first_that_fits([in_full, in_brief]).leading().grow();
        card(column([pays, pays_back.node()]).node())
    }

    /// Returns the table of pays, given how to write the rarity of each.
    fn pays_with(&self, rarity: fn(f64) -> String) -> Table {
        let pays = self.pays();
        let hits = self.hits();
        let pointed = |pay: &PayLine| {
            let pointer = if hits == Some(pay.hits) { signs::POINTER } else { "" };
            format!("{pointer}{}", pay.hits)
        };
        let rarity =
            |pay: &PayLine| prediction::figure(self.cx.engine.theory(), rarity(pay.chance));
        let columns = vec![
            Column::figures(signs::HIT, pays.iter().map(pointed)),
            Column::figures(signs::PAYS, pays.iter().map(|pay| pay.amount)),
            Column::figures(odds::ONE_IN, pays.iter().map(rarity)),
        ];
        let mut table =
            Table::new(table::TextTable(columns)).colour(1, Role::Gold).colour(2, Role::Muted);
        if let Some(hits) = hits {
            table.keep_in_view(pays.partition_point(|pay| pay.hits > hits));
        }
        if let Some(row) = pays.iter().position(|pay| Some(pay.hits) == hits) {
            table.light(row, Role::Gold);
        }
        table
    }

    /// Returns the card that shows the ball being called, or else the latest result.
    pub fn result(&self) -> Node<'static> {
        let rounds = &self.keno.rounds;
        let readout = match rounds.readout() {
            Some(readout) if readout.caption.is_empty() => {
                readout.caption(signs::hits(self.hits().unwrap_or(0)))
            }
            Some(readout) => readout,
            None => match rounds.latest() {
                Some(draw) => return card(self.calling(draw)),
                None => self.invitation(),
            },
        };
        card(readout.node(self.scale))
    }

    /// Returns how many numbers are still to be picked, or the top pay once the ticket is full.
    fn invitation(&self) -> Readout {
        let best = self.pays().iter().map(|pay| pay.amount).max().unwrap_or_default();
        match self.keno.ticket.picks.missing() {
            0 => Readout::new(signs::TOP_PAY, best, FigureStyle::Plain)
                .caption(signs::price(self.keno.wager.credits())),
            missing => Readout::new(signs::TO_PICK, missing, FigureStyle::Plain),
        }
    }

    /// Returns the latest ball, with the hits so far under it or beside it.
    fn calling(&self, shown: &ShownRound<Draw>) -> Node<'static> {
        let draw = &shown.paid.round;
        let called = caller::called(shown).len();
        let number = self.ball_on_show(shown, called);
        let is_hit =
            number.is_some_and(|number| self.keno.ticket.picks.numbers().contains(&number));
        let role = if is_hit { Role::Gold } else { Role::Ball };
        let ball = picture(move |area, page| {
            let place = Region::from(area);
            if let Some(number) = number {
                page.add(place.centre().square(place.short_side()), Kind::Ball { number, role });
            }
        });
        let count = column([
            label(Words::new(signs::hits(draw.hits_among_first(called)), Role::Text).bold()),
            label(Words::new(signs::drawn(called, draw.numbers.len()), Role::Muted)),
        ])
        .node();
        let over = column([ball.clone().with_height(Span::at_least(6)).grow(), count.clone()]);
        let beside = row([ball.with_width(Span::at_least(6)).grow(), count]);
        // It is as tall as a readout, so that the card keeps its size.
        let readout_rows = Span::new(2, 5, self.scale.figure_height() + 2);
        first_that_fits([over.node(), beside.node()]).with_height(readout_rows)
    }

    /// Returns the number on the ball. In a quick draw only every few balls are shown, so that the
    /// card never flashes.
    fn ball_on_show(&self, shown: &ShownRound<Draw>, called: usize) -> Option<u8> {
        let draw = &shown.paid.round;
        let real_gap = self.cx.real_time(draw::gap(draw, shown.is_quick));
        let speedup = USUAL_GAP.0 / real_gap.0;
        let stride =
            if self.cx.clock.is_paused() { 1 } else { (speedup - 0.01).ceil().max(1.0) as usize };
        let latest = called.checked_sub(1)?;
        Some(draw.numbers[latest / stride * stride])
    }

    /// Returns the sign that stands over the ticket until a jackpot is dismissed.
    pub fn jackpot(&self) -> Node<'static> {
        let Some(jackpot) = &self.keno.rounds.jackpot else { return nothing() };
        let readout = Readout::new(signs::JACKPOT, jackpot.receipt.pay, FigureStyle::Gain)
            .caption(signs::hits(jackpot.round.hits()));
        let sign = lit_frame(readout.node(self.scale), self.scale)
            .with_width(Span::up_to(0, 2 * self.scale.side_width() + 6))
            .with_height(Span::up_to(0, self.scale.figure_height() + 8));
        centred(sign)
    }
}
