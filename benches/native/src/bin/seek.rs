//! Times seeks in a replay of ten minutes that has been played through. Takes a scene and its `count`,
//! and prints what seek.js puts in its table.

use cpu_time::ThreadTime;
use taco_game::scene::Random;
use taco_game::{Button, Child, Game, Options, Replay};

const TICKS: u32 = 36_000;
const SEEKS: usize = 200;

/// A game that goes on for ever.
fn options(scene: &str, count: usize) -> Options {
    let child = |attributes: &[(&str, &str)]| {
        attributes.iter().fold(Child::new("i"), |child, (name, value)| child.attribute(name, value))
    };
    let options = Options::new(scene).seed(1);
    match scene {
        "village" => {
            let row = ".".repeat(100) + "\n";
            options.level(&row.repeat(100).replacen('.', "P", 1)).count(count)
        }
        "custom" => {
            let side = (count as f64).sqrt() * 48.0;
            let bat = [
                ("data-role", "bat"),
                ("data-w", "12"),
                ("data-h", "12"),
                ("data-edge", "bounce"),
                ("data-vx", "-90..90"),
                ("data-vy", "-90..90"),
            ];
            let spawn = format!("spawn {count} bat at random");
            (options.width(side).height(side).child(child(&bat)))
                .child(child(&[("data-when", "start"), ("data-then", &spawn)]))
                .child(child(&[("data-when", "bat hits bat"), ("data-then", "score + 1")]))
        }
        _ => options,
    }
}

fn ms(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let args = Vec::from_iter(std::env::args());
    let options = options(&args[1], args[2].parse().unwrap());
    let (mut game, mut random) = (Game::new(options.clone()).unwrap(), Random::new(1));
    for _ in 0..TICKS / 15 {
        game.step(15, &[Button::ALL[random.below(4)]]);
    }
    let mut replay = Replay::new(options, &game.recording()).unwrap();
    assert_eq!(replay.ticks(), TICKS);

    let mut whole = 0.0;
    // In short steps, since a step keeps all its events.
    let play_through = || (0..TICKS / 60).for_each(|_| replay.step(60).unwrap());
    let memory = allocation_counter::measure(|| whole = ms(play_through));
    let mut seeks = [0; SEEKS]
        .map(|_| random.below(TICKS as usize) as u32)
        .map(|tick| ms(|| replay.seek(tick).unwrap()));
    seeks.sort_by(f64::total_cmp);
    for figure in [whole, seeks[SEEKS / 2], seeks[SEEKS - 1], memory.bytes_max as f64 / 1e6] {
        println!("{figure}");
    }
}
