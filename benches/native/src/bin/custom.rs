//! Times a game written in HTML beside `BroadPhase` alone, and weighs one that runs for half an
//! hour. Prints what custom.js puts in its table.

use std::hint::black_box;

use cpu_time::ThreadTime;
use taco_game::collide::{BroadPhase, Rect};
use taco_game::{Button, Child, Game, Options, Phase};

const KINDS: usize = 10;
const RULES: usize = 50;
const ROUNDS: usize = 9;
const TICKS_A_ROUND: u32 = 60;
const TICKS_A_MINUTE: u32 = 3600;
/// The side of each body's share of the world, in px. A body's is 12.
const ROOM: f64 = 48.0;
/// In the order of custom.js's rows.
const BUSY_RULES: [(&str, &str); 3] = [
    ("every tick", "score + 1"),
    ("every tick", "a.heat + 1 where a.y > 100 and a.heat % 7 != 9"),
    ("a every tick", "a.vy = a.vy * 0.99 + sin(a.age * 90 + a.x) * 2"),
];

fn child(attributes: &[(&str, &str)]) -> Child {
    let add = |child: Child, &(name, value): &(&str, &str)| {
        child.attribute(&format!("data-{name}"), value)
    };
    attributes.iter().fold(Child::new("span"), add)
}

fn rule(when: &str, then: &str) -> Child {
    child(&[("when", when), ("then", then)])
}

/// Bodies of ten kinds that fly about, with rules for most pairs of kinds, timers and comparisons.
fn crowd(bodies: usize) -> Game {
    let side = (bodies as f64).sqrt() * ROOM;
    let mut options = Options::new("custom").seed(1).width(side).height(side);
    let mut rules = Vec::new();
    let mut spawns = Vec::new();
    for kind in 0..KINDS {
        let role = format!("k{kind}");
        let flight = [("vx", "-90..90"), ("vy", "-90..90"), ("edge", "bounce")];
        options = options
            .child(child(&[&[("role", &*role), ("w", "12"), ("h", "12")], &flight[..]].concat()));
        spawns.push(format!("spawn {} {role} at random", bodies / KINDS));
        for step in 0..4 {
            rules.push(rule(&format!("{role} hits k{}", (kind + step) % KINDS), "score + 1"));
        }
        rules.push(match kind % 3 {
            0 => rule(&format!("{role} every 2..4s"), &format!("reverse {role}")),
            1 => rule("every 1s", "score - 1"),
            _ => rule(&format!("{role} = 0"), "lose"),
        });
    }
    rules[RULES - 1] = rule("start", &spawns.join(", "));
    let mut game = Game::new(rules.into_iter().fold(options, Options::child)).unwrap();
    game.step(TICKS_A_ROUND, &[]);
    assert_eq!(game.state().sprites.len(), bodies);
    game
}

/// Bodies that fly about, with one rule that looks at each of them in every tick.
fn busy(bodies: usize, (when, then): (&str, &str)) -> Game {
    let side = (bodies as f64).sqrt() * ROOM;
    let flight = [("vx", "-90..90"), ("vy", "-90..90"), ("edge", "bounce"), ("has", "heat 0")];
    let children = [
        child(&[&[("role", "a"), ("w", "12"), ("h", "12")], &flight[..]].concat()),
        rule("start", &format!("spawn {bodies} a at random")),
        rule(when, then),
    ];
    let options = Options::new("custom").seed(1).width(side).height(side);
    let mut game = Game::new(children.into_iter().fold(options, Options::child)).unwrap();
    game.step(TICKS_A_ROUND, &[]);
    game
}

/// A square level of solid tiles, with a corridor for a player who falls.
fn mine(side: usize) -> Options {
    let mut rows = vec!["#".repeat(side); side];
    rows[side / 2] = format!("#P{}#", ".".repeat(side - 3));
    let player = [("role", "player"), ("char", "P"), ("steer", "x"), ("gravity", "900")];
    let wall = [("role", "wall"), ("char", "#"), ("solid", "")];
    Options::new("custom").seed(1).level(&rows.join("\n")).child(child(&player)).child(child(&wall))
}

/// The ms to open such a level and play its first tick, the µs of a tick of running to and fro,
/// and the MB that it holds.
fn terrain(side: usize) -> [f64; 3] {
    let (options, mut game, start) = (mine(side), None, ThreadTime::now());
    let used =
        allocation_counter::measure(|| game.insert(Game::new(options).unwrap()).step(1, &[]));
    let (opening, mut game) = (start.elapsed().as_secs_f64() * 1000.0, game.unwrap());
    let ways = [Button::Right, Button::Left].into_iter().cycle().take(10 * ROUNDS);
    let ticks = ways.map(|way| 1000.0 * ms_a_tick(|| game.step(TICKS_A_ROUND, &[way])));
    [opening, median(ticks.collect()), used.bytes_current as f64 / 1e6]
}

/// The median time of a tick of each game, played in turns.
fn time_in_turns<const N: usize>(mut games: [Game; N]) -> [f64; N] {
    let rounds = [(); ROUNDS].map(|()| games.each_mut().map(|game| ms_a_tick(|| play(game))));
    assert!(games.iter().all(|game| game.state().phase == Phase::Playing));
    std::array::from_fn(|game| median(rounds.map(|round| round[game]).into()))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn ms_a_tick(round: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    round();
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(TICKS_A_ROUND)
}

#[inline(never)]
fn play(game: &mut Game) {
    game.step(TICKS_A_ROUND, &[]);
}

#[inline(never)]
fn find_pairs(broad: &mut BroadPhase, ticks: &[Vec<Rect>]) {
    for boxes in ticks {
        broad.build(boxes.iter().copied());
        broad.pairs(|a, b| _ = black_box((a, b)));
    }
}

/// The memory in use, in KB, after the first minute of spawning and removing, and after the thirtieth.
fn half_an_hour() -> [f64; 2] {
    let children = [
        child(&[("role", "rain"), ("w", "8"), ("h", "8"), ("vy", "100..300"), ("edge", "remove")]),
        child(&[("role", "splash"), ("life", "0.2..1s")]),
        child(&[
            ("role", "roof"),
            ("x", "0"),
            ("y", "200"),
            ("w", "120"),
            ("solid", ""),
            ("move", "patrol"),
        ]),
        rule("every 10ms", "spawn rain at top"),
        rule("rain hits roof", "turn rain into splash, score + 1"),
    ];
    let options = children.into_iter().fold(Options::new("custom").seed(1), Options::child);
    let (mut game, mut bytes) = (None, 0);
    let kb = [1, 29].map(|minutes| {
        let used = allocation_counter::measure(|| {
            let game = game.get_or_insert_with(|| Game::new(options.clone()).unwrap());
            (0..minutes * TICKS_A_MINUTE).for_each(|_| game.step(1, &[]));
        });
        bytes += used.bytes_current;
        bytes as f64 / 1000.0
    });
    assert_eq!(game.unwrap().state().phase, Phase::Playing);
    kb
}

fn main() {
    let (mut usual, mut twin, mut few, mut many) =
        (crowd(2000), crowd(2000), crowd(500), crowd(5000));
    let mut broad = BroadPhase::default();
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..ROUNDS {
        let mut next_boxes = || {
            twin.step(1, &[]);
            twin.state().sprites.iter().map(|body| body.rect).collect()
        };
        let ticks: Vec<_> = (0..TICKS_A_ROUND).map(|_| next_boxes()).collect();
        times[0].push(ms_a_tick(|| find_pairs(&mut broad, &ticks)));
        for (times, game) in times[1..].iter_mut().zip([&mut usual, &mut few, &mut many]) {
            times.push(ms_a_tick(|| play(game)));
        }
    }
    for game in [usual, few, many] {
        assert!(game.state().phase == Phase::Playing && game.state().score > 0);
    }
    times.into_iter().for_each(|times| println!("{}", median(times)));
    half_an_hour().iter().for_each(|kb| println!("{kb}"));
    [16, 256].into_iter().flat_map(terrain).for_each(|figure| println!("{figure}"));
    for rule in BUSY_RULES {
        time_in_turns([200, 2000].map(|bodies| busy(bodies, rule)))
            .iter()
            .for_each(|ms| println!("{ms}"));
    }
}
