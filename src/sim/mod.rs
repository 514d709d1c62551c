//! What all scenes share: the [`Scene`] trait, input, the clock, random numbers, the view and texts.

mod clock;
mod effects;
mod error;
mod input;
mod notes;
mod random;
mod scene;
mod text;
mod tick;
mod trail;
mod view;

pub use clock::Clock;
pub use effects::Effects;
pub use error::Error;
pub use input::{Button, Input};
pub use notes::{Ink, Mark, Notes};
pub use random::Random;
pub use scene::{Layout, MapSummary, Scene, Switch};
pub use text::{Arg, Lang, Line, Text, text};
pub use tick::{Event, Progress, Tick};
pub use trail::Trail;
pub use view::{Role, Sprite, View};
