//! Waits, loops and signals.

use super::{after, all, at, counter, game, xs};
use taco_game::Button::Action;
use taco_game::Phase;

#[test]
fn a_wait_takes_exactly_its_time() {
    let children = "when=start; then=score + 1, wait 1s, score + 10, wait 0.5s, score + 100";
    let scores = [59, 60, 89, 90].map(|ticks| after(ticks, children).state().score);
    assert_eq!(scores, [1, 11, 11, 111]);
}

#[test]
fn each_wait_goes_on_about_its_own_bodies() {
    let mut game = game(
        "role=a; x=0; vx=60 \n role=bomb \n role=fire
         when=press action; then=spawn bomb at a, wait 1s, spawn fire at bomb, remove bomb",
    );
    for _ in 0..2 {
        game.step(1, &[Action]);
        game.step(39, &[]);
    }
    assert_eq!([xs(&game, "fire"), xs(&game, "bomb")], [[0.0], [40.0]]);
}

#[test]
fn a_wait_does_nothing_to_a_body_that_has_taken_a_removed_ones_place() {
    let game = after(
        120,
        "role=a; x=0 \n when=a after 0.1s; if=score = 0; then=score = 1, wait 1s, a.x + 50, score + 1
         when=after 0.5s; then=remove a \n when=after 0.6s; then=spawn a at 200 0",
    );
    assert_eq!((at(&game, "a"), game.state().score), ((200.0, 0.0), 2));
}

#[test]
fn a_removed_body_can_come_back_after_a_wait() {
    let children = "role=a; x=0; vx=100 \n role=gem; x=50 \n role=gem; x=50; y=200
        when=a hits gem; then=remove gem, wait 2s, reset gem";
    assert_eq!([60, 180].map(|ticks| all(&after(ticks, children), "gem").len()), [1, 2]);
}

#[test]
fn a_change_of_level_drops_what_is_waiting() {
    let game = after(
        120,
        "|a \n |a. \n role=a; char=a \n when=start; then=wait 1s, score + 1 \n when=after 0.5s; if=level = 1; then=next level",
    );
    assert_eq!([counter(&game, "level"), counter(&game, "score")], [2.0, 0.0]);
}

#[test]
fn a_repeat_shoots_a_ring() {
    let game = after(
        60,
        "role=a; x=184; y=134 \n role=shot; speed=100 \n when=start; then=repeat 4 (shoot shot from a angle (index * 90))",
    );
    let corners = Vec::from_iter(all(&game, "shot").iter().map(|it| (it.x.round(), it.y.round())));
    assert_eq!(corners, [(184.0, 34.0), (284.0, 134.0), (184.0, 234.0), (84.0, 134.0)]);
}

#[test]
fn loops_nest_and_may_wait() {
    let children =
        "when=start; then=repeat 3 (repeat 2 (score + index), score + index * 10, wait 1s), win";
    assert_eq!([1, 60, 120].map(|ticks| after(ticks, children).state().score), [1, 12, 33]);
    let phases = [179, 180].map(|ticks| after(ticks, children).state().phase);
    assert_eq!(phases, [Phase::Playing, Phase::Won]);
}

#[test]
fn a_signal_runs_at_once_about_the_same_bodies() {
    let game = after(
        60,
        "role=a; x=0; vx=100 \n role=gem; x=50 \n role=gem; x=300
         when=a hits gem; then=score = 1, emit Taken, score * 10
         when=signal taken; then=remove gem, score + 2",
    );
    assert_eq!((game.state().score, xs(&game, "gem")), (30, vec![300.0]));
}

#[test]
fn every_tick_runs_for_each_body() {
    let game = after(
        10,
        "role=a; x=0; has=pace 1 \n role=a; x=100; has=pace 3 \n when=a every tick; then=a.x + a.pace",
    );
    assert_eq!(xs(&game, "a"), [10.0, 130.0]);
}

#[test]
fn what_would_never_end_is_stopped_and_named() {
    for (rules, words) in [
        ("when=start; then=emit a \n when=signal a; then=emit a", "more than 200 deep"),
        (
            "when=start; then=repeat 1000 (repeat 1000 (repeat 1000 (score + 1)))",
            "too much in one tick",
        ),
        ("counter=n; start=2e6 \n when=start; then=repeat n (score + 1)", "1,000,000 rounds"),
        ("when=every tick; then=repeat 50 (emit a) \n when=signal a; then=wait 99s, win", "10,000"),
        ("when=start; then=emit a \n when=signal a; then=wait 0.1s, emit a, emit a", "10,000"),
    ] {
        let failure = after(600, rules).failure().map(ToString::to_string).unwrap_or_default();
        assert!(
            failure.contains(words) && failure.contains("<span data-when"),
            "{rules}: {failure}"
        );
    }
}

#[test]
fn if_and_else_choose_within_a_list_and_may_nest_and_wait() {
    for (actions, score) in [
        ("repeat 4 (if index % 2 = 1 (score + index) else (score + 100))", 204),
        ("if score = 0 (if score = 1 (score + 5)) else (score + 7), score + 1", 1),
        ("if score = 0 (score = 1, wait 0.1s, score + 1) else (score = 9), score * 2", 4),
        ("if gem.x > 50 (remove gem), gem.y + 1, score = gem * 10 + gem.y", 11),
        ("if gem.x > 50 and score = 1 (win) else (remove gem), score = gem + 3", 3),
    ] {
        let game =
            after(30, &format!("role=gem; x=0 \n role=gem; x=100 \n when=start; then={actions}"));
        assert_eq!((game.state().score, game.warnings()), (score, Vec::new()), "{actions}");
    }
}

#[test]
fn one_rule_can_take_several_buttons() {
    let mut game = game("when=press action or x; then=score + 1");
    [Action, taco_game::Button::KeyX].iter().for_each(|&button| game.step(2, &[button]));
    assert_eq!(game.state().score, 2);
}
