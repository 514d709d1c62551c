//! A game that is played by tapping has keys too.

use super::{counter, game};
use taco_game::Button::{Action, Left};

#[test]
fn keys_move_a_sight_and_tap_the_body_on_top() {
    let mut game = game(
        "role=hole; x=60; y=130; w=60; h=60 \n role=mole; x=70; y=140 \n counter=taps
         when=tap hole; then=score - 1 \n when=tap mole; then=remove mole, score + 10 \n when=tap; then=taps + 1",
    );
    for (ticks, button) in [(1, Action), (20, Left), (1, Action), (1, Left), (1, Action)] {
        game.step(ticks, &[button]);
    }
    assert_eq!([counter(&game, "score"), counter(&game, "taps")], [9.0, 3.0]);
}
