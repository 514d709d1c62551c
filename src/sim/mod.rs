//! What all scenes share.

mod error;
mod random;
mod text;

pub use error::Error;
pub use random::Random;
pub use text::{Arg, Lang, Text, text};
