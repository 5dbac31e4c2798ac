//! The cards that say how a stop stands: its score, its discs and the chance to pass.

use super::state::{Standing, TourPhase, TourScreen};
use crate::model::number::Grouped;
use crate::model::tour::Tour;
use crate::scene::{Role, Words};
use crate::screens::parts::disc_row::disc_row;
use crate::ui::components::{FigureStyle, Readout, card, facts, heading, label, paragraph};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Scale, column, nothing, row, slack, whole};
use crate::wording::tour as words;

/// Builds the cards for the stop that is on show.
pub struct Cards<'a> {
    screen: &'a TourScreen,
    tour: &'a Tour,
    standing: Standing,
    scale: Scale,
    cx: &'a Context,
}

impl<'a> Cards<'a> {
    pub fn new(screen: &'a TourScreen, scale: Scale, cx: &'a Context) -> Self {
        Self { screen, tour: screen.shown(cx), standing: screen.standing(cx), scale, cx }
    }

    fn score_role(&self) -> Role {
        if self.standing.score >= self.tour.target() { Role::Green } else { Role::Text }
    }

    fn chance_role(&self) -> Role {
        match self.standing.chance {
            _ if self.cx.engine.theory().is_hidden() => Role::Text,
            0.7.. => Role::Green,
            0.3.. => Role::Gold,
            _ => Role::Pink,
        }
    }

    fn percent(&self) -> String {
        words::percent(self.standing.chance, self.cx.engine.theory())
    }

    /// Returns all the figures on one small card.
    pub fn compact(&self) -> Node<'static> {
        let name = label(Words::new(words::stop_name(self.tour), Role::Gold).bold().left());
        let number = label(Words::new(words::stop_number(self.tour), Role::Text).bold().left());
        let score = facts([(words::SCORE, words::out_of(self.standing.score, self.tour.target()))]);
        let chance = facts([(words::CHANCE, self.percent())]);
        let lines = column([
            name.optional(0),
            row([number.leading(), slack(), disc_row(self.standing.discs_left, 1)]).gap(0).node(),
            score.colour(1, self.score_role()).node(),
            chance.colour(1, self.chance_role()).node(),
        ]);
        card(lines.node())
    }

    /// Returns the card with the stop's name, its score and the discs that are left.
    pub fn stop(&self) -> Node<'static> {
        let number = words::stop_number(self.tour);
        let style = FigureStyle::Coloured(self.score_role());
        let score = Readout::new(number, Grouped(self.standing.score), style)
            .caption(words::to_reach(self.tour.target()));
        let content = column([
            heading(words::stop_name(self.tour)),
            score.node(self.scale).leading().grow(),
            disc_row(self.standing.discs_left, self.scale.headline_height()).grow(),
        ]);
        card(content.node())
    }

    /// Returns the card with the chance of reaching the stop's target.
    pub fn chance(&self) -> Node<'static> {
        let caption = match self.screen.phase(self.cx) {
            TourPhase::Placing => {
                words::without_it(self.screen.chance_without, self.cx.engine.theory())
            }
            _ => words::from_slot(self.screen.aim),
        };
        let chance =
            Readout::new(words::CHANCE, self.percent(), FigureStyle::Coloured(self.chance_role()));
        card(chance.caption(caption).node(self.scale))
    }

    /// Returns the targets to come, which are the reason for a peg that pays later.
    pub fn targets_to_come(&self) -> Node<'static> {
        let Some(targets) = words::targets_after(self.tour) else { return nothing() };
        let targets = paragraph(Words::new(targets, Role::Text).bold());
        card(column([label(Words::new(words::TO_COME, Role::Muted)), whole(targets)]).node())
    }
}
