//! A picture that is a strip of frames, and which of them go with which look.

use std::ops::Range;

/// What `data-frames` says.
#[derive(Clone, PartialEq)]
pub struct Strip {
    pub count: u16,
    pub frames_a_second: f64,
    pub cycles: Vec<Cycle>,
}

/// The frames of a body that has all of some looks.
#[derive(Clone, PartialEq)]
pub struct Cycle {
    pub looks: Looks,
    pub frames: Range<u16>,
}

/// A bit for each of [`LOOKS`].
pub type Looks = u16;

/// Where several apply, the later wins. The four ways are in the order of the sides.
pub const LOOKS: [&str; 10] =
    ["always", "left", "right", "up", "down", "still", "moving", "air", "climbing", "hurt"];
pub const ALWAYS: Looks = 1;
/// The first of the four ways.
pub const LEFT: Looks = 1 << 1;
pub const STILL: Looks = 1 << 5;
pub const MOVING: Looks = 1 << 6;
pub const AIR: Looks = 1 << 7;
pub const CLIMBING: Looks = 1 << 8;
pub const HURT: Looks = 1 << 9;

impl Strip {
    /// The frame of a body that has these looks, and is so many seconds old.
    pub fn frame(&self, looks: Looks, age: f64) -> u16 {
        let fitting = self.cycles.iter().filter(|cycle| cycle.looks & !looks == 0);
        let best = fitting.max_by_key(|cycle| cycle.looks);
        let frames = best.map_or_else(|| self.unnamed(), |cycle| cycle.frames.clone());
        let named = best.map_or(0, |cycle| cycle.looks);
        // Legs rest when the body does.
        let plays = looks & MOVING != 0 || named & (ALWAYS | STILL | AIR | HURT) != 0;
        let shown = if plays { (age * self.frames_a_second + 1e-6) as usize } else { 0 };
        frames.start + (shown % frames.len()) as u16
    }

    /// The first run of frames that belong to no look, or else the first frame.
    fn unnamed(&self) -> Range<u16> {
        let is_named = |frame: &u16| self.cycles.iter().any(|cycle| cycle.frames.contains(frame));
        let start = (0..self.count).find(|frame| !is_named(frame)).unwrap_or(0);
        start..(start + 1..self.count).find(is_named).unwrap_or(self.count)
    }

    /// The frame that a number picks. After the last comes the first.
    pub fn wrap(&self, number: f64) -> u16 {
        (number.floor() as i32).rem_euclid(self.count.into()) as u16
    }
}
