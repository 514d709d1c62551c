//! The wasm module of `move`, `box` and `circle`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::MOVE, &scenes::BOX, &scenes::CIRCLE]);
}
