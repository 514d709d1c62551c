//! What the inspector says: the counters, and which rules ran or were held back, and on what.

use super::play::{Firing, Play};
use super::read::clipped;
use super::script::{EDGES, Rule};
use crate::scene::{Arg, Ink, Mark, Notes, text};

/// Rows for rules. The first of the panel's six is for the counters.
const ROWS: usize = 5;
/// The bodies of a rule stay marked for this many ticks, so that they can be seen at full speed.
const MARKED_TICKS: u32 = 30;

pub fn rules(play: &Play, notes: &mut Notes) {
    counters(play, notes);
    let mut turns: Vec<(usize, bool, Firing)> = Vec::new();
    for (number, memory) in play.memories.iter().enumerate() {
        turns.extend(memory.ran.map(|firing| (number, true, firing)));
        turns.extend(memory.held_back.map(|firing| (number, false, firing)));
    }
    if turns.is_empty() {
        notes.row(text("No rule has had its turn yet.", "まだどのルールも動いていません。"), &[]);
    }
    for row in 0..ROWS {
        let latest = (0..turns.len()).rev().max_by_key(|&place| turns[place].2.tick);
        let Some((number, ran, firing)) = latest.map(|place| turns.remove(place)) else { break };
        let hidden = turns.iter().filter(|turn| turn.2.tick == play.now).count();
        if row == ROWS - 1 && hidden > 0 {
            let message = text("{0} more rules in this tick", "このティックにあと {0} 個のルール");
            notes.row_marked(true, message, &[Arg::Count(hidden + 1)]);
        } else {
            describe(play, &play.script.rules[number], ran, &firing, notes);
        }
    }
}

/// Hidden counters too, and the number of bodies of each role.
fn counters(play: &Play, notes: &mut Notes) {
    let mut row = String::new();
    let counters = play
        .script
        .counters
        .iter()
        .zip(&play.counters)
        .map(|(counter, &value)| (counter.name.as_str(), value));
    let counts = play
        .script
        .kinds
        .iter()
        .zip(&play.members)
        .skip(EDGES)
        .map(|(kind, members)| (kind.role.name(), members.len() as f64));
    for (name, value) in counters.chain(counts) {
        text(" · {0}\u{a0}{1}", " · {0}\u{a0}{1}").write(
            &mut row,
            notes.lang(),
            &[Arg::Str(name), Arg::Num(value)],
        );
    }
    notes.row(
        text("Tick {0}{1}", "ティック {0}{1}"),
        &[Arg::Count(play.now as usize), Arg::Str(&row)],
    );
}

fn describe(play: &Play, rule: &Rule, ran: bool, firing: &Firing, notes: &mut Notes) {
    let mut about = String::new();
    for &(kind, shape) in firing.bodies.iter().flatten().filter(|body| body.0 >= EDGES) {
        let (name, at) = (play.script.kinds[kind].role.name(), shape.bounds().corner());
        let args = [Arg::Str(name), Arg::Num(at.x.round()), Arg::Num(at.y.round())];
        text(" [{0} at {1}, {2}]", "［{0} {1}, {2}］").write(&mut about, notes.lang(), &args);
        if play.now - firing.tick < MARKED_TICKS {
            notes.mark(Mark::Outline(shape), if ran { Ink::Hit } else { Ink::Clear });
            notes.mark(Mark::Label(at, name), if ran { Ink::Hit } else { Ink::Clear });
        }
    }
    if firing.times > 1 {
        text(" ×{0}", " ×{0}").write(&mut about, notes.lang(), &[Arg::Count(firing.times)]);
    }
    let [when, condition, then] = &rule.written;
    let (message, detail) = match ran {
        true => (
            text("{0}: {1} → {2}{3}", "{0}: {1} → {2}{3}"),
            if then.is_empty() { &rule.caption } else { then },
        ),
        false => (
            text("{0}: {1}: held back by data-if {2}{3}", "{0}: {1}: data-if「{2}」で見送り{3}"),
            condition,
        ),
    };
    let args = [
        Arg::Count(firing.tick as usize),
        Arg::Str(when),
        Arg::Str(&clipped(detail)),
        Arg::Str(&about),
    ];
    notes.row_marked(firing.tick == play.now, message, &args);
}
