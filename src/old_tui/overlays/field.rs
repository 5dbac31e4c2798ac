//! A field for one value, with a keypad for those who have only a mouse or the arrows.

use crate::model::number::Limit;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::Binding;
use crate::old_tui::event::Key;
use crate::old_tui::paint::{Area, Role, width};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::World;
use crate::wording::refusals;

const WIDTH: i32 = 52;
/// One more than any value needs, so that what is cut off here is refused and never misread.
const LONGEST: usize = 24;

pub struct Field {
    dial: Dial,
    title: &'static str,
    hint: String,
    text: String,
    secret: bool,
}

impl Field {
    pub fn new(dial: Dial, title: &'static str, hint: String) -> Self {
        Self { dial, title, hint, text: String::new(), secret: false }
    }

    pub fn number(dial: Dial, title: &'static str, limit: Limit) -> Self {
        Self::new(dial, title, refusals::range(limit))
    }

    pub fn secret(dial: Dial, title: &'static str) -> Self {
        Self { secret: true, ..Self::new(dial, title, "Any letter closes this.".into()) }
    }

    fn keypad(&self) -> impl Iterator<Item = char> {
        "1234567890".chars().chain(if self.dial == Dial::Right { "./" } else { "" }.chars())
    }
}

impl View for Field {
    fn title(&self) -> &'static str {
        self.title
    }

    fn form(&self) -> Form {
        Form::Field
    }

    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let mut table: Vec<Binding> = self
            .keypad()
            .map(|key| Binding::button(key, Action::Key(Key::Char(key)), &[]))
            .collect();
        table.extend([
            Binding::button("Delete", Action::Key(Key::Backspace), &[]),
            Binding::button("OK", Action::Play, &[Key::Enter]),
            Binding::back("Cancel"),
        ]);
        table
    }

    fn takes(&self, key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Backspace)
    }

    fn act(&mut self, action: Action, _world: &mut World) -> Reply {
        match action {
            // A visitor who opened the PIN field by accident gets out by any letter.
            Action::Key(Key::Char(typed)) if self.secret && !typed.is_ascii_digit() => {
                return Reply::Close;
            }
            Action::Key(Key::Char(typed)) if self.text.chars().count() < LONGEST => {
                self.text.push(typed)
            }
            Action::Key(Key::Backspace) => drop(self.text.pop()),
            Action::Play => return Reply::Submit(self.dial, std::mem::take(&mut self.text)),
            Action::Back => return Reply::Close,
            _ => {}
        }
        Reply::Done
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        let large_rows = if area.h < 40 { 0 } else { area.h / 7 };
        let mut inside = dialog::open(ui, area, self.title, WIDTH + 6 * large_rows, 7 + large_rows);
        let (hint, role) = world
            .message
            .as_ref()
            .map_or((&self.hint, Role::Muted), |refusal| (&refusal.text, refusal.role));
        ui.centre(inside.cut_top(2).row(0), hint, role);

        let shown = if self.secret { "*".repeat(self.text.len()) } else { self.text.clone() };
        let large = inside.cut_top(large_rows);
        if !self.secret && !shown.is_empty() {
            ui.headline(large, &shown, Role::Gold);
        }
        let line = inside.cut_top(2).row(0).centred(LONGEST as i32 + 5, 1);
        ui.fill(line, Role::Tile);
        let caret = if ui.board_has_focus() { "_" } else { "" };
        ui.text(line, &format!("► {shown}{caret}"), Role::Text.bold());
        ui.board_cursor((line.x + 2 + width(&shown)).min(line.right() - 1), line.y);

        let bindings = ui.bindings.clone();
        let (keypad, rest) = bindings.split_at(self.keypad().count());
        dialog::buttons(ui, inside.cut_top(2).row(0), keypad);
        dialog::buttons(ui, inside, rest);
    }
}
