//! A scene in play: devices turn commands into entries, the simulation takes them, and a recorder
//! writes them down. A [`Game`] joins the three, and a playback gives it a recording's entries instead.

mod clock;
mod command;
mod devices;
mod entry;
mod game;
mod playback;
mod recording;
mod replay;
mod simulation;
mod state;

pub use clock::Clock;
pub use command::Command;
pub use devices::Devices;
pub use entry::Entry;
pub use game::{Game, Pilot};
pub use playback::Playback;
pub use replay::Replay;
pub use simulation::Simulation;
pub use state::{Body, Phase, State};
