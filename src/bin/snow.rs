//! The wasm module of `snow`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::SNOW]);
}
