//! Games that the language was not made for, each played as its rules demand.

use super::{all, at, counter, html};
use taco_game::Button::{self, Action, Down, Left, Right, Up};
use taco_game::{Game, Phase};

fn open(name: &str) -> Game {
    let path = format!("{}/tests/common/classics/{name}.html", env!("CARGO_MANIFEST_DIR"));
    let game = Game::new(html::options(&std::fs::read_to_string(path).unwrap()).seed(1)).unwrap();
    assert_eq!(game.warnings(), [], "{name}");
    game
}

/// Taps each button, and waits for what it does.
fn tap(game: &mut Game, buttons: &[Button]) {
    for &button in buttons {
        game.step(1, &[button]);
        game.step(13, &[]);
    }
}

/// Plays for up to `ticks`, holding what `choose` says.
fn play(game: &mut Game, ticks: u32, choose: impl Fn(&Game) -> Vec<Button>) -> Phase {
    while game.state().tick < ticks && !game.state().phase.is_over() {
        game.step(1, &choose(game));
    }
    assert_eq!(game.failure(), None);
    game.state().phase
}

fn toward(gap: f64, slack: f64) -> Vec<Button> {
    Vec::from_iter((gap.abs() > slack).then_some(if gap < 0.0 { Left } else { Right }))
}

#[test]
fn sokoban_pushes_one_crate_at_a_time() {
    let mut game = open("sokoban");
    tap(&mut game, &[Right, Right, Right, Right]);
    assert_eq!((at(&game, "player"), counter(&game, "moves")), ((128.0, 32.0), 3.0));
    tap(&mut game, &[Action, Right, Right, Down]);
    assert_eq!(at(&game, "player"), (96.0, 32.0), "the crate below is against the wall");
    tap(&mut game, &[Action, Right, Right, Right, Left, Left, Down, Right, Right]);
    assert_eq!(game.state().phase, Phase::Won);
}

#[test]
fn a_snake_grows_cannot_turn_back_and_dies_at_the_wall() {
    let mut game = open("snake");
    game.step(60, &[]);
    let length = all(&game, "tail").len();
    game.step(38, &[Left]);
    assert!(game.state().score == 1 && game.state().phase == Phase::Playing);
    game.step(40, &[Down]);
    assert!(all(&game, "tail").len() > length);
    game.step(60, &[]);
    assert_eq!((game.state().phase, at(&game, "head").1), (Phase::Lost, 280.0));
}

#[test]
fn in_the_maze_a_turn_waits_for_its_opening_and_the_tunnel_wraps() {
    let mut game = open("pacman");
    game.run("remove ghost").unwrap();
    game.step(5, &[]);
    game.step(70, &[Up]);
    assert_eq!(at(&game, "player").0, 164.0);
    game.step(130, &[Left]);
    assert!(at(&game, "player").0 > 200.0 && at(&game, "player").1 == 100.0);
    assert_eq!(play(&mut open("pacman"), 1200, |_| vec![]), Phase::Lost);
}

#[test]
fn breakout_is_cleared_by_following_the_ball() {
    let phase = play(&mut open("breakout"), 20_000, |game| match all(game, "ball").first() {
        Some(ball) => toward(ball.centre().x - at(game, "player").0 - 40.0, 12.0),
        None => vec![Action],
    });
    assert_eq!(phase, Phase::Won);
}

#[test]
fn a_ship_turns_thrusts_and_splits_rocks() {
    let mut game = open("asteroids");
    game.step(45, &[Right]);
    game.step(20, &[Up]);
    assert!(
        at(&game, "ship").0 == 230.0 && at(&game, "ship").1 > 180.0,
        "it has turned to face down"
    );
    play(&mut game, 600, |game| if game.state().tick % 8 == 0 { vec![Action] } else { vec![Left] });
    assert!(all(&game, "rock").len() < 4 && game.state().score > 0);
}

#[test]
fn a_lander_must_come_down_gently() {
    for (burns, phase) in [(true, Phase::Won), (false, Phase::Lost)] {
        let mut game = open("lander");
        game.run("ship.vx = 0, ship.x = pad.x").unwrap();
        let last = std::cell::Cell::new(at(&game, "ship").1);
        let burn_if_fast = |game: &Game| {
            let now = at(game, "ship").1;
            Vec::from_iter((burns && (now - last.replace(now)) * 60.0 > 40.0).then_some(Up))
        };
        assert_eq!(play(&mut game, 3000, burn_if_fast), phase);
    }
}

#[test]
fn a_bomb_breaks_a_crate_but_not_through_a_wall() {
    let mut game = open("bomber");
    game.run("remove any enemy, enemy.speed = 0").unwrap();
    tap(&mut game, &[Right, Action, Left, Down]);
    game.step(120, &[]);
    assert_eq!((all(&game, "crate").len(), game.state().phase), (2, Phase::Playing));
}

#[test]
fn a_jumper_bounces_from_cloud_to_cloud() {
    let mut game = open("doodle");
    game.step(120, &[]);
    assert_eq!(game.state().phase, Phase::Playing);
    assert!(super::hits(&game).len() >= 2);
}

#[test]
fn missiles_find_the_cities_and_moles_their_holes() {
    assert_eq!(play(&mut open("missiles"), 3000, |_| vec![]), Phase::Lost);
    let mut game = open("moles");
    game.step(100, &[]);
    let moles = all(&game, "mole");
    assert!(!moles.is_empty() && moles.iter().all(|mole| all(&game, "hole").contains(mole)));
}
