//! One canvas that follows the view.

use super::Surface;
use super::sheets::{Filter, Sheets};
use crate::level::tiled::{Scenery, Stamp, Tier};
use crate::web::dom;
use wasm_bindgen::JsValue;
use web_sys::{Document, Element};

/// How far, in px, the view can move before the canvas is painted again.
const MARGIN: f64 = 64.0;

pub struct Pane {
    tier: Tier,
    document: Document,
    surface: Surface,
    /// What is painted: its corner and size in world px, and the times for which it is right.
    corner: [f64; 2],
    size: [f64; 2],
    density: f64,
    times: std::ops::Range<f64>,
}

impl Pane {
    pub fn new(tier: Tier, container: &Element) -> Result<Self, JsValue> {
        let document = container.owner_document().ok_or(JsValue::NULL)?;
        let surface = Surface::new(&document)?;
        container.append_child(&surface.canvas)?;
        Ok(Self {
            tier,
            document,
            surface,
            corner: [0.0; 2],
            size: [0.0; 2],
            density: 0.0,
            times: 0.0..0.0,
        })
    }

    pub fn size_for(view: [f64; 4], scenery: &Scenery) -> [f64; 2] {
        [0, 1].map(|axis| (view[axis + 2].ceil() + 2.0 * MARGIN).min(scenery.size()[axis]))
    }

    pub fn show(
        &mut self,
        scenery: &Scenery,
        sheets: &mut Sheets,
        view: [f64; 4],
        time: f64,
        density: f64,
    ) -> Result<(), JsValue> {
        let (size, world) = (Self::size_for(view, scenery), scenery.size());
        let corner =
            [0, 1].map(|axis| (view[axis] - MARGIN).floor().min(world[axis] - size[axis]).max(0.0));
        let has_moved = (0..2).any(|axis| {
            view[axis].max(0.0) < self.corner[axis]
                || (view[axis] + view[axis + 2]).min(world[axis]) > self.corner[axis] + size[axis]
        });
        if size != self.size || density != self.density {
            (self.size, self.density) = (size, density);
            self.surface.resize([size[0] * density, size[1] * density]);
            self.set_lengths(["width", "height"], size);
        } else if !has_moved && self.times.contains(&time) {
            return Ok(());
        }
        self.corner = corner;
        self.set_lengths(["left", "top"], corner);
        self.paint(scenery, sheets, time)
    }

    fn set_lengths(&self, names: [&str; 2], lengths: [f64; 2]) {
        for (name, length) in names.into_iter().zip(lengths) {
            dom::style(&self.surface.canvas)
                .set(&name.into(), &(JsValue::from(length) + JsValue::from("px")));
        }
    }

    fn paint(&mut self, scenery: &Scenery, sheets: &mut Sheets, time: f64) -> Result<(), JsValue> {
        let (context, [x, y], [w, h]) = (&self.surface.context, self.corner, self.size);
        context.set_transform(self.density, 0.0, 0.0, self.density, 0.0, 0.0)?;
        context.clear_rect(0.0, 0.0, w, h);
        context.set_image_smoothing_enabled(false);
        if let Some(colour) = scenery.background().filter(|_| self.tier == Tier::Below) {
            context.set_fill_style_str(&format!("#{:08x}", colour.rotate_left(8)));
            context.set_global_alpha(1.0);
            context.fill_rect(0.0, 0.0, w, h);
        }
        let (mut result, mut opacity, mut until) = (Ok(()), f64::NAN, f64::INFINITY);
        // The two canvases are scaled apart, so the ground would show where a trunk below meets its
        // crown above. The lower one therefore gets the opaque pixels of the upper as well.
        let passes = [(Tier::Below, false), (Tier::Above, self.tier == Tier::Below)];
        for &(tier, opaque_only) in &passes[usize::from(self.tier == Tier::Above)..] {
            until = until.min(scenery.paint(tier, [x, y, x + w, y + h], time, &mut |stamp| {
                if result.is_err() || stamp.opacity <= 0.0 || opaque_only && stamp.opacity < 1.0 {
                    return;
                }
                if stamp.opacity != opacity {
                    opacity = stamp.opacity;
                    context.set_global_alpha(opacity.min(1.0));
                }
                result =
                    self.stamp(stamp, Filter { tint: stamp.tint, opaque_only }, scenery, sheets);
            }));
        }
        self.times = time..until;
        result
    }

    fn stamp(
        &self,
        stamp: &Stamp,
        filter: Filter,
        scenery: &Scenery,
        sheets: &mut Sheets,
    ) -> Result<(), JsValue> {
        let sheet = sheets.get(stamp.image, filter, scenery, self.density, &self.document)?;
        let Some((sheet, fineness)) = sheet else { return Ok(()) };
        let (context, density) = (&self.surface.context, self.density);
        let ([a, b, c, d, e, f], [x, y, w, h]) = (stamp.transform, stamp.source);
        // Whole pixels, or neighbours in an offset layer would each half cover the one they share.
        let on_canvas = |at: f64, axis: usize| ((at - self.corner[axis]) * density + 0.5).floor();
        let [a, b, c, d] = [a * density, b * density, c * density, d * density];
        context.set_transform(a, b, c, d, on_canvas(e, 0), on_canvas(f, 1))?;
        let [x, y, source_w, source_h] = [x * fineness, y * fineness, w * fineness, h * fineness];
        context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            sheet, x, y, source_w, source_h, 0.0, 0.0, w, h,
        )
    }
}
