//! What the search for pairs cost, for the status bar and the inspector.

use super::school::School;
use crate::scene::{Arg::*, Ink, Line, Mark, Notes, text};

/// The inspector draws no more tests than this. Only a pile has more in view.
const MOST_LINES: usize = 1500;

pub fn status(school: &School, line: &mut Line, tick_ms: f64) {
    let count = school.fish.len() as u64;
    // With brute force, show the search as it crawls along.
    let tally = match school.brute {
        Some((1.., so_far)) => so_far,
        _ => school.tally,
    };
    let args = [
        Big(count),
        Big(tally.tested),
        Big(count * count.saturating_sub(1) / 2),
        Big(tally.contacts),
        Num(tick_ms),
        Big(school.tally.ticks.max(tally.ticks).into()),
    ];
    let (fish, plain) = (text("{0} fish", "魚 {0} 匹"), text("{0} bodies", "物体 {0}"));
    line.put(if line.is_reskinned() { plain } else { fish }, &args);
    line.put(text("Pairs tested: {1}", "判定した組: {1}"), &args);
    line.put(text("Brute force: {2}", "総当たりなら: {2}"), &args);
    let cost = match school.brute {
        // No tick has been timed yet.
        _ if tick_ms == 0.0 => text("{3} contacts", "接触 {3}"),
        Some(_) => text("{3} contacts, {4} ms × {5} ticks", "接触 {3}、{4} ms × {5} 回"),
        None => text("{3} contacts, {4} ms a tick", "接触 {3}、{4} ms/ティック"),
    };
    line.put(cost, &args);
}

pub fn explain(school: &School, notes: &mut Notes) {
    if school.brute.is_some() {
        let words = "Brute force has no lanes: it tests each fish against every other.";
        return notes.row(text(words, "総当たりはレーンを使わず、すべての組を判定します。"), &[]);
    }
    let (broad, window) = (&school.broad, notes.window);
    broad.cells(window, &mut |lane| notes.mark(Mark::Outline(lane.into()), Ink::Guide));
    let mut counts = [0, 0];
    broad.proposals(window, school.limit, &mut |a, b, meet| {
        counts[usize::from(meet)] += 1;
        if counts[0] + counts[1] <= MOST_LINES {
            let (a, b) = (school.fish[a].rect().centre(), school.fish[b].rect().centre());
            let (mark, ink) =
                if meet { (Mark::Span(a, b), Ink::Hit) } else { (Mark::Line(a, b), Ink::Clear) };
            notes.mark(mark, ink);
        }
    });
    let args = [Count(counts[0]), Count(counts[1])];
    let rule = "Two fish are tested only if they share a lane and overlap from left to right.";
    notes.row(text(rule, "同じレーンで左右の範囲が重なる組だけを判定します。"), &args);
    notes.row(text("Green: {0} tested and apart", "緑: 判定して離れていた {0} 組"), &args);
    notes.row(text("Red: {1} in contact", "赤: 接触した {1} 組"), &args);
}
