//! The cards that say how a stop stands: its score, its discs and the chance to pass.

use super::state::{Standing, TourPhase, TourScreen};
use crate::model::number::Grouped;
use crate::model::tour::Tour;
use crate::scene::{Role, Words};
use crate::screens::parts::disc_row::disc_row;
use crate::ui::components::{FigureStyle, Readout, card, facts, heading, label, paragraph};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Scale, WindowSize, column, nothing, row, slack, whole};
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
        match self.standing.prospect.chance {
            _ if self.cx.engine.theory().is_hidden() => Role::Text,
            0.7.. => Role::Green,
            0.3.. => Role::Gold,
            _ => Role::Pink,
        }
    }

    fn percent(&self) -> String {
        words::percent(self.standing.prospect.chance, self.cx.engine.theory())
    }

    fn is_placing(&self) -> bool {
        self.screen.phase(self.cx) == TourPhase::Placing
    }

    /// Returns whether a disc may still be dropped, so that there is a chance to tell.
    fn has_prospects(&self) -> bool {
        self.screen.phase(self.cx) != TourPhase::Summary
    }

    /// Returns the line that gives the average points of the next disc.
    fn average(&self) -> Node<'static> {
        let average = words::average(self.standing.prospect.mean, self.cx.engine.theory());
        facts([(words::AVERAGE, average)]).node()
    }

    /// Returns the line that says what moves after each disc, where something does.
    fn motion(&self) -> Node<'static> {
        let Some(motion) = self.tour.motion() else { return nothing() };
        label(Words::new(words::motion(motion), Role::Blue).bold())
    }

    /// Returns the line that counts the tokens, from the time that they can first be earned. While
    /// a peg is being chosen, the button that spends them counts them instead.
    fn tokens(&self) -> Node<'static> {
        let in_hand = match self.screen.phase(self.cx) {
            TourPhase::Placing | TourPhase::Summary => return nothing(),
            TourPhase::Verdict => self.cx.engine.tour().current().tokens().to_string(),
            TourPhase::Aiming | TourPhase::Falling => words::tokens::in_hand(self.tour),
        };
        let matters = self.tour.stop() > 0 || self.standing.score >= self.tour.target();
        facts([(words::tokens::TOKENS, in_hand)]).colour(1, Role::Gold).node().only_if(matters)
    }

    /// Returns all the figures on one small card.
    pub fn compact(&self) -> Node<'static> {
        let name = label(Words::new(words::stop_title(self.tour), Role::Gold).bold().left());
        let number = label(Words::new(words::stop_number(self.tour), Role::Text).bold().left());
        let score = facts([(words::SCORE, words::out_of(self.standing.score, self.tour.target()))]);
        let chance = facts([(words::CHANCE, self.percent())]);
        let lines = column([
            if self.scale.size == WindowSize::Tiny { name.optional(0) } else { name },
            row([number.leading(), slack(), disc_row(self.standing.discs_left, 1)]).gap(0).node(),
            score.colour(1, self.score_role()).node(),
            chance.colour(1, self.chance_role()).node().only_if(self.has_prospects()),
            self.average().only_if(self.has_prospects()),
            self.tokens(),
            self.motion(),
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
            heading(words::stop_title(self.tour)),
            score.node(self.scale).leading().grow(),
            disc_row(self.standing.discs_left, self.scale.headline_height()).grow(),
            self.motion(),
            self.tokens(),
        ]);
        card(content.node())
    }

    /// Returns the card with the chance of reaching the stop's target.
    pub fn chance(&self) -> Node<'static> {
        let caption = if self.is_placing() {
            words::without_it(self.screen.without_peg.chance, self.cx.engine.theory())
        } else {
            words::from_slot(self.screen.aim)
        };
        let chance =
            Readout::new(words::CHANCE, self.percent(), FigureStyle::Coloured(self.chance_role()));
        let chance = chance.caption(caption).node(self.scale);
        card(column([chance.leading().grow(), self.average()]).node()).only_if(self.has_prospects())
    }

    /// Returns the targets to come, which are the reason for a peg that pays later.
    pub fn targets_to_come(&self) -> Node<'static> {
        let Some(targets) = words::targets_after(self.tour) else { return nothing() };
        let targets = paragraph(Words::new(targets, Role::Text).bold());
        card(column([label(Words::new(words::TO_COME, Role::Muted)), whole(targets)]).node())
    }
}
