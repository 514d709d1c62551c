//! The scene's words for what stands around the stage. www/element/hud.js shows them.

use super::Mount;
use super::dom::{self, object};
use crate::Phase;
use crate::scene::{Button, Device, Dialogue, Field, Line, Meter, Passage, PushButton, Text};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// All of a view that can change from one tick to the next.
#[derive(PartialEq)]
pub struct Words {
    phase: Phase,
    is_moving: bool,
    score: f64,
    shows_score: bool,
    wants_painter: bool,
    /// The status, the captions, and then the label of each of `buttons`.
    lines: Vec<Vec<Field>>,
    buttons: Vec<Button>,
    /// The label of the scene's switch, whether it is on, and whether it is in the inspector.
    toggle: Option<(&'static str, bool, bool)>,
    push_buttons: Vec<PushButton>,
    dialogue: Option<Dialogue>,
}

#[wasm_bindgen]
impl Mount {
    /// The `View` of www/element/hud.js, if the game has been drawn since the last call. It is `null`
    /// if only the bodies have changed, as in most frames.
    pub fn take_view(&mut self, device: &str, is_reskinned: bool) -> JsValue {
        if !std::mem::take(&mut self.is_redrawn) {
            return JsValue::UNDEFINED;
        }
        self.line.device = match device {
            "touch" => Device::Touch,
            "gamepad" => Device::Gamepad,
            _ => Device::Keyboard,
        };
        (self.line.is_reskinned, self.line.is_replay) = (is_reskinned, self.is_replaying());
        let (words, signs) = (self.words(), self.stage.sprites.take_signs());
        let is_steady = words.phase == Phase::Playing && signs.is_none() && !self.is_replaying();
        if is_steady && self.shown_words.as_ref() == Some(&words) {
            return JsValue::NULL;
        }
        let view = self.view(&words, signs.unwrap_or_default());
        self.shown_words = Some(words);
        view
    }

    /// The number that stands for `{source}` in the words that the author gave the cards, or a refusal.
    pub fn number(&self, source: &str) -> JsValue {
        self.game.scene().number(source).map_or_else(JsValue::from, JsValue::from)
    }
}

impl Mount {
    fn words(&mut self) -> Words {
        let (scene, progress, phase) = (self.game.scene(), self.game.progress(), self.game.phase);
        let (is_moving, line) = (self.is_running(), &mut self.line);
        let is_under_way = matches!(phase, Phase::Playing | Phase::Paused);
        let mut lines = vec![
            written(line, true, &|line| scene.status(line, progress)),
            written(line, is_under_way, &|line| scene.caption(line)),
        ];
        for &button in scene.controls() {
            lines.push(written(line, true, &|line| scene.button_label(button, line)));
        }
        Words {
            phase,
            is_moving,
            score: progress.score_f64,
            shows_score: scene.shows_score(),
            wants_painter: self.stage.painted.is_wanted,
            lines,
            buttons: scene.controls().into(),
            toggle: scene.switch().map(|it| (it.label.get(line.lang), it.on, it.in_inspector)),
            push_buttons: scene.push_buttons(),
            dialogue: scene.dialogue(),
        }
    }

    /// Adds the cards' words, which are empty during play.
    fn view(&mut self, words: &Words, signs: Array) -> JsValue {
        let (kind, scene, phase) = (self.game.kind, self.game.scene(), words.phase);
        let title = kind.title.get(self.line.lang);
        let mut card =
            |applies, write: &dyn Fn(&mut Line)| fields(&written(&mut self.line, applies, write));
        let help = |line: &mut Line| {
            scene.help(line);
            put_unless_written(line, kind.help);
        };
        let verdict = |line: &mut Line| {
            scene.verdict(line);
            put_unless_written(line, if phase == Phase::Won { kind.won } else { kind.lost });
        };
        let buttons = words.buttons.iter().zip(&words.lines[2..]).map(|(button, label)| {
            object(&[("name", button.name().into()), ("label", fields(label))])
        });
        let toggle = words.toggle.map(|(label, is_on, in_inspector)| {
            let in_inspector = in_inspector.into();
            object(&[
                ("label", label.into()),
                ("isOn", is_on.into()),
                ("inInspector", in_inspector),
            ])
        });
        object(&[
            ("title", title.into()),
            ("phase", phase.name().into()),
            ("isMoving", words.is_moving.into()),
            ("score", words.score.into()),
            ("showsScore", words.shows_score.into()),
            ("status", fields(&words.lines[0])),
            ("captions", fields(&words.lines[1])),
            ("help", card(matches!(phase, Phase::Waiting | Phase::Paused), &help)),
            ("verdict", card(phase.is_over(), &verdict)),
            ("summary", card(phase.is_over(), &|line| scene.summary(line, self.game.progress()))),
            ("toggle", toggle.into()),
            ("buttons", buttons.collect::<Array>().into()),
            ("pushButtons", push_buttons(&words.push_buttons)),
            ("dialogue", words.dialogue.as_ref().map(page).into()),
            ("signs", signs.into()),
            ("wantsPainter", words.wants_painter.into()),
            ("replay", self.replay.as_ref().map(|it| it.status(&self.game)).into()),
        ])
    }
}

/// What `write` puts in an empty line, if it `applies`.
fn written(line: &mut Line, applies: bool, write: &dyn Fn(&mut Line)) -> Vec<Field> {
    line.cleared();
    if applies {
        write(line);
    }
    line.take()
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
pub fn fields(fields: &[Field]) -> JsValue {
    let fields = fields.iter().map(|field| {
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
