//! What the app holds.

use ratatui::layout::{Rect, Size};

use super::request::HostRequest;
use crate::app::capabilities::Capabilities;
use crate::app::screen::Screen;
use crate::cues::time::RealTime;
use crate::engine::{Engine, Entrance, Generation};
use crate::repeats::Repeats;
use crate::scene::Display;
use crate::scene::blocks::Blocks;
use crate::ui::context::{Context, Status};
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::wheel::WheelFilter;
use crate::ui::view::{Layer, ViewKind};

pub(super) const SMALLEST: Size = Size::new(60, 20);

/// Over a kiosk, a dialog that is left alone for this long closes. A stray field goes sooner.
const DIALOG_PATIENCE: RealTime = RealTime(120.0);
const FIELD_PATIENCE: RealTime = RealTime(15.0);

/// How long a message stands over a game that is moving on.
const MESSAGE_TIME: RealTime = RealTime(1.5);

/// How long the first picture waits for the terminal to say what it can show.
const LONGEST_WAIT: RealTime = RealTime(0.09);

pub(super) struct Overlay {
    pub layer: Box<dyn Layer>,
    /// The command that opened it, which also closes it.
    pub opened_by: Option<GlobalCommand>,
}

/// The whole full-screen game: the present [`Screen`], the dialogs over it, and what they share.
pub struct App {
    pub(super) cx: Context,
    pub(super) screen: Screen,
    pub(super) capabilities: Capabilities,
    pub(super) request: Option<HostRequest>,
    /// What the player was told about the save, to be repeated on leaving.
    pub(super) notices: Vec<String>,
    /// Games that have been left, just as they were.
    pub(super) parked: Vec<Screen>,
    /// The screen to come back to, in place of the menu.
    pub(super) behind: Option<Screen>,
    pub(super) overlays: Vec<Overlay>,
    /// Of the rules and records that the screens were made under.
    pub(super) generation: Generation,
    pub(super) display: Display,
    pub(super) window: Rect,
    pub(super) blocks: Blocks,
    /// Everywhere that a click does something, as of the last frame.
    pub(super) targets: Vec<Rect>,
    /// Something has changed since the last frame.
    pub(super) stale: bool,
    /// The view's own status when a message came to cover it, and the time.
    pub(super) covered: Option<(Option<Status>, RealTime)>,
    /// `None` stands for the mouse's button.
    pub(super) repeats: Repeats<Option<Key>>,
    /// A key that takes effect at this time, unless it turns out to be held.
    pub(super) unsure_key: Option<(Key, RealTime)>,
    /// When the scan last moved the focus.
    pub(super) scanned: RealTime,
    pub(super) wheel: WheelFilter,
}

impl App {
    pub fn new(engine: Engine, entrance: Entrance, display: Display) -> Self {
        let mut cx = Context::new(engine, display);
        let screen = Screen::new(entrance, &mut cx);
        cx.unattended = screen.layer().profile().kind == ViewKind::Kiosk;
        Self {
            generation: cx.engine.generation(),
            cx,
            screen,
            capabilities: Capabilities::default(),
            request: None,
            notices: Vec::new(),
            parked: Vec::new(),
            behind: None,
            overlays: Vec::new(),
            display,
            window: Rect::ZERO,
            blocks: Blocks::default(),
            targets: Vec::new(),
            stale: true,
            covered: None,
            repeats: Repeats::default(),
            wheel: WheelFilter::default(),
            unsure_key: None,
            scanned: RealTime::ZERO,
        }
    }

    pub(super) fn top(&self) -> &dyn Layer {
        self.overlays.last().map_or(self.screen.layer(), |overlay| overlay.layer.as_ref())
    }

    pub(super) fn top_mut(&mut self) -> (&mut dyn Layer, &mut Context) {
        let top = self
            .overlays
            .last_mut()
            .map_or(self.screen.layer_mut(), |overlay| overlay.layer.as_mut());
        (top, &mut self.cx)
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.window.width < SMALLEST.width || self.window.height < SMALLEST.height
    }

    pub(super) fn tick(&mut self) {
        self.renew_screens();
        let (top, cx) = self.top_mut();
        top.tick(cx);
    }

    /// After a reset or a change of rules, no screen may show what went before.
    pub(super) fn renew_screens(&mut self) {
        if std::mem::replace(&mut self.generation, self.cx.engine.generation()) == self.generation {
            return;
        }
        self.parked.clear();
        if let Some(game) = self.screen.game() {
            self.screen =
                Screen::new(Entrance::Game(game.usual_setup(self.cx.engine.rules())), &mut self.cx);
            self.overlays.clear();
        }
        self.stale = true;
    }

    /// Says something that gives way to the next news.
    pub fn tell_briefly(&mut self, text: &str) {
        self.cx.say(text);
        (self.covered, self.stale) = (Some((self.top().status(&self.cx), self.cx.time)), true);
    }

    /// A message gives way when the view has something new to say, such as a result.
    pub(super) fn uncover_news(&mut self) {
        let Some((covered, since)) = &self.covered else { return };
        let has_stood = self.cx.time - *since >= MESSAGE_TIME || self.wake().is_none();
        if has_stood && self.top().status(&self.cx) != *covered {
            (self.covered, self.cx.message, self.stale) = (None, None, true);
        }
    }

    /// How much longer the first picture waits, if it does.
    pub(super) fn wait_for_capabilities(&self) -> Option<RealTime> {
        let matters = self.capabilities.is_awaited && self.cx.engine.settings().allows_pixels();
        (matters && self.cx.time < LONGEST_WAIT).then(|| LONGEST_WAIT - self.cx.time)
    }

    pub(super) fn patience_left(&self) -> Option<RealTime> {
        let dialog = self.overlays.last().filter(|_| self.cx.unattended)?;
        let patience = if dialog.layer.profile().kind == ViewKind::TextField {
            FIELD_PATIENCE
        } else {
            DIALOG_PATIENCE
        };
        Some(self.cx.last_input + patience - self.cx.time)
    }
}
