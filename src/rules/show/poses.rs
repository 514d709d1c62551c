//! The looks that depend on how a body was last drawn: which way it faces, and whether it may
//! vanish yet.

use super::looks::{Look, is_within};
use crate::collide::Vec2;
use crate::rules::language::Attribute;
use crate::rules::program::{Program, Template};
use crate::rules::run::Body;

const SQUASH_TICKS: u32 = 12;
const TICKS_IN_A_SECOND: u32 = 60;

#[derive(Clone, Default)]
pub struct Pose {
    /// That of the body, since another may take its slot.
    serial: f64,
    /// −1 or 1, once it has faced left or right.
    side: f64,
    is_gone: bool,
    /// When it vanished the last three times, from the earliest.
    vanishings: [Option<u32>; 3],
}

impl Pose {
    /// The pose of the body in `slot`. Only a body that `needs_one` makes the list longer.
    pub fn of<'a>(
        poses: &'a mut Vec<Self>,
        slot: usize,
        body: &Body,
        needs_one: bool,
    ) -> Option<&'a mut Self> {
        if needs_one && poses.len() <= slot {
            poses.resize(slot + 1, Self::default());
        }
        let pose = poses.get_mut(slot)?;
        if pose.serial != body.serial {
            *pose = Self { serial: body.serial, ..Self::default() };
        }
        Some(pose)
    }

    /// Whether to leave it out. One that rules make blink vanishes at most three times a second.
    pub fn is_gone(&mut self, body: &Body, now: u32) -> bool {
        let [earliest, second, third] = self.vanishings;
        if body.is_hidden && !self.is_gone {
            if is_within(earliest, TICKS_IN_A_SECOND, now) {
                return false;
            }
            self.vanishings = [second, third, Some(now)];
        }
        self.is_gone = body.is_hidden;
        self.is_gone
    }

    /// Adds the looks that `effects` gives a body.
    pub fn add_to(&mut self, look: &mut Look, program: &Program, body: &Body, now: u32) {
        let template = &program.templates[body.template];
        let goes_sideways = (body.velocity + body.own_velocity).x != 0.0;
        // Every body faces right until it moves, but only a player shoots that way.
        let has_a_way = goes_sideways || self.side != 0.0 || program.index.players.has(body.kind);
        if has_a_way
            && let across = body.facing.unit().x
            && across.abs() > 0.1
        {
            self.side = across.signum();
        }
        look.bumped = now < body.hit_until && !body.is_hurt && program.index.players.has(body.kind);
        if !body.keeps_angle && !body.turns_freely {
            look.mirrored = self.side * drawn_side(template) < 0.0;
            look.landed = is_within(body.landed_at, SQUASH_TICKS, now);
        }
    }
}

/// −1 for a picture that is drawn facing left, 1 for right, and 0 for one that must not be mirrored.
fn drawn_side(template: &Template) -> f64 {
    if let Some(faces) = template.get(Attribute::Faces) {
        return [-1.0, 1.0, 0.0][faces.choice.unwrap_or(2)];
    }
    let is_a_thing = template.solid.is_some() && template.steer == Vec2::ZERO;
    let mut letters = template.words.text.chars();
    match (letters.next(), letters.any(char::is_alphanumeric)) {
        _ if template.is_polygon() => 0.0,
        (None, _) => f64::from(!is_a_thing && (template.is_driven || !template.is_blank)),
        (Some('🚀' | '✈' | '🛩' | '🛫' | '🛬'), false) => 1.0,
        // Animals, people on the move and vehicles, which emoji fonts draw facing left.
        (
            Some('🐀'..='🐿' | '🦀'..='🦮' | '🕊' | '🪰'..='🪳' | '🪼' | '🪿' | '🫎' | '🫏')
            | Some('🏂'..='🏄' | '🏇' | '🏊' | '🏍' | '🏎' | '🚴'..='🚶' | '🧎' | '⛷')
            | Some('🚁'..='🚈' | '🚌' | '🚎' | '🚐'..='🚤' | '🚲' | '🛴'..='🛶' | '🛺' | '🛻' | '⛵'),
            false,
        ) => -1.0,
        _ => 0.0,
    }
}
