//! Shows a progress bar on standard error, once a run has proved to be long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::wording::reports;

const HIDDEN_FOR: Duration = Duration::from_millis(500);

/// A progress bar that starts hidden, and is cleared away when it is dropped.
pub struct ProgressMeter {
    bar: ProgressBar,
    may_show: bool,
}

impl ProgressMeter {
    pub fn new(length: u64, may_show: bool) -> Self {
        let bar = ProgressBar::hidden();
        bar.set_length(length);
        if let Ok(style) = ProgressStyle::with_template(reports::PROGRESS) {
            bar.set_style(style.progress_chars("#-"));
        }
        Self { bar, may_show }
    }

    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
        if self.may_show && self.bar.is_hidden() && self.bar.elapsed() > HIDDEN_FOR {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

impl Drop for ProgressMeter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
