//! Running rules in their order, and how a runaway is stopped.

use super::Play;
use super::body::Slot;
use crate::collide::Shape;
use crate::rules::script::{
    Clause, EDGES, Edge, Figure, KindId, Kinds, Script, Source, Term, Trigger, Value,
};
use crate::scene::{Arg, Error, Role, Text, Tick, text};

/// Rules may set each other off in a chain this long.
const MOST_DEPTH: usize = 1000;
/// About a tenth of a second. No game that can be played comes near it.
pub const MOST_WORK: usize = 4_000_000;
const WORK_OF_A_RULE: usize = 8;
const CAPTION_TICKS: u32 = 100;

/// The rules that may apply to each thing, in the page's order.
#[derive(Default)]
pub struct Index {
    /// For each kind, the kinds that it has a rule about hitting or being hit by.
    pub ruled: Vec<Kinds>,
    /// The same, and every pair with the player in it.
    pub watched: Vec<Kinds>,
    /// For each kind, the rules about its hits, and the rest that are about its bodies.
    pub hit_rules: Vec<Vec<usize>>,
    pub own_rules: Vec<Vec<usize>>,
    /// Conditions on counters and counts alone, and those that moving can change.
    pub on_counters: Vec<usize>,
    pub on_bodies: Vec<usize>,
    pub timers: Vec<usize>,
    pub inputs: Vec<usize>,
    pub players: Kinds,
    pub followed: Kinds,
    /// Kinds that are pushed or carried.
    pub moved_by_others: Kinds,
    pub carried: Kinds,
    /// Kinds of which some have a `data-life`.
    pub mortal: Kinds,
    pub removed_outside: Kinds,
    pub has_steppers: bool,
}

/// The bodies that a rule is running for, each with the kind that it had then.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub those: [Option<(KindId, Slot)>; 2],
    /// The one whose turn it is, in an action on many.
    pub each: Option<(KindId, Slot)>,
}

/// A rule that is waiting its turn.
pub struct Due {
    rule: usize,
    scope: Scope,
    depth: usize,
}

#[derive(Clone, Default)]
pub struct Memory {
    /// Seconds left on its timer, or whether its condition held: for the game, or by slot.
    pub marks: Vec<f64>,
    /// When it last ran, and when its `data-if` last held it back.
    pub ran: Option<Firing>,
    pub held_back: Option<Firing>,
}

/// What the inspector shows of a rule's turn.
#[derive(Clone, Copy)]
pub struct Firing {
    pub tick: u32,
    /// How many turns it had in that tick. The bodies are those of the first.
    pub times: usize,
    pub bodies: [Option<(KindId, Shape)>; 2],
}

impl Scope {
    pub fn those_of(&self, kind: KindId) -> impl Iterator<Item = Slot> + use<> {
        self.those.into_iter().flatten().filter(move |body| body.0 == kind).map(|body| body.1)
    }
}

impl Index {
    pub fn of(script: &Script) -> Self {
        let kinds = script.kinds.len();
        let mut index = Self {
            ruled: vec![Kinds::default(); kinds],
            hit_rules: vec![Vec::new(); kinds],
            own_rules: vec![Vec::new(); kinds],
            ..Self::default()
        };
        for (number, rule) in script.rules.iter().enumerate() {
            match &rule.trigger {
                Trigger::Hit { first, second, .. } => {
                    first.iter().for_each(|kind| index.ruled[kind].add_all(*second));
                    second.iter().for_each(|kind| index.ruled[kind].add_all(*first));
                    rule.about.iter().for_each(|kind| index.hit_rules[kind].push(number));
                    continue;
                }
                Trigger::Condition(clauses) if clauses.iter().any(is_about_bodies) => {
                    index.on_bodies.push(number);
                }
                Trigger::Condition(_) => index.on_counters.push(number),
                Trigger::Timer { .. } => index.timers.push(number),
                Trigger::Press(_) | Trigger::Release(_) | Trigger::Hold(..) | Trigger::Tap => {
                    index.inputs.push(number);
                }
                Trigger::Start | Trigger::LevelStart | Trigger::Notice(_) => {}
            }
            rule.about.iter().for_each(|kind| index.own_rules[kind].push(number));
        }
        for design in &script.designs {
            let is_played = design.is_steered() || design.has(Figure::Jump);
            for (kinds, applies) in [
                (
                    &mut index.players,
                    is_played || script.kinds[design.kind].role == Role::Player.name(),
                ),
                (&mut index.followed, design.camera),
                (&mut index.mortal, design.has(Figure::Life)),
                (
                    &mut index.removed_outside,
                    design.edges.contains(&Edge::Remove) && !design.is_lively(),
                ),
            ] {
                if applies {
                    kinds.add(design.kind);
                }
            }
            index.has_steppers |= design.has(Figure::Step);
            index.carried.add_all(design.carries);
            index.moved_by_others.add_all(design.carries);
            index.moved_by_others.add_all(design.pushes);
        }
        index.watched = index.ruled.clone();
        for kind in EDGES..kinds {
            index.watched[kind].add_all(index.players);
            index.players.iter().for_each(|player| index.watched[player].add(kind));
        }
        index
    }
}

fn is_about_bodies(clause: &Clause) -> bool {
    let is_property = |value: &Value| {
        value.choices.iter().any(|term| {
            matches!(term, Term::Read { source: Source::Property(..) | Source::Pointer(_), .. })
        })
    };
    match clause {
        Clause::Compare(left, _, right) => is_property(left) || is_property(right),
        _ => true,
    }
}

impl Play {
    pub(super) fn scope_of(&self, slot: Slot) -> Scope {
        Scope { those: [Some((self.bodies[slot].kind, slot)), None], each: None }
    }

    /// Gives a rule its turn, and says whether it ran.
    pub(super) fn fire(&mut self, number: usize, scope: &Scope, tick: &mut Tick) -> bool {
        let ran = self.fire_quietly(number, scope, tick);
        self.watch_counters();
        ran
    }

    /// The same, leaving the comparisons that it changes to be noticed later.
    pub(super) fn fire_quietly(&mut self, number: usize, scope: &Scope, tick: &mut Tick) -> bool {
        self.work += WORK_OF_A_RULE;
        if self.is_runaway(Some(number)) {
            return false;
        }
        let script = self.script.clone();
        let rule = &script.rules[number];
        let runs = self.holds(&rule.condition, scope);
        self.record(number, scope, runs);
        if runs {
            if !rule.caption.is_empty() {
                self.caption = Some((number, self.now.wrapping_add(CAPTION_TICKS)));
            }
            self.carry_out(&rule.actions, Some(number), scope, tick);
        }
        runs
    }

    fn record(&mut self, number: usize, scope: &Scope, ran: bool) {
        let memory = &mut self.memories[number];
        match if ran { &mut memory.ran } else { &mut memory.held_back } {
            Some(firing) if firing.tick == self.now => firing.times += 1,
            firing => {
                let shape = |slot: Slot| self.bodies[slot].shape.moved(self.bodies[slot].rewound);
                let bodies = scope.those.map(|body| body.map(|(kind, slot)| (kind, shape(slot))));
                *firing = Some(Firing { tick: self.now, times: 1, bodies });
            }
        }
    }

    pub(super) fn enqueue(&mut self, rule: usize, scope: Scope) {
        self.work += WORK_OF_A_RULE;
        if !self.is_runaway(Some(rule)) {
            self.queue.push_back(Due { rule, scope, depth: self.depth + 1 });
        }
    }

    /// Runs the rules that other rules have set off.
    pub(super) fn run_queue(&mut self, tick: &mut Tick) {
        let depth = self.depth;
        self.watch_counters();
        while let Some(due) = self.queue.pop_front() {
            self.depth = due.depth;
            self.fire(due.rule, &due.scope, tick);
        }
        self.depth = depth;
    }

    /// Whether the game has been stopped, or must be now for the sake of `rule`.
    pub(super) fn is_runaway(&mut self, rule: Option<usize>) -> bool {
        if self.depth > MOST_DEPTH || self.work > MOST_WORK {
            let message = text(
                "rules set each other off without end, or do too much in one tick. Break the chain, or hold this one back with data-if.",
                "ルールの連鎖が終わらないか、1 ティックの処理が多すぎます。連鎖を切るか、data-if で条件を付けてください。",
            );
            self.fail(rule, message, &[]);
        }
        self.failure.is_some()
    }

    /// Whether the game has been stopped, or must be now for a crowd around this body.
    pub(super) fn is_overworked(&mut self, slot: Slot) -> bool {
        if self.work > MOST_WORK && self.failure.is_none() {
            let message = text(
                "Too many bodies of \"{0}\" crowd each other. Spawn fewer, or spread them out.",
                "「{0}」が 1 か所に集まりすぎています。数を減らすか、散らばらせてください。",
            );
            let name = self.script.kinds[self.bodies[slot].kind].role.as_str();
            (self.failure, self.is_over) = (Some(Error::new(message, &[Arg::Str(name)])), true);
        }
        self.failure.is_some()
    }

    /// Stops the game for the sake of a rule, or else of `run()`.
    pub(super) fn fail(&mut self, rule: Option<usize>, message: Text, args: &[Arg]) {
        if self.failure.is_none() {
            let error = Error::new(message, args);
            self.failure = Some(match rule {
                Some(rule) => self.script.rules[rule].element.blame("data-then", error),
                None => error.within(text("run(): ", "run(): "), &[]),
            });
        }
        self.is_over = true;
    }
}
