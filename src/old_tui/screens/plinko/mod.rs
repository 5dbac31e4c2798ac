//! The Plinko screen, which is also the Galton board's.

mod air;
mod bindings;
mod picture;

use air::Air;

use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::number::Limit;
use crate::model::refusal::Refusal;
use crate::model::setup::Setup;
use crate::old_tui::action::{Action, Dial, decade};
use crate::old_tui::bindings::Binding;
use crate::old_tui::clock::STILL_GAP;
use crate::old_tui::overlays::Field;
use crate::old_tui::paint::Area;
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Holdings, NEXT_FRAME, Reply, View};
use crate::old_tui::widgets::board::Fall;
use crate::old_tui::widgets::celebration;
use crate::old_tui::world::{Status, World};
use crate::wording::{self, game_name};

/// Stage seconds between endless single discs.
const ENDLESS_GAP: f64 = 0.7;

pub struct Plinko {
    board: Board,
    aim: DropSlot,
    galton: Option<Galton>,
    many: bool,
    count: u64,
    /// When the next endless drop is due.
    endless: Option<f64>,
    pascal: bool,
    air: Air,
}

impl Plinko {
    pub fn new(board: Board, aim: DropSlot) -> Self {
        Self {
            board,
            aim,
            galton: None,
            many: false,
            count: 100,
            endless: None,
            pascal: false,
            air: Air::default(),
        }
    }

    pub fn galton(galton: Galton) -> Self {
        Self {
            galton: Some(galton),
            pascal: true,
            ..Self::new(galton.board(), galton.board().middle())
        }
    }

    fn current(&self) -> Setup {
        self.galton.map_or(Setup::Plinko(self.aim), Setup::Galton)
    }

    fn drop(&mut self, world: &mut World) {
        let discs = if self.many { self.count } else { 1 };
        let shower = match self.galton {
            Some(galton) => world.visit.arcade.drop_galton(galton, discs),
            None => world.visit.play_free(|arcade| arcade.drop_plinko(self.aim, discs)),
        };
        self.air.add(self.current(), shower, world.now(), &mut world.visit.notebook);
    }

    fn play(&mut self, world: &mut World) {
        if self.air.running_shower().is_none() {
            return self.drop(world);
        }
        self.air.skip(false, world.now(), 0.0, &mut world.visit.notebook);
        self.endless = self.endless.map(|due| due.min(world.now() + ENDLESS_GAP));
    }

    fn land_everything(&mut self, world: &mut World) {
        self.air.skip(true, world.now(), celebration::LENGTH, &mut world.visit.notebook);
    }

    /// Discs in the air belong to the old board, so they are counted there first.
    fn rebuild(&mut self, galton: Galton, world: &mut World) {
        if self.galton != Some(galton) {
            self.land_everything(world);
            *self = Self {
                many: self.many,
                count: self.count,
                endless: self.endless.map(|_| world.now()),
                pascal: self.pascal,
                ..Self::galton(galton)
            };
        }
    }

    fn turn(&mut self, dial: Dial, up: bool, world: &mut World) -> Reply {
        match (dial, self.galton) {
            (Dial::Aim, None) => self.aim = self.board.beside(self.aim, up),
            (Dial::Mode, _) => self.many = !self.many,
            (Dial::Count, _) if !self.many && !up => return Reply::Unused,
            (Dial::Count, _) => {
                self.set_count(if self.many {
                    decade(self.count, up, Limit::DISCS.max)
                } else {
                    10
                });
            }
            (Dial::Rows, Some(galton)) => {
                let rows = u64::from(galton.rows()).saturating_add_signed(if up { 1 } else { -1 });
                self.rebuild(galton.with_rows(rows).unwrap_or(galton), world);
            }
            (Dial::Right, Some(galton)) => {
                self.rebuild(galton.with_right(galton.right.stepped(up)), world)
            }
            (Dial::Pascal, _) => {
                self.pascal = !self.pascal;
                world.say(if self.pascal {
                    "Pascal's triangle shows between showers, where it fits."
                } else {
                    "Pascal's triangle is hidden."
                });
            }
            _ => {}
        }
        Reply::Done
    }

    /// One disc is Single Disc, which keeps the count for the next shower.
    fn set_count(&mut self, count: u64) {
        self.many = count > 1;
        if self.many {
            self.count = count;
        }
    }

    fn field(&self, dial: Dial) -> Field {
        match dial {
            Dial::Aim => Field::number(dial, "Drop from slot", self.board.drop_limit()),
            Dial::Rows => Field::number(dial, "Rows", Limit::ROWS),
            Dial::Right => {
                Field::new(dial, "Chance of going right", "0 to 1, as 0.37 or 1/3".into())
            }
            _ => Field::number(dial, "How many discs", Limit::DISCS),
        }
    }
}

impl View for Plinko {
    fn title(&self) -> &'static str {
        game_name(self.current().game())
    }

    fn setup(&self) -> Option<Setup> {
        Some(self.current())
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        self.table()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        match action {
            Action::Play | Action::DropFrom(_) => self.play(world),
            Action::Choose(slot) => match self.board.drop_slot(slot.into()) {
                Ok(slot) => self.aim = slot,
                Err(refusal) => world.refuse(refusal),
            },
            Action::Turn(dial, up) => return self.turn(dial, up, world),
            Action::Type(dial) => return Reply::open(self.field(dial)),
            Action::Endless => self.endless = self.endless.xor(Some(world.now())),
            Action::ClearCounts => {
                self.land_everything(world);
                self.air = Air::default();
                world.visit.notebook.clear(self.current());
                world.say(wording::odds::CLEARED);
            }
            Action::Back => {
                self.endless = None;
                self.land_everything(world);
                return Reply::Close;
            }
            _ => {}
        }
        Reply::Done
    }

    fn accept(&mut self, dial: Dial, text: &str, world: &mut World) -> Result<Reply, Refusal> {
        match (dial, self.galton) {
            (Dial::Aim, _) => {
                self.aim = self.board.drop_slot(self.board.drop_limit().parse(text)?)?
            }
            (Dial::Rows, Some(galton)) => {
                self.rebuild(galton.with_rows(Limit::ROWS.parse(text)?)?, world)
            }
            (Dial::Right, Some(galton)) => self.rebuild(galton.with_right(text.parse()?), world),
            (Dial::Count, _) => self.set_count(Limit::DISCS.parse(text)?),
            _ => {}
        }
        Ok(Reply::Done)
    }

    fn tick(&mut self, world: &mut World) {
        if self.endless.is_some_and(|due| due <= world.now()) && world.clock.is_moving() {
            self.drop(world);
            let released = self.air.latest().map_or(world.now(), |drop| drop.last_release());
            self.endless = Some(if world.is_still() {
                world.now() + STILL_GAP
            } else {
                released + ENDLESS_GAP
            });
        }
        if world.skips_rounds() {
            self.land_everything(world);
        }
        self.air.land(world.now(), &mut world.visit.notebook);
    }

    fn wake(&self, world: &World) -> Option<f64> {
        let cheering = self.air.result().map(|drop| drop.end() + self.cheer(drop, world).length());
        let lively = !self.air.is_empty()
            || world.now() < self.air.calm_at().max(cheering.unwrap_or(f64::MIN));
        match self.endless {
            _ if !world.clock.is_moving() => None,
            Some(due) if world.is_still() => Some(due - world.now()),
            Some(_) => NEXT_FRAME,
            None => NEXT_FRAME.filter(|_| lively),
        }
    }

    fn next_beat(&self, after: f64) -> Option<f64> {
        let (path, released) = self.air.leader(after)?;
        (0..=path.bounces())
            .map(|hops| released + Fall(path.bounces()).beat(hops))
            .find(|&beat| beat > after)
    }

    fn holdings(&self, world: &World) -> Holdings {
        let settled = Holdings::settled(world);
        let unseen = if self.galton.is_some() { 0 } else { self.air.points() };
        Holdings { points: settled.points.saturating_sub(unseen), ..settled }
    }

    fn status(&self, world: &World) -> Option<Status> {
        Some(self.news(world))
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        self.paint(ui, area, world);
    }
}
