//! Short ways to do what the host often does to the page.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AddEventListenerOptions, Blob, CanvasRenderingContext2d, Document, Event, EventTarget,
    HtmlAnchorElement, HtmlCanvasElement, HtmlElement, Url, Window,
};

use crate::cues::time::RealTime;
use crate::scene::colour::Rgb;

/// The result of a call to the browser, whose errors are JavaScript's values.
pub type JsResult<T = ()> = Result<T, JsValue>;

pub fn window() -> JsResult<Window> {
    web_sys::window().ok_or_else(|| "there is no window".into())
}

pub fn document() -> JsResult<Document> {
    window()?.document().ok_or_else(|| "there is no document".into())
}

/// Returns the time since the page was opened.
pub fn now() -> RealTime {
    let performance = web_sys::window().and_then(|window| window.performance());
    RealTime(performance.map_or(0.0, |performance| performance.now() / 1000.0))
}

pub fn random_number() -> JsResult<u64> {
    let mut bytes = [0; 8];
    window()?.crypto()?.get_random_values_with_u8_array(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

pub fn by_id<T: JsCast>(id: &str) -> JsResult<T> {
    let element = document()?.get_element_by_id(id).ok_or(format!("the page lacks {id}"))?;
    Ok(element.dyn_into()?)
}

pub fn create<T: JsCast>(tag: &str) -> JsResult<T> {
    Ok(document()?.create_element(tag)?.dyn_into()?)
}

/// Makes a new element the last child of another.
pub fn append(parent: &HtmlElement, tag: &str) -> JsResult<HtmlElement> {
    let child: HtmlElement = create(tag)?;
    parent.append_child(&child)?;
    Ok(child)
}

/// Changes an element's text, which is never read as markup. A screen reader hears of any change,
/// so text that is already right is left alone.
pub fn set_text(element: &HtmlElement, text: &str) {
    if element.text_content().unwrap_or_default() != text {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute, or removes it for `None`. One that is already right is left alone.
pub fn set_attribute(element: &HtmlElement, name: &str, value: Option<&str>) -> JsResult {
    match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
}

pub fn pen_of(canvas: &HtmlCanvasElement) -> JsResult<CanvasRenderingContext2d> {
    Ok(canvas.get_context("2d")?.ok_or("there is no canvas")?.dyn_into()?)
}

pub fn css_colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn matches_media(query: &str) -> bool {
    let list = web_sys::window().and_then(|window| window.match_media(query).ok().flatten());
    list.is_some_and(|list| list.matches())
}

/// Calls `handle` for each event of one name, for as long as the page is open.
pub fn on<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) -> JsResult {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if let Ok(event) = event.dyn_into() {
            handle(event);
        }
    });
    // A listener that may cancel its event has to say so.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = listener.into_js_value();
    target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    )
}

/// Calls a method that returns a promise. It fails in a browser that lacks the method.
pub fn call(owner: &JsValue, method: &str, argument: &str) -> JsResult<Promise> {
    let method: Function = Reflect::get(owner, &method.into())?.dyn_into()?;
    method.call1(owner, &argument.into())?.dyn_into()
}

/// Calls a method of a part of `navigator`, such as `navigator.wakeLock.request`.
pub fn call_navigator(part: &str, method: &str, argument: &str) -> JsResult<Promise> {
    call(&Reflect::get(&window()?.navigator(), &part.into())?, method, argument)
}

/// Calls `then` with a promise's value or its error, once it has one.
pub fn when_settled(promise: &Promise, then: impl FnOnce(JsResult<JsValue>) + 'static) {
    let settled = JsFuture::from(promise.clone());
    spawn_local(async move { then(settled.await) });
}

/// Has the browser save some bytes among its downloads.
pub fn download(name: &str, bytes: &[u8]) -> JsResult {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = create("a")?;
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Url::revoke_object_url(&url)
}

/// Puts a sentence in place of the game.
pub fn show_failure(sentence: &str) {
    if let Ok(notice) = by_id::<HtmlElement>("notice") {
        set_text(&notice, sentence);
        notice.set_hidden(false);
    }
}
