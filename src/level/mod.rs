//! Authors' input, turned into plain data.

#[allow(missing_docs, reason = "public only for the reader's module and the tests")]
mod plan;
#[cfg(feature = "tiled")]
pub mod tiled;

pub use plan::{MOST_VILLAGERS, Person, TilePlan, Words};

mod child;
mod grid;
mod grid_text;
mod number;
mod options;
mod placed;

pub use child::Child;
pub use grid::Grid;
pub use number::{Number, plain_word};
pub use options::Options;
pub use placed::Placed;
