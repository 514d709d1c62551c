//! A game as a short text: what the game was, and all that was done to it. The text is stored data,
//! and docs/replays.md specifies it. A change to what any text means needs a new version.

mod coder;
mod entry;
mod envelope;
mod fingerprint;
mod playback;
mod recorder;
mod stream;
#[cfg(test)]
mod tests;

pub use entry::{Entry, HOVER, MOST_HELD, POINTERS, Stride};
pub use fingerprint::{Fingerprint, of_state};
pub use playback::Playback;
pub use recorder::Recorder;
