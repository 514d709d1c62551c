//! The sprites.

use super::looks::{Look, Spelling};
use super::poses::Pose;
use crate::collide::{Circle, Rect, Shape, Vec2};
use crate::rules::language::Attribute;
use crate::rules::program::{Drawing, Program};
use crate::rules::run::{Body, Log, Origin, State, direction, turned};
use crate::scene::{Sprite, View};

const SIGHT_SIZE: f64 = 28.0;

/// Working space for drawing.
#[derive(Default)]
pub struct Easel {
    spelling: Spelling,
    slots: Vec<usize>,
    poses: Vec<Pose>,
}

pub fn sprites(program: &Program, state: &State, log: &Log, easel: &mut Easel, view: &mut View) {
    let Easel { spelling, slots, poses } = easel;
    state.list_in_view(program, view.window, slots);
    let player = state.player(program);
    let [scroll, last_scroll] =
        [0.0, 1.0].map(|rewind| state.layout(program).camera(rewind).corner());
    let (mut numbers, mut blanks) = (Vec::new(), Vec::new());
    for &slot in &*slots {
        let body = &*state.bodies.peek(slot);
        if !body.is_alive() {
            continue;
        }
        let template = &program.templates[body.template];
        let tile = match template.drawing {
            Drawing::Element => None,
            Drawing::Tile { level, piece } => Some((level, piece)),
            Drawing::Scenery { level, piece } if log.are_walls_sprites => Some((level, piece)),
            Drawing::Scenery { .. } | Drawing::Nothing => continue,
        };
        numbers.clear();
        blanks.clear();
        if !body.own.is_empty() || template.strip().is_some() {
            numbers.extend(own_numbers(program, body));
            numbers.extend(body.strip_frame(template, state).map(|at| ("strip-frame", at.into())));
        }
        if !template.words.blanks.is_empty() {
            let values = log.picture_blanks.iter().skip(slot * program.index.picture_blanks);
            let sources = template.words.blanks.iter().map(|blank| blank.source.as_str());
            blanks.extend(sources.zip(values.copied()));
        }
        let mut look = Look::of(body, state.now);
        let is_posed = log.has_effects && body.is_mobile;
        if let Some(pose) = Pose::of(poses, slot, body, is_posed || body.is_hidden) {
            if pose.is_gone(body, state.now) {
                continue;
            } else if is_posed {
                pose.add_to(&mut look, program, body, state.now);
            }
        }
        let angle = match &body.polygon {
            Some(polygon) if template.turns() => Some(polygon.angle() % 360.0),
            _ => (body.keeps_angle || body.turns_freely).then(|| body.angle()),
        };
        // A picture turns about its centre, so that goes round the pivot.
        let swing = angle.filter(|_| template.has(Attribute::Pivot)).map_or(Vec2::ZERO, |angle| {
            let arm = body.centre() - template.pivot(body.picture());
            turned(arm, direction(angle + 90.0)) - arm
        });
        let lag = 1.0 - body[Attribute::Parallax];
        let motion =
            if body.was_teleported || state.is_talking() { Vec2::ZERO } else { body.motion };
        let mut sprite = Sprite::new(slot, program.role(body.kind), outer_shape(body))
            .drawn_in(body.picture().moved(scroll * lag + swing))
            .motion(motion + (scroll - last_scroll) * lag)
            .layer(body.layer(program))
            .look(spelling.of(look))
            .numbers(&numbers)
            .blanks(&blanks)
            .in_crowd()
            .copy_of(template.picture);
        if body.home.origin == Origin::Child
            && body.home.template == body.template
            && template.picture == template.child
            && blanks.is_empty()
        {
            sprite = sprite.child(template.child);
        }
        if let Some(angle) = angle {
            sprite = sprite.turned(angle);
        }
        if body.polygon.is_some() {
            sprite = sprite.polygonal();
        }
        if let Some((level, piece)) = tile {
            sprite = sprite.tile(level, piece);
        } else if template.is_blank {
            sprite = sprite.clipped(&template.clip);
        }
        if template.has(Attribute::Health) {
            sprite = sprite.frame(body[Attribute::Health].ceil() as u8);
        }
        if template.has(Attribute::Paint) {
            sprite = sprite.painted();
        }
        view.show(if Some(slot) == player {
            sprite.collision(state.is_player_hit(program))
        } else {
            sprite
        });
    }
    if state.input.shows_sight {
        view.show(Sprite::decoration(
            0,
            "sight",
            Rect::around(state.input.pointer(), SIGHT_SIZE, SIGHT_SIZE),
        ));
    }
}

pub fn own_numbers<'a>(program: &'a Program, body: &Body) -> impl Iterator<Item = (&'a str, f64)> {
    body.own.iter().map(|own| (program.own_names[own.name].shown.as_str(), own.counter.value))
}

/// The shape without the dust that adding up a step's parts leaves: 64, not 63.99999999999999.
pub fn hit_shape(body: &Body) -> Shape {
    let neat = |at: f64| (at * 1e9).round() / 1e9 + 0.0;
    match outer_shape(body) {
        Shape::Rect(rect) => Rect::new(neat(rect.x), neat(rect.y), rect.w, rect.h).into(),
        Shape::Circle(Circle { centre, radius }) => {
            Circle::new(neat(centre.x), neat(centre.y), radius).into()
        }
    }
}

/// Its hit shape, or the bounds of its polygon.
#[inline(always)]
fn outer_shape(body: &Body) -> Shape {
    if body.polygon.is_some() { body.collider().bounds().into() } else { body.shape }
}
