//! The wasm module of `custom`. It is built twice: with the Tiled reader, and without.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::CUSTOM]);
}
