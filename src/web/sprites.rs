//! Keeps one element for each sprite in view, and writes to it only what has changed.

use super::dom::{self, Style};
use super::pixels::{Pixels, hundredths};
use super::slots::{self, Definitions};
use super::source::SourceChild;
use crate::collide::{Rect, Vec2};
use crate::scene::{ChildElement, Sprite};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub struct Sprites {
    host: HtmlElement,
    layer: HtmlElement,
    children: Vec<SourceChild>,
    /// Each child that has been asked for, and the one that is shown for it.
    models: Vec<(usize, usize)>,
    definitions: Vec<Definitions>,
    drawn: Vec<Drawn>,
    /// For each sprite id, where in `drawn` it last was.
    places: Vec<u32>,
    /// The last sprite to be drawn: where it is in `drawn`, its box and its motion.
    last: (usize, Rect, Vec2),
    properties: Properties,
    /// The pictures whose text the shell has yet to fill in and fit.
    signs: Array,
}

/// What can't change without a new element.
#[derive(Clone, Copy, PartialEq)]
struct Identity {
    id: usize,
    round: bool,
    content: Option<ChildElement>,
    in_crowd: bool,
    has_tile: bool,
}

impl Identity {
    fn of(sprite: &Sprite) -> Self {
        let Sprite { id, round, element: content, in_crowd, .. } = *sprite;
        Self { id, round, content, in_crowd, has_tile: sprite.tile.is_some() }
    }
}

struct Drawn {
    identity: Identity,
    /// Nor can this.
    role: Option<String>,
    element: HtmlElement,
    style: Style,
    /// What has the properties that seldom change: in a crowd the box around `element`, else that itself.
    outer: HtmlElement,
    outer_style: Style,
    /// The author's element inside it, or a copy of that.
    content: Option<HtmlElement>,
    /// The style of the author's own element, which is told its place and its hits too.
    own_style: Option<Style>,
    #[cfg(feature = "tiled")]
    cutout: Option<super::scenery::Cutout>,
    x: Option<f64>,
    y: Option<f64>,
    w: Option<f64>,
    h: Option<f64>,
    frame: Option<f64>,
    angle: Option<f64>,
    layer: Option<f64>,
    /// It moves as one with a neighbour, as the cells of a raft do.
    is_joined: bool,
    /// The CSS matrix that puts its edges between pixels.
    snap: [f64; 6],
    collision: Option<bool>,
    look: String,
    picture: String,
    clip: String,
    is_text: bool,
    /// The size that its text was last fitted to.
    fitted: Vec2,
    /// The sprite's numbers, and then those of its blanks.
    numbers: Vec<f64>,
    seen: bool,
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
            let value = JsValue::from(number) + &self.unit;
            style.set(&self.name, &value);
            also.inspect(|style| style.set(&self.name, &value));
        }
    }

    /// Most sprites never have it. One that has had it goes back to 0.
    fn write_if_used(&self, number: Option<f64>, shown: &mut Option<f64>, style: &Style) {
        if number.is_some() || shown.is_some() {
            self.write(number.unwrap_or(0.0), shown, style, None);
        }
    }
}

struct Properties {
    x: Property,
    y: Property,
    w: Property,
    h: Property,
    frame: Property,
    angle: Property,
    layer: Property,
}

impl Sprites {
    pub fn new(host: HtmlElement, layer: HtmlElement) -> Self {
        let properties = Properties {
            x: Property::new("--x-pos", "px"),
            y: Property::new("--y-pos", "px"),
            w: Property::new("--w", "px"),
            h: Property::new("--h", "px"),
            frame: Property::new("--frame", ""),
            angle: Property::new("rotate", "deg"),
            layer: Property::new("--layer", ""),
        };
        Self {
            host,
            layer,
            children: Vec::new(),
            models: Vec::new(),
            definitions: Vec::new(),
            drawn: Vec::new(),
            places: Vec::new(),
            last: Default::default(),
            properties,
            signs: Array::new(),
        }
    }

    pub fn set_children(&mut self, children: Vec<SourceChild>) {
        let before = std::mem::replace(&mut self.children, children);
        self.models.clear();
        self.definitions.clear();
        for drawn in &mut self.drawn {
            // An unchanged child keeps its slot, and with it any focus inside. Copies are made anew.
            drawn.seen = drawn.identity.content.is_none_or(|ChildElement { child, .. }| {
                let (Some(old), Some(new)) = (before.get(child), self.children.get(child)) else {
                    return false;
                };
                let is_in_place = drawn.content == Some(new.element()) && !new.wrapped();
                // Its words may be others, and need another size.
                drawn.is_text = new.is_text();
                drawn.fitted = Vec2::ZERO;
                is_in_place && old.content() == new.content() && old.is_text() == drawn.is_text
            });
        }
        self.end_frame();
    }

    /// Draws a sprite with `rewind` of its last movement taken back.
    pub fn draw(&mut self, sprite: &Sprite, rewind: f64, pixels: Pixels) {
        let Sprite { id, role, .. } = *sprite;
        let identity = Identity::of(sprite);
        if self.places.len() <= id {
            self.places.resize(id + 1, 0);
        }
        let mut place = self.places[id] as usize;
        if self
            .drawn
            .get(place)
            .is_none_or(|drawn| drawn.identity != identity || drawn.role.as_deref() != role)
        {
            place = self.drawn.len();
            self.places[id] = place as u32;
            let drawn = self.create(identity, role);
            self.drawn.push(drawn);
        }
        let (before, rect, motion) =
            std::mem::replace(&mut self.last, (place, sprite.drawn, sprite.motion));
        let follows = |by| (rect.corner() + by - sprite.drawn.corner()).length() < 0.01;
        if motion == sprite.motion
            && (follows(Vec2::new(rect.w, 0.0)) || follows(Vec2::new(0.0, rect.h)))
            && let Some(neighbour) = self.drawn.get_mut(before)
        {
            neighbour.is_joined = true;
            self.drawn[place].is_joined = true;
        }
        let drawn = &mut self.drawn[place];
        drawn.update(sprite, rewind, pixels, &self.properties);
        if drawn.is_text || !sprite.numbers.is_empty() || !sprite.blanks.is_empty() {
            drawn.update_content(sprite, &self.signs);
        }
    }

    /// Lends `read` an element that looks as the sprite would if it were upright, and the child in it.
    pub fn lend_model<T>(
        &mut self,
        sprite: &Sprite,
        read: impl FnOnce(&HtmlElement, Option<&SourceChild>) -> T,
    ) -> T {
        let content = sprite.element.map(|element| ChildElement { is_copy: true, ..element });
        let mut model = self.create(Identity { content, ..Identity::of(sprite) }, sprite.role);
        let unsnapped = Pixels { laid_out: 0.0, painted: 0.0 };
        model.update(&Sprite { angle: None, ..*sprite }, 0.0, unsnapped, &self.properties);
        read(&model.element, content.and_then(|content| self.children.get(content.child)))
    }

    /// The canvas for the tile of a sprite that has just been drawn. It is inside the author's
    /// element, so that the page's CSS can flip or fade it.
    #[cfg(feature = "tiled")]
    pub fn cutout(&mut self, id: usize) -> &mut super::scenery::Cutout {
        let Drawn { cutout, outer, content, element, .. } =
            &mut self.drawn[self.places[id] as usize];
        cutout.get_or_insert_with(|| {
            dom::set(outer, "data-own", "other");
            super::scenery::Cutout::new(content.as_ref().unwrap_or(element)).unwrap_throw()
        })
    }

    /// Each is a `Sign` of www/element/words.js.
    pub fn take_signs(&mut self) -> Array {
        std::mem::take(&mut self.signs)
    }

    /// Removes the elements that were not drawn since the last call.
    pub fn end_frame(&mut self) {
        self.drawn.retain_mut(|drawn| std::mem::take(&mut drawn.seen));
        for (place, drawn) in (0..).zip(&self.drawn) {
            self.places[drawn.identity.id] = place;
        }
    }

    fn create(&mut self, identity: Identity, role: Option<&str>) -> Drawn {
        let part = role.map_or("effect".into(), |role| String::from("sprite ") + role);
        let class = match (identity.in_crowd, identity.round) {
            (false, false) => "alone",
            (false, true) => "alone round",
            (true, false) => "in-crowd",
            (true, true) => "in-crowd round",
        };
        let around = identity
            .in_crowd
            .then(|| dom::add(&self.layer, "div", &[("data-crowd", role.unwrap_or(""))]));
        let element = dom::add(
            around.as_ref().unwrap_or(&self.layer),
            // Each move has the browser try every rule for its tag again, and there are many for `div`.
            if identity.in_crowd { "span" } else { "div" },
            &[("part", &part), ("class", class)],
        );
        let outer = around.unwrap_or_else(|| element.clone());
        let (mut content, mut own_style, mut is_text) = (None, None, false);
        if let Some(ChildElement { child: asked, is_copy }) = identity.content
            && let model = if identity.in_crowd { self.model_for(asked) } else { asked }
            && let Some(child) = self.children.get(model)
        {
            let is_copy = is_copy || model != asked || child.wrapped();
            let shown =
                if is_copy { slots::copy(&self.host, &child.element()) } else { child.element() };
            dom::set(&outer, "data-own", &child.content());
            slots::show(&element, &shown);
            is_text = child.is_text();
            (own_style, content) = ((!is_copy).then(|| dom::style(&shown)), Some(shown));
        }
        Drawn {
            identity,
            role: role.map(String::from),
            style: dom::style(&element),
            element,
            outer_style: dom::style(&outer),
            outer,
            content,
            own_style,
            #[cfg(feature = "tiled")]
            cutout: None,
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

    /// The child that a sprite of a crowd shows in place of `child`.
    fn model_for(&mut self, child: usize) -> usize {
        let known = self.models.iter().find(|model| model.0 == child).map(|model| model.1);
        known.unwrap_or_else(|| {
            let model = slots::model_for(&self.children, child);
            self.models.push((child, model));
            if let Some(original) = self.children.get(model).map(SourceChild::element) {
                self.definitions.extend(Definitions::of(&original, &self.host, &self.layer));
            }
            model
        })
    }
}

impl Drawn {
    fn update(&mut self, sprite: &Sprite, rewind: f64, pixels: Pixels, properties: &Properties) {
        self.seen = true;
        let (style, own_style) = (&self.style, self.own_style.as_ref());
        let mut at = sprite.drawn.moved(sprite.motion * -rewind);
        let mut snap = NO_SNAP;
        // Only what may be a tile, since for a body that moves it is one more write in each frame.
        if (self.is_joined || sprite.motion == Vec2::ZERO) && !sprite.round && !sprite.is_player() {
            [at.w, snap[0], snap[4]] = pixels.fit(at.x, at.w);
            [at.h, snap[3], snap[5]] = pixels.fit(at.y, at.h);
        }
        if std::mem::replace(&mut self.snap, snap) != snap {
            let numbers: Array = snap.into_iter().map(JsValue::from).collect();
            let matrix = JsValue::from("matrix(") + JsValue::from(numbers) + JsValue::from(")");
            // In a crowd, even a `var()` that has no value is a cost in each frame.
            let name = if sprite.in_crowd { "transform" } else { "--snap" };
            style.set(&name.into(), &if snap == NO_SNAP { "".into() } else { matrix });
        }
        properties.x.write(at.x, &mut self.x, style, own_style);
        properties.y.write(at.y, &mut self.y, style, own_style);
        properties.w.write(at.w, &mut self.w, &self.outer_style, None);
        properties.h.write(at.h, &mut self.h, &self.outer_style, None);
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

    /// Gives the author's element the sprite's numbers.
    fn update_content(&mut self, sprite: &Sprite, signs: &Array) {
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
            signs.push(&dom::object(&[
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
