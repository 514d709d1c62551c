//! Turning by degrees. The platform's sine and cosine differ in their last bits, so these are our own.

use crate::collide::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation {
    cos: f64,
    sin: f64,
}

impl Rotation {
    const NONE: Self = Self { cos: 1.0, sin: 0.0 };

    /// A clockwise turn. Whole quarters are taken out first, without rounding.
    pub fn by(degrees: f64) -> Self {
        if degrees == 0.0 {
            return Self::NONE;
        }
        let degrees = degrees % 360.0;
        let quarters = (degrees / 90.0 + 0.5).floor();
        let x = (degrees - 90.0 * quarters).to_radians();
        // Up to 45°, nine terms of each Taylor series leave less than a rounding error.
        let (mut cos, mut sin) = (1.0, 1.0);
        for n in [16.0, 14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
            cos = 1.0 - cos * (x * x / (n * (n - 1.0)));
            sin = 1.0 - sin * (x * x / (n * (n + 1.0)));
        }
        sin *= x;
        match (quarters as i32).rem_euclid(4) {
            0 => Self { cos, sin },
            1 => Self { cos: -sin, sin: cos },
            2 => Self { cos: -cos, sin: -sin },
            _ => Self { cos: sin, sin: -cos },
        }
    }

    pub fn of(self, vector: Vec2) -> Vec2 {
        vector * self.cos + across(vector) * self.sin
    }

    pub fn about(self, pivot: Vec2, point: Vec2) -> Vec2 {
        if self == Self::NONE { point } else { pivot + self.of(point - pivot) }
    }
}

/// A vector turned a quarter clockwise. A side runs this way from its normal.
pub fn across(vector: Vec2) -> Vec2 {
    Vec2::new(-vector.y, vector.x)
}

/// The velocity of the end of an arm that turns by `spin` degrees a tick.
pub fn velocity_of_turn(spin: f64, arm: Vec2) -> Vec2 {
    across(arm) * spin.to_radians()
}
