//! What the benchmarks call in the browser, built as the shipped module is.
#![cfg(target_arch = "wasm32")]

use taco_game::collide::{BroadPhase, Rect};
use taco_game::{Button, Game, Options, Phase, Role};
use wasm_bindgen::prelude::*;

/// Frames of boxes, and one broad phase for them all.
#[wasm_bindgen]
#[derive(Default)]
pub struct Pairs {
    frames: Vec<Vec<Rect>>,
    broad: BroadPhase,
}

#[wasm_bindgen]
impl Pairs {
    /// No frames yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes x, y, w and h of each box.
    pub fn add_frame(&mut self, numbers: &[f64]) {
        self.frames.push(numbers.chunks(4).map(|n| Rect::new(n[0], n[1], n[2], n[3])).collect());
    }

    /// The fingerprint of a frame's pairs, as in pages/finders.js.
    pub fn find(&mut self, frame: usize) -> i32 {
        let mut sum = 0i32;
        self.search(frame, &mut |a, b| {
            sum = sum.wrapping_add((a as i32 + 1).wrapping_mul(b as i32 ^ 0x5bd1_e995));
        });
        sum
    }

    /// How many pairs a frame has.
    pub fn count(&mut self, frame: usize) -> u32 {
        let mut count = 0;
        self.search(frame, &mut |_, _| count += 1);
        count
    }

    fn search(&mut self, frame: usize, visit: &mut dyn FnMut(usize, usize)) {
        self.broad.build(self.frames[frame].iter().copied());
        self.broad.pairs(visit);
    }
}

/// A game of `swarm`.
#[wasm_bindgen]
pub struct Swarm(Game);

#[wasm_bindgen]
impl Swarm {
    /// A game with `count` fish.
    #[wasm_bindgen(constructor)]
    pub fn new(count: u32) -> Result<Self, JsError> {
        Ok(Self(Game::new(Options::new("swarm").set("count", &count.to_string())?)?))
    }

    /// One whole tick.
    pub fn tick(&mut self) {
        self.0.step(1, &[Button::Right]);
    }

    /// Whether ticks still do their work.
    pub fn is_playing(&self) -> bool {
        self.0.state().phase == Phase::Playing
    }

    /// x, y, w and h of each fish.
    pub fn boxes(&self) -> Vec<f64> {
        let fish = self.0.state().sprites.into_iter().filter(|body| body.role == Role::Fish);
        fish.flat_map(|fish| [fish.rect.x, fish.rect.y, fish.rect.w, fish.rect.h]).collect()
    }
}
