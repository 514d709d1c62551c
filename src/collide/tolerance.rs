//! Every tolerance in the library.

/// Shapes within this many pixels of each other, either way, are touching.
///
/// It absorbs rounding, so that a box that ends at `0.1 + 0.2` touches one that starts at `0.3`.
pub const TOUCH: f64 = 1e-7;
