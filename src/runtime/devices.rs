//! Turns what devices report into entries, which are small enough to record. The game sees only
//! the entries, so a recording is exact though it holds less than the devices said.

use super::command::Command;
use super::entry::{Entry, HOVER, MOST_HELD, POINTERS, Stride};
use crate::collide::Vec2;
use crate::scene::Button;

/// The first of the input sources that `step` holds. Keys and gamepads have others.
const STEP_SOURCE: u32 = 1000;
/// The finger of a program. No device has this number.
const FINGER: i32 = i32::MIN;
/// A captured pointer can go anywhere, but not farther than this from the stage's corner.
const FARTHEST: f64 = 100_000.0;
/// A pointer that has been still for this many ticks goes to its next place exactly.
const REST_TICKS: u8 = 4;
/// The [`effort`] of pointers that each tick pays for, and how much more they may have spent. Beyond
/// that they move only at every third tick, which keeps the recording of a restless hand short.
const EFFORT_A_TICK: u32 = 3;
const MOST_OWED: u32 = 600;

#[derive(Clone, Copy, Default)]
struct Track {
    /// The device's number for it, while it is down.
    id: Option<i32>,
    /// From the device's place to a whole px, as it came down, so that a drag's length is rounded once.
    rounding: Vec2,
    /// Where the game has it.
    at: [i32; 2],
    /// Where the device has it.
    goal: [i32; 2],
    last: [Stride; 2],
    /// Ticks to go until it has rested.
    unrest: u8,
}

#[derive(Clone)]
pub struct Devices {
    /// The source of each press that is held, oldest first.
    sources: Vec<u32>,
    tracks: [Track; POINTERS],
    /// The effort that ticks have yet to pay for.
    owed: u32,
    skipped_ticks: u8,
    /// For the game to take, in order.
    pub due: Vec<Entry>,
}

impl Devices {
    pub fn new() -> Self {
        Self {
            sources: Vec::with_capacity(MOST_HELD),
            tracks: Default::default(),
            owed: 0,
            skipped_ticks: 0,
            due: Vec::with_capacity(32),
        }
    }

    /// Hovering is dropped unless the scene `reads_hover`.
    pub fn report(&mut self, command: Command, reads_hover: bool) {
        match command {
            Command::Press { source, button } => self.press(source, button),
            Command::Release { source } => self.release(source),
            Command::HoldOnly { buttons } => {
                for &button in Button::EVERY {
                    let source = STEP_SOURCE + button as u32;
                    match buttons & button.bit() {
                        0 => self.release(source),
                        _ => self.press(source, button),
                    }
                }
            }
            Command::ReleaseAll => {
                self.forget();
                self.due.push(Entry::ReleaseAll);
            }
            Command::PointerDown { id, at, woke_game } => {
                self.lift(id);
                let Some(pointer) = self.find(None) else { return };
                let (exact, at) = (at, whole(at));
                let rounding = Vec2::new(at[0].into(), at[1].into()) - exact;
                self.tracks[pointer] =
                    Track { id: Some(id), rounding, at, goal: at, ..Track::default() };
                self.due.push(Entry::Down { pointer, at, woke_game });
            }
            Command::PointerMove { id, at } => {
                if let Some(pointer) = self.find(Some(id)).or(reads_hover.then_some(HOVER)) {
                    let track = &mut self.tracks[pointer];
                    track.goal = whole(at + track.rounding);
                }
            }
            Command::PointerUp { id } => self.lift(id),
            Command::Switch { on } => self.due.push(Entry::Switch(on)),
            Command::Speed { factor } => self.due.push(Entry::Speed(factor)),
            Command::SkipPractice => self.due.push(Entry::SkipPractice),
        }
    }

    /// What puts a program's finger at a place, or lifts it.
    pub fn pointing(&self, at: Option<Vec2>) -> Command {
        match (at, self.find(Some(FINGER))) {
            (Some(at), None) => Command::PointerDown { id: FINGER, at, woke_game: false },
            (Some(at), Some(_)) => Command::PointerMove { id: FINGER, at },
            (None, _) => Command::PointerUp { id: FINGER },
        }
    }

    /// Moves each pointer by one stride. What that leaves of a quick move, the next ticks make up.
    pub fn before_tick(&mut self) {
        // What a frenzy has spent is not held against the drag that follows it.
        self.owed = self.owed.min(MOST_OWED * 5 / 4).saturating_sub(EFFORT_A_TICK);
        let skips = self.owed > MOST_OWED && self.skipped_ticks < 2;
        self.skipped_ticks = if skips { self.skipped_ticks + 1 } else { 0 };
        if skips {
            return;
        }
        for pointer in 0..POINTERS {
            let track = &mut self.tracks[pointer];
            let has_rested = track.unrest == 0;
            track.unrest =
                if track.at == track.goal { track.unrest.saturating_sub(1) } else { REST_TICKS };
            while self.stride(pointer) && has_rested {}
        }
    }

    pub fn is_moving(&self) -> bool {
        self.tracks.iter().any(|track| track.at != track.goal)
    }

    /// The game has let go of everything.
    pub fn forget(&mut self) {
        self.sources.clear();
        self.tracks = Default::default();
    }

    /// Does nothing if `source` is already down, so that key repeat has no effect.
    fn press(&mut self, source: u32, button: Button) {
        if !self.sources.contains(&source) && self.sources.len() < MOST_HELD {
            self.sources.push(source);
            self.due.push(Entry::Press(button));
        }
    }

    fn release(&mut self, source: u32) {
        if let Some(nth) = self.sources.iter().position(|&held| held == source) {
            self.sources.remove(nth);
            self.due.push(Entry::Release(nth));
        }
    }

    fn find(&self, id: Option<i32>) -> Option<usize> {
        (0..POINTERS).find(|&pointer| pointer != HOVER && self.tracks[pointer].id == id)
    }

    fn lift(&mut self, id: i32) {
        if let Some(pointer) = self.find(Some(id)) {
            while self.stride(pointer) {}
            self.tracks[pointer].id = None;
            self.due.push(Entry::Up(pointer));
        }
    }

    /// Returns whether it had anywhere to go.
    fn stride(&mut self, pointer: usize) -> bool {
        let Track { at, goal, last, .. } = &mut self.tracks[pointer];
        let left = [goal[0] - at[0], goal[1] - at[1]];
        let longer = left[0].abs().max(left[1].abs());
        if longer == 0 {
            return false;
        }
        // The last stride again costs almost nothing, so it will do if it falls only a little short.
        let by = [0, 1].map(|axis| {
            let (again, left) = (last[axis].distance(), left[axis]);
            let will_do =
                (left.min(0)..=left.max(0)).contains(&again) && (left - again).abs() * 2 < longer;
            if will_do { last[axis] } else { Stride::within(left) }
        });
        self.owed = self.owed.saturating_add(effort(*last, by));
        *last = by;
        *at = [at[0] + by[0].distance(), at[1] + by[1].distance()];
        self.due.push(Entry::Move { pointer, by });
        true
    }
}

/// How much there is to say about a move: something for any, and more as it differs from the last.
fn effort(last: [Stride; 2], next: [Stride; 2]) -> u32 {
    let change = |axis: usize| next[axis].0.abs_diff(last[axis].0).min(7);
    1 + change(0) + change(1)
}

fn whole(at: Vec2) -> [i32; 2] {
    [at.x, at.y].map(|px| (px + 0.5).floor().max(-FARTHEST).min(FARTHEST) as i32)
}
