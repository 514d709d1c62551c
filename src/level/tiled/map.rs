//! The one model that stands behind every format.

use super::affine::{Affine, Point, bounds};
use super::layer::{Content, Layer};
use super::node::Node;
use super::outline::Outline;
use super::tileset::{Art, TileRef};
use super::{Result, encoding};
use crate::level::cells::Area;

pub struct Map {
    pub columns: usize,
    pub rows: usize,
    /// A cell's size in px.
    pub cell: Point,
    pub background: Option<u32>,
    /// With the middle of the view here, layers lie together whatever their parallax.
    pub parallax_origin: Point,
    /// Whether columns and rows are drawn last to first.
    pub reversed: [bool; 2],
    pub art: Art,
    /// Bottom first, with offsets from the world's top left corner.
    pub layers: Vec<Layer>,
}

impl Map {
    pub fn new(root: &Node, art: Art, mut layers: Vec<Layer>) -> Result<Self> {
        let cell: Point = [root.whole("tilewidth", 1)?.into(), root.whole("tileheight", 1)?.into()];
        let area = world(root, &layers)?;
        for layer in &mut layers {
            layer.style.offset[0] -= f64::from(area.left) * cell[0];
            layer.style.offset[1] -= f64::from(area.top) * cell[1];
        }
        let [x, y] = root.pair("parallaxoriginx", "parallaxoriginy").unwrap_or_default();
        let render_order = root.word("renderorder");
        Ok(Self {
            columns: area.columns as usize,
            rows: area.rows as usize,
            cell,
            background: root.colour("backgroundcolor")?,
            parallax_origin: [
                x - f64::from(area.left) * cell[0],
                y - f64::from(area.top) * cell[1],
            ],
            reversed: [render_order.starts_with("left"), render_order.ends_with("up")],
            art,
            layers,
        })
    }

    /// Takes a layer's px to the world's cells.
    pub fn to_cells(&self, layer: &Layer) -> Affine {
        let [w, h] = self.cell;
        Affine::moving(layer.style.offset).then(&Affine::stretching([1.0 / w, 1.0 / h]))
    }

    /// Takes a tile layer's columns and rows to those nearest to where it is drawn.
    pub fn shift(&self, layer: &Layer) -> [i64; 2] {
        self.to_cells(layer).apply([0.0; 2]).map(|n| (n + 0.5).floor() as i64)
    }

    /// The cell under an outline's middle, a tile's feet or a line's first point.
    pub fn cell_under(&self, outline: Outline, is_tile: bool, layer: &Layer) -> (usize, usize) {
        let outline = outline.through(&self.to_cells(layer)).tidied();
        let [x, mut y] = if outline.closed { outline.centre() } else { outline.points[0] };
        if is_tile {
            y = y.max(bounds(&outline.points)[3] - 0.5);
        }
        ((x as usize).min(self.columns - 1), (y as usize).min(self.rows - 1))
    }

    /// Takes the pixels of `frame` to its layer's, for the cell at `column` and `row`. That is the
    /// cell's own `tile`, or a frame of that, which is stretched to match.
    pub fn placement(&self, tile: TileRef, frame: TileRef, column: i32, row: i32) -> Affine {
        let corner = [f64::from(column) * self.cell[0], f64::from(row + 1) * self.cell[1]];
        self.art.placement(frame, self.art.size_in_cell(tile, self.cell)).moved(corner)
    }

    /// The tile of one of a layer's [pieces](Layer::piece_count).
    pub fn tile_of(&self, layer: &Layer, piece: usize) -> Option<TileRef> {
        match &layer.content {
            Content::Tiles { tiles, .. } => tiles[piece + 1],
            _ => layer.objects()[piece].tile,
        }
    }

    /// Takes the pixels of a `frame` of that tile to the world's, for a tile layer in its cell 0, 0.
    pub fn placement_of(
        &self,
        layer: &Layer,
        piece: usize,
        tile: TileRef,
        frame: TileRef,
    ) -> Affine {
        let in_layer = match layer.objects().get(piece) {
            Some(object) => object.placement(tile, frame, &self.art),
            None => self.placement(tile, frame, 0, 0),
        };
        in_layer.moved(layer.style.offset)
    }
}

/// An infinite map reaches as far as its tiles.
fn world(root: &Node, layers: &[Layer]) -> Result<Area> {
    let mut area = Area::default();
    if root.flag("infinite") == Some(true) {
        layers.iter().filter_map(Layer::cells).for_each(|cells| area.grow(cells.area));
    }
    let area = if area.columns > 0 { area } else { encoding::area_of(root)? };
    encoding::check_size(area).map(|()| area)
}
