//! The window on the world: its scale, its camera, and the layers that it shows.

use super::dom;
use super::sprites::Sprites;
use crate::Game;
use crate::collide::{Rect, Vec2};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent};

#[wasm_bindgen]
extern "C" {
    /// A map's painter, which lives in the other wasm module.
    #[derive(PartialEq)]
    pub type Scenery;
    #[wasm_bindgen(method)]
    fn attach(this: &Scenery, below: &Element, above: &Element);
    #[wasm_bindgen(method)]
    fn draw(this: &Scenery, x: f64, y: f64, w: f64, h: f64, tick: f64, scale: f64);
}

/// Sprites this far outside the camera are still drawn, since a picture may overhang its body.
const CULL_MARGIN: f64 = 16.0;

pub struct Stage {
    pub element: HtmlElement,
    world: HtmlElement,
    sprites: Sprites,
    scenery: Option<Scenery>,
    /// On the page, in CSS px, before any ancestor's transform.
    pub width: f64,
    camera: Rect,
    /// What the world's element was last given: its width, height, scale, x and y.
    placed: [f64; 5],
}

impl Stage {
    pub fn new(element: HtmlElement) -> Self {
        let world = dom::add(&element, "div", "class=world|part=world");
        let [_, sprites, _] = ["class=below", "class=sprites", "class=above"]
            .map(|class| dom::add(&world, "div", class));
        let (sprites, width) = (Sprites::new(sprites), element.client_width().into());
        Self {
            element,
            world,
            sprites,
            scenery: None,
            width,
            camera: Rect::default(),
            placed: [0.0; 5],
        }
    }

    /// Takes the author's elements and the map's painter.
    pub fn cast(&mut self, children: Array, scenery: Option<Scenery>) {
        self.sprites.set_children(children);
        if self.scenery != scenery {
            self.scenery = scenery;
            if let Some(scenery) = &self.scenery {
                scenery.attach(&dom::child(&self.world, 0), &dom::child(&self.world, 2));
            }
        }
    }

    pub fn resized(&mut self, width: f64) {
        self.width = width;
    }

    /// CSS px to a world px.
    fn scale(&self) -> f64 {
        self.width / self.camera.w
    }

    /// Where a pointer is, in world px from the stage's corner.
    pub fn locate(&self, event: &MouseEvent) -> Vec2 {
        let on_screen = self.element.get_bounding_client_rect();
        let coordinate = |name| dom::get(event, name).as_f64().unwrap_or(0.0);
        Vec2::new(
            (coordinate("clientX") - on_screen.x()) * self.camera.w / on_screen.width().max(1.0),
            (coordinate("clientY") - on_screen.y()) * self.camera.h / on_screen.height().max(1.0),
        )
    }

    pub fn draw(&mut self, game: &Game, rewind: f64) {
        let layout = game.scene().layout();
        self.camera = layout.camera(rewind);
        let Rect { x, y, w, h } = self.camera;
        self.place_world([layout.world.x, layout.world.y, self.scale(), x, y]);

        let window =
            Rect::around(self.camera.centre(), w + 2.0 * CULL_MARGIN, h + 2.0 * CULL_MARGIN);
        game.draw(Some(window), &mut |sprite| self.sprites.draw(sprite, rewind));
        self.sprites.end_frame();
        if let Some(scenery) = &self.scenery {
            scenery.draw(x, y, w, h, game.report.progress.ticks.into(), self.scale());
        }
    }

    /// These are not custom properties, which every sprite would inherit and be restyled for.
    fn place_world(&mut self, placed: [f64; 5]) {
        let before = std::mem::replace(&mut self.placed, placed);
        let [width, height, scale, x, y] = placed;
        let style = || self.world.style();
        if before[..3] != placed[..3] {
            dom::set_number(&style(), "width", width, "px");
            dom::set_number(&style(), "height", height, "px");
            dom::set_number(&style(), "scale", scale, "");
        }
        if before[3..] != placed[3..] {
            let mut shift = String::new();
            let template = crate::sim::text("translate({0}px,{1}px)", "");
            template.write(&mut shift, crate::Lang::En, &[-x, -y].map(crate::sim::Arg::Num));
            dom::set_style(&style(), "transform", &shift);
        }
    }
}
