//! What you need to write a game of your own. The built-in scenes use nothing else.
//!
//! A [`Kind`] names the game and opens it from a [`Setup`]. The [`Scene`] that it returns gets a
//! [`Tick`] sixty times a second, and lists its [`Sprite`]s for each frame.
//!
//! ```
//! use taco_game::collide::{Rect, Vec2};
//! use taco_game::scene::{Kind, Layout, Scene, Sprite, Tick, View, text};
//! use taco_game::{Button, Game, Options, Phase, Role};
//!
//! static DASH: Kind = Kind::new("dash", text("Dash", "ダッシュ"), text("Go right", "右へ"), |_| {
//!     Ok(Box::new(Dash(Rect::new(0.0, 100.0, 80.0, 60.0))))
//! });
//!
//! struct Dash(Rect);
//!
//! impl Scene for Dash {
//!     fn layout(&self) -> Layout {
//!         Layout::fixed(Vec2::new(640.0, 280.0))
//!     }
//!
//!     fn tick(&mut self, tick: &mut Tick) {
//!         self.0 = self.0.moved(tick.steering(self.0.centre()) * 4.0);
//!         if self.0.right() >= 640.0 {
//!             tick.end(true);
//!         }
//!     }
//!
//!     fn draw(&self, view: &mut View) {
//!         view.show(Sprite::new(0, Role::Player, self.0));
//!     }
//! }
//!
//! let mut game = Game::of(&DASH, Options::default())?;
//! game.step(140, &[Button::Right]);
//! assert_eq!(game.state().phase, Phase::Won);
//! # Ok::<(), taco_game::Error>(())
//! ```

mod button;
mod checksum;
mod crowding;
mod cue;
mod effects;
mod events;
mod input;
mod interface;
mod kind;
mod line;
mod notes;
mod panel;
mod random;
mod setup;
mod sound;
mod stage;
mod tick;
mod trail;
mod view;

pub use crate::level::{Child, Grid, Number, Placed, Role, Symbol, intern, plain_word};
pub use crate::level::{MapLayer, MapMarks, MapObject, MapPiece, MapShape, MapSummary, TileMap};
pub use crate::message::{Arg, Error, Lang, Text, text};
pub use button::Button;
pub use cue::Cue;
pub use events::Event;
pub use input::{Hold, Input, Pointer};
pub use interface::{Layout, Scene, Switch};
pub use kind::{Kind, Levels, Opened};
pub(crate) use line::Field;
pub use line::{Device, Line, Meter};
pub use notes::{Ink, Mark, Notes};
pub use panel::{Blank, Dialogue, Passage, PushButton};
pub use random::Random;
pub use setup::Setup;
pub use sound::Sound;
pub use stage::Stage;
pub use tick::{Progress, Tick};
pub use trail::Trail;
pub use view::{Sprite, View};

// For the runtime and the browser layer.
#[doc(hidden)]
pub use checksum::Checksum;
pub(crate) use cue::Cues;
pub(crate) use effects::Effects;
pub(crate) use events::{EventLog, Logged};
pub(crate) use setup::{Reads, Start};
pub(crate) use tick::Report;
pub(crate) use view::ChildElement;
