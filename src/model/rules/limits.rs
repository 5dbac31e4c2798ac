//! What the whole numbers of the rules may be, in a file and in a form alike.

use crate::model::amount::Amount;
use crate::model::games::keno::{MOST_NUMBERS, MOST_SPOTS};
use crate::model::games::plinko::MOST_POCKETS;
use crate::model::limit::Limit;

pub const STARTING_CREDITS: Limit = Limit::between(1, Amount::MAX_PRICE.whole_part());
pub const POCKETS: Limit = Limit::between(2, MOST_POCKETS as u64);
pub const BOUNCES: Limit = Limit::between(1, Limit::ROWS.max);
pub const SUM_OVER: Limit = Limit::between(0, 99);
pub const WEIGHT: Limit = Limit::between(0, 1000);
pub const NUMBERS: Limit = Limit::between(2, MOST_NUMBERS as u64);
pub const DRAWS: Limit = Limit::between(1, MOST_NUMBERS as u64);
pub const SPOTS: Limit = Limit::between(1, MOST_SPOTS as u64);
