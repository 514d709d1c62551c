//! The author's own elements as sprites, from their `data-*` attributes.

use super::{Child, Number, Role, plain_word};
use crate::collide::{Circle, Rect, Shape, Vec2};
use crate::message::{Arg, Error, text};

const MOST_SPRITES: usize = 2000;
const PLACE: Number = Number::between(-20_000.0, 20_000.0).unit("px");
const SIZE: Number = Number::between(0.1, 20_000.0).unit("px");
const NUMBERS: [(&str, Number); 4] =
    [("data-x", PLACE), ("data-y", PLACE), ("data-w", SIZE), ("data-h", SIZE)];

/// A child with `data-role`, and perhaps `data-x`, `data-y`, `data-w`, `data-h` and `data-shape`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Its index among the children, for [`Sprite::child`](crate::scene::Sprite::child).
    pub index: usize,
    /// What it is.
    pub role: Role,
    /// `x`, `y`, `w` and `h`, where given.
    numbers: [Option<f64>; 4],
    round: Option<bool>,
}

impl Placed {
    /// `before` is the number of sprites before it.
    pub(crate) fn read(
        index: usize,
        before: usize,
        child: &Child,
        roles: &[Role],
    ) -> Result<Self, Error> {
        if before >= MOST_SPRITES {
            let message = text(
                "The limit is {0} child sprites. Remove some, or use a text grid.",
                "子要素のスプライトは {0} 個までです。減らすか、テキストのグリッドを使ってください。",
            );
            return Err(Error::new(message, &[Arg::Count(MOST_SPRITES)]));
        }
        let written = child.get("data-role").unwrap_or("");
        Self::read_attributes(index, child, roles).map_err(|error| {
            let tag = text("<{0} data-role=\"{1}\">: ", "<{0} data-role=\"{1}\">: ");
            error.within(tag, &[Arg::Str(child.tag()), Arg::Str(written)]).at_child(index, "")
        })
    }

    /// The attributes that a sprite is read from.
    pub(crate) fn attributes() -> impl Iterator<Item = &'static str> + Clone {
        NUMBERS.iter().map(|(name, _)| *name).chain(["data-role", "data-shape"])
    }

    /// Whether two lists of children place the same sprites.
    pub(crate) fn are_alike(old: &[Child], new: &[Child]) -> bool {
        let names = Self::attributes();
        let is_alike =
            |(old, new): (&Child, &Child)| names.clone().all(|name| old.get(name) == new.get(name));
        old.len() == new.len() && old.iter().zip(new).all(is_alike)
    }

    fn read_attributes(index: usize, child: &Child, roles: &[Role]) -> Result<Self, Error> {
        let attribute = |name| child.get(name).unwrap_or("");
        let unknown = |name, known: &str| {
            let message = text(
                "{0}=\"{1}\" is unknown. Use one of: {2}.",
                "{0}=\"{1}\" は使えません。次から選んでください: {2}",
            );
            Error::new(message, &[Arg::Str(name), Arg::Str(attribute(name)), Arg::Str(known)])
                .at_attribute(name)
        };
        let role = plain_word(attribute("data-role"));
        let Some(&role) = roles.iter().find(|known| known.name() == role) else {
            let names: Vec<_> = roles.iter().map(|role| role.name()).collect();
            return Err(unknown("data-role", &names.join(", ")));
        };
        let round = match plain_word(attribute("data-shape")).as_str() {
            "" => None,
            "box" => Some(false),
            "circle" => Some(true),
            _ => return Err(unknown("data-shape", "box, circle")),
        };
        let mut numbers = [None; 4];
        for (number, (name, range)) in numbers.iter_mut().zip(NUMBERS) {
            *number = range.read(name, attribute(name))?;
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

    /// An error that names this sprite, by its role and its place.
    pub fn refuse(&self, error: Error) -> Error {
        let name = match self.numbers {
            [Some(_), Some(_), ..] => text("The {0} at {1}, {2}: ", "({1}, {2}) の {0}: "),
            _ => text("The {0}: ", "{0}: "),
        };
        let [x, y, ..] = self.numbers.map(|number| Arg::Num(number.unwrap_or(0.0)));
        error.within(name, &[Arg::Str(self.role.name()), x, y]).at_child(self.index, "")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;
    use std::collections::BTreeSet;

    #[test]
    fn it_reads_the_attributes_that_the_languages_table_gives_to_sprites() {
        let table: Value = serde_json::from_str(include_str!("../rules/vocabulary.json")).unwrap();
        let rows =
            table["attributes"].as_array().unwrap().iter().filter(|row| row["sprite"] == true);
        let mut listed = BTreeSet::from_iter(rows.map(|row| row["name"].as_str().unwrap()));
        // The shell reads this one.
        listed.remove("data-pixels");
        assert_eq!(listed, super::Placed::attributes().collect());
    }
}
