//! The exact odds of one game beside what has been seen, as tables and sentences.

use std::rc::Rc;

use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::sample::Sample;
use crate::scene::{Role, Words};
use crate::ui::components::{Table, paragraph};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Scale, WindowSize, column, nothing, row, space, whole};
use crate::wording::{Outlet, lab, odds as words, signs, working};

/// All that the lab knows about one game at one moment.
#[derive(Clone)]
pub struct Findings {
    pub experiment: Experiment,
    pub sample: Rc<Sample>,
    pub guess: Guess,
    pub theory: Theory,
}

fn sentences(sentences: &[String], role: Role) -> Node<'static> {
    paragraph(Words::new(sentences.join(" "), role).left()).leading()
}

impl Findings {
    pub fn new(experiment: Experiment, cx: &Context) -> Self {
        Self {
            sample: Rc::new(cx.engine.lab().observed(&experiment)),
            guess: cx.engine.lab().guess_for(&experiment),
            theory: cx.engine.theory(),
            experiment,
        }
    }

    /// Returns the table of each outcome's chance beside how often it was seen.
    pub fn comparison(&self) -> Table {
        let table = words::comparison(
            self.experiment.game(),
            &self.experiment.odds,
            &self.sample.tally,
            &self.guess,
            self.theory,
        );
        Table::new(table).optional(&words::OPTIONAL_COLUMNS)
    }

    /// Returns the table that works out the expected pay.
    pub fn working(&self) -> Table {
        let mut table = Table::new(working::table(&self.experiment, Outlet::Screen));
        let totals_row = self.experiment.odds.outcomes.len();
        table.set_ink(totals_row, Role::Green);
        table.optional(&working::OPTIONAL_COLUMNS)
    }

    /// Says what the game is worth, unless the class is predicting that.
    pub fn worth(&self) -> Node<'static> {
        if self.theory.is_hidden() {
            return nothing();
        }
        sentences(&words::worth(self.experiment.game(), &self.experiment.odds), Role::Text)
    }

    /// Says what has been seen so far.
    pub fn so_far(&self) -> Node<'static> {
        let game = self.experiment.game();
        let tally = &self.sample.tally;
        let mut so_far =
            words::so_far(game, &self.experiment.odds, tally, self.theory, Outlet::Screen);
        if so_far.is_empty() {
            let has_totals = self.experiment.odds.summed.is_some();
            so_far.push(if has_totals { lab::NO_TOTALS_YET } else { lab::NOTHING_YET }.into());
        }
        sentences(&so_far, Role::Gold)
    }

    /// Says what the working adds up to, and how well what was seen agrees with it.
    pub fn conclusions(&self, scale: Scale) -> Node<'static> {
        let game = self.experiment.game();
        let tally = &self.sample.tally;
        let space = || space().only_if(scale.is_roomy());
        let mut verdict = vec![words::verdict(&self.experiment.odds, tally)];
        verdict.extend(words::unseen_jackpot(game, &self.experiment.odds, tally, Outlet::Screen));
        let spread = Table::new(words::full_spread(game, &self.experiment.odds, tally))
            .optional(&[words::STANDARD_ERROR, signs::VARIANCE, signs::WINS]);
        // Where there are rows to spare, each sentence has its own, so that no formula is split.
        let lines = working::conclusions(&self.experiment);
        let per_paragraph = if scale.size >= WindowSize::Large { 1 } else { lines.len() };
        let paragraphs = lines.chunks(per_paragraph).map(|lines| sentences(lines, Role::Text));
        column([
            column(paragraphs).gap(0).node().leading(),
            space(),
            row([whole(spread.node())]).packed().node().optional(1),
            space(),
            sentences(&verdict, Role::Gold),
        ])
        .node()
    }
}
