//! The stall's notice board, with a few things that are large enough to read from afar.

use super::initials::initials;
use super::message::Message;
use super::receipt::receipt;
use super::scores::best_and_latest;
use super::state::{StallPhase, StallScreen};
use crate::scene::{Attention, Kind, Role, Words};
use crate::screens::parts::board::{BoardStyle, prize_key};
use crate::screens::parts::disc_row::disc_row;
use crate::screens::parts::ladder::{ladder, ladder_on_offer};
use crate::ui::components::{card, figure, label, lettering, lit_frame};
use crate::ui::layout::{BySize, Node, Span, column, nothing, padded, picture, space};
use crate::ui::view::Ui;
use crate::wording::{controls, day, stall as words};

/// The rows that the prizes and the best scores ask for while the stall is idle.
const LIST_ROWS: BySize<u16> = [9, 12, 14, 24, 34];

/// The fewest rows in which a price can be lettered.
pub const SMALLEST_PRICE_ROWS: u16 = 3;

/// Builds what the notice board shows in each phase of a turn.
#[derive(Clone, Copy)]
pub struct Notices<'a> {
    pub stall: &'a StallScreen,
    pub ui: &'a Ui<'a, Message>,
}

impl<'a> Notices<'a> {
    /// Returns the ladder of prizes, if the stall has one.
    pub fn ladder(self) -> Node<'a> {
        let engine = &self.ui.cx.engine;
        let rules = &engine.rules().stall;
        let turn = engine.stall().shown_turn();
        match self.stall.phase {
            _ if rules.prizes.is_empty() => nothing(),
            StallPhase::Idle => ladder_on_offer(&engine.progress().stall, rules),
            _ => ladder(turn.ladder(), Some(turn.score())),
        }
    }

    /// Returns the notice board. `ladder` is the ladder of prizes, or an empty node if the ladder
    /// has a card of its own.
    pub fn board(self, ladder: Node<'a>) -> Node<'a> {
        let content = match (self.stall.countdown(self.ui.cx), self.stall.phase) {
            (_, StallPhase::Idle) => return self.invitation(ladder),
            (Some(seconds), _) => self.countdown(seconds),
            (None, StallPhase::Signing(signing)) => {
                let is_pointable = self.stall.is_pointable(self.ui.cx);
                let initials = initials(signing, self.stall.is_sweeping(), is_pointable, self.ui);
                self.under_prizes(initials)
            }
            (None, StallPhase::Thanks) => self.thanks(),
            (
                None,
                StallPhase::Aiming | StallPhase::Falling | StallPhase::Result | StallPhase::Prize,
            ) => self.scoreboard(ladder),
        };
        card(content)
    }

    /// Returns the price of a turn in large figures, unless a turn is free.
    pub fn price(self, rows: u16) -> Node<'a> {
        let stall = &self.ui.cx.engine.rules().stall;
        let Some(price) = words::price(stall) else { return nothing() };
        let price = figure(Words::new(price, Role::Gold).gilded(), rows);
        let price = price.with_height(Span::up_to(SMALLEST_PRICE_ROWS, rows));
        if stall.currency.is_some() {
            return price;
        }
        // With no currency beside it, a figure alone would mean nothing.
        let heading = label(Words::new(words::A_TURN_COSTS, Role::Text).bold());
        column([heading, price.leading()]).node()
    }

    /// Returns the notices of an idle stall: the price, how to play, the prizes and the best scores.
    fn invitation(self, ladder: Node<'a>) -> Node<'a> {
        let scale = self.ui.scale;
        let ledger = &self.ui.cx.engine.progress().stall;
        let top = match ledger.receipts().next() {
            // The receipt stays until the next turn, for whoever hands the prize over.
            Some(latest) if self.stall.settings.attended => {
                let price = self.price_sign(self.price(scale.figure_height()));
                let is_free = self.ui.cx.engine.rules().stall.price.is_zero();
                column([price.only_if(!is_free), card(receipt(latest, scale))]).node()
            }
            _ => self.call_to_play(),
        };
        let board = self.ui.cx.engine.rules().stall_board();
        let has_prize_letters = BoardStyle::plain(&board, scale).has_prize_letters;
        let key = prize_key(&board).only_if(has_prize_letters);
        let ladder_heading = label(Words::new(words::POINTS_TO_WIN, Role::Muted));
        let lists = column([
            ladder_heading.only_if(ladder.is_present()).optional(0),
            ladder.clone().leading().grow(),
            space().only_if(ladder.is_present()),
            key.optional(2),
            best_and_latest(ledger, None, scale).grow_by(2).optional(1),
        ]);
        let lists_height = Span::new(0, scale.pick(LIST_ROWS), u16::MAX);
        let lists = card(lists.node()).with_height(lists_height);
        column([top, lists.grow().optional(0)]).node()
    }

    fn call_to_play(self) -> Node<'a> {
        let scale = self.ui.scale;
        // A scan lights the operator's button in its turn, and the sign says what a press will do.
        let is_for_operator = self.ui.has_focus(Message::CallOperator);
        let action = if is_for_operator { words::OPERATOR } else { words::PLAY };
        let price = self.price(scale.figure_height());
        // A price takes the place of the large word, and the line under it then does that word's job.
        let play = lettering(Words::new(action, Role::Gold).gilded(), scale.figure_height());
        let play = play.only_if(!price.is_present());
        let call =
            if is_for_operator && price.is_present() { action } else { self.stall.call_to_play() };
        let call = figure(Words::new(call.to_uppercase(), Role::Text).bold(), 1);
        self.price_sign(column([play, price, call]).node())
    }

    /// Puts a frame of bulbs round a price. In pixels the bulbs glow, and small words need a space
    /// to stand clear of them.
    fn price_sign(self, content: Node<'a>) -> Node<'a> {
        let scale = self.ui.scale;
        let clearance = u16::from(scale.resolution.is_smooth());
        lit_frame(padded(content, 0, clearance), scale)
    }

    /// Puts the prizes of the turn, if it won any, over some content.
    fn under_prizes(self, content: Node<'a>) -> Node<'a> {
        let ledger = &self.ui.cx.engine.progress().stall;
        let latest = ledger.receipts().next().filter(|latest| !latest.prizes.is_empty());
        let Some(latest) = latest else { return content };
        let prizes = Words::new(day::prizes_won(&latest.prizes).join(", "), Role::Green).bold();
        let prizes = lettering(prizes, self.ui.scale.headline_height());
        column([prizes.optional(0), content.leading().grow()]).node()
    }

    fn countdown(self, seconds: u64) -> Node<'a> {
        let rows = self.ui.scale.figure_height();
        column([
            lettering(Words::new(words::STILL_THERE, Role::Text).bold(), 2 * rows),
            figure(Words::new(seconds, Role::Pink).bold(), rows),
        ])
        .node()
    }

    /// Returns the receipt, unless a place among the best is all that there is to show.
    fn thanks(self) -> Node<'a> {
        let engine = &self.ui.cx.engine;
        let ledger = &engine.progress().stall;
        match ledger.receipts().next() {
            Some(latest) if !latest.prizes.is_empty() || engine.stall().rank().is_none() => {
                receipt(latest, self.ui.scale)
            }
            _ => best_and_latest(ledger, engine.stall().rank(), self.ui.scale),
        }
    }

    /// Returns the notices of a turn that is under way: the score, the last win and the discs left.
    fn scoreboard(self, ladder: Node<'a>) -> Node<'a> {
        let scale = self.ui.scale;
        let engine = &self.ui.cx.engine;
        let discs_left = engine.stall().turn().discs_left();
        let score = Words::new(engine.stall().shown_turn().score(), Role::Gold).gilded();
        let last_win = Words::new(self.last_win(), Role::Green).bold();
        let score_rows = scale.figure_height() + 2;
        let line_rows = scale.headline_height() + 1;
        column([
            ladder.leading().grow(),
            label(Words::new(words::SCORE, Role::Muted)).optional(4),
            figure(score, score_rows).with_height(Span::new(1, 3, score_rows)).leading().grow_by(3),
            lettering(last_win, line_rows).optional(0),
            disc_row(discs_left, line_rows).grow().optional(1),
            label(Words::new(words::discs_left(discs_left), Role::Text)),
            self.drop_button().with_height(Span::up_to(3, scale.button_height())),
        ])
        .node()
    }

    /// Returns the prize or the points that the last disc won, or no text if none has landed.
    fn last_win(self) -> String {
        let Some(drop) = self.stall.landed() else { return String::new() };
        let board = self.ui.cx.engine.rules().stall_board();
        let pocket = drop.lead().pocket();
        match board.prize(pocket) {
            Some(prize) => prize.to_string(),
            None => format!("+{}", board.values()[pocket]),
        }
    }

    /// Returns only a picture of a button, since a click anywhere beside the board drops the disc.
    fn drop_button(self) -> Node<'a> {
        let is_aiming = self.stall.phase == StallPhase::Aiming;
        picture(move |area, page| {
            if is_aiming {
                let label = controls::DROP.label.into();
                page.add(area, Kind::Button { label, attention: Attention::None });
            }
        })
    }
}
