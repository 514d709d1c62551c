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

mod crowding;
mod kind;
mod setup;
mod stage;

pub use crate::level::{Child, Grid, Number, Placed, plain_word};
pub use crate::level::{MapLayer, MapObject, TileMap};
pub use crate::sim::{
    Arg, Button, Device, Error, Hold, Ink, Input, Lang, Layout, Line, MapSummary, Mark, Notes,
    Pointer, Progress, Random, Role, Scene, Sound, Sprite, Switch, Text, Tick, Trail, View, intern,
    text,
};
pub use kind::{Kind, Levels, Opened};
pub(crate) use setup::Reads;
pub use setup::Setup;
pub use stage::Stage;
