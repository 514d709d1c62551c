//! The cases about how bodies move.

use super::*;

#[test]
fn random_spots_are_free_in_corridors() {
    for seed in 0..50 {
        let mut game = Game::new(all_options("random-in-corridors").remove(0).seed(seed)).unwrap();
        game.step(1, &[]);
        let (coins, walls) = (all(&game, "coin"), all(&game, "wall"));
        assert_eq!(coins.len(), 4);
        for (&coin, &wall) in coins.iter().flat_map(|c| walls.iter().map(move |w| (c, w))) {
            assert_ne!(overlap(coin, wall).relation, Relation::Overlapping);
        }
    }
}

#[test]
fn an_edge_that_is_all_wall_buries_nothing() {
    let game = after(
        1,
        "|#####/#...#/##### \n role=wall; char=#; solid \n role=coin
         when=start; then=spawn 9 coin at top",
    );
    let coins = all(&game, "coin");
    assert!(coins.len() == 9 && coins.iter().all(|coin| coin.y == 32.0), "{coins:?}");
}

#[test]
fn both_turn_when_they_meet_head_on() {
    let crabs = all(&played("head-on", 130, &[]), "crab");
    assert!(crabs[0].x < 132.0 && crabs[1].x > 284.0, "{crabs:?}");
    for motion in ["move=patrol", "bounce"] {
        for (gap, speed) in (0..30).map(|n| (40 + n * 7 % 23, 50 + n * 3)) {
            let game = after(
                60,
                &format!(
                    "role=a; x=140; solid; vx={speed}; {motion}
                     role=b; x={}; solid; vx=-60; {motion}",
                    140 + gap
                ),
            );
            assert!(at(&game, "a").0 < 140.0 && at(&game, "b").0 > f64::from(140 + gap));
        }
    }
}

#[test]
fn a_body_wraps_round_on_its_floor() {
    let mut game = played("wrap-on-a-floor", 30, &[]);
    let floor = at(&game, "player").1;
    let places = watch(&mut game, 80, &[Right], |game| at(game, "player"));
    assert!(places.iter().all(|place| place.1 == floor));
    assert!((0.0..128.0).contains(&places[79].0));
}

#[test]
fn edges_hold_however_a_body_got_there() {
    let mut game = played("push-across-wrap", 1, &[Left]);
    game.step(60, &[]);
    assert_eq!((at(&game, "crate").0, at(&game, "player").0), (128.0, 0.0));

    assert_eq!(at(&played("set-x-out-of-world", 200, &[Right]), "player").0, 168.0);
    let game = after(200, "role=a; x=100 \n when=every 0.01s; then=a.x + 4");
    assert_eq!(at(&game, "a").0, 368.0);
}

#[test]
fn a_lift_that_was_held_up_keeps_to_its_route() {
    let mut game = played("squeezed-lift", 156, &[]);
    game.step(300, &[Right]);
    assert_eq!(extent(watch(&mut game, 300, &[], |game| at(game, "lift").1)), (32.0, 96.0));
}

#[test]
fn a_crate_does_not_shove_a_one_way_lift() {
    let mut game = played("one-way-lift-shoved", 0, &[]);
    let xs = watch(&mut game, 120, &[Right], |game| at(game, "lift").0);
    assert_eq!(extent(xs), (96.0, 96.0));
}

#[test]
fn what_grows_stays_in_its_room() {
    let centre = all(&played("grow-through-wall", 120, &[Right]), "big")[0].centre();
    assert!((32.0..160.0).contains(&centre.x) && (32.0..64.0).contains(&centre.y));
}

#[test]
fn a_stepper_that_is_moved_stays_on_its_grid() {
    let mut game = played("stepper-off-grid", 45, &[Right]);
    game.step(60, &[]);
    assert!(all(&game, "spring").is_empty());
    assert_eq!(at(&game, "player").0 % 32.0, 0.0);
}

#[test]
fn a_velocity_knocks_the_steered_and_turns_the_rest() {
    let mut game = played("velocity-ignored", 30, &[]);
    let xs = |game: &Game| ["player", "crab", "lift"].map(|role| at(game, role).0);
    let before = xs(&game);
    game.step(20, &[]);
    let soon = xs(&game);
    assert!(soon[0] > before[0] + 30.0 && soon[1] < before[1] && soon[2] < before[2]);
    game.step(20, &[]);
    let rest = xs(&game)[0];
    game.step(60, &[]);
    assert_eq!(xs(&game)[0], rest);
}

#[test]
fn reset_brings_back_what_was_removed() {
    let game = played("reset-after-removed", 25, &[]);
    assert_eq!((counter(&game, "lives"), all(&game, "ball").len()), (2.0, 1));
}

/// The least and the greatest y of a jump, above `ground` if there is one.
fn jump(game: &mut Game, ground: Option<&str>) -> f64 {
    let y = |game: &Game| at(game, "player").1 - ground.map_or(0.0, |role| at(game, role).1);
    let (low, high) = extent(watch(game, 60, &[Action], y));
    high - low
}

#[test]
fn a_body_that_falls_up_jumps_down() {
    assert!((jump(&mut played("upside-down-jump", 5, &[]), None) - 104.0).abs() < 1.0);
}

#[test]
fn drag_on_a_jumper_is_friction() {
    assert!((jump(&mut played("drag-cuts-jump", 5, &[]), None) - 48.0).abs() < 1.0);
}

#[test]
fn a_jump_from_a_rising_lift_is_as_high() {
    for mut game in cases("jump-from-rising-lift") {
        game.step(10, &[]);
        assert!((jump(&mut game, Some("lift")) - 97.0).abs() < 1.0);
    }
}
