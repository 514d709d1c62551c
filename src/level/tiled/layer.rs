//! Layers, with their groups flattened away.

use super::affine::Point;
use super::cells::{Cells, TILE_BITS};
use super::node::Node;
use super::object::Object;
use super::reader::Document;
use super::tileset::{Art, TileRef};
use super::walls::Verdict;
use super::{Reader, Result, messages as say, words};

const DEEPEST_GROUP: usize = 32;
const MOST_LAYERS: usize = 10_000;
/// Far more tiles than any browser could hold.
const LARGEST_GID: u32 = 1 << 22;
pub const NO_TINT: u32 = 0xffff_ffff;

pub struct Layer {
    pub style: Style,
    pub content: Content,
    /// Each tile that it uses, at least once.
    pub tiles: Vec<TileRef>,
}

pub enum Content {
    Tiles(Cells),
    Objects { objects: Vec<Object>, drawn_by_y: bool },
    Image { image: Option<usize>, repeats: [bool; 2] },
}

impl Layer {
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects { objects, .. } = &self.content { objects } else { &[] }
    }
}

/// A layer's own settings, combined with those of the groups around it.
#[derive(Clone)]
pub struct Style {
    /// The groups' names, outermost first, and then its own.
    pub names: Vec<String>,
    pub visible: bool,
    pub opacity: f64,
    /// 0xAARRGGBB, to multiply by.
    pub tint: u32,
    /// In px.
    pub offset: Point,
    /// What the nearest property says about blocking.
    pub verdict: Option<Verdict>,
}

impl Style {
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    fn combined_with(&self, node: &Node) -> Result<Self> {
        let mut style = self.clone();
        style.names.push(say::shortened(node.attribute("name").unwrap_or(""), 500).into());
        style.visible &= node.flag("visible") != Some(false);
        style.opacity *= node.number("opacity", 1.0)?;
        let tint = node.colour("tintcolor")?.unwrap_or(NO_TINT);
        let channel =
            |shift: u32| ((self.tint >> shift & 255) * (tint >> shift & 255) / 255) << shift;
        style.tint = channel(24) | channel(16) | channel(8) | channel(0);
        // Image layers were placed by x and y until Tiled 0.15.
        let is_old_image = node.name == "imagelayer" && node.attribute("offsetx").is_none();
        let [x, y] = if is_old_image { node.pair("x", "y")? } else { [0.0; 2] };
        style.offset[0] += node.number("offsetx", x)?;
        style.offset[1] += node.number("offsety", y)?;
        style.verdict = Verdict::of(&|name| node.property(name)).or(self.verdict);
        Ok(style)
    }
}

/// All the layers of a map, bottom first.
pub fn read_layers(map: &Document, art: &mut Art, reader: &Reader) -> Result<Vec<Layer>> {
    let plain = Style {
        names: Vec::new(),
        visible: true,
        opacity: 1.0,
        tint: NO_TINT,
        offset: [0.0; 2],
        verdict: None,
    };
    let mut flattener = Flattener { map, art, reader, layers: Vec::new(), cells: 0 };
    flattener.add_group(&map.root, &plain)?;
    Ok(flattener.layers)
}

struct Flattener<'a> {
    map: &'a Document,
    art: &'a mut Art,
    reader: &'a Reader,
    layers: Vec<Layer>,
    cells: usize,
}

impl Flattener<'_> {
    fn add_group(&mut self, group: &Node, outer: &Style) -> Result<()> {
        if outer.names.len() > DEEPEST_GROUP {
            return Err(say::error(&say::TOO_DEEP, &[]));
        }
        for node in &group.children {
            match node.name.as_str() {
                "group" => self.add_group(node, &outer.combined_with(node)?)?,
                "layer" | "objectgroup" | "imagelayer" => {
                    let layer = self.read_layer(node, outer);
                    self.layers
                        .push(layer.map_err(|error| say::in_layer(error, node.word("name")))?);
                    say::check_limit(self.layers.len(), MOST_LAYERS, &say::LAYERS)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_layer(&mut self, node: &Node, outer: &Style) -> Result<Layer> {
        let content = match node.name.as_str() {
            "layer" if !words::is_one_of(node.word("type"), &["", "tilelayer"]) => {
                return Err(node.bad("type"));
            }
            "layer" => Content::Tiles(Cells::read(node, &self.map.root, &mut self.cells)?),
            "objectgroup" => Content::Objects {
                objects: self.read_objects(node)?,
                drawn_by_y: node.word("draworder") != "index",
            },
            _ => Content::Image {
                image: self.art.add_image_of(node, &self.map.path)?,
                repeats: [node.flag("repeatx") == Some(true), node.flag("repeaty") == Some(true)],
            },
        };
        let tiles = match &content {
            Content::Tiles(cells) => self.tiles_in(cells)?,
            Content::Objects { objects, .. } => objects.iter().filter_map(|o| o.tile).collect(),
            Content::Image { .. } => Vec::new(),
        };
        Ok(Layer { style: outer.combined_with(node)?, content, tiles })
    }

    fn tiles_in(&self, cells: &Cells) -> Result<Vec<TileRef>> {
        // Two bits for each tile id, since a diagonal flip changes how far a tile reaches.
        let (mut seen, mut tiles) = (Vec::<u32>::new(), Vec::new());
        for &gid in cells.gids.iter().filter(|&gid| gid & TILE_BITS != 0) {
            let tile = self.art.find(gid).filter(|_| gid & TILE_BITS <= LARGEST_GID);
            let tile = tile.ok_or_else(|| say::no_tile(gid))?;
            let key = (gid & TILE_BITS) as usize * 2 + usize::from(tile.is_flipped_diagonally());
            if seen.len() <= key / 32 {
                seen.resize(key / 32 + 1, 0);
            }
            if seen[key / 32] & 1 << (key % 32) == 0 {
                seen[key / 32] |= 1 << (key % 32);
                tiles.push(tile);
            }
        }
        Ok(tiles)
    }

    fn read_objects(&mut self, layer: &Node) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for node in layer.all("object") {
            objects.push(Object::read(node, &self.map.path, self.art, self.reader)?);
        }
        Ok(objects)
    }
}
