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
mod more_prizes;
mod node;
mod read;
mod section;
mod stall;
mod syntax;
mod write;

use std::cmp::Reverse;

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

/// The rules file of a stall that works as it stands, for an organiser to begin from.
const EXAMPLE_STALL: &str = include_str!("../../../assets/rules/example-stall.toml");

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

    /// Returns the highest total that a turn of so many discs could score.
    pub fn best_total(&self, discs: u8) -> Amount {
        self.plinko.values.iter().max().copied().unwrap_or_default() * discs.into()
    }

    /// Returns whether a prize is the stall's best: the one that needs the highest total or, with
    /// no ladder, the prize of the pocket that pays most.
    pub fn is_top_prize(&self, label: &Label) -> bool {
        let board = self.stall_board();
        let of_ladder = self.stall.prizes.iter().map(|prize| (prize.from, &prize.label));
        let of_pockets = board.values.iter().zip(&board.prizes);
        let of_pockets = of_pockets.filter_map(|(&pay, prize)| Some((pay, prize.as_ref()?)));
        let best = of_ladder.chain(of_pockets).min_by_key(|&(points, _)| Reverse(points));
        best.is_some_and(|(_, best)| best == label)
    }

    pub fn stall_title(&self) -> &Label {
        self.stall.title.as_ref().unwrap_or(&self.name)
    }
}
