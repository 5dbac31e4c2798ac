//! The rules of all the games as data, validated once when they are read.

mod comments;
pub mod decode;
pub mod doubts;
pub mod draft;
mod edit;
pub mod fault;
pub mod field;
pub mod followers;
mod limits;
mod meant;
mod node;
mod read;
mod section;
mod stall;
mod syntax;
mod write;

use crate::model::amount::Amount;
use crate::model::games::keno::Keno;
use crate::model::games::plinko::Board;
use crate::model::games::slots::Machine;
use crate::model::label::Label;
use crate::model::stall::StallRules;

/// The largest size of a rules file, in bytes.
pub const LARGEST_FILE: usize = 64 * 1024;

/// Each preset's name, and the rules file that says how it differs from the classic rules.
pub const PRESETS: [(&str, &str); 5] = [
    ("classic", ""),
    ("casino", include_str!("../../../assets/rules/casino.toml")),
    ("gameshow", include_str!("../../../assets/rules/gameshow.toml")),
    ("easy", include_str!("../../../assets/rules/easy.toml")),
    ("prizes", include_str!("../../../assets/rules/prizes.toml")),
];

/// The prices, pays and chances of every game, and the set-up of the stall. The default is the
/// classic rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub name: Label,
    pub starting_credits: Amount,
    pub plinko: Board,
    pub slots: Machine,
    pub keno: Keno,
    pub stall: StallRules,
}

impl Default for Rules {
    fn default() -> Self {
        let (classic_name, _) = PRESETS[0];
        Self {
            name: Label::lossy(classic_name),
            starting_credits: Amount::whole(100),
            plinko: Board::default(),
            slots: Machine::default(),
            keno: Keno::default(),
            stall: StallRules::default(),
        }
    }
}

impl Rules {
    /// Returns the Plinko board that the stall uses. If the stall has a ladder of prizes, that
    /// takes the place of the pockets' prizes.
    pub fn stall_board(&self) -> Board {
        let mut board = self.plinko.clone();
        if !self.stall.prizes.is_empty() {
            board.prizes.clear();
        }
        board
    }

    pub fn stall_title(&self) -> &Label {
        self.stall.title.as_ref().unwrap_or(&self.name)
    }
}
