//! Short forms of the DOM calls that the rest uses. With valid names, none of them can fail.

use js_sys::{Map, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;

    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    /// An element's inline style. It takes JavaScript's own strings, so that JavaScript writes the
    /// numbers and nothing is decoded for each frame.
    pub type Style;
    #[wasm_bindgen(method, js_name = setProperty)]
    pub fn set(this: &Style, name: &JsValue, value: &JsValue);
}

#[wasm_bindgen(module = "/src/web/style.js")]
extern "C" {
    #[wasm_bindgen(js_name = setNumber)]
    pub fn set_number(style: &Style, name: &JsValue, number: f64, unit: &JsValue);
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

/// A new element for `parent`, not yet in it.
pub fn create(parent: &Element, tag: &str) -> HtmlElement {
    let document = parent.owner_document().unwrap_throw();
    document.create_element(tag).ok().unwrap_throw().unchecked_into()
}

/// Appends a new element.
pub fn add(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> HtmlElement {
    let element = create(parent, tag);
    attributes.iter().for_each(|(name, value)| set(&element, name, value));
    let _ = parent.append_child(&element);
    element
}

/// Appends a box that pages know as `::part(name)`.
pub fn add_part(parent: &Element, name: &str) -> HtmlElement {
    add(parent, "div", &[("class", name), ("part", name)])
}

pub fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

pub fn style(element: &HtmlElement) -> Style {
    element.style().unchecked_into()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(name, value)| put(&object, name, value));
    object
}

/// The `Blanks` of www/element/words.js, if there are any.
pub fn blanks(blanks: &[(impl AsRef<str>, f64)]) -> JsValue {
    if blanks.is_empty() {
        return JsValue::UNDEFINED;
    }
    let add = |map: Map, (source, number): &(_, f64)| {
        map.set(&AsRef::<str>::as_ref(source).into(), &(*number).into())
    };
    blanks.iter().fold(Map::new(), add).into()
}

pub fn put(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
