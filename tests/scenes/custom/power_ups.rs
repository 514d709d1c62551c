//! What lasts for a `wait` or for a contact, when a reset or a change of level comes first.

use super::{after, all, counter, game};
use taco_game::Button::{Left, Right};
use taco_game::{Game, Phase};

const ROOMS: &str = "|P... \n |P... \n role=a; char=P; steer=x \n counter=safe \n counter=phase";

fn speed(game: &mut Game) -> f64 {
    game.run("score = a.speed").unwrap();
    counter(game, "score")
}

#[test]
fn it_ends_once_whatever_cuts_it_short() {
    for actions in [
        "safe = 1, a.speed * 2, wait 1s, safe = 0, a.speed / 2",
        "safe + 1, a.speed = 240, wait 1s, safe - 1, if safe = 0 (a.speed = 120)",
        "repeat 2 (safe + 1, a.speed + 60, wait 0.5s, safe - 1, a.speed - 60)",
        "safe = 2",
        "emit on, wait 1s, emit off",
    ] {
        for cut in ["next level", "restart level", "enter level 2", "reset a", "sound hit"] {
            let mut game = after(1, &format!("{ROOMS} \n when=safe = 2; then=wait 1s, safe = 0
                 when=signal on; then=safe = 1, a.speed = 240 \n when=signal off; then=safe = 0, a.speed = 120"));
            game.run(actions).unwrap();
            game.step(10, &[]);
            game.run(cut).unwrap();
            game.step(90, &[]);
            assert_eq!(
                [counter(&game, "safe"), speed(&mut game)],
                [0.0, 120.0],
                "{actions}; {cut}"
            );
        }
    }
}

#[test]
fn what_takes_nothing_back_is_dropped_with_the_level() {
    let mut game = game(ROOMS);
    game.run("phase = 1, score + 1, wait 1s, phase = 2, score + 1, repeat 9 (safe + 1), lose")
        .unwrap();
    game.run("next level").unwrap();
    game.step(90, &[]);
    assert_eq!(["phase", "score", "safe"].map(|it| counter(&game, it)), [1.0, 1.0, 0.0]);
}

#[test]
fn a_shield_does_not_come_through_a_door_for_good() {
    let mut game = game(&format!("{ROOMS} \n role=shield \n when=shield removed; then=score + 1"));
    game.run("spawn shield at a, attach shield to a, wait 1s, remove shield").unwrap();
    game.run("enter level 2").unwrap();
    assert_eq!((all(&game, "shield").len(), game.state().score), (0, 0));
}

#[test]
fn a_gun_that_was_reloading_is_loaded() {
    let fire = "when=start; if=ammo > 0; then=ammo - 1, if ammo = 0 (wait 3s, ammo = 6)";
    let mut game = after(1, &format!("{ROOMS} \n counter=ammo; start=1 \n {fire}"));
    game.run("next level").unwrap();
    assert_eq!(counter(&game, "ammo"), 6.0);
}

#[test]
fn a_timer_that_is_cut_short_has_not_run_out() {
    let timer = "when=level start; then=safe = 10, wait 10s, safe = 0 \n when=safe = 0; then=lose";
    let mut game = after(9, &format!("{ROOMS} \n {timer}"));
    game.run("next level").unwrap();
    game.step(9, &[]);
    assert_eq!((game.state().phase, counter(&game, "safe")), (Phase::Playing, 10.0));
}

#[test]
fn one_that_the_author_has_cleared_is_not_taken_back_again() {
    let mut game = game(ROOMS);
    game.run("safe + 1, wait 5s, safe - 1").unwrap();
    game.run("safe = 0, restart level").unwrap();
    assert_eq!(counter(&game, "safe"), 0.0);
}

#[test]
fn waves_go_on_in_the_next_level() {
    for then in ["wait 1s, spawn 2 bat at top", "spawn 2 bat at top, wait 9s, remove bat"] {
        let mut game = after(9, &format!("{ROOMS} \n role=bat \n when=bat = 0; then={then}"));
        game.run("next level").unwrap();
        game.step(70, &[]);
        assert_eq!(all(&game, "bat").len(), 2, "{then}");
    }
}

/// The player has walked into a strip of mud, which slows it until it leaves.
fn in_the_mud() -> Game {
    let mut game = game(
        "|P.mmm.. \n |P...... \n role=a; char=P; steer=x \n role=dust \n role=mud; char=m
         counter=wet \n counter=left
         when=a hits mud; then=a.speed / 2, wet = 1 \n when=a leaves mud; then=a.speed * 2, wet = 0, left + 1",
    );
    game.step(60, &[Right]);
    assert_eq!([counter(&game, "wet"), speed(&mut game)], [1.0, 60.0]);
    game
}

#[test]
fn what_a_hit_did_is_taken_back_once_however_the_contact_ends() {
    for cut in [
        "next level",
        "restart level",
        "enter level 2",
        "reset a",
        "remove mud",
        "remove a, spawn a at cell 0 0",
        "turn mud into dust",
    ] {
        let mut game = in_the_mud();
        game.run(cut).unwrap();
        game.step(5, &[]);
        let found = [counter(&game, "wet"), counter(&game, "left"), speed(&mut game)];
        assert_eq!(found, [0.0, f64::from(cut == "reset a"), 120.0], "{cut}");
    }
}

#[test]
fn a_body_that_is_still_on_more_of_it_has_not_left() {
    let mut game = in_the_mud();
    game.run("remove mud where mud.column = 2").unwrap();
    game.step(5, &[]);
    assert_eq!([counter(&game, "wet"), speed(&mut game)], [1.0, 60.0]);
    game.step(90, &[Left]);
    assert_eq!(
        [counter(&game, "wet"), counter(&game, "left"), speed(&mut game)],
        [0.0, 1.0, 120.0]
    );
}

#[test]
fn points_for_a_contact_go_on_to_the_next_level_but_are_not_won_twice() {
    for (cut, points) in [("next level", 1.0), ("remove goal", 1.0), ("restart level", 0.0)] {
        let mut game = game(
            "|Pg.. \n |P..g \n role=a; char=P; steer=x \n role=goal; char=g
             when=a hits goal; then=score + 1 \n when=a leaves goal; then=score - 1",
        );
        game.step(10, &[Right]);
        game.run(cut).unwrap();
        game.step(5, &[]);
        assert_eq!(counter(&game, "score"), points, "{cut}");
    }
}
