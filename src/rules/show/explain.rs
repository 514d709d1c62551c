//! What the inspector says: the counters, the latest hit, and which rules ran or were held back.

use crate::rules::program::{EDGES, Program, Rule};
use crate::rules::run::{Firing, Log, State};
use crate::scene::{Arg, Ink, Mark, Notes, Text, text};

/// Rows for rules.
const ROWS: usize = 5;
/// The bodies of a rule stay marked for this many ticks, so that they can be seen at full speed.
const MARKED_TICKS: u32 = 30;
const EDGE_NAMES: [Text; EDGES] = [
    text("the left edge", "左の端"),
    text("the right edge", "右の端"),
    text("the top edge", "上の端"),
    text("the bottom edge", "下の端"),
];

/// A rule's number, whether it ran, and when.
type Turn = (usize, bool, Firing);

pub fn explain(program: &Program, state: &State, log: &Log, notes: &mut Notes) {
    list(
        text("Tick {0}{1}", "ティック {0}{1}"),
        state,
        &mut super::named_counters(program, state),
        notes,
    );
    let mut turns: Vec<Turn> = Vec::new();
    for (number, [held_back, ran]) in log.firings.iter().enumerate() {
        turns.extend(
            ran.map(|firing| (number, true, firing))
                .into_iter()
                .chain(held_back.map(|firing| (number, false, firing))),
        );
    }
    if turns.is_empty() {
        notes.row(text("No rule has had its turn yet.", "まだどのルールも動いていません。"), &[]);
    }
    // Only the latest bodies are marked, or marks would pile up. A hit counts for more than a timer.
    let is_marked =
        |turn: &&Turn| state.now - turn.2.tick < MARKED_TICKS && turn.2.bodies[0].is_some();
    let marked = turns
        .iter()
        .rev()
        .filter(is_marked)
        .max_by_key(|turn| (turn.2.bodies[1].is_some(), turn.2.tick, turn.1))
        .copied();
    if let Some(turn) = &marked {
        describe(program, state, turn, notes);
        mark(program, state, turn, notes);
    }
    turns.retain(|turn| marked.is_none_or(|marked| (turn.0, turn.1) != (marked.0, marked.1)));
    for row in 0..ROWS {
        let latest = (0..turns.len()).rev().max_by_key(|&place| turns[place].2.tick);
        let Some(turn) = latest.map(|place| turns.remove(place)) else { break };
        let hidden = turns.iter().filter(|turn| turn.2.tick == state.now).count();
        if row == ROWS - 1 && hidden > 0 {
            let message = text("{0} more rules in this tick", "このティックにあと {0} 個のルール");
            notes.row_marked(true, message, &[Arg::Count(hidden + 1)]);
        } else {
            describe(program, state, &turn, notes);
        }
    }
    let kinds = program.kinds.iter().zip(&state.members).skip(EDGES);
    let counts =
        Vec::from_iter(kinds.map(|(kind, members)| (notes.role(&kind.role), members.len() as f64)));
    list(text("Bodies{1}", "ものの数{1}"), state, &mut counts.into_iter(), notes);
}

/// A row of names and their numbers, after a `heading` whose `{1}` is the list.
fn list(
    heading: Text,
    state: &State,
    numbers: &mut dyn Iterator<Item = (&str, f64)>,
    notes: &mut Notes,
) {
    let mut row = String::new();
    for (name, value) in numbers {
        text("\u{a0}· {0}\u{a0}{1}", "\u{a0}· {0}\u{a0}{1}").write(
            &mut row,
            notes.lang(),
            &[Arg::Str(name), Arg::Num(value)],
        );
    }
    notes.row(heading, &[Arg::Count(state.now as usize), Arg::Str(&row)]);
}

/// Shows the bodies of a rule's turn as they were then. After that tick they have moved on, so their
/// outlines fade and lose their names, which would stand by whatever is there now.
fn mark(program: &Program, state: &State, &(_, ran, firing): &Turn, notes: &mut Notes) {
    let is_present = firing.tick == state.now;
    let bodies = firing.bodies.iter().flatten().filter(|(kind, _)| *kind >= EDGES);
    let bodies = Vec::from_iter(bodies.map(|&(kind, shape)| (program.role(kind), shape)));
    for &(name, shape) in &bodies {
        if is_present {
            notes.name(shape, name, if ran { Ink::Hit } else { Ink::Clear });
        } else {
            notes.mark(Mark::Outline(shape), Ink::Guide);
        }
    }
    if let [first, second] = bodies[..] {
        if !is_present {
            let then = text("As they were at tick {0}:", "ティック {0} の時点では:");
            notes.row(then, &[Arg::Count(firing.tick as usize)]);
        }
        notes.compare([first, second]);
    }
}

fn describe(program: &Program, state: &State, &(number, ran, firing): &Turn, notes: &mut Notes) {
    let Rule { written: [when, condition, then], caption, .. } = &program.rules[number];
    let (mut about, lang) = (String::new(), notes.lang());
    for &(kind, shape) in firing.bodies.iter().flatten() {
        let at = shape.bounds().corner();
        match EDGE_NAMES.get(kind) {
            Some(&edge) => text(" [{0}]", "［{0}］").write(&mut about, lang, &[Arg::Text(edge)]),
            None => {
                let args = [
                    Arg::Str(notes.role(program.role(kind))),
                    Arg::Num(at.x.round()),
                    Arg::Num(at.y.round()),
                ];
                text(" [{0} at {1}, {2}]", "［{0} {1}, {2}］").write(&mut about, lang, &args);
            }
        }
    }
    if firing.times > 1 {
        text(" ×{0}", " ×{0}").write(&mut about, lang, &[Arg::Count(firing.times)]);
    }
    let (message, detail) = match ran {
        true => (
            text("{0}: {1} → {2}{3}", "{0}: {1} → {2}{3}"),
            caption.as_ref().filter(|_| then.is_empty()).unwrap_or(then),
        ),
        false => (
            text("{0}: {1}: held back by data-if {2}{3}", "{0}: {1}: data-if「{2}」で見送り{3}"),
            condition,
        ),
    };
    let args =
        [Arg::Count(firing.tick as usize), Arg::Str(when), Arg::Str(detail), Arg::Str(&about)];
    notes.row_marked(firing.tick == state.now, message, &args);
}
