//! What numbers stand for.

/// A number's bounds, and the units that may follow it, with their sizes.
#[derive(Debug, PartialEq)]
pub struct Measure {
    pub least: f64,
    pub most: f64,
    pub units: &'static [(&'static str, f64)],
    /// A range with whole ends gives a whole number.
    pub is_counted: bool,
}

const PX: &[(&str, f64)] = &[("px", 1.0)];
const TIME: &[(&str, f64)] =
    &[("s", 1.0), ("ms", 0.001), ("sec", 1.0), ("second", 1.0), ("seconds", 1.0), ("秒", 1.0)];
const RATE: &[(&str, f64)] = &[("px/s²", 1.0), ("px/s2", 1.0), ("px/s", 1.0), ("px", 1.0)];
pub const PERCENT: &[(&str, f64)] = &[("%", 1.0)];

const fn measure(least: f64, most: f64, units: &'static [(&'static str, f64)]) -> Measure {
    Measure { least, most, units, is_counted: false }
}

pub const REAL: Measure = measure(-1e15, 1e15, &[]);
pub const AMOUNT: Measure = Measure { is_counted: true, ..REAL };
pub const COUNT: Measure = Measure { is_counted: true, ..measure(0.0, 1e6, &[]) };
pub const CELLS: Measure = Measure { is_counted: true, ..measure(-1e4, 1e4, &[]) };
pub const POSITION: Measure = measure(-1e6, 1e6, PX);
pub const SIZE: Measure = measure(0.1, 1e5, PX);
pub const INSET: Measure = measure(-1e4, 1e4, PX);
pub const VELOCITY: Measure = measure(-1e7, 1e7, RATE);
pub const SPEED: Measure = measure(0.0, 1e7, RATE);
pub const SECONDS: Measure = measure(0.001, 1e6, TIME);
pub const DEGREES: Measure = measure(-1e6, 1e6, &[("deg", 1.0), ("°", 1.0), ("度", 1.0)]);
pub const SEMITONES: Measure = measure(-48.0, 48.0, &[]);
pub const DRAG: Measure = measure(0.0, 60.0, &[]);
pub const MASS: Measure = measure(0.001, 1e6, &[]);
pub const SHARE: Measure = measure(0.0, 2.0, &[("%", 0.01)]);
pub const CHANCE: Measure = measure(0.0, 100.0, PERCENT);
pub const GAIN: Measure = measure(-99.0, 1000.0, PERCENT);
