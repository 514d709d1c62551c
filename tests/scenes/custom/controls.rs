//! A game that is played by tapping has keys too.

use super::{at, counter, game};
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

#[test]
fn the_pointer_is_a_place_a_target_and_two_numbers() {
    // Until it has moved, it is in the middle of the stage.
    let mut game = game(
        "role=a; x=184; y=34; speed=60 \n role=shy; x=284; y=134; speed=60; move=flee pointer \n role=mark",
    );
    game.run("score = pointer.x, score - pointer.y, aim a at pointer, spawn mark at pointer.x 7")
        .unwrap();
    game.step(60, &[]);
    assert_eq!(counter(&game, "score"), 50.0);
    assert_eq!(
        ["a", "shy", "mark"].map(|role| at(&game, role)),
        [(184.0, 94.0), (344.0, 134.0), (200.0, 7.0)]
    );
}
