//! Directions, and the angles that authors write for them.

use crate::collide::Vec2;

/// The way that a body faces. Most bodies face anew in every tick and are never asked, so the
/// square root and the division wait until then.
#[derive(Clone, Copy)]
pub struct Facing {
    way: Vec2,
    is_unit: bool,
}

impl Facing {
    pub const RIGHT: Self = Self::exactly(Vec2::new(1.0, 0.0));

    pub const fn exactly(unit: Vec2) -> Self {
        Self { way: unit, is_unit: true }
    }

    /// Turns along a vector of any length, if that has a direction.
    pub fn turn_along(&mut self, way: Vec2) {
        let square = way.dot(way);
        if square > 0.0 && square < f64::INFINITY {
            *self = Self { way, is_unit: false };
        }
    }

    pub fn unit(self) -> Vec2 {
        if self.is_unit { self.way } else { self.way / self.way.length() }
    }
}

impl PartialEq for Facing {
    fn eq(&self, other: &Self) -> bool {
        self.unit() == other.unit()
    }
}

/// The unit vector at an angle: 0° is up, and 90° is right. It is rounded, so that those are exact.
pub fn direction(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos((degrees % 360.0).to_radians());
    let rounded = |number: f64| (number * 1e8).round() / 1e8 + 0.0;
    Vec2::new(rounded(sin), rounded(-cos))
}

/// The angle of a direction, from −180° to 180°. It is rounded to give back what `direction` got.
pub fn degrees(way: Vec2) -> f64 {
    (libm::atan2(way.x + 0.0, -way.y).to_degrees() * 1e4).round() / 1e4
}

/// Turns `way` as far as `facing` is turned from the right.
pub fn turned(way: Vec2, facing: Vec2) -> Vec2 {
    Vec2::new(way.x * facing.x - way.y * facing.y, way.x * facing.y + way.y * facing.x)
}
