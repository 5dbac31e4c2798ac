//! The player's records, and their reset.

use super::Question;
use crate::model::arcade::Arcade;
use crate::old_tui::action::Action;
use crate::old_tui::bindings::Binding;
use crate::old_tui::paint::{Area, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::World;
use crate::wording::records;

pub struct Records;

impl View for Records {
    fn title(&self) -> &'static str {
        "Records"
    }

    fn form(&self) -> Form {
        Form::Dialog
    }

    fn about(&self, _world: &World) -> String {
        "Each set of rules keeps its own purse, points and records. Plinko's figures are points; the others are credits.".into()
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        vec![
            Binding::back("Close"),
            Binding::button("Reset", Action::Reset, &[]).help("Start afresh"),
        ]
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        match action {
            Action::Reset => {
                return Reply::open(Question::confirm("Reset", records::RESET_QUESTION));
            }
            Action::Confirmed => {
                world.visit.settle(Arcade::reset);
                world.say(records::RESET_DONE);
            }
            Action::Back => return Reply::Close,
            _ => {}
        }
        Reply::Done
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        let progress = world.visit.arcade.progress();
        let table = records::totals(progress);
        let mut inside = dialog::open(
            ui,
            area,
            self.title(),
            (table.width() as i32).max(46),
            table.rows() as i32 + 6,
        );
        ui.centre(inside.cut_top(1), &records::holdings(progress), Role::Gold.bold());
        ui.centre(inside.cut_top(2).row(0), &records::refills(progress), Role::Text);
        dialog::own_buttons(ui, inside.cut_bottom(1), &[Action::Back, Action::Reset]);
        dialog::table(ui, &mut inside.centred(table.width() as i32, inside.h), &table.lines());
    }
}
