//! `data-frames`, the property `frame`, and `animate`.

use super::*;
use taco_game::Button::{self, Action, Left, Right, Up};
use taco_game::{Lang, Replay};

const WALKER: &str = "role=player; x=100; y=268; steer=x; speed=20; gravity=1500; jump=500";
const WATCH: &str = "counter=shown \n when=every tick; then=shown = player.frame";

/// The frames that are shown in so many ticks, each once for as long as it stays.
fn shown(game: &mut Game, ticks: u32, held: &[Button]) -> Vec<u8> {
    let mut frames = Vec::from_iter((0..ticks).map(|_| {
        game.step(1, held);
        counter(game, "shown") as u8
    }));
    frames.dedup();
    frames
}

fn walker(frames: &str) -> Game {
    game(&format!("{WALKER}; frames={frames} \n {WATCH}"))
}

#[test]
fn a_strip_plays_eight_frames_a_second_while_the_body_moves() {
    let mut game = walker("3");
    assert_eq!(shown(&mut game, 55, &[Right]), [0, 1, 2, 0, 1, 2, 0, 1]);
    game.step(2, &[]);
    assert_eq!(shown(&mut game, 60, &[]), [0]);
}

#[test]
fn each_look_has_its_frames_in_whatever_order_they_are_written() {
    for frames in [
        "5, still 0, moving 1..3, air 4",
        "5, air 4, moving 1-3, still 0",
        "５、ａｉｒ ４、ｓｔｉｌｌ ０",
    ] {
        let mut game = walker(frames);
        game.step(2, &[]);
        assert_eq!(shown(&mut game, 20, &[]), [0], "{frames}");
        game.step(1, &[Right]);
        assert_eq!(shown(&mut game, 25, &[Right]), [1, 2, 3, 1], "{frames}");
        game.step(2, &[Right, Action]);
        assert_eq!(shown(&mut game, 20, &[Right, Action]), [4], "{frames}");
    }
}

#[test]
fn the_frames_of_a_way_rest_on_their_first_unless_a_closer_look_fits() {
    let frames = "7, left 0..1, right 2..3, up 4..5, still up 6";
    let mut game =
        game(&format!("role=player; x=200; y=200; steer=xy; frames={frames} \n {WATCH}"));
    for (way, walking, resting) in [(Left, [0, 1], 0), (Right, [2, 3], 2), (Up, [4, 5], 6)] {
        game.step(2, &[way]);
        let mut frames = shown(&mut game, 9, &[way]);
        frames.sort();
        frames.dedup();
        assert_eq!(frames, walking);
        game.step(2, &[]);
        assert_eq!(shown(&mut game, 20, &[]), [resting]);
    }
}

#[test]
fn always_plays_at_rest_and_at_the_rate_that_is_given() {
    assert_eq!(shown(&mut walker("4, always, 2 fps"), 130, &[]), [0, 1, 2, 3, 0]);
    assert_eq!(shown(&mut walker("4, always 2"), 60, &[Right]), [2]);
}

#[test]
fn a_picked_frame_wraps_round_and_stays_until_animate() {
    let mut game = walker("4");
    for (actions, frame) in [("= 2", 2), ("+ 3", 1), ("- 2", 3), ("= 1.9", 1), ("= 1e15", 0)] {
        game.run(&format!("player.frame {actions}")).unwrap();
        assert_eq!(shown(&mut game, 20, &[Right]), [frame], "{actions}");
    }
    game.run("animate player").unwrap();
    assert!(shown(&mut game, 30, &[Right]).len() >= 4);
}

#[test]
fn a_frame_that_rules_read_is_part_of_the_play() {
    let mut game = game(
        "role=lamp; char=L; frames=2
         |LLL
         when=press action; then=lamp.frame + 1
         when=count(lamp where lamp.frame = 1) = 3; then=score + 1",
    );
    for score in [1.0, 1.0, 2.0] {
        game.step(2, &[Action]);
        game.step(2, &[]);
        assert_eq!(counter(&game, "score"), score);
    }
}

#[test]
fn frames_that_nothing_reads_change_neither_the_play_nor_its_random_numbers() {
    let play = |frames: &str, first: &str, rule: &str| {
        let children = format!(
            "role=drop; vy=100..200; {frames}
             {rule}
             when=every 0.1s; then={first} spawn drop at 0..300 0"
        );
        all(&after(90, &children), "drop")
    };
    let rule = "when=every 0.1..0.2s; if=chance 50%; then=drop.frame = 0..3";
    assert_eq!(play("frames=4", "all drop.frame = 0 or 1,", rule), play("text=o", "", ""));
}

#[test]
fn a_recording_plays_with_other_pictures() {
    let mut game = game(WALKER);
    game.step(30, &[Right]);
    let redrawn = options(&format!("{WALKER}; pixels=r red; frames=2; text=r. .r"));
    let mut replay = Replay::new(redrawn, &game.recording()).unwrap();
    replay.seek(30).unwrap();
    assert_eq!(replay.game().state().sprites, game.state().sprites);
}

#[test]
fn mistakes_are_named() {
    for (frames, message) in [
        ("0", "from 1 to 256"),
        ("2.5", "whole number"),
        ("2, moving 1..2", "counted from 0, so the last one is 1"),
        ("4, moving 3..1", "the lower number first"),
        ("4, movng 1", "\"moving\""),
        ("4, 12", "fps"),
    ] {
        let error = refusal(&format!("role=a; x=0; frames={frames}")).to_string();
        assert!(error.contains("data-frames") && error.contains(message), "{error}");
    }
    let warnings = game("role=a; x=0 \n when=start; then=a.frame = 1").warnings();
    assert!(warnings[0].message(Lang::En).contains("Give it data-frames"));
}
