//! The play-tester's questions and answers, as JavaScript's values. It touches no DOM.

use super::dom::object;
use super::source::Source;
use crate::check::{Coverage, Finding, Progress, Report};
use crate::collide::Rect;
use crate::{Error, Game, Replay};
use js_sys::{Array, Function};
use wasm_bindgen::JsValue;

/// A game that is only there to be examined.
pub struct Trial(Game);

impl Trial {
    /// Fails as the element would.
    pub fn new(source: &Source) -> Result<Self, Error> {
        let options = source.options()?;
        #[cfg(feature = "tiled")]
        let options = super::map::maps_of(source).fold(options, crate::Options::map);
        Game::new(options).map(Self)
    }

    /// What the author should be told, each in the form of a refusal.
    pub fn warnings(&self) -> JsValue {
        list(self.0.warnings().into_iter().map(JsValue::from))
    }

    /// The number that stands for `{source}` on a card, or a refusal.
    pub fn number(&self, source: &str) -> JsValue {
        self.0.scene().number(source).map_or_else(JsValue::from, JsValue::from)
    }

    /// A refusal, if the game can't show this recording.
    pub fn fault_of_replay(&self, recording: &str) -> JsValue {
        Replay::new(self.0.options().clone(), recording).err().into()
    }

    /// Plays for as long as `go_on` says, which is given each `Progress` of www/tester/play.js.
    pub fn check(&self, go_on: &Function) -> Result<JsValue, Error> {
        let ask = |now: &Progress| go_on.call1(&JsValue::NULL, &progress(now));
        let go_on = |now: &Progress| ask(now).is_ok_and(|answer| answer.is_truthy());
        crate::check(self.0.options().clone(), go_on).map(report)
    }
}

fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

fn progress(now: &Progress) -> JsValue {
    object(&[
        ("ticks", (now.ticks as f64).into()),
        ("level", now.level.into()),
        ("levels", now.levels.into()),
        ("isWon", now.is_won.into()),
    ])
}

fn report(report: Report) -> JsValue {
    object(&[
        ("verdict", report.verdict.name().into()),
        ("recording", report.recording.into()),
        ("level", report.level.into()),
        ("levels", report.levels.into()),
        ("score", report.score.into()),
        ("seconds", report.seconds.into()),
        ("moves", report.moves.into()),
        ("isFewest", report.is_fewest.into()),
        ("findings", list(report.findings.into_iter().map(finding))),
        ("coverage", list(report.coverage.iter().map(coverage))),
    ])
}

fn finding(finding: Finding) -> JsValue {
    object(&[
        ("kind", finding.kind.name().into()),
        ("note", finding.note.into()),
        ("recording", finding.recording.into()),
    ])
}

fn coverage(level: &Coverage) -> JsValue {
    let square = |&[column, row]: &[u32; 2]| Array::of2(&column.into(), &row.into()).into();
    let thing = |(role, at): &(String, Rect)| Array::of2(&role.into(), &rect(at)).into();
    object(&[
        ("width", level.width.into()),
        ("height", level.height.into()),
        ("square", level.square.into()),
        ("visited", list(level.visited.iter().map(square))),
        ("things", list(level.things.iter().map(thing))),
        ("unreached", list(level.unreached.iter().map(rect))),
    ])
}

fn rect(&Rect { x, y, w, h }: &Rect) -> JsValue {
    list([x, y, w, h].into_iter().map(JsValue::from))
}
