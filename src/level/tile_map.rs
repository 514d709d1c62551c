//! A Tiled map as a scene sees it. The page paints its scenery.

use super::cells::Cells;
use super::label::{Label, Labels, truth};
use super::{MapPiece, MapSummary, Role, piece};
use crate::collide::{Rect, Vec2};
use crate::message::{Arg, Error, Lang, text};
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

type PieceLister = Box<dyn FnOnce() -> Vec<MapPiece> + Send + UnwindSafe>;

/// A map from the Tiled editor: its size, what blocks and why, its layers and its objects. Columns
/// and rows count from 0 at the top left.
///
/// The page paints the map around a scene's sprites. To draw an object yourself, hide it in Tiled.
pub struct TileMap {
    pub(crate) file: String,
    pub(crate) columns: usize,
    pub(crate) cell: Vec2,
    /// Row by row: 0 for a free cell, else its place in `reasons`, counted from 1.
    pub(crate) blocked: Vec<u8>,
    /// In English and Japanese.
    pub(crate) reasons: Vec<[String; 2]>,
    pub(crate) layers: Vec<MapLayer>,
    pub(crate) label: Label,
    pub(crate) start: Option<(usize, usize)>,
    pub(crate) is_animated: bool,
    /// A large map has many, and only a scene that makes bodies of them asks.
    pub(crate) pieces: LazyLock<Vec<MapPiece>, PieceLister>,
    pub(crate) has_pictures: bool,
    /// Of what is not drawn as Tiled draws it.
    pub(crate) warnings: Vec<Error>,
    /// Of its start, its villagers and its parallax, for a scene that takes it as a village does.
    pub(crate) doubts: Vec<Error>,
    /// What to say if nothing blocks, unless that is meant.
    pub(crate) nothing_blocks: Option<Error>,
}

impl TileMap {
    /// Its width in cells.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Its height in cells.
    pub fn rows(&self) -> usize {
        self.blocked.len() / self.columns
    }

    /// A cell's size in px.
    pub fn cell_size(&self) -> Vec2 {
        self.cell
    }

    /// Whether a cell is a wall. None outside the map is.
    pub fn is_blocked(&self, column: usize, row: usize) -> bool {
        self.reason(column, row) > 0
    }

    /// Why a cell is a wall, in words for the inspector.
    pub fn why_blocked(&self, column: usize, row: usize, lang: Lang) -> Option<&str> {
        let versions = &self.reasons[self.reason(column, row).checked_sub(1)?];
        Some(&versions[usize::from(lang == Lang::Ja)])
    }

    fn reason(&self, column: usize, row: usize) -> usize {
        let cell = row.saturating_mul(self.columns).saturating_add(column);
        self.blocked.get(cell).filter(|_| column < self.columns).map_or(0, |&reason| reason.into())
    }

    /// The column and row that the author marked as the start.
    pub fn start(&self) -> Option<(usize, usize)> {
        self.start
    }

    /// Its layers, bottom first, out of their groups.
    pub fn layers(&self) -> &[MapLayer] {
        &self.layers
    }

    /// The objects of all its layers, in the file's order.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    /// Its objects and its distinct tiles, layer by layer, with their true shapes.
    pub fn pieces(&self) -> &[MapPiece] {
        &self.pieces
    }

    /// Calls `visit` for each object and each filled cell, with the index of its
    /// [piece](Self::pieces) and how far it lies from that piece's [bounds](MapPiece::bounds).
    pub fn visit_pieces(&self, visit: &mut dyn FnMut(usize, Vec2)) {
        piece::visit_all(&self.pieces, visit);
    }

    /// Whether it shows any tile or image.
    pub fn has_pictures(&self) -> bool {
        self.has_pictures
    }

    /// The warning for a map in which a scene has found no walls, unless its author means that.
    pub fn nothing_blocks(&self) -> Option<Error> {
        self.nothing_blocks.clone()
    }

    /// One of the map's own properties, read as [an object's](MapObject::property) is.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.label.property(name)
    }

    /// Whether its scenery moves, so that the scene is never [still](crate::Scene::is_still).
    pub fn is_animated(&self) -> bool {
        self.is_animated
    }

    /// What [`Scene::map`](crate::Scene::map) reports of it.
    pub fn summary(&self) -> MapSummary {
        let count = |layer: &MapLayer| Some((layer.name.clone(), layer.cells.as_ref()?.filled));
        let blocked = self.blocked.iter().filter(|&&reason| reason > 0).count();
        MapSummary::new(
            self.columns,
            self.rows(),
            blocked,
            self.layers.iter().filter_map(count).collect(),
        )
    }

    /// The same error or warning, with the map's file named in front.
    pub fn blame(&self, error: Error) -> Error {
        error.within(text("{0}: ", "{0}: "), &[Arg::Str(&self.file)])
    }
}

/// A tile, object or image layer of a [`TileMap`].
pub struct MapLayer {
    pub(crate) name: String,
    pub(crate) cells: Option<Arc<Cells>>,
    /// What takes the columns and rows of `cells` to the map's.
    pub(crate) shift: [i64; 2],
    pub(crate) objects: Vec<MapObject>,
}

impl MapLayer {
    /// Its name in Tiled.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The global id of its tile in one of the map's cells, without flips.
    pub fn tile(&self, column: usize, row: usize) -> Option<u32> {
        let own = |at: usize, axis: usize| i64::try_from(at).ok()?.checked_sub(self.shift[axis]);
        self.cells.as_ref()?.id_at(own(column, 0)?, own(row, 1)?)
    }

    /// Its objects, in the file's order.
    pub fn objects(&self) -> &[MapObject] {
        &self.objects
    }
}

/// An object of a [`TileMap`]. What it doesn't say itself comes from its template, or else its tile.
#[derive(Clone)]
pub struct MapObject {
    pub(crate) labels: Labels,
    pub(crate) bounds: Rect,
    pub(crate) cell: (usize, usize),
    pub(crate) role: Option<Role>,
    pub(crate) is_scenery: bool,
    pub(crate) sheet: Option<(Arc<str>, Vec2)>,
}

impl MapObject {
    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        self.labels.name()
    }

    /// Its class, which older versions of Tiled call its type.
    pub fn class(&self) -> &str {
        self.labels.class()
    }

    /// A custom property as text, whatever the case of its name. A list has a line for each item,
    /// and the members of a class go by their own names.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.labels.property(name)
    }

    /// A property that is true or false. One that is missing or blank is false.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn flag(&self, name: &str) -> Result<bool, Error> {
        let Some(value) = self.property(name).filter(|value| !value.is_empty()) else {
            return Ok(false);
        };
        let message = text(
            "The property \"{0}\" is \"{1}\". Make it true or false.",
            "プロパティ「{0}」が「{1}」です。true か false にしてください。",
        );
        truth(value).ok_or_else(|| Error::new(message, &[Arg::Str(name), Arg::Str(value)]))
    }

    /// The box around it, in world px.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The column and row where it stands: under its middle, a tile's feet or a line's first point.
    pub fn cell(&self) -> (usize, usize) {
        self.cell
    }

    /// [`Role::Player`] if it is the start, and [`Role::Npc`] if that is its class. Neither blocks.
    pub fn role(&self) -> Option<Role> {
        self.role
    }

    /// Whether it is a tile that is left to the page to paint. One with a [role](Self::role) is
    /// not, unless it is a `fixed` NPC with no [sheet](Self::sheet).
    pub fn is_scenery(&self) -> bool {
        self.is_scenery
    }

    /// If it has a [role](Self::role): the address and the size of the picture in its `sheet`.
    pub fn sheet(&self) -> Option<(&str, Vec2)> {
        self.sheet.as_ref().map(|(address, size)| (&**address, *size))
    }
}
