//! A game's state and events, as the page's scripts see them.

use super::dom::object;
use crate::{Event, Game};
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // One call for each body: setting five fields from here is too slow for 200,000 fish.
    type AddSprite;
    #[wasm_bindgen(method)]
    fn call(this: &AddSprite, _: Option<u8>, role: &str, x: f64, y: f64, w: f64, h: f64);
}

pub fn state(game: &Game, add_sprite: &Function) -> JsValue {
    let add_sprite: &AddSprite = add_sprite.unchecked_ref();
    game.bodies(&mut |role, at| add_sprite.call(None, role.name(), at.x, at.y, at.w, at.h));
    let count = |count: usize| JsValue::from(count as f64);
    let map = game.scene().map().map(|map| {
        let layer = |(name, tiles): &(String, usize)| {
            object(&[("name", name.into()), ("tiles", count(*tiles))])
        };
        object(&[
            ("columns", count(map.columns)),
            ("rows", count(map.rows)),
            ("blocked", count(map.blocked)),
            ("layers", map.layers.iter().map(layer).collect::<Array>().into()),
        ])
    });
    let world = game.scene().layout().world;
    let known = if map.is_some() { 8 } else { 7 };
    let fields = [
        ("scene", game.kind.name.into()),
        ("tick", game.report.progress.ticks.into()),
        ("phase", game.phase.name().into()),
        ("score", game.report.progress.score.into()),
        ("hit", game.is_hit().into()),
        ("width", world.x.into()),
        ("height", world.y.into()),
        ("map", map.unwrap_or_default()),
    ];
    object(&fields[..known])
}

/// `[name, detail]`.
pub fn event(event: Event) -> Array {
    let end = |outcome: &str, score: u32| {
        ("taco-end", object(&[("outcome", outcome.into()), ("score", score.into())]))
    };
    let (name, detail) = match event {
        Event::Hit(first, second) => {
            let roles = Array::of2(&first.name().into(), &second.name().into());
            ("taco-hit", object(&[("roles", roles.into())]))
        }
        Event::Signal(name) => ("taco-signal", object(&[("name", name.into())])),
        Event::Won(score) => end("won", score),
        Event::Lost(score) => end("lost", score),
    };
    Array::of2(&name.into(), &detail)
}
