//! The slot machine's screen.

mod machine;
mod marks;
mod picture;
mod reels;

use super::paid::Run;
use crate::model::bet::Pull;
use crate::model::games::slots::Grid;
use crate::model::number::{Grouped, Limit};
use crate::model::refusal::Refusal;
use crate::model::setup::{Game, Setup};
use crate::old_tui::action::{Action, Dial, ladder};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;
use crate::old_tui::overlays::Field;
use crate::old_tui::paint::Area;
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Holdings, Reply, View};
use crate::old_tui::world::{Status, World};
use crate::wording::figures::credits;
use crate::wording::{game_name, rounds};

/// What the reels show before the first spin. It wins nothing under the classic rules.
const AT_REST: Grid = Grid([1, 2, 3, 3, 1, 2, 3, 1, 2]);

pub struct Slots {
    rounds: u64,
    run: Run<Pull>,
    /// The grid that the reels roll away from, and the last one seen at rest.
    before: Grid,
}

impl Default for Slots {
    fn default() -> Self {
        Self { rounds: 1, run: Run::default(), before: AT_REST }
    }
}

impl View for Slots {
    fn title(&self) -> &'static str {
        game_name(Game::Slots)
    }

    fn setup(&self) -> Option<Setup> {
        Some(Setup::Slots)
    }

    fn bindings(&self, world: &World) -> Vec<Binding> {
        vec![
            Binding::play(self.run.play_label("Spin", world)).help("Spin, or skip"),
            Binding::board("↑↓", "Rounds")
                .turned_by(Dial::Count, Key::Down, Key::Up)
                .help("More or fewer rounds"),
            Binding::dial("Rounds", Dial::Count, Grouped(self.rounds))
                .typed(Some('n'))
                .help("Type how many rounds")
                .rank(Rank::Never),
            self.run.back_binding(),
        ]
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        match action {
            Action::Play => {
                return self.run.play(Pull, self.rounds, world);
            }
            Action::Turn(_, false) if self.rounds == 1 => return Reply::Unused,
            Action::Turn(_, up) => self.rounds = ladder(self.rounds, up, Limit::ROUNDS.max),
            Action::Type(dial) => {
                return Reply::open(Field::number(dial, "How many rounds", Limit::ROUNDS));
            }
            Action::Refill => Run::<Pull>::refill(world),
            Action::Back => return self.run.back(world),
            _ => {}
        }
        Reply::Done
    }

    fn accept(&mut self, _dial: Dial, text: &str, _world: &mut World) -> Result<Reply, Refusal> {
        self.rounds = Limit::ROUNDS.parse(text)?;
        Ok(Reply::Done)
    }

    fn tick(&mut self, world: &mut World) {
        self.run.tick(world);
        if let Some(showing) = self.run.showing.as_ref().filter(|showing| showing.is_over()) {
            self.before = showing.paid.round.grid;
        }
    }

    fn wake(&self, world: &World) -> Option<f64> {
        self.run.wake(world)
    }

    fn next_beat(&self, after: f64) -> Option<f64> {
        self.run.next_beat(after)
    }

    fn holdings(&self, world: &World) -> Holdings {
        self.run.holdings(world)
    }

    fn status(&self, world: &World) -> Option<Status> {
        let machine = &world.visit.rules().slots;
        let running = self.run.status(world, |showing| match reels::wins_on_show(showing, world) {
            [win] => rounds::win(win, machine),
            [] => "Spinning.".into(),
            _ => "Paying out.".into(),
        });
        running.or_else(|| {
            Some(Status::prompt(format!(
                "Press Enter or pull the lever. A round costs {}.",
                credits(machine.price())
            )))
        })
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        self.paint(ui, area, world);
    }
}
