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
use std::sync::Arc;

const OBJECTS_A_STRIP: usize = 64;
/// In a tier. Each takes a canvas, so later layers scroll with the last.
const MOST_BANDS: usize = 12;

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

/// Neighbouring layers of one tier that scroll together.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    /// Which side of the characters they are on.
    pub tier: Tier,
    /// Their parallax factors.
    pub parallax: [f64; 2],
    layers: Range<usize>,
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
    layers: Range<usize>,
    strip: usize,
    /// The time at which an animation changes what has been stamped, or infinity.
    pub until: f64,
}

impl Pass {
    /// Of what shows in `window` (left, top, right, bottom) at `time` ms.
    pub fn new(tier: Tier, window: [f64; 4], time: f64) -> Self {
        Self { tier, window, time, layers: 0..usize::MAX, strip: 0, until: f64::INFINITY }
    }

    /// The same, of one band.
    pub fn of(band: &Band, window: [f64; 4], time: f64) -> Self {
        Self { layers: band.layers.clone(), ..Self::new(band.tier, window, time) }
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
    map: Arc<Map>,
    /// The layer that has the start.
    start: Option<usize>,
    /// For each layer, the index of its first [piece](crate::level::TileMap::pieces).
    first_pieces: Vec<usize>,
    /// For each piece, whether it is left out, for a scene to draw.
    cut_out: Vec<bool>,
    drawn: Vec<Drawn>,
    /// How many of `drawn` are below the characters.
    below: usize,
}

impl Scenery {
    pub(super) fn new(map: Arc<Map>, characters: &Characters) -> Self {
        let (mut first_pieces, mut cut_out) = (Vec::new(), Vec::new());
        for (place, layer) in map.layers.iter().enumerate() {
            first_pieces.push(cut_out.len());
            let walks = |piece| characters.get((place, piece)).is_some_and(|one| !one.is_scenery);
            cut_out.extend((0..layer.piece_count()).map(walks));
        }
        let start = characters.start.map(|(layer, _)| layer);
        let mut scenery = Self { map, start, first_pieces, cut_out, drawn: Vec::new(), below: 0 };
        scenery.arrange();
        scenery
    }

    /// Leaves out these pieces, in place of the start and the villagers. Returns whether that is a change.
    pub fn leave_out(&mut self, pieces: &[bool]) -> bool {
        let is_change = pieces != self.cut_out && pieces.len() == self.cut_out.len();
        if is_change {
            self.cut_out = pieces.into();
            self.arrange();
        }
        is_change
    }

    fn arrange(&mut self) {
        let (mut drawn, mut below, mut covers) = (Vec::new(), 0, false);
        for (place, layer) in self.map.layers.iter().enumerate() {
            covers |= layer.style.is_above;
            let objects = objects(&self.map, layer, &self.cut_out[self.first_pieces[place]..]);
            let has_pictures = match &layer.content {
                Content::Tiles { cells, .. } => cells.filled > 0,
                Content::Objects { .. } => !objects.is_empty(),
                Content::Image { image, .. } => image.is_some(),
            };
            if layer.style.visible && has_pictures {
                drawn.push(Drawn { layer: place, reach: reach(&self.map, layer), objects });
                below += usize::from(!covers);
            }
            // A start under the very ground says nothing of heights.
            covers |= below > 0 && self.start == Some(place);
        }
        (self.drawn, self.below) = (drawn, below);
    }

    /// The stamp of a piece's tile at `time` ms, from the corner of the box around it, and that box's size.
    pub fn stamp_of(&self, piece: usize, time: f64) -> Option<(Stamp, [f64; 2])> {
        let place = self.first_pieces.partition_point(|&first| first <= piece).checked_sub(1)?;
        let (map, layer, piece) =
            (&self.map, &self.map.layers[place], piece - self.first_pieces[place]);
        let tile = map.tile_of(layer, piece)?;
        let [left, top, right, bottom] =
            bounds(&map.placement_of(layer, piece, tile, tile).corners(map.art.size(tile)));
        let ([x, y], mut found) = (layer.style.offset, None);
        let (pass, stamp) = (&mut Pass::new(Tier::Below, [0.0; 4], time), &mut |stamp: &Stamp| {
            found = Some(*stamp)
        });
        let opacity = layer.objects().get(piece).map_or(1.0, |object| object.opacity);
        Brush { map, layer, cut_out: &[], window: [0.0; 4], pass, stamp }.tile(
            tile,
            opacity,
            &|frame| map.placement_of(layer, piece, tile, frame).moved([-left - x, -top - y]),
        );
        Some((found?, [right - left, bottom - top]))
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
        let Map { columns, rows, cell, .. } = *self.map;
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

    /// Its layers in bands, bottom first. There is always one below the characters. Without
    /// `has_parallax`, each tier is one band.
    pub fn bands(&self, has_parallax: bool) -> Vec<Band> {
        let mut bands = Vec::new();
        if self.below == 0 {
            bands.push(Band { tier: Tier::Below, parallax: [1.0; 2], layers: 0..0 });
        }
        for tier in [Tier::Below, Tier::Above] {
            let most = bands.len() + MOST_BANDS;
            for (place, drawn) in self.layers(tier).iter().enumerate() {
                let own = self.map.layers[drawn.layer].style.parallax;
                let (parallax, is_full) =
                    (if has_parallax { own } else { [1.0; 2] }, bands.len() == most);
                match bands.last_mut() {
                    Some(last) if place > 0 && (is_full || last.parallax == parallax) => {
                        last.layers.end += 1
                    }
                    _ => bands.push(Band { tier, parallax, layers: place..place + 1 }),
                }
            }
        }
        bands
    }

    /// How far a band is moved in the world, for a `view` of x, y, width and height.
    pub fn shift(&self, band: &Band, view: [f64; 4]) -> [f64; 2] {
        let middle =
            |axis: usize| view[axis] + view[axis + 2] / 2.0 - self.map.parallax_origin[axis];
        [0, 1].map(|axis| middle(axis) * (1.0 - band.parallax[axis]))
    }

    fn layers(&self, tier: Tier) -> &[Drawn] {
        if tier == Tier::Below { &self.drawn[..self.below] } else { &self.drawn[self.below..] }
    }

    /// Stamps the next strip of a pass, bottom first: a row of one layer, or a few objects. Returns
    /// false once the pass is over.
    pub fn paint(&self, pass: &mut Pass, stamp: &mut dyn FnMut(&Stamp)) -> bool {
        let next = pass.layers.clone().next().and_then(|next| self.layers(pass.tier).get(next));
        let Some(drawn) = next else { return false };
        let layer = &self.map.layers[drawn.layer];
        let ([x, y], [left, top, right, bottom]) = (layer.style.offset, pass.window);
        let window = [left - x, top - y, right - x, bottom - y];
        let cut_out = &self.cut_out[self.first_pieces[drawn.layer]..];
        let mut brush = Brush { map: &self.map, layer, cut_out, window, pass, stamp };
        let painted = match layer.content {
            Content::Tiles { ref cells, ref tiles } => brush.cells(cells, tiles, drawn.reach),
            Content::Objects { .. } => brush.objects(&drawn.objects),
            Content::Image { image, repeats } => {
                image.and_then(|image| brush.image(image, repeats))
            }
        };
        (pass.layers.start, pass.strip) = match painted {
            Some(()) => (pass.layers.start, pass.strip + 1),
            None => (pass.layers.start + 1, 0),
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

fn objects(map: &Map, layer: &Layer, cut_out: &[bool]) -> Vec<(usize, Edges)> {
    let Content::Objects { objects, drawn_by_y } = &layer.content else {
        return Vec::new();
    };
    let depth = if *drawn_by_y { 1000.0 } else { 0.0 };
    let depths: Vec<_> =
        objects.iter().map(|object| (object.geometry.position[1] * depth) as i64).collect();
    let shown = |place: usize| {
        let object = &objects[place];
        let tile = object.tile.filter(|_| object.visible && !cut_out[place])?;
        Some((place, bounds(&object.placement(tile, tile, &map.art).corners(map.art.size(tile)))))
    };
    order(&depths).into_iter().filter_map(shown).collect()
}

/// Paints one strip of one layer. Each way of doing so gives `None` if there is no such strip.
struct Brush<'a> {
    map: &'a Map,
    layer: &'a Layer,
    /// From the layer's first piece on.
    cut_out: &'a [bool],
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
            let place = cells.place(area.index(column, row));
            if let Some(tile) = tiles[place].filter(|_| place > 0 && !self.cut_out[place - 1]) {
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
