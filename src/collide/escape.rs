//! Where does a body go that starts inside a solid?

use super::deflect::Nearest;
use super::pair::{Pair, Rounded, SIDES};
use super::{Obstacle, TOUCH, Vec2};

/// The body at a nearby place that is clear of every solid.
///
/// The shortest way out of one solid may lead into its neighbour. So from the end of each such
/// way, and from the start, this walks in all four directions until clear, and keeps the nearest.
pub(super) fn escape(body: &Rounded, obstacles: &[Obstacle]) -> Rounded {
    let mut nearest = Nearest::to(body.core.corner());
    let mut walk_from = |start: Rounded| {
        for side in 0..SIDES.len() {
            walk(start, side, obstacles, &mut nearest);
        }
    };
    walk_from(*body);
    for_each_overlap(body, obstacles, &mut |solid, pair| {
        let (depth, normal) = pair.depth();
        walk_from(match SIDES.iter().position(|side| *side == normal) {
            Some(side) => body.beside(solid, side, pair.radius),
            None => body.moved(normal * depth),
        });
    });
    nearest.best.map_or(*body, |place| body.at(place))
}

fn walk(mut body: Rounded, side: usize, obstacles: &[Obstacle], nearest: &mut Nearest) {
    let progress = |place: Vec2| SIDES[side].dot(place);
    while nearest.is_beaten_by(body.core.corner()) {
        let mut farthest = body.core.corner();
        for_each_overlap(&body, obstacles, &mut |solid, pair| {
            let exit = body.beside(solid, side, pair.exit_gap(side)).core.corner();
            if progress(exit) > progress(farthest) {
                farthest = exit;
            }
        });
        if farthest == body.core.corner() {
            nearest.best = Some(farthest);
        }
        body = body.at(farthest);
    }
}

fn for_each_overlap(
    body: &Rounded,
    obstacles: &[Obstacle],
    visit: &mut dyn FnMut(&Rounded, &Pair),
) {
    for obstacle in obstacles.iter().filter(|obstacle| obstacle.is_solid()) {
        let Some(solid) = Rounded::new(&obstacle.shape) else { continue };
        let pair = Pair::new(body, &solid);
        if pair.depth().0 > TOUCH {
            visit(&solid, &pair);
        }
    }
}
