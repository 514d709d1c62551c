//! What the inspector says: the counters, and which rules ran or were held back, and on what.

use super::read::clipped;
use super::run::{Firing, Play};
use super::script::{EDGES, Rule};
use crate::collide::{Rect, Vec2};
use crate::scene::{Arg, Ink, Mark, Notes, Text, text};

/// Rows for rules. The counters have one before them, and the numbers of bodies one after.
const ROWS: usize = 5;
/// From a body to the middle of its name, as a share of the window's width.
const LABEL_OFFSET: f64 = 0.03;
/// The bodies of a rule stay marked for this many ticks, so that they can be seen at full speed.
const MARKED_TICKS: u32 = 30;

pub fn rules(play: &Play, notes: &mut Notes) {
    // Hidden ones too.
    let counters = play.script.counters.iter().zip(&play.counters);
    let counters = &mut counters.map(|(counter, &value)| (counter.name.as_str(), value));
    list(play, text("Tick {0}{1}", "ティック {0}{1}"), counters, notes);
    let mut turns: Vec<(usize, bool, Firing)> = Vec::new();
    for (number, memory) in play.memories.iter().enumerate() {
        turns.extend(memory.ran.map(|firing| (number, true, firing)));
        turns.extend(memory.held_back.map(|firing| (number, false, firing)));
    }
    // What ran is drawn over what was held back.
    for (ran, ink) in [(false, Ink::Clear), (true, Ink::Hit)] {
        let recent = turns.iter().filter(|turn| play.now - turn.2.tick < MARKED_TICKS);
        recent.filter(|turn| turn.1 == ran).for_each(|turn| mark(play, &turn.2, ink, notes));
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
    let kinds = play.script.kinds.iter().zip(&play.members).skip(EDGES);
    let counts = &mut kinds.map(|(kind, members)| (kind.role.as_str(), members.len() as f64));
    list(play, text("Bodies{1}", "ものの数{1}"), counts, notes);
}

/// A row of names and their numbers, after a `heading` whose `{1}` is the list.
fn list(
    play: &Play,
    heading: Text,
    numbers: &mut dyn Iterator<Item = (&str, f64)>,
    notes: &mut Notes,
) {
    let mut row = String::new();
    for (name, value) in numbers {
        let args = [Arg::Str(name), Arg::Num(value)];
        text("\u{a0}· {0}\u{a0}{1}", "\u{a0}· {0}\u{a0}{1}").write(&mut row, notes.lang(), &args);
    }
    notes.row(heading, &[Arg::Count(play.now as usize), Arg::Str(&row)]);
}

/// Outlines the bodies of a rule's turn, and names the first above and the second below.
fn mark(play: &Play, firing: &Firing, ink: Ink, notes: &mut Notes) {
    // Letters keep their size on the screen, so they stand farther off in a wide window.
    let offset = notes.window.w * LABEL_OFFSET;
    let bodies = firing.bodies.iter().flatten().filter(|body| body.0 >= EDGES);
    for (&(kind, shape), side) in bodies.zip([-1.0, 1.0]) {
        let beside = |rows: f64| {
            shape.centre() + Vec2::new(0.0, rows.signum() * shape.bounds().h / 2.0 + rows * offset)
        };
        // With no room on its own side, it stands beyond the other's.
        let place =
            beside(if notes.window.contains(beside(side * 1.5)) { side } else { -2.5 * side });
        let in_view = Rect::around(place, 4.0 * offset, 2.0 * offset).clamped(&notes.window);
        notes.mark(Mark::Outline(shape), ink);
        notes.mark(Mark::Label(in_view.centre(), play.script.kinds[kind].role.as_str()), ink);
    }
}

fn describe(play: &Play, rule: &Rule, ran: bool, firing: &Firing, notes: &mut Notes) {
    let mut about = String::new();
    for &(kind, shape) in firing.bodies.iter().flatten().filter(|body| body.0 >= EDGES) {
        let (name, at) = (play.script.kinds[kind].role.as_str(), shape.bounds().corner());
        let args = [Arg::Str(name), Arg::Num(at.x.round()), Arg::Num(at.y.round())];
        text(" [{0} at {1}, {2}]", "［{0} {1}, {2}］").write(&mut about, notes.lang(), &args);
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
