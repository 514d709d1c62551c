//! The scenes, played through `Game`. They are one binary, since each binary has to be linked.
#![cfg(not(target_arch = "wasm32"))]

mod breakout;
mod clicks;
mod custom;
mod declared_grids;
mod every_scene;
mod examples;
mod forks;
mod grid;
mod maze;
mod pinned_runs;
mod recordings;
mod released_numbers;
mod runtime;
mod snow;
mod sounds;
mod swarm;
mod traces;
mod village;
