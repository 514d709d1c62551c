//! A map's images, made ready to stamp from.

use super::{LARGEST_CANVAS, Picture, Surface};
use crate::level::tiled::{Image, Scenery};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{Document, HtmlCanvasElement, ImageData};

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
    pictures: Vec<Option<Picture>>,
    /// For each image, a sheet for each filter.
    ready: Vec<Vec<Sheet>>,
}

impl Sheets {
    pub fn new(pictures: Vec<Option<Picture>>) -> Self {
        Self { ready: pictures.iter().map(|_| Vec::new()).collect(), pictures }
    }

    /// The sheet to cut from for one of the scenery's images, and its fineness.
    pub fn get(
        &mut self,
        image: usize,
        filter: Filter,
        scenery: &Scenery,
        density: f64,
        document: &Document,
    ) -> Result<Option<(&HtmlCanvasElement, f64)>, JsValue> {
        let Some(picture) = &self.pictures[image] else { return Ok(None) };
        let (image, sheets) = (&scenery.images()[image], &mut self.ready[image]);
        // A drawing is as sharp as the screen allows.
        let fits = image.size[0] * image.size[1] * density * density <= LARGEST_CANVAS;
        let fineness = if fits && image.path.ends_with(".svg") { density } else { 1.0 };
        sheets.retain(|sheet| sheet.fineness == fineness);
        if sheets.iter().all(|sheet| sheet.filter != filter) {
            let sheet = Sheet { filter, fineness, surface: Surface::new(document)? };
            sheet.fill(picture, image)?;
            sheets.push(sheet);
        }
        let sheet = sheets.iter().find(|sheet| sheet.filter == filter);
        Ok(sheet.map(|sheet| (&sheet.surface.canvas, fineness)))
    }
}

impl Sheet {
    fn fill(&self, picture: &Picture, image: &Image) -> Result<(), JsValue> {
        let (context, [w, h]) = (&self.surface.context, image.size.map(|px| px * self.fineness));
        self.surface.resize([w, h]);
        context.draw_image_with_html_image_element_and_dw_and_dh(picture, 0.0, 0.0, w, h)?;
        if self.filter != Filter::default() || image.transparent.is_some() {
            let mut pixels = context.get_image_data(0.0, 0.0, w, h)?.data();
            self.filter.apply(&mut pixels, image.transparent);
            let pixels = ImageData::new_with_u8_clamped_array(Clamped(&pixels), w as u32)?;
            context.put_image_data(&pixels, 0.0, 0.0)?;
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
