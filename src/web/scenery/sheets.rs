//! A map's images, made ready to stamp from.

use super::{LARGEST_CANVAS, Picture, Surface};
use crate::level::tiled::Image;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::ImageData;

/// Of one image. Past this many tints, the oldest is made again when it is needed.
const MOST_SHEETS: usize = 16;

/// What is done to an image's pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    /// A colour to multiply by, as 0xAARRGGBB.
    pub tint: Option<u32>,
    pub opaque_only: bool,
}

struct Sheet {
    filter: Filter,
    /// Its pixels to one of the image's.
    fineness: f64,
    surface: Surface,
}

pub struct Sheets {
    pictures: Vec<Picture>,
    /// For each image, a sheet for each filter.
    ready: Vec<Vec<Sheet>>,
}

impl Sheets {
    pub fn new(pictures: Vec<Picture>) -> Self {
        Self { ready: pictures.iter().map(|_| Vec::new()).collect(), pictures }
    }

    /// What to cut from for the `image` at `place`, its pixels to one of the image's, and how many
    /// pixels had to be made just now.
    pub fn get(
        &mut self,
        place: usize,
        image: &Image,
        filter: Filter,
        density: f64,
    ) -> Result<(&Picture, f64, f64), JsValue> {
        let (picture, sheets, [w, h]) = (&self.pictures[place], &mut self.ready[place], image.size);
        if !image.is_drawing && filter == Filter::default() && image.transparent.is_none() {
            return Ok((picture, 1.0, 0.0));
        }
        // A drawing is as sharp as the screen allows.
        let fits = w * h * density * density <= LARGEST_CANVAS;
        let fineness = if fits && image.is_drawing { density.max(1.0) } else { 1.0 };
        sheets.retain(|sheet| sheet.fineness == fineness);
        let known = sheets.iter().position(|sheet| sheet.filter == filter);
        if known.is_none() {
            let sheet = Sheet { filter, fineness, surface: Surface::new()? };
            sheet.fill(picture, image)?;
            sheets.insert(0, sheet);
            sheets.truncate(MOST_SHEETS);
        }
        let made = known.map_or(w * h * fineness * fineness, |_| 0.0);
        Ok((sheets[known.unwrap_or(0)].surface.canvas.unchecked_ref(), fineness, made))
    }
}

impl Sheet {
    fn fill(&self, picture: &Picture, image: &Image) -> Result<(), JsValue> {
        let (context, [w, h]) = (&self.surface.context, image.size.map(|px| px * self.fineness));
        self.surface.resize([w, h]);
        context.draw_image_with_html_image_element_and_dw_and_dh(picture, 0.0, 0.0, w, h)?;
        if self.filter == Filter::default() && image.transparent.is_none() {
            return Ok(());
        }
        match context.get_image_data(0.0, 0.0, w, h).map(|pixels| pixels.data()) {
            Ok(mut pixels) => {
                self.filter.apply(&mut pixels, image.transparent);
                let pixels = ImageData::new_with_u8_clamped_array(Clamped(&pixels), w as u32)?;
                context.put_image_data(&pixels, 0.0, 0.0)?;
            }
            // A sandboxed frame may show a picture but not read it. Hairlines beat a doubled shadow.
            Err(_) if self.filter.opaque_only => context.clear_rect(0.0, 0.0, w, h),
            Err(_) => {}
        }
        Ok(())
    }
}

impl Filter {
    /// Filters RGBA pixels, and clears those of the `transparent` colour.
    fn apply(self, pixels: &mut [u8], transparent: Option<u32>) {
        let as_rgba = |colour: u32| colour.rotate_left(8).to_be_bytes();
        let (tint, transparent) = (self.tint.map(as_rgba), transparent.map(as_rgba));
        for pixel in pixels.as_chunks_mut::<4>().0 {
            let is_transparent = transparent == Some(*pixel);
            for (channel, by) in pixel.iter_mut().zip(tint.iter().flatten()) {
                *channel = ((u32::from(*channel) * u32::from(*by) + 127) / 255) as u8;
            }
            if is_transparent || self.opaque_only && pixel[3] < 255 {
                *pixel = [0; 4];
            }
        }
    }
}
