//! What the shell hands over: the boxes to fill, and all that the author wrote.

use crate::level::{Child, Options};
use crate::scene::{Error, Lang};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    /// The `Parts` of www/element/frame.js.
    pub type Parts;
    #[wasm_bindgen(method, getter)]
    pub(super) fn host(this: &Parts) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub(super) fn stage(this: &Parts) -> HtmlElement;

    /// The `Source` of www/element/source.js.
    pub type Source;
    #[wasm_bindgen(method, getter)]
    pub(super) fn scene(this: &Source) -> String;
    #[wasm_bindgen(method, getter)]
    fn japanese(this: &Source) -> bool;
    #[wasm_bindgen(method, getter)]
    pub(super) fn replay(this: &Source) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn loops(this: &Source) -> bool;
    #[wasm_bindgen(method, getter)]
    pub(super) fn attributes(this: &Source) -> Vec<Attribute>;
    #[wasm_bindgen(method, getter)]
    fn grids(this: &Source) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = gridFile)]
    fn grid_file(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn children(this: &Source) -> Vec<SourceChild>;

    pub(super) type SourceChild;
    #[wasm_bindgen(method, getter)]
    pub(super) fn element(this: &SourceChild) -> HtmlElement;
    /// `empty`, `emoji` or `other`.
    #[wasm_bindgen(method, getter)]
    pub(super) fn content(this: &SourceChild) -> String;
    /// It is words, whose size is the game's to choose.
    #[wasm_bindgen(method, getter, js_name = isText)]
    pub(super) fn is_text(this: &SourceChild) -> bool;
    /// Only a direct child can be shown in a slot.
    #[wasm_bindgen(method, getter)]
    pub(super) fn wrapped(this: &SourceChild) -> bool;
    #[wasm_bindgen(method, getter)]
    fn tag(this: &SourceChild) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &SourceChild) -> String;
    #[wasm_bindgen(method, getter)]
    fn attributes(this: &SourceChild) -> Vec<Attribute>;
    /// A rule's pages, or a page's buttons.
    #[wasm_bindgen(method, getter)]
    fn children(this: &SourceChild) -> Vec<SourceChild>;

    pub(super) type Attribute;
    #[wasm_bindgen(method, getter)]
    pub(super) fn name(this: &Attribute) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn value(this: &Attribute) -> String;
}

impl Source {
    pub(super) fn lang(&self) -> Lang {
        if self.japanese() { Lang::Ja } else { Lang::En }
    }

    pub(super) fn options(&self) -> Result<Options, Error> {
        let mut options = Options::new(&self.scene());
        for attribute in self.attributes() {
            options.assign(&attribute.name(), &attribute.value())?;
        }
        (options.levels, options.level_file) = (self.grids(), self.grid_file());
        for source in self.children() {
            options.children.push(source.to_child());
        }
        Ok(options)
    }
}

impl SourceChild {
    fn to_child(&self) -> Child {
        let mut child = Child::new(&self.tag()).content(&self.text());
        for attribute in self.attributes() {
            child = child.attribute(&attribute.name(), &attribute.value());
        }
        for inner in self.children() {
            child = child.child(inner.to_child());
        }
        if self.content() == "empty" { child } else { child.filled() }
    }
}
