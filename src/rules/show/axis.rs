//! The inspector's account of two shapes of which one has slanted sides: the axis that separates them
//! most, or on which they overlap least, and their shadows on it.

use crate::collide::{Collider, Overlap, Rect, Relation, Shape, Vec2, overlap};
use crate::scene::{Arg, Arg::Num, Ink, Mark, Notes, text};

/// From the axis to the nearest shape, and to each shadow, which lie either side of it so that both show.
const CLEARANCE: f64 = 22.0;
const SHADOW_OFFSET: f64 = 5.0;
/// A polygon's name stands beside a box no larger than this, at its middle.
const NAMED_SIZE: f64 = 48.0;
/// Less than the rows can show.
const UNSEEN: f64 = 0.005;

/// Draws the edge of a hit shape.
pub fn outline(collider: &Collider, ink: Ink, notes: &mut Notes) {
    match collider {
        Collider::Shape(shape) => notes.mark(Mark::Outline(*shape), ink),
        Collider::Polygon(polygon) => {
            notes.mark(Mark::Polygon(&Vec::from_iter(polygon.corners()), polygon.radius()), ink)
        }
    }
}

/// Outlines a hit shape, and writes its role beside it.
pub fn name((role, collider): (&str, &Collider), ink: Ink, notes: &mut Notes) {
    let mut named = collider.bounds();
    // The edge of a large polygon's bounds may be far from the polygon.
    if let Collider::Polygon(polygon) = collider {
        let sum = polygon.corners().fold(Vec2::ZERO, |sum, corner| sum + corner);
        let middle = sum / polygon.corners().len() as f64;
        named = Rect::around(middle, named.w.min(NAMED_SIZE), named.h.min(NAMED_SIZE));
    }
    outline(collider, ink, notes);
    notes.mark(Mark::Name(named.into(), notes.role(role)), ink);
}

/// Explains two named shapes. If they are not `is_present`, but as they once were, the marks are faint.
pub fn explain(bodies: [(&str, &Collider); 2], is_present: bool, notes: &mut Notes) {
    let [(first, a), (second, b)] = bodies.map(|(name, it)| (Arg::Str(notes.role(name)), it));
    let mut test = overlap(a, b);
    // The moment at which a turn hits is found to within a hair, and "by 0 px" would puzzle.
    if test.depth.abs() < UNSEEN {
        test.relation = Relation::Touching;
    }
    let axis = -test.normal;
    let shadows = [a, b].map(|collider| Shadow::of(collider, axis));
    let (verdict, why) = match test.relation {
        Relation::Apart => (
            text("{0} and {1} are {2} px apart", "{0} と {1} は {2} px 離れている"),
            text("Axis ({3}, {4}) separates them most", "すき間が最大の軸 ({3}, {4})"),
        ),
        Relation::Touching => (
            text("{0} touches {1}", "{0} が {1} に接している"),
            text("On axis ({3}, {4}) the gap is 0", "すき間が 0 の軸 ({3}, {4})"),
        ),
        Relation::Overlapping => (
            text("{0} overlaps {1} by {2} px", "{0} が {1} に {2} px 重なっている"),
            text("Axis ({3}, {4}) has the least overlap", "重なりが最小の軸 ({3}, {4})"),
        ),
    };
    let args = [first, second, Num(test.depth.abs()), Num(axis.x), Num(axis.y)];
    notes.row_marked(is_present, verdict, &args);
    let decisive = if test.relation == Relation::Apart { Ink::Clear } else { Ink::Hit };
    let inks = if is_present { [Ink::Body, Ink::Other, decisive] } else { [Ink::Guide; 3] };

    // A shadow doesn't show a dent, so the shadows of a shape in another's dent would mislead.
    if (shadows[0].end - shadows[1].start - test.depth).abs() > UNSEEN {
        let dent = text(
            "A shape with a dent is tested piece by piece. The axis that decides is ({3}, {4}).",
            "へこみのある形は、部分ごとに判定します。決め手の軸は ({3}, {4}) です。",
        );
        notes.row(dent, &args);
        return notes.mark(Mark::Contact(a.bounds().centre(), test.normal), inks[2]);
    }
    notes.row(why, &args);
    for (name, shadow) in [first, second].into_iter().zip(&shadows) {
        let args = [name, Num(shadow.start), Num(shadow.end)];
        notes.row(text("{0}’s shadow: {1} to {2}", "{0} の影: {1} 〜 {2}"), &args);
    }
    draw([a, b], &shadows, test, inks, notes);
}

/// The stretch of an axis that a shape covers, measured from the world's corner.
struct Shadow {
    start: f64,
    end: f64,
    /// The points of the shape that cast its two ends.
    casters: [Vec2; 2],
}

impl Shadow {
    fn of(collider: &Collider, axis: Vec2) -> Self {
        let casters = [-axis, axis].map(|way| furthest(collider, way));
        Self { start: casters[0].dot(axis), end: casters[1].dot(axis), casters }
    }
}

/// The point of a shape that lies furthest along a unit vector.
fn furthest(collider: &Collider, way: Vec2) -> Vec2 {
    match collider {
        Collider::Shape(Shape::Circle(circle)) => circle.centre + way * circle.radius,
        Collider::Shape(Shape::Rect(rect)) => Vec2::new(
            if way.x > 0.0 { rect.right() } else { rect.x },
            if way.y > 0.0 { rect.bottom() } else { rect.y },
        ),
        Collider::Polygon(polygon) => {
            let corner = polygon.corners().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
            corner.unwrap_or_default() + way * polygon.radius()
        }
    }
}

fn draw(
    colliders: [&Collider; 2],
    shadows: &[Shadow; 2],
    test: Overlap,
    inks: [Ink; 3],
    notes: &mut Notes,
) {
    let (axis, window) = (-test.normal, notes.window);
    let across = Vec2::new(-axis.y, axis.x);
    let at = |along: f64, aside: f64| axis * along + across * aside;
    let inner = [shadows[0].end, shadows[1].start];

    // Any line in that direction will do. Take one that is in view, and if possible beside both shapes.
    let [a, b] = colliders.map(|collider| Shadow::of(collider, across));
    let slimmer = if a.end - a.start <= b.end - b.start { &a } else { &b };
    let lanes = [
        a.end.max(b.end) + CLEARANCE,
        a.start.min(b.start) - CLEARANCE,
        slimmer.end + CLEARANCE,
        slimmer.start - CLEARANCE,
    ];
    let in_view = window.grown(-2.0 * SHADOW_OFFSET);
    let shows = |&lane: &f64| inner.iter().all(|&along| in_view.contains(at(along, lane)));
    let lane = lanes.into_iter().find(shows).unwrap_or((slimmer.start + slimmer.end) / 2.0);

    let (reach, middle) = (window.w + window.h, window.centre());
    let [from, to] = [-reach, reach].map(|by| at(middle.dot(axis) + by, lane));
    notes.mark(Mark::Line(from, to), Ink::Guide);
    for (index, aside) in [lane - SHADOW_OFFSET, lane + SHADOW_OFFSET].into_iter().enumerate() {
        let Shadow { start, end, casters } = shadows[index];
        notes.mark(Mark::Line(casters[0], at(start, aside)), Ink::Guide);
        notes.mark(Mark::Line(casters[1], at(end, aside)), Ink::Guide);
        notes.mark(Mark::Span(at(start, aside), at(end, aside)), inks[index]);
    }
    if test.relation != Relation::Touching {
        notes.mark(Mark::Span(at(inner[0], lane), at(inner[1], lane)), inks[2]);
    }
    // The line that can be drawn between them.
    if test.relation != Relation::Overlapping {
        let between = (inner[0] + inner[1]) / 2.0;
        let [from, to] = [-reach, reach].map(|by| at(between, middle.dot(across) + by));
        notes.mark(Mark::Line(from, to), inks[2]);
    }
}
