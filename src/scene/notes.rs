//! What a scene tells the inspector: marks to draw on the stage, and rows to print under it.

use super::{Arg, Arg::Num, Lang, Line, Role, Text, text};
use crate::collide::{Rect, Relation, Shape, Vec2, overlap};

/// A drawing, in world px.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Mark<'a> {
    /// The edge of a shape.
    Outline(Shape),
    /// The edge of all that is within a radius of these corners, which go clockwise. With a radius
    /// they must have no dent.
    Polygon(&'a [Vec2], f64),
    /// A tinted box.
    Area(Rect),
    /// A thin line.
    Line(Vec2, Vec2),
    /// A thick line, for a measured stretch.
    Span(Vec2, Vec2),
    /// A point, and the normal there.
    Contact(Vec2, Vec2),
    /// A few letters, centred here.
    Label(Vec2, &'a str),
    /// A shape's name. It is put beside the shape, clear of the other shapes that have names.
    Name(Shape, &'a str),
}

/// What a [`Mark`] stands for, which gives it its colour.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Ink {
    /// Faint, for construction lines.
    Guide,
    /// Orange: the player, or whatever moves.
    Body,
    /// Violet: what it is tested against.
    Other,
    /// Green: what keeps them apart.
    Clear,
    /// Red: where they meet.
    Hit,
}

/// The inspector's page for one frame.
pub struct Notes<'a> {
    /// The part of the world that shows. Marks outside it are wasted.
    pub window: Rect,
    pub(crate) marks: &'a mut dyn FnMut(Mark, Ink),
    pub(crate) rows: &'a mut Line,
}

impl Notes<'_> {
    /// Draws on the stage.
    pub fn mark(&mut self, mark: Mark, ink: Ink) {
        (self.marks)(mark, ink);
    }

    /// Adds a row of text. The panel shows six, and scrolls for more.
    pub fn row(&mut self, message: Text, args: &[Arg]) {
        self.rows.put(message, args);
    }

    /// Adds a row that stands out if it is the one that `decides`.
    pub fn row_marked(&mut self, decides: bool, message: Text, args: &[Arg]) {
        let (lang, row) = (self.lang(), self.rows.add());
        row.marked = decides;
        if decides {
            row.text.push('▶');
        }
        message.write(&mut row.text, lang, args);
    }

    /// Outlines a shape, and writes a name beside it. The name of a [`Role`] is translated.
    pub fn name(&mut self, shape: Shape, name: &str, ink: Ink) {
        self.mark(Mark::Outline(shape), ink);
        self.mark(Mark::Name(shape, self.role(name)), ink);
    }

    /// Adds rows that say how two named bodies stand to each other: where each is, how large it is,
    /// which of their sides face each other, and how far they overlap.
    pub fn compare(&mut self, bodies: [(&str, Shape); 2]) {
        let [(first, a), (second, b)] = bodies.map(|(name, shape)| (self.role(name), shape));
        let test = overlap(a, b);
        let relation = match test.relation {
            Relation::Apart => text(
                "{0}’s {1} is {4} px from {2}’s {3}",
                "{0} の{1}と {2} の{3}は {4} px 離れている",
            ),
            Relation::Touching => {
                text("{0}’s {1} touches {2}’s {3}", "{0} の{1}が {2} の{3}に接している")
            }
            Relation::Overlapping => text(
                "{0}’s {1} overlaps {2}’s {3} by {4} px",
                "{0} の{1}が {2} の{3}に {4} px 重なっている",
            ),
        };
        let [mine, theirs] = [-test.normal, test.normal].map(|way| Arg::Text(side(way)));
        self.row(
            relation,
            &[Arg::Str(first), mine, Arg::Str(second), theirs, Num(test.depth.abs())],
        );
        for (name, shape) in [(first, a), (second, b)] {
            let Rect { x, y, w, h } = shape.bounds();
            let size = match shape {
                Shape::Circle(_) => text(
                    "{0}: a circle {3} across at ({1}, {2})",
                    "{0}: 直径 {3} の円 位置 ({1}, {2})",
                ),
                _ => text("{0}: {3}×{4} at ({1}, {2})", "{0}: {3}×{4} 位置 ({1}, {2})"),
            };
            self.row(size, &[Arg::Str(name), Num(x), Num(y), Num(w), Num(h)]);
        }
    }

    /// The name of a [`Role`] in the reader's language. Any other name stays as it is.
    pub fn role<'a>(&self, name: &'a str) -> &'a str {
        let japanese = match Role::of(name) {
            Role::Player => "プレイヤー",
            Role::Enemy => "敵",
            Role::Wall => "壁",
            Role::Goal => "ゴール",
            Role::Pearl => "真珠",
            Role::Flake => "雪",
            Role::Ball => "ボール",
            Role::Brick => "ブロック",
            Role::Npc => "村人",
            Role::Fish => "魚",
            Role::Other => name,
        };
        if self.lang() == Lang::Ja { japanese } else { name }
    }

    /// The reader's language.
    pub fn lang(&self) -> Lang {
        self.rows.lang()
    }
}

/// The side of a body that faces most nearly this way.
fn side(way: Vec2) -> Text {
    match (way.x.abs() > way.y.abs(), way.x < 0.0, way.y < 0.0) {
        (true, true, _) => text("left side", "左側"),
        (true, false, _) => text("right side", "右側"),
        (false, _, true) => text("top", "上側"),
        (false, _, false) => text("bottom", "下側"),
    }
}
