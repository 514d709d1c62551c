//! Small games as anyone would write them, from tests/common/cases. Each does what its author meant.

mod conditions;
mod contacts;
mod controls;
mod motion;
mod what_is_shown;

use super::{after, all, at, counter, game, html, options, refusal};
use taco_game::Button::{self, Action, Down, Left, Right};
use taco_game::collide::{Relation, overlap};
use taco_game::{Game, Options, Phase};

fn all_options(name: &str) -> Vec<Options> {
    html::games(&std::fs::read_to_string(format!("tests/common/cases/{name}.html")).unwrap())
}

/// Each game in a file.
fn cases(name: &str) -> impl Iterator<Item = Game> {
    all_options(name).into_iter().map(|options| Game::new(options).unwrap())
}

/// A file's game, after so many ticks with these buttons held.
fn played(name: &str, ticks: u32, held: &[Button]) -> Game {
    let mut game = cases(name).next().unwrap();
    game.step(ticks, held);
    game
}

fn exact(name: &str) -> Game {
    Game::new(all_options(name).remove(0).exact(true)).unwrap()
}

/// What `look` sees after each of so many ticks.
fn watch<T>(game: &mut Game, ticks: u32, held: &[Button], look: impl Fn(&Game) -> T) -> Vec<T> {
    let step = |_| {
        game.step(1, held);
        look(game)
    };
    (0..ticks).map(step).collect()
}

fn extent(numbers: Vec<f64>) -> (f64, f64) {
    numbers.iter().fold((f64::MAX, f64::MIN), |(low, high), &n| (low.min(n), high.max(n)))
}

fn warnings(game: &Game) -> String {
    game.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}
