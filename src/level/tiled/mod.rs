//! Reads maps from the Tiled editor: TMX, JSON and the JavaScript export. It does no I/O, but says
//! which files it needs.
//!
//! 1. A [`Reader`] takes the map's text, reads its layers, and asks for tilesets and templates.
//! 2. It makes a [`Draft`], which asks for the sizes of its images.
//! 3. That makes a [`Loaded`] map: a [`TileMap`](super::TileMap) for the scene, and [`Scenery`] for
//!    a painter.

mod affine;
mod characters;
mod choice;
mod conventions;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod documents;
mod draft;
mod encoding;
mod geometry;
mod images;
mod json;
mod layer;
mod map;
mod messages;
mod node;
mod object;
mod outline;
mod paths;
mod pieces;
mod reader;
mod scenery;
mod style;
mod tileset;
mod walls;
mod warnings;
mod words;
mod xml;

pub use draft::{Draft, Loaded};
pub use encoding::Deflated;
pub use images::Image;
pub use reader::Reader;
pub use scenery::{Band, Pass, Scenery, Stamp, Tier};

type Result<T> = std::result::Result<T, crate::message::Error>;

/// The places of `keys`, smallest key first and ties in order.
fn order(keys: &[i64]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..keys.len()).collect();
    places.sort_unstable_by_key(|&place| (keys[place], place));
    places
}
