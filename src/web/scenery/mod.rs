//! Paints a map's scenery to two canvases, one below the characters and one above them.
//!
//! Each canvas holds the view and a margin, at a whole number of canvas pixels to a map pixel. So
//! tiles meet exactly, and the browser scales them as one picture, without hairlines.

mod pane;
mod sheets;

use crate::level::tiled::{Scenery, Tier};
use pane::Pane;
use sheets::Sheets;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Document, Element, HtmlCanvasElement, HtmlImageElement};

/// Finer than this, no screen shows a difference.
const FINEST: f64 = 3.0;
/// The most canvas pixels that phones allow.
const LARGEST_CANVAS: f64 = 4096.0 * 4096.0;

/// An image element or an `ImageBitmap`: a canvas draws both alike.
type Picture = HtmlImageElement;

/// Keeps a map's scenery painted.
pub struct Painter {
    scenery: Scenery,
    sheets: Sheets,
    panes: Vec<Pane>,
}

impl Painter {
    /// `pictures` are the loaded [`Scenery::images`].
    pub fn new(scenery: Scenery, pictures: Vec<Option<Picture>>) -> Self {
        Self { scenery, sheets: Sheets::new(pictures), panes: Vec::new() }
    }

    /// Puts its canvases in two elements that are laid out in world px, and takes away any earlier.
    pub fn attach(&mut self, below: &Element, above: &Element) -> Result<(), JsValue> {
        self.panes.clear();
        self.panes.push(Pane::new(Tier::Below, below)?);
        if self.scenery.has(Tier::Above) {
            self.panes.push(Pane::new(Tier::Above, above)?);
        }
        Ok(())
    }

    /// Paints `view` (x, y, width, height) as it is at `time` ms, unless that is painted already.
    /// `scale` is the number of screen pixels to a world px.
    pub fn draw(&mut self, view: [f64; 4], time: f64, scale: f64) -> Result<(), JsValue> {
        let [w, h] = Pane::size_for(view, &self.scenery);
        let finest = (LARGEST_CANVAS / (w * h)).sqrt().floor().min(FINEST);
        // A scale a hair over a whole number isn't worth twice the pixels.
        let density = (scale - 0.05).ceil().min(finest).max(1.0);
        for pane in &mut self.panes {
            pane.show(&self.scenery, &mut self.sheets, view, time, density)?;
        }
        Ok(())
    }
}

/// A canvas and its context.
struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new(document: &Document) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        Ok(Self { canvas, context })
    }

    fn resize(&self, [w, h]: [f64; 2]) {
        self.canvas.set_width(w as u32);
        self.canvas.set_height(h as u32);
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // Safari keeps a canvas's memory until it is emptied.
        self.resize([0.0; 2]);
        self.canvas.remove();
    }
}
