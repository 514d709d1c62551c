//! When rules fire, in what order, and how a runaway is stopped.

use super::Play;
use super::body::{Body, Slot, TICK};
use crate::collide::{Relation, Shape, Vec2, overlap};
use crate::scene::{Arg, Error, Role, Text, Tick, text};
use crate::scenes::custom::script::{
    Clause, EDGES, Edge, Figure, KindId, Kinds, Notice, Pick, Script, Source, Term, Trigger, Value,
    Who,
};

/// Rules may set each other off in a chain this long.
const MOST_DEPTH: usize = 1000;
/// About a tenth of a second. No game that can be played comes near it.
pub const MOST_WORK: usize = 4_000_000;
const WORK_OF_A_RULE: usize = 8;
const CAPTION_TICKS: u32 = 100;
/// A whole turn of the hue that the stylesheet takes from a layer, so that a kind keeps its colour.
const LAYERS_IN_A_TIER: u16 = 360;
/// A timer this near to zero is due: sixty ticks of 1/60 s don't add up exactly.
const DUE: f64 = 1e-9;

/// The rules that may apply to each thing, in the page's order.
#[derive(Default)]
pub struct Index {
    /// For each kind, the kinds that it has a rule about hitting or being hit by.
    pub ruled: Vec<Kinds>,
    /// The same, and every pair with the player in it.
    pub watched: Vec<Kinds>,
    /// For each kind, the rules about its hits, and the rest that are about its bodies.
    pub hit_rules: Vec<Vec<usize>>,
    own_rules: Vec<Vec<usize>>,
    /// Conditions on counters and counts alone, and those that moving can change.
    on_counters: Vec<usize>,
    on_bodies: Vec<usize>,
    timers: Vec<usize>,
    inputs: Vec<usize>,
    pub players: Kinds,
    pub followed: Kinds,
    /// Kinds that are pushed or carried.
    pub moved_by_others: Kinds,
    pub carried: Kinds,
    /// Kinds of which some have a `data-life`.
    mortal: Kinds,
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
    marks: Vec<f64>,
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
                (&mut index.players, is_played || script.kinds[design.kind].role == Role::Player),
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

/// # Running rules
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
    fn fire_quietly(&mut self, number: usize, scope: &Scope, tick: &mut Tick) -> bool {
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

    fn enqueue(&mut self, rule: usize, scope: Scope) {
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
            let name = self.script.kinds[self.bodies[slot].kind].role.name();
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

/// # Triggers
impl Play {
    /// The rule's timer or flag, for a body or else (slot 0) for the game.
    fn mark(&mut self, rule: usize, slot: Slot) -> &mut f64 {
        let marks = &mut self.memories[rule].marks;
        if marks.len() <= slot {
            marks.resize(slot + 1, 0.0);
        }
        &mut marks[slot]
    }

    pub(super) fn start(&mut self, tick: &mut Tick) {
        for (number, rule) in self.script.clone().rules.iter().enumerate() {
            if matches!(rule.trigger, Trigger::Start | Trigger::LevelStart) {
                self.fire(number, &Scope::default(), tick);
            }
        }
        self.run_queue(tick);
    }

    pub(super) fn change_level(&mut self, tick: &mut Tick) {
        while let Some((level, rule)) = self.next_level.take() {
            self.depth += 1;
            if self.is_runaway(rule) || self.is_over {
                break;
            }
            if let Some(counter) = self.script.level_counter() {
                self.counters[counter] += (level - self.level) as f64;
            }
            self.lay_out(level);
            // Counts are not looked at until the level has what its rules spawn.
            for (number, rule) in self.script.clone().rules.iter().enumerate() {
                if matches!(rule.trigger, Trigger::LevelStart) && self.now > 0 {
                    self.fire_quietly(number, &Scope::default(), tick);
                }
            }
            self.run_queue(tick);
        }
        self.depth = 0;
    }

    pub(super) fn notice(&mut self, notice: Notice, slot: Slot) {
        for &number in &self.index.clone().own_rules[self.bodies[slot].kind] {
            if matches!(self.script.rules[number].trigger, Trigger::Notice(of) if of == notice) {
                self.enqueue(number, self.scope_of(slot));
            }
        }
    }

    pub(super) fn take_input(&mut self, tick: &mut Tick) {
        let (script, index) = (self.script.clone(), self.index.clone());
        for &number in &index.inputs {
            let is_due = match &script.rules[number].trigger {
                Trigger::Press(button) => self.controls.is_pressed(*button),
                Trigger::Release(button) => self.controls.is_released(*button),
                Trigger::Hold(button, None) => self.controls.is_held(*button),
                Trigger::Hold(button, Some(wait)) => {
                    let left = *self.mark(number, 0) - TICK * tick.speed * self.tempo;
                    let is_due = left <= DUE && self.controls.is_held(*button);
                    *self.mark(number, 0) =
                        if is_due { self.wait(wait, &Scope::default()) } else { left };
                    is_due
                }
                _ => false,
            };
            if is_due {
                self.fire(number, &Scope::default(), tick);
            }
        }
        self.run_queue(tick);
        while let Some(point) = self.controls.take_tap() {
            let tapped = self.tapped(point).map(|slot| self.scope_of(slot)).unwrap_or_default();
            for &number in &index.inputs {
                let rule = &script.rules[number];
                let is_about_it = tapped.those[0].is_some_and(|(kind, _)| rule.about.has(kind));
                if matches!(rule.trigger, Trigger::Tap) && (is_about_it || rule.about.is_empty()) {
                    self.fire(number, &if is_about_it { tapped } else { Scope::default() }, tick);
                }
            }
            self.run_queue(tick);
        }
    }

    /// Of the bodies that have a rule for taps and their picture at `point`, the one on top.
    fn tapped(&self, point: Vec2) -> Option<Slot> {
        let rules = self.index.inputs.iter().map(|&number| &self.script.rules[number]);
        let slots = rules.flat_map(|rule| rule.about.iter()).flat_map(|kind| &self.members[kind]);
        let is_there = |slot: &Slot| {
            let body = &self.bodies[*slot];
            body.picture().contains(point) || overlap(point, body.shape).relation != Relation::Apart
        };
        slots.copied().filter(is_there).max_by_key(|&slot| (self.layer(&self.bodies[slot]), slot))
    }

    /// Which bodies are drawn over which: the player, then what moves, then later kinds.
    pub fn layer(&self, body: &Body) -> u16 {
        let tier = if self.is_player(body.kind) { 2 } else { u16::from(body.is_mobile) };
        tier * LAYERS_IN_A_TIER + (body.kind - EDGES) as u16
    }

    fn wait(&mut self, wait: &Value, scope: &Scope) -> f64 {
        self.draw(wait, false, scope).unwrap_or(wait.bounds.1)
    }

    pub(super) fn restart_timers(&mut self) {
        let script = self.script.clone();
        for &number in &self.index.clone().timers {
            let rule = &script.rules[number];
            if let (Trigger::Timer { wait, .. }, true) = (&rule.trigger, rule.about.is_empty()) {
                *self.mark(number, 0) = self.wait(wait, &Scope::default());
            }
        }
    }

    /// Sets up the timers and flags of a body that has just become one of its kind.
    pub(super) fn start_timers(&mut self, slot: Slot) {
        let script = self.script.clone();
        for &number in &self.index.clone().own_rules[self.bodies[slot].kind] {
            self.work += 1;
            match &script.rules[number].trigger {
                Trigger::Timer { wait, .. } => {
                    *self.mark(number, slot) = self.wait(wait, &self.scope_of(slot));
                }
                Trigger::Condition(_) => *self.mark(number, slot) = 0.0,
                _ => {}
            }
        }
    }

    pub(super) fn run_timers(&mut self, tick: &mut Tick) {
        let (script, index) = (self.script.clone(), self.index.clone());
        let dt = TICK * tick.speed * self.tempo;
        for &number in &index.timers {
            let rule = &script.rules[number];
            if rule.about.is_empty() {
                *self.mark(number, 0) -= dt;
                self.ring(number, &Scope::default(), tick);
            }
            for kind in rule.about.iter() {
                let (start, dt) = (self.chosen.len(), dt * self.tempos[kind]);
                for &slot in &self.members[kind] {
                    let left = &mut self.memories[number].marks[slot];
                    *left -= dt;
                    self.chosen.extend((*left <= DUE).then_some(slot));
                }
                for place in start..self.chosen.len() {
                    let those = [Some((kind, self.chosen[place])), None];
                    self.ring(number, &Scope { those, each: None }, tick);
                }
                self.chosen.truncate(start);
            }
        }
        for kind in index.mortal.iter() {
            for rank in (0..self.members[kind].len()).rev() {
                let slot = self.members[kind][rank];
                self.bodies[slot].life -= dt * self.tempos[kind];
                if self.bodies[slot].life <= DUE {
                    self.remove(slot);
                }
            }
        }
        self.run_queue(tick);
    }

    /// Fires a timer as often as it is due.
    fn ring(&mut self, number: usize, scope: &Scope, tick: &mut Tick) {
        let script = self.script.clone();
        let Trigger::Timer { wait, repeats } = &script.rules[number].trigger else { return };
        let slot = scope.those[0].map_or(0, |(_, slot)| slot);
        while *self.mark(number, slot) <= DUE && self.is_as_it_was(scope) && self.failure.is_none()
        {
            *self.mark(number, slot) +=
                if *repeats { self.wait(wait, scope) } else { f64::INFINITY };
            self.fire(number, scope, tick);
        }
    }

    fn is_as_it_was(&self, scope: &Scope) -> bool {
        scope.those[0].is_none_or(|(kind, slot)| {
            self.bodies[slot].is_alive() && self.bodies[slot].kind == kind
        })
    }

    /// Whether a rule's condition has become true since this was last asked.
    fn has_risen(&mut self, number: usize, scope: &Scope) -> bool {
        let script = self.script.clone();
        let Trigger::Condition(clauses) = &script.rules[number].trigger else { return false };
        let is_true = self.holds(clauses, scope);
        let slot = scope.those[0].map_or(0, |(_, slot)| slot);
        std::mem::replace(self.mark(number, slot), is_true.into()) == 0.0 && is_true
    }

    /// Notes what is true from the outset, and so has not become true.
    pub(super) fn note_conditions(&mut self) {
        for (number, rule) in self.script.clone().rules.iter().enumerate() {
            if rule.about.is_empty() {
                self.has_risen(number, &Scope::default());
            }
        }
    }

    pub(super) fn watch_counters(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            for &number in &self.index.clone().on_counters {
                if self.has_risen(number, &Scope::default()) {
                    self.enqueue(number, Scope::default());
                }
            }
        }
    }

    pub(super) fn watch_bodies(&mut self, tick: &mut Tick) {
        self.run_queue(tick);
        let script = self.script.clone();
        for &number in &self.index.clone().on_bodies {
            let mut watch = |play: &mut Self, scope: Scope| {
                if !play.is_runaway(Some(number))
                    && play.is_as_it_was(&scope)
                    && play.has_risen(number, &scope)
                {
                    play.fire(number, &scope, tick);
                }
            };
            match script.rules[number].about.iter().next() {
                None => watch(self, Scope::default()),
                Some(kind) => {
                    let who = Who { kind, pick: Pick::All };
                    self.each(who, &Scope::default(), &mut |play, _, scope| {
                        watch(play, Scope { those: [scope.each, None], each: None });
                    });
                }
            }
        }
    }
}
