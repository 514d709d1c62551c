//! The phrases that attributes and rules share: which bodies, where, and which way.

use super::numbers::{self, DEGREES, POSITION};
use super::words::Words;
use crate::rules::script::{
    Anchor, EDGES, Kinds, OUTWARD, Pick, Place, SIDE_NAMES, Shift, Target, Way, Who,
};
use crate::scene::{Button, Error};

/// In the order of [`OUTWARD`], and of [`Button::ALL`].
const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

pub fn button(words: &mut Words) -> Result<Button, Error> {
    match words.take_one(&DIRECTIONS) {
        Some(index) => Ok(Button::ALL[index]),
        None => words.need("action").map(|()| Button::Action),
    }
}

pub fn take_who(words: &mut Words) -> Result<Option<Who>, Error> {
    if let Some(kind) = words.take_kind() {
        let pick = if words.about.has(kind) { Pick::These } else { Pick::All };
        return Ok(Some(Who { kind, pick }));
    }
    for (word, pick) in [("all", Pick::All), ("any", Pick::Any)] {
        if words.take_quietly(word) {
            return Ok(Some(Who { kind: words.need_kind()?, pick }));
        }
    }
    Ok(None)
}

pub fn who(words: &mut Words) -> Result<Who, Error> {
    take_who(words)?.ok_or_else(|| words.puzzled())
}

/// Roles with `or` between, and the world's edges too if `with_edges`.
pub fn kinds(words: &mut Words, with_edges: bool) -> Result<Kinds, Error> {
    let mut kinds = Kinds::default();
    loop {
        match words.take_kind() {
            Some(kind) => kinds.add(kind),
            None if !with_edges => return Err(words.puzzled()),
            None if words.take("edge") => (0..EDGES).for_each(|edge| kinds.add(edge)),
            None => kinds.add(words.need_one(&SIDE_NAMES)?),
        }
        if !words.take("or") {
            return Ok(kinds);
        }
    }
}

pub fn target(words: &mut Words) -> Result<Target, Error> {
    match take_who(words)? {
        Some(who) => Ok(Target::Body(who)),
        None => words.need("pointer").map(|()| Target::Pointer),
    }
}

pub fn place(words: &mut Words) -> Result<Place, Error> {
    let start = words.place();
    let anchor = match take_who(words)? {
        // `player.x 40` is a corner.
        Some(_) if words.rest().first() == Some(&'.') => {
            words.go_back(start);
            corner(words)?
        }
        Some(who) => Anchor::Body(who),
        None if words.take("random") => Anchor::Random,
        None if words.take("pointer") => match words.rest().first() {
            Some('.') => {
                words.go_back(start);
                corner(words)?
            }
            _ => Anchor::Pointer,
        },
        None => match words.take_one(&SIDE_NAMES) {
            Some(edge) => Anchor::Edge(edge),
            None => corner(words)?,
        },
    };
    shifted(words, anchor)
}

fn corner(words: &mut Words) -> Result<Anchor, Error> {
    numbers::point(words).map(|(x, y)| Anchor::Corner(x, y))
}

/// `to` a place, or shifts from where the body is.
pub fn destination(words: &mut Words) -> Result<Place, Error> {
    if words.take("to") {
        return place(words);
    }
    let place = shifted(words, Anchor::Here)?;
    if place.shifts.is_empty() { Err(words.puzzled()) } else { Ok(place) }
}

fn shifted(words: &mut Words, anchor: Anchor) -> Result<Place, Error> {
    let mut shifts = Vec::new();
    loop {
        let start = words.place();
        let shift = match words.take_one(&DIRECTIONS) {
            // With no distance after it, a direction is the way of a shot.
            Some(_) if words.is_at_pause() => {
                words.expect_number();
                words.go_back(start);
                break;
            }
            Some(direction) => Shift::Along(OUTWARD[direction]),
            None if words.take("ahead") => Shift::Ahead,
            None if words.take("behind") => Shift::Behind,
            None => break,
        };
        shifts.push((shift, numbers::value(words, &POSITION)?));
    }
    Ok(Place { anchor, shifts })
}

pub fn way(words: &mut Words) -> Result<Way, Error> {
    if words.take("at") {
        target(words).map(Way::At)
    } else if words.take("angle") {
        numbers::value(words, &DEGREES).map(Way::Angle)
    } else {
        Ok(Way::Along(OUTWARD[words.need_one(&DIRECTIONS)?]))
    }
}
