//! The help: the rules of the game below, and its table of bindings, each of which can be pressed.

use crate::old_tui::action::Action;
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;
use crate::old_tui::paint::{Area, Role, wrap};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::World;

const WIDEST: i32 = 68;
const KEYS_WIDTH: usize = 5;

pub struct Help {
    about: String,
    rows: Vec<Binding>,
}

impl Help {
    pub fn new(view: &dyn View, mut rows: Vec<Binding>, world: &World) -> Self {
        rows.retain(|row| !row.help.is_empty());
        rows.push(Binding::board("Tab", "").help("Next control"));
        Self { about: view.about(world), rows }
    }
}

impl View for Help {
    fn title(&self) -> &'static str {
        "Help"
    }

    fn form(&self) -> Form {
        Form::Dialog
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let pressable = (0..).zip(&self.rows).filter(|(_, row)| row.action().is_some());
        let rows = pressable.map(|(index, row)| {
            Binding::button(row.help, Action::Choose(index), &[]).rank(Rank::Never)
        });
        [Binding::back("Close")].into_iter().chain(rows).collect()
    }

    fn act(&mut self, action: Action, _world: &mut World) -> Reply {
        match action {
            Action::Choose(index) => self
                .rows
                .get(usize::from(index))
                .and_then(Binding::action)
                .map_or(Reply::Done, Reply::CloseWith),
            Action::Back => Reply::Close,
            _ => Reply::Done,
        }
    }

    fn draw(&self, ui: &mut Ui, area: Area, _world: &World) {
        let (columns, rows) = (WIDEST.min(area.w - 4), self.rows.len().div_ceil(2) as i32);
        let mut inside = dialog::open(
            ui,
            area,
            self.title(),
            columns,
            wrap(&self.about, columns).len() as i32 + 1 + rows,
        );
        let table = inside.cut_bottom(rows).inset(-1, 0);
        ui.paragraph(&mut inside, &self.about, Role::Text);
        for (index, row) in (0..).zip(&self.rows) {
            let place = table.tile(2, rows, index % rows * 2 + index / rows);
            // Enter may have another job for now, as on a ticket that is not yet full.
            let keys = if row.action() == Some(Action::Play) && row.keys.is_empty() {
                Key::Enter.to_string()
            } else {
                row.keys_name()
            };
            let keys = format!("{keys:KEYS_WIDTH$}");
            if row.action().is_some() {
                ui.button_row(place, Action::Choose(index as u8), &keys, row.help);
            } else {
                ui.hint_row(place, &keys, row.help);
            }
        }
    }
}
