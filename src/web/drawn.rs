//! A sprite's element. Only what has changed is written to it.

use super::dom::{self, Style};
use super::pixels::{Pixels, hundredths};
use crate::collide::{Rect, Vec2};
use crate::scene::{ChildElement, Sprite};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// What can't change without a new element.
#[derive(Clone, Copy, PartialEq)]
pub struct Identity {
    pub id: usize,
    pub round: bool,
    pub content: Option<ChildElement>,
    pub in_crowd: bool,
    pub has_tile: bool,
}

impl Identity {
    pub fn of(sprite: &Sprite) -> Self {
        let Sprite { id, round, element: content, in_crowd, .. } = *sprite;
        Self { id, round, content, in_crowd, has_tile: sprite.tile.is_some() }
    }
}

pub struct Drawn {
    pub identity: Identity,
    /// Nor can this.
    pub role: Option<String>,
    pub element: HtmlElement,
    style: Style,
    /// What has the properties that seldom change: in a crowd the box around `element`, else that itself.
    pub outer: HtmlElement,
    outer_style: Style,
    /// The author's element inside it, or a copy of that.
    pub content: Option<HtmlElement>,
    /// The style of the author's own element, which is told its place and its hits too.
    own_style: Option<Style>,
    #[cfg(feature = "tiled")]
    pub cutout: Option<super::scenery::Cutout>,
    /// What it was last [placed](Self::place) by.
    placing: Option<(Rect, Option<Pixels>)>,
    x: Option<f64>,
    y: Option<f64>,
    w: Option<f64>,
    h: Option<f64>,
    frame: Option<f64>,
    angle: Option<f64>,
    layer: Option<f64>,
    /// It moves as one with a neighbour, as the cells of a raft do.
    pub is_joined: bool,
    /// The CSS matrix that puts its edges between pixels.
    snap: [f64; 6],
    collision: Option<bool>,
    look: String,
    picture: String,
    clip: String,
    pub is_text: bool,
    /// The size that its text was last fitted to.
    pub fitted: Vec2,
    /// The sprite's numbers, and then those of its blanks.
    numbers: Vec<f64>,
    pub seen: bool,
}

/// A body's number of the same name must not take the place of one of these.
const OWN_PROPERTIES: [&str; 3] = ["x-pos", "y-pos", "collision-state"];
const NO_SNAP: [f64; 6] = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

impl Drop for Drawn {
    fn drop(&mut self) {
        self.outer.remove();
        if let (Some(copy), None) = (&self.content, &self.own_style) {
            copy.remove();
        }
    }
}

/// A CSS property that holds a number.
struct Property {
    name: JsValue,
    unit: JsValue,
}

impl Property {
    fn new(name: &str, unit: &str) -> Self {
        Self { name: name.into(), unit: unit.into() }
    }

    /// Writes `number` to `style` and `also`, unless it is the one that they have `shown`.
    fn write(&self, number: f64, shown: &mut Option<f64>, style: &Style, also: Option<&Style>) {
        let number = hundredths(number);
        if shown.replace(number) != *shown {
            for style in [Some(style), also].into_iter().flatten() {
                dom::set_number(style, &self.name, number, &self.unit);
            }
        }
    }

    /// Most sprites never have it. One that has had it goes back to 0.
    fn write_if_used(&self, number: Option<f64>, shown: &mut Option<f64>, style: &Style) {
        if number.is_some() || shown.is_some() {
            self.write(number.unwrap_or(0.0), shown, style, None);
        }
    }
}

pub struct Properties {
    x: Property,
    y: Property,
    w: Property,
    h: Property,
    frame: Property,
    angle: Property,
    layer: Property,
}

impl Properties {
    pub fn new() -> Self {
        Self {
            x: Property::new("--x-pos", "px"),
            y: Property::new("--y-pos", "px"),
            w: Property::new("--w", "px"),
            h: Property::new("--h", "px"),
            frame: Property::new("--frame", ""),
            angle: Property::new("rotate", "deg"),
            layer: Property::new("--layer", ""),
        }
    }
}

impl Drawn {
    /// `shown` is the author's element inside it, and whether that is a copy.
    pub fn new(
        identity: Identity,
        role: Option<&str>,
        [element, outer]: [HtmlElement; 2],
        shown: Option<(HtmlElement, bool)>,
        is_text: bool,
    ) -> Self {
        Self {
            identity,
            role: role.map(String::from),
            style: dom::style(&element),
            element,
            outer_style: dom::style(&outer),
            outer,
            own_style: shown.as_ref().filter(|shown| !shown.1).map(|shown| dom::style(&shown.0)),
            content: shown.map(|shown| shown.0),
            #[cfg(feature = "tiled")]
            cutout: None,
            placing: None,
            x: None,
            y: None,
            w: None,
            h: None,
            frame: None,
            angle: None,
            layer: None,
            is_joined: false,
            snap: NO_SNAP,
            collision: None,
            look: String::new(),
            picture: String::new(),
            clip: String::new(),
            is_text,
            fitted: Vec2::ZERO,
            numbers: Vec::new(),
            seen: false,
        }
    }

    pub fn update(
        &mut self,
        sprite: &Sprite,
        rewind: f64,
        pixels: Pixels,
        properties: &Properties,
    ) {
        self.seen = true;
        let at = sprite.drawn.moved(sprite.motion * -rewind);
        // Only what may be a tile, since for a body that moves it is one more write in each frame.
        let is_tile =
            (self.is_joined || sprite.motion == Vec2::ZERO) && !sprite.round && !sprite.is_player();
        let placing = (at, is_tile.then_some(pixels));
        if self.placing.replace(placing) != Some(placing) {
            self.place(placing, properties);
        }
        let (style, own_style) = (&self.style, self.own_style.as_ref());
        properties.frame.write_if_used(
            sprite.frame.map(f64::from),
            &mut self.frame,
            &self.outer_style,
        );
        properties.layer.write_if_used(
            sprite.layer.map(f64::from),
            &mut self.layer,
            &self.outer_style,
        );
        properties.angle.write_if_used(sprite.angle, &mut self.angle, style);
        if std::mem::replace(&mut self.collision, sprite.collision) != sprite.collision {
            let colour = sprite.collision.map_or("", |hit| if hit { "red" } else { "aqua" });
            for style in [Some(style), own_style].into_iter().flatten() {
                style.set(&"--collision-state".into(), &colour.into());
            }
        }
        if self.look != sprite.look {
            if sprite.in_crowd && first_word(&self.look) != first_word(sprite.look) {
                let role = String::from(sprite.role.unwrap_or(""));
                dom::set(&self.outer, "data-crowd", &(role + " " + first_word(sprite.look)));
            }
            sprite.look.clone_into(&mut self.look);
            for element in [Some(&self.element), self.content.as_ref()].into_iter().flatten() {
                dom::set(element, "data-look", sprite.look);
            }
        }
        if self.clip != sprite.clip {
            sprite.clip.clone_into(&mut self.clip);
            self.style.set(&"clip-path".into(), &sprite.clip.into());
        }
        if self.picture != sprite.picture {
            sprite.picture.clone_into(&mut self.picture);
            self.outer_style.set(&"--picture".into(), &css_url(sprite.picture));
        }
    }

    /// Puts it in a box, whose edges are to be between any pixels that are given.
    fn place(&mut self, (mut at, pixels): (Rect, Option<Pixels>), properties: &Properties) {
        let (style, own_style) = (&self.style, self.own_style.as_ref());
        let mut snap = NO_SNAP;
        if let Some(pixels) = pixels {
            [at.w, snap[0], snap[4]] = pixels.fit(at.x, at.w);
            [at.h, snap[3], snap[5]] = pixels.fit(at.y, at.h);
        }
        if std::mem::replace(&mut self.snap, snap) != snap {
            let numbers: Array = snap.into_iter().map(JsValue::from).collect();
            let matrix = JsValue::from("matrix(") + JsValue::from(numbers) + JsValue::from(")");
            // In a crowd, even a `var()` that has no value is a cost in each frame.
            let name = if self.identity.in_crowd { "transform" } else { "--snap" };
            style.set(&name.into(), &if snap == NO_SNAP { "".into() } else { matrix });
        }
        properties.x.write(at.x, &mut self.x, style, own_style);
        properties.y.write(at.y, &mut self.y, style, own_style);
        properties.w.write(at.w, &mut self.w, &self.outer_style, None);
        properties.h.write(at.h, &mut self.h, &self.outer_style, None);
    }

    /// Gives the author's element the sprite's numbers.
    pub fn update_content(&mut self, sprite: &Sprite, signs: &mut Option<Array>) {
        let Some(content) = &self.content else { return };
        let size = Vec2::new(sprite.drawn.w, sprite.drawn.h);
        let mut is_stale = self.is_text && std::mem::replace(&mut self.fitted, size) != size;
        self.numbers.resize(sprite.numbers.len() + sprite.blanks.len(), f64::NAN);
        let numbers = sprite.numbers.iter().chain(sprite.blanks).zip(&mut self.numbers);
        for (index, (&(name, number), shown)) in numbers.enumerate() {
            if std::mem::replace(shown, number) == number {
                continue;
            }
            if index >= sprite.numbers.len() {
                is_stale = true;
            } else if !OWN_PROPERTIES.contains(&name) {
                dom::style(content)
                    .set(&(JsValue::from("--") + JsValue::from(name)), &number.into());
            }
        }
        if is_stale {
            signs.get_or_insert_default().push(&dom::object(&[
                ("box", self.element.clone().into()),
                ("picture", content.into()),
                ("blanks", dom::blanks(sprite.blanks)),
                ("isText", self.is_text.into()),
                ("w", size.x.into()),
                ("h", size.y.into()),
            ]));
        }
    }
}

fn first_word(look: &str) -> &str {
    look.split_ascii_whitespace().next().unwrap_or("")
}

/// Quoted, since the address may come from an author's map. No address removes the property.
fn css_url(address: &str) -> JsValue {
    match js_sys::JSON::stringify(&address.into()) {
        Ok(quoted) if !address.is_empty() => {
            JsValue::from("url(") + JsValue::from(quoted) + JsValue::from(")")
        }
        _ => "".into(),
    }
}
