//! What the reader is shown of the rules that have run. The play never depends on it.

use crate::collide::Shape;
use crate::rules::program::KindId;

/// More captions than this wait their turn.
const MOST_CAPTIONS: usize = 3;
const LEAST_CAPTION_TICKS: u32 = 100;

#[derive(Clone)]
pub struct Log {
    /// For each rule, when its `data-if` last held it back, and when it last ran.
    pub firings: Vec<[Option<Firing>; 2]>,
    /// The rule that ended the game.
    pub ending: Option<usize>,
    /// Each caption's rule, and the ticks that it has left.
    captions: Vec<(usize, u32)>,
}

/// A rule's turn.
#[derive(Clone, Copy)]
pub struct Firing {
    pub tick: u32,
    /// How many turns it had in that tick. The bodies are those of the first.
    pub times: usize,
    pub bodies: [Option<(KindId, Shape)>; 2],
}

impl Log {
    pub fn new(rules: usize) -> Self {
        Self { firings: vec![[None; 2]; rules], ending: None, captions: Vec::new() }
    }

    pub fn tick(&mut self) {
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
}
