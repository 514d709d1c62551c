//! Gathering speed, jumps, ladders, one-way platforms and the camera.

use super::{after, at, counter, game};
use taco_game::Button::{self, Action, Down, Right, Up};
use taco_game::Game;

const HERO: &str = "role=a; steer=x; gravity=1500; jump=500; speed=120";

/// How high the body gets, with these buttons held for so many ticks each, and then none.
fn height(children: &str, input: &[(u32, &[Button])]) -> f64 {
    let mut game = after(2, children);
    let (ground, mut top) = (at(&game, "a").1, f64::MAX);
    for &(ticks, held) in input.iter().chain(&[(90, &[][..])]) {
        for _ in 0..ticks {
            game.step(1, held);
            top = top.min(at(&game, "a").1);
        }
    }
    (ground - top).round()
}

#[test]
fn accel_is_the_rate_at_which_speed_comes_and_goes() {
    let mut game =
        game("role=a; x=0; steer=x; speed=300; accel=600 \n when=every tick; then=score = a.vx");
    let mut speed = |ticks, held: &[Button]| {
        game.step(ticks, held);
        game.run("score = a.vx").unwrap();
        counter(&game, "score")
    };
    assert_eq!(
        [speed(15, &[Right]), speed(20, &[Right]), speed(6, &[]), speed(40, &[])],
        [150.0, 300.0, 240.0, 0.0]
    );
}

#[test]
fn a_short_jump_is_as_high_as_the_button_is_held() {
    let [plain, short] = ["", "; short-jump"].map(|word| format!("{HERO}; x=0; y=268{word}"));
    assert_eq!([height(&plain, &[(3, &[Action])]), height(&short, &[(40, &[Action])])], [83.0; 2]);
    let [low, middle] = [3, 10].map(|ticks| height(&short, &[(ticks, &[Action])]));
    assert!(20.0 < low && low < 45.0 && low < middle && middle < 83.0, "{low} {middle}");
}

#[test]
fn letting_go_does_not_cut_short_what_a_spring_has_thrown() {
    let spring = format!("{HERO}; x=0; y=268; short-jump \n when=a jumps; then=a.vy = -800");
    assert!(height(&spring, &[(2, &[Action])]) > 200.0);
}

#[test]
fn an_air_jump_works_once_until_it_lands() {
    let children = format!("{HERO}; x=0; y=268; air-jumps");
    let jump: [(u32, &[Button]); 2] = [(1, &[Action]), (19, &[])];
    let [one, two, three] = [1, 2, 3].map(|count| height(&children, &jump.repeat(count)));
    assert_eq!([one, two, three], [83.0, 167.0, 167.0]);
    assert_eq!(
        height(&children, &[&jump.repeat(2)[..], &[(90, &[])], &jump.repeat(2)].concat()),
        167.0
    );
}

#[test]
fn a_body_lands_once_for_each_fall() {
    let mut game = game(&format!(
        "|..../..../P.../#### \n {HERO}; char=P \n role=wall; char=#; solid \n when=a lands; then=score + 1"
    ));
    game.step(20, &[Right]);
    assert_eq!(game.state().score, 0);
    game.step(1, &[Action]);
    game.step(90, &[]);
    assert_eq!(game.state().score, 1);
}

fn tower(top: &str) -> Game {
    after(2, &format!(
        "|....../....../#{top}####/.H..../PH..../###### \n {HERO}; char=P; climbs=ladder \n role=wall; char=#; solid
         role=ladder; char=H \n role=ladder; char=T \n role=ledge; char=T; solid=top"
    ))
}

#[test]
fn a_ladder_leads_through_a_floor_and_its_top_is_stood_on() {
    for top in ["H", "T"] {
        let mut game = tower(top);
        game.step(12, &[Right]);
        game.step(20, &[Up]);
        game.step(30, &[]);
        assert_eq!(at(&game, "a"), (32.0, 88.0), "it lines up, and hangs where it is left");
        game.step(90, &[Up]);
        game.step(30, &[]);
        assert_eq!(at(&game, "a"), (32.0, 32.0), "{top}");
        game.step(1, &[Action]);
        game.step(5, &[]);
        assert!(at(&game, "a").1 < 20.0);
        game.step(90, &[]);
        assert_eq!(at(&game, "a"), (32.0, 32.0), "{top}");
        game.step(90, &[Down]);
        assert_eq!(at(&game, "a"), (32.0, 128.0), "{top}");
    }
}

#[test]
fn a_body_walks_past_a_ladder_and_falls_off_its_side() {
    let mut game = tower("H");
    game.step(16, &[Right]);
    game.step(10, &[Up]);
    game.step(60, &[Right]);
    assert_eq!(at(&game, "a"), (152.0, 128.0));
}

#[test]
fn down_drops_through_a_one_way_platform_only_with_the_word() {
    for (word, y) in [("", 0.0), ("; drops", 64.0)] {
        let mut game = after(
            2,
            &format!(
                "|P/-/./-/./# \n {HERO}; char=P{word} \n role=ledge; char=-; solid=top \n role=wall; char=#; solid"
            ),
        );
        game.step(1, &[Down]);
        game.step(60, &[]);
        assert_eq!(at(&game, "a").1, y);
    }
}

#[test]
fn the_camera_leads_or_goes_room_by_room() {
    // The pointer rests in the middle of the stage, which is 800 wide.
    let looks_at = |style: &str, ticks| {
        let mut game = game(&format!(
            "|P{} \n role=a; char=P; steer=x; speed=600; camera={style}",
            ".".repeat(99)
        ));
        game.step(ticks, &[Right]);
        game.step(400, &[]);
        game.run("score = round(pointer.x)").unwrap();
        game.state().score
    };
    assert_eq!([looks_at("", 100), looks_at("ahead", 100)], [1016, 1176]);
    assert_eq!([70, 90, 150].map(|ticks| looks_at("rooms", ticks)), [400, 1200, 1200]);
}

#[test]
fn a_climber_who_turns_aside_a_little_early_gets_on_to_the_floor() {
    let mut game = tower("H");
    game.step(16, &[Right]);
    game.step(45, &[Up]);
    assert_eq!(at(&game, "a"), (32.0, 38.0));
    game.step(30, &[Right]);
    assert!(at(&game, "a").0 > 70.0 && at(&game, "a").1 == 32.0);
}
