//! Tells Plinko's board from the Galton board.

use crate::model::games::Setup;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::games::pouring::Pouring;
use crate::ui::context::Context;

/// The board that discs are dropped through, and for Plinko the slot that they drop from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Plinko(DropSlot),
    Galton(Galton),
}

impl Source {
    pub fn setup(self) -> Setup {
        match self {
            Self::Plinko(from) => Setup::Plinko(from),
            Self::Galton(galton) => Setup::Galton(galton),
        }
    }

    pub fn board(self, cx: &Context) -> Board {
        match self {
            Self::Plinko(_) => cx.engine.rules().plinko.clone(),
            Self::Galton(galton) => galton.board(),
        }
    }

    /// Begins to work out a drop of this many discs.
    pub fn pour(self, discs: u64, cx: &mut Context) -> Pouring {
        match self {
            Self::Plinko(from) => cx.engine.arcade_mut().pour_plinko(from, discs),
            Self::Galton(galton) => cx.engine.arcade_mut().pour_galton(galton, discs),
        }
    }

    pub fn is_galton(self) -> bool {
        matches!(self, Self::Galton(_))
    }
}
