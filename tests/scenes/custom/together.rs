//! Words that must still do what they say when they are used together.

use super::{after, all, at, counter, game, xs};
use taco_game::Button::{Left, Right, Up};
use taco_game::Phase;
use taco_game::collide::{Relation, Vec2, overlap};

const SNAKE: &str = "|P....... \n role=a; char=P; steer=xy; step; move=forward; edge=wrap
    role=tail \n when=a hits tail; then=lose";

#[test]
fn a_snake_can_grow_by_several_pieces_at_once() {
    let grow = "repeat 3 (spawn tail at a, attach tail behind a)";
    for when in ["start", "after 0.4s"] {
        let game = after(96, &format!("{SNAKE} \n when={when}; then={grow}"));
        assert_eq!(game.state().phase, Phase::Playing, "{when}");
        assert_eq!((at(&game, "a").0, xs(&game, "tail")), (192.0, vec![96.0, 128.0, 160.0]));
    }
}

#[test]
fn a_line_comes_back_with_its_head() {
    let grow = "when=start; then=repeat 2 (spawn tail at a, attach tail behind a)";
    let mut game = after(96, &format!("{SNAKE} \n {grow}"));
    game.run("reset a").unwrap();
    assert_eq!(xs(&game, "tail"), [0.0; 2]);
    game.step(96, &[]);
    assert_eq!((game.state().phase, xs(&game, "tail")), (Phase::Playing, vec![128.0, 160.0]));
}

#[test]
fn a_reset_that_has_waited_brings_back_a_body_that_went_meanwhile() {
    let mut game = after(
        100,
        "role=plank; x=0; y=250; edge=remove \n role=plank; x=99; y=0 \n role=dust
         when=plank after 0.1s; if=plank.x = 0; then=plank.vy = 200, wait 2s, reset plank",
    );
    assert_eq!(xs(&game, "plank"), [99.0]);
    game.step(28, &[]);
    assert_eq!(xs(&game, "plank"), [0.0, 99.0]);
}

#[test]
fn a_body_that_is_sent_back_leaves_the_hand_that_drags_it() {
    for rule in
        ["hits wire; then=reset a", "hits wire; then=move a to 0 0", "on wire; then=move a to 0 0"]
    {
        let mut game = game(&format!(
            "role=a; x=0; y=0; draggable \n role=wire; x=100; y=0 \n when=a {rule}, score + 1"
        ));
        for x in [16.0, 116.0] {
            game.point(Some(Vec2::new(x, 16.0)));
            game.step(30, &[]);
        }
        assert_eq!((game.state().score, at(&game, "a")), (1, (0.0, 0.0)), "{rule}");
    }
}

#[test]
fn a_body_that_is_turned_keeps_to_its_path() {
    let path = "path=right 128, down 64, wait 9s; speed=64";
    for turns in [
        "turn a into b",
        "turn a into ice, wait 1s, turn ice into b",
        "turn a into mad, wait 1s, turn mad into b",
    ] {
        let game = after(
            400,
            &format!(
                "role=a; x=0; y=0; {path} \n role=b; {path} \n role=ice \n role=mad; vy=50
                 when=after 1s; then={turns}"
            ),
        );
        assert_eq!(at(&game, "b"), (128.0, 64.0), "{turns}");
    }
}

#[test]
fn a_body_that_is_turned_goes_on_flying_or_climbing() {
    let ball = "role=a; x=0; y=0; vx=60; edge=bounce \n role=b; edge=bounce";
    let flown = after(120, &format!("{ball} \n when=after 1s; then=turn a into b"));
    assert_eq!(at(&flown, "b").0, 120.0);

    let climber = "steer=x; gravity=900; climbs=rung";
    let mut game = game(&format!(
        "|H/H/H/P \n role=rung; char=H \n role=rung; char=P
         role=a; char=P; {climber} \n role=b; {climber}"
    ));
    game.step(20, &[Up]);
    let height = at(&game, "a");
    game.run("turn a into b").unwrap();
    game.step(30, &[]);
    assert_eq!((at(&game, "b"), height.1), (height, 56.0));
}

#[test]
fn a_rider_that_wraps_goes_round_with_what_it_rides() {
    for (rider, ride) in [("y=100; steer=xy; step", "carries=a"), ("y=68; gravity=900", "solid")] {
        for (x, vx) in [(0, 130), (64, 130), (0, -130), (64, -130)] {
            let mut game = game(&format!(
                "role=a; x={x}; edge=wrap; {rider} \n role=log; x=0; y=100; w=96; vx={vx}; edge=wrap; {ride}"
            ));
            for tick in 0..600 {
                game.step(1, &[]);
                let along = at(&game, "a").0 - at(&game, "log").0;
                assert!((along - f64::from(x)).abs() < 1e-3, "{ride} {x} {vx}: {along} at {tick}");
            }
        }
    }
}

#[test]
fn a_row_of_solid_bodies_steps_as_one_until_its_head_is_stopped() {
    for (button, way, first, last) in [
        (Right, "right", [96.0, 128.0, 160.0], [128.0, 160.0, 192.0]),
        (Left, "left", [32.0, 64.0, 96.0], [0.0, 32.0, 64.0]),
    ] {
        for by in ["; steer=x", &format!("\n when=press {way}; then=step a {way}")] {
            let kind = format!("role=a; char=a; step; solid{by}");
            let mut game = game(&format!(
                "|..aaa.. \n {kind} \n counter=hits \n when=a hits a; then=hits + 1"
            ));
            for (press, places) in [first, last, last].into_iter().enumerate() {
                game.step(1, &[button]);
                game.step(40, &[]);
                assert_eq!(xs(&game, "a"), places, "{by}");
                assert_eq!(counter(&game, "hits") > 0.0, press == 2, "{by}");
            }
        }
    }
}

#[test]
fn a_strip_of_cells_is_left_once_as_it_is_hit_once() {
    for walker in ["y=0", "y=16", "y=0; step", "y=16; speed=3000"] {
        let mut game = game(&format!(
            "|.~~~..~~../.~~~..~~.. \n role=a; x=0; steer=x; {walker} \n role=water; char=~
             counter=ins \n counter=outs \n when=a hits water; then=ins + 1
             when=a leaves water; then=outs + 1 \n when=a leaves water; then=water.age = 0, score + 1"
        ));
        game.step(200, &[Right]);
        let cells = if walker.starts_with("y=0") { 5.0 } else { 10.0 };
        let counts = ["ins", "outs", "score"].map(|name| counter(&game, name));
        assert_eq!(counts, [2.0, 2.0, cells], "{walker}");
    }
}

#[test]
fn leaving_a_cell_counts_where_its_number_differs_from_the_next() {
    let mut game = game(
        "|P112.. \n role=a; char=P; steer=x; step \n role=plate; char=1; has=n 1
         role=plate; char=2; has=n 2 \n when=a leaves plate; then=score = score * 10 + plate.n",
    );
    game.step(200, &[Right]);
    assert_eq!(game.state().score, 12);
}

#[test]
fn an_angle_can_be_asked_for_either_way_round() {
    let mut game = game("role=a; x=0; y=0; angle=270");
    game.run("if a.angle = 270 (score + 1), if a.angle = 0 or 270 (score + 1), if a.angle = -90 (score + 1)")
        .unwrap();
    assert_eq!(game.state().score, 3);
}

#[test]
fn a_body_that_is_made_younger_lives_longer() {
    let mut game = after(50, "role=a; x=0; y=0; life=1s");
    game.run("a.age = 0").unwrap();
    game.step(55, &[]);
    assert_eq!(all(&game, "a").len(), 1);
    game.step(10, &[]);
    assert_eq!(all(&game, "a").len(), 0);
}

#[test]
fn a_rule_that_hurts_a_body_and_resets_it_is_warned_of() {
    let warnings = |then: &str| {
        game(&format!("role=a; x=0; y=0; health=3 \n when=every 1s; then={then}")).warnings().len()
    };
    assert_eq!(["a.health - 1, reset a", "reset a, a.health - 1"].map(warnings), [1, 0]);
}

#[test]
fn a_body_with_no_room_beside_a_moving_solid_shrinks() {
    let mut game =
        after(1, "role=a; x=100; y=100; steer=xy \n role=rock; x=300; y=200; solid; vx=1");
    game.run("a.w = 390, a.h = 290").unwrap();
    game.step(2, &[]);
    assert_ne!(overlap(all(&game, "a")[0], all(&game, "rock")[0]).relation, Relation::Overlapping);
}

#[test]
fn a_head_that_is_reset_on_to_its_own_line_is_not_hurt_by_it() {
    let mut game = game(
        "role=a; x=0; y=0; steer=x \n role=tail \n when=a hits tail; then=lose
         when=start; then=repeat 2 (spawn tail at a, attach tail behind a)",
    );
    game.step(36, &[Right]);
    game.run("reset a").unwrap();
    game.step(120, &[]);
    assert_eq!(game.state().phase, Phase::Playing);
}
