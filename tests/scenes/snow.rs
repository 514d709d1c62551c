//! `snow`, played through ordinary input.

use taco_game::Button::{Left, Right};
use taco_game::collide::Rect;
use taco_game::{Button, Event, Game, Options, Phase, Role};

fn snow(attributes: &[(&str, &str)]) -> Game {
    let set = |options: Options, (name, value): &(&str, &str)| options.set(name, value).unwrap();
    Game::new(attributes.iter().fold(Options::new("snow"), set)).unwrap()
}

fn first(game: &Game, role: Role) -> Rect {
    game.state().with_role(role).next().unwrap()
}

/// Steps aside from takoyaki, and otherwise heads for the next flake.
fn chase(game: &Game) -> Vec<Button> {
    let (state, snowman) = (game.state(), first(game, Role::Player));
    let offset = |thing: Rect| thing.centre().x - snowman.centre().x;
    let danger = state
        .with_role(Role::Enemy)
        .find(|hot| hot.bottom() > snowman.y - 50.0 && offset(*hot).abs() < 52.0);
    let flake = state
        .with_role(Role::Flake)
        .find(|flake| offset(*flake).abs() - 42.0 < (state.height - flake.y) * 1.5);
    match danger.map(|hot| -100.0 * offset(hot).signum()).or(flake.map(offset)).unwrap_or(0.0) {
        ..-20.0 => vec![Left],
        20.0.. => vec![Right],
        _ => vec![],
    }
}

#[test]
fn the_snowman_walks_three_px_a_tick_and_stops_flush() {
    let mut game = snow(&[("width", "641")]);
    let start = first(&game, Role::Player).x;
    game.step(10, &[Right]);
    assert_eq!(first(&game, Role::Player).x, start + 30.0);
    game.step(120, &[Right]);
    assert_eq!(first(&game, Role::Player).right(), 641.0);
    game.step(220, &[Left]);
    assert_eq!(first(&game, Role::Player).x, 0.0);
}

#[test]
fn the_first_flake_falls_from_the_centre_and_is_caught_once_on_touching() {
    let mut game = snow(&[("count", "1")]);
    assert_eq!(first(&game, Role::Flake), Rect::new(308.0, 0.0, 24.0, 24.0));
    game.step(147, &[]);
    assert_eq!(first(&game, Role::Flake).bottom(), first(&game, Role::Player).y - 2.0);
    assert_eq!(game.events(), []);
    game.step(1, &[]);
    assert_eq!(game.events(), [Event::Hit(Role::Player, Role::Flake), Event::Won(1)]);
}

#[test]
fn no_speed_skips_a_catch() {
    for count in ["60", "5000"] {
        let scores = ["0.25", "1", "20"].map(|speed| {
            let mut game = snow(&[("speed", speed), ("count", count), ("seed", "3")]);
            game.step((500.0 / speed.parse::<f64>().unwrap()) as u32, &[]);
            game.state().score
        });
        assert!(scores[0] > 0 && scores == [scores[0]; 3], "{scores:?}");
    }
}

#[test]
fn a_player_who_chases_wins_and_one_who_stands_aside_loses() {
    for seed in 0..8 {
        let mut game = snow(&[("seed", &seed.to_string())]);
        assert_eq!(game.state().with_role(Role::Flake).count(), 60);
        while !game.state().phase.is_over() {
            game.step(1, &chase(&game));
        }
        assert_eq!(game.state().phase, Phase::Won, "seed {seed}: {}", game.state().score);
        game.reset();
        game.step(4000, &[Left]);
        assert_eq!(game.state().phase, Phase::Lost, "seed {seed}");
    }
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let refusal = Game::new(Options::new("snow").set("count", "5001").unwrap()).err().unwrap();
    assert!(refusal.to_string().contains("5,000 flakes"), "{refusal}");
}
