//! `maze`, played through ordinary input.

use std::collections::{HashMap, HashSet, VecDeque};
use taco_game::Button::{Action, Down, Left, Right, Up};
use taco_game::collide::{Rect, Relation, overlap};
use taco_game::{Button, Error, Event, Game, Options, Phase, Role, State};

fn grid(text: &str) -> Game {
    Game::new(Options::new("maze").level(text)).unwrap()
}

fn placed(bodies: &[(&str, [f64; 4])]) -> Result<Game, Error> {
    let mut options = Options::new("maze");
    for (role, numbers) in bodies {
        let [x, y, w, h] = numbers.map(|number| number.to_string());
        options = options.sprite(&[("role", role), ("x", &x), ("y", &y), ("w", &w), ("h", &h)])?;
    }
    Game::new(options)
}

fn taco(game: &Game) -> (f64, f64) {
    game.state().with_role(Role::Player).map(|at| (at.x, at.y)).next().unwrap()
}

const FAR_GOAL: (&str, [f64; 4]) = ("goal", [750.0, 550.0, 50.0, 50.0]);

#[test]
fn level_one_has_the_numbers_of_the_lesson() {
    let mut game = Game::new(Options::new("maze")).unwrap();
    let state = game.state();
    assert_eq!((state.width, state.height, taco(&game)), (800.0, 600.0, (750.0, 550.0)));
    let walls: Vec<_> = state.with_role(Role::Wall).collect();
    assert_eq!(walls, [Rect::new(0.0, 0.0, 50.0, 50.0), Rect::new(100.0, 100.0, 50.0, 50.0)]);
    game.step(5, &[Right, Down]);
    assert_eq!(taco(&game), (750.0, 550.0));
    // Along the goal's right edge, which is touching and not overlapping.
    game.step(5, &[Up]);
    assert_eq!((taco(&game), game.state().score), ((750.0, 500.0), 0));
    game.step(1, &[Left]);
    assert_eq!(game.events(), [Event::Hit(Role::Player, Role::Goal)]);
}

#[test]
fn the_taco_stops_flush_whatever_the_order_of_the_walls() {
    let walls = [("wall", [105.0, 50.0, 50.0, 50.0]), ("wall", [100.0, 100.0, 50.0, 50.0])];
    for [a, b] in [walls, [walls[1], walls[0]]] {
        let mut game = placed(&[("player", [48.0, 75.0, 50.0, 50.0]), a, b, FAR_GOAL]).unwrap();
        game.step(20, &[Right]);
        assert_eq!(taco(&game), (50.0, 75.0));
        assert_eq!(game.events(), [Event::Hit(Role::Player, Role::Wall)]);
    }
}

#[test]
fn it_is_eased_into_a_corridor_that_it_nearly_lines_up_with() {
    for (start, end) in [(100.0, 300.0), (93.3, 300.0), (121.7, 300.0), (130.0, 50.0)] {
        let walls = [("wall", [100.0, 0.0, 200.0, 100.0]), ("wall", [100.0, 150.0, 200.0, 100.0])];
        let stop = ("wall", [350.0, 0.0, 50.0, 400.0]);
        let mut game =
            placed(&[("player", [0.0, start, 50.0, 50.0]), walls[0], walls[1], stop, FAR_GOAL])
                .unwrap();
        game.step(60, &[Right]);
        assert_eq!(taco(&game).0, end, "from y={start}");
    }
}

#[test]
fn a_turn_held_early_is_taken_at_the_opening_at_any_speed() {
    for speed in ["0.25", "0.7", "1", "3.3", "20"] {
        let options =
            Options::new("maze").level("P.......\n####.###\n####G###").set("speed", speed).unwrap();
        let mut game = Game::new(options).unwrap();
        game.step(0, &[Right]);
        game.step(400, &[Right, Down]);
        assert_eq!(game.state().phase, Phase::Won, "speed {speed}");
    }
}

#[test]
fn the_goal_opens_with_the_last_pearl_which_no_speed_skips() {
    let mut game =
        Game::new(Options::new("maze").level("PG.o.o").set("speed", "20").unwrap()).unwrap();
    game.step(5, &[Right]);
    assert_eq!((game.state().phase, game.state().score), (Phase::Playing, 20));
    game.step(5, &[Left]);
    assert_eq!(game.state().phase, Phase::Won);
}

#[test]
fn cthulhu_finds_a_way_round_walls_and_takes_three_lives() {
    let mut game = grid("P#E#G\n.#.#.\n.....");
    game.step(3000, &[]);
    let caught = Event::Hit(Role::Player, Role::Enemy);
    assert_eq!(game.events(), [caught, caught, caught, Event::Lost(0)]);
}

#[test]
fn ink_lets_the_taco_past() {
    for (held, phase) in [(&[Right, Action][..], Phase::Won), (&[Right], Phase::Lost)] {
        let mut game = grid("P.E.G");
        game.step(1000, held);
        assert_eq!(game.state().phase, phase);
    }
}

#[test]
fn random_play_never_puts_anyone_in_a_wall() {
    let levels = include_str!("../../src/scenes/maze/levels.txt");
    for (seed, level) in (1u64..).zip(levels.split("---")) {
        let speed = ["0.3", "1", "2.7", "20"][seed as usize % 4];
        let mut game =
            Game::new(Options::new("maze").level(level).set("speed", speed).unwrap()).unwrap();
        let mut bits = seed;
        for _ in 0..600 {
            bits = bits.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let held = [40, 50].map(|shift| [Left, Right, Up, Down][(bits >> shift) as usize % 4]);
            game.step((bits >> 60) as u32, &held);
            let state = game.state();
            for body in state.with_role(Role::Player).chain(state.with_role(Role::Enemy)) {
                let world = Rect::new(0.0, 0.0, state.width, state.height);
                assert!((body.clamped(&world).corner() - body.corner()).length() < 1e-6);
                assert!(
                    state
                        .with_role(Role::Wall)
                        .all(|wall| overlap(body, wall).relation != Relation::Overlapping)
                );
            }
            if state.phase.is_over() {
                game.reset();
            }
        }
    }
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    let player = ("player", [0.0, 0.0, 50.0, 50.0]);
    for (game, why) in [
        (placed(&[FAR_GOAL]), "no player"),
        (placed(&[player]), "no goal"),
        (placed(&[player, FAR_GOAL, player]), "The player at 0, 0: a second player"),
        (placed(&[player, ("goal", [900.0, 0.0, 50.0, 50.0])]), "outside the world"),
        (Game::new(Options::new("maze").level("..G")), "no player"),
        (
            Game::new(Options::new("maze").level("P.G").level("P..")),
            "Level 2. The level has no goal",
        ),
        (
            Game::new(Options::new("maze").level("\n  P.G\n  .P.")),
            "Line 3, column 4: a second player",
        ),
    ] {
        let message = game.err().expect(why).to_string();
        assert!(message.contains(why), "{message}");
    }
}

type Cell = (i32, i32);

/// Heads for the nearest pearl, or the goal, by the way that keeps farthest ahead of Cthulhu.
fn plan(state: &State) -> Vec<Button> {
    let cell = |body: Rect| ((body.centre().x / 50.0) as i32, (body.centre().y / 50.0) as i32);
    let cells = |role| state.with_role(role).map(cell).collect::<HashSet<Cell>>();
    let walls = cells(Role::Wall);
    let is_open = |(x, y): Cell| {
        !walls.contains(&(x, y))
            && (0..state.width as i32 / 50).contains(&x)
            && (0..state.height as i32 / 50).contains(&y)
    };
    let spread = |from: HashSet<Cell>, allowed: &dyn Fn(Cell, i32) -> bool| {
        let mut found: HashMap<Cell, (i32, Option<Button>)> =
            from.iter().map(|&at| (at, (0, None))).collect();
        let mut queue: VecDeque<Cell> = from.into_iter().collect();
        while let Some((x, y)) = queue.pop_front() {
            let (steps, first) = found[&(x, y)];
            for (next, way) in
                [((x - 1, y), Left), ((x + 1, y), Right), ((x, y - 1), Up), ((x, y + 1), Down)]
            {
                if is_open(next) && !found.contains_key(&next) && allowed(next, steps + 1) {
                    found.insert(next, (steps + 1, first.or(Some(way))));
                    queue.push_back(next);
                }
            }
        }
        found
    };
    let danger = spread(cells(Role::Enemy), &|_, _| true);
    let enemy_steps = |at: Cell| danger.get(&at).map_or(99, |(steps, _)| *steps);
    let safe =
        spread(cells(Role::Player), &|at, steps| enemy_steps(at) * 4 > (steps * 3 + 4).min(16));
    let targets =
        Some(cells(Role::Pearl)).filter(|pearls| !pearls.is_empty()).unwrap_or(cells(Role::Goal));
    let cost = |at: &Cell, steps: i32| {
        if targets.contains(at) { steps - 1000 } else { -enemy_steps(*at) - steps }
    };
    let best = safe.iter().min_by_key(|(at, (steps, _))| (cost(at, *steps), **at));
    let mut held: Vec<Button> = best.and_then(|(_, (_, way))| *way).into_iter().collect();
    if cells(Role::Player).iter().any(|&at| enemy_steps(at) <= 2) {
        held.push(Action);
    }
    held
}

#[test]
fn a_scripted_player_wins_every_built_in_level() {
    let levels: Vec<_> = include_str!("../../src/scenes/maze/levels.txt").split("---").collect();
    let mut game = Game::new(Options::new("maze").set("seed", "1").unwrap()).unwrap();
    game.step(5, &[Up]);
    game.step(1, &[Left]);
    let (mut goals, mut held) = (0, Vec::new());
    while !game.state().phase.is_over() && game.state().tick < 40_000 {
        let (x, y) = taco(&game);
        if x % 50.0 == 0.0 && y % 50.0 == 0.0 {
            held = plan(&game.state());
        }
        game.step(1, &held);
        goals += game
            .events()
            .iter()
            .filter(|event| **event == Event::Hit(Role::Player, Role::Goal))
            .count();
    }
    assert_eq!(
        (game.state().phase, goals),
        (Phase::Won, levels.len()),
        "tick {}",
        game.state().tick
    );
    assert!(levels.len() >= 5);
}

#[test]
fn a_player_that_starts_in_a_wall_is_pointed_out_and_never_leaves_the_world() {
    let (top, bottom) = ([0.0, 0.0, 400.0, 100.0], [0.0, 148.0, 400.0, 152.0]);
    let everywhere = [0.0, 0.0, 400.0, 300.0];
    // The last number is the farthest right that it may get.
    for (x, walls, limit) in [
        (100.0, &[top, bottom][..], 350.0),
        (0.0, &[[45.0, 0.0, 50.0, 300.0]], 0.0),
        (100.0, &[everywhere], 100.0),
        (-5.0, &[], 350.0),
    ] {
        let mut options = Options::new("maze").set("width", "400").unwrap();
        options = options.set("height", "300").unwrap();
        let others = [("player", [x, 100.0, 50.0, 50.0]), ("goal", [390.0, 0.0, 10.0, 10.0])];
        for (role, numbers) in others.into_iter().chain(walls.iter().map(|&wall| ("wall", wall))) {
            let [x, y, w, h] = numbers.map(|number| number.to_string());
            let sprite = [("role", role), ("x", &x), ("y", &y), ("w", &w), ("h", &h)];
            options = options.sprite(&sprite).unwrap();
        }
        let mut game = Game::new(options).unwrap();
        assert!(game.warnings()[0].to_string().contains("starts inside a wall"), "{walls:?}");
        for button in [Left, Down, Right, Left, Up] {
            for _ in 0..50 {
                game.step(1, &[button]);
                let (x, y) = taco(&game);
                assert!((0.0..=limit).contains(&x) && (0.0..=250.0).contains(&y), "{x} {y}");
            }
        }
    }
    let flush = [("player", [0.0, 0.0, 50.0, 50.0]), ("wall", [50.0, 0.0, 9.0, 9.0]), FAR_GOAL];
    assert_eq!(placed(&flush).unwrap().warnings(), []);
}

#[test]
fn a_goal_or_pearl_that_child_sprites_wall_in_is_pointed_out() {
    let said = |others: &[(&str, [f64; 4])]| {
        let bodies = [&[("player", [0.0, 0.0, 50.0, 50.0]), FAR_GOAL], others].concat();
        placed(&bodies).unwrap().warnings().iter().map(Error::to_string).collect::<String>()
    };
    // A thin wall from top to bottom, with a gap.
    let fence = |y: f64, gap: f64| {
        [("wall", [203.0, 0.0, 2.0, y]), ("wall", [203.0, y + gap, 2.0, 600.0 - y - gap])]
    };
    for y in [1.0, 99.3, 300.0, 549.0] {
        assert_eq!(said(&fence(y, 50.0)), "", "a gap just as wide as the player, at {y}");
        for gap in [0.0, 45.0] {
            assert_eq!(
                said(&fence(y, gap)),
                "The goal at 750, 550: the player can't get there. Open a way."
            );
        }
    }
    assert_eq!(said(&[("wall", [203.0, 50.0, 9.0, 550.0])]), "");
    assert!(said(&[("wall", [203.0, 45.0, 9.0, 555.0])]).starts_with("The goal"));

    let [top, bottom] = fence(300.0, 0.0);
    let near_goal = ("goal", [0.0, 300.0, 50.0, 50.0]);
    assert_eq!(said(&[top, bottom, near_goal]), "");
    let pearl = |x| ("pearl", [x, 300.0, 24.0, 24.0]);
    assert!(said(&[pearl(210.0), top, bottom, near_goal]).starts_with("The pearl at 210, 300"));
    assert_eq!(said(&[pearl(195.0), top, bottom, near_goal]), "", "it sticks out of the wall");
}

#[test]
fn a_view_of_more_sprites_than_a_page_can_draw_is_made_smaller() {
    let said = |row: &str| {
        let level = format!("PG\n{}", format!("{}\n", row.repeat(256)).repeat(255));
        let options = Options::new("maze").level(&level).width(12_800.0).height(12_800.0);
        Game::new(options).unwrap().warnings().iter().map(Error::to_string).collect::<String>()
    };
    assert!(said("#").contains("limit of 2,500 sprites at once, so the view is 2500×2500"));
    assert_eq!(said("."), "");
}
