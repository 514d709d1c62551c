//! The wasm module of `village`. It is built twice: with the Tiled reader, and without.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::VILLAGE]);
}
