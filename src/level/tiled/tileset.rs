//! Tilesets, and where a tile's picture is and goes.

use super::affine::{Affine, Point};
use super::conventions::{Meaning, Verdict};
use super::documents::Documents;
use super::geometry::Geometry;
use super::images::{Image, ImageRef};
use super::node::Node;
use super::outline::Outline;
use super::{Result, messages as say, order};
use crate::level::cells::TILE_BITS;
use crate::level::label::Label;
use std::sync::Arc;

const MOST_TILESETS: usize = 1_000;
const FLIPPED_ACROSS: u32 = 0x8000_0000;
const FLIPPED_DOWN: u32 = 0x4000_0000;
const FLIPPED_DIAGONALLY: u32 = 0x2000_0000;

/// A tile that has more to it than a place in its tileset's image.
pub struct Tile {
    id: u32,
    pub label: Arc<Label>,
    pub verdict: Option<Verdict>,
    pub class: Meaning,
    /// Its collision shapes, if it has any.
    pub shapes: Option<Result<Vec<Outline>>>,
    /// In a collection: its own image, and the part of that to use, unless that is of no size.
    image: Option<(ImageRef, [f64; 4])>,
    /// Each frame's tile, and the milliseconds at which it ends.
    frames: Vec<(u32, f64)>,
}

impl Tile {
    /// Old JSON gives a tile's properties apart from the rest of it, so it may have several `parts`.
    fn read(parts: &[&Node], holder: &str) -> Result<Self> {
        let with =
            |child: &str| *parts.iter().find(|n| n.child(child).is_some()).unwrap_or(&parts[0]);
        let mut label = Label { name: None, ..with("properties").label() };
        if let Some(classed) =
            parts.iter().find(|node| !node.word("type").is_empty() && label.class.is_empty())
        {
            label.class = classed.word("type").into();
        }
        let (mut frames, mut end) = (Vec::new(), 0.0);
        for frame in with("animation").child("animation").map_or(&[][..], |list| &list.children) {
            end += f64::from(frame.whole("duration", 0)?);
            frames.push((frame.whole("tileid", 0)? as u32, end));
        }
        let outline = |shape| Geometry::read(shape, &Geometry::default())?.outline();
        let shapes =
            with("objectgroup").child("objectgroup").filter(|all| all.child("object").is_some());
        let pictured = with("image");
        let ([x, y], [w, h]) = (pictured.pair("x", "y")?, pictured.pair("width", "height")?);
        Ok(Self {
            id: parts[0].whole("id", 0)? as u32,
            verdict: Verdict::of(&|name| label.property(name)),
            class: Meaning::of(&label.class),
            label: Arc::new(label),
            shapes: shapes.map(|group| group.all("object").map(outline).collect()),
            image: ImageRef::of(pictured, holder)?.map(|image| (image, [x, y, w, h])),
            frames,
        })
    }
}

pub struct Tileset {
    /// The file that holds it.
    pub path: String,
    size: Point,
    margin: f64,
    spacing: f64,
    offset: Point,
    image: Option<ImageRef>,
    /// Which point of a tile object its position is, in fractions of its size.
    pub anchor: Point,
    fills_cell: bool,
    keeps_aspect: bool,
    /// In order of id.
    tiles: Vec<Tile>,
}

impl Tileset {
    fn read(node: &Node, path: &str) -> Result<Self> {
        let image = ImageRef::of(node, path)?;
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
        let nodes: Vec<&Node> = node.all("tile").collect();
        let ids = nodes.iter().map(|node| node.whole("id", 0).map(i64::from));
        let ids = ids.collect::<Result<Vec<_>>>()?;
        let mut tiles = Vec::new();
        for places in order(&ids).chunk_by(|&one, &other| ids[one] == ids[other]) {
            let parts: Vec<_> = places.iter().map(|&place| nodes[place]).collect();
            tiles.push(Tile::read(&parts, path)?);
        }
        Ok(Self {
            path: path.into(),
            size: [node.whole("tilewidth", least)?.into(), node.whole("tileheight", least)?.into()],
            margin: node.whole("margin", 0)?.into(),
            spacing: node.whole("spacing", 0)?.into(),
            offset: offset.map_or(Ok([0.0; 2]), |offset| offset.pair("x", "y"))?,
            image,
            anchor: [across, down],
            fills_cell: node.word("tilerendersize") == "grid",
            keeps_aspect: node.word("fillmode") == "preserve-aspect-fit",
            tiles,
        })
    }

    fn place_of(&self, id: u32) -> Option<usize> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok()
    }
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
}

/// The tilesets and the images that a map uses.
#[derive(Default)]
pub struct Art {
    pub sets: Vec<Tileset>,
    pub images: Vec<Image>,
    /// The first gid and the place of each of the map's own tilesets, in order of gid.
    pub numbering: Vec<(u32, usize)>,
}

impl Art {
    /// The place of the tileset that `node`, in the file `holder`, is or refers to.
    pub fn add_set(&mut self, node: &Node, holder: &str, files: &Documents) -> Result<usize> {
        let set = match node.word("source") {
            "" => Tileset::read(node, holder)?,
            source => {
                let (path, root) = files.find(holder, source, "tileset")?;
                if let Some(known) = self.sets.iter().position(|set| set.path == path) {
                    return Ok(known);
                }
                Tileset::read(root, path).map_err(|error| say::in_file(error, path))?
            }
        };
        self.sets.push(set);
        say::check_limit(self.sets.len(), MOST_TILESETS, &say::FILES).map(|()| self.sets.len() - 1)
    }

    pub fn find(&self, gid: u32) -> Option<TileRef> {
        let later = self.numbering.partition_point(|&(first, _)| first <= gid & TILE_BITS);
        let (first_gid, set) = self.numbering[later.checked_sub(1)?];
        TileRef::new(set, first_gid, gid)
    }

    pub fn details(&self, tile: TileRef) -> Option<&Tile> {
        let set = &self.sets[tile.set];
        Some(&set.tiles[set.place_of(tile.id)?])
    }

    pub fn frames(&self, tile: TileRef) -> &[(u32, f64)] {
        self.details(tile).map_or(&[], |details| &details.frames)
    }

    /// Asks for the images that a tile is drawn from.
    pub fn want(&mut self, tile: TileRef) -> Result<()> {
        if let Some(image) = &mut self.sets[tile.set].image {
            return image.want(&mut self.images).map(drop);
        }
        let ids: Vec<u32> = self.frames(tile).iter().map(|&(id, _)| id).chain([tile.id]).collect();
        let set = &mut self.sets[tile.set];
        for id in ids {
            if let Some((image, _)) = set.place_of(id).and_then(|at| set.tiles[at].image.as_mut()) {
                image.want(&mut self.images)?;
            }
        }
        Ok(())
    }

    /// A wanted tile's image, and its x, y, width and height there. `None` if there is no such tile.
    pub fn source(&self, tile: TileRef) -> Option<(usize, [f64; 4])> {
        let set = &self.sets[tile.set];
        let Some(image) = &set.image else {
            let (image, part) = self.details(tile)?.image.as_ref()?;
            let [w, h] = self.images[image.place?].size;
            let is_cut = part[2] > 0.0 && part[3] > 0.0;
            return Some((image.place?, if is_cut { *part } else { [0.0, 0.0, w, h] }));
        };
        let ([w, h], [image_w, image_h]) = (set.size, self.images[image.place?].size);
        let fitting =
            |all: f64, one: f64| ((all - set.margin + set.spacing) / (one + set.spacing)) as u32;
        let columns = fitting(image_w, w);
        let row = tile.id.checked_div(columns).filter(|&row| row < fitting(image_h, h))?;
        let place = |index: u32, one: f64| set.margin + f64::from(index) * (one + set.spacing);
        Some((image.place?, [place(tile.id % columns, w), place(row, h), w, h]))
    }

    /// A tile with no picture has its tileset's usual size.
    pub fn size(&self, tile: TileRef) -> Point {
        let set = &self.sets[tile.set];
        let own = if set.image.is_none() { self.source(tile) } else { None };
        own.map_or(set.size.map(|px| px.max(1.0)), |(_, [_, _, w, h])| [w, h])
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
        if tile.flips & FLIPPED_DIAGONALLY != 0 {
            place = place.then(&Affine::SWAP_AXES);
            (across, up) = (up, across);
        }
        let sign = |flip: u32| if tile.flips & flip == 0 { 1.0 } else { -1.0 };
        place
            .then(&Affine::stretching([sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN)]))
            .moved([across / 2.0 + set.offset[0] * scale[0], set.offset[1] * scale[1] - up / 2.0])
    }
}
