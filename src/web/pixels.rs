//! The screen's own pixels. An edge that falls inside one is blended with what is behind it, which
//! between two tiles shows as a seam. So the camera and the tiles keep to the lines between pixels.

/// How many of them there are to a world px.
#[derive(Clone, Copy, PartialEq)]
pub struct Pixels {
    /// As the world is laid out, before it is scaled to the stage.
    pub laid_out: f64,
    /// As it is painted.
    pub painted: f64,
}

impl Pixels {
    /// The nearest line between two pixels, in world px.
    pub fn snap(self, at: f64) -> f64 {
        round_to(at, self.painted)
    }

    /// A length that a browser lays out without rounding it, and the stretch and shift about its
    /// middle that then put both of its ends between pixels.
    pub fn fit(self, start: f64, length: f64) -> [f64; 3] {
        let whole = round_to(length, self.laid_out);
        let (from, to) = (self.snap(start), self.snap(start + length));
        if whole <= 0.0 || from == to {
            return [length, 1.0, 0.0];
        }
        [whole, (to - from) / whole, (from + to - whole) / 2.0 - hundredths(start)]
    }
}

/// No screen shows a thousandth of a pixel, and long numbers are slow to parse.
pub fn hundredths(number: f64) -> f64 {
    round_to(number, 100.0)
}

/// A stage that is hidden has no `parts`.
fn round_to(number: f64, parts: f64) -> f64 {
    if parts > 0.0 { (number * parts + 0.5).floor() / parts } else { number }
}
