//! Browser mini-games that embed with one tag, and the collision library behind them.

pub mod collide;
#[allow(dead_code)]
mod level;
#[allow(dead_code)]
mod sim;

pub use sim::{Error, Lang};

/// The snippets in the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/collision.md")]
struct CollisionManual;
#[cfg(target_arch = "wasm32")]
mod web;

// For the taco-tiled module and the tests. No promise is made about these.
#[cfg(feature = "tiled")]
#[doc(hidden)]
pub use level::{TilePlan, tiled};
#[cfg(all(feature = "tiled", target_arch = "wasm32"))]
#[doc(hidden)]
pub use web::scenery::Painter;
