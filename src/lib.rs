//! Browser mini-games that embed with one tag, and the collision library behind them.
//!
//! - [`collide`] is the geometry: overlap tests, sweeps, moving through a world, finding pairs.
//! - [`scene`] is for writing a game of your own, and [`scenes`] has the built-in ones.
//! - [`Game`] runs any scene without a browser, from [`Options`] to [`State`], and [`Replay`]
//!   plays its recording.
//! - [`check()`] plays a game by itself, to see whether it can be won.

// Much of the core is there for the browser layer. The wasm32 build is the one that finds dead code.
#![cfg_attr(not(all(feature = "web", target_arch = "wasm32")), allow(dead_code, unused_imports))]

pub mod check;
pub mod collide;
mod level;
mod message;
mod rules;
mod runtime;
pub mod scene;
pub mod scenes;

pub use check::check;
pub use level::{Child, MapSummary, Options, Role};
pub use message::{Error, Lang, Place};
pub use runtime::{Body, Game, Phase, Replay, State};
pub use scene::{Button, Event, Scene, Sound};

/// The snippets in the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/collision.md")]
struct CollisionManual;
#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
#[doc = include_str!("../README.md")]
struct Manual;

/// Offers these kinds of game to the page's `<taco-game>` elements. Call it once, as the wasm module
/// starts. Outside a browser it does nothing.
#[cfg(feature = "web")]
#[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
pub fn register(kinds: &[&'static scene::Kind]) {
    #[cfg(target_arch = "wasm32")]
    web::register(kinds);
}

// For the tests. No promise is made about these.
#[cfg(feature = "tiled")]
#[doc(hidden)]
pub use level::tiled;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod web;
