//! 2D collision for boxes and circles, in `f64` pixels with y pointing down.

mod broad;
mod overlap;
mod shape;
mod tolerance;
mod vec2;

pub use broad::{BroadPhase, PairSearch};
pub use overlap::{Overlap, Relation, overlap};
pub use shape::{Circle, Rect, Shape};
pub use tolerance::TOUCH;
pub use vec2::Vec2;
