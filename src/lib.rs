//! Browser mini-games that embed with one tag, and the collision library behind them.
//!
//! - [`collide`] is the geometry: overlap tests, sweeps, moving through a world, finding pairs.
//! - [`scene`] is for writing a game of your own, and [`scenes`] has the built-in ones.
//! - [`Game`] runs any scene without a browser, from [`Options`] to [`State`].

// Much of the core is there for the browser layer. The wasm32 build is the one that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

pub mod collide;
mod command;
mod game;
mod level;
pub mod scene;
pub mod scenes;
mod sim;
mod state;

pub use game::Game;
pub use level::{Child, Options};
pub use sim::{Button, Error, Event, Lang, MapSummary, Place, Role, Scene, Sound};
pub use state::{Body, Phase, State};

/// The snippets in the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/collision.md")]
struct CollisionManual;
#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
#[doc = include_str!("../README.md")]
struct Manual;

#[cfg(target_arch = "wasm32")]
mod web;

// For the two wasm modules and the tests. No promise is made about these.
#[cfg(feature = "tiled")]
#[doc(hidden)]
pub use level::{TilePlan, tiled};
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::element;
#[cfg(all(feature = "tiled", target_arch = "wasm32"))]
#[doc(hidden)]
pub use web::scenery::Painter;
