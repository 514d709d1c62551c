//! A tile that is a sprite's picture. A canvas of its own gives it all that Tiled can do to a tile,
//! and lets none of its neighbours in the tileset bleed in.

use super::brush::Brush;
use super::sheets::Filter;
use super::{FINEST, LARGEST_CANVAS, Painter, Surface};
use crate::level::tiled::Stamp;
use crate::web::dom;
use wasm_bindgen::JsValue;
use web_sys::Element;

pub struct Cutout {
    surface: Surface,
    /// What it shows, and its pixels to a world px.
    shown: Option<(Stamp, f64)>,
}

impl Cutout {
    /// One that fills `holder`.
    pub fn new(holder: &Element) -> Result<Self, JsValue> {
        let surface = Surface::new()?;
        let style = dom::style(&surface.canvas);
        let fills =
            [("position", "absolute"), ("inset", "0"), ("width", "100%"), ("height", "100%")];
        for (name, value) in fills {
            style.set(&name.into(), &value.into());
        }
        holder.append_child(&surface.canvas)?;
        Ok(Self { surface, shown: None })
    }
}

impl Painter {
    /// Shows a piece's tile in `cutout` as it is at `time` ms, unless it is there already.
    pub fn cut_out(
        &mut self,
        piece: usize,
        cutout: &mut Cutout,
        time: f64,
        scale: f64,
    ) -> Result<(), JsValue> {
        let Some((stamp, [w, h])) = self.scenery.stamp_of(piece, time) else { return Ok(()) };
        let finest = (LARGEST_CANVAS / (w * h)).sqrt().min(FINEST);
        let density = (scale - 0.05).ceil().max(1.0).min(finest);
        if cutout.shown.replace((stamp, density)) == cutout.shown {
            return Ok(());
        }
        cutout.surface.resize([w, h].map(|px| (px * density).round().max(1.0)));
        let filter = Filter { tint: stamp.tint, opaque_only: false };
        Brush::new(&cutout.surface.context, [0.0; 2], density, [0.0, 0.0, w, h]).stamp(
            &stamp,
            filter,
            &self.scenery,
            &mut self.sheets,
        )
    }
}
