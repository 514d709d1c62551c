//! A game on the test's page.

use js_sys::{JSON, Reflect};
use taco_game::scenes;
use taco_game::web::{Engine, Mount, Parts, Source};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/tests/browser/page.js")]
extern "C" {
    fn make_parts() -> Parts;
    fn make_source(parts: &Parts, attributes: &str, children: &str) -> Source;
    fn sprite_list() -> JsValue;
    pub fn count_writes(frame: &HtmlElement, action: &mut dyn FnMut()) -> u32;
}

/// Its stage is 320 px wide, at the top left of the window.
pub struct Page {
    parts: Parts,
    pub mount: Mount,
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

impl Page {
    pub fn with(attributes: &str) -> Self {
        Self::open(attributes, "").unwrap()
    }

    pub fn open(attributes: &str, children: &str) -> Result<Self, JsValue> {
        let parts = make_parts();
        let source = make_source(&parts, attributes, children);
        Ok(Self { mount: Engine::new(scenes::ALL).mount(&parts, &source)?, parts })
    }

    /// Returns whether the game restarted.
    pub fn change(&mut self, attributes: &str) -> bool {
        self.mount.change(&make_source(&self.parts, attributes, "")).unwrap()
    }

    pub fn part(&self, name: &str) -> HtmlElement {
        field(&self.parts, name).unchecked_into()
    }

    pub fn has(&self, selector: &str) -> bool {
        self.part("frame").query_selector(selector).unwrap().is_some()
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.part("frame").query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    /// The words around the stage, as JSON.
    pub fn view(&mut self) -> String {
        JSON::stringify(&self.mount.take_view("keyboard", false)).unwrap().into()
    }

    /// What has been written on a role's sprite: `--x-pos`, `--y-pos` and `--collision-state`.
    pub fn sprite(&self, role: &str) -> [String; 3] {
        let style = self.find(&format!("[part='sprite {role}']")).style();
        ["--x-pos", "--y-pos", "--collision-state"]
            .map(|name| style.get_property_value(name).unwrap())
    }

    /// One field of the element's `state`.
    pub fn state(&self, name: &str) -> JsValue {
        field(&self.mount.state(sprite_list().unchecked_ref()), name)
    }

    /// The events that are due, as JSON.
    pub fn events(&mut self) -> String {
        JSON::stringify(&self.mount.take_events().unwrap().unwrap_or_default()).unwrap().into()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.part("host").remove();
    }
}
