//! The window on the world: its scale, its camera, and the layers that it shows.

use super::dom::{self, Style};
use super::painted::Painted;
use super::pixels::Pixels;
use super::source::Parts;
use super::sprites::Sprites;
use crate::Game;
use crate::collide::{Rect, Vec2};
use wasm_bindgen::prelude::*;

/// Sprites this far outside the camera are still drawn, since a picture may overhang its body.
const CULL_MARGIN: f64 = 16.0;

pub struct Stage {
    pub sprites: Sprites,
    pub painted: Painted,
    #[cfg(feature = "tiled")]
    pub backdrop: super::map::Backdrop,
    /// On the page, in CSS px, before any ancestor's transform.
    pub width: f64,
    /// How much an ancestor's transform enlarges it, as in a slide show.
    pub magnification: f64,
    camera: Rect,
    world: Style,
    /// What the world's element was last given: its size and scale, and the camera's corner.
    sized: (Vec2, f64),
    scrolled: Vec2,
}

impl Stage {
    pub fn new(parts: &Parts) -> Self {
        let element = parts.stage();
        let world = dom::add_part(&element, "world");
        let sprites = dom::add(&world, "div", &[("class", "sprites")]);
        Self {
            #[cfg(feature = "tiled")]
            backdrop: super::map::Backdrop::around(&sprites),
            sprites: Sprites::new(parts.host(), sprites),
            painted: Painted::default(),
            width: element.client_width().into(),
            magnification: 1.0,
            camera: Rect::default(),
            world: dom::style(&world),
            sized: (Vec2::ZERO, 0.0),
            scrolled: Vec2::ZERO,
        }
    }

    /// The point at these shares of the stage's width and height, in world px from its corner.
    pub fn locate(&self, x: f64, y: f64) -> Vec2 {
        Vec2::new(x * self.camera.w, y * self.camera.h)
    }

    pub fn draw(&mut self, game: &Game, rewind: f64) {
        let layout = game.scene().layout();
        self.camera = layout.camera(rewind);
        let Rect { w, h, .. } = self.camera;
        let scale = self.width / w;
        let ratio = dom::window().device_pixel_ratio();
        let pixels = Pixels { laid_out: ratio, painted: ratio * scale * self.magnification };
        self.place_world(layout.world, scale, pixels);

        let window =
            Rect::around(self.camera.centre(), w + 2.0 * CULL_MARGIN, h + 2.0 * CULL_MARGIN);
        #[cfg(feature = "tiled")]
        self.backdrop.draw(
            game,
            Rect::new(pixels.snap(self.camera.x), pixels.snap(self.camera.y), w, h),
            scale,
        );
        game.draw(Some(window), &mut |sprite| {
            if self.painted.add(sprite, rewind, &mut self.sprites) {
                return;
            }
            self.sprites.draw(sprite, rewind, pixels);
            #[cfg(feature = "tiled")]
            if let Some(tile) = sprite.tile {
                self.backdrop.draw_tile(tile, self.sprites.cutout(sprite.id));
            }
        });
        self.sprites.end_frame();
        self.painted.end_frame(self.camera, pixels);
    }

    /// Whether a map's picture is unfinished, and needs another [`draw`](Self::draw).
    pub fn is_painting(&self) -> bool {
        #[cfg(feature = "tiled")]
        return self.backdrop.is_painting();
        #[cfg(not(feature = "tiled"))]
        false
    }

    /// These are not custom properties, which every sprite would inherit and be restyled for.
    fn place_world(&mut self, size: Vec2, scale: f64, pixels: Pixels) {
        let px = |length: f64| JsValue::from(length) + JsValue::from("px ");
        let set = |name: &str, value: JsValue| self.world.set(&name.into(), &value);
        let scrolled = Vec2::new(pixels.snap(self.camera.x), pixels.snap(self.camera.y)) * scale;
        if std::mem::replace(&mut self.sized, (size, scale)) != self.sized {
            set("width", px(size.x));
            set("height", px(size.y));
            set("scale", scale.into());
        }
        if std::mem::replace(&mut self.scrolled, scrolled) != scrolled {
            set("translate", px(-scrolled.x) + px(-scrolled.y));
        }
    }
}
