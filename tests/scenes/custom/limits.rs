//! Rules that change the number which set them off: limits and prices.

use super::{at, counter, game};
use taco_game::Button::Right;

#[test]
fn a_limit_on_a_property_holds_for_good() {
    let mut game = game("role=a; x=0; y=0; steer=x \n when=a.x > 200; then=a.x = 200");
    game.step(300, &[Right]);
    assert_eq!(at(&game, "a").0, 200.0);
}

#[test]
fn a_limit_holds_though_it_is_written_with_or_equal() {
    let mut game = game(
        "role=a; x=0; y=0; steer=x \n when=a.x >= 200; then=a.x = 200, runs + 1 \n counter=runs
         when=every tick; then=score - 1 \n when=score <= -9; then=runs + 10, score = -9",
    );
    game.step(300, &[Right]);
    assert_eq!(
        [at(&game, "a").0, counter(&game, "score"), counter(&game, "runs")],
        [200.0, -9.0, 11.0]
    );
}

#[test]
fn a_rule_that_spends_a_counter_runs_while_there_is_enough() {
    let mut game = game("counter=xp \n when=xp >= 10; then=xp - 10, score + 1");
    for _ in 0..2 {
        game.run("xp + 37").unwrap();
    }
    assert_eq!([counter(&game, "score"), counter(&game, "xp")], [7.0, 4.0]);
}
