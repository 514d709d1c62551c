//! Keeps one element for each sprite in view.

use super::dom;
use super::drawn::{Drawn, Identity, Properties};
use super::pixels::Pixels;
use super::slots::{self, Definitions};
use super::source::SourceChild;
use crate::collide::{Rect, Vec2};
use crate::scene::{ChildElement, Sprite};
use js_sys::Array;
#[cfg(feature = "tiled")]
use wasm_bindgen::UnwrapThrowExt;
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
    signs: Option<Array>,
}

impl Sprites {
    pub fn new(host: HtmlElement, layer: HtmlElement) -> Self {
        Self {
            host,
            layer,
            children: Vec::new(),
            models: Vec::new(),
            definitions: Vec::new(),
            drawn: Vec::new(),
            places: Vec::new(),
            last: Default::default(),
            properties: Properties::new(),
            signs: None,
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
            drawn.update_content(sprite, &mut self.signs);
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
    pub fn take_signs(&mut self) -> Option<Array> {
        self.signs.take()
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
        let (mut shown, mut is_text) = (None, false);
        if let Some(ChildElement { child: asked, is_copy }) = identity.content
            && let model = if identity.in_crowd { self.model_for(asked) } else { asked }
            && let Some(child) = self.children.get(model)
        {
            let is_copy = is_copy || model != asked || child.wrapped();
            let content =
                if is_copy { slots::copy(&self.host, &child.element()) } else { child.element() };
            dom::set(&outer, "data-own", &child.content());
            slots::show(&element, &content);
            is_text = child.is_text();
            shown = Some((content, is_copy));
        }
        Drawn::new(identity, role, [element, outer], shown, is_text)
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
