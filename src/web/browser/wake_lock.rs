//! Keeps the screen from going to sleep, in browsers that let a page ask for that.

use js_sys::Promise;

use super::dom;

/// A request to keep the screen on. The browser ends it by itself when the page is hidden.
#[derive(Default)]
pub struct WakeLock {
    is_wanted: bool,
    /// It gives the object that ends the request.
    request: Option<Promise>,
}

impl WakeLock {
    /// Makes the request, or ends it. A refusal changes nothing else, so it is passed over.
    pub fn hold(&mut self, is_wanted: bool) {
        if is_wanted == self.is_wanted {
            return;
        }
        self.is_wanted = is_wanted;
        if let Some(request) = self.request.take() {
            dom::when_settled(&request, |lock| {
                let _ = lock.and_then(|lock| dom::call(&lock, "release", ""));
            });
        }
        if is_wanted && let Ok(request) = dom::call_navigator("wakeLock", "request", "screen") {
            // This keeps a refusal from being reported as an unhandled error.
            dom::when_settled(&request, |_| {});
            self.request = Some(request);
        }
    }
}
