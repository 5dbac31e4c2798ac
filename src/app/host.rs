//! What passes between the app and its host, apart from the time, the input and the frames.

use ratatui::layout::Rect;

use super::capabilities::Capabilities;
use super::request::HostRequest;
use super::state::App;
use crate::engine::{Engine, Entrance};
use crate::scene::pixels::Picture;
use crate::sound::Sound;
use crate::store::settings::Settings;
use crate::ui::outline::Outline;
use crate::wording::files;

/// The parts of a frame that are not text.
#[derive(Default)]
pub struct Drawn {
    /// The picture that goes over the text. There is none in blocks.
    pub picture: Option<Picture>,
    /// The cells on which the terminal's cursor may rest but must not show.
    pub cursor_cover: Vec<Rect>,
    /// The frame in words, if the host wants that.
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only the page reads an outline")
    )]
    pub outline: Option<Outline>,
}

impl App {
    /// Returns whether something has changed since the last frame.
    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn settings(&self) -> Settings {
        self.cx.engine.settings()
    }

    /// Returns where the player is, so that the other front end can go on from there.
    pub fn entrance(&self) -> Entrance {
        self.screen.entrance()
    }

    pub fn capabilities(&self) -> &Capabilities {
        &self.capabilities
    }

    /// Holds the first picture back for a moment, while the terminal answers questions about
    /// itself.
    pub fn await_capabilities(&mut self) {
        self.capabilities.is_awaited = true;
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.cx.sounds)
    }

    pub fn take_request(&mut self) -> Option<HostRequest> {
        self.request.take()
    }

    pub fn save_now(&self) {
        self.cx.engine.save_now();
    }

    /// Saves, and returns the engine and every notice about the save, whether or not it was shown.
    pub fn finish(mut self) -> (Engine, Vec<String>) {
        self.save_now();
        self.notices.extend(files::notices(self.cx.engine.take_notices()));
        (self.cx.engine, self.notices)
    }
}
