//! Short forms of the DOM calls that the rest uses. With valid names, none of them can fail.

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Document, Element, Event, HtmlElement, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;

    // `web_sys::window()` searches for the global object, at a cost of half a kilobyte.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Appends a new element. `attributes` is a list of `name=value`, with `|` between.
pub fn add(parent: &Element, tag: &str, attributes: &str) -> HtmlElement {
    let element: HtmlElement = document().create_element(tag).ok().unwrap_throw().unchecked_into();
    for attribute in attributes.split(|c| c == '|') {
        if let Some((name, value)) = attribute.split_once(|c| c == '=') {
            set(&element, name, value);
        }
    }
    let _ = parent.append_child(&element);
    element
}

pub fn child(parent: &Element, index: u32) -> HtmlElement {
    parent.children().item(index).unwrap_throw().unchecked_into()
}

pub fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

pub fn set_text(element: &Element, text: &str) {
    element.set_text_content(Some(text));
}

pub fn set_style(style: &CssStyleDeclaration, name: &str, value: &str) {
    let _ = style.set_property(name, value);
}

/// Sets a property to a number and a unit. JavaScript writes the number, in full.
pub fn set_number(style: &CssStyleDeclaration, name: &str, number: f64, unit: &str) {
    style
        .unchecked_ref::<Style>()
        .set_property(name, &(JsValue::from(number) + JsValue::from(unit)));
}

#[wasm_bindgen]
extern "C" {
    type Style;
    #[wasm_bindgen(method, js_name = setProperty)]
    fn set_property(this: &Style, name: &str, value: &JsValue);
}

/// Waits until Rust has returned, since the page's focus listeners may call the game.
pub fn focus(element: &Element) {
    let focus: Function = get(element, "focus").unchecked_into();
    window().queue_microtask(
        focus.bind1(element, &object(&[("preventScroll", true.into())])).unchecked_ref(),
    );
}

pub fn target(event: &Event) -> Element {
    event.target().unwrap_throw().unchecked_into()
}

/// What one of the game's own buttons does.
pub fn action(element: &Element) -> Option<String> {
    element.get_attribute("data-taco-does")
}

pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// An element whose children each hold one field of a [`Line`](crate::sim::Line). Only the fields
/// that have changed are written.
pub struct Fields {
    pub element: HtmlElement,
    shown: Vec<(HtmlElement, String)>,
}

impl Fields {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, shown: Vec::new() }
    }

    pub fn show(&mut self, fields: &[crate::sim::Field]) {
        let mut count = 0;
        for crate::sim::Field { text: field, marked } in
            fields.iter().filter(|field| !field.text.is_empty())
        {
            if count == self.shown.len() {
                self.shown.push((add(&self.element, "span", ""), String::new()));
            }
            let (span, shown) = &mut self.shown[count];
            if shown != field {
                shown.clear();
                shown.push_str(field);
                // The space keeps fields apart when they are copied or read aloud.
                shown.push(' ');
                set_text(span, shown);
                shown.pop();
                set(span, "class", if *marked { "marked" } else { "" });
            }
            count += 1;
        }
        self.shown.drain(count..).for_each(|(span, _)| span.remove());
    }
}
