//! Where does a body go that starts inside a solid?

use super::deflect::Nearest;
use super::flight::Flight;
use super::obstacle::Geometry;
use super::pair::{Pair, Rounded, SIDES};
use super::tolerance::{LONGEST_ESCAPE, THINNEST};
use super::{Rect, Shape, TOUCH, Vec2};

/// Frees a body that is `depth` inside solids. One that is buried, with its centre inside, goes as
/// far as it must. One that is only wedged is never thrown through what holds it.
pub(super) fn escape(flight: &mut Flight<impl Geometry + ?Sized>, depth: f64) {
    let (body, bounds) = (flight.body, flight.body.bounds());
    let centre = Rounded { core: Rect::around(bounds.centre(), 0.0, 0.0), radius: 2.0 * TOUCH };
    let mut farthest = (LONGEST_ESCAPE * depth).min(bounds.w.max(bounds.h)) + 1.0;
    for_each_overlap(&centre, flight, &mut |index, solid| {
        if flight.couple(index, &centre, solid).is_none() {
            farthest = f64::INFINITY;
        }
    });
    if flight.around.couples().is_some() && flight.is_buried_in_polygon() {
        farthest = f64::INFINITY;
    }

    let (area, mut reach) = (bounds.grown(depth), depth);
    loop {
        for side in SIDES {
            flight.around.look(area, side * reach, f64::INFINITY);
        }
        let clear = nearest_clear(&body, flight);
        let distance = (clear.core.corner() - body.core.corner()).length();
        if distance > farthest {
            trim(flight);
            if flight.around.couples().is_some() {
                flight.sink_into_polygons((bounds.size() - flight.body.bounds().size()).length());
            }
            return;
        } else if distance <= reach {
            flight.body = clear;
            return;
        }
        reach = distance * 2.0;
    }
}

/// Cuts off the parts of a wedged body that are inside solids, for the length of this move. It can
/// then slide along them, but get no deeper.
fn trim(flight: &mut Flight<impl Geometry + ?Sized>) {
    for _ in SIDES {
        let (body, mut worst) = (flight.body, Vec2::ZERO);
        for_each_overlap(&body, flight, &mut |index, solid| {
            if flight.couple(index, &body, solid).is_some() {
                return;
            }
            let pair = Pair::new(&body, solid);
            let (depth, normal) = pair.depth();
            let mut way_out = Nearest::to(Vec2::ZERO);
            way_out.best = (body.radius > 0.0).then(|| normal * depth);
            for side in 0..SIDES.len() {
                let way = body.beside(solid, side, pair.exit_gap(side)).core.corner()
                    - body.core.corner();
                let fits = way.x.abs() <= body.core.w && way.y.abs() <= body.core.h;
                if fits && way_out.is_beaten_by(way) {
                    way_out.best = Some(way);
                }
            }
            let rank = |way: Vec2| (way.length(), way.x, way.y);
            worst = way_out.best.filter(|&way| rank(way) > rank(worst)).unwrap_or(worst);
        });
        if let Shape::Circle(_) = flight.shape {
            flight.body.radius = (body.radius - worst.length()).max(THINNEST);
        } else {
            let Rect { x, y, w, h } = body.core;
            let cut = Vec2::new(worst.x.max(0.0), worst.y.max(0.0));
            flight.body.core =
                Rect::new(x + cut.x, y + cut.y, w - worst.x.abs(), h - worst.y.abs());
            flight.trimmed += cut;
        }
    }
}

/// The body at a nearby place that is clear of every solid.
///
/// The shortest way out of one solid may lead into its neighbour. So from the end of each such
/// way, and from the start, this walks in all four directions until clear, and keeps the nearest.
fn nearest_clear(body: &Rounded, flight: &Flight<impl Geometry + ?Sized>) -> Rounded {
    let mut nearest = Nearest::to(body.core.corner());
    let mut walk_from = |start: Rounded| {
        for side in 0..SIDES.len() {
            walk(start, side, flight, &mut nearest);
        }
    };
    walk_from(*body);
    for_each_overlap(body, flight, &mut |index, solid| {
        let (depth, normal) = flight.depth(index, body, solid);
        walk_from(match SIDES.iter().position(|side| *side == normal) {
            Some(side) => flight.flush(index, body, solid, side),
            None => body.moved(normal * depth),
        });
    });
    nearest.best.map_or(*body, |place| body.at(place))
}

fn walk(
    mut body: Rounded,
    side: usize,
    flight: &Flight<impl Geometry + ?Sized>,
    nearest: &mut Nearest,
) {
    let progress = |place: Vec2| SIDES[side].dot(place);
    while nearest.is_beaten_by(body.core.corner()) {
        let mut farthest = body.core.corner();
        for_each_overlap(&body, flight, &mut |index, solid| {
            let exit = flight.exit(index, &body, solid, side).core.corner();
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
    flight: &Flight<impl Geometry + ?Sized>,
    visit: &mut dyn FnMut(usize, &Rounded),
) {
    for (index, obstacle) in flight.around.obstacles().iter().enumerate() {
        if obstacle.response.is_wall()
            && let Some(solid) = Rounded::new(&obstacle.shape)
            && flight.depth(index, body, &solid).0 > TOUCH
        {
            visit(index, &solid);
        }
    }
}
