//! What to paint for a window on the world, as a list of stamps.

use super::affine::{Affine, Point, bounds};
use super::cells::{Cells, TILE_BITS};
use super::layer::{Content, Layer, NO_TINT};
use super::tileset::{Image, TileRef};
use super::{Map, order, words};
use std::ops::Range;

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
    pub(super) fn new(map: Map) -> Self {
        let is_above =
            |name: &String| name.trim().chars().map(words::fold).take(5).eq("above".chars());
        let (mut drawn, mut below, mut covers) = (Vec::new(), 0, false);
        for (place, layer) in map.layers.iter().enumerate() {
            covers |= layer.style.names.iter().any(is_above);
            let has_pictures =
                !layer.tiles.is_empty() || matches!(layer.content, Content::Image { .. });
            if layer.style.visible && has_pictures {
                drawn.push(Drawn {
                    layer: place,
                    reach: reach(&map, layer),
                    objects: objects(&map, place),
                });
                below += usize::from(!covers);
            }
            covers |= map.cast.start_layer() == Some(place);
        }
        Self { map, drawn, below }
    }

    /// The images that stamps are cut from.
    pub fn images(&self) -> &[Image] {
        &self.map.art.images
    }

    /// The world's width and height in px.
    pub fn size(&self) -> [f64; 2] {
        let Map { area, cell, .. } = &self.map;
        [f64::from(area.columns) * cell[0], f64::from(area.rows) * cell[1]]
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

    /// Stamps what shows in `window` (left, top, right, bottom) at `time` ms, bottom first.
    /// Returns the time at which an animation next changes that, or infinity.
    pub fn paint(
        &self,
        tier: Tier,
        window: [f64; 4],
        time: f64,
        stamp: &mut dyn FnMut(&Stamp),
    ) -> f64 {
        let mut until = f64::INFINITY;
        for drawn in self.layers(tier) {
            let layer = &self.map.layers[drawn.layer];
            let ([x, y], [left, top, right, bottom]) = (layer.style.offset, window);
            let window = [left - x, top - y, right - x, bottom - y];
            let mut brush = Brush { map: &self.map, layer, window, time, until: &mut until, stamp };
            match layer.content {
                Content::Tiles(ref cells) => brush.cells(cells, drawn.reach),
                Content::Objects { .. } => brush.objects(&drawn.objects),
                Content::Image { image, repeats } => {
                    _ = image.map(|image| brush.image(image, repeats))
                }
            }
        }
        until
    }
}

/// The bounds of every frame of `tile`, where `place` puts it.
fn extent(map: &Map, tile: TileRef, place: &dyn Fn(TileRef) -> Affine, points: &mut Vec<Point>) {
    let frames = map.art.frames(tile).iter().map(|&(id, _)| TileRef { id, ..tile });
    for frame in frames.chain([tile]) {
        points.extend_from_slice(&place(frame).corners(map.art.size(frame)));
    }
    let [left, top, right, bottom] = bounds(points);
    *points = vec![[left, top], [right, bottom]];
}

fn reach(map: &Map, layer: &Layer) -> Edges {
    let mut points = Vec::new();
    for &tile in &layer.tiles {
        extent(map, tile, &|frame| map.placement(frame, 0, -1), &mut points);
    }
    bounds(&points)
}

fn objects(map: &Map, layer: usize) -> Vec<(usize, Edges)> {
    let Content::Objects { objects, drawn_by_y } = &map.layers[layer].content else {
        return Vec::new();
    };
    let mut shown: Vec<bool> = objects
        .iter()
        .map(|object| object.giving("visible").flag("visible") != Some(false))
        .collect();
    map.cast
        .walkers()
        .filter(|walker| walker.0 == layer)
        .for_each(|walker| shown[walker.1] = false);
    let depth = if *drawn_by_y { 1000.0 } else { 0.0 };
    let mut found = Vec::new();
    for place in order(&mut objects.iter().map(|object| (object.position[1] * depth) as i64)) {
        if let Some(tile) = objects[place].tile.filter(|_| shown[place]) {
            let mut points = Vec::new();
            extent(map, tile, &|frame| objects[place].placement(frame, &map.art), &mut points);
            found.push((place, bounds(&points)));
        }
    }
    found
}

/// Paints one layer.
struct Brush<'a> {
    map: &'a Map,
    layer: &'a Layer,
    /// In the layer's own px.
    window: Edges,
    time: f64,
    until: &'a mut f64,
    stamp: &'a mut dyn FnMut(&Stamp),
}

impl Brush<'_> {
    /// Which of the things at each multiple of `step`, reaching `from` it and `to`, show on an axis.
    fn showing(&self, axis: usize, step: f64, from: f64, to: f64) -> Range<i32> {
        let first = ((self.window[axis] - to) / step).floor() + 1.0;
        first as i32..((self.window[axis + 2] - from) / step).ceil() as i32
    }

    fn cells(&mut self, cells: &Cells, [left, top, right, bottom]: Edges) {
        let (map, area, [w, h]) = (self.map, cells.area, self.map.cell);
        let ordered = |range: Range<i32>, first: i32, count: i32, reversed: bool| {
            let (start, end) = (range.start.max(first), range.end.min(first + count));
            (start..end).map(move |index| if reversed { start + (end - 1 - index) } else { index })
        };
        let columns =
            ordered(self.showing(0, w, left, right), area.left, area.columns, map.reversed[0]);
        for row in
            ordered(self.showing(1, h, top + h, bottom + h), area.top, area.rows, map.reversed[1])
        {
            for column in columns.clone() {
                let gid =
                    cells.gids[((row - area.top) * area.columns + column - area.left) as usize];
                if gid & TILE_BITS != 0
                    && let Some(tile) = map.art.find(gid)
                {
                    self.tile(tile, &|frame| map.placement(frame, column, row));
                }
            }
        }
    }

    fn objects(&mut self, shown: &[(usize, Edges)]) {
        let (art, [left, top, right, bottom]) = (&self.map.art, self.window);
        for &(place, [l, t, r, b]) in shown {
            let object = &self.layer.objects()[place];
            if l < right
                && r > left
                && t < bottom
                && b > top
                && let Some(tile) = object.tile
            {
                self.tile(tile, &|frame| object.placement(frame, art));
            }
        }
    }

    fn image(&mut self, image: usize, repeats: [bool; 2]) {
        let size @ [w, h] = self.map.art.images[image].size;
        let copies = |axis: usize| {
            let all = self.showing(axis, size[axis], 0.0, size[axis]);
            if repeats[axis] { all } else { all.start.max(0)..all.end.min(1) }
        };
        let (columns, rows) = (copies(0), copies(1));
        for row in rows {
            for column in columns.clone() {
                let place = Affine::moving([f64::from(column) * w, f64::from(row) * h]);
                self.put(image, [0.0, 0.0, w, h], &place);
            }
        }
    }

    fn tile(&mut self, mut tile: TileRef, place: &dyn Fn(TileRef) -> Affine) {
        let frames = self.map.art.frames(tile);
        if let Some(&(_, period)) = frames.last().filter(|last| last.1 > 0.0) {
            let began = (self.time / period).floor() * period;
            if let Some(&(id, end)) = frames.iter().find(|frame| began + frame.1 > self.time) {
                tile.id = id;
                *self.until = self.until.min(began + end);
            }
        }
        if let Some((image, source)) = self.map.art.source(tile) {
            self.put(image, source, &place(tile));
        }
    }

    fn put(&mut self, image: usize, source: [f64; 4], place: &Affine) {
        let style = &self.layer.style;
        let (transform, tint) =
            (place.moved(style.offset).0, Some(style.tint).filter(|&t| t != NO_TINT));
        (self.stamp)(&Stamp { image, source, transform, opacity: style.opacity, tint });
    }
}
