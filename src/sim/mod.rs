//! What all scenes share: the [`Scene`] trait, input, the clock, random numbers, the view and texts.

mod checksum;
mod clock;
mod effects;
mod error;
mod input;
mod line;
mod notes;
mod random;
mod role;
mod scene;
mod sound;
mod text;
mod tick;
mod trail;
mod view;

pub use checksum::Checksum;
pub use clock::Clock;
pub use effects::Effects;
pub use error::{Error, Place};
pub use input::{Button, Hold, Input, Pointer};
pub use line::{Device, Field, Line};
pub use notes::{Ink, Mark, Notes};
pub use random::Random;
pub use role::{Role, intern};
pub use scene::{Layout, MapSummary, Scene, Switch};
pub use sound::Sound;
pub use text::{Arg, Lang, Text, text};
pub use tick::{Event, Progress, Report, Tick};
pub use trail::Trail;
pub use view::{Figure, Sprite, View};
