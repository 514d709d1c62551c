//! What the reader does to a game. The shell has already made sense of the browser's events.

use super::Mount;
use crate::runtime::Command;
use crate::scene::Button;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Mount {
    /// The stage has a new width, in CSS px, and another on the screen if the page has scaled it.
    pub fn resized(&mut self, width: f64, scaled_width: f64) {
        // A browser paints a stage that has been scaled down at its full size.
        (self.stage.width, self.stage.magnification) = (width, (scaled_width / width).max(1.0));
        self.refresh();
    }

    /// The game has come into the viewport, or left it.
    pub fn shown(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.in_viewport, is_shown) && !is_shown {
            self.interrupt();
        }
    }

    /// The names of the buttons that the game uses, with spaces between.
    pub fn buttons(&self) -> String {
        let mut names = String::new();
        for button in self.game.scene().buttons() {
            names.push_str(button.name());
            names.push(' ');
        }
        names
    }

    /// Holds the button with this name. `source` is a small number for the key or thumb.
    pub fn press(&mut self, source: u32, button: &str) {
        if let Some(button) = Button::named(button) {
            self.game.apply(Command::Press { source, button });
        }
    }

    /// Lets go of what `source` holds.
    pub fn release(&mut self, source: u32) {
        self.game.apply(Command::Release { source });
    }

    /// Presses the author's `<button>` with this place among the game's.
    pub fn click(&mut self, button: usize) {
        self.pick(|game| game.click(button));
    }

    /// Makes the choice with this place on the page of dialogue.
    pub fn choose(&mut self, choice: usize) {
        self.pick(|game| game.choose(choice));
    }

    /// A pointer has come down at these shares of the stage's width and height.
    pub fn pointer_down(&mut self, id: i32, x: f64, y: f64, woke_game: bool) {
        self.game.apply(Command::PointerDown { id, at: self.stage.locate(x, y), woke_game });
    }

    /// A pointer has moved, pressed or not.
    pub fn pointer_move(&mut self, id: i32, x: f64, y: f64) {
        self.game.apply(Command::PointerMove { id, at: self.stage.locate(x, y) });
    }

    /// A pointer has been lifted or lost.
    pub fn pointer_up(&mut self, id: i32) {
        self.game.apply(Command::PointerUp { id });
    }

    /// Whether a pointer is down to play.
    pub fn is_steered(&self) -> bool {
        !self.game.input().pointers().is_empty()
    }

    /// Starts or resumes for the reader; after an end, starts again.
    pub fn play_on(&mut self) {
        if self.game.phase.is_over() { self.play_again() } else { self.play() }
    }

    /// Unlike a script's `reset()`, which always gives the same game, this spares a second practice.
    pub fn play_again(&mut self) {
        let has_practised = self.game.scene().is_past_practice();
        self.game.reset();
        if has_practised {
            self.game.apply(Command::SkipPractice);
        }
        self.play();
    }

    /// Turns the scene's own switch over. A recording is of a game with it as it was, so that ends.
    pub fn flip_switch(&mut self) {
        self.take_over();
        self.game.set_switch(!self.game.scene().switch().is_some_and(|switch| switch.on));
        self.refresh();
    }
}
