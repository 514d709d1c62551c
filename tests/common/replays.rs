//! Plays the pinned games of replays.json, for the native and the browser tests.

use serde_json::Value;
use taco_game::{Button, Game, Options};

pub struct Replay {
    pub name: String,
    pub game: Game,
    hash: String,
    inputs: Vec<Vec<Button>>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn button(name: &Value) -> Button {
    Button::named(text(name)).unwrap()
}

fn options(entry: &Value) -> Options {
    let mut options = Options::new(text(&entry["attributes"]["scene"]));
    for (name, value) in entry["attributes"].as_object().unwrap() {
        if name != "scene" {
            options = options.set(name, text(value)).unwrap();
        }
    }
    list(&entry["levels"]).fold(options, |options, grid| options.level(text(grid)))
}

pub fn fixture() -> Value {
    serde_json::from_str(include_str!("replays.json")).unwrap()
}

/// Each game but those written in HTML, which tests/scenes/examples.rs plays.
pub fn all() -> Vec<Replay> {
    let fixture = fixture();
    let replay = |entry: &Value| Replay {
        name: text(&entry["name"]).into(),
        game: Game::new(options(entry)).unwrap(),
        hash: text(&entry["hash"]).into(),
        inputs: list(&fixture["inputs"]).map(|held| list(held).map(button).collect()).collect(),
    };
    let games = fixture["games"].as_array().unwrap().iter();
    games.filter(|entry| entry["file"].is_null()).map(replay).collect()
}

impl Replay {
    /// Plays for `steps` × 23 ticks, and calls `after` each time.
    pub fn play(&mut self, steps: usize, mut after: impl FnMut(&Game)) {
        for step in 0..steps {
            self.game.step(23, &self.inputs[step * 5 / 4 % self.inputs.len()]);
            after(&self.game);
        }
    }
}

/// A hash of a series of states, to the last bit.
pub struct Hash(u64);

impl Hash {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn add(&mut self, game: &Game) {
        let state = game.state();
        let places = state.sprites.iter().flat_map(|it| [it.rect.x, it.rect.y, it.rect.w]);
        for bits in places.map(f64::to_bits).chain([state.tick, state.score].map(u64::from)) {
            self.0 = (self.0.rotate_left(5) ^ bits).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub fn text(&self) -> String {
        format!("{:016x}", self.0)
    }
}

pub fn assert_pinned_hashes() {
    for mut replay in all() {
        let mut hash = Hash::EMPTY;
        replay.play(60, |game| hash.add(game));
        assert_eq!(hash.text(), replay.hash, "{}", replay.name);
    }
}
