//! What to paint for a window on the world, as a list of stamps.

use super::affine::{Affine, Point, bounds};
use super::characters::Characters;
use super::layer::{Content, Layer};
use super::map::Map;
use super::style::NO_TINT;
use super::tileset::TileRef;
use super::{Image, order};
use crate::level::cells::Cells;
use std::ops::Range;

const OBJECTS_A_STRIP: usize = 64;

/// Left, top, right and bottom, in px.
type Edges = [f64; 4];

/// Which side of the characters a layer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// They walk over it.
    Below,
    /// It covers them.
    Above,
}

/// A part of an image, to be drawn once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    /// Its place in [`Scenery::images`].
    pub image: usize,
    /// The part's x, y, width and height in the image.
    pub source: [f64; 4],
    /// Takes the part, with its top left corner at the origin, to world px, as on a canvas.
    pub transform: [f64; 6],
    /// From 0 to 1.
    pub opacity: f64,
    /// A colour to multiply by, as 0xAARRGGBB.
    pub tint: Option<u32>,
}

/// One painting of a tier, which may be spread over several frames.
pub struct Pass {
    tier: Tier,
    window: Edges,
    time: f64,
    /// What comes next.
    layer: usize,
    strip: usize,
    /// The time at which an animation changes what has been stamped, or infinity.
    pub until: f64,
}

impl Pass {
    /// Of what shows in `window` (left, top, right, bottom) at `time` ms.
    pub fn new(tier: Tier, window: [f64; 4], time: f64) -> Self {
        Self { tier, window, time, layer: 0, strip: 0, until: f64::INFINITY }
    }
}

/// A visible layer, with what is needed to find the part of it in a window.
struct Drawn {
    layer: usize,
    /// How far tiles reach from their cells' bottom left corners.
    reach: Edges,
    /// The places and bounds of the tile objects, in drawing order.
    objects: Vec<(usize, Edges)>,
}

/// The parts of a map that show.
pub struct Scenery {
    map: Map,
    drawn: Vec<Drawn>,
    /// How many of `drawn` are below the characters.
    below: usize,
}

impl Scenery {
    pub(super) fn new(map: Map, characters: &Characters) -> Self {
        let (mut drawn, mut below, mut covers) = (Vec::new(), 0, false);
        for (place, layer) in map.layers.iter().enumerate() {
            covers |= layer.style.is_above;
            let objects = objects(&map, place, characters);
            let has_pictures = match &layer.content {
                Content::Tiles { cells, .. } => cells.filled > 0,
                Content::Objects { .. } => !objects.is_empty(),
                Content::Image { image, .. } => image.is_some(),
            };
            if layer.style.visible && has_pictures {
                drawn.push(Drawn { layer: place, reach: reach(&map, layer), objects });
                below += usize::from(!covers);
            }
            // A start under the very ground says nothing of heights.
            covers |= below > 0 && characters.start.is_some_and(|(layer, _)| layer == place);
        }
        Self { map, drawn, below }
    }

    pub(super) fn is_animated(&self) -> bool {
        let moves = |&(_, tile): &(u32, Option<TileRef>)| {
            tile.is_some_and(|tile| self.map.art.frames(tile).len() > 1)
        };
        self.drawn.iter().any(|drawn| self.map.layers[drawn.layer].tiles().iter().any(moves))
    }

    /// The images that stamps are cut from.
    pub fn images(&self) -> &[Image] {
        &self.map.art.images
    }

    /// A cell's width and height in px.
    pub fn cell_size(&self) -> [f64; 2] {
        self.map.cell
    }

    /// The world's width and height in px.
    pub fn size(&self) -> [f64; 2] {
        let Map { columns, rows, cell, .. } = self.map;
        [columns as f64 * cell[0], rows as f64 * cell[1]]
    }

    /// The colour behind the map, as 0xAARRGGBB.
    pub fn background(&self) -> Option<u32> {
        self.map.background
    }

    /// Whether a tier has any layer.
    pub fn has(&self, tier: Tier) -> bool {
        !self.layers(tier).is_empty()
    }

    fn layers(&self, tier: Tier) -> &[Drawn] {
        if tier == Tier::Below { &self.drawn[..self.below] } else { &self.drawn[self.below..] }
    }

    /// Stamps the next strip of a pass, bottom first: a row of one layer, or a few objects. Returns
    /// false once the pass is over.
    pub fn paint(&self, pass: &mut Pass, stamp: &mut dyn FnMut(&Stamp)) -> bool {
        let Some(drawn) = self.layers(pass.tier).get(pass.layer) else { return false };
        let layer = &self.map.layers[drawn.layer];
        let ([x, y], [left, top, right, bottom]) = (layer.style.offset, pass.window);
        let window = [left - x, top - y, right - x, bottom - y];
        let mut brush = Brush { map: &self.map, layer, window, pass, stamp };
        let painted = match layer.content {
            Content::Tiles { ref cells, ref tiles } => brush.cells(cells, tiles, drawn.reach),
            Content::Objects { .. } => brush.objects(&drawn.objects),
            Content::Image { image, repeats } => {
                image.and_then(|image| brush.image(image, repeats))
            }
        };
        (pass.layer, pass.strip) = match painted {
            Some(()) => (pass.layer, pass.strip + 1),
            None => (pass.layer + 1, 0),
        };
        true
    }
}

fn reach(map: &Map, layer: &Layer) -> Edges {
    let Content::Tiles { tiles, .. } = &layer.content else { return [0.0; 4] };
    let mut points: Vec<Point> = Vec::new();
    for &tile in tiles.iter().flatten() {
        points.extend(map.placement(tile, tile, 0, -1).corners(map.art.size(tile)));
        let [left, top, right, bottom] = bounds(&points);
        points = vec![[left, top], [right, bottom]];
    }
    if points.is_empty() { [0.0; 4] } else { bounds(&points) }
}

fn objects(map: &Map, layer: usize, characters: &Characters) -> Vec<(usize, Edges)> {
    let Content::Objects { objects, drawn_by_y } = &map.layers[layer].content else {
        return Vec::new();
    };
    let depth = if *drawn_by_y { 1000.0 } else { 0.0 };
    let depths: Vec<_> =
        objects.iter().map(|object| (object.geometry.position[1] * depth) as i64).collect();
    let shown = |place: usize| {
        let object = &objects[place];
        let is_scenery = characters.get((layer, place)).is_none_or(|one| one.is_scenery);
        let tile = object.tile.filter(|_| object.visible && is_scenery)?;
        Some((place, bounds(&object.placement(tile, tile, &map.art).corners(map.art.size(tile)))))
    };
    order(&depths).into_iter().filter_map(shown).collect()
}

/// Paints one strip of one layer. Each way of doing so gives `None` if there is no such strip.
struct Brush<'a> {
    map: &'a Map,
    layer: &'a Layer,
    /// In the layer's own px.
    window: Edges,
    pass: &'a mut Pass,
    stamp: &'a mut dyn FnMut(&Stamp),
}

impl Brush<'_> {
    /// Which of the things at each multiple of `step`, reaching `from` it and `to`, show on an axis.
    fn showing(&self, axis: usize, step: f64, from: f64, to: f64) -> Range<i32> {
        let first = ((self.window[axis] - to) / step).floor() + 1.0;
        first as i32..((self.window[axis + 2] - from) / step).ceil() as i32
    }

    fn cells(&mut self, cells: &Cells, tiles: &[Option<TileRef>], reach: Edges) -> Option<()> {
        let (map, area, [w, h], [left, top, right, bottom]) =
            (self.map, cells.area, self.map.cell, reach);
        let within = |range: Range<i32>, first: i32, count: i32| {
            range.start.max(first)..range.end.min(first + count)
        };
        let mut rows = within(self.showing(1, h, top + h, bottom + h), area.top, area.rows);
        let row = if map.reversed[1] {
            rows.nth_back(self.pass.strip)
        } else {
            rows.nth(self.pass.strip)
        }?;
        let mut columns = within(self.showing(0, w, left, right), area.left, area.columns);
        while let Some(column) = if map.reversed[0] { columns.next_back() } else { columns.next() }
        {
            if let Some(tile) = tiles[cells.place(area.index(column, row))] {
                self.tile(tile, 1.0, &|frame| map.placement(tile, frame, column, row));
            }
        }
        Some(())
    }

    fn objects(&mut self, shown: &[(usize, Edges)]) -> Option<()> {
        let (art, [left, top, right, bottom]) = (&self.map.art, self.window);
        for &(place, [l, t, r, b]) in shown.chunks(OBJECTS_A_STRIP).nth(self.pass.strip)? {
            let object = &self.layer.objects()[place];
            if let Some(tile) =
                object.tile.filter(|_| l < right && r > left && t < bottom && b > top)
            {
                self.tile(tile, object.opacity, &|frame| object.placement(tile, frame, art));
            }
        }
        Some(())
    }

    fn image(&mut self, image: usize, repeats: [bool; 2]) -> Option<()> {
        let size @ [w, h] = self.map.art.images[image].size;
        let copies = |axis: usize| {
            let all = self.showing(axis, size[axis], 0.0, size[axis]);
            if repeats[axis] { all } else { all.start.max(0)..all.end.min(1) }
        };
        let row = copies(1).nth(self.pass.strip)?;
        for column in copies(0) {
            let place = Affine::moving([f64::from(column) * w, f64::from(row) * h]);
            self.put(image, [0.0, 0.0, w, h], 1.0, &place);
        }
        Some(())
    }

    fn tile(&mut self, mut tile: TileRef, opacity: f64, place: &dyn Fn(TileRef) -> Affine) {
        let (frames, time) = (self.map.art.frames(tile), self.pass.time);
        if let Some(&(_, period)) = frames.last().filter(|last| last.1 > 0.0) {
            let began = (time / period).floor() * period;
            if let Some(&(id, end)) =
                frames.get(frames.partition_point(|frame| began + frame.1 <= time))
            {
                tile.id = id;
                self.pass.until = self.pass.until.min(began + end);
            }
        }
        if let Some((image, source)) = self.map.art.source(tile) {
            self.put(image, source, opacity, &place(tile));
        }
    }

    fn put(&mut self, image: usize, source: [f64; 4], opacity: f64, place: &Affine) {
        let style = &self.layer.style;
        let (transform, tint) =
            (place.moved(style.offset).0, Some(style.tint).filter(|&t| t != NO_TINT));
        (self.stamp)(&Stamp { image, source, transform, opacity: style.opacity * opacity, tint });
    }
}
