//! The sprites that have no elements. They are listed here, and www/element/paint.js paints the list.

use super::dom::object;
use super::pixels::Pixels;
use super::sprites::Sprites;
use crate::collide::Rect;
use crate::scene::Sprite;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `Painter` of www/element/paint.js.
    pub type Painter;
    #[wasm_bindgen(method)]
    fn learn(this: &Painter, model: &JsValue) -> Option<u32>;
    #[wasm_bindgen(method)]
    fn forget(this: &Painter);
    #[wasm_bindgen(method)]
    fn paint(this: &Painter, stamps: &[f32], element_layers: &[u16], view: &[f64]);
}

/// All that decides what a sprite's element would look like, but for its size.
struct Model {
    key: Key,
    look: String,
    /// The painter's number for it. `None` if only an element can show it.
    picture: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    child: usize,
    layer: u16,
    frame: Option<u8>,
    /// Which frame of a strip it shows.
    strip_frame: u32,
}

#[derive(Default)]
pub struct Painted {
    painter: Option<Painter>,
    /// The shell has given its painter, or has said that none will come.
    is_answered: bool,
    /// Some sprite has asked to be painted.
    pub is_wanted: bool,
    models: Vec<Model>,
    /// For each sprite id, where in `models` it last was.
    places: Vec<u32>,
    /// For each sprite of this frame: its picture, its centre, its size and its angle.
    stamps: Vec<[f32; 6]>,
    /// The layers that have elements in this frame, which the canvases must go between.
    element_layers: Vec<u16>,
}

impl Painted {
    /// Without a painter, every sprite is an element.
    pub fn set_painter(&mut self, painter: Option<Painter>) {
        (self.painter, self.is_answered) = (painter, true);
        self.forget();
    }

    /// Has each picture learnt again, as the author's elements may have changed.
    pub fn forget(&mut self) {
        self.models.clear();
        self.painter.iter().for_each(Painter::forget);
    }

    /// Lists a sprite, with `rewind` of its last movement taken back. Returns false if it needs an element.
    pub fn add(&mut self, sprite: &Sprite, rewind: f64, sprites: &mut Sprites) -> bool {
        if sprite.is_painted {
            self.is_wanted = true;
            if let Some(picture) = self.picture_of(sprite, sprites) {
                let Rect { x, y, w, h } = sprite.drawn;
                let x = x + w / 2.0 - sprite.motion.x * rewind;
                let y = y + h / 2.0 - sprite.motion.y * rewind;
                let angle = sprite.angle.unwrap_or(0.0);
                let stamp = [picture as f32, x as f32, y as f32, w as f32, h as f32, angle as f32];
                self.stamps.push(stamp);
                return true;
            }
            // Making thousands of elements would take longer than the painter takes to come.
            if !self.is_answered {
                return true;
            }
        }
        if let (Some(_), Some(layer)) = (&self.painter, sprite.layer)
            && !self.element_layers.contains(&layer)
        {
            self.element_layers.push(layer);
        }
        false
    }

    /// Paints what has been listed since the last call.
    pub fn end_frame(&mut self, camera: Rect, pixels: Pixels) {
        if let Some(painter) = &self.painter {
            let (x, y) = (pixels.snap(camera.x), pixels.snap(camera.y));
            let view = [x, y, camera.w, camera.h, pixels.painted];
            painter.paint(self.stamps.as_flattened(), &self.element_layers, &view);
        }
        self.stamps.clear();
        self.element_layers.clear();
    }

    fn picture_of(&mut self, sprite: &Sprite, sprites: &mut Sprites) -> Option<u32> {
        let painter = self.painter.as_ref()?;
        let key = Key {
            child: sprite.element?.child,
            layer: sprite.layer.unwrap_or(0),
            frame: sprite.frame,
            strip_frame: match sprite.numbers {
                [.., ("strip-frame", frame)] => *frame as u32,
                _ => 0,
            },
        };
        if self.places.len() <= sprite.id {
            self.places.resize(sprite.id + 1, 0);
        }
        let suits = |model: &Model| model.key == key && model.look == sprite.look;
        let last = &mut self.places[sprite.id];
        if !matches!(self.models.get(*last as usize), Some(model) if suits(model)) {
            *last = self.models.iter().position(suits).unwrap_or_else(|| {
                let picture = sprites.lend_model(sprite, |element, child| {
                    painter.learn(&object(&[
                        ("element", element.into()),
                        ("child", child.map_or(JsValue::UNDEFINED, JsValue::from)),
                        ("index", key.child.into()),
                        ("layer", key.layer.into()),
                        ("frame", key.strip_frame.into()),
                    ]))
                });
                self.models.push(Model { key, look: sprite.look.into(), picture });
                self.models.len() - 1
            }) as u32;
        }
        self.models[*last as usize].picture
    }
}
