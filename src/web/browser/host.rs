//! The page's render loop. After each event it draws if anything has changed, and asks the browser
//! to call again when something next will. While nothing moves, it asks for no frame and no timer.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::dom::{self, JsResult};
use super::gesture::Pointer;
use super::mirror::Mirror;
use super::shelf::Shelf;
use super::speaker::Speaker;
use super::stage::Stage;
use super::start_up::{self, Session};
use super::wake_lock::WakeLock;
use crate::app::HostRequest;
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::ui::input::event::{Input, Mouse};
use crate::wording;

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

/// The call that the browser has been asked to make, with the number that cancels it.
enum Callback {
    None,
    Frame(i32),
    Timer(i32),
}

/// The app, and all that connects it to the page.
pub struct Host {
    pub session: Session,
    pub shelf: Shelf,
    pub stage: Stage,
    pub mirror: Mirror,
    pub pointer: Pointer,
    pub wake_lock: WakeLock,
    speaker: Speaker,
    callback: Callback,
    /// The function that the browser calls for a frame or a timer.
    on_wake: js_sys::Function,
}

/// Brings the app up to the present time, lets `act` do something to it, and shows the result.
///
/// The browser reports some of the host's own acts at once, such as moving the focus. The host is
/// still busy then, so those reports are passed over.
pub fn with_host(act: impl FnOnce(&mut Host) -> JsResult) {
    HOST.with(|host| {
        let Ok(mut host) = host.try_borrow_mut() else { return };
        let Some(host) = host.as_mut() else { return };
        host.session.app.advance(host.session.time());
        let acted = act(host);
        if let Err(error) = acted.and(host.show()) {
            web_sys::console::error_1(&error);
        }
    });
}

/// Makes the host, and shows the first frame.
pub fn install() -> JsResult {
    let shelf = Shelf::open();
    let on_wake = Closure::<dyn Fn()>::new(|| {
        with_host(|host| {
            host.callback = Callback::None;
            Ok(())
        });
    });
    let host = Host {
        session: start_up::session_from_link(&shelf)?,
        shelf,
        stage: Stage::new()?,
        mirror: Mirror::new()?,
        pointer: Pointer::default(),
        wake_lock: WakeLock::default(),
        speaker: Speaker::default(),
        callback: Callback::None,
        on_wake: on_wake.into_js_value().unchecked_into(),
    };
    HOST.set(Some(host));
    with_host(Host::fit_window);
    dom::by_id::<web_sys::HtmlElement>("notice")?.set_hidden(true);
    Ok(())
}

impl Host {
    pub fn send(&mut self, input: Input) {
        if !matches!(input, Input::Mouse(Mouse::Move, _)) {
            self.mirror.hurry();
        }
        self.session.app.handle(input, self.session.time());
    }

    /// Starts again from the link and the save, as a reload would.
    pub fn restart(&mut self) -> JsResult {
        self.session = start_up::session_from_link(&self.shelf)?;
        self.fit_window()
    }

    pub fn fit_window(&mut self) -> JsResult {
        self.mirror.hurry();
        self.stage.fit_window(&mut self.session.app)
    }

    fn show(&mut self) -> JsResult {
        // A page is left by closing it, so of all requests only a service means anything here.
        if let Some(HostRequest::Service(service)) = self.session.app.take_request() {
            self.serve(service)?;
        }
        let app = &mut self.session.app;
        if self.speaker.play(app.take_sounds(), app.settings()).is_err() {
            app.tell_briefly(wording::page::NO_SOUND);
        }
        if app.is_stale() {
            let outline = self.stage.draw(app)?;
            self.mirror.show(outline, app, &self.stage)?;
        }
        self.follow_stall()?;
        self.sleep()
    }

    /// Asks the browser to call when the picture or the sound next needs attention, if ever.
    fn sleep(&mut self) -> JsResult {
        let window = dom::window()?;
        let delays = self.session.app.wake().into_iter().chain(self.speaker.wake());
        let delay = delays.reduce(RealTime::min);
        match self.callback {
            Callback::Frame(_) if delay == Some(NEXT_FRAME) => return Ok(()),
            Callback::Frame(id) => window.cancel_animation_frame(id)?,
            Callback::Timer(id) => window.clear_timeout_with_handle(id),
            Callback::None => {}
        }
        self.callback = match delay {
            None => Callback::None,
            Some(delay) if delay == NEXT_FRAME => {
                Callback::Frame(window.request_animation_frame(&self.on_wake)?)
            }
            Some(RealTime(seconds)) => {
                let milliseconds = (seconds * 1000.0).ceil() as i32;
                Callback::Timer(window.set_timeout_with_callback_and_timeout_and_arguments_0(
                    &self.on_wake,
                    milliseconds,
                )?)
            }
        };
        Ok(())
    }
}
