//! The stall's notice board, with a few things that are large enough to read from afar.

use super::initials::initials;
use super::message::Message;
use super::receipt::receipt;
use super::scores::best_and_latest;
use super::state::{StallPhase, StallScreen};
use crate::scene::{Attention, Kind, Role, Words};
use crate::screens::parts::board::{BoardStyle, prize_key};
use crate::screens::parts::disc_row::disc_row;
use crate::screens::parts::ladder::ladder;
use crate::ui::components::{card, figure, label, lettering, lit_frame};
use crate::ui::layout::BySize;
use crate::ui::layout::{Node, Span, column, nothing, picture, space};
use crate::ui::view::Ui;
use crate::wording::{controls, stall as words};

/// The rows that the prizes and the best scores ask for while the stall is idle.
const LIST_ROWS: BySize<u16> = [9, 12, 14, 24, 34];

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
            StallPhase::Idle => ladder(&engine.progress().stall.ladder(rules), None),
            _ => ladder(turn.ladder(), Some(turn.score())),
        }
    }

    /// `ladder` is the ladder if it has no card of its own, and otherwise nothing.
    pub fn board(self, ladder: Node<'a>) -> Node<'a> {
        let content = match (self.stall.countdown(self.ui.cx), self.stall.phase) {
            (_, StallPhase::Idle) => return self.invitation(ladder),
            (Some(seconds), _) => self.countdown(seconds),
            (None, StallPhase::Signing(signing)) => {
                initials(signing, self.stall.sweeps(), self.stall.is_pointable(self.ui.cx), self.ui)
            }
            (None, StallPhase::Thanks) => self.thanks(),
            (None, StallPhase::Aiming | StallPhase::Falling | StallPhase::Result) => {
                self.scoreboard(ladder)
            }
        };
        card(content)
    }

    fn invitation(self, ladder: Node<'a>) -> Node<'a> {
        let scale = self.ui.scale;
        let ledger = &self.ui.cx.engine.progress().stall;
        let top = match ledger.receipts().next() {
            // It stands until the next turn, for whoever hands the prize over.
            Some(latest) if self.stall.settings.attended => card(receipt(latest, scale)),
            _ => self.call_to_play(),
        };
        let board = self.ui.cx.engine.rules().stall_board();
        let key = prize_key(&board).only_if(BoardStyle::plain(&board, scale).has_prize_letters);
        let lists = column([
            ladder.clone().leading().grow(),
            space().only_if(ladder.is_present()),
            key.optional(2),
            best_and_latest(ledger, None, scale).grow_by(2).optional(1),
        ]);
        column([
            top,
            card(lists.node())
                .with_height(Span::new(0, scale.pick(LIST_ROWS), u16::MAX))
                .grow()
                .optional(0),
        ])
        .node()
    }

    fn call_to_play(self) -> Node<'a> {
        let settings = &self.stall.settings;
        let call = if settings.attended {
            words::ASK_FOR_A_TURN
        } else {
            words::call_to_play(settings.one_button)
        };
        let play =
            lettering(Words::new(words::PLAY, Role::Gold).gilded(), self.ui.scale.figure_height());
        let call = figure(Words::new(call.to_uppercase(), Role::Text).bold(), 1);
        lit_frame(
            column([play, call, space().only_if(self.ui.scale.resolution.is_smooth())]).node(),
            self.ui.scale,
        )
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

    fn scoreboard(self, ladder: Node<'a>) -> Node<'a> {
        let scale = self.ui.scale;
        let engine = &self.ui.cx.engine;
        let board = engine.rules().stall_board();
        let won = self.stall.landed().map(|drop| drop.lead().pocket()).map(|pocket| {
            board.prize(pocket).map_or(format!("+{}", board.values()[pocket]), ToString::to_string)
        });
        let left = engine.stall().turn().discs_left();
        let score = Words::new(engine.stall().shown_turn().score(), Role::Gold).gilded();
        let is_aiming = self.stall.phase == StallPhase::Aiming;
        // A click anywhere beside the board drops, so this only shows where one might click.
        let button = picture(move |area, page| {
            if is_aiming {
                page.add(
                    area,
                    Kind::Button { label: controls::DROP.label.into(), attention: Attention::None },
                );
            }
        });
        let tallest = scale.figure_height() + 2;
        column([
            ladder.leading().grow(),
            label(Words::new(words::SCORE, Role::Muted)).optional(4),
            figure(score, tallest).with_height(Span::new(1, 3, tallest)).leading().grow_by(3),
            lettering(
                Words::new(won.unwrap_or_default(), Role::Green).bold(),
                scale.headline_height() + 1,
            )
            .optional(0),
            disc_row(left, scale.headline_height() + 1).grow().optional(1),
            label(Words::new(words::discs_left(left), Role::Text)),
            button.with_height(Span::up_to(3, scale.button_height())),
        ])
        .node()
    }
}
