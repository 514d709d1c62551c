//! Breakout, played through the buttons that a reader has.

use taco_game::collide::{Circle, Rect, Relation, Vec2, overlap};
use taco_game::{Button, Event, Game, Lang, Options, Phase, Role, State};

const PADDLE_HIT: Event = Event::Hit(Role::Player, Role::Ball);
const BRICK_HIT: Event = Event::Hit(Role::Ball, Role::Brick);

fn options(speed: f64, seed: u64) -> Options {
    let options = Options::new("breakout").set("speed", &speed.to_string()).unwrap();
    options.set("seed", &seed.to_string()).unwrap()
}

fn with_level(grid: &str) -> Game {
    Game::new(options(1.0, 0).level(grid)).unwrap()
}

fn only(state: &State, role: Role) -> Rect {
    state.with_role(role).next().unwrap()
}

fn ball(state: &State) -> Vec2 {
    only(state, Role::Ball).centre()
}

fn is_waiting(state: &State) -> bool {
    let paddle = only(state, Role::Player);
    ball(state) == Vec2::new(paddle.centre().x, paddle.y - 13.0)
}

/// The buttons of a player who keeps under the ball, meeting it with a different part of the
/// paddle every few seconds.
fn follow(state: &State, speed: f64) -> &'static [Button] {
    if is_waiting(state) {
        return if state.tick.is_multiple_of(2) { &[Button::Action] } else { &[] };
    }
    let paddle = only(state, Role::Player);
    let spell = (f64::from(state.tick) * speed / 150.0) as u32;
    let off_centre = (f64::from(spell * 7 % 11) / 10.0 - 0.5) * paddle.w * 0.6;
    match (ball(state).x + off_centre - paddle.centre().x) / speed {
        ..-6.0 => &[Button::Left],
        6.0.. => &[Button::Right],
        _ => &[],
    }
}

/// Plays until the game ends or `ticks` have passed, checking the ball after each. Returns the
/// longest that it flew without meeting the paddle or a brick, in ticks at normal speed.
fn play(game: &mut Game, speed: f64, ticks: u32) -> f64 {
    let (mut state, mut adrift, mut longest) = (game.state(), 0.0, 0.0_f64);
    while !state.phase.is_over() && state.tick < ticks {
        game.step(1, follow(&state, speed));
        let before = std::mem::replace(&mut state, game.state());
        let (centre, place) = (ball(&state), (speed, state.tick));
        let circle = Circle { centre, radius: 13.0 };
        for solid in &state.sprites {
            if !matches!(solid.role, Role::Ball | Role::Pearl) {
                let relation = overlap(circle, solid.rect).relation;
                assert_ne!(relation, Relation::Overlapping, "{place:?}: {centre:?} in {solid:?}");
            }
        }
        let within = (12.999..state.width - 12.999).contains(&centre.x) && centre.y > 12.999;
        assert!(within && (centre.y <= state.height + 13.0 || state.phase.is_over()), "{place:?}");
        let waiting = is_waiting(&state);
        assert!(waiting || centre != ball(&before) || !game.events().is_empty(), "{place:?}");
        let useful = game.events().iter().any(|event| [PADDLE_HIT, BRICK_HIT].contains(event));
        adrift = if useful || waiting { 0.0 } else { adrift + speed };
        longest = longest.max(adrift);
    }
    longest
}

#[test]
fn level_one_has_the_classic_numbers() {
    let mut game = Game::new(Options::new("breakout")).unwrap();
    let state = game.state();
    assert_eq!((state.width, state.height), (1280.0, 720.0));
    assert_eq!(state.with_role(Role::Wall).count(), 38);
    let rows = (2..6).flat_map(|row| (2..8).map(move |column| (column * 128, row * 48)));
    let bricks = rows.map(|(x, y)| Rect::new(x.into(), y.into(), 128.0, 48.0));
    assert!(state.with_role(Role::Brick).eq(bricks));
    assert_eq!(only(&state, Role::Player), Rect::new(560.0, 692.0, 160.0, 16.0));
    assert_eq!(only(&state, Role::Ball), Rect::new(627.0, 666.0, 26.0, 26.0));

    game.step(60, &[]);
    assert_eq!(ball(&game.state()), ball(&state), "it waits for the serve");
    game.step(10, &[Button::Action]);
    assert!((ball(&game.state()) - Vec2::new(680.0, 639.0)).length() < 1e-9);
}

#[test]
fn speed_multiplies_the_ball_and_the_paddle() {
    for speed in [0.25, 20.0] {
        let mut game = Game::new(options(speed, 0)).unwrap();
        game.step(1, &[Button::Action, Button::Left]);
        let state = game.state();
        assert_eq!(only(&state, Role::Player).x, 560.0 - 6.0 * speed);
        assert!((ball(&state).y - (679.0 - 4.0 * speed)).abs() < 1e-9);
    }
}

#[test]
fn the_paddle_stops_flush_at_the_walls_and_carries_the_ball() {
    let mut game = Game::new(Options::new("breakout")).unwrap();
    for (button, x) in [(Button::Left, 128.0), (Button::Right, 992.0)] {
        game.step(90, &[button]);
        assert_eq!(only(&game.state(), Role::Player).x, x);
        assert!(is_waiting(&game.state()));
    }
}

#[test]
fn where_the_ball_meets_the_paddle_steers_it() {
    let (mut game, mut seen) = (Game::new(options(1.0, 1)).unwrap(), 0);
    while seen < 20 {
        game.step(1, follow(&game.state(), 1.0));
        if game.events().contains(&PADDLE_HIT) {
            let state = game.state();
            assert!(state.hit);
            game.step(1, &[]);
            let heading = (ball(&game.state()) - ball(&state)).unit().unwrap();
            let across = (ball(&state).x - only(&state, Role::Player).centre().x) / 80.0;
            if game.events().is_empty() {
                assert!(heading.y < 0.0 && (heading.x - 0.87 * across).abs() < 0.12, "{heading:?}");
                seen += 1;
            }
        }
    }
}

#[test]
fn a_scripted_player_wins_every_level() {
    for (speed, seed) in [(1.0, 1), (1.0, 2), (0.25, 3), (2.0, 4)] {
        let mut game = Game::new(options(speed, seed)).unwrap();
        play(&mut game, speed, (120_000.0 / speed) as u32);
        let state = game.state();
        println!("speed {speed}: {} points in {} ticks", state.score, state.tick);
        assert_eq!(state.phase, Phase::Won, "speed {speed}");
        assert_eq!(game.events().last(), Some(&Event::Won(state.score)));
        assert_eq!(state.with_role(Role::Brick).count(), 0);
    }
}

#[test]
fn three_dropped_balls_lose() {
    let (mut game, mut serves) = (Game::new(options(1.0, 0)).unwrap(), 0);
    while !game.state().phase.is_over() {
        assert!(game.state().tick < 10_000);
        if is_waiting(&game.state()) {
            game.step(60, &[Button::Right]);
            game.step(1, &[Button::Action]);
            serves += 1;
        }
        // Run to the far side from the ball.
        game.step(1, &[if ball(&game.state()).x < 640.0 { Button::Right } else { Button::Left }]);
    }
    assert_eq!((game.state().phase, serves), (Phase::Lost, 3));
}

#[test]
fn a_caught_pearl_sends_the_ball_through_bricks() {
    let (mut game, mut caught_at) = (Game::new(options(1.0, 1)).unwrap(), None);
    let (mut through, mut last_motion) = ([0, 0], Vec2::ZERO);
    while !game.state().phase.is_over() {
        let before = game.state();
        game.step(1, follow(&before, 1.0));
        let motion = ball(&game.state()) - ball(&before);
        if game.events().contains(&Event::Hit(Role::Player, Role::Pearl)) {
            assert!(game.state().score >= before.score + 50);
            caught_at = Some(before.tick);
        }
        let turn = motion.unit().zip(last_motion.unit()).map(|(now, then)| (now - then).length());
        if game.events() == [BRICK_HIT] && turn.is_some_and(|turn| turn < 1e-9) {
            through[usize::from(caught_at.is_some_and(|tick| before.tick <= tick + 301))] += 1;
        }
        last_motion = motion;
    }
    assert!(through[0] == 0 && through[1] > 0, "{through:?}");
}

#[test]
fn authors_levels_are_played_in_order_at_their_own_widths() {
    let mut game = Game::new(options(1.0, 0).level("2").level("#.2.#\n#...#")).unwrap();
    assert_eq!((game.state().width, game.state().height), (128.0, 720.0));
    play(&mut game, 1.0, 50_000);
    assert_eq!((game.state().phase, game.state().width), (Phase::Won, 640.0));
}

#[test]
fn the_paddle_always_gets_a_clear_lane() {
    for (last_rows, height) in
        [("#..#\n#..#", 720.0), ("#..#\n#22#", 816.0), ("#.#.\n....", 768.0), ("#...\n..##", 720.0)]
    {
        let mut game = with_level(&format!(".2..\n{}{last_rows}", "....\n".repeat(12)));
        assert_eq!(game.state().height, height, "{last_rows}");
        play(&mut game, 1.0, 3_000);
    }
}

#[test]
fn a_level_that_cannot_be_won_is_refused() {
    let refusal = |options: Options| Game::new(options).err().expect("it is refused");
    let empty = refusal(options(1.0, 0).level("2").level("###\n#.#"));
    assert!(empty.message(Lang::En).starts_with("Level 2. There is no brick"), "{empty}");
    assert!(empty.message(Lang::Ja).contains("ブロックがありません"));
    // Walled in, open only at the corners, and above a floor.
    for (grid, place) in
        [("###\n#2#\n###", "2, column 2"), ("2#.\n#..", "1, column 1"), (".2\n##", "1, column 2")]
    {
        let error = refusal(options(1.0, 0).level(grid)).to_string();
        assert!(error.starts_with(&format!("Line {place}: the ball can never reach")), "{error}");
    }
    with_level("#2#\n#2#\n#2#");
}

#[test]
fn a_ball_lost_in_a_labyrinth_comes_back() {
    // The one brick is at the end of a winding way that a ball rarely finds its way out of.
    let bends = "#########.\n..........\n.#########\n..........\n".repeat(3);
    let mut game = with_level(&format!("2.........\n{bends}"));
    let longest = play(&mut game, 1.0, 200_000);
    assert!((2_000.0..2_600.0).contains(&longest), "{longest}");
}

#[test]
fn the_largest_grid_plays() {
    let mut game = with_level(&format!("{}\n", "2".repeat(256)).repeat(256));
    assert_eq!(game.state().with_role(Role::Brick).count(), 65_536);
    game.step(30, &[Button::Action]);
    assert!(game.state().score > 0);
}

#[test]
fn a_tick_allocates_nothing() {
    for speed in [1.0, 20.0] {
        let mut game = Game::new(options(speed, 1)).unwrap();
        while !game.state().phase.is_over() && game.state().tick < 20_000 {
            let buttons = follow(&game.state(), speed);
            assert_eq!(allocation_counter::measure(|| game.step(1, buttons)).count_total, 0);
        }
    }
}

/// Shares `ticks` evenly among speeds from 0.25 to 20, over all the built-in levels.
fn soak(ticks: u32) {
    let speeds = [0.25, 0.5, 1.0, 1.7, 3.0, 5.0, 7.3, 10.0, 14.0, 20.0];
    let levels: Vec<_> =
        include_str!("../../src/scenes/breakout/levels.txt").split("---").collect();
    for speed in speeds {
        let (mut left, mut games, mut longest) = (ticks / speeds.len() as u32, 0, 0.0_f64);
        while left > 0 {
            // A fast game is soon lost, so each starts from a different level.
            let order = levels.iter().cycle().skip(games).take(levels.len());
            let options = order.fold(options(speed, games as u64), |all, grid| all.level(grid));
            let mut game = Game::new(options).unwrap();
            longest = longest.max(play(&mut game, speed, left));
            left -= game.state().tick;
            games += 1;
        }
        println!("speed {speed}: {games} games, at most {:.1} s adrift", longest / 60.0);
        // The ball is recalled no sooner than this, so it always came back by itself.
        assert!(longest < 1_200.0, "speed {speed}");
    }
}

#[test]
fn the_ball_is_never_inside_a_block_outside_the_arena_or_stuck() {
    soak(100_000);
}

#[test]
#[ignore = "ten million ticks"]
fn long_run() {
    soak(10_000_000);
}

#[test]
fn only_the_naive_test_lets_a_fast_ball_into_the_walls() {
    let ticks_in_the_walls = |naive: bool| {
        let mut game = Game::new(Options::new("breakout").speed(20.0)).unwrap();
        game.set_switch(naive);
        let is_in_a_wall = |tick: &u32| {
            game.step(1, if tick.is_multiple_of(2) { &[Button::Action] } else { &[] });
            let ball = game.state().with_role(Role::Ball).next().unwrap();
            ball.x < 127.9 || ball.right() > 1152.1
        };
        (0..300).filter(is_in_a_wall).count()
    };
    assert_eq!(ticks_in_the_walls(false), 0);
    assert!(ticks_in_the_walls(true) > 0);
}
