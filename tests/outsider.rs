//! The built-in scenes, compiled again as someone else's crate: they need only the public API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../src/rules/mod.rs"]
mod rules;
#[path = "../src/scenes/mod.rs"]
mod scenes;

use taco_game::{Button, Game, Options, collide, scene};

#[test]
fn the_built_in_scenes_play_the_same_from_another_crate() {
    assert_eq!(scenes::ALL.len(), taco_game::scenes::ALL.len());
    for (outside, inside) in scenes::ALL.iter().zip(taco_game::scenes::ALL) {
        let [outside, inside] = [outside, inside].map(|kind| {
            Game::of(kind, Options::default().seed(1)).map(|mut game| {
                game.step(20, &[Button::Left, Button::Action]);
                game.state()
            })
        });
        assert_eq!(outside, inside);
    }
}
