//! A program written against version 0.1.0. It must compile and pass for ever, so never edit it.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use taco_game::Button::{Action, Down, Left, Right, Up};
use taco_game::Role::{Ball, Brick, Enemy, Fish, Flake, Goal, Npc, Pearl, Player, Wall};
use taco_game::collide::{
    BroadPhase, Circle, Contact, Impact, MAX_TURNS, Mover, Obstacle, Overlap, PairSearch, Rect,
    Relation, Response, Shape, Sweep, TOUCH, Travel, Vec2, overlap, sweep,
};
use taco_game::{Body, Button, Error, Event, Game, Lang, MapSummary, Options, Phase, Role, State};

macro_rules! implement {
    ($($kind:ty),+ => $($bounds:tt)+) => {{
        fn check<T: Send + Sync + Unpin + 'static + $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

/// Checked by the compiler.
const _: fn() = || {
    implement!(Vec2, Rect, Circle => Copy + Debug + Default + PartialEq);
    implement!(Shape, Contact, Travel<'static>, Obstacle => Copy + Debug + PartialEq);
    implement!(Overlap, Sweep, Impact, Body => Copy + Debug + PartialEq);
    implement!(Response, Relation, PairSearch, Button, Event, Phase, Role => Copy + Debug + Eq);
    implement!(Lang => Copy + Debug + Default + Eq);
    implement!(Mover, BroadPhase => Clone + Debug + Default);
    implement!(Shape => From<Rect> + From<Circle>);
    implement!(MapSummary => Clone + Debug + Default + Eq);
    implement!(State => Clone + Debug + PartialEq);
    implement!(Options => Clone + Default);
    implement!(Error => Clone + Debug + Display + Eq + std::error::Error);

    let _: fn(Vec2, Vec2) -> f64 = Vec2::dot;
    let _: fn(Vec2) -> f64 = Vec2::length;
    let _: fn(Vec2) -> Option<Vec2> = Vec2::unit;
    let _: fn(Vec2, f64, f64) -> Rect = Rect::around;
    let _: [fn(&Rect) -> f64; 2] = [Rect::right, Rect::bottom];
    let _: [fn(&Rect) -> Vec2; 2] = [Rect::corner, Rect::centre];
    let _: fn(&Rect, Vec2) -> Rect = Rect::moved;
    let _: fn(&Rect, &Rect) -> Rect = Rect::clamped;
    let _: fn(&Rect, &Rect) -> [f64; 4] = Rect::gaps;
    let _: fn(&Shape) -> Rect = Shape::bounds;
    let _: fn(&Shape) -> Vec2 = Shape::centre;
    let _: fn(&Shape, Vec2) -> Shape = Shape::moved;
    let _: fn(Rect, Response) -> Obstacle = Obstacle::new;
    let _: fn(Obstacle, Vec2) -> Obstacle = Obstacle::moving;
    let _: fn(Rect, Circle) -> Overlap = overlap;
    let _: fn(Shape, Vec2, Circle) -> Sweep = sweep;
    let _: fn(&BroadPhase) -> &[Rect] = BroadPhase::boxes;
    let _: fn(&str) -> Options = Options::new;
    let _: fn(Options, &str, &str) -> Result<Options, Error> = Options::set;
    let _: fn(Options, &str) -> Options = Options::level;
    let _: fn(Options, &[(&str, &str)]) -> Result<Options, Error> = Options::sprite;
    let _: fn(Options) -> Result<Game, Error> = Game::new;
    let _: fn(&mut Game) = Game::reset;
    let _: fn(&mut Game, u32, &[Button]) = Game::step;
    let _: fn(&Game) -> &[Event] = Game::events;
    let _: fn(&Game) -> State = Game::state;
    let _: fn(&Error, Lang) -> &str = Error::message;
    let _: fn(Phase) -> &'static str = Phase::name;
    let _: fn(Phase) -> bool = Phase::is_over;
    let _: fn(Role) -> &'static str = Role::name;

    let _ = |it: Contact| -> (usize, f64, Vec2, Vec2, Shape, Vec2, Relation) {
        (it.obstacle, it.time, it.point, it.normal, it.body, it.velocity, it.relation)
    };
    let _ = |it: Travel<'static>| -> (Shape, Vec2, &[Contact], Option<f64>) {
        (it.shape, it.velocity, it.contacts, it.halted)
    };
    let _ = |it: Obstacle| -> (Shape, Vec2, Response) { (it.shape, it.motion, it.response) };
    let _ = |it: Overlap| -> (Relation, f64, Vec2) { (it.relation, it.depth, it.normal) };
    let _ = |it: Impact| -> (f64, Vec2, Vec2) { (it.time, it.point, it.normal) };
    let _ = |it: PairSearch| -> (u64, bool) { (it.tested, it.complete) };
    let _ = |it: Body| -> (Role, Rect) { (it.role, it.rect) };
    let _ = |it: State| -> (&'static str, u32, Phase, u32, bool, f64, f64) {
        (it.scene, it.tick, it.phase, it.score, it.hit, it.width, it.height)
    };
    let _ = |it: State| -> (Vec<Body>, Option<MapSummary>) { (it.sprites, it.map) };
    let _ = |it: MapSummary| -> (usize, usize, usize, Vec<(String, usize)>) {
        (it.columns, it.rows, it.blocked, it.layers)
    };

    // These types are exhaustive: they can gain no field or variant.
    let _ = |Vec2 { x, y }| -> [f64; 2] { [x, y] };
    let _ = |Rect { x, y, w, h }| -> [f64; 4] { [x, y, w, h] };
    let _ = |Circle { centre, radius }| -> (Vec2, f64) { (centre, radius) };
    let _ = |shape| match shape {
        Shape::Rect(Rect { .. }) | Shape::Circle(Circle { .. }) => {}
    };
    let _ = |relation| match relation {
        Relation::Apart | Relation::Touching | Relation::Overlapping => {}
    };
    let _ = |result| match result {
        Sweep::Miss | Sweep::Hit(Impact { .. }) | Sweep::Inside(Overlap { .. }) => {}
    };
};

const STEP: Vec2 = Vec2::new(3.0, 4.0);
const WALL: Rect = Rect::new(100.0, -50.0, 8.0, 100.0);
const BALL: Circle = Circle::new(90.0, 0.0, 4.0);
const LIMITS: (f64, usize) = (TOUCH, MAX_TURNS);

#[test]
fn vectors_and_shapes() {
    assert_eq!(LIMITS, (1e-7, 64));
    let mut sum = -STEP + STEP * 3.0 - Vec2::ZERO;
    sum += STEP;
    assert_eq!((sum, sum.length(), sum.dot(STEP)), (Vec2::new(9.0, 12.0), 15.0, 75.0));
    assert_eq!((Vec2::ZERO.unit(), Vec2::new(0.0, 2.0).unit()), (None, Some(Vec2::new(0.0, 1.0))));
    assert_eq!(Rect::around(WALL.centre(), 8.0, 100.0), WALL);
    assert_eq!((WALL.right(), WALL.bottom()), (108.0, 50.0));
    assert_eq!(WALL.moved(STEP).corner(), Vec2::new(103.0, -46.0));
    assert_eq!(Rect::new(0.0, 0.0, 2.0, 2.0).clamped(&WALL), Rect::new(100.0, 0.0, 2.0, 2.0));
    assert_eq!(Shape::from(BALL).moved(STEP).bounds(), Rect::new(89.0, 0.0, 8.0, 8.0));
}

#[test]
fn overlaps_and_sweeps() {
    let relations = [90.0, 96.0, 98.0].map(|x| overlap(Circle::new(x, 0.0, 4.0), WALL).relation);
    assert_eq!(relations, [Relation::Apart, Relation::Touching, Relation::Overlapping]);
    let Sweep::Hit(impact) = sweep(BALL, Vec2::new(12.0, 0.0), WALL) else { panic!("a miss") };
    assert_eq!((impact.time, impact.normal), (0.5, Vec2::new(-1.0, 0.0)));
    assert_eq!(sweep(BALL, -STEP, WALL), Sweep::Miss);
    assert!(matches!(sweep(WALL.moved(STEP), STEP, WALL), Sweep::Inside(_)));
}

#[test]
fn each_response() {
    let mut mover = Mover::new();
    for (response, x, y) in [
        (Response::Stop, 96.0, 3.0),
        (Response::Slide, 96.0, 24.0),
        (Response::Bounce, 54.0, 24.0),
        (Response::Cross, 138.0, 24.0),
    ] {
        let walls = [Obstacle::new(WALL, response).moving(Vec2::ZERO)];
        let travel = mover.travel(BALL, Vec2::new(48.0, 24.0), &walls);
        assert!((travel.shape.centre() - Vec2::new(x, y)).length() < 1e-9, "{response:?}");
        assert_eq!((travel.contacts[0].obstacle, travel.contacts[0].time), (0, 0.125));
    }
}

#[test]
fn the_broad_phase() {
    let mut broad = BroadPhase::new();
    broad.build([0.0, 5.0, 50.0].map(|x| Rect::new(x, 0.0, 10.0, 10.0)));
    let mut found = Vec::new();
    assert!(broad.pairs(|a: usize, b: usize| found.push(a + b)).complete);
    broad.query(Rect::new(55.0, 5.0, 1.0, 1.0), |index: usize| found.push(index));
    assert_eq!((found, broad.boxes().len()), (vec![1, 2], 3));
    assert!(!broad.pairs_limited(0_usize, |_, _| {}).complete);
}

#[test]
fn names() {
    let roles = [Player, Enemy, Wall, Goal, Pearl, Flake, Ball, Brick, Npc, Fish];
    let names = "player enemy wall goal pearl flake ball brick npc fish";
    assert_eq!(roles.map(Role::name).join(" "), names);
    let phases = [Phase::Waiting, Phase::Playing, Phase::Paused, Phase::Won, Phase::Lost];
    assert_eq!(phases.map(Phase::name), ["waiting", "playing", "paused", "won", "lost"]);
    assert_eq!(phases.map(Phase::is_over), [false, false, false, true, true]);
}

#[test]
fn errors_speak_two_languages() {
    assert!(Options::new("box").set("speed", "fast").is_err());
    assert!(Game::new(Options::new("maze").level("P?G")).is_err());
    let error = Game::new(Options::new("no such scene")).err().unwrap();
    assert_eq!(error.to_string(), error.message(Lang::default()));
    assert_ne!(error.message(Lang::En), error.message(Lang::Ja));
}

#[test]
fn a_game_has_events_and_resets() {
    let mut game = Game::new(Options::default()).unwrap();
    let start = game.state();
    assert_eq!((start.scene, start.phase, start.width), ("box", Phase::Waiting, 640.0));
    game.step(30, &[Right]);
    assert!(game.state().hit && matches!(game.events(), [Event::Hit(Player, Enemy)]));
    game.reset();
    assert_eq!(game.state(), start);
}

fn wins_by_going_right(options: Options) {
    let mut game = Game::new(options).unwrap();
    game.step(600, &[Right]);
    let Some(&Event::Won(score)) = game.events().last() else { panic!("{:?}", game.events()) };
    assert_eq!((game.state().phase, game.state().score), (Phase::Won, score));
    assert!(!game.events().contains(&Event::Lost(score)));
}

#[test]
fn grids_open_as_editors_leave_them() {
    let state = |grid| Game::new(Options::new("maze").level(grid)).unwrap().state();
    let clean = state("P...oG\n.##...");
    for grid in [
        "\n    P...oG\n    .##\n\n",
        "\u{feff}p...Og\r\n.11...\r\n",
        "P…oG\r。##\u{a0}\u{a0}\u{a0}",
        "Ｐ．．．ｏＧ\n．＃＃．．．",
        "P,0,0,0,o,G\n0,1,1,0,0,0",
        "P\t0\t0\t0\to\tG\n0\t1\t1\t0\t0\t0",
        "[P,0,0,0,o,G],\n[0,1,1,0,0,0]",
    ] {
        assert_eq!(state(grid), clean, "{grid:?}");
    }
    wins_by_going_right(Options::new("maze").level("P.oG").level("PG\n---\nPo.G"));
}

#[test]
fn child_sprites_are_bodies() -> Result<(), Error> {
    let player = [("role", "player"), ("x", "20"), ("y", "0"), ("w", "48"), ("h", "48")];
    let options = Options::new("maze").set("width", "640px")?.set("height", "２８０")?;
    let options = options
        .sprite(&player)?
        .sprite(&[("role", "pearl"), ("x", "200"), ("y", "10"), ("shape", "circle")])?
        .sprite(&[("role", "goal"), ("x", "560"), ("y", "0")])?;
    let state = Game::new(options.clone())?.state();
    assert_eq!((state.width, state.height), (640.0, 280.0));
    assert_eq!(state.with_role(Player).collect::<Vec<_>>(), [Rect::new(20.0, 0.0, 48.0, 48.0)]);
    wins_by_going_right(options);
    Ok(())
}

#[test]
fn a_seed_and_steps_give_the_same_states() -> Result<(), Error> {
    let inputs: [&[Button]; 8] =
        [&[Right], &[Down, Right], &[Action], &[Down], &[Left, Up], &[], &[Right, Action], &[Left]];
    for (scene, pinned) in [
        ("move", 0x6de92fa6815d2a09),
        ("box", 0xec963606ec7e7eba),
        ("circle", 0x1762a838cc6f5906),
        ("snow", 0xe3e44870e98fbce2),
        ("breakout", 0xb85ad4e939ee17cc),
        ("maze", 0xbf8ad1f1439ad926),
        ("village", 0x0e40f0850b3d8ac8),
        ("swarm", 0x551a5be199922457),
    ] {
        let options = Options::new(scene).set("seed", "7")?.set("speed", "1.3")?;
        let mut game = Game::new(match scene {
            "maze" => options.level("P..o....\n.##.##..\n.o...E#o\n.#.#....\nE..o.#.G"),
            "village" => options.level("P..N..\n.##...\nN...#N\n..N..."),
            "swarm" => options.set("count", "500")?,
            _ => options,
        })?;
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for step in 0..60 {
            game.step(23, inputs[step * 5 / 4 % inputs.len()]);
            let state = game.state();
            let places = state.sprites.iter().flat_map(|it| [it.rect.x, it.rect.y, it.rect.w]);
            for bits in places.map(f64::to_bits).chain([state.tick, state.score].map(u64::from)) {
                hash = (hash.rotate_left(5) ^ bits).wrapping_mul(0x100_0000_01b3);
            }
        }
        assert_eq!(hash, pinned, "{scene}");
    }
    Ok(())
}
