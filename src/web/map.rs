//! Tiled maps in a page. www/element/tiled.js fetches what the reader asks for, and puts the
//! finished [`LoadedMap`]s in the source that it hands over.

use super::dom;
use super::scenery::{Cutout, Painter};
use super::source::Source;
use super::stage::Stage;
use crate::Game;
use crate::collide::Rect;
use crate::level::tiled::{Deflated, Draft, Image, Loaded, Reader};
use crate::level::{Options, TileMap};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

const MS_A_TICK: f64 = 1000.0 / 60.0;

#[wasm_bindgen]
extern "C" {
    type MapSource;
    #[wasm_bindgen(method, getter)]
    fn maps(this: &MapSource) -> Option<Vec<LoadedMap>>;
}

/// A map that is gathering its tilesets and templates.
#[wasm_bindgen]
pub struct MapReader(Reader);

#[wasm_bindgen]
impl MapReader {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, text: String) -> MapReader {
        Self(Reader::start(name, text))
    }

    /// Each `[bytes, size]` to inflate for the next step, or nothing once all layers are read.
    pub fn next_step(&self) -> Result<Option<Array>, JsValue> {
        let pair =
            |piece: &Deflated| Array::of2(&Uint8Array::from(&*piece.bytes), &piece.size.into());
        Ok(self.0.next_step()?.map(|pieces| pieces.iter().map(pair).collect()))
    }

    pub fn needs_zstd(&self) -> bool {
        self.0.needs_zstd()
    }

    pub fn take_step(&mut self, inflated: &Array) -> Result<(), JsValue> {
        let bytes = |piece: JsValue| piece.unchecked_into::<Uint8Array>().to_vec();
        Ok(self.0.take_step(inflated.iter().map(bytes).collect())?)
    }

    /// The paths of the files that it needs next.
    pub fn wanted(&self) -> Array {
        self.0.wanted().map(JsValue::from).collect()
    }

    pub fn start_file(&mut self, path: &str, text: String) {
        self.0.start_file(path, text);
    }

    /// Whether it should be called again before `wanted`.
    pub fn read_file_on(&mut self) -> Result<bool, JsValue> {
        Ok(self.0.read_file_on()?)
    }

    /// Whether it should be called again before `finish`.
    pub fn link_on(&mut self) -> Result<bool, JsValue> {
        Ok(self.0.link_on()?)
    }

    pub fn finish(self) -> Result<MapDraft, JsValue> {
        Ok(MapDraft(self.0.finish()?))
    }
}

/// A map that lacks its images.
#[wasm_bindgen]
pub struct MapDraft(Draft);

#[wasm_bindgen]
impl MapDraft {
    /// For each image: `[path, isScenery, declaredWidth, declaredHeight]`.
    pub fn wanted(&mut self) -> Array {
        let describe = |image: &Image| {
            let [w, h] = image.declared.map(JsValue::from);
            Array::of4(&(&image.path).into(), &image.is_scenery.into(), &w, &h)
        };
        self.0.images().iter().map(describe).collect()
    }

    /// Tells it of the image at `index` in `wanted`.
    pub fn measure(
        &mut self,
        index: usize,
        width: f64,
        height: f64,
        address: String,
        is_drawing: bool,
    ) {
        let image = &mut self.0.images()[index];
        (image.size, image.address, image.is_drawing) = ([width, height], address, is_drawing);
    }

    /// Takes the images to paint from, in the order of `wanted`.
    pub fn finish(self, pictures: &Array, walls: &str) -> Result<LoadedMap, JsValue> {
        let Loaded { map, scenery } = self.0.finish(walls)?;
        let painter = Painter::new(scenery, pictures.iter().map(JsCast::unchecked_into).collect());
        Ok(LoadedMap { map, painter })
    }
}

/// A map that is ready to play and paint.
#[wasm_bindgen]
pub struct LoadedMap {
    map: TileMap,
    painter: Painter,
}

fn loaded_maps(source: &Source) -> Vec<LoadedMap> {
    source.unchecked_ref::<MapSource>().maps().unwrap_or_default()
}

/// The source's maps, for a game that has no stage.
pub(super) fn maps_of(source: &Source) -> impl Iterator<Item = TileMap> {
    loaded_maps(source).into_iter().map(|loaded| loaded.map)
}

/// Shares the source's maps between the game and its stage.
pub(super) fn add_maps(
    source: &Source,
    mut options: Options,
    mut stage: Stage,
) -> (Options, Stage) {
    for LoadedMap { map, painter } in loaded_maps(source) {
        stage.backdrop.painters.push(painter);
        options = options.map(map);
    }
    (options, stage)
}

/// The layers under and over the sprites, and what paints them.
pub struct Backdrop {
    below: HtmlElement,
    above: HtmlElement,
    /// One for each map.
    painters: Vec<Painter>,
    /// The time of the animations in ms, and the screen's pixels to a world px.
    time: f64,
    scale: f64,
}

impl Backdrop {
    pub fn around(sprites: &HtmlElement) -> Self {
        let world = sprites.parent_element().unwrap_throw();
        let [below, above] =
            ["below", "above"].map(|class| dom::add(&world, "div", &[("class", class)]));
        let _ = world.insert_before(&below, Some(sprites));
        Self { below, above, painters: Vec::new(), time: 0.0, scale: 1.0 }
    }

    pub fn is_painting(&self) -> bool {
        self.painters.iter().any(Painter::is_painting)
    }

    /// `scale` is the number of CSS px to a world px.
    pub fn draw(&mut self, game: &Game, Rect { x, y, w, h }: Rect, scale: f64) {
        if self.painters.is_empty() {
            return;
        }
        let window = dom::window();
        let calm = window.match_media("(prefers-reduced-motion: reduce)");
        let is_calm = calm.ok().flatten().is_some_and(|query| query.matches());
        self.time = if is_calm { 0.0 } else { f64::from(game.progress().ticks) * MS_A_TICK };
        self.scale = scale * window.device_pixel_ratio();
        let (shown, cut_out) = game.scene().scenery().unzip();
        for (index, painter) in self.painters.iter_mut().enumerate() {
            if index == shown.unwrap_or(0) {
                painter.attach([&self.below, &self.above], cut_out).unwrap_throw();
                painter.draw([x, y, w, h], self.time, self.scale).unwrap_throw();
            } else {
                painter.detach();
            }
        }
    }

    /// Paints a sprite's [tile](crate::scene::Sprite::tile), as of the last [`draw`](Self::draw).
    pub fn draw_tile(&mut self, (map, piece): (usize, usize), cutout: &mut Cutout) {
        self.painters[map].cut_out(piece, cutout, self.time, self.scale).unwrap_throw();
    }
}
