//! The odds lab: the exact odds of any game beside what happened, with free trials.

mod chart;
mod picture;
mod table;

use std::collections::VecDeque;

use crate::model::notebook::{LARGEST_STEP, TRIAL_SIZES, Trials};
use crate::model::number::{Grouped, next_around};
use crate::model::setup::Setup;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;
use crate::old_tui::paint::Area;
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{NEXT_FRAME, Reply, View};
use crate::old_tui::world::{Status, World};
use crate::sheet;
use crate::wording;

/// With this many batches waiting, they are run at once.
const MOST_QUEUED: usize = 10;

/// What a window too small for everything shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Table,
    Histogram,
    Average,
}

const PAGES: [(Page, &str); 3] =
    [(Page::Table, "Table"), (Page::Histogram, "Histogram"), (Page::Average, "Average")];

pub struct Lab {
    setup: Setup,
    page: Page,
    /// The outcome whose fraction is given in full.
    row: usize,
    queue: VecDeque<Trials>,
}

impl Lab {
    pub fn new(setup: Setup) -> Self {
        Self { setup, page: Page::Table, row: 0, queue: VecDeque::new() }
    }

    /// Trials that were asked for are always run, so that a seed gives the same at any speed.
    fn finish(&mut self, world: &mut World) {
        self.queue.drain(..).for_each(|mut trials| world.visit.notebook.run(&mut trials, u64::MAX));
    }
}

impl View for Lab {
    fn title(&self) -> &'static str {
        "Odds lab"
    }

    fn about(&self, _world: &World) -> String {
        "The exact odds stand beside what you have seen so far. Free trials add to that, and cost and win nothing. \
         At any number of rounds, 95 running averages in 100 lie inside the funnel, once rare pays have had time to come up."
            .into()
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let helps = ["One free trial", "100 free trials", "10,000 trials", "1,000,000 trials"];
        let trial = |index: u8| {
            let label = format!("+{}", Grouped(TRIAL_SIZES[usize::from(index)]));
            Binding::letter((b'1' + index).into(), label, Action::Trials(index))
                .help(helps[usize::from(index)])
        };
        let mut table: Vec<Binding> = (0..TRIAL_SIZES.len() as u8).map(trial).collect();
        table.extend([
            Binding::board("←→", "View")
                .turned_by(Dial::Page, Key::Left, Key::Right)
                .help("Table or charts"),
            Binding::dial("View", Dial::Page, format!("{:^9}", PAGES[self.page as usize].1))
                .rank(Rank::Never),
            Binding::board("↑↓", "Outcome")
                .turned_by(Dial::Row, Key::Down, Key::Up)
                .help("Choose an outcome")
                .rank(Rank::Sometimes),
            Binding::letter('e', "Export", Action::Export).help("Export to CSV"),
            Binding::letter('c', "Clear", Action::ClearCounts).help("Clear the counts"),
            Binding::back("Back").keys([(Key::Char('o'), Action::Back)]),
        ]);
        table
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        let odds = world.visit.notebook.odds(self.setup);
        match action {
            Action::Trials(size) => {
                if self.queue.len() == MOST_QUEUED {
                    self.finish(world);
                }
                self.queue.push_back(
                    world.visit.notebook.trials(self.setup, TRIAL_SIZES[usize::from(size)]),
                );
            }
            Action::Turn(Dial::Page, forward) => {
                self.page = PAGES[next_around(self.page as usize, PAGES.len(), forward)].0
            }
            Action::Turn(_, true) => self.row = self.row.saturating_sub(1),
            Action::Turn(_, false) if self.row + 1 == odds.outcomes.len() => return Reply::Unused,
            Action::Turn(_, false) => self.row += 1,
            Action::Choose(row) => self.row = row.into(),
            Action::Export => {
                self.finish(world);
                world.say(sheet::export_observed(&world.visit, self.setup));
            }
            Action::ClearCounts => {
                self.finish(world);
                world.visit.notebook.clear(self.setup);
                world.say(wording::odds::CLEARED);
            }
            Action::Back => {
                self.finish(world);
                return Reply::Close;
            }
            _ => {}
        }
        Reply::Done
    }

    fn tick(&mut self, world: &mut World) {
        if world.is_still() {
            self.finish(world);
        }
        if let Some(trials) = self.queue.front_mut() {
            world.visit.notebook.run(trials, LARGEST_STEP);
        }
        self.queue.retain(|trials| trials.left() > 0);
    }

    fn wake(&self, _world: &World) -> Option<f64> {
        NEXT_FRAME.filter(|_| !self.queue.is_empty())
    }

    fn status(&self, world: &World) -> Option<Status> {
        if self.page == Page::Average {
            return Some(Status::plain("Across: how many rounds. Up: the average pay so far."));
        }
        let odds = world.visit.notebook.odds(self.setup);
        let outcome = &odds.outcomes[self.row];
        let name = wording::odds::outcome_name(self.setup.game(), outcome.value);
        Some(Status::plain(format!("{name}: exactly {}", wording::odds::fraction(&outcome.chance))))
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        self.paint(ui, area.inset(1, 0), world);
    }
}
