//! What a scene is given for one tick, and what it reports back.

use super::{Arg, Cue, Cues, Effects, Error, EventLog, Input, Logged, Role, Sound};
use crate::collide::{Rect, Vec2};

/// How far a game has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// Ticks run since the start.
    pub ticks: u32,
    /// Points so far: [`Self::score_f64`] without its fraction, or 0 if that is negative.
    pub score: u32,
    /// The score as a page has it.
    pub score_f64: f64,
    /// What a tick has lately cost in real time, for showing in the status bar.
    pub tick_ms: f64,
    /// `Some` once the game is over.
    pub(crate) won: Option<bool>,
}

impl Progress {
    /// The score, to put in a [`Text`](super::Text).
    pub fn score_arg(&self) -> Arg<'static> {
        let is_count = self.score_f64 == f64::from(self.score);
        if is_count { Arg::Count(self.score as usize) } else { Arg::Num(self.score_f64) }
    }
}

/// What a scene has reported so far.
#[derive(Clone, Default)]
pub struct Report {
    pub progress: Progress,
    pub effects: Effects,
    pub events: EventLog,
    /// Whether a hit of the player's was reported in the last tick.
    pub is_player_hit: bool,
    /// A bit for each [`Sound`] that is due.
    pub sounds: u32,
    /// Those that were asked for by name, each with its pitch.
    pub named_sounds: Vec<(&'static str, f64)>,
    pub cues: Cues,
    /// The author's `effects`, as it is now.
    pub has_effects: bool,
    pub failure: Option<Error>,
}

/// One sound can be due at so many pitches, which is enough for a chord.
const MOST_PITCHES: usize = 4;

/// One sixtieth of a second: what the reader is doing, and where to report what happens.
pub struct Tick<'a> {
    /// The buttons and pointers.
    pub input: &'a Input,
    /// The author's `speed`. Multiply every speed by it.
    pub speed: f64,
    /// The world's point at the stage's top-left corner. Add it to a pointer's place.
    pub camera: Vec2,
    pub(crate) report: &'a mut Report,
}

/// A held pointer this near the body that it leads asks for no movement.
const ARRIVED: f64 = 12.0;
/// A pointer leads only after this many ticks, so that the start of a drag isn't taken for it.
const LEAD_AFTER_TICKS: u32 = 8;

impl Tick<'_> {
    /// How many ticks came before this one.
    pub fn number(&self) -> u32 {
        self.report.progress.ticks
    }

    /// Points so far.
    pub fn score(&self) -> u32 {
        self.report.progress.score
    }

    /// Adds to the score.
    pub fn add_score(&mut self, points: u32) {
        self.set_score_f64(self.report.progress.score_f64 + f64::from(points));
    }

    /// Replaces the score.
    pub fn set_score(&mut self, score: u32) {
        self.set_score_f64(score.into());
    }

    /// Replaces the score with one that may be negative or fractional. One that is not finite is ignored.
    pub fn set_score_f64(&mut self, score: f64) {
        if score.is_finite() {
            let progress = &mut self.report.progress;
            // Adding 0 turns -0 into 0.
            (progress.score, progress.score_f64) = (score as u32, score + 0.0);
        }
    }

    /// Reports that a contact has begun between two [`Role`]s or names. Put the player first.
    pub fn hit<'a, 'b>(&mut self, first: impl Into<&'a str>, second: impl Into<&'b str>) {
        let first = first.into();
        self.report.is_player_hit |= first == Role::Player.name();
        self.report.events.push(Logged::Hit(first, second.into()));
    }

    /// Shows an element with `part="effect"` and this `data-look` over `rect` for two thirds of a
    /// second, for CSS to animate. Every scene has `burst` and `point`.
    pub fn effect(&mut self, look: &'static str, rect: Rect) {
        self.report.effects.add(look, rect);
    }

    /// Asks for a sound, which plays if the reader has sound on. Winning and losing have their own.
    pub fn sound(&mut self, sound: Sound) {
        self.report.sounds |= 1 << sound as u32;
    }

    /// Asks for a [`Sound`] or one of the author's own by its name, raised by so many semitones.
    pub fn sound_named(&mut self, name: &str, semitones: f64) {
        let due = &mut self.report.named_sounds;
        let is_full = due.iter().filter(|sound| sound.0 == name).count() == MOST_PITCHES;
        if semitones.is_finite() && !is_full && due.iter().all(|&it| it != (name, semitones)) {
            due.push((super::intern(name), semitones));
        }
    }

    /// Asks the page to show an effect. The page leaves out what the reader would not want to see.
    pub fn cue(&mut self, cue: Cue) {
        self.report.cues.add(self.number(), cue);
    }

    /// Whether the author has set `effects`, which may change in mid-game. The play must not depend on it.
    pub fn has_effects(&self) -> bool {
        self.report.has_effects
    }

    /// Fires `taco-signal` in the page, with this name.
    pub fn emit(&mut self, name: &str) {
        self.report.events.push(Logged::Signal(name));
    }

    /// Ends the game after this tick. The first call decides.
    pub fn end(&mut self, won: bool) {
        self.report.progress.won.get_or_insert(won);
    }

    /// Stops the game after this tick, for a mistake of the author's that only play could show.
    pub fn fail(&mut self, error: Error) {
        self.report.failure.get_or_insert(error);
    }

    /// Which way the reader steers the body at `centre`; the longer axis is ±1. Buttons steer, a
    /// drag anywhere is a thumb stick, and a pointer held still leads the body toward it.
    pub fn steering(&self, centre: Vec2) -> Vec2 {
        let Some(pointer) = self.input.pointers().first() else {
            return self.input.direction();
        };
        let pull = match pointer.anchor {
            Some(anchor) => pointer.at - anchor,
            None if pointer.ticks >= LEAD_AFTER_TICKS => pointer.at + self.camera - centre,
            None => Vec2::ZERO,
        };
        let longer = pull.x.abs().max(pull.y.abs());
        if longer < ARRIVED {
            self.input.direction()
        } else {
            Vec2::new(pull.x / longer, pull.y / longer)
        }
    }
}
