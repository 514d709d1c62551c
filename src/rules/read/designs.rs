//! The attributes of a child with a role.

use super::numbers::{
    self, AMOUNT, DEGREES, DRAG, INSET, Measure, POSITION, SECONDS, SHARE, SIZE, SPEED, VELOCITY,
};
use super::phrases;
use super::words::Words;
use crate::collide::Vec2;
use crate::rules::script::{Design, Edge, Figure, Gait, Kinds, Leg, Move, SIDE_NAMES, Solid};
use crate::scene::{Button, Error};

/// The attributes that hold one number, without their `data-`.
pub const FIGURES: [(&str, Figure, &Measure); 15] = [
    ("x", Figure::X, &POSITION),
    ("y", Figure::Y, &POSITION),
    ("w", Figure::W, &SIZE),
    ("h", Figure::H, &SIZE),
    ("vx", Figure::Vx, &VELOCITY),
    ("vy", Figure::Vy, &VELOCITY),
    ("gravity", Figure::Gravity, &VELOCITY),
    ("drag", Figure::Drag, &DRAG),
    ("speed", Figure::Speed, &SPEED),
    ("jump", Figure::Jump, &SPEED),
    ("step", Figure::Step, &SIZE),
    ("angle", Figure::Angle, &DEGREES),
    ("bounce", Figure::Bounce, &SHARE),
    ("life", Figure::Life, &SECONDS),
    ("health", Figure::Health, &AMOUNT),
];

/// The rest.
pub const OTHERS: [&str; 13] = [
    "role", "char", "shape", "inset", "steer", "move", "path", "solid", "blocks", "pushes",
    "carries", "edge", "camera",
];

const BOTH_AXES: Vec2 = Vec2::new(1.0, 1.0);
const AXES: [Vec2; 3] = [BOTH_AXES, Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];
const AXIS_NAMES: [&str; 3] = ["xy", "x", "y"];

/// Reads the attribute `data-NAME` into `design`.
pub fn read(design: &mut Design, name: &str, words: &mut Words, cell: f64) -> Result<(), Error> {
    // Frameworks write an attribute that has no value as "true". A later child says "none" to do
    // without what the first has.
    let is_on = words.is_done() || says_only(words, "true");
    let is_off = !is_on && (says_only(words, "none") || says_only(words, "false"));
    if let Some(&(_, figure, measure)) = FIGURES.iter().find(|(known, ..)| *known == name) {
        design.figures[figure as usize] = match figure {
            _ if is_off => None,
            Figure::Step if is_on => Some(numbers::constant(cell)),
            Figure::Bounce if is_on => Some(numbers::constant(1.0)),
            _ => Some(numbers::value(words, measure)?),
        };
        if figure == Figure::Jump {
            design.jump_buttons = jump_buttons(words);
        }
        return Ok(());
    }
    match name {
        "shape" => design.round = words.need_one(&["box", "circle"])? == 1,
        "inset" => {
            let mut sides = Vec::new();
            while !is_off && (sides.is_empty() || sides.len() < 4 && !words.is_done()) {
                sides.push(numbers::value(words, &INSET)?);
            }
            design.inset = sides.into();
        }
        "steer" if is_off => design.steer = Vec2::ZERO,
        "steer" => design.steer = AXES[words.need_one(&AXIS_NAMES)?],
        "move" if is_on => return own_move(words).map(drop),
        "move" => design.moves = words.list(own_move)?.into(),
        "path" if is_on => return leg(words).map(drop),
        "path" => design.path = words.list(leg)?.into(),
        "solid" if is_off => design.solid = None,
        "solid" if is_on => design.solid = Some(Solid::Whole),
        "solid" => {
            design.solid = Some([Solid::Top, Solid::Paddle][words.need_one(&["top", "paddle"])?]);
        }
        "blocks" => {
            design.blocks = roles(words, is_off)?;
            design.solid = design.solid.or(Some(Solid::Whole)).filter(|_| !is_off);
        }
        "pushes" => design.pushes = roles(words, is_off)?,
        "carries" => design.carries = roles(words, is_off)?,
        "edge" => design.edges = edges(words)?,
        "camera" => design.camera = !is_off,
        _ => {}
    }
    Ok(())
}

/// Takes `word` if it is all that there is.
fn says_only(words: &mut Words, word: &str) -> bool {
    let is_all = words.take_name(|_| true).is_none() && words.take_quietly(word) && words.is_done();
    if !is_all {
        words.start_again();
    }
    is_all
}

fn jump_buttons(words: &mut Words) -> &'static [Button] {
    match words.take_one(&["up", "action"]) {
        Some(0) => &[Button::Up],
        Some(_) => &[Button::Action],
        None => &[Button::Action, Button::Up],
    }
}

fn roles(words: &mut Words, is_off: bool) -> Result<Kinds, Error> {
    let mut kinds = Kinds::default();
    while !is_off && (kinds.is_empty() || !words.is_done()) {
        kinds.add(words.need_kind()?);
        let _ = words.take(",") || words.take_quietly("or") || words.take_quietly("and");
    }
    Ok(kinds)
}

fn own_move(words: &mut Words) -> Result<Move, Error> {
    let gait = match words.need_one(&["forward", "patrol", "wander", "chase", "flee"])? {
        0 => Gait::Forward,
        1 => Gait::Patrol,
        2 => Gait::Wander,
        3 => Gait::Chase(phrases::target(words)?),
        _ => Gait::Flee(phrases::target(words)?),
    };
    let axes = words.take_one(&AXIS_NAMES).map_or(BOTH_AXES, |index| AXES[index]);
    let has_range = matches!(gait, Gait::Chase(_) | Gait::Flee(_)) && words.take("within");
    let within = has_range.then(|| numbers::value(words, &SIZE)).transpose()?;
    Ok(Move { gait, axes, within })
}

fn leg(words: &mut Words) -> Result<Leg, Error> {
    match words.take("wait") {
        true => numbers::value(words, &SECONDS).map(Leg::Wait),
        false => phrases::destination(words).map(Leg::Go),
    }
}

fn edges(words: &mut Words) -> Result<[Edge; 4], Error> {
    use Edge::{Bounce, Pass, Remove, Stop, Wrap};
    let (mut usual, mut sides) = (Stop, [None; 4]);
    loop {
        let side = words.take_one(&SIDE_NAMES);
        let word = words.need_one(&["stop", "bounce", "wrap", "remove", "pass"])?;
        let edge = [Stop, Bounce, Wrap, Remove, Pass][word];
        match side {
            Some(side) => sides[side] = Some(edge),
            None => usual = edge,
        }
        if !words.take(",") || words.is_done() {
            return Ok(sides.map(|edge| edge.unwrap_or(usual)));
        }
    }
}
