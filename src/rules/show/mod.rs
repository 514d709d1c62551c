//! What the reader sees of a game: its sprites, its words, and what the inspector says.

mod axis;
mod explain;
mod help;
mod looks;
mod panel;
mod poses;
mod sprites;

pub use explain::explain;
pub use help::help;
pub use panel::{dialogue, filled, passage, push_buttons};
pub use sprites::{Easel, hit_shape, sprites};

use super::program::{Program, SCORE};
use super::run::{Log, State};
use crate::scene::{Arg, Line, Meter, text};

/// The counters, for the status bar and the end card.
pub fn counters(program: &Program, state: &State, log: &Log, line: &mut Line) {
    if program.levels.len() > 1 && !program.counters[program.level_counter].is_declared {
        line.put(
            text("Level {0} / {1}", "レベル {0} / {1}"),
            &[state.level + 1, program.levels.len()].map(Arg::Count),
        );
    }
    for (index, (counter, count)) in program.counters.iter().zip(&state.counters).enumerate() {
        let own = filled(&counter.label, log);
        let label =
            if own.is_empty() { Arg::Text(text("Score", "スコア")) } else { Arg::Str(&own) };
        if is_shown(program, state, index) {
            line.put(text("{0} {1}", "{0} {1}"), &[label, Arg::Num(count.value)]);
            if let Some(meter) = &counter.meter {
                let style = if meter.choice == Some(0) { Meter::Hearts } else { Meter::Gauge };
                line.show_as(style, count.value, log.mosts[index]);
            }
        }
    }
}

/// A story or a quiz has no use for "Score 0".
pub fn is_shown(program: &Program, state: &State, index: usize) -> bool {
    let counter = &program.counters[index];
    let is_in_use = program.index.changes_score || state.counters[SCORE].value != 0.0;
    !counter.is_hidden && (counter.is_declared || index == SCORE && is_in_use)
}

/// Each counter's name and value, hidden ones too.
pub fn named_counters<'a>(
    program: &'a Program,
    state: &'a State,
) -> impl Iterator<Item = (&'a str, f64)> {
    let counters = program.counters.iter().zip(&state.counters).enumerate();
    counters
        .filter(|(index, _)| !program.is_unseen_level(*index))
        .map(|(_, (counter, count))| (counter.name.as_str(), count.value))
}
