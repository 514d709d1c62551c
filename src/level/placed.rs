//! The author's own elements as sprites, from their `data-*` attributes.

use super::number::{Range, word};
use crate::collide::{Circle, Rect, Shape, Vec2};
use crate::sim::{Arg, Error, Role, text};

const MOST_SPRITES: usize = 2000;
const ROLES: [Role; 5] = [Role::Player, Role::Enemy, Role::Wall, Role::Goal, Role::Pearl];
const PLACE: Range = Range::px(-20_000.0, 20_000.0);
const SIZE: Range = Range::px(0.1, 20_000.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Its position among the element's sprite children.
    pub index: usize,
    pub role: Role,
    /// `x`, `y`, `w` and `h`, where given.
    numbers: [Option<f64>; 4],
    round: Option<bool>,
}

impl Placed {
    /// Reads sprite number `index`. `attribute` gives the value for a name, blank if there is none.
    pub fn read(index: usize, attribute: &dyn Fn(&str) -> String) -> Result<Self, Error> {
        if index >= MOST_SPRITES {
            let message = text(
                "The limit is {0} child sprites. Remove some, or use a text grid.",
                "子要素のスプライトは {0} 個までです。減らすか、テキストのグリッドを使ってください。",
            );
            return Err(Error::new(message, &[Arg::Count(MOST_SPRITES)]));
        }
        Self::read_attributes(index, attribute).map_err(|error| blame(index, error))
    }

    fn read_attributes(index: usize, attribute: &dyn Fn(&str) -> String) -> Result<Self, Error> {
        let unknown = |name, known| {
            let message = text(
                "{0}=\"{1}\" is unknown. Use one of: {2}.",
                "{0}=\"{1}\" は使えません。次から選んでください: {2}",
            );
            Error::new(message, &[Arg::Str(name), Arg::Str(&attribute(name)), Arg::Str(known)])
        };
        let role = word(&attribute("data-role"));
        let Some(&role) = ROLES.iter().find(|known| known.name() == role) else {
            return Err(unknown("data-role", "player, enemy, wall, goal, pearl"));
        };
        let round = match word(&attribute("data-shape")).as_str() {
            "" => None,
            "box" => Some(false),
            "circle" => Some(true),
            _ => return Err(unknown("data-shape", "box, circle")),
        };
        let mut numbers = [None; 4];
        for (i, name) in ["data-x", "data-y", "data-w", "data-h"].into_iter().enumerate() {
            numbers[i] = if i < 2 { PLACE } else { SIZE }.read(name, &attribute(name))?;
        }
        Ok(Self { index, role, numbers, round })
    }

    /// Its hit shape, with whatever the author left out taken from `default`. One size is enough for
    /// a circle; with two that differ, it is the largest circle that fits in their box.
    pub fn shape(&self, default: Shape) -> Shape {
        let usual = default.bounds();
        let [x, y, w, h] = self.numbers;
        let corner = Vec2::new(x.unwrap_or(usual.x), y.unwrap_or(usual.y));
        if self.round.unwrap_or(matches!(default, Shape::Circle(_))) {
            let side = usual.w.min(usual.h);
            let size = Vec2::new(w.or(h).unwrap_or(side), h.or(w).unwrap_or(side));
            Circle { centre: corner + size * 0.5, radius: size.x.min(size.y) / 2.0 }.into()
        } else {
            Rect::new(corner.x, corner.y, w.unwrap_or(usual.w), h.unwrap_or(usual.h)).into()
        }
    }

    /// An error that names this sprite.
    pub fn refuse(&self, error: Error) -> Error {
        blame(self.index, error)
    }
}

fn blame(index: usize, error: Error) -> Error {
    error.within(text("Child sprite {0}: ", "{0} 番目のスプライト: "), &[Arg::Count(index + 1)])
}
