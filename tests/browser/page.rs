//! A game on the test's page.

use js_sys::{Function, JSON, Promise, Reflect};
use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;
use taco_game::Error;
use taco_game::element::{Level, Mount};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/tests/browser/page.js")]
extern "C" {
    fn make_frame() -> HtmlElement;
    fn remove_frame(frame: &HtmlElement);
    fn describe_level(frame: &HtmlElement, attributes: &str, children: &str) -> Level;
    /// Dispatches an event, whose `options` are JSON fields. Returns whether it was cancelled.
    pub fn send(target: &HtmlElement, kind: &str, options: &str) -> bool;
    pub fn count_writes(frame: &HtmlElement, action: &mut dyn FnMut()) -> u32;
    pub fn next_frame() -> Promise;
}

/// Its stage is 320 px wide, at the top left of the window.
pub struct Page {
    pub frame: HtmlElement,
    mount: Rc<RefCell<Option<Mount>>>,
    wakes: Rc<Cell<u32>>,
    wake: Closure<dyn Fn(JsValue)>,
}

impl Page {
    pub fn with(attributes: &str) -> Self {
        Self::open(attributes, "").unwrap()
    }

    pub fn open(attributes: &str, children: &str) -> Result<Self, Error> {
        let (mount, wakes) = (Rc::<RefCell<Option<Mount>>>::default(), Rc::<Cell<u32>>::default());
        let (woken, counted) = (mount.clone(), wakes.clone());
        let wake = Closure::new(move |cause: JsValue| {
            counted.set(counted.get() + 1);
            woken.borrow_mut().iter_mut().for_each(|mount| mount.wake(&cause));
        });
        let page = Self { frame: make_frame(), mount, wakes, wake };
        let wake = page.wake.as_ref().clone().unchecked_into();
        let mount = Mount::new(page.frame.clone(), wake, &page.level(attributes, children))?;
        page.mount.replace(Some(mount));
        Ok(page)
    }

    pub fn level(&self, attributes: &str, children: &str) -> Level {
        describe_level(&self.frame, attributes, children)
    }

    pub fn mount(&self) -> RefMut<'_, Mount> {
        RefMut::map(self.mount.borrow_mut(), |mount| mount.as_mut().unwrap())
    }

    pub fn unmount(&self) {
        self.mount.take();
    }

    /// How often the browser has called the game.
    pub fn wakes(&self) -> u32 {
        self.wakes.get()
    }

    pub fn has(&self, selector: &str) -> bool {
        self.frame.query_selector(selector).unwrap().is_some()
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.frame.query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    /// What has been written on a role's sprite: `--x-pos`, `--y-pos` and `--collision-state`.
    pub fn sprite(&self, role: &str) -> [String; 3] {
        let style = self.find(&format!("[part='sprite {role}']")).style();
        ["--x-pos", "--y-pos", "--collision-state"]
            .map(|name| style.get_property_value(name).unwrap())
    }

    /// One field of the element's `state`.
    pub fn state(&self, name: &str) -> JsValue {
        Reflect::get(&self.mount().state(&Function::new_no_args("")), &name.into()).unwrap()
    }

    /// The events that are due, as JSON.
    pub fn events(&self) -> String {
        JSON::stringify(&self.mount().take_events().unwrap_or_default()).unwrap().into()
    }

    /// Tells the game that it has the focus, which a window in the background can't really give.
    pub fn focused_stage(&self) -> HtmlElement {
        let stage = self.find("#stage");
        send(&stage, "focusin", "");
        stage
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.unmount();
        remove_frame(&self.frame);
    }
}
