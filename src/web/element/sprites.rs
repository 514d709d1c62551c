//! Keeps one element for each sprite in view, and writes to it only what has changed.

use super::dom;
use crate::sim::{Role, Sprite};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, HtmlElement};

#[wasm_bindgen]
extern "C" {
    type Slot;
    #[wasm_bindgen(method)]
    fn assign(this: &Slot, child: &JsValue);

    type Style;
    #[wasm_bindgen(method, js_name = setProperty)]
    fn set(this: &Style, name: &JsValue, value: &JsValue);
}

/// The name of each number, then the unit of the first four and that of the last.
const WORDS: [&str; 7] = ["--x-pos", "--y-pos", "--w", "--h", "--frame", "px", ""];

/// What can't change without a new element.
type Identity = (usize, Option<Role>, bool, Option<usize>);

struct Drawn {
    identity: Identity,
    element: HtmlElement,
    style: CssStyleDeclaration,
    /// The style of the author's element inside, which gets the same properties.
    child_style: Option<CssStyleDeclaration>,
    numbers: [Option<f64>; 5],
    look: String,
    collision: Option<bool>,
    picture: String,
    seen: bool,
}

impl Drop for Drawn {
    fn drop(&mut self) {
        self.element.remove();
    }
}

pub struct Sprites {
    layer: HtmlElement,
    /// The author's elements, as `{ element, content }`.
    children: Array,
    drawn: Vec<Drawn>,
    /// For each sprite id, where in `drawn` it last was.
    places: Vec<u32>,
    /// [`WORDS`] as JavaScript's strings. Decoding them for each write would slow every frame.
    words: Vec<JsValue>,
}

impl Sprites {
    pub fn new(layer: HtmlElement) -> Self {
        let words = WORDS.iter().map(|&word| word.into()).collect();
        Self { layer, children: Array::new(), drawn: Vec::new(), places: Vec::new(), words }
    }

    pub fn set_children(&mut self, children: Array) {
        let before = std::mem::replace(&mut self.children, children);
        // An unchanged child keeps its slot, and with it any focus inside.
        for drawn in &mut self.drawn {
            drawn.seen = drawn.identity.3.is_none_or(|index| {
                let (old, new) = (before.get(index as u32), self.children.get(index as u32));
                ["element", "content"]
                    .iter()
                    .all(|name| dom::get(&old, name) == dom::get(&new, name))
            });
        }
        self.end_frame();
    }

    /// Draws a sprite with `rewind` of its last movement taken back.
    pub fn draw(&mut self, sprite: &Sprite, rewind: f64) {
        let identity =
            (sprite.id, sprite.role, sprite.round, sprite.figure.map(|figure| figure.child));
        if self.places.len() <= sprite.id {
            self.places.resize(sprite.id + 1, 0);
        }
        let mut place = self.places[sprite.id] as usize;
        if self.drawn.get(place).is_none_or(|drawn| drawn.identity != identity) {
            place = self.drawn.len();
            self.places[sprite.id] = place as u32;
            self.drawn.push(self.create(identity));
        }
        self.drawn[place].update(sprite, rewind, &self.words);
    }

    /// Removes the elements that were not drawn since the last call.
    pub fn end_frame(&mut self) {
        self.drawn.retain_mut(|drawn| std::mem::take(&mut drawn.seen));
        for (place, drawn) in (0..).zip(&self.drawn) {
            self.places[drawn.identity.0] = place;
        }
    }

    fn create(&self, identity: Identity) -> Drawn {
        let (_, role, round, child) = identity;
        let mut attributes = String::from(if round { "class=round|part=" } else { "part=" });
        attributes.push_str(if role.is_some() { "sprite " } else { "effect" });
        attributes.push_str(role.map_or("", Role::name));
        let element = dom::add(&self.layer, "div", &attributes);
        let child_style = child.map(|index| {
            let child = self.children.get(index as u32);
            let own: HtmlElement = dom::get(&child, "element").unchecked_into();
            dom::set(
                &element,
                "data-own",
                &dom::get(&child, "content").as_string().unwrap_or_default(),
            );
            dom::add(&element, "slot", "").unchecked_ref::<Slot>().assign(&own);
            own.style()
        });
        let (style, picture) = (element.style(), String::new());
        let numbers = [None; 5];
        Drawn {
            identity,
            element,
            style,
            child_style,
            numbers,
            look: String::new(),
            collision: None,
            picture,
            seen: false,
        }
    }
}

impl Drawn {
    fn update(&mut self, sprite: &Sprite, rewind: f64, words: &[JsValue]) {
        self.seen = true;
        let styles = [Some(&self.style), self.child_style.as_ref()];
        let at = sprite.rect.moved(sprite.motion * -rewind);
        let numbers = [Some(at.x), Some(at.y), Some(at.w), Some(at.h), sprite.frame.map(f64::from)];
        for (index, number) in numbers.into_iter().enumerate() {
            // No screen shows a thousandth of a pixel, and long numbers are slow to parse.
            let number = number.map(|number| (number * 100.0 + 0.5).floor() / 100.0);
            if std::mem::replace(&mut self.numbers[index], number) != number {
                let value = JsValue::from(number.unwrap_or(0.0)) + &words[5 + index / 4];
                let owners = if index < 2 { &styles[..] } else { &styles[..1] };
                for style in owners.iter().flatten() {
                    style.unchecked_ref::<Style>().set(&words[index], &value);
                }
            }
        }
        if std::mem::replace(&mut self.collision, sprite.collision) != sprite.collision {
            let colour = sprite.collision.map_or("", |hit| if hit { "red" } else { "aqua" });
            styles
                .iter()
                .flatten()
                .for_each(|style| dom::set_style(style, "--collision-state", colour));
        }
        if self.look != sprite.look {
            sprite.look.clone_into(&mut self.look);
            dom::set(&self.element, "data-look", sprite.look);
        }
        let picture = sprite.picture;
        if self.picture != picture {
            self.picture = picture.into();
            dom::set_style(&self.style, "--picture", &css_url(picture));
        }
    }
}

/// Escaped, since the address may come from an author's map. No address removes the property.
fn css_url(address: &str) -> String {
    if address.is_empty() {
        return String::new();
    }
    let mut url = String::from("url(\"");
    for c in address.chars().filter(|&c| c >= ' ') {
        if matches!(c, '"' | '\\') {
            url.push('\\');
        }
        url.push(c);
    }
    url.push_str("\")");
    url
}
