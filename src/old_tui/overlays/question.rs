//! A question with two answers.

use crate::model::refusal::Refusal;
use crate::old_tui::action::Action;
use crate::old_tui::bindings::Binding;
use crate::old_tui::event::Key;
use crate::old_tui::paint::{Area, Role, wrap};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::World;
use crate::wording::rounds;

const WIDTH: i32 = 54;

pub struct Question {
    /// Also the label of the answer yes.
    title: &'static str,
    text: String,
    /// Passed to the view below if the answer is yes.
    yes: Action,
}

impl Question {
    pub fn refill(reason: &Refusal, world: &World) -> Self {
        let text =
            format!("{reason}\n{}", rounds::refill_question(world.visit.rules().starting_credits));
        Self { title: "Refill", text, yes: Action::Refill }
    }

    /// For something that cannot be undone.
    pub fn confirm(title: &'static str, question: &str) -> Self {
        Self { title, text: format!("{question}\nThis cannot be undone."), yes: Action::Confirmed }
    }
}

impl View for Question {
    fn title(&self) -> &'static str {
        self.title
    }

    fn form(&self) -> Form {
        Form::Dialog
    }

    /// The focus starts on the answer that loses nothing.
    fn bindings(&self, _world: &World) -> Vec<Binding> {
        let yes = Binding::letter('y', self.title, Action::Play).help("Yes");
        let no = Binding::back("Cancel").keys([(Key::Char('n'), Action::Back)]);
        if self.yes == Action::Refill { vec![yes, no] } else { vec![no, yes] }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        match action {
            Action::Play if !world.key_held => Reply::CloseWith(self.yes),
            Action::Back => Reply::Close,
            _ => Reply::Done,
        }
    }

    fn draw(&self, ui: &mut Ui, area: Area, _world: &World) {
        let lines = wrap(&self.text, WIDTH);
        let mut inside = dialog::open(ui, area, self.title, WIDTH, lines.len() as i32 + 2);
        lines.iter().for_each(|line| ui.centre(inside.cut_top(1), line, Role::Text));
        dialog::own_buttons(ui, inside.cut_bottom(1), &[Action::Play, Action::Back]);
    }
}
