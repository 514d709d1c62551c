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
