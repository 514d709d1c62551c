//! The reader of Tiled maps. scripts/art/fixtures.mjs makes fixtures/exported with Tiled itself.
#![cfg(all(not(target_arch = "wasm32"), feature = "tiled"))]

mod built_in;
mod drawing;
mod formats;
#[path = "../common/html.rs"]
#[allow(dead_code)]
mod html;
mod levels;
mod mutation;
mod open;
mod people;
mod public_maps;
mod refusals;
mod walls;
mod warnings;
