//! Paints a map's scenery to two canvases, one below the characters and one above them.
//! Layers with parallax get more.
//!
//! Each canvas holds the view and a margin, at a whole number of canvas pixels to a map pixel, or
//! for a huge view the reverse. So tiles meet exactly, and the browser scales them as one picture, without hairlines.

mod brush;
mod cutout;
mod pane;
mod sheets;

use crate::level::tiled::{Scenery, Tier};
use crate::web::dom;
pub use cutout::Cutout;
use pane::Pane;
use sheets::Sheets;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement};

/// Finer than this, no screen shows a difference.
const FINEST: f64 = 3.0;
/// The most canvas pixels that phones allow.
const LARGEST_CANVAS: f64 = 4096.0 * 4096.0;
const LONGEST_CANVAS: f64 = 16_384.0;
/// A view of more cells than this is painted no finer than the screen shows it.
const MOST_CELLS_IN_FULL: f64 = 256.0 * 256.0;
/// The most world px that one canvas pixel stands for.
const COARSEST: f64 = 32.0;

/// An image element, an `ImageBitmap` or a canvas: a canvas draws all alike.
type Picture = HtmlImageElement;

/// Keeps a map's scenery painted.
pub struct Painter {
    scenery: Scenery,
    sheets: Sheets,
    panes: Vec<Pane>,
}

impl Painter {
    /// `pictures` are the loaded [`Scenery::images`].
    pub fn new(scenery: Scenery, pictures: Vec<Picture>) -> Self {
        Self { scenery, sheets: Sheets::new(pictures), panes: Vec::new() }
    }

    /// Takes its canvases away.
    pub fn detach(&mut self) {
        self.panes.clear();
    }

    /// Puts its canvases in two elements that are laid out in world px, unless they are there. A
    /// scene that says which pieces are [cut out](Scenery::leave_out) gets parallax too.
    pub fn attach(
        &mut self,
        [below, above]: [&HtmlElement; 2],
        cut_out: Option<&[bool]>,
    ) -> Result<(), JsValue> {
        if !cut_out.is_some_and(|pieces| self.scenery.leave_out(pieces)) && !self.panes.is_empty() {
            return Ok(());
        }
        self.detach();
        let (bands, mut background) =
            (self.scenery.bands(cut_out.is_some()), self.scenery.background());
        for (place, band) in bands.iter().enumerate() {
            let cover = bands.get(place + 1).filter(|next| next.parallax == band.parallax);
            let container = if band.tier == Tier::Below { below } else { above };
            if band.parallax != [1.0; 2] {
                // Such a canvas may reach out of the world.
                dom::style(container).set(&"overflow".into(), &"clip".into());
            }
            self.panes.push(Pane::new(band.clone(), cover.cloned(), background.take(), container)?);
        }
        Ok(())
    }

    /// Paints `view` (x, y, width, height) as it is at `time` ms, unless that is painted already.
    /// `scale` is the number of screen pixels to a world px.
    pub fn draw(&mut self, view: [f64; 4], time: f64, scale: f64) -> Result<(), JsValue> {
        let sizes = self.panes.iter().map(|pane| pane.size_for(view, &self.scenery));
        let largest =
            sizes.fold([1.0; 2], |[w, h]: [f64; 2], size| [w.max(size[0]), h.max(size[1])]);
        let density = self.density(largest, scale);
        for pane in &mut self.panes {
            pane.follow(&self.scenery, view, time, density)?;
            pane.paint(&self.scenery, &mut self.sheets)?;
        }
        Ok(())
    }

    /// Whether the picture is unfinished, and needs another [`draw`](Self::draw).
    pub fn is_painting(&self) -> bool {
        self.panes.iter().any(Pane::is_painting)
    }

    /// Canvas pixels to a world px, for a canvas of this size in the world.
    fn density(&self, [w, h]: [f64; 2], scale: f64) -> f64 {
        let finest = (LARGEST_CANVAS / (w * h)).sqrt().min(LONGEST_CANVAS / w.max(h));
        let [cell_w, cell_h] = self.scenery.cell_size();
        if finest < 1.0 || scale < 1.0 && w * h / (cell_w * cell_h) > MOST_CELLS_IN_FULL {
            return 1.0 / (1.0 / scale).floor().min(COARSEST).max((1.0 / finest).ceil());
        }
        // A scale a hair over a whole number isn't worth twice the pixels.
        (scale - 0.05).ceil().min(finest.floor()).min(FINEST).max(1.0)
    }
}

/// A canvas and its context.
struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new() -> Result<Self, JsValue> {
        let document = dom::window().document().ok_or(JsValue::NULL)?;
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
