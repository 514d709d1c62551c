//! The scene's words for what stands around the stage. www/element/hud.js shows them.

use super::Mount;
use super::dom::{self, object};
use crate::Phase;
use crate::scene::{Button, Device, Dialogue, Line, Meter, Passage, PushButton, Switch, Text};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Mount {
    /// The `View` of www/element/hud.js, if the game has been drawn since the last call.
    pub fn take_view(&mut self, device: &str, is_reskinned: bool) -> JsValue {
        if !std::mem::take(&mut self.is_redrawn) {
            return JsValue::UNDEFINED;
        }
        let (replay, is_moving) = (
            JsValue::from(self.replay.as_ref().map(|it| it.status(&self.game))),
            self.is_running(),
        );
        self.line.device = match device {
            "touch" => Device::Touch,
            "gamepad" => Device::Gamepad,
            _ => Device::Keyboard,
        };
        (self.line.is_reskinned, self.line.is_replay) = (is_reskinned, self.is_replaying());
        let (kind, phase, lang) = (self.game.kind, self.game.phase, self.line.lang);
        let (scene, progress) = (self.game.scene(), self.game.progress());
        let mut words = |applies: bool, write: &dyn Fn(&mut Line)| {
            self.line.cleared();
            if applies {
                write(&mut self.line);
            }
            fields(&self.line)
        };

        let buttons = scene.controls().iter().map(|&button: &Button| {
            let label = words(true, &|line| scene.button_label(button, line));
            object(&[("name", button.name().into()), ("label", label)])
        });
        let buttons: Array = buttons.collect();
        let toggle = scene.switch().map(|Switch { label, on, in_inspector }| {
            let label = label.get(lang).into();
            object(&[("label", label), ("isOn", on.into()), ("inInspector", in_inspector.into())])
        });
        let help = |line: &mut Line| {
            scene.help(line);
            put_unless_written(line, kind.help);
        };
        let verdict = |line: &mut Line| {
            scene.verdict(line);
            put_unless_written(line, if phase == Phase::Won { kind.won } else { kind.lost });
        };
        let is_under_way = matches!(phase, Phase::Playing | Phase::Paused);
        object(&[
            ("title", kind.title.get(lang).into()),
            ("phase", phase.name().into()),
            ("isMoving", is_moving.into()),
            ("score", progress.score_f64.into()),
            ("showsScore", scene.shows_score().into()),
            ("status", words(true, &|line| scene.status(line, progress))),
            ("captions", words(is_under_way, &|line| scene.caption(line))),
            ("help", words(matches!(phase, Phase::Waiting | Phase::Paused), &help)),
            ("verdict", words(phase.is_over(), &verdict)),
            ("summary", words(phase.is_over(), &|line| scene.summary(line, progress))),
            ("toggle", toggle.into()),
            ("buttons", buttons.into()),
            ("pushButtons", push_buttons(&scene.push_buttons())),
            ("dialogue", scene.dialogue().as_ref().map(page).into()),
            ("signs", self.stage.sprites.take_signs().into()),
            ("wantsPainter", self.stage.painted.is_wanted.into()),
            ("replay", replay),
        ])
    }

    /// The number that stands for `{source}` in the words that the author gave the cards, or a refusal.
    pub fn number(&self, source: &str) -> JsValue {
        self.game.scene().number(source).map_or_else(JsValue::from, JsValue::from)
    }
}

/// The `Page` of www/element/prompts.js.
fn page(dialogue: &Dialogue) -> JsValue {
    let page = passage(&dialogue.words);
    dom::put(&page, "page", &dialogue.page.into());
    dom::put(&page, "turn", &dialogue.turn.into());
    dom::put(&page, "choices", &push_buttons(&dialogue.choices));
    page
}

fn push_buttons(buttons: &[PushButton]) -> JsValue {
    let buttons = buttons.iter().map(|PushButton { label, is_enabled, place }| {
        let button = passage(label);
        let place: Array = place.iter().map(|&px| JsValue::from(px)).collect();
        dom::put(&button, "isEnabled", &(*is_enabled).into());
        dom::put(&button, "place", &place);
        button
    });
    buttons.collect::<Array>().into()
}

fn passage(passage: &Passage) -> JsValue {
    object(&[("child", passage.child.into()), ("blanks", dom::blanks(&passage.blanks))])
}

/// Writes the kind's words, unless the scene has had words of its own.
fn put_unless_written(line: &mut Line, usual: Text) {
    if line.fields().iter().all(|field| field.child.is_some()) {
        line.put(usual, &[]);
    }
}

/// The `Meter` of www/element/effects/meters.js.
fn meter((meter, value, most): (Meter, f64, f64)) -> JsValue {
    let is_hearts = (meter == Meter::Hearts).into();
    object(&[("isHearts", is_hearts), ("value", value.into()), ("most", most.into())])
}

/// Each is a `Field` of www/element/hud.js.
pub fn fields(line: &Line) -> JsValue {
    let fields = line.fields().iter().map(|field| {
        object(&[
            ("text", field.text.as_str().into()),
            ("isMarked", field.marked.into()),
            ("child", field.child.into()),
            ("blanks", dom::blanks(&field.blanks)),
            ("meter", field.meter.map(meter).into()),
        ])
    });
    fields.collect::<Array>().into()
}
