//! The one owner of a game's listeners, observers and frame request.

use super::dom;
use js_sys::Function;
use web_sys::{EventTarget, HtmlElement, IntersectionObserver, ResizeObserver};

const ON_FRAME: [&str; 5] = ["keydown", "keyup", "focusin", "focusout", "click"];
const ON_STAGE: [&str; 7] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "lostpointercapture",
    "contextmenu",
    "dragstart",
];
const ON_WINDOW: [&str; 2] = ["visibilitychange", "gamepadconnected"];

pub struct Subscriptions {
    wake: Function,
    listeners: Vec<(EventTarget, &'static str)>,
    resizes: Option<ResizeObserver>,
    viewport: Option<IntersectionObserver>,
    frame_request: Option<i32>,
    watches_page: bool,
}

impl Subscriptions {
    pub fn new(wake: Function, frame: &HtmlElement, stage: &HtmlElement) -> Self {
        let resizes = ResizeObserver::new(&wake).ok().inspect(|observer| observer.observe(stage));
        let viewport =
            IntersectionObserver::new(&wake).ok().inspect(|observer| observer.observe(frame));
        let listeners = Vec::new();
        let mut this =
            Self { wake, listeners, resizes, viewport, frame_request: None, watches_page: false };
        this.listen(frame, &ON_FRAME);
        this.listen(stage, &ON_STAGE);
        this
    }

    /// A game that nobody has touched listens to nothing outside itself.
    pub fn watch_page(&mut self) {
        if !std::mem::replace(&mut self.watches_page, true) {
            self.listen(&dom::window(), &ON_WINDOW);
        }
    }

    fn listen(&mut self, target: &EventTarget, names: &[&'static str]) {
        for name in names {
            let _ = target.add_event_listener_with_callback(name, &self.wake);
            self.listeners.push((target.clone(), name));
        }
    }

    /// Keeps one request open, or none.
    pub fn want_frame(&mut self, wanted: bool) {
        if wanted && self.frame_request.is_none() {
            self.frame_request = dom::window().request_animation_frame(&self.wake).ok();
        } else if !wanted && let Some(request) = self.frame_request.take() {
            let _ = dom::window().cancel_animation_frame(request);
        }
    }

    pub fn frame_came(&mut self) {
        self.frame_request = None;
    }
}

impl Drop for Subscriptions {
    fn drop(&mut self) {
        self.want_frame(false);
        for (target, name) in &self.listeners {
            let _ = target.remove_event_listener_with_callback(name, &self.wake);
        }
        self.resizes.iter().for_each(ResizeObserver::disconnect);
        self.viewport.iter().for_each(IntersectionObserver::disconnect);
    }
}
