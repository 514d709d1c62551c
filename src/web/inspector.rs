//! A scene's account of itself, for www/element/inspector.js to show.

use super::dom::object;
use super::{Mount, hud};
use crate::collide::{Rect, Shape, Vec2};
use crate::scene::{Ink, Mark, Notes};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Takes each `Mark` of www/element/marks.js.
    pub type MarkList;
    #[wasm_bindgen(method)]
    fn add(this: &MarkList, kind: u8, ink: u8, a: f64, b: f64, c: f64, d: f64, text: &str);
}

#[wasm_bindgen]
impl Mount {
    /// The inspector has been opened or closed.
    pub fn set_inspecting(&mut self, is_open: bool) {
        self.is_inspecting = is_open;
        if !is_open && self.game.scene().switch().is_some_and(|switch| switch.in_inspector) {
            self.game.set_switch(false);
        }
        self.refresh();
    }

    /// Turns slow motion on or off.
    pub fn set_slow(&mut self, is_slow: bool) {
        self.is_slow = is_slow;
        self.refresh();
    }

    /// Pauses, and plays one tick with whatever is held.
    pub fn one_tick(&mut self) {
        self.game.play_one_tick();
        self.refresh();
    }

    /// Adds every body's shape and the scene's marks to `marks`. Returns `{ camera, rows }`.
    pub fn explain(&mut self, marks: &MarkList) -> JsValue {
        let window = self.game.scene().layout().camera(0.0);
        self.game.draw(Some(window), &mut |sprite| {
            if sprite.role.is_some() && !sprite.is_polygon {
                let ink = if sprite.is_player() { Ink::Body } else { Ink::Other };
                marks.push(Mark::Outline(sprite.shape()), ink);
            }
        });
        let marks = &mut |mark: Mark, ink| marks.push(mark, ink);
        self.game.scene().explain(&mut Notes { window, marks, rows: self.line.cleared() });
        let camera = [("x", window.x), ("y", window.y), ("w", window.w), ("h", window.h)];
        let camera = object(&camera.map(|(name, px)| (name, px.into())));
        object(&[("camera", camera), ("rows", hud::fields(self.line.fields()))])
    }
}

impl MarkList {
    fn push(&self, mark: Mark, ink: Ink) {
        let of_box = |Rect { x, y, w, h }| [x, y, w, h];
        let of_pair = |first: Vec2, second: Vec2| [first.x, first.y, second.x, second.y];
        let (kind, [a, b, c, d], text) = match mark {
            Mark::Outline(Shape::Rect(rect)) => (0, of_box(rect), ""),
            Mark::Outline(circle @ Shape::Circle(_)) => (1, of_box(circle.bounds()), ""),
            Mark::Area(rect) => (2, of_box(rect), ""),
            Mark::Line(from, to) => (3, of_pair(from, to), ""),
            Mark::Span(from, to) => (4, of_pair(from, to), ""),
            Mark::Contact(point, normal) => (5, of_pair(point, normal), ""),
            Mark::Label(centre, text) => (6, of_pair(centre, centre), text),
            Mark::Name(shape, text) => (7, of_box(shape.bounds()), text),
            Mark::Polygon(corners, radius) => {
                corners.iter().for_each(|at| self.add(8, ink as u8, at.x, at.y, 0.0, 0.0, ""));
                (9, [0.0, 0.0, radius, 0.0], "")
            }
        };
        self.add(kind, ink as u8, a, b, c, d, text);
    }
}
