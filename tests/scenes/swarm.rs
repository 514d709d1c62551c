//! The swarm, played through the public API.

use taco_game::collide::{Rect, Vec2, overlap};
use taco_game::{Button, Event, Game, Lang, Options, Phase, Role, State};

fn open(options: &[(&str, &str)]) -> Result<Game, taco_game::Error> {
    let set = |all: Options, &(name, value): &(&str, &str)| all.set(name, value);
    Game::new(options.iter().try_fold(Options::new("swarm"), set)?)
}

fn swarm(options: &[(&str, &str)]) -> Game {
    open(options).unwrap()
}

fn all(state: &State, role: Role) -> Vec<Rect> {
    state.sprites.iter().filter(|body| body.role == role).map(|body| body.rect).collect()
}

/// The buttons that lead from the taco to `target`.
fn toward(state: &State, target: Rect) -> Vec<Button> {
    let Vec2 { x, y } = target.centre() - all(state, Role::Player)[0].centre();
    let ways = [(-x, Button::Left), (x, Button::Right), (-y, Button::Up), (y, Button::Down)];
    ways.iter().filter(|(far, _)| *far > 6.0).map(|&(_, button)| button).collect()
}

fn hunt(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while game.state().tick < 5000 && !matches!(game.state().phase, Phase::Won | Phase::Lost) {
        let state = game.state();
        game.step(1, &toward(&state, all(&state, Role::Goal)[0]));
        events.extend(game.events());
    }
    events
}

#[test]
fn the_world_grows_with_the_count_and_every_fish_is_listed() {
    let (usual, large) = (swarm(&[]).state(), swarm(&[("count", "40000")]).state());
    assert_eq!((all(&usual, Role::Fish).len(), all(&large, Role::Fish).len()), (10_000, 40_000));
    assert_eq!((large.width, large.height), (2.0 * usual.width, 2.0 * usual.height));
}

#[test]
fn too_many_fish_are_refused_with_the_limit() {
    let error = open(&[("count", "200001")]).err().unwrap();
    assert!([Lang::En, Lang::Ja].iter().all(|&lang| error.message(lang).contains("200,000")));
}

#[test]
fn the_seed_decides_the_game() {
    let after_a_second = |seed| {
        let mut game = swarm(&[("count", "500"), ("seed", seed)]);
        game.step(60, &[Button::Left, Button::Action]);
        all(&game.state(), Role::Fish)
    };
    assert_eq!(after_a_second("7"), after_a_second("7"));
    assert_ne!(after_a_second("7"), after_a_second("8"));
}

#[test]
fn fish_that_start_in_one_another_are_parted_and_stay_in_the_sea() {
    let deep_overlaps = |fish: &[Rect]| {
        let pairs = (0..fish.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.filter(|&(a, b)| overlap(fish[a], fish[b]).depth > 3.0).count()
    };
    let mut game = swarm(&[("count", "1000")]);
    assert!(deep_overlaps(&all(&game.state(), Role::Fish)) > 50);
    game.step(600, &[]);
    let state = game.state();
    let fish = all(&state, Role::Fish);
    assert!(deep_overlaps(&fish) <= 2, "{}", deep_overlaps(&fish));
    let sea = Rect::new(0.0, 0.0, state.width, state.height);
    assert!(fish.iter().all(|fish| overlap(*fish, sea).depth > 0.0));
}

#[test]
fn ten_golden_fish_win_at_any_speed_with_points_for_the_time_left() {
    for speed in ["0.25", "1", "20"] {
        let mut game = swarm(&[("count", "0"), ("speed", speed)]);
        let events = hunt(&mut game);
        let score = game.state().score;
        assert_eq!(events[..10], [Event::Hit(Role::Player, Role::Goal); 10], "speed {speed}");
        assert_eq!(events[10..], [Event::Won(score)]);
        assert!(score > 1000 && score <= 1000 + 10 * (20 + 40));
    }
}

#[test]
fn time_runs_out_after_20_seconds_and_a_sting_costs_three() {
    let mut stings_seen = 0;
    for seed in ["1", "2", "3", "4"] {
        let mut game = swarm(&[("count", "150"), ("seed", seed)]);
        game.step(2000, &[]);
        let stings = game.events().len() as u32 - 1;
        assert_eq!(game.events().last(), Some(&Event::Lost(0)));
        // The last sting may take less than three seconds, as less was left.
        let seconds = (game.state().tick + 180 * stings) / 60;
        assert!((20..=if stings == 0 { 20 } else { 22 }).contains(&seconds), "{seconds}");
        stings_seen += stings;
    }
    assert!(stings_seen > 0);
}

#[test]
fn ink_clears_the_water_round_the_taco() {
    let neighbours = |held: &[Button]| {
        let mut game = swarm(&[("count", "300"), ("width", "640"), ("height", "640")]);
        game.step(20, held);
        let state = game.state();
        let near = Rect::around(all(&state, Role::Player)[0].centre(), 140.0, 140.0);
        all(&state, Role::Fish).iter().filter(|fish| overlap(**fish, near).depth > 0.0).count()
    };
    assert!(neighbours(&[Button::Action]) * 3 < neighbours(&[]));
}

#[test]
fn any_world_and_speed_leave_every_number_finite() {
    for (side, count, speed) in [("16", "3000", "20"), ("20000", "1", "20"), ("300", "3000", "1")] {
        let mut game =
            swarm(&[("width", side), ("height", side), ("count", count), ("speed", speed)]);
        game.step(200, &[Button::Right, Button::Action]);
        assert!(game.state().sprites.iter().all(|body| (body.rect.x + body.rect.y).abs() < 1e5));
    }
}
