//! The calls for a host that has a canvas, elements for a screen reader, and services of its own.

use ratatui::layout::Rect;

use super::double_press::LatestPress;
use super::state::App;
use crate::engine::Unsaved;
use crate::engine::{Engine, Entrance};
use crate::model::rules::field::Subject;
use crate::repeats::Press;
use crate::scene::Palette;
use crate::scene::pixels::CellSize;
use crate::store::rules_files::RulesFile;
use crate::ui::context::Holdings;
use crate::ui::host::HostAbilities;
use crate::ui::input::bindings::lookup;
use crate::ui::input::event::Key;
use crate::ui::view::{Event, ViewKind};
use crate::wording::workshop;

impl App {
    pub fn set_host(&mut self, host: HostAbilities) {
        self.cx.host = host;
    }

    /// Has pictures made for a canvas whose cells have this size.
    pub fn use_canvas(&mut self, cell: CellSize) {
        self.capabilities.canvas = Some(cell);
        self.stale = true;
    }

    pub fn engine(&self) -> &Engine {
        &self.cx.engine
    }

    /// Returns the colours of the last frame.
    pub fn palette(&self) -> &Palette {
        &self.cx.palette
    }

    /// Returns the credits and the points, if the header shows them.
    pub fn holdings(&self) -> Option<Holdings> {
        let page = self.page();
        let is_shown = page.profile().shows_holdings && page.profile().kind != ViewKind::Kiosk;
        is_shown.then(|| page.holdings(&self.cx))
    }

    /// Returns whether a stall is open, so that strangers may be at the keys.
    pub fn is_unattended(&self) -> bool {
        self.cx.unattended
    }

    /// Returns whether the view on top has a use for Ctrl and this letter.
    pub fn binds_ctrl(&self, letter: char) -> bool {
        lookup(&self.top().controls(&self.cx), Key::Ctrl(letter)).is_some()
    }

    /// Returns everywhere that a click does something, as of the last frame.
    pub fn targets(&self) -> &[Rect] {
        &self.targets
    }

    /// Presses a control, by the number that the outline gives it.
    pub fn press_control(&mut self, binding: usize) {
        self.deliver_from_host(Event::Press(binding));
    }

    /// Moves the focus to a control, by the number that the outline gives it, or to the board.
    pub fn focus_control(&mut self, binding: Option<usize>) {
        self.deliver_from_host(Event::Focus(binding));
    }

    /// Replaces all that is in the text box, which the host has let the player edit in its own way.
    pub fn set_text(&mut self, text: &str) {
        // The host kept the keys that typed this, and an Enter after them is no double press.
        self.latest_press = LatestPress::default();
        self.deliver_from_host(Event::Text(text.into()));
    }

    /// Puts the rules of a file in force. If that would lose changes in the workshop, the host must
    /// have asked first.
    pub fn open_rules(&mut self, file: RulesFile) {
        let is_stall =
            self.cx.engine.attractions().first_changed(&file.rules) == Some(Subject::Stall);
        self.cx.engine.workshop_mut().load_file(file);
        self.overlays.clear();
        self.behind = None;
        if is_stall {
            self.enter(Entrance::StallSetUp);
        } else {
            self.renew_screens();
        }
        let title = workshop::rules_title(&self.cx.engine);
        self.tell_briefly(&workshop::rules_are(&title));
    }

    /// Shows what another window has played, which the host knows to be in the save.
    pub fn take_in_other_play(&mut self) {
        self.cx.engine.take_in_other_play();
        self.stale = true;
    }

    /// Shows why something failed, until the next key.
    pub fn warn(&mut self, warning: String) {
        self.cx.engine.warn(warning);
        self.stale = true;
    }

    fn deliver_from_host(&mut self, event: Event) {
        self.cx.press = Press::Fresh;
        self.cx.last_input = self.cx.time;
        self.deliver(event);
    }

    /// Returns what the player would lose if the app ended now.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.cx.engine.unsaved()
    }
}
