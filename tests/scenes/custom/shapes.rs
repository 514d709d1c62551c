//! Slopes, polygons, hit shapes that turn, and beams.

use super::random_games::seeds;
use super::{after, all, at, counter, game, refusal};
use taco_game::Button::{Action, Left, Right};
use taco_game::Game;

const HILL: &str = "|........../....ud..../P..u##d.../##########
    role=wall; char=#; solid \n role=wall; char=u; shape=slope up \n role=wall; char=d; shape=slope down";

/// The height of that hill's ground under any part of a box.
fn ground(left: f64, right: f64) -> f64 {
    let peak = 160.0_f64.max(left).min(right);
    (32.0 + (peak - 160.0).abs()).min(96.0)
}

fn number(game: &mut Game, formula: &str) -> f64 {
    game.run(&format!("score = {formula}")).unwrap();
    counter(game, "score")
}

#[test]
fn a_walker_keeps_to_a_hill_and_to_its_pace_both_ways() {
    for extra in ["speed=120", "speed=240; w=20", "speed=120; accel=1e6"] {
        let mut game = after(
            30,
            &format!(
                "{HILL} \n role=a; char=P; steer=x; gravity=1500; jump=400; {extra} \n counter=falls \n when=a lands; if=clock > 0.5; then=falls + 1"
            ),
        );
        let pace = number(&mut game, "a.speed") / 60.0;
        for (button, pace) in [(Right, pace), (Left, -pace)] {
            for _ in 0..(280.0 / pace.abs()) as u32 {
                let before = all(&game, "a")[0];
                game.step(1, &[button]);
                let now = all(&game, "a")[0];
                assert!((now.x - before.x - pace).abs() < 1e-5, "{extra}: it is caught at {now:?}");
                assert!(
                    (now.bottom() - ground(now.x, now.right())).abs() < 1e-5,
                    "{extra}: it hops at {now:?}"
                );
            }
        }
        assert_eq!(counter(&game, "falls"), 0.0);
    }
}

#[test]
fn a_walker_stands_on_a_slope_and_jumps_from_it_while_a_ball_rolls() {
    let mut game = after(60, &format!(
        "{HILL} \n role=a; x=90; y=0; steer=x; gravity=1500; jump=300 \n role=crate; x=190; y=0; w=10; h=10; gravity=900
         role=ball; x=170; y=0; w=10; shape=circle; gravity=900 \n role=mark; char=P"
    ));
    assert_eq!([at(&game, "a"), at(&game, "crate")], [(90.0, 38.0), (190.0, 52.0)]);
    assert!(at(&game, "ball").0 > 224.0);
    game.step(10, &[Action]);
    assert!(at(&game, "a").1 < 20.0);
    game.step(60, &[]);
    assert_eq!(at(&game, "a"), (90.0, 38.0));
}

#[test]
fn a_slope_that_is_too_steep_is_a_wall() {
    let mut game = game(
        "role=a; x=0; y=268; steer=x; gravity=1500 \n role=wall; x=100; y=200; w=40; h=100; shape=slope up; solid
         when=a hits side of wall; then=score + 1",
    );
    game.step(120, &[Right]);
    assert_eq!((at(&game, "a"), game.state().score), ((68.0, 268.0), 1));
}

#[test]
fn a_patrol_goes_over_a_hill_without_taking_it_for_a_ledge() {
    let game = after(130, &format!("{HILL} \n role=a; char=P; move=patrol; gravity=900"));
    assert_eq!(at(&game, "a"), (260.0, 64.0));
}

#[test]
fn only_the_shape_itself_is_hit_even_in_a_dent() {
    let cup = "role=cup; x=100; y=100; shape=polygon(0 0, 10px 0, 10 90, 90 90, 90 0, 100 0, 100 100, 0 100)";
    let game = after(
        120,
        &format!("{cup} \n role=a; x=134; y=0; vy=100 \n when=a hits cup; then=score = a.y"),
    );
    assert_eq!((counter(&game, "score"), all(&game, "cup")[0].w), (158.0, 100.0));
}

#[test]
fn a_hit_shape_turns_only_with_the_word() {
    for (shape, hits) in [("box", 0), ("box, turns", 1), ("capsule turns", 1)] {
        let game = after(
            90,
            &format!(
                "role=bar; x=100; y=145; w=200; h=10; spin=90; shape={shape} \n role=a; x=195; y=60; w=10; h=10 \n when=bar hits a; then=score + 1"
            ),
        );
        assert_eq!(game.state().score, hits, "{shape}");
    }
}

#[test]
fn a_blade_hits_once_in_each_turn_at_any_rate_of_spin() {
    for mut random in seeds(20) {
        let spin = 10_f64.powf(random.between(2.5, 4.3)).round();
        let game = after(
            60,
            &format!(
                "role=bar; x=200; y=149; w=100; h=2; pivot=left; spin={spin}; shape=box, turns
             role=a; x=198; y=230; w=4; shape=circle \n when=bar hits a; then=score + 1"
            ),
        );
        // It meets the ball about 2° before it points straight down.
        assert_eq!(counter(&game, "score"), ((spin - 87.9) / 360.0).floor() + 1.0, "{spin}");
    }
}

#[test]
fn a_flipper_bats_a_ball_harder_at_its_tip() {
    let rise = |x: f64| {
        let mut game = after(
            20,
            &format!(
                "role=flipper; x=100; y=250; w=100; h=14; shape=capsule, turns; pivot=7 50%; solid
             role=ball; x={x}; y=236; w=14; shape=circle; gravity=500; bounce=0.4
             when=every tick; if=left held; then=flipper.angle = max(-30, flipper.angle - 10)"
            ),
        );
        game.step(5, &[Left]);
        assert_eq!(number(&mut game, "flipper.angle"), -30.0);
        -number(&mut game, "ball.vy")
    };
    let [near, far] = [125.0, 180.0].map(rise);
    assert!(200.0 < near && near * 2.0 < far && far < 2000.0, "{near} {far}");
}

#[test]
fn a_new_body_turns_at_once_and_hits_nothing_on_the_way() {
    let game = after(10, "role=bar; w=200; h=4; shape=box, turns \n role=a; x=240; y=190; w=8; h=8
        when=after 0.05s; then=spawn bar at 100 148, bar.angle = 90 \n when=bar hits a; then=score + 1");
    assert_eq!((game.state().score, all(&game, "bar")[0].h.round()), (0, 200.0));
}

#[test]
fn a_spinning_saw_still_patrols() {
    let mut game = after(60, "role=saw; x=0; move=patrol; spin=100; shape=box, turns; y=100");
    assert_eq!(
        ["saw.x", "saw.y", "round(saw.angle)"].map(|it| number(&mut game, it)).map(f64::round)[1..],
        [100.0, 100.0]
    );
    assert!(number(&mut game, "saw.x") > 115.0);
}

#[test]
fn a_beam_stays_with_its_ends_and_hits_what_it_sweeps_over() {
    let mut game = after(6, "role=a; x=0; y=0; vy=2400 \n role=b; x=300; y=0 \n role=line; h=2; shape=box, turns
        role=gem; x=160; y=85; w=2; h=2 \n when=start; then=spawn line at a, stretch line from a to b
        when=line hits gem; then=remove gem");
    let line = all(&game, "line")[0];
    let corners = [line.x - 16.0, line.y - 16.0, line.right() - 316.0, line.bottom() - 256.0];
    assert!(corners.iter().all(|off| off.abs() < 1.0), "{line:?}");
    assert_eq!(number(&mut game, "gem"), 0.0);
}

#[test]
fn a_bad_shape_is_refused_with_its_remedy() {
    let many = Vec::from_iter((0..130).map(|n| format!("{n} {}", n * n))).join(",");
    for (child, words) in [
        ("shape=polygon(0 0, 100% 100%, 100% 0, 0 100%)", "crosses itself"),
        ("shape=polygon(0 0, 5 5, 9 9)", "no area"),
        ("shape=polygon(0 0, 5 5)", "three corners"),
        (&format!("shape=polygon({many})"), "the limit is 128"),
        ("shape=slope", r#""up", "down""#),
        ("shape=capsle", r#"Did you mean "capsule""#),
        ("shape=box, turn", r#"Did you mean "turns""#),
        ("pivot=middle", "Write a number"),
        ("w=4 \n when=start; then=stretch a from 0 0 to 9 9", "box, turns"),
    ] {
        let error = refusal(&format!("role=a; x=0; {child}")).to_string();
        assert!(error.contains(words), "{child}: {error}");
    }
}

#[test]
fn a_beam_whose_ends_are_put_elsewhere_meets_nothing_on_the_way() {
    let game = after(60, "role=a; x=100; y=100 \n role=b; x=200; y=100 \n role=line; h=6; shape=capsule, turns
        role=gem; x=160; y=140; w=10; h=10 \n when=start; then=spawn line at a, stretch line from a to b
        when=after 0.5s; then=move a right 100, move b left 100 \n when=line hits gem; then=score + 1");
    assert_eq!(game.state().score, 0);
}
