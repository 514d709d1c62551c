//! Flips, stretches, turns and moves.

pub type Point = [f64; 2];

/// `[a, b, c, d, e, f]` takes (x, y) to (ax + cy + e, bx + dy + f), as on a canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine(pub [f64; 6]);

impl Affine {
    pub const SWAP_AXES: Self = Self([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);

    pub fn moving([x, y]: Point) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    pub fn stretching([x, y]: Point) -> Self {
        Self([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    /// Clockwise. Quarter turns are exact.
    pub fn turning(degrees: f64) -> Self {
        let quarters = (degrees / 90.0).floor();
        // The standard sine differs between platforms, and walls must not.
        let (mut sin, mut cos) = libm::sincos((degrees - quarters * 90.0).to_radians());
        for _ in 0..quarters as i64 & 3 {
            (cos, sin) = (-sin, cos);
        }
        Self([cos, sin, -sin, cos, 0.0, 0.0])
    }

    /// This, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        let ([a, b, c, d, e, f], [p, q, r, s, ..]) = (self.0, next.0);
        let [x, y] = next.apply([e, f]);
        Self([p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y])
    }

    pub fn moved(&self, [x, y]: Point) -> Self {
        let [a, b, c, d, e, f] = self.0;
        Self([a, b, c, d, e + x, f + y])
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    /// Where it takes the corners of a box at the origin.
    pub fn corners(&self, [w, h]: Point) -> [Point; 4] {
        [self.apply([0.0, 0.0]), self.apply([w, 0.0]), self.apply([w, h]), self.apply([0.0, h])]
    }
}

/// Left, top, right and bottom.
pub fn bounds(points: &[Point]) -> [f64; 4] {
    let nothing = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
    points.iter().fold(nothing, |[l, t, r, b], &[x, y]| [l.min(x), t.min(y), r.max(x), b.max(y)])
}
