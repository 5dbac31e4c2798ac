//! The slow work behind a stall's form: the money that a value would lead to, and the search for
//! totals that make the stock last.

use std::task::Poll;

use crate::engine::Engine;
use crate::model::rules::Rules;
use crate::model::stall::fit::Fitter;
use crate::model::stall::forecaster::Forecaster;
use crate::ui::dialogs::PreviewJob;
use crate::wording::stall_setup;

/// Returns the job of saying what a visitor would cost and bring in under some rules.
pub fn money_preview(rules: Rules, mut forecaster: Forecaster) -> PreviewJob {
    Box::new(move || {
        forecaster.work(&rules, rules.stall.discs, Forecaster::SLICE);
        forecaster.outlook(&rules, rules.stall.discs).map(|outlook| match outlook {
            Ok(forecast) => stall_setup::money_in_words(&forecast, &rules.stall).join(" "),
            Err(_) => String::new(),
        })
    })
}

/// Does a slice of a search. Once that ends, it changes the draft and says so, or says why not.
pub fn fit(fitter: &mut Fitter, engine: &mut Engine) -> Poll<Result<String, String>> {
    fitter.work().map(|ending| {
        let fit = ending.map_err(|misfit| stall_setup::misfit(&misfit))?;
        let news = stall_setup::fitted(&fit, &engine.workshop().draft().rules().stall);
        engine.workshop_mut().apply_fit(&fit).map_err(|cause| cause.to_string())?;
        Ok(news)
    })
}
