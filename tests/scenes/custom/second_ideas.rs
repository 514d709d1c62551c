//! What authors write for golf, farms, merging and cards.

use super::{after, all, counter, game, xs};
use taco_game::Button::Action;
use taco_game::Phase;

#[test]
fn a_ball_comes_to_rest_only_after_a_shot_and_as_soon_as_it_looks_still() {
    for at_rest in ["ball.speed = 0", "ball.vx = 0", "ball.speed < 1"] {
        let mut game = after(
            30,
            &format!(
                "role=ball; x=40; y=100; drag=1 \n when=press action; then=ball.vx = 150
             when={at_rest}; then=score + 1, reset ball"
            ),
        );
        assert_eq!(counter(&game, "score"), 0.0, "{at_rest}");
        // From 150 to 1 takes ln 150 seconds, which is 5.01.
        game.step(290, &[Action]);
        assert_eq!(counter(&game, "score"), 0.0, "{at_rest}");
        game.step(20, &[]);
        assert_eq!(counter(&game, "score"), 1.0, "{at_rest}");
    }
}

#[test]
fn a_rule_that_sets_a_body_going_finds_it_at_rest() {
    let game = after(30, "role=ball; x=0; y=0 \n when=ball.vx = 0; then=ball.vx = 60");
    assert!(all(&game, "ball")[0].x > 25.0);
}

#[test]
fn each_body_goes_on_by_one_stage() {
    for (turns, after_one) in [
        ("turn a into b, turn b into c", [0, 1, 6]),
        ("turn a into b \n when=every 1s; then=turn b into c", [0, 1, 6]),
        ("turn b into c, turn a into b", [0, 1, 6]),
        ("turn a into b, turn b into c, turn c into a", [4, 1, 2]),
        ("turn a into b, if score = 0 (turn b into c)", [0, 0, 7]),
        // Some are marked, and then dealt with.
        ("turn c where c.column = 3 into spare, turn spare into a", [2, 2, 3]),
        // A swap by way of a spare kind.
        ("turn a into spare, turn b into a, turn spare into b", [2, 1, 4]),
    ] {
        let game = after(
            61,
            &format!(
                "|abbcccc \n role=a; char=a \n role=b; char=b \n role=c; char=c \n role=spare
             when=every 1s; then={turns}"
            ),
        );
        assert_eq!(["a", "b", "c"].map(|role| all(&game, role).len()), after_one, "{turns}");
    }
}

#[test]
fn of_two_of_a_kind_one_is_the_other() {
    for [left, right] in [[1, 2], [2, 1]] {
        for (rule, sizes) in [
            ("then=other a.size + a.size, remove a", 3.0),
            ("then=a.size + other a.size, remove other a", 3.0),
            ("if=a.size > other a.size; then=remove other a", 2.0),
            ("if=a.size < other a.size; then=remove a", 2.0),
        ] {
            let mut game = after(60, &format!(
                "role=a; x=0; y=0; vx=60; has=size {left} \n role=a; x=100; y=0; vx=-60; has=size {right}
                 when=a hits a; {rule}"
            ));
            game.run("score = a.size").unwrap();
            assert_eq!(
                (all(&game, "a").len(), counter(&game, "score")),
                (1, sizes),
                "{left}: {rule}"
            );
        }
    }
}

#[test]
fn a_timer_with_no_rate_waits_for_one() {
    let mut game = after(60, "counter=miners \n when=every (2 / miners); then=score + 1");
    assert_eq!(counter(&game, "score"), 0.0);
    game.run("miners = 4").unwrap();
    game.step(115, &[]);
    assert_eq!(counter(&game, "score"), 4.0);
}

#[test]
fn reset_after_a_wait_brings_back_the_one_of_many_that_its_rule_removed() {
    let mut game = game("|P.D.D.D \n role=a; char=P \n role=gate; char=D; solid");
    for _ in 0..2 {
        game.run("remove gate where gate.column = 2 + score, score + 2, wait 1s, reset gate")
            .unwrap();
        game.step(30, &[]);
    }
    for gates in [2, 3] {
        game.step(5, &[]);
        assert_eq!(all(&game, "gate").len(), gates);
        game.step(25, &[]);
    }
}

#[test]
fn a_hand_that_is_bust_has_not_reached_21() {
    let mut game = game(
        "counter=hand; start=16 \n when=hand = 21; then=win
         when=press action; then=hand + 8, if hand > 21 (wait 1s, lose)",
    );
    game.step(70, &[Action]);
    assert_eq!(game.state().phase, Phase::Lost);
}

#[test]
fn each_maker_goes_by_the_body_that_it_has_made() {
    for action in ["move hen to new egg", "hen.x = new egg.x", "for each hen (move hen to new egg)"]
    {
        let mut game = game("role=hen; x=0; y=0 \n role=hen; x=200; y=0 \n role=egg");
        game.run(&format!("spawn egg at hen right 50, {action}")).unwrap();
        assert_eq!(xs(&game, "hen"), [50.0, 250.0], "{action}");
    }
}

#[test]
fn a_ball_that_is_put_back_from_a_pond_is_ready_again() {
    for cost in ["", ", score - 1"] {
        let mut game = after(1, &format!(
            "role=ball; x=0; y=0; drag=1 \n role=pond; x=60; y=0 \n counter=ready; start=1
             when=press action; then=ball.vx = 150, ready = 0 \n when=ball hits pond; then=reset ball
             when=ball.speed < 5; then=ready = 1{cost}"
        ));
        game.step(60, &[Action]);
        assert_eq!(counter(&game, "ready"), 1.0, "{cost}");
    }
}

#[test]
fn a_rule_that_treats_two_of_a_kind_alike_is_about_both() {
    for rule in [
        "if=abs(a.vx) > 50 and abs(other a.vx) > 50; then=remove a",
        "then=flash other a, remove a",
        "if=a.y > other a.y; then=remove other a; else=remove a",
    ] {
        let game = after(
            60,
            &format!(
                "role=a; x=0; y=0; vx=60 \n role=a; x=100; y=0; vx=-60 \n when=a hits a; {rule}"
            ),
        );
        assert_eq!(all(&game, "a"), [], "{rule}");
    }
}
