//! Reads maps from the Tiled editor: TMX, JSON and the JavaScript export. It does no I/O, but says
//! which files it needs.
//!
//! 1. A [`Reader`] takes the map's text, then the tilesets and templates that it asks for.
//! 2. It makes a [`Map`], which asks for the sizes of its images.
//! 3. The map makes a [`Village`]: a plan for the game, and [`Scenery`] for a painter.

mod affine;
mod cells;
mod errand;
mod json;
mod layer;
mod map;
mod messages;
mod node;
mod object;
mod outline;
mod paths;
mod people;
mod reader;
mod scenery;
mod tileset;
mod walls;
mod words;
mod xml;

pub use map::{Map, Village};
pub use reader::Reader;
pub use scenery::{Scenery, Stamp, Tier};
pub use tileset::Image;

type Result<T> = std::result::Result<T, crate::sim::Error>;

/// The places of `keys`, smallest key first and ties in order. A heap is kilobytes smaller than
/// the standard sorts.
fn order(keys: &mut dyn Iterator<Item = i64>) -> Vec<usize> {
    let mut heap = std::collections::BinaryHeap::new();
    keys.enumerate().for_each(|(place, key)| heap.push((key, place)));
    heap.into_sorted_vec().iter().map(|&(_, place)| place).collect()
}
