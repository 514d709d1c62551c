//! The author's elements as pictures: which stands for which, and copies of them.

use super::dom;
use super::source::SourceChild;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

const COPY: &str = "data-taco-copy";
/// What an SVG picture refers to by `url(#id)`.
const DEFINITIONS: &str =
    "svg :is(linearGradient,radialGradient,pattern,clipPath,mask,filter,marker)[id]";

#[wasm_bindgen]
extern "C" {
    type Slot;
    #[wasm_bindgen(method)]
    fn assign(this: &Slot, child: &Element);
}

/// Shows one of the host's children inside `parent`.
pub fn show(parent: &Element, child: &Element) -> HtmlElement {
    let slot = dom::create(parent, "slot");
    // In Chromium, assigning to a slot that is already in the tree takes time for every other slot.
    slot.unchecked_ref::<Slot>().assign(child);
    let _ = parent.append_child(&slot);
    slot
}

/// A copy stands in the page, among the author's children, so that the page's CSS reaches it.
pub fn copy(host: &Element, original: &Element) -> HtmlElement {
    let copy = marked_clone(original, true);
    let _ = host.append_child(&copy);
    copy
}

/// An empty child that has no looks of its own takes those of the first with its role.
pub fn model_for(children: &[SourceChild], index: usize) -> usize {
    let is_bare = |child: &SourceChild| {
        let element = child.element();
        // The game itself writes custom properties there.
        let style = element.style().item(0);
        let is_styled = !style.is_empty() && !style.starts_with("--");
        !is_styled && element.matches("[class],[id]") == Ok(false) && child.content() == "empty"
    };
    let role = |child: &SourceChild| child.element().get_attribute("data-role");
    let Some(wanted) = children.get(index).filter(|child| is_bare(child)).map(role) else {
        return index;
    };
    let first = children.iter().position(|child| role(child) == wanted);
    first.filter(|&first| !is_bare(&children[first])).unwrap_or(index)
}

/// The gradients, masks and the like of an SVG picture. An id means the page's first element with
/// it, which paints nothing unless it is rendered, as the original may not be. These come first.
pub struct Definitions {
    svg: HtmlElement,
    slot: HtmlElement,
}

impl Definitions {
    pub fn of(original: &Element, host: &Element, stage: &Element) -> Option<Self> {
        let found = original.query_selector_all(DEFINITIONS).ok()?;
        let owner = found.get(0)?.unchecked_into::<Element>().closest("svg").ok()??;
        let svg = marked_clone(&owner, false);
        for name in ["id", "class", "style", "hidden", "data-role"] {
            let _ = svg.remove_attribute(name);
        }
        for definition in (0..found.length()).filter_map(|index| found.get(index)) {
            let _ = svg.append_child(&definition.clone_node_with_deep(true).ok()?);
        }
        dom::set(&svg, "aria-hidden", "true");
        let _ = host.prepend_with_node_1(&svg);
        let slot = show(stage, &svg);
        dom::set(&slot, "class", "definitions");
        Some(Self { svg, slot })
    }
}

impl Drop for Definitions {
    fn drop(&mut self) {
        self.svg.remove();
        self.slot.remove();
    }
}

fn marked_clone(original: &Element, deep: bool) -> HtmlElement {
    let clone: HtmlElement =
        original.clone_node_with_deep(deep).ok().unwrap_throw().unchecked_into();
    dom::set(&clone, COPY, "");
    clone
}
