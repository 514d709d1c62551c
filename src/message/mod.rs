//! Words for people, in English and Japanese: templates, and the errors made of them.

mod error;
mod text;

pub use error::{Error, Place};
pub use text::{Arg, Lang, Text, text};
