//! The words for setting up a stall.

mod forecast;
mod report;

pub use self::forecast::{
    COST, day_profit, for_visitors, forecast_in_words, money, money_in_words, shopping_list,
    shortage, unwinnable,
};
pub use self::report::{
    CHANCES_ARE_FOR_A_DISC, STOCK_LASTS, day_in_report, expected_total, report_title, totals,
};
use super::figures::list;
use crate::model::label::Label;
use crate::model::number::Grouped;
use crate::model::refusal::Refusal;
use crate::model::stall::StallRules;
use crate::model::stall::fit::{Fit, Misfit};

pub const NOTE: &str = "Set up Plinko for a fair, with prizes.";
pub const TITLE: &str = "Set up a stall";
pub const ABOUT: &str = "\
    List your prizes, best first, with their stock, and say how many visitors you expect. A \
    turn wins the highest prize that its total reaches, and one button chooses totals at which each \
    stock lasts 95 days in 100. Opening saves the stall, and asks for a PIN to lock it with.";
pub const HOW_TO_BEGIN: &str = "Click a value, or go down to it. Enter opens the stall.";
pub const ONE_BUTTON_NOTE: &str = "With yes, the aim sweeps and one button plays a whole turn.";
pub const BUY_NOTE: &str = "The numbers to buy will last at 95 fairs in 100.";

pub const PIN: &str = "A PIN to lock the stall";
pub const PIN_HINT: &str =
    "Up to 12 digits, or nothing for no lock. To leave, you will need Ctrl-O and the PIN.";
pub const SAME_PIN_HINT: &str = "Up to 12 digits, or nothing to keep the PIN that it had.";
pub const NO_PRIZES: [&str; 2] = ["No prizes yet.", "Raise Prizes to add one."];
pub const EACH_VISITOR: &str = "Each visitor";
pub const OPEN: &str = "Open the stall";
pub const ONE_BUTTON: &str = "One button";
pub const SOUND: &str = "Sound";
pub const POINTS: &str = "Points";
pub const FIT_NOTE: &str =
    "Sets the points for each prize, so that its stock lasts 95 days in 100.";

/// Tells what has been chosen to make the stock last. `before` is the stall as it was.
pub fn fitted(fit: &Fit, before: &StallRules) -> String {
    let levels = before.prizes.iter().zip(&fit.levels);
    let levels = list(levels.map(|(prize, level)| format!("{} from {level}", prize.label)), ", ");
    let more = if fit.discs > before.discs {
        format!("A turn now has {} discs. ", fit.discs)
    } else {
        String::new()
    };
    format!("{more}Each stock lasts 95 days in 100: {levels}.")
}

/// Says why no totals were chosen, and what to do about that.
pub fn misfit(misfit: &Misfit) -> String {
    match misfit {
        Misfit::NoPrizes => NO_PRIZES.join(" "),
        Misfit::NoStock(prize) => {
            format!("Give {prize} a stock. Only the last prize can have no limit.")
        }
        Misfit::TooFewTotals => "There are more prizes than totals to win them with.".into(),
        Misfit::TooManyTotals => Refusal::TooManyTotals.to_string(),
        Misfit::Buy(prizes) => {
            let more = |(prize, more): &(Label, u64)| format!("{} more of {prize}", Grouped(more));
            format!(
                "The stock cannot last. Buy {}, and try again.",
                list(prizes.iter().map(more), " and ")
            )
        }
    }
}

pub fn save_question(name: &Label) -> String {
    format!("Save these changes to {name}, and open it? Its day so far is kept.")
}

/// Tells an operator who has opened the classic stall where to find their own.
pub fn is_elsewhere(name: &Label) -> String {
    format!("This is the classic stall. {name} is under Stall on the menu.")
}
