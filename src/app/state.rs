//! What the app holds.

use ratatui::layout::{Rect, Size};

use super::capabilities::Capabilities;
use super::double_press::LatestPress;
use super::request::HostRequest;
use super::screen::Screen;
use crate::cues::time::RealTime;
use crate::engine::{Engine, Entrance, Generation};
use crate::repeats::Repeats;
use crate::scene::DisplayAbilities;
use crate::scene::blocks::Blocks;
use crate::ui::context::{Context, Status};
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::wheel::WheelFilter;
use crate::ui::view::{Layer, ViewKind};

/// The smallest window in which the game can be played.
pub(super) const SMALLEST: Size = Size::new(60, 20);

/// At the stall, a dialog that is left alone for this long closes.
const DIALOG_TIMEOUT: RealTime = RealTime(120.0);
/// The field for the PIN closes sooner, because a visitor may have opened it by accident.
const PIN_TIMEOUT: RealTime = RealTime(15.0);

/// The least time for which a message stays on show while a game is moving on.
const MESSAGE_TIME: RealTime = RealTime(1.5);

/// How long the first picture waits for the terminal to say what it can show.
const LONGEST_WAIT: RealTime = RealTime(0.09);

/// A dialog or a page that has been opened over the screen.
pub(super) struct Overlay {
    pub layer: Box<Layer>,
    /// The command that opened it, which also closes it.
    pub opened_by: Option<GlobalCommand>,
}

/// A view's own status, at the moment when a message took its place on the status line.
pub(super) struct CoveredStatus {
    status: Option<Status>,
    since: RealTime,
}

/// A press that takes effect after a delay, unless the key turns out to be held down.
#[derive(Clone, Copy)]
pub(super) struct UnsureKey {
    pub key: Key,
    pub due: RealTime,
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
    /// The version of the rules and records under which the screens were made.
    pub(super) generation: Generation,
    pub(super) display: DisplayAbilities,
    pub(super) window: Rect,
    pub(super) blocks: Blocks,
    /// Everywhere that a click does something, as of the last frame.
    pub(super) targets: Vec<Rect>,
    /// Whether something has changed since the last frame.
    pub(super) stale: bool,
    /// The status that the present message covers. The message goes when that status changes.
    pub(super) covered: Option<CoveredStatus>,
    /// Tells new presses from repeats. A key of `None` stands for the mouse's button.
    pub(super) repeats: Repeats<Option<Key>>,
    pub(super) unsure_key: Option<UnsureKey>,
    pub(super) latest_press: LatestPress,
    /// When the scan last moved the focus.
    pub(super) scanned: RealTime,
    pub(super) wheel: WheelFilter,
}

impl App {
    pub fn new(engine: Engine, entrance: Entrance, display: DisplayAbilities) -> Self {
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
            latest_press: LatestPress::default(),
            scanned: RealTime::ZERO,
        }
    }

    /// Returns the layer that takes the input: the latest overlay, or else the screen.
    pub(super) fn top(&self) -> &Layer {
        match self.overlays.last() {
            Some(overlay) => overlay.layer.as_ref(),
            None => self.screen.layer(),
        }
    }

    /// Returns the layer on top together with the context, so that both can be changed at once.
    pub(super) fn top_mut(&mut self) -> (&mut Layer, &mut Context) {
        let top: &mut Layer = match self.overlays.last_mut() {
            Some(overlay) => overlay.layer.as_mut(),
            None => self.screen.layer_mut(),
        };
        (top, &mut self.cx)
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.window.width < SMALLEST.width || self.window.height < SMALLEST.height
    }

    /// Brings the layer on top up to the present time.
    pub(super) fn tick(&mut self) {
        self.renew_screens();
        let (top, cx) = self.top_mut();
        let message_before = cx.message.clone();
        top.tick(cx);
        if self.cx.message != message_before {
            self.note_covered_status();
        }
    }

    /// Starts the games afresh after a reset or a change of rules, so that none shows old figures.
    pub(super) fn renew_screens(&mut self) {
        let generation = self.cx.engine.generation();
        if generation == self.generation {
            return;
        }
        self.generation = generation;
        self.parked.clear();
        if let Some(game) = self.screen.game() {
            let setup = game.usual_setup(self.cx.engine.rules());
            self.screen = Screen::new(Entrance::Game(setup), &mut self.cx);
            self.overlays.clear();
        }
        self.stale = true;
    }

    /// Shows a message until the view has something new to say.
    pub fn tell_briefly(&mut self, text: &str) {
        self.cx.say(text);
        self.note_covered_status();
        self.stale = true;
    }

    /// Records the status that the present message covers, if there is a message.
    pub(super) fn note_covered_status(&mut self) {
        self.covered = if self.cx.message.is_some() {
            Some(CoveredStatus { status: self.top().status(&self.cx), since: self.cx.time })
        } else {
            None
        };
    }

    /// Clears the message once the view has something new to say, such as a result.
    pub(super) fn clear_outdated_message(&mut self) {
        let Some(covered) = &self.covered else { return };
        // If nothing will wake the app again, the message cannot wait for its time to run out.
        let may_go = self.cx.time - covered.since >= MESSAGE_TIME || self.wake().is_none();
        if may_go && self.top().status(&self.cx) != covered.status {
            self.covered = None;
            self.cx.message = None;
            self.stale = true;
        }
    }

    /// Returns how much longer the first picture waits for the terminal's answers, if it does.
    pub(super) fn wait_for_capabilities(&self) -> Option<RealTime> {
        let matters = self.capabilities.is_awaited && self.cx.engine.settings().allows_pixels();
        (matters && self.cx.time < LONGEST_WAIT).then(|| LONGEST_WAIT - self.cx.time)
    }

    /// Returns the time until a dialog that has been left open at the stall closes by itself.
    pub(super) fn time_to_close_dialogs(&self) -> Option<RealTime> {
        if !self.cx.unattended {
            return None;
        }
        let dialog = self.overlays.last()?;
        // Every other field opens over the operator's panel.
        let is_pin = self.overlays.len() == 1 && dialog.layer.profile().kind == ViewKind::TextField;
        // A scan takes longer than the PIN's time to go round its keypad.
        let closes_soon = is_pin && !self.cx.engine.settings().scan;
        let timeout = if closes_soon { PIN_TIMEOUT } else { DIALOG_TIMEOUT };
        Some(self.cx.last_input + timeout - self.cx.time)
    }
}
