//! Puts stamps on one part of a canvas.

use super::sheets::{Filter, Sheets};
use crate::level::tiled::{Pass, Scenery, Stamp};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

/// Filling this many pixels takes about as long as asking for one stamp.
const PIXELS_A_STAMP: f64 = 2_000.0;
/// Filtering a pixel takes this many times as long as filling one.
const FILTER_COST: f64 = 20.0;

pub struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    /// The world's point at the canvas's corner, and the canvas's pixels to a world px.
    corner: [f64; 2],
    density: f64,
    /// The x, y, width and height in pixels that it paints within.
    part: [f64; 4],
    opacity: f64,
    /// What it has done, in small stamps. A clock wouldn't do, since browsers fill the pixels later.
    pub work: f64,
}

impl<'a> Brush<'a> {
    /// `window` is the left, top, right and bottom of the part, in world px.
    pub fn new(
        context: &'a CanvasRenderingContext2d,
        corner: [f64; 2],
        density: f64,
        window: [f64; 4],
    ) -> Self {
        let mut brush = Self { context, corner, density, part: [0.0; 4], opacity: 1.0, work: 0.0 };
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|side| brush.pixel(window[side], side % 2));
        brush.part = [left, top, right - left, bottom - top];
        context.save();
        context.set_image_smoothing_enabled(false);
        context.begin_path();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        brush
    }

    /// Whole pixels, or neighbours in an offset layer would each half cover the one they share.
    fn pixel(&self, at: f64, axis: usize) -> f64 {
        ((at - self.corner[axis]) * self.density + 0.5).floor()
    }

    /// `background` is 0xAARRGGBB.
    pub fn clear(&self, background: Option<u32>) {
        let [x, y, w, h] = self.part;
        self.context.clear_rect(x, y, w, h);
        if let Some(colour) = background {
            self.context.set_fill_style_str(&format!("#{:08x}", colour.rotate_left(8)));
            self.context.fill_rect(x, y, w, h);
        }
    }

    /// Returns false once the pass is over.
    pub fn paint_strip(
        &mut self,
        scenery: &Scenery,
        sheets: &mut Sheets,
        pass: &mut Pass,
        opaque_only: bool,
    ) -> Result<bool, JsValue> {
        let mut result = Ok(());
        self.work += 0.5;
        let has_more = scenery.paint(pass, &mut |stamp| {
            self.work += 0.1;
            if result.is_ok() && stamp.opacity > 0.0 && !(opaque_only && stamp.opacity < 1.0) {
                result =
                    self.stamp(stamp, Filter { tint: stamp.tint, opaque_only }, scenery, sheets);
            }
        });
        result.map(|()| has_more)
    }

    pub fn stamp(
        &mut self,
        stamp: &Stamp,
        filter: Filter,
        scenery: &Scenery,
        sheets: &mut Sheets,
    ) -> Result<(), JsValue> {
        let ([a, b, c, d, e, f], [x, y, w, h]) = (stamp.transform, stamp.source);
        let (left, top) = (self.pixel(e, 0), self.pixel(f, 1));
        let (mut across, mut down) = (self.density, self.density);
        if self.density < 1.0 && a * b == 0.0 && c * d == 0.0 {
            // Tiles still meet exactly, and most of those smaller than a pixel come to nothing.
            let (width, height) = (a * w + c * h, b * w + d * h);
            across = (self.pixel(e + width, 0) - left) / width;
            down = (self.pixel(f + height, 1) - top) / height;
            if across == 0.0 || down == 0.0 {
                return Ok(());
            }
        }
        let image = &scenery.images()[stamp.image];
        let (picture, fineness, pixels_made) =
            sheets.get(stamp.image, image, filter, self.density)?;
        let pixels =
            ((a * d - b * c) * w * h * across * down).abs().min(self.part[2] * self.part[3]);
        self.work += 1.0 + (pixels + pixels_made * FILTER_COST) / PIXELS_A_STAMP;
        if std::mem::replace(&mut self.opacity, stamp.opacity) != stamp.opacity {
            self.context.set_global_alpha(stamp.opacity.min(1.0));
        }
        self.context.set_transform(a * across, b * down, c * across, d * down, left, top)?;
        let [x, y, source_w, source_h] = [x, y, w, h].map(|px| px * fineness);
        self.context.draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            picture, x, y, source_w, source_h, 0.0, 0.0, w, h,
        )
    }
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}
