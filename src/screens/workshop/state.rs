//! What the workshop's screen holds: the form, the page on show, and figures that are slow to find.

use std::rc::Rc;
use std::task::Poll;

use super::memo::Memo;
use crate::model::odds::Odds;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::rules::field::Subject;
use crate::model::stall::forecast::Forecast;
use crate::ui::context::Context;
use crate::ui::forms::on_screen;
use crate::ui::forms::workshop::{Action, WorkshopForm};
use crate::ui::input::bindings::Binding;
use crate::ui::input::steps::DialTurn;
use crate::wording::stall_setup;

/// The most values on one page.
const PAGE_ROWS: usize = 13;

/// A stall's forecast, or the reason that it has none, once that has been worked out.
pub type Outlook = Poll<Result<Forecast, Refusal>>;

/// The workshop in the full screen.
pub struct WorkshopScreen {
    pub(super) form: WorkshopForm,
    /// The page of values that is on show, counted from 0.
    pub(super) page: usize,
    odds: Memo<(Rules, Subject), Odds>,
}

/// What a control of the workshop, or one of its dialogs, sends.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Form(Action),
    Page(DialTurn),
    OpenStall { pin: Option<String> },
}

impl WorkshopScreen {
    pub fn new(subject: Subject) -> Self {
        Self { form: WorkshopForm::new(subject), page: 0, odds: Memo::empty() }
    }

    /// Returns the controls for the values, a page at a time.
    pub(super) fn pages(&self, cx: &Context) -> Vec<Vec<Binding<Action>>> {
        let mut pages = Vec::new();
        for group in self.form.value_groups(&cx.engine) {
            pages.extend(on_screen::bindings(group).chunks(PAGE_ROWS).map(Vec::from));
        }
        pages
    }

    /// Returns the controls on the present page. If that page has gone, the last one stands in.
    pub(super) fn values_on_page(&self, cx: &Context) -> Vec<Binding<Action>> {
        self.pages(cx).into_iter().take(self.page + 1).next_back().unwrap_or_default()
    }

    /// Returns the odds of the game that the draft rules make.
    pub(super) fn odds(&self, cx: &Context) -> Rc<Odds> {
        let rules = cx.engine.workshop().draft().rules();
        let subject = self.form.subject;
        self.odds.get((rules.clone(), subject), || subject.odds(rules))
    }

    /// Returns the forecast for a stall under the draft rules.
    pub(super) fn outlook(&self, cx: &Context) -> Outlook {
        let rules = cx.engine.workshop().draft().rules();
        self.form.forecaster.outlook(rules, rules.stall.discs)
    }

    /// Returns a warning if the stock of some prize may not last the day.
    pub(super) fn shortage(&self, cx: &Context) -> Option<String> {
        if cx.engine.theory().is_hidden() {
            return None;
        }
        let stall = &cx.engine.workshop().draft().rules().stall;
        match self.outlook(cx) {
            Poll::Ready(Ok(forecast)) => stall_setup::shortage(&forecast, stall),
            Poll::Ready(Err(_)) | Poll::Pending => None,
        }
    }

    /// Returns a warning if some prize cannot be won.
    pub(super) fn unwinnable(&self, cx: &Context) -> Option<String> {
        let rules = cx.engine.workshop().draft().rules();
        let Poll::Ready(Ok(forecast)) = self.outlook(cx) else { return None };
        stall_setup::unwinnable(&forecast, rules, rules.stall.discs)
    }
}
