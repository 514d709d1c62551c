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
fn a_rule_that_pays_its_price_runs_while_there_is_enough() {
    for (when, then) in [
        ("xp >= 10", "xp - 10"),
        ("xp > 9", "xp = xp - 10"),
        ("xp = 10", "xp - 10"),
        ("xp >= need", "xp - need"),
        ("xp >= 10", "wait 0.1s, xp - 10"),
        ("xp >= 10", "emit pay"),
        ("xp >= need", "need + 10"),
        ("need <= xp", "need + 10"),
        ("need = xp", "xp - need"),
        ("xp >= (score + 1) * 10", "sound coin"),
        ("a.xp >= 10", "a.xp - 10"),
    ] {
        let mut game = game(&format!(
            "counter=xp \n counter=need; start=10 \n role=a; x=0; y=0; has=xp 0
             when={when}; then={then}, score + 1 \n when=signal pay; then=xp - 10"
        ));
        for _ in 0..2 {
            game.run("xp + 37, a.xp + 37").unwrap();
            game.step(40, &[]);
        }
        assert_eq!(counter(&game, "score"), 7.0, "{when}: {then}");
    }
}

#[test]
fn a_price_can_be_paid_thousands_of_times_at_once() {
    let mut game = game("counter=xp \n when=xp >= 10; then=xp - 10, score + 1");
    game.run("xp + 50004").unwrap();
    assert_eq!([counter(&game, "score"), counter(&game, "xp")], [5000.0, 4.0]);
}

#[test]
fn a_rule_that_gets_no_nearer_or_has_more_to_its_trigger_runs_once() {
    for (when, then) in [
        ("xp >= 10 and score < 3", "xp - 10"),
        ("xp >= 10", "xp - 10, xp + 10"),
        ("xp > need", "need * 2"),
        ("xp > need", "need - 1"),
    ] {
        let mut game =
            game(&format!("counter=xp \n counter=need \n when={when}; then={then}, score + 1"));
        game.run("xp + 37").unwrap();
        game.step(10, &[]);
        assert_eq!(counter(&game, "score"), 1.0, "{when}: {then}");
    }
}

#[test]
fn a_rule_that_takes_a_little_at_a_time_takes_it_all() {
    let mut game = game("counter=grow \n when=grow > 0; then=grow - 1, score + 1");
    game.run("grow + 3").unwrap();
    assert_eq!([counter(&game, "score"), counter(&game, "grow")], [3.0, 0.0]);
}

#[test]
fn a_score_that_outruns_its_goal_does_not_stop_the_game() {
    let mut game = game("counter=goal; start=100 \n when=score >= goal; then=goal + 100");
    game.run("score + 1000000000").unwrap();
    game.step(5, &[]);
    assert_eq!(game.state().phase, taco_game::Phase::Playing);
}
