//! Listens to the browser, and hands each event to the host.

use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent,
    WheelEvent,
};

use super::dom::{self, JsResult};
use super::host::{Host, with_host};
use super::mirror::Element;
use crate::ui::host::Service;
use crate::ui::input::event::Input;

pub fn listen() -> JsResult {
    let window = dom::window()?;
    listen_to_keys(&window)?;
    listen_to_pointer(&window)?;
    listen_for_files(&window)?;
    listen_to_window(&window)?;
    listen_for_new_pixel_ratio()
}

/// Has the host handle each event of one name.
fn on<E: JsCast + 'static>(
    target: &EventTarget,
    name: &str,
    handle: fn(&mut Host, &E) -> JsResult,
) -> JsResult {
    dom::on(target, name, move |event: E| with_host(|host| handle(host, &event)))
}

fn listen_to_keys(window: &EventTarget) -> JsResult {
    on(window, "keydown", |host, event: &KeyboardEvent| {
        host.key_down(event);
        Ok(())
    })?;
    on(window, "keyup", |host, event: &KeyboardEvent| {
        host.key_up(event);
        Ok(())
    })?;
    on(window, "focusin", |host, event: &Event| {
        host.follow_browser_focus(host.mirror.element_of(event));
        Ok(())
    })?;
    on(window, "input", |host, _: &Event| {
        if let Some(text) = host.mirror.typed_text() {
            host.session.app.set_text(&text);
        }
        Ok(())
    })?;
    on(window, "paste", |host, event: &ClipboardEvent| {
        if host.mirror.element_of(event) != Element::TextBox
            && let Some(clipboard) = event.clipboard_data()
        {
            host.send(Input::Paste(clipboard.get_data("text/plain")?));
        }
        Ok(())
    })
}

fn listen_to_pointer(window: &EventTarget) -> JsResult {
    /// Only the first finger, or the mouse's main button, counts.
    fn is_mouse_of_app(host: &Host, event: &PointerEvent) -> bool {
        let is_main = event.is_primary() && event.button() <= 0;
        is_main && host.mirror.is_over_picture(host.mirror.element_of(event))
    }
    on(window, "pointerdown", |host, event: &PointerEvent| {
        host.mirror.take_focus_back();
        host.pointer.has_clicked = false;
        if is_mouse_of_app(host, event) {
            host.pointer_down(event);
        }
        Ok(())
    })?;
    on(window, "pointermove", |host, event: &PointerEvent| {
        if is_mouse_of_app(host, event) {
            host.pointer_move(event);
        }
        Ok(())
    })?;
    on(window, "pointerup", |host, event: &PointerEvent| {
        if is_mouse_of_app(host, event) {
            host.pointer_up(event);
        }
        Ok(())
    })?;
    on(window, "pointercancel", |host, _: &Event| {
        host.pointer_cancel();
        Ok(())
    })?;
    // The app decides where a click leaves the focus, so the browser must not move it.
    on(window, "mousedown", |host, event: &Event| {
        if host.mirror.element_of(event) != Element::TextBox {
            event.prevent_default();
        }
        Ok(())
    })?;
    on(window, "click", |host, event: &Event| {
        let is_handled = std::mem::take(&mut host.pointer.has_clicked);
        match host.mirror.element_of(event) {
            _ if is_handled => {}
            Element::FullScreenButton => host.serve(Service::FullScreen)?,
            element => host.activate(element),
        }
        Ok(())
    })?;
    on(window, "wheel", |host, event: &WheelEvent| {
        // With Ctrl, the wheel zooms the browser.
        if !event.ctrl_key() {
            host.turn_wheel(event);
        }
        Ok(())
    })
}

fn listen_for_files(window: &EventTarget) -> JsResult {
    on(&dom::by_id::<EventTarget>("picker")?, "change", |host, _: &Event| {
        let picker: HtmlInputElement = dom::by_id("picker")?;
        let file = picker.files().and_then(|files| files.get(0));
        // This lets the same file be chosen again once it has been mended.
        picker.set_value("");
        file.map_or(Ok(()), |file| host.read_file(&file))
    })?;
    dom::on(window, "dragover", |event: Event| event.prevent_default())?;
    on(window, "drop", |host, event: &DragEvent| {
        event.prevent_default();
        let file = event.data_transfer().and_then(|dropped| dropped.files()?.get(0));
        file.map_or(Ok(()), |file| host.read_file(&file))
    })
}

fn listen_to_window(window: &EventTarget) -> JsResult {
    on(window, "resize", |host, _: &Event| host.fit_window())?;
    on(window, "hashchange", |host, _: &Event| {
        if host.may_lose_design()? {
            host.restart()?;
        }
        Ok(())
    })?;
    on(window, "storage", |host, _: &Event| {
        host.shelf.note_other_tab();
        host.session.app.take_in_other_play();
        Ok(())
    })?;
    on(window, "beforeunload", |host, event: &Event| {
        if host.session.app.unsaved().is_some() {
            event.prevent_default();
        }
        Ok(())
    })?;
    // After any event, the host looks at whether the page is hidden or fills the screen.
    on(window, "visibilitychange", |_, _: &Event| Ok(()))?;
    on(window, "fullscreenchange", |_, _: &Event| Ok(()))
}

/// Moving the window to another screen can change its pixels without changing its size.
fn listen_for_new_pixel_ratio() -> JsResult {
    let window = dom::window()?;
    let query = format!("(resolution: {}dppx)", window.device_pixel_ratio());
    if let Some(list) = window.match_media(&query)? {
        let on_change = wasm_bindgen::closure::Closure::once_into_js(|| {
            with_host(|host| listen_for_new_pixel_ratio().and_then(|()| host.fit_window()));
        });
        let options = web_sys::AddEventListenerOptions::new();
        options.set_once(true);
        list.add_event_listener_with_callback_and_add_event_listener_options(
            "change",
            on_change.unchecked_ref(),
            &options,
        )?;
    }
    Ok(())
}
