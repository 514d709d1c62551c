//! What the reader is shown of the rules that have run. The play never depends on it.

use super::body::Slot;
use crate::collide::Collider;
use crate::rules::program::{KindId, Program};

/// More captions than this wait their turn.
const MOST_CAPTIONS: usize = 3;
const LEAST_CAPTION_TICKS: u32 = 100;

#[derive(Clone)]
pub struct Log {
    /// For each rule, when its `data-if` last held it back, and when it last ran.
    pub firings: Vec<[Option<Firing>; 2]>,
    /// For each rule, what its `readings` came to at those two times.
    pub readings: Vec<Vec<[Option<f64>; 2]>>,
    /// The number for each blank, and for those of pictures, body by body.
    pub blanks: Vec<f64>,
    pub picture_blanks: Vec<f64>,
    /// For the rule of each button or choice, whether it can be pressed.
    pub is_enabled: Vec<bool>,
    /// The rule that ended the game.
    pub ending: Option<usize>,
    /// The hit shapes' turns in this tick: the body, its angle before, and how far it meant to turn.
    pub turns: Vec<(Slot, f64, f64)>,
    /// How much of the tick had passed at the hit that is being taken.
    pub moment: f64,
    /// The element has `effects`.
    pub has_effects: bool,
    /// For each counter with a `data-meter`, the most that this says it can be.
    pub mosts: Vec<f64>,
    /// `run()` has changed a wall that a map's scenery showed, so all are now drawn one by one.
    pub are_walls_sprites: bool,
    /// Each caption's rule, and the ticks that it has left.
    captions: Vec<(usize, u32)>,
}

/// A rule's turn.
#[derive(Clone)]
pub struct Firing {
    pub tick: u32,
    /// How many turns it had in that tick. The bodies are those of the first.
    pub times: usize,
    pub bodies: [Option<(KindId, Collider, Slot)>; 2],
}

impl Log {
    pub fn new(program: &Program) -> Self {
        let rules = &program.rules;
        Self {
            firings: vec![[None, None]; rules.len()],
            readings: rules.iter().map(|rule| vec![[None; 2]; rule.readings.len()]).collect(),
            blanks: vec![0.0; program.blanks],
            picture_blanks: Vec::new(),
            is_enabled: vec![false; rules.len()],
            ending: None,
            turns: Vec::new(),
            moment: 1.0,
            has_effects: false,
            mosts: vec![0.0; program.counters.len()],
            are_walls_sprites: false,
            captions: Vec::new(),
        }
    }

    pub fn tick(&mut self) {
        self.turns.clear();
        self.captions.iter_mut().take(MOST_CAPTIONS).for_each(|caption| caption.1 -= 1);
        self.captions.retain(|caption| caption.1 > 0);
    }

    /// Shows a rule's words for long enough to read them: 15 letters a second, or 6 of Japanese.
    pub fn caption(&mut self, rule: usize, words: &str) {
        let reading: u32 = words.chars().map(|c| if c < '\u{2e80}' { 4 } else { 10 }).sum();
        let caption = (rule, (45 + reading).max(LEAST_CAPTION_TICKS));
        match self.captions.iter_mut().find(|shown| shown.0 == rule) {
            Some(shown) => *shown = caption,
            None => self.captions.push(caption),
        }
    }

    /// The rules whose words stand on the stage.
    pub fn captions(&self) -> impl Iterator<Item = usize> {
        self.captions
            .iter()
            .take(MOST_CAPTIONS)
            .map(|caption| caption.0)
            .filter(|&rule| Some(rule) != self.ending)
    }

    pub fn clear_captions(&mut self) {
        self.captions.clear();
    }
}
