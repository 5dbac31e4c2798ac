//! The exact odds of one game beside what has been seen, as tables and sentences.

use std::rc::Rc;

use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::sample::Sample;
use crate::scene::{Role, Words};
use crate::ui::components::{Table, paragraph};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Scale, column, nothing, row, space, whole};
use crate::wording::{Outlet, lab, odds as words, working};

/// All that the lab knows about one game at one moment.
#[derive(Clone)]
pub struct Findings {
    pub setup: Setup,
    pub odds: Rc<Odds>,
    pub sample: Rc<Sample>,
    pub guess: Guess,
    pub theory: Theory,
}

fn sentences(sentences: &[String], role: Role) -> Node<'static> {
    paragraph(Words::new(sentences.join(" "), role).left()).leading()
}

impl Findings {
    pub fn new(setup: Setup, cx: &Context) -> Self {
        Self {
            setup,
            odds: cx.engine.odds(setup),
            sample: Rc::new(cx.engine.lab().observed(setup)),
            guess: cx.engine.lab().guess(setup),
            theory: cx.engine.theory(),
        }
    }

    /// Returns the table of each outcome's chance beside how often it was seen.
    pub fn comparison(&self) -> Table {
        let table = words::comparison(
            self.setup.game(),
            &self.odds,
            &self.sample.tally,
            &self.guess,
            self.theory,
        );
        Table::new(table).optional(&words::OPTIONAL_COLUMNS)
    }

    /// Returns the table that works out the expected pay.
    pub fn working(&self) -> Table {
        let mut table = Table::new(working::table(self.setup.game(), &self.odds, Outlet::Screen));
        let totals_row = self.odds.outcomes.len();
        table.set_ink(totals_row, Role::Green);
        table.optional(&working::OPTIONAL_COLUMNS)
    }

    /// Says what the game is worth, unless the class is predicting that.
    pub fn worth(&self) -> Node<'static> {
        if self.theory.is_hidden() {
            return nothing();
        }
        sentences(&words::worth(self.setup.game(), &self.odds), Role::Text)
    }

    /// Says what has been seen so far.
    pub fn so_far(&self) -> Node<'static> {
        let game = self.setup.game();
        let tally = &self.sample.tally;
        let mut so_far = words::so_far(game, &self.odds, tally, self.theory, Outlet::Screen);
        if so_far.is_empty() {
            so_far.push(lab::NOTHING_YET.into());
        }
        sentences(&so_far, Role::Gold)
    }

    /// Says what the working adds up to, and how well what was seen agrees with it.
    pub fn conclusions(&self, scale: Scale) -> Node<'static> {
        let game = self.setup.game();
        let tally = &self.sample.tally;
        let space = || space().only_if(scale.is_roomy());
        let mut verdict = vec![words::verdict(&self.odds, tally)];
        verdict.extend(words::unseen_jackpot(game, &self.odds, tally, Outlet::Screen));
        let spread =
            Table::new(words::spread(&self.odds, tally)).optional(&[words::STANDARD_ERROR]);
        column([
            sentences(&working::totals(game, &self.odds), Role::Text),
            space(),
            row([whole(spread.node())]).packed().node().optional(1),
            space(),
            sentences(&verdict, Role::Gold),
        ])
        .node()
    }
}
