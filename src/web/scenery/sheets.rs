//! A map's images, made ready to stamp from.

use super::{LARGEST_CANVAS, Picture, Surface};
use crate::level::tiled::{Image, Scenery, Stamp};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{Document, HtmlCanvasElement, ImageData};

struct Sheet {
    tint: Option<u32>,
    /// Its pixels to one of the image's.
    fineness: f64,
    surface: Surface,
}

pub struct Sheets {
    pictures: Vec<Option<Picture>>,
    /// For each image, a sheet for each tint.
    ready: Vec<Vec<Sheet>>,
}

impl Sheets {
    pub fn new(pictures: Vec<Option<Picture>>) -> Self {
        Self { ready: pictures.iter().map(|_| Vec::new()).collect(), pictures }
    }

    /// The sheet to cut a stamp from, and its fineness.
    pub fn get(
        &mut self,
        stamp: &Stamp,
        scenery: &Scenery,
        density: f64,
        document: &Document,
    ) -> Result<Option<(&HtmlCanvasElement, f64)>, JsValue> {
        let (image, sheets) = (&scenery.images()[stamp.image], &mut self.ready[stamp.image]);
        let Some(picture) = &self.pictures[stamp.image] else { return Ok(None) };
        // A drawing is as sharp as the screen allows.
        let fits = image.size[0] * image.size[1] * density * density <= LARGEST_CANVAS;
        let fineness = if image.path.ends_with(".svg") && fits { density } else { 1.0 };
        sheets.retain(|sheet| sheet.fineness == fineness);
        if sheets.iter().all(|sheet| sheet.tint != stamp.tint) {
            let surface = prepare(Surface::new(document)?, picture, image, stamp.tint, fineness)?;
            sheets.push(Sheet { tint: stamp.tint, fineness, surface });
        }
        let sheet = sheets.iter().find(|sheet| sheet.tint == stamp.tint);
        Ok(sheet.map(|sheet| (&sheet.surface.canvas, fineness)))
    }
}

fn prepare(
    surface: Surface,
    picture: &Picture,
    image: &Image,
    tint: Option<u32>,
    fineness: f64,
) -> Result<Surface, JsValue> {
    let [w, h] = image.size.map(|length| length * fineness);
    surface.resize([w, h]);
    let context = &surface.context;
    context.draw_image_with_html_image_element_and_dw_and_dh(picture, 0.0, 0.0, w, h)?;
    if tint.is_some() || image.transparent.is_some() {
        let mut pixels = context.get_image_data(0.0, 0.0, w, h)?.data();
        recolour(&mut pixels, image.transparent, tint.unwrap_or(u32::MAX));
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(&pixels), w as u32)?;
        context.put_image_data(&pixels, 0.0, 0.0)?;
    }
    Ok(surface)
}

/// Clears the transparent colour from RGBA pixels, and multiplies the rest by `tint`.
fn recolour(pixels: &mut [u8], transparent: Option<u32>, tint: u32) {
    let as_rgba = |colour: u32| colour.rotate_left(8).to_be_bytes();
    for pixel in pixels.as_chunks_mut::<4>().0 {
        let by = if transparent.map(as_rgba) == Some(*pixel) { [0; 4] } else { as_rgba(tint) };
        for (channel, by) in pixel.iter_mut().zip(by) {
            *channel = ((u32::from(*channel) * u32::from(by) + 127) / 255) as u8;
        }
    }
}
