//! The stall operator's panel: the day's tallies, and what can be done about them.

use super::Question;
use crate::model::arcade::Arcade;
use crate::model::games::stall::{HIGH_SCORES, Initials, Ledger};
use crate::model::number::{Grouped, next_around};
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::paint::{Area, Role, width};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::{Status, World};
use crate::sheet;
use crate::wording::records;
use crate::wording::table::Table;

const SCORES_WIDTH: i32 = 20;

pub struct Operator {
    motion: bool,
    /// Of the prizes, ten to a page.
    page: usize,
    /// The place whose name the open question is about. Without one, it is about a reset.
    removing: Option<usize>,
}

impl Operator {
    pub fn new(motion: bool) -> Self {
        Self { motion, page: 0, removing: None }
    }
}

fn pages(ledger: &Ledger) -> usize {
    records::handouts(ledger).len().div_ceil(HIGH_SCORES).max(1)
}

impl View for Operator {
    fn title(&self) -> &'static str {
        "Operator's panel"
    }

    fn form(&self) -> Form {
        Form::Dialog
    }

    fn bindings(&self, world: &World) -> Vec<Binding> {
        let ledger = &world.visit.arcade.progress().stall;
        let mut table = vec![
            Binding::back("Close"),
            Binding::button("Export CSV", Action::Export, &[]),
            Binding::button("Reset the day", Action::Reset, &[]),
            Binding::button(
                if self.motion { "Pause motion" } else { "Resume motion" },
                Action::Motion,
                &[],
            ),
            Binding::button("Settings", Action::Settings, &[]),
            Binding::button("Quit", Action::Quit, &[]),
        ];
        if pages(ledger) > 1 {
            table.push(Binding::dial(
                "Page",
                Dial::Page,
                format!("{} of {}", self.page + 1, pages(ledger)),
            ));
        }
        let name = |(rank, score): (u8, &crate::model::games::stall::Score)| {
            Binding::button(
                format!("{:>2} {} {}", rank + 1, score.initials, Grouped(score.points)),
                Action::Choose(rank),
                &[],
            )
            .rank(Rank::Never)
        };
        table.extend((0..).zip(ledger.scores()).map(name));
        table
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        let ledger = &world.visit.arcade.progress().stall;
        match action {
            Action::Export => world.say(sheet::export_day(&world.visit)),
            Action::Turn(_, forward) => self.page = next_around(self.page, pages(ledger), forward),
            Action::Choose(rank) => {
                self.removing = Some(rank.into());
                return Reply::open(Question::confirm(
                    "Remove",
                    &format!("Remove the name in place {}? Its score stays.", rank + 1),
                ));
            }
            Action::Reset => {
                self.removing = None;
                return Reply::open(Question::confirm("Reset", records::RESET_DAY_QUESTION));
            }
            Action::Confirmed => {
                if let Some(rank) = self.removing {
                    world.visit.settle(|arcade| arcade.sign_score(rank, Initials::NOBODY));
                    world.say(records::NAME_REMOVED);
                    return Reply::Done;
                }
                world.visit.settle(Arcade::reset_stall);
                return Reply::CloseWith(Action::NewDay);
            }
            Action::Motion => return Reply::CloseWith(action),
            Action::Back => return Reply::Close,
            _ => {}
        }
        Reply::Done
    }

    fn status(&self, world: &World) -> Option<Status> {
        world.visit.store.is_failing().then(|| Status::warning(records::UNSAVED))
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        let ledger = &world.visit.arcade.progress().stall;
        let mut inside = dialog::open(ui, area, self.title(), 68, HIGH_SCORES as i32 + 6);
        dialog::own_buttons(
            ui,
            inside.cut_bottom(1),
            &[Action::Motion, Action::Settings, Action::Quit],
        );
        dialog::own_buttons(
            ui,
            inside.cut_bottom(1),
            &[Action::Back, Action::Export, Action::Reset],
        );
        let mut top = inside.cut_top(if inside.h > HIGH_SCORES as i32 + 2 { 2 } else { 1 }).row(0);
        if pages(ledger) > 1 {
            ui.dial(top.cut_right(SCORES_WIDTH), Dial::Page);
        }
        ui.text(top, &records::day(ledger), Role::Gold.bold());

        let mut scores = inside.cut_right(SCORES_WIDTH);
        ui.text(
            scores.cut_top(1),
            if ledger.scores().is_empty() { records::NO_SCORES } else { " Remove a name:" },
            Role::Muted,
        );
        for binding in ui
            .bindings
            .clone()
            .iter()
            .filter(|binding| matches!(binding.action(), Some(Action::Choose(_))))
        {
            ui.control(scores.cut_top(1), binding);
        }
        inside.cut_right(1);
        let mut lines = shortened(records::handout_table(ledger), inside.w).lines();
        lines.drain(1..(1 + self.page * HIGH_SCORES).min(lines.len()));
        dialog::table(ui, &mut inside.cut_top(HIGH_SCORES as i32 + 1), &lines);
    }
}

/// Cuts the labels, so that the figures after them stay in view.
fn shortened(mut table: Table, columns: i32) -> Table {
    let room = (columns - (table.width() - table.0[0].width()) as i32).max(2);
    for label in table.0[0].cells.iter_mut().filter(|label| width(label) > room) {
        while width(label) >= room {
            label.pop();
        }
        label.push('…');
    }
    table
}
