//! The cues for effects that a scene reports. What they look like is the page's business.

use crate::collide::{Rect, Vec2};

/// A cue for something to be seen for a moment. Its places are in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// Sparks fly.
    Burst {
        /// What has burst. It has no size if that is only a place.
        at: Rect,
        /// The author's element whose colours they take, by its index among the children.
        child: Option<usize>,
    },
    /// A number floats up.
    Pop {
        /// Where it starts.
        at: Vec2,
        /// The number.
        number: f64,
        /// It is a change of some counter, so a gain has its plus.
        is_change: bool,
    },
    /// The stage shakes.
    Shake,
    /// The stage fades in, and the effects that were on it go.
    Fade,
}

/// The cues that are due, each with its tick.
#[derive(Clone, Default)]
pub struct Cues(Vec<(u32, Cue)>);

impl Cues {
    /// No reader could tell more than this apart.
    const MOST: usize = 32;
    /// Of a long step, only the last ticks' cues are news.
    const FRESH_TICKS: u32 = 30;

    pub fn add(&mut self, now: u32, cue: Cue) {
        self.0.retain(|&(tick, known)| {
            now.wrapping_sub(tick) < Self::FRESH_TICKS && (tick, known) != (now, cue)
        });
        if self.0.len() == Self::MOST {
            self.0.remove(0);
        }
        self.0.push((now, cue));
    }

    pub fn due(&self, now: u32) -> impl Iterator<Item = Cue> {
        let is_fresh = move |cue: &&(u32, Cue)| now.wrapping_sub(cue.0) <= Self::FRESH_TICKS;
        self.0.iter().filter(is_fresh).map(|cue| cue.1)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
