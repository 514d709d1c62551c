//! What the inspector says: the counters, the latest hit, and which rules ran or were held back.

use super::axis;
use crate::collide::{Collider, Rect, Relation, overlap};
use crate::rules::program::{EDGES, Program, Rule};
use crate::rules::run::{Firing, Log, State};
use crate::scene::{Arg, Ink, Lang, Notes, Role, Text, text};
use std::ops::Range;

/// Rows for rules.
const ROWS: usize = 5;
/// Rows for the numbers of bodies.
const BODY_ROWS: usize = 12;
/// The bodies of a rule stay marked for this many ticks, so that they can be seen at full speed.
const MARKED_TICKS: u32 = 30;
const EDGE_NAMES: [Text; EDGES] = [
    text("the left edge", "左の端"),
    text("the right edge", "右の端"),
    text("the top edge", "上の端"),
    text("the bottom edge", "下の端"),
];

/// A rule's number, whether it ran, and when.
type Turn<'a> = (usize, bool, &'a Firing);

pub fn explain(program: &Program, state: &State, log: &Log, notes: &mut Notes) {
    let heading =
        text("Tick {0}", "ティック {0}").fill(notes.lang(), &[Arg::Count(state.now as usize)]);
    list(&heading, &mut super::named_counters(program, state), notes);
    let mut turns: Vec<Turn> = Vec::new();
    for (number, [held_back, ran]) in log.firings.iter().enumerate() {
        turns.extend(
            ran.as_ref()
                .map(|firing| (number, true, firing))
                .into_iter()
                .chain(held_back.as_ref().map(|firing| (number, false, firing))),
        );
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
    let bodies = in_view(program, state, notes.window);
    // A hidden body has no sprite for the inspector to go by, and may be just what it is opened for.
    for (_, role, collider) in bodies.iter().filter(|body| state.bodies.peek(body.0).is_hidden) {
        axis::outline(collider, ink_of(role), notes);
    }
    if program.index.has_polygons {
        for (_, role, collider) in
            bodies.iter().filter(|body| matches!(body.2, Collider::Polygon(_)))
        {
            axis::outline(collider, ink_of(role), notes);
        }
        // One pair at a time, and a rule's comes first.
        let is_a_pair =
            |turn: Turn| turn.2.bodies.iter().flatten().filter(|body| body.0 >= EDGES).count() == 2;
        if !marked.is_some_and(is_a_pair) {
            nearest_pair(program, state, &bodies, notes);
        }
    }
    if turns.is_empty() && !program.rules.is_empty() {
        notes.row(text("No rule has had its turn yet.", "まだどのルールも動いていません。"), &[]);
    }
    if let Some(turn) = &marked {
        describe(program, state, log, turn, notes);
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
            describe(program, state, log, &turn, notes);
        }
    }
    buttons(program, state, log, notes);
    own_numbers(program, state, marked, notes);
    let kinds = program.kinds.iter().zip(&state.members).skip(EDGES);
    let counts =
        Vec::from_iter(kinds.map(|(kind, members)| (notes.role(&kind.role), members.len() as f64)));
    list(text("Bodies", "ものの数").get(notes.lang()), &mut counts.into_iter(), notes);
}

/// A row of names and their numbers.
fn list(heading: &str, numbers: &mut dyn Iterator<Item = (&str, f64)>, notes: &mut Notes) {
    let mut row = String::from(heading);
    for (name, value) in numbers {
        text("\u{a0}· {0}\u{a0}{1}", "\u{a0}· {0}\u{a0}{1}").write(
            &mut row,
            notes.lang(),
            &[Arg::Str(name), Arg::Num(value)],
        );
    }
    notes.row(text("{0}", "{0}"), &[Arg::Str(&row)]);
}

/// Shows the bodies of a rule's turn as they were then. After that tick they have moved on, so their
/// outlines fade and lose their names, which would stand by whatever is there now.
fn mark(program: &Program, state: &State, &(_, ran, firing): &Turn, notes: &mut Notes) {
    let is_present = firing.tick == state.now;
    let bodies = firing.bodies.iter().flatten().filter(|(kind, ..)| *kind >= EDGES);
    let bodies = Vec::from_iter(bodies.map(|(kind, collider, _)| (program.role(*kind), collider)));
    for &body in &bodies {
        if is_present {
            axis::name(body, if ran { Ink::Hit } else { Ink::Clear }, notes);
        } else {
            axis::outline(body.1, Ink::Guide, notes);
        }
    }
    if let [first, second] = bodies[..] {
        if !is_present {
            let then = text("As they were at tick {0}:", "ティック {0} の時点では:");
            notes.row(then, &[Arg::Count(firing.tick as usize)]);
        }
        match (first.1, second.1) {
            (&Collider::Shape(a), &Collider::Shape(b)) => {
                notes.compare([(first.0, a), (second.0, b)])
            }
            // The first shadow has the player's colour.
            _ if ink_of(second.0) == Ink::Body => axis::explain([second, first], is_present, notes),
            _ => axis::explain([first, second], is_present, notes),
        }
    }
}

fn ink_of(role: &str) -> Ink {
    if role == Role::Player.name() { Ink::Body } else { Ink::Other }
}

/// The hit shape of each body in view, with its slot and role.
fn in_view<'a>(
    program: &'a Program,
    state: &State,
    window: Rect,
) -> Vec<(usize, &'a str, Collider)> {
    let mut slots = Vec::new();
    state.list_in_view(program, Some(window), &mut slots);
    let bodies = slots.into_iter().filter_map(|slot| {
        let body = state.bodies.peek(slot);
        let collider = body.collider();
        let shows = overlap(collider.bounds(), window).relation != Relation::Apart;
        (body.is_alive() && shows).then(|| (slot, program.role(body.kind), collider))
    });
    bodies.collect()
}

/// Explains the player and the body that is nearest to it, among the pairs that have a polygon.
fn nearest_pair(
    program: &Program,
    state: &State,
    bodies: &[(usize, &str, Collider)],
    notes: &mut Notes,
) {
    let player = state.player(program);
    let Some((slot, role, ours)) = bodies.iter().find(|body| Some(body.0) == player) else {
        return;
    };
    let is_polygon = |collider: &Collider| matches!(collider, Collider::Polygon(_));
    let (mut nearest, mut deepest) = (None, f64::MIN);
    for (other, role, theirs) in
        bodies.iter().filter(|body| is_polygon(ours) || is_polygon(&body.2))
    {
        // No shape is nearer than its bounds, which are much quicker to test.
        let may_be_nearer = overlap(ours.bounds(), theirs.bounds()).depth >= deepest.min(0.0);
        let is_tied =
            || state.bodies.peek(*slot).is_tied(*slot, *other, &state.bodies.peek(*other));
        if other != slot && may_be_nearer && !is_tied() {
            let depth = overlap(ours, theirs).depth;
            if depth > deepest {
                (nearest, deepest) = (Some((*role, theirs)), depth);
            }
        }
    }
    if let Some(nearest) = nearest {
        axis::name((role, ours), Ink::Body, notes);
        axis::name(nearest, Ink::Other, notes);
        axis::explain([(role, ours), nearest], true, notes);
    }
}

fn describe(
    program: &Program,
    state: &State,
    log: &Log,
    &(number, ran, firing): &Turn,
    notes: &mut Notes,
) {
    let Rule { written: [when, _, then, otherwise], words, .. } = &program.rules[number];
    let (mut about, lang) = (String::new(), notes.lang());
    for &(kind, ref collider, _) in firing.bodies.iter().flatten() {
        let at = collider.shape().bounds().corner();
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
    let when = if when.is_empty() {
        super::filled(words, log).into()
    } else {
        with_numbers(program, log, number, 0, ran)
    };
    let condition = with_numbers(program, log, number, 1, ran);
    let (message, actions) = match ran {
        true if condition.is_empty() => (text("{0}: {1} → {3}{4}", "{0}: {1} → {3}{4}"), then),
        true => (text("{0}: {1}, if {2} → {3}{4}", "{0}: {1}、{2} なので → {3}{4}"), then),
        false if otherwise.is_empty() => (
            text("{0}: {1}: held back by data-if {2}{4}", "{0}: {1}: data-if「{2}」で見送り{4}"),
            then,
        ),
        false => {
            (text("{0}: {1}, not {2} → {3}{4}", "{0}: {1}、{2} でないので → {3}{4}"), otherwise)
        }
    };
    let actions = if actions.is_empty() { &words.text } else { actions };
    let [when, condition, actions, about] =
        [&when, &condition, actions, &about].map(|it| Arg::Str(it));
    let args = [Arg::Count(firing.tick as usize), when, condition, actions, about];
    notes.row_marked(firing.tick == state.now, message, &args);
}

/// A rule's trigger (0) or condition (1) as it was written, and again with its numbers filled in.
fn with_numbers(
    program: &Program,
    log: &Log,
    number: usize,
    attribute: usize,
    ran: bool,
) -> String {
    let rule = &program.rules[number];
    let written = Vec::from_iter(rule.written[attribute].chars());
    let (mut out, mut done) = (rule.written[attribute].clone(), 0);
    for (reading, values) in rule.readings.iter().zip(&log.readings[number]) {
        let Range { start, end } = reading.characters;
        if reading.attribute == attribute && start >= done {
            out.push_str(if done == 0 { " (" } else { "" });
            out.extend(&written[done..start]);
            let value = values[usize::from(ran)].map_or(Arg::Str("?"), Arg::Num);
            text("{0}", "").write(&mut out, Lang::En, &[value]);
            done = end - usize::from(written[end - 1] == ' ');
        }
    }
    if done > 0 {
        out.extend(written[done..].iter().chain(&[')']));
    }
    out
}

/// Why each button that is disabled is so.
fn buttons(program: &Program, state: &State, log: &Log, notes: &mut Notes) {
    let choices = state.page(program).map_or(&[][..], |(_, page)| &program.rules[page].parts);
    let all = program.buttons.iter().map(|button| button.rule).chain(choices.iter().copied());
    for rule in all.filter(|&rule| !log.is_enabled[rule]) {
        let label = super::filled(&program.rules[rule].words, log);
        let args = [Arg::Str(&label), Arg::Str(&with_numbers(program, log, rule, 1, false))];
        notes.row(text("“{0}” needs {1}", "「{0}」の条件: {1}"), &args);
    }
}

/// The numbers of the marked bodies, and of the first few others in view that have any.
fn own_numbers(program: &Program, state: &State, marked: Option<Turn>, notes: &mut Notes) {
    let window = notes.window;
    let marked =
        Vec::from_iter(marked.iter().flat_map(|turn| &turn.2.bodies).flatten().map(|body| body.2));
    let mut slots = Vec::new();
    state.list_in_view(program, Some(window), &mut slots);
    slots.extend(Vec::from_iter(
        marked.iter().filter(|&&slot| slot < state.bodies.len() && !slots.contains(&slot)),
    ));
    let bodies = slots.into_iter().map(|slot| (slot, state.bodies.peek(slot)));
    let has_any = bodies.filter(|(_, body)| body.is_alive() && !body.own.is_empty());
    let (first, rest): (Vec<_>, Vec<_>) = has_any.partition(|(slot, _)| marked.contains(slot));
    let in_view = rest.into_iter().filter(|(_, body)| window.contains(body.centre()));
    for (_, body) in first.into_iter().chain(in_view).take(BODY_ROWS) {
        let (at, name) = (body.picture().corner(), notes.role(program.role(body.kind)));
        let args = [Arg::Str(name), Arg::Num(at.x.round()), Arg::Num(at.y.round())];
        let heading = text("{0} at {1}, {2}", "{0} {1}, {2}").fill(notes.lang(), &args);
        list(&heading, &mut super::sprites::own_numbers(program, &body), notes);
    }
}
