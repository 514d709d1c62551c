//! The sprites and the status bar.

use super::run::Play;
use super::run::body::{Body, Slot, degrees};
use super::run::places::side_toward;
use super::script::{EDGES, Figure};
use crate::collide::{Circle, Rect, Shape, Vec2};
use crate::scene::{Arg, Line, Sprite, View, text};

const SIGHT_SIZE: f64 = 28.0;

pub fn sprites(play: &Play, view: &mut View) {
    let mut look = play.look.take();
    let player = play.player().and_then(|player| player.id);
    for (slot, body) in play.bodies.iter().enumerate().skip(EDGES) {
        if body.is_alive() {
            write_look(play, body, &mut look);
            let sprite = sprite(play, slot, body).look(&look);
            view.show(if body.id == player {
                sprite.collision(play.is_player_hit())
            } else {
                sprite
            });
        }
    }
    play.look.set(look);
    if play.controls.shows_sight {
        let rect = Rect::around(play.controls.pointer(), SIGHT_SIZE, SIGHT_SIZE);
        view.show(Sprite::decoration(0, "sight", rect));
    }
}

fn sprite<'a>(play: &'a Play, slot: Slot, body: &Body) -> Sprite<'a> {
    let design = &body.design;
    let mut sprite =
        Sprite::new(slot, play.script.kinds[body.kind].role.as_str(), neat(body.shape))
            .drawn_in(body.picture())
            .motion(if body.has_jumped { Vec2::ZERO } else { body.motion })
            .layer(play.layer(body))
            .in_crowd()
            .copy_of(design.picture);
    if body.is_original {
        sprite = sprite.child(design.child);
    }
    if design.has(Figure::Angle) {
        sprite = sprite.turned(degrees(body.facing));
    }
    if design.has(Figure::Health) {
        sprite = sprite.frame(body.health.ceil() as u8);
    }
    sprite
}

/// The shape without the dust that adding up a step's parts leaves: 64, not 63.99999999999999.
fn neat(shape: Shape) -> Shape {
    let neat = |at: f64| (at * 1e9).round() / 1e9 + 0.0;
    match shape {
        Shape::Rect(rect) => Rect::new(neat(rect.x), neat(rect.y), rect.w, rect.h).into(),
        Shape::Circle(Circle { centre, radius }) => {
            Circle::new(neat(centre.x), neat(centre.y), radius).into()
        }
    }
}

fn write_look(play: &Play, body: &Body, look: &mut String) {
    look.clear();
    // First, since the first word is the one that can change a built-in picture.
    if play.now < body.hit_until {
        look.push_str(if body.is_hurt { "hurt hit " } else { "hit " });
    }
    look.push_str(["left", "right", "up", "down"][side_toward(body.facing)]);
    let own = body.velocity + body.own_velocity;
    for (word, applies) in [
        (" moving", own != Vec2::ZERO && body.motion != Vec2::ZERO),
        (" air", body.gravity > 0.0 && body.ground.is_none() && play.now > 0),
    ] {
        look.push_str(if applies { word } else { "" });
    }
}

pub fn status(play: &Play, line: &mut Line) {
    let levels = play.script.levels.len();
    if levels > 1 && play.script.level_counter().is_none() {
        line.put(
            text("Level {0} / {1}", "レベル {0} / {1}"),
            &[play.level + 1, levels].map(Arg::Count),
        );
    }
    for (counter, &value) in play.script.counters.iter().zip(&play.counters) {
        let label = counter.label.as_deref().map_or(Arg::Text(text("Score", "スコア")), Arg::Str);
        if !counter.hidden {
            line.put(text("{0} {1}", "{0} {1}"), &[label, Arg::Num(value)]);
        }
    }
}
