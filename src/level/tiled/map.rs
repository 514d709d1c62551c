//! The one model that stands behind every format.

use super::affine::{Affine, Point};
use super::cells::{Area, TILE_BITS};
use super::layer::{Content, Layer, read_layers};
use super::node::Node;
use super::people::Cast;
use super::reader::Document;
use super::tileset::{Art, Image, TileRef};
use super::{Reader, Result, Scenery, messages as say, order, walls};
use crate::level::TilePlan;

/// A map whose images are still to be measured.
pub struct Map {
    name: String,
    /// The cells that make the world.
    pub(super) area: Area,
    /// A cell's size in px.
    pub(super) cell: Point,
    pub(super) background: Option<u32>,
    /// Whether columns and rows are drawn last to first.
    pub(super) reversed: [bool; 2],
    pub(super) art: Art,
    /// Bottom first, with offsets from the world's top left corner.
    pub(super) layers: Vec<Layer>,
    pub(super) cast: Cast,
}

/// What a map comes to.
pub struct Village {
    /// What the game needs.
    pub plan: TilePlan,
    /// What a painter needs.
    pub scenery: Scenery,
}

impl Map {
    pub(super) fn check_orientation(root: &Node) -> Result<()> {
        match root.word("orientation") {
            "" | "orthogonal" => Ok(()),
            other => Err(say::error(&say::ORIENTATION, &[say::quote(other)])),
        }
    }

    pub(super) fn read(file: &Document, reader: &Reader) -> Result<Self> {
        let root = &file.root;
        let cell: Point = [root.whole("tilewidth", 1)?.into(), root.whole("tileheight", 1)?.into()];
        let mut art = Art::default();
        let sets: Vec<&Node> = root.all("tileset").collect();
        for place in order(&mut sets.iter().map(|set| set.whole("firstgid", 1).unwrap_or(0).into()))
        {
            let first_gid = sets[place].whole("firstgid", 1)? as u32;
            art.add_set(sets[place], &file.path, Some(first_gid), reader)?;
        }
        let mut layers = read_layers(file, &mut art, reader)?;
        let area = world(root, &layers)?;
        for layer in &mut layers {
            layer.style.offset[0] -= f64::from(area.left) * cell[0];
            layer.style.offset[1] -= f64::from(area.top) * cell[1];
            want_images(layer, &mut art);
        }
        let render_order = root.word("renderorder");
        Ok(Self {
            name: file.path.clone(),
            area,
            cell,
            background: root.colour("backgroundcolor")?,
            reversed: [render_order.starts_with("left"), render_order.ends_with("up")],
            cast: Cast::read(root, &layers, &mut art)?,
            art,
            layers,
        })
    }

    /// Every image that it names. Fill in those that are wanted before [`Self::finish`].
    pub fn images(&mut self) -> &mut [Image] {
        &mut self.art.images
    }

    /// `walls` lists the layers that block. If it is empty, the map's own marks decide.
    pub fn finish(self, walls: &str) -> Result<Village> {
        let plan = self.plan(walls).map_err(|error| say::in_file(error, &self.name))?;
        Ok(Village { plan, scenery: Scenery::new(self) })
    }

    fn plan(&self, walls: &str) -> Result<TilePlan> {
        let mut plan = TilePlan {
            columns: self.area.columns as usize,
            tile: [self.cell[0] as usize, self.cell[1] as usize],
            blocked: vec![0; self.area.count()?],
            ..TilePlan::default()
        };
        for layer in &self.layers {
            if let Some(&tile) = layer.tiles.iter().find(|&&tile| self.art.source(tile).is_none()) {
                return Err(say::in_layer(say::no_tile(self.art.gid(tile)), layer.style.name()));
            }
            plan.animated |= layer.style.visible
                && layer.tiles.iter().any(|&tile| self.art.frames(tile).len() > 1);
            if let Content::Tiles(cells) = &layer.content {
                let tiles = cells.gids.iter().filter(|&gid| gid & TILE_BITS != 0).count();
                plan.layers.push((layer.style.name().into(), tiles));
            }
        }
        walls::mark(self, walls, &mut plan)?;
        self.cast.place(self, &mut plan)?;
        Ok(plan)
    }

    /// Takes a layer's px to the world's cells.
    pub(super) fn to_cells(&self, layer: &Layer) -> Affine {
        let [w, h] = self.cell;
        Affine::moving(layer.style.offset).then(&Affine::stretching([1.0 / w, 1.0 / h]))
    }

    /// Takes a tile's own pixels to its layer's, for the cell at `column` and `row`.
    pub(super) fn placement(&self, tile: TileRef, column: i32, row: i32) -> Affine {
        let corner = [f64::from(column) * self.cell[0], f64::from(row + 1) * self.cell[1]];
        self.art.placement(tile, self.art.size_in_cell(tile, self.cell)).moved(corner)
    }
}

/// An infinite map reaches as far as its tiles.
fn world(root: &Node, layers: &[Layer]) -> Result<Area> {
    let mut area = Area::default();
    for layer in layers.iter().filter(|_| root.flag("infinite") == Some(true)) {
        if let Content::Tiles(cells) = &layer.content {
            area.grow(cells.area);
        }
    }
    let area = if area.columns > 0 { area } else { Area::sized_by(root)? };
    area.count().map(|_| area)
}

fn want_images(layer: &Layer, art: &mut Art) {
    if let Content::Image { image: Some(image), .. } = layer.content {
        art.images[image].wanted = layer.style.visible;
    }
    layer.tiles.iter().for_each(|&tile| art.want(tile));
}
