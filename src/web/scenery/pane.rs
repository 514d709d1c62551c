//! One canvas that follows the view. When the view moves, what is painted moves along, and only the
//! edges that come in are painted.

use super::Surface;
use super::brush::Brush;
use super::sheets::Sheets;
use crate::level::tiled::{Band, Pass, Scenery};
use crate::web::dom;
use std::ops::Range;
use wasm_bindgen::JsValue;
use web_sys::Element;

/// How far, in px, the view can move before the canvas must.
const MARGIN: f64 = 64.0;
/// The [work](Brush::work) of one frame. A picture that needs more comes in over several.
const WORK_A_FRAME: f64 = 30_000.0;

pub struct Pane {
    band: Band,
    /// The band that lies just over it, on the other side of the characters, if that scrolls with it.
    cover: Option<Band>,
    background: Option<u32>,
    /// How far parallax has moved it, in world px.
    shift: [f64; 2],
    surface: Surface,
    /// Its corner and size in world px, and its pixels to one of those.
    corner: [f64; 2],
    size: [f64; 2],
    density: f64,
    /// The times for which what is painted is right.
    times: Range<f64>,
    /// It took several frames to paint, so its animations stand still.
    is_heavy: bool,
    jobs: Vec<Job>,
}

/// A part of the world that is still to be painted.
struct Job {
    /// Left, top, right and bottom.
    window: [f64; 4],
    is_begun: bool,
    /// Each with whether only its opaque pixels count.
    passes: Vec<(Pass, bool)>,
}

impl Pane {
    pub fn new(
        band: Band,
        cover: Option<Band>,
        background: Option<u32>,
        container: &Element,
    ) -> Result<Self, JsValue> {
        let surface = Surface::new()?;
        dom::style(&surface.canvas).set(&"position".into(), &"absolute".into());
        container.append_child(&surface.canvas)?;
        let (corner, size, jobs) = ([0.0; 2], [0.0; 2], Vec::new());
        Ok(Self {
            band,
            cover,
            background,
            shift: [0.0; 2],
            surface,
            corner,
            size,
            density: 0.0,
            times: 0.0..0.0,
            is_heavy: false,
            jobs,
        })
    }

    /// Where what it can show begins and ends on an axis. Parallax brings in what is outside the world.
    fn extent(&self, axis: usize, scenery: &Scenery) -> [f64; 2] {
        let is_fixed = self.band.parallax[axis] == 1.0;
        if is_fixed { [0.0, scenery.size()[axis]] } else { [f64::NEG_INFINITY, f64::INFINITY] }
    }

    pub fn size_for(&self, view: [f64; 4], scenery: &Scenery) -> [f64; 2] {
        [0, 1].map(|axis| (view[axis + 2].ceil() + 2.0 * MARGIN).min(self.extent(axis, scenery)[1]))
    }

    pub fn is_painting(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Covers `view`, and notes what must be painted for that.
    pub fn follow(
        &mut self,
        scenery: &Scenery,
        view: [f64; 4],
        time: f64,
        density: f64,
    ) -> Result<(), JsValue> {
        let shift = scenery.shift(&self.band, view);
        if std::mem::replace(&mut self.shift, shift) != shift {
            let [x, y] = shift.map(|px| JsValue::from(px) + JsValue::from("px "));
            dom::style(&self.surface.canvas).set(&"translate".into(), &(x + y));
        }
        let view = [view[0] - shift[0], view[1] - shift[1], view[2], view[3]];
        // Corner and size are whole pixels of the canvas, even where one of those is several px.
        let pixel = (1.0 / density).round().max(1.0);
        let size = self.size_for(view, scenery).map(|px| (px / pixel).ceil() * pixel);
        let corner = [0, 1].map(|axis| {
            let [start, end] = self.extent(axis, scenery);
            ((view[axis] - MARGIN).floor().min(end - size[axis]).max(start) / pixel).ceil() * pixel
        });
        let has_moved = (0..2).any(|axis| {
            let [start, end] = self.extent(axis, scenery);
            view[axis].max(start) < self.corner[axis]
                || (view[axis] + view[axis + 2]).min(end) > self.corner[axis] + size[axis]
        });
        let is_resized = size != self.size || density != self.density;
        if is_resized {
            (self.size, self.density, self.is_heavy) = (size, density, false);
            self.surface.resize(size.map(|px| (px * density).round()));
            self.set_lengths(["width", "height"], size);
        }
        if is_resized || !self.is_heavy && !self.times.contains(&time) {
            self.place(corner);
            self.times = time..f64::INFINITY;
            self.jobs.clear();
            self.add_job(self.window());
        } else if has_moved && corner != self.corner {
            self.scroll(corner)?;
        }
        Ok(())
    }

    fn window(&self) -> [f64; 4] {
        let ([x, y], [w, h]) = (self.corner, self.size);
        [x, y, x + w, y + h]
    }

    fn place(&mut self, corner: [f64; 2]) {
        self.corner = corner;
        self.set_lengths(["left", "top"], corner);
    }

    fn set_lengths(&self, names: [&str; 2], lengths: [f64; 2]) {
        for (name, length) in names.into_iter().zip(lengths) {
            dom::style(&self.surface.canvas)
                .set(&name.into(), &(JsValue::from(length) + JsValue::from("px")));
        }
    }

    fn scroll(&mut self, corner: [f64; 2]) -> Result<(), JsValue> {
        let old = self.window();
        let [x, y] = [0, 1].map(|axis| ((old[axis] - corner[axis]) * self.density).round());
        let Surface { canvas, context } = &self.surface;
        context.set_global_composite_operation("copy")?;
        context.draw_image_with_html_canvas_element(canvas, x, y)?;
        context.set_global_composite_operation("source-over")?;
        self.place(corner);
        let new = self.window();
        let meets = |[left, top, right, bottom]: [f64; 4]| {
            left < new[2] && top < new[3] && right > new[0] && bottom > new[1]
        };
        self.jobs.retain(|job| meets(job.window));
        for axis in (0..2).filter(|&axis| old[axis] != new[axis]) {
            let mut edge = new;
            if new[axis] < old[axis] {
                edge[axis + 2] = old[axis].min(new[axis + 2]);
            } else {
                edge[axis] = old[axis + 2].max(new[axis]);
            }
            self.add_job(edge);
        }
        Ok(())
    }

    fn add_job(&mut self, window: [f64; 4]) {
        // A stamp is moved to a whole pixel, which may bring it in from just outside.
        let slack = (1.0 / self.density).max(1.0);
        let around = [0, 1, 2, 3].map(|side| window[side] + if side < 2 { -slack } else { slack });
        let pass = |band| Pass::of(band, around, self.times.start);
        // The two canvases are scaled apart, so the ground would show where a trunk below meets its
        // crown above. The lower one therefore gets the opaque pixels of the upper as well.
        let mut passes = vec![(pass(&self.band), false)];
        passes.extend(self.cover.as_ref().map(|cover| (pass(cover), true)));
        self.jobs.push(Job { window, is_begun: false, passes });
    }

    /// Does one frame's share of what is to be painted.
    pub fn paint(&mut self, scenery: &Scenery, sheets: &mut Sheets) -> Result<(), JsValue> {
        let mut work = 0.0;
        while let Some(job) = self.jobs.first_mut() {
            let mut brush =
                Brush::new(&self.surface.context, self.corner, self.density, job.window);
            if !std::mem::replace(&mut job.is_begun, true) {
                brush.clear(self.background);
            }
            while let Some((pass, opaque_only)) = job.passes.first_mut() {
                if work + brush.work > WORK_A_FRAME {
                    self.is_heavy = true;
                    return Ok(());
                } else if !brush.paint_strip(scenery, sheets, pass, *opaque_only)? {
                    self.times.end = self.times.end.min(pass.until);
                    job.passes.remove(0);
                }
            }
            work += brush.work;
            self.jobs.remove(0);
        }
        Ok(())
    }
}
