//! A state as a hash and as text. The order of its bodies and counters counts in neither.

use taco_game::State;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// A hash of every state so far. The pinned runs depend on it, so it must stay as it is.
#[derive(Default)]
pub struct History(u64);

impl History {
    /// Adds a state, and returns six bits of the hash as one character.
    pub fn add(&mut self, state: &State) -> char {
        let bodies = state
            .sprites
            .iter()
            .map(|it| hash(it.name, &[it.rect.x, it.rect.y, it.rect.w, it.rect.h]));
        let counters = state.counters.iter().map(|(name, value)| hash(name, &[*value]));
        let figures = [number(state.score), number(state.hit), state.width, state.height];
        let sum = bodies.chain(counters).fold(hash(outcome(state), &figures), u64::wrapping_add);
        self.0 = mix(self.0, sum);
        DIGITS[(self.0 >> 58) as usize].into()
    }

    /// All 64 bits.
    pub fn whole(&self) -> String {
        format!("{:016x}", self.0)
    }
}

/// One line for the game, then one for each counter and body.
pub fn describe(state: &State) -> Vec<String> {
    let State { tick, score, hit, width, height, .. } = state;
    let counters = state.counters.iter().map(|(name, value)| format!("  counter {name} = {value}"));
    let bodies = state.sprites.iter().map(|it| {
        format!("  {} at {}, {} size {}×{}", it.name, it.rect.x, it.rect.y, it.rect.w, it.rect.h)
    });
    let mut lines = Vec::from_iter(counters.chain(bodies));
    lines.sort();
    let outcome = outcome(state);
    lines.insert(0, format!("tick {tick}: {outcome}, score {score}, hit {hit}, {width}×{height}"));
    lines
}

fn outcome(state: &State) -> &'static str {
    if state.phase.is_over() { state.phase.name() } else { "playing" }
}

fn number(value: impl Into<f64>) -> f64 {
    value.into()
}

fn hash(name: &str, numbers: &[f64]) -> u64 {
    // Adding 0 makes -0 the same as 0.
    let numbers = numbers.iter().map(|number| (number + 0.0).to_bits());
    name.bytes().map(u64::from).chain(numbers).fold(1, mix)
}

fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
