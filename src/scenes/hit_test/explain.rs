//! The inspector's account of a hit test.

use crate::collide::{Circle, Overlap, Rect, Relation, Shape, TOUCH, Vec2};
use crate::scene::{Arg, Arg::Num, Ink, Mark, Notes, Text, text};

/// In the order of [`Rect::gaps`].
const COMPARISONS: [Text; 4] = [
    text("A.right {0} < B.left {1}? {2}", "A の右 {0} < B の左 {1} ? {2}"),
    text("A.left {0} > B.right {1}? {2}", "A の左 {0} > B の右 {1} ? {2}"),
    text("A.bottom {0} < B.top {1}? {2}", "A の下 {0} < B の上 {1} ? {2}"),
    text("A.top {0} > B.bottom {1}? {2}", "A の上 {0} > B の下 {1} ? {2}"),
];

pub fn place(notes: &mut Notes, body: Rect) {
    notes.mark(Mark::Span(Vec2::new(0.0, body.y), body.corner()), Ink::Body);
    notes.mark(Mark::Span(Vec2::new(body.x, 0.0), body.corner()), Ink::Other);
    notes.row(text("--x-pos: {0}px", "--x-pos: {0}px"), &[Num(body.x)]);
    notes.row(text("--y-pos: {0}px", "--y-pos: {0}px"), &[Num(body.y)]);
}

pub fn pair(notes: &mut Notes, a: Shape, b: Shape, test: Overlap, hit: bool) {
    let state = match test.relation {
        Relation::Apart => text("Apart by {0} px: {1}", "{0} px 離れている: {1}"),
        Relation::Touching => text("Touching: {1}", "接している: {1}"),
        Relation::Overlapping => text("Overlapping by {0} px: {1}", "{0} px 重なっている: {1}"),
    };
    let verdict =
        if hit { text("a hit", "当たり") } else { text("no hit", "当たっていない") };
    notes.row(state, &[Num(test.depth.abs()), Arg::Text(verdict)]);
    let ink = if hit { Ink::Hit } else { Ink::Clear };
    match (a, b) {
        (Shape::Rect(a), Shape::Rect(b)) => boxes(notes, a, b),
        (Shape::Circle(a), _) => round(notes, a, b, test.depth, -test.normal, ink),
        (_, Shape::Circle(b)) => round(notes, b, a, test.depth, test.normal, ink),
    }
    let why = match (a, b) {
        _ if test.relation == Relation::Apart => return,
        _ if !hit => text("Here, touching is not enough.", "接するだけでは当たりません。"),
        (Shape::Rect(_), Shape::Rect(_)) => {
            text("No gap on any side, so it is a hit.", "どの向きにもすき間がないので当たり。")
        }
        _ => text("Too near for a gap, so it is a hit.", "すき間ができない近さなので当たり。"),
    };
    notes.row_marked(true, why, &[]);
}

fn boxes(notes: &mut Notes, a: Rect, b: Rect) {
    let (floor, side) = (notes.window.bottom(), notes.window.right());
    for (body, inset, ink) in [(a, 22.0, Ink::Body), (b, 8.0, Ink::Other)] {
        let (y, x) = (floor - inset, side - inset);
        notes.mark(Mark::Span(Vec2::new(body.x, y), Vec2::new(body.right(), y)), ink);
        notes.mark(Mark::Span(Vec2::new(x, body.y), Vec2::new(x, body.bottom())), ink);
        notes.mark(Mark::Outline(Rect::new(body.x, body.y, body.w, y - body.y).into()), Ink::Guide);
        notes.mark(Mark::Outline(Rect::new(body.x, body.y, x - body.x, body.h).into()), Ink::Guide);
    }
    let (left, top) = (a.x.max(b.x), a.y.max(b.y));
    let shared =
        Rect::new(left, top, a.right().min(b.right()) - left, a.bottom().min(b.bottom()) - top);
    if shared.w >= -TOUCH && shared.h >= -TOUCH {
        notes.mark(Mark::Area(shared), Ink::Hit);
        notes.mark(Mark::Outline(shared.into()), Ink::Hit);
    }
    notes.mark(Mark::Name(a.into(), "A"), Ink::Body);
    notes.mark(Mark::Name(b.into(), "B"), Ink::Other);
    let edges = [(a.right(), b.x), (a.x, b.right()), (a.bottom(), b.y), (a.y, b.bottom())];
    for (index, gap) in a.gaps(&b).into_iter().enumerate() {
        let (mine, theirs) = edges[index];
        let separates = gap > TOUCH;
        let answer = if separates {
            text("yes: apart", "はい: 離れている")
        } else {
            text("no", "いいえ")
        };
        notes.row_marked(
            separates,
            COMPARISONS[index],
            &[Num(mine), Num(theirs), Arg::Text(answer)],
        );
        if separates {
            let from = mine.min(theirs);
            let lane = if index < 2 {
                Rect::new(from, 0.0, gap, floor)
            } else {
                Rect::new(0.0, from, side, gap)
            };
            notes.mark(Mark::Area(lane), Ink::Clear);
        }
    }
}

/// `toward` points from the circle to the other shape.
fn round(notes: &mut Notes, circle: Circle, other: Shape, depth: f64, toward: Vec2, ink: Ink) {
    let other_radius = if let Shape::Circle(other) = other { other.radius } else { 0.0 };
    let reach = circle.radius + other_radius;
    let distance = reach - depth;
    let along = |length: f64| circle.centre + toward * length;
    // The radii lie on either side of the line, so that both show when they overlap.
    let aside = Vec2::new(toward.y, -toward.x) * 5.0;
    notes.mark(Mark::Span(along(0.0) + aside, along(circle.radius) + aside), Ink::Body);
    notes.mark(
        Mark::Span(along(distance) - aside, along(distance - other_radius) - aside),
        Ink::Other,
    );
    notes.mark(Mark::Line(along(0.0), along(distance)), ink);
    let (measured, limit) = if other_radius > 0.0 {
        (
            text("Between the centres: {0}", "中心間の距離: {0}"),
            text("Sum of the radii: {1} + {2} = {3}", "半径の和: {1} + {2} = {3}"),
        )
    } else {
        (
            text("From the centre to the box: {0}", "中心から四角までの距離: {0}"),
            text("Radius: {1}", "半径: {1}"),
        )
    };
    let sign = if depth > TOUCH {
        "<"
    } else if depth < -TOUCH {
        ">"
    } else {
        "="
    };
    let args = [Num(distance), Num(circle.radius), Num(other_radius), Num(reach), Arg::Str(sign)];
    notes.row(measured, &args);
    notes.row(limit, &args);
    notes.row_marked(true, text("{0} {4} {3}", "{0} {4} {3}"), &args);
}
