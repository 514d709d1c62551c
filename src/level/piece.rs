//! The tiles and objects of a map, as things that a scene can make bodies of.

use super::cells::Cells;
use super::label::{Label, Labels};
use crate::collide::{Rect, Vec2};
use crate::message::{Arg, Error, text};
use std::sync::Arc;

/// An object of a [`TileMap`](super::TileMap), or one tile wherever one layer has it.
pub struct MapPiece {
    pub(crate) labels: Labels,
    pub(crate) layer: Arc<Label>,
    /// An object's id, or a tile's id in its tileset.
    pub(crate) id: u32,
    pub(crate) bounds: Rect,
    pub(crate) shapes: Result<Vec<MapShape>, Error>,
    /// For a tile of a tile layer: the layer's cells, its place in their palette, and a cell's size.
    pub(crate) cells: Option<(Arc<Cells>, usize, Vec2)>,
    pub(crate) is_tile: bool,
    pub(crate) is_visible: bool,
    pub(crate) marks: MapMarks,
}

/// What the usual names and properties say of a [`MapPiece`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct MapMarks {
    /// It blocks, for any of the reasons that a cell does.
    pub blocks: bool,
    /// A property of its own says so.
    pub is_solid: bool,
    /// It is a platform that blocks only from above.
    pub is_one_way: bool,
    /// Its layer has a name such as "Ground": a wall if seen from the side, and a floor from above.
    pub is_ground: bool,
    /// It is where the player starts.
    pub is_start: bool,
}

/// A shape of a [`MapPiece`], in world px.
#[derive(Clone, Debug, PartialEq)]
pub enum MapShape {
    /// An upright box. A point is one of no size.
    Box(Rect),
    /// The circle in this square.
    Circle(Rect),
    /// The corners of any other closed shape.
    Polygon(Vec<Vec2>),
    /// The points of a polyline.
    Line(Vec<Vec2>),
}

impl MapPiece {
    /// An object's name, which may be empty.
    pub fn name(&self) -> &str {
        self.labels.name()
    }

    /// Its class, which may be empty.
    pub fn class(&self) -> &str {
        self.labels.class()
    }

    /// Its layer's class and name.
    pub fn layer_words(&self) -> [&str; 2] {
        [&self.layer.class, self.layer.name.as_deref().unwrap_or("")]
    }

    /// The names and values of its custom properties: its tile's, its template's and then its own.
    /// Of two with one name, the later counts.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let labels = self.labels.0.iter().rev().flatten();
        let all = labels.flat_map(|label| label.properties.iter().rev());
        all.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The box around it, in world px. A tile of a tile layer has
    /// [an offset](super::TileMap::visit_pieces) from there in each of its cells.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// An object's shape, or a tile's collision shapes. A tile with none has its own outline.
    ///
    /// # Errors
    /// If the points of one make no sense.
    pub fn shapes(&self) -> Result<&[MapShape], Error> {
        self.shapes.as_deref().map_err(Error::clone)
    }

    /// Whether it is a tile, in a tile layer or as an object.
    pub fn is_tile(&self) -> bool {
        self.is_tile
    }

    /// Whether Tiled shows it.
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// What the usual names and properties say of it.
    pub fn marks(&self) -> MapMarks {
        self.marks
    }

    /// The same error or warning, with the layer and the object or tile named in front.
    pub fn blame(&self, error: Error) -> Error {
        let place = match (&self.cells, self.name()) {
            (Some(_), _) => text("Layer \"{0}\", tile {1}: ", "レイヤー「{0}」のタイル {1}: "),
            (_, "") => text("Layer \"{0}\", object {1}: ", "レイヤー「{0}」のオブジェクト {1}: "),
            _ => text(
                "Layer \"{0}\", object {1} \"{2}\": ",
                "レイヤー「{0}」のオブジェクト {1}「{2}」: ",
            ),
        };
        let name: String = self.name().chars().take(60).collect();
        let id = Arg::Count(self.id as usize);
        error.within(place, &[Arg::Str(self.layer_words()[1]), id, Arg::Str(&name)])
    }
}

/// Calls `visit` for each object and each filled cell, bottom layer first and row by row.
pub(super) fn visit_all(pieces: &[MapPiece], visit: &mut dyn FnMut(usize, Vec2)) {
    for (first, piece) in pieces.iter().enumerate() {
        match &piece.cells {
            None => visit(first, Vec2::ZERO),
            // The rest of the layer's palette follows.
            Some((cells, 1, cell)) => {
                let area = cells.area;
                for index in (0..area.count()).filter(|&index| cells.place(index) > 0) {
                    let (column, row) = (index as i32 % area.columns, index as i32 / area.columns);
                    let [x, y] = [area.left + column, area.top + row].map(f64::from);
                    visit(first + cells.place(index) - 1, Vec2::new(x * cell.x, y * cell.y));
                }
            }
            Some(_) => {}
        }
    }
}
