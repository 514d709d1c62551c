//! A scene in play: its commands, state and recording.

mod clock;
mod command;
mod devices;
mod game;
mod recording;
mod replay;
mod state;

pub use clock::Clock;
pub use command::Command;
pub use game::{Game, Pilot};
pub use recording::Playback;
pub use replay::Replay;
pub use state::{Body, Phase, State};
