//! 2D collision for boxes, circles and polygons, in `f64` pixels with y pointing down.
//!
//! - [`World`]: holds a game's bodies, moves them, and says what they meet. Start here.
//! - [`overlap`]: do two still shapes meet?
//! - [`sweep`]: when does a moving shape first hit another?
//! - [`Mover`]: where does a body end up among many obstacles, and what does it meet on the way?
//! - [`Polygon`]: slopes, capsules, lines and shapes that turn, for all of those.

mod broad;
mod collider;
mod deflect;
mod escape;
mod flight;
mod mover;
mod obstacle;
mod overlap;
mod pair;
mod polygon;
mod shape;
mod sweep;
mod tolerance;
mod turn;
mod vec2;
mod world;

pub use broad::{BroadPhase, PairSearch};
pub use collider::{Collider, IntoCollider};
pub use flight::Contact;
pub use mover::{Mover, Travel};
pub use obstacle::{Obstacle, Response};
pub use overlap::{Overlap, Relation, overlap};
pub use polygon::{MAX_CORNERS, Polygon, PolygonError, Walker};
pub use shape::{Circle, Rect, Shape};
pub use sweep::{Impact, Sweep, sweep};
pub use tolerance::{MAX_TURNS, TOUCH};
pub use vec2::Vec2;
pub use world::{BodyId, Carried, Hit, Items, List, Meeting, Moved, Push, World};
#[doc(hidden)]
pub use world::{Delta, SavedWorld};
