//! Games that the language was not made for, each played as its rules demand.

use super::{all, at, counter, html};
use std::cell::Cell;
use taco_game::Button::{self, Action, Down, Left, Right, Up};
use taco_game::collide::{Rect, Vec2};
use taco_game::scene::Random;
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
        let last = Cell::new(at(&game, "ship").1);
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
fn bombs_clear_the_way_and_the_enemies() {
    let mut game = open("bomber");
    game.run("enemy.speed = 0").unwrap();
    let raids: [&[Button]; 3] = [
        &[Right, Right, Action, Left, Left, Down],
        &[Up, Right, Right, Right, Right, Right, Action, Left, Down],
        &[Down, Right, Action, Left, Up],
    ];
    for raid in raids {
        tap(&mut game, raid);
        game.step(140, &[]);
    }
    assert_eq!(game.state().phase, Phase::Won);
}

/// The middle of the role's body that is nearest to `from`.
fn nearest(game: &Game, roles: &[&str], from: Vec2) -> Option<Vec2> {
    let centres = roles.iter().flat_map(|role| all(game, role)).map(|body| body.centre());
    centres.min_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
}

#[test]
fn the_maze_is_eaten_clean_and_a_pill_scares_the_ghost() {
    let mut game = open("pacman");
    game.run("ghost.speed = 0").unwrap();
    game.step(130, &[Right]);
    assert_eq!([all(&game, "ghost").len(), all(&game, "scared").len()], [0, 1]);
    game.run("remove scared").unwrap();
    // Any turn is taken at its next opening, so turning at random gets everywhere.
    let mut random = Random::new(1);
    for _ in 0..1000 {
        game.step(15, &[Button::ALL[random.below(4)]]);
    }
    assert_eq!(game.state().phase, Phase::Won);
}

#[test]
fn a_jumper_climbs_by_steering_for_the_next_cloud_and_falls_without() {
    let last = Cell::new(200.0);
    let to_a_cloud = |game: &Game| {
        let player = all(game, "player")[0];
        let vy = (player.y - last.replace(player.y)) * 60.0;
        let gap = |cloud: &Rect| cloud.centre().x - player.centre().x;
        let is_in_reach = |cloud: &Rect| {
            let (closing, drop) = (vy - 50.0, cloud.y - player.bottom());
            let seconds = ((closing * closing + 2400.0 * drop).sqrt() - closing) / 1200.0;
            seconds > 0.0 && gap(cloud).abs() - 40.0 < 260.0 * seconds
        };
        let clouds = all(game, "cloud").into_iter().filter(is_in_reach);
        clouds.min_by(|a, b| a.y.total_cmp(&b.y)).map_or(vec![], |cloud| toward(gap(&cloud), 6.0))
    };
    let mut game = open("doodle");
    play(&mut game, 1200, to_a_cloud);
    assert!(game.state().score >= 8, "{}", game.state().score);
    assert_eq!(play(&mut open("doodle"), 1200, |_| vec![]), Phase::Lost);
}

/// Plays a game of taps with the keys' sight, which crosses the stage in 70 ticks.
fn shoot_at(game: &mut Game, ticks: u32, role: &str, lead: Vec2) -> Phase {
    let size = Vec2::new(game.state().width, game.state().height);
    let (sight, stride) = (Cell::new(size / 2.0), size.x / 70.0);
    play(game, ticks, |game| {
        let Some(gap) =
            nearest(game, &[role], sight.get() - lead).map(|target| target + lead - sight.get())
        else {
            return vec![];
        };
        let ways = Vec::from_iter(
            [Left, Right, Up, Down].into_iter().filter(|way| way.direction().dot(gap) > stride),
        );
        ways.iter().for_each(|way| sight.set(sight.get() + way.direction() * stride));
        if ways.is_empty() && game.state().tick % 2 == 0 { vec![Action] } else { ways }
    })
}

#[test]
fn missiles_take_the_cities_unless_they_are_shot_down() {
    assert_eq!(play(&mut open("missiles"), 1200, |_| vec![]), Phase::Lost);
    let mut game = open("missiles");
    assert_eq!(shoot_at(&mut game, 1200, "missile", Vec2::new(0.0, 24.0)), Phase::Playing);
    assert!(game.state().score >= 10);
}

#[test]
fn twenty_moles_must_be_hit_in_time() {
    assert_eq!(play(&mut open("moles"), 2000, |_| vec![]), Phase::Lost);
    assert_eq!(shoot_at(&mut open("moles"), 2000, "mole", Vec2::ZERO), Phase::Won);
}

#[test]
fn a_ship_that_turns_toward_the_nearest_rock_clears_them() {
    let angle = Cell::new(0.0);
    let phase = play(&mut open("asteroids"), 6000, |game| {
        let ship = all(game, "ship")[0].centre();
        let way = nearest(game, &["rock", "pebble"], ship).map_or(Vec2::ZERO, |rock| rock - ship);
        let turn =
            (way.x.atan2(-way.y).to_degrees() - angle.get() + 180.0).rem_euclid(360.0) - 180.0;
        let mut held = toward(turn, 4.0);
        held.iter().for_each(|way| angle.set(angle.get() + way.direction().x * 4.0));
        held.extend((game.state().tick % 4 == 0).then_some(Action));
        held
    });
    assert_eq!(phase, Phase::Won);
}
