//! Layers, with their groups flattened away.

use super::documents::Documents;
use super::images::ImageRef;
use super::node::Node;
use super::object::{Object, Templates};
use super::style::Style;
use super::tileset::{Art, TileRef};
use super::{Result, messages as say, words};
use crate::level::cells::Cells;
use std::sync::Arc;

const DEEPEST_GROUP: usize = 32;
const MOST_LAYERS: usize = 10_000;
const OBJECTS_A_STEP: usize = 20_000;

pub struct Layer {
    pub style: Style,
    pub content: Content,
}

pub enum Content {
    /// `tiles` has the tile for each gid in the palette.
    Tiles {
        cells: Arc<Cells>,
        tiles: Vec<Option<TileRef>>,
    },
    Objects {
        objects: Vec<Object>,
        drawn_by_y: bool,
    },
    Image {
        image: Option<usize>,
        repeats: [bool; 2],
    },
}

impl Layer {
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects { objects, .. } = &self.content { objects } else { &[] }
    }

    pub fn cells(&self) -> Option<&Arc<Cells>> {
        if let Content::Tiles { cells, .. } = &self.content { Some(cells) } else { None }
    }

    /// How many objects it has, or how many distinct tiles.
    pub fn piece_count(&self) -> usize {
        self.cells().map_or(self.objects().len(), |cells| cells.palette.len() - 1)
    }

    /// Each gid that it uses, at least once, with its tile.
    pub fn tiles(&self) -> Vec<(u32, Option<TileRef>)> {
        if let Content::Tiles { cells, tiles } = &self.content {
            return cells.palette.iter().copied().zip(tiles.iter().copied()).skip(1).collect();
        }
        let with_tiles = self.objects().iter().filter(|object| object.gid != 0);
        with_tiles.map(|object| (object.gid, object.tile)).collect()
    }
}

/// A layer as the file has it, which waits for its tilesets and templates.
pub struct RawLayer {
    pub style: Style,
    pub node: Node,
    /// A tile layer's, once they are decoded.
    pub cells: Option<Cells>,
    /// An object layer's that are linked so far, and how many of its children that has used up.
    objects: Vec<Object>,
    children_read: usize,
}

impl RawLayer {
    /// Moves the layers in `group` to `layers`, bottom first.
    pub fn gather(group: &mut Node, outer: &Style, layers: &mut Vec<Self>) -> Result<()> {
        if outer.names.len() > DEEPEST_GROUP {
            return Err(say::error(&say::TOO_DEEP, &[]));
        }
        let is_layer = |node: &mut Node| {
            matches!(&*node.name, "group" | "layer" | "objectgroup" | "imagelayer")
        };
        for mut node in group.children.extract_if(.., is_layer) {
            let kind = node.word("type");
            let style =
                match node.name == "layer" && !kind.is_empty() && !words::same(kind, "tilelayer") {
                    true => Err(node.bad("type")),
                    false => outer.combined_with(&node),
                };
            let style = style.map_err(|error| say::in_layer(error, node.word("name")))?;
            if node.name == "group" {
                Self::gather(&mut node, &style, layers)?;
            } else {
                layers.push(Self {
                    style,
                    node,
                    cells: None,
                    objects: Vec::new(),
                    children_read: 0,
                });
                say::check_limit(layers.len(), MOST_LAYERS, &say::LAYERS)?;
            }
        }
        Ok(())
    }

    /// Finds its tiles and templates, and asks for its images. Many objects take several calls, of
    /// which only the last gives the layer.
    pub fn link_on(
        &mut self,
        art: &mut Art,
        templates: &mut Templates,
        files: &Documents,
    ) -> Result<Option<Layer>> {
        let Self { style, node, cells, objects, children_read } = self;
        let content = if let Some(cells) = cells.take() {
            let tiles: Vec<_> = cells.palette.iter().map(|&gid| art.find(gid)).collect();
            for &tile in tiles.iter().flatten() {
                // A hidden layer needs a picture only for the size of a tile with shapes.
                if style.visible || art.details(tile).is_some_and(|tile| tile.shapes.is_some()) {
                    art.want(tile)?;
                }
            }
            Content::Tiles { cells: Arc::new(cells), tiles }
        } else if node.name == "objectgroup" {
            let stretch = node.children[*children_read..].iter_mut().take(OBJECTS_A_STEP);
            *children_read += stretch.len();
            // Freeing the nodes is slow too, so each goes as it is read.
            for node in stretch.map(std::mem::take).filter(|node| node.name == "object") {
                let object = templates.fill_in(&node, art, files)?;
                object.tile.map_or(Ok(()), |tile| art.want(tile))?;
                objects.push(object);
            }
            if *children_read < node.children.len() {
                return Ok(None);
            }
            let drawn_by_y = node.word("draworder") != "index";
            Content::Objects { objects: std::mem::take(objects), drawn_by_y }
        } else {
            let shown = ImageRef::of(node, "")?.filter(|_| style.visible);
            Content::Image {
                image: shown.map(|mut image| image.want(&mut art.images)).transpose()?,
                repeats: ["repeatx", "repeaty"].map(|key| node.flag(key) == Some(true)),
            }
        };
        *node = Node::default();
        Ok(Some(Layer { style: style.clone(), content }))
    }
}
