//! How a velocity changes at the surfaces that a body meets in one instant.

use super::tolerance::{CREEP, FASTEST_ESCAPE};
use super::{Response, Vec2};

/// A solid's surface, where the body touches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Surface {
    pub normal: Vec2,
    /// How fast it advances along its normal.
    pub speed: f64,
    /// The part of that speed which comes of its spin. It is added to a bounce, as by a bat.
    pub swing: f64,
    pub response: Response,
}

/// The velocity with which the body leaves, or `None` if moving surfaces leave it no way out.
pub(super) fn deflect(velocity: Vec2, surfaces: &[Surface]) -> Option<Vec2> {
    let wanted = if surfaces.iter().any(|surface| surface.response == Response::Stop) {
        Vec2::ZERO
    } else {
        // Twice the change that a slide would make is a reflection: in one wall, as in a mirror,
        // and in a corner, straight back. Taking the mirrors as still keeps the speed, but for a bat.
        let mirrors =
            |surface: &Surface| (surface.response == Response::Bounce).then_some(surface.swing);
        nearest_allowed(velocity, surfaces, &mirrors)? * 2.0 - velocity
    };
    let leaving = nearest_allowed(wanted, surfaces, &|surface| Some(surface.speed))?;
    let fastest = surfaces.iter().fold(0.0, |most, surface| surface.speed.abs().max(most));
    (leaving.length() <= FASTEST_ESCAPE * (velocity.length() + fastest)).then_some(leaving)
}

/// The velocity nearest to `wanted` that leaves each surface at no less than its `least` speed.
///
/// In two dimensions that is `wanted` itself, or lies along one surface, or where two meet. Trying
/// them all makes the order of the surfaces irrelevant.
pub(super) fn nearest_allowed(
    wanted: Vec2,
    surfaces: &[Surface],
    least: &dyn Fn(&Surface) -> Option<f64>,
) -> Option<Vec2> {
    let limits = || surfaces.iter().filter_map(|surface| Some((surface.normal, least(surface)?)));
    let mut nearest = Nearest::to(wanted);
    let mut consider = |velocity: Vec2| {
        if nearest.is_beaten_by(velocity)
            && limits().all(|(normal, speed)| normal.dot(velocity) >= speed - CREEP)
        {
            nearest.best = Some(velocity);
        }
    };
    consider(wanted);
    consider(Vec2::ZERO);
    for (a, a_speed) in limits() {
        consider(wanted - a * a.dot(wanted) + a * a_speed);
        for (b, b_speed) in limits() {
            let spread = a.cross(b);
            if spread > 0.0 {
                let (x, y) = (a_speed * b.y - b_speed * a.y, b_speed * a.x - a_speed * b.x);
                consider(Vec2::new(x / spread, y / spread));
            }
        }
    }
    nearest.best
}

/// A search for the point nearest to a target. Ties go left, then up, and never by order.
pub(super) struct Nearest {
    target: Vec2,
    pub best: Option<Vec2>,
}

impl Nearest {
    pub fn to(target: Vec2) -> Self {
        Self { target, best: None }
    }

    pub fn is_beaten_by(&self, point: Vec2) -> bool {
        let rank = |point: Vec2| ((point - self.target).length(), point.x, point.y);
        self.best.is_none_or(|best| rank(point) < rank(best))
    }
}
