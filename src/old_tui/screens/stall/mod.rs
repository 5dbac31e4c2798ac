//! The stall: Plinko for a queue of visitors, with nobody there to explain.

mod picture;
mod sign;
mod signing;
mod timers;
mod turn;

use std::collections::VecDeque;

use signing::Signing;

use crate::model::games::plinko::{Board, DropSlot, Path};
use crate::model::games::stall::Turn;
use crate::model::random::{Purpose, Stream};
use crate::model::refusal::Refusal;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;
use crate::old_tui::overlays::{Field, Operator};
use crate::old_tui::paint::Area;
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::world::{Status, World};
use crate::store::settings::StallSettings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Demo discs fall until someone comes.
    Idle,
    Aiming,
    Falling,
    /// The last disc has landed. Keys do nothing until they have stopped coming.
    Result,
    Signing(Signing),
    /// The high scores, with the same wait.
    Thanks,
}

#[derive(Debug)]
pub struct Stall {
    settings: StallSettings,
    board: Board,
    phase: Phase,
    /// The real time at which the phase began, and at which its sweep or demo last moved.
    since: f64,
    moved: f64,
    turn: Turn,
    /// The turn as far as it has been seen to land.
    seen: Turn,
    aim: DropSlot,
    sweeping_right: bool,
    /// The operator can stop the demo and the sweep.
    motion: bool,
    /// Each with the stage time at which it was let go.
    discs: VecDeque<(Path, f64)>,
    demo: Stream,
}

impl Stall {
    pub fn new(settings: StallSettings, world: &World) -> Self {
        let (board, discs) = (world.visit.rules().plinko.clone(), settings.discs);
        Self {
            turn: Turn::new(discs),
            aim: board.middle(),
            settings,
            board,
            phase: Phase::Idle,
            since: 0.0,
            moved: f64::MIN,
            seen: Turn::new(discs),
            sweeping_right: true,
            motion: true,
            discs: VecDeque::new(),
            demo: Stream::part(world.visit.seed, Purpose::Decoration, 1),
        }
    }

    pub fn is_locked(&self) -> bool {
        self.settings.pin.is_some()
    }

    #[cfg(test)]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    fn operator(&self) -> Reply {
        Reply::open(Operator::new(self.motion))
    }
}

impl View for Stall {
    fn title(&self) -> &'static str {
        "Stall"
    }

    fn form(&self) -> Form {
        Form::Kiosk
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let hints: &[_] = match self.phase {
            Phase::Idle => &[("Any key", "Play")],
            Phase::Aiming | Phase::Falling if self.sweeps() => &[("Any key", "Drop")],
            Phase::Aiming | Phase::Falling => &[("←→", "Aim"), ("Enter", "Drop")],
            Phase::Signing(_) if self.sweeps() => &[("Any key", "Take the letter")],
            Phase::Signing(_) => &[("↑↓", "Letter"), ("←→", "Place"), ("Enter", "Next")],
            Phase::Result | Phase::Thanks => &[("", "One moment")],
        };
        let mut table: Vec<Binding> =
            hints.iter().map(|(keys, label)| Binding::board(keys, label)).collect();
        let rank = if self.phase == Phase::Idle { Rank::Often } else { Rank::Never };
        table.push(Binding::button("Operator", Action::Operator, &[Key::Ctrl('o')]).rank(rank));
        table
    }

    fn takes(&self, key: Key) -> bool {
        !matches!(key, Key::Ctrl('o' | 'c' | 'z'))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        match action {
            Action::Operator if self.is_locked() => {
                return Reply::open(Field::secret(Dial::Pin, "Operator's PIN"));
            }
            Action::Operator => return self.operator(),
            Action::Motion => self.motion = !self.motion,
            // The day has been reset, so a turn under way has no place in it.
            Action::NewDay => {
                self.enter(Phase::Idle, world);
                world.say(crate::wording::records::RESET_DAY_DONE);
            }
            visitor => self.visitor(visitor, world),
        }
        Reply::Done
    }

    fn accept(&mut self, _dial: Dial, text: &str, _world: &mut World) -> Result<Reply, Refusal> {
        (self.settings.pin.as_deref() == Some(text))
            .then(|| self.operator())
            .ok_or(Refusal::WrongPin)
    }

    fn tick(&mut self, world: &mut World) {
        self.run_timers(world);
    }

    fn wake(&self, world: &World) -> Option<f64> {
        self.next_timer(world)
    }

    fn status(&self, world: &World) -> Option<Status> {
        Some(self.news(world))
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        self.paint(ui, area, world);
    }
}
