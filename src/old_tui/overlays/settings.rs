//! The settings. A change shows at once, on the screen behind.

use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::Binding;
use crate::old_tui::paint::{Area, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::view::{Form, Reply, View};
use crate::old_tui::widgets::dialog;
use crate::old_tui::world::World;
use crate::store::settings::{self, Speed, Theme, cycled};

const DIALS: [Dial; 4] = [Dial::Theme, Dial::Speed, Dial::Ascii, Dial::Shortcuts];

pub struct SettingsDialog;

impl View for SettingsDialog {
    fn title(&self) -> &'static str {
        "Settings"
    }

    fn form(&self) -> Form {
        Form::Dialog
    }

    fn fades_page(&self) -> bool {
        false
    }

    fn about(&self, _world: &World) -> String {
        "Up and down choose a setting; left and right change it. Changes are saved, unless you play with --seed or --no-save.".into()
    }

    fn bindings(&self, world: &World) -> Vec<Binding> {
        let (chosen, switch) = (world.visit.settings(), |on| if on { "on" } else { "off" });
        let dial = |label, dial, value: &str| Binding::dial(label, dial, format!("{value:^8}"));
        vec![
            dial("Theme", Dial::Theme, &settings::name(chosen.theme)),
            dial("Speed", Dial::Speed, &settings::name(chosen.speed)),
            dial("ASCII only", Dial::Ascii, switch(chosen.ascii)),
            dial("Letter shortcuts", Dial::Shortcuts, switch(chosen.shortcuts)),
            Binding::back("Close"),
        ]
    }

    fn act(&mut self, action: Action, world: &mut World) -> Reply {
        let Action::Turn(dial, forward) = action else { return Reply::Close };
        let now = world.visit.settings();
        world.visit.change_settings(|chosen| match dial {
            Dial::Theme => chosen.theme = cycled(now.theme, forward),
            Dial::Speed => chosen.speed = cycled(now.speed, forward),
            Dial::Ascii => chosen.ascii = !now.ascii,
            _ => chosen.shortcuts = !now.shortcuts,
        });
        Reply::Done
    }

    fn draw(&self, ui: &mut Ui, area: Area, world: &World) {
        let mut inside = dialog::open(ui, area, self.title(), 40, DIALS.len() as i32 + 4);
        DIALS.into_iter().for_each(|dial| ui.dial(inside.cut_top(1), dial));
        dialog::own_buttons(ui, inside.cut_bottom(1), &[Action::Back]);
        let note = note(ui.focus, world);
        ui.centre(inside, note, Role::Muted);
    }
}

/// A few words on the focused setting's present value.
fn note(focus: Option<Action>, world: &World) -> &'static str {
    let chosen = world.visit.settings();
    match (focus, chosen.theme) {
        (Some(Action::Turn(Dial::Theme, _)), Theme::Night) => "For a screen, or a dark room.",
        (Some(Action::Turn(Dial::Theme, _)), Theme::Day) => "For a projector in a bright room.",
        (Some(Action::Turn(Dial::Theme, _)), Theme::Contrast) => "The strongest contrast.",
        (Some(Action::Turn(Dial::Theme, _)), Theme::Terminal) => "Your terminal's own colours.",
        (Some(Action::Turn(Dial::Theme, _)), Theme::Mono) => "No colour at all.",
        (Some(Action::Turn(Dial::Speed, _)), _) if chosen.speed == Speed::Instant => {
            "Nothing moves or blinks."
        }
        (Some(Action::Turn(Dial::Ascii, _)), _) => "For a font that lacks blocks.",
        (Some(Action::Turn(Dial::Shortcuts, _)), _) => "Tab reaches everything without them.",
        _ => "",
    }
}
