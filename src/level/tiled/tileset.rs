//! Tilesets, and where a tile's picture is and goes.

use super::affine::{Affine, Point};
use super::cells::TILE_BITS;
use super::node::Node;
use super::{Reader, Result, messages as say, order, paths};

const MOST_TILESETS: usize = 1_000;
const FLIPPED_ACROSS: u32 = 0x8000_0000;
const FLIPPED_DOWN: u32 = 0x4000_0000;
const FLIPPED_DIAGONALLY: u32 = 0x2000_0000;

/// An image file that a map names.
#[derive(Default)]
pub struct Image {
    /// From the map's folder.
    pub path: String,
    /// Whether the map uses it. Others needn't be loaded.
    pub wanted: bool,
    /// The colour, as 0xAARRGGBB, that stands for nothing.
    pub transparent: Option<u32>,
    /// For the loader to fill in: its width and height. What a map says of these is often stale.
    pub size: [f64; 2],
    /// For the loader to fill in: where a stylesheet can find it.
    pub address: String,
}

/// A tile that has more to it than a place in its tileset's image.
pub struct Tile {
    id: u32,
    pub node: Node,
    /// In a collection: its own image, and the part of that to use, unless that is of no size.
    image: Option<(usize, [f64; 4])>,
    /// Each frame's tile, and the milliseconds at which it ends.
    pub frames: Vec<(u32, f64)>,
}

pub struct Tileset {
    /// The file that holds it.
    pub path: String,
    /// `None` if only a template uses it.
    first_gid: Option<u32>,
    size: Point,
    margin: f64,
    spacing: f64,
    offset: Point,
    image: Option<usize>,
    /// Which point of a tile object its position is, in fractions of its size.
    pub anchor: Point,
    fills_cell: bool,
    keeps_aspect: bool,
    /// In order of id.
    tiles: Vec<Tile>,
}

/// One tile of one tileset, with a gid's flip bits.
#[derive(Clone, Copy)]
pub struct TileRef {
    pub set: usize,
    pub id: u32,
    pub flips: u32,
}

impl TileRef {
    pub fn new(set: usize, first_gid: u32, gid: u32) -> Option<Self> {
        Some(Self { set, id: (gid & TILE_BITS).checked_sub(first_gid)?, flips: gid & !TILE_BITS })
    }

    pub fn is_flipped_diagonally(self) -> bool {
        self.flips & FLIPPED_DIAGONALLY != 0
    }
}

/// All of a map's tilesets and images.
#[derive(Default)]
pub struct Art {
    pub sets: Vec<Tileset>,
    pub images: Vec<Image>,
}

impl Art {
    /// Adds the tileset that `node`, in the file `holder`, is or refers to.
    pub fn add_set(
        &mut self,
        node: &Node,
        holder: &str,
        first_gid: Option<u32>,
        reader: &Reader,
    ) -> Result<usize> {
        let set = match node.word("source") {
            "" => self.read_set(node, holder, first_gid)?,
            source => {
                let file = reader.find(holder, source, "tileset")?;
                let known = self.sets.iter().position(|set| set.path == file.path);
                if let (Some(known), None) = (known, first_gid) {
                    return Ok(known);
                }
                let set = self.read_set(&file.root, &file.path, first_gid);
                set.map_err(|error| say::in_file(error, &file.path))?
            }
        };
        self.sets.push(set);
        say::check_limit(self.sets.len(), MOST_TILESETS, &say::FILES).map(|()| self.sets.len() - 1)
    }

    fn read_set(&mut self, node: &Node, path: &str, first_gid: Option<u32>) -> Result<Tileset> {
        let image = self.add_image_of(node, path)?;
        let least = image.is_some().into();
        let (alignment, offset) = (node.word("objectalignment"), node.child("tileoffset"));
        let across = match alignment {
            "top" | "center" | "bottom" => 0.5,
            _ => f64::from(u8::from(alignment.ends_with("right"))),
        };
        let down = match alignment {
            "left" | "center" | "right" => 0.5,
            _ => f64::from(u8::from(!alignment.starts_with("top"))),
        };
        Ok(Tileset {
            path: path.into(),
            first_gid,
            size: [node.whole("tilewidth", least)?.into(), node.whole("tileheight", least)?.into()],
            margin: node.whole("margin", 0)?.into(),
            spacing: node.whole("spacing", 0)?.into(),
            offset: offset.map_or(Ok([0.0; 2]), |offset| offset.pair("x", "y"))?,
            image,
            anchor: [across, down],
            fills_cell: node.word("tilerendersize") == "grid",
            keeps_aspect: node.word("fillmode") == "preserve-aspect-fit",
            tiles: self.read_tiles(node, path)?,
        })
    }

    fn read_tiles(&mut self, set: &Node, path: &str) -> Result<Vec<Tile>> {
        let nodes: Vec<&Node> = set.all("tile").collect();
        let mut tiles: Vec<Tile> = Vec::new();
        for place in order(&mut nodes.iter().map(|node| node.whole("id", 0).unwrap_or(0).into())) {
            let mut node = nodes[place].clone();
            let id = node.whole("id", 0)? as u32;
            // Old JSON gives a tile's properties apart from the rest of it.
            if let Some(mut earlier) = tiles.pop_if(|tile| tile.id == id) {
                earlier.node.attributes.append(&mut node.attributes);
                earlier.node.children.append(&mut node.children);
                node = earlier.node;
            }
            let (mut frames, mut end) = (Vec::new(), 0.0);
            for frame in node.child("animation").map_or(&[][..], |list| &list.children) {
                end += f64::from(frame.whole("duration", 0)?);
                frames.push((frame.whole("tileid", 0)? as u32, end));
            }
            let ([x, y], [w, h]) = (node.pair("x", "y")?, node.pair("width", "height")?);
            let image = self.add_image_of(&node, path)?.map(|image| (image, [x, y, w, h]));
            tiles.push(Tile { id, node, image, frames });
        }
        Ok(tiles)
    }

    /// Adds the image of a tileset, a tile or a layer, if it has one.
    pub fn add_image_of(&mut self, owner: &Node, holder: &str) -> Result<Option<usize>> {
        let Some(node) = owner.child("image") else { return Ok(None) };
        match node.word("source") {
            "" if node.child("data").is_some() => Err(say::error(&say::EMBEDDED_IMAGE, &[])),
            "" => Ok(None),
            source => self.add_image(holder, source, node.colour("trans")?).map(Some),
        }
    }

    pub fn add_image(&mut self, holder: &str, source: &str, trans: Option<u32>) -> Result<usize> {
        let path = paths::resolve(holder, source)?;
        self.images.push(Image { path, transparent: trans, ..Image::default() });
        Ok(self.images.len() - 1)
    }

    /// The map's own tilesets come first, in order of their first gid.
    pub fn find(&self, gid: u32) -> Option<TileRef> {
        let starts_by_gid = |set: &Tileset| set.first_gid.is_some_and(|g| g <= gid & TILE_BITS);
        let set = self.sets.partition_point(starts_by_gid).checked_sub(1)?;
        TileRef::new(set, self.sets[set].first_gid?, gid)
    }

    pub fn gid(&self, tile: TileRef) -> u32 {
        self.sets[tile.set].first_gid.unwrap_or(1) + tile.id
    }

    pub fn details(&self, tile: TileRef) -> Option<&Tile> {
        let tiles = &self.sets[tile.set].tiles;
        tiles.get(tiles.partition_point(|other| other.id < tile.id)).filter(|t| t.id == tile.id)
    }

    pub fn frames(&self, tile: TileRef) -> &[(u32, f64)] {
        self.details(tile).map_or(&[], |details| &details.frames)
    }

    fn image_of(&self, tile: TileRef) -> Option<usize> {
        self.sets[tile.set].image.or_else(|| Some(self.details(tile)?.image?.0))
    }

    /// Marks the images that a tile is drawn from.
    pub fn want(&mut self, tile: TileRef) {
        for frame in 0..=self.frames(tile).len() {
            let id = self.frames(tile).get(frame).map_or(tile.id, |frame| frame.0);
            if let Some(image) = self.image_of(TileRef { id, ..tile }) {
                self.images[image].wanted = true;
            }
        }
    }

    /// A tile's image, and its x, y, width and height there. `None` if there is no such tile.
    pub fn source(&self, tile: TileRef) -> Option<(usize, [f64; 4])> {
        let set = &self.sets[tile.set];
        let Some(image) = set.image else {
            let (image, part) = self.details(tile)?.image?;
            let [w, h] = self.images[image].size;
            return Some((
                image,
                if part[2] > 0.0 && part[3] > 0.0 { part } else { [0.0, 0.0, w, h] },
            ));
        };
        let ([w, h], [image_w, image_h]) = (set.size, self.images[image].size);
        let fitting =
            |all: f64, one: f64| ((all - set.margin + set.spacing) / (one + set.spacing)) as u32;
        let columns = fitting(image_w, w);
        let row = tile.id.checked_div(columns).filter(|&row| row < fitting(image_h, h))?;
        let place = |index: u32, one: f64| set.margin + f64::from(index) * (one + set.spacing);
        Some((image, [place(tile.id % columns, w), place(row, h), w, h]))
    }

    pub fn size(&self, tile: TileRef) -> Point {
        self.source(tile).map_or([0.0; 2], |(_, [_, _, w, h])| [w, h])
    }

    /// The size at which a tile layer draws a tile.
    pub fn size_in_cell(&self, tile: TileRef, cell: Point) -> Point {
        if self.sets[tile.set].fills_cell { cell } else { self.size(tile) }
    }

    /// Takes a tile's own pixels into a box of `size` whose bottom left corner is the origin.
    pub fn placement(&self, tile: TileRef, size: Point) -> Affine {
        let (set, [w, h]) = (&self.sets[tile.set], self.size(tile));
        let mut scale = [size[0] / w, size[1] / h];
        if set.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let mut place = Affine::moving([-w / 2.0, -h / 2.0]).then(&Affine::stretching(scale));
        let [mut across, mut up] = size;
        if tile.is_flipped_diagonally() {
            place = place.then(&Affine::SWAP_AXES);
            (across, up) = (up, across);
        }
        let sign = |flip: u32| if tile.flips & flip == 0 { 1.0 } else { -1.0 };
        place
            .then(&Affine::stretching([sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN)]))
            .moved([across / 2.0 + set.offset[0] * scale[0], set.offset[1] * scale[1] - up / 2.0])
    }
}
