//! The wasm module that reads and paints Tiled maps. www/element/tiled.js drives it.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Array, Uint8Array};
    use taco_game::tiled::{Map, Reader};
    use taco_game::{Error, Lang, Painter};
    use wasm_bindgen::prelude::*;
    use web_sys::Element;

    /// A refusal is thrown as `[english, japanese]`.
    fn refusal(error: Error) -> JsValue {
        Array::of2(&error.message(Lang::En).into(), &error.message(Lang::Ja).into()).into()
    }

    /// A map that is gathering its tilesets and templates.
    #[wasm_bindgen]
    pub struct MapReader(Reader);

    #[wasm_bindgen]
    impl MapReader {
        #[wasm_bindgen(constructor)]
        pub fn new(name: &str, text: &str) -> Result<MapReader, JsValue> {
            Reader::new(name, text).map(Self).map_err(refusal)
        }

        /// The paths of the files to `give` it next.
        pub fn wanted(&self) -> Array {
            self.0.wanted().map(JsValue::from).collect()
        }

        pub fn give(&mut self, path: &str, text: &str) -> Result<(), JsValue> {
            self.0.give(path, text).map_err(refusal)
        }

        pub fn finish(&self) -> Result<BareMap, JsValue> {
            self.0.finish().map(BareMap).map_err(refusal)
        }
    }

    /// A map that lacks its images.
    #[wasm_bindgen]
    pub struct BareMap(Map);

    #[wasm_bindgen]
    impl BareMap {
        /// The path of each image, or null for one that needn't be loaded.
        pub fn wanted(&mut self) -> Array {
            let images = self.0.images().iter();
            images
                .map(|image| if image.wanted { (&image.path).into() } else { JsValue::NULL })
                .collect()
        }

        /// Tells it of the image at `index` in `wanted`.
        pub fn measure(&mut self, index: usize, width: f64, height: f64, address: String) {
            let image = &mut self.0.images()[index];
            (image.size, image.address) = ([width, height], address);
        }

        /// Takes the images to paint from, in the order of `wanted`.
        pub fn finish(self, pictures: &Array, walls: &str) -> Result<MapScenery, JsValue> {
            let picture = |value: JsValue| value.is_object().then(|| value.unchecked_into());
            let pictures = pictures.iter().map(picture).collect();
            let village = self.0.finish(walls).map_err(refusal)?;
            let plan = village.plan.to_bytes().as_slice().into();
            Ok(MapScenery { plan, painter: Painter::new(village.scenery, pictures) })
        }
    }

    /// A map that is ready to play and paint.
    #[wasm_bindgen]
    pub struct MapScenery {
        plan: Uint8Array,
        painter: Painter,
    }

    #[wasm_bindgen]
    impl MapScenery {
        pub fn plan(&self) -> Uint8Array {
            self.plan.clone()
        }

        pub fn attach(&mut self, below: &Element, above: &Element) -> Result<(), JsValue> {
            self.painter.attach(below, above)
        }

        pub fn draw(
            &mut self,
            x: f64,
            y: f64,
            w: f64,
            h: f64,
            time: f64,
            scale: f64,
        ) -> Result<(), JsValue> {
            self.painter.draw([x, y, w, h], time, scale)
        }
    }
}
