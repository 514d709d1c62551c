//! Authors' input, turned into plain data.

#[cfg(feature = "tiled")]
pub mod tiled;

// Only the Tiled reader makes any.
#[cfg_attr(not(feature = "tiled"), allow(dead_code))]
mod cells;
mod child;
mod grid;
mod kept;
mod label;
mod map_summary;
mod number;
mod options;
#[cfg_attr(not(feature = "tiled"), allow(dead_code))]
mod piece;
mod placed;
mod role;
mod tile_map;

pub use child::Child;
pub use grid::{Grid, Legend, Symbol};
pub use kept::Kept;
pub use map_summary::MapSummary;
pub use number::{Number, plain_word};
pub use options::Options;
pub use piece::{MapMarks, MapPiece, MapShape};
pub use placed::Placed;
pub use role::{Role, intern};
pub use tile_map::{MapLayer, MapObject, TileMap};
