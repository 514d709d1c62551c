//! `scene="custom"`, against what docs/reference.md says.

mod cases;
mod check;
mod classics;
mod controls;
mod effects;
mod following;
mod found;
mod frames;
#[path = "../../common/html.rs"]
pub mod html;
mod laws;
mod limits;
mod manual;
mod mass;
mod meanings;
mod mistakes;
mod motion;
mod music;
mod numbers;
mod picks;
mod platforms;
mod power_ups;
mod random_games;
mod rooms;
mod rules;
mod second_ideas;
mod sequences;
mod shapes;
mod sweeps;
mod terrain;
mod together;
mod words;

use taco_game::collide::Rect;
use taco_game::{Error, Game, Options};

/// A 400×300 game from one line for each child: its attributes without `data-`, with `;` between.
/// `text=…` is its text, and a line that starts with `|` is a grid, with `/` between its rows.
pub fn options(children: &str) -> Options {
    let lines = children.lines().map(str::trim).filter(|line| !line.is_empty());
    let has_grid = lines.clone().any(|line| line.starts_with('|'));
    let mut options = Options::new("custom").seed(1);
    if !has_grid {
        options = options.width(400.0).height(300.0);
    }
    for line in lines {
        if let Some(grid) = line.strip_prefix('|') {
            options = options.level(&grid.replace('/', "\n"));
            continue;
        }
        let mut child = taco_game::Child::new("span");
        for attribute in line.split(';').map(str::trim) {
            child = match attribute.split_once('=').unwrap_or((attribute, "")) {
                ("text", text) => child.content(text),
                ("hidden", _) => child.attribute("hidden", ""),
                (name, value) => child.attribute(&format!("data-{name}"), value),
            };
        }
        options = options.child(child);
    }
    options
}

#[track_caller]
pub fn game(children: &str) -> Game {
    Game::new(options(children)).unwrap_or_else(|error| panic!("{error}"))
}

/// A game after so many ticks with nothing pressed.
#[track_caller]
pub fn after(ticks: u32, children: &str) -> Game {
    let mut game = game(children);
    game.step(ticks, &[]);
    game
}

#[track_caller]
pub fn refusal(children: &str) -> Error {
    Game::new(options(children)).err().expect("it is refused")
}

pub fn all(game: &Game, role: &str) -> Vec<Rect> {
    game.state().named(role).collect()
}

/// The left edges of a role's bodies, from left to right.
pub fn xs(game: &Game, role: &str) -> Vec<f64> {
    let mut xs = Vec::from_iter(all(game, role).iter().map(|it| (it.x * 1e4).round() / 1e4));
    xs.sort_by(f64::total_cmp);
    xs
}

/// The corner of a role's only body.
#[track_caller]
pub fn at(game: &Game, role: &str) -> (f64, f64) {
    let bodies = all(game, role);
    assert_eq!(bodies.len(), 1, "there is one {role}");
    let rounded = |at: f64| (at * 1e4).round() / 1e4;
    (rounded(bodies[0].x), rounded(bodies[0].y))
}

#[track_caller]
pub fn counter(game: &Game, name: &str) -> f64 {
    game.state().counter(name).expect("there is such a counter")
}

/// The hits of the last step, as `"a b"`.
pub fn hits(game: &Game) -> Vec<String> {
    game.events()
        .iter()
        .filter_map(|event| event.hit_names())
        .map(|names| names.join(" "))
        .collect()
}
