//! The only code that sees the browser.

#[cfg(feature = "tiled")]
pub mod scenery;
