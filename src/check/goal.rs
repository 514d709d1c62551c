//! What to aim for. From the rules that win, it works back to the rules that bring those about.

use super::facts::{Facts, Mentions, counter_of, is_by_reader, may_win, own_actions};
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Pick, Property, Test, Trigger, Verb};
use crate::rules::program::{
    EDGES, Expr, Kinds, Phrase, Program, Quantity, Rule, SCORE, Who, operate,
};
use crate::rules::run::State;
use std::collections::VecDeque;

/// What serves an aim counts for this share of that aim.
const AT_ONE_REMOVE: f64 = 0.3;
const OBSTACLE: f64 = 0.35;
const LEAST_WEIGHT: f64 = 0.005;
/// No more bodies of a role than this are looked at.
const MOST_BODIES: usize = 150;

#[derive(Default)]
pub struct Goal {
    aims: Vec<Aim>,
    /// Solids that rules take away.
    obstacles: Kinds,
    /// Roles that should meet, and how much that counts.
    pub meetings: Vec<([Kinds; 2], f64)>,
}

/// A test that should come out one way.
struct Aim {
    test: Phrase<Test>,
    outcome: bool,
    weight: f64,
    /// Its gap as the game begins.
    first_gap: f64,
}

/// A goal as it is worked out.
struct Plan<'a> {
    program: &'a Program,
    start: &'a State,
    goal: Goal,
    /// Each rule that should run, with the place of the action that is wanted of it, and its weight.
    wanted: VecDeque<(usize, Option<usize>, f64)>,
    done: Vec<usize>,
}

impl Goal {
    pub fn winning(program: &Program, facts: &Facts, start: &State) -> Self {
        let mut plan = Plan::new(program, start);
        plan.want(1.0, |_, it| may_win(program, it) && it.word != Verb::Enter);
        // A door, or a river that takes a bridge, is likely to be in the way.
        for kind in facts.solids.iter() {
            let mut deeds = program.rules.iter().flat_map(own_actions);
            let is_built = program.rules.iter().flat_map(own_actions).any(|it| it.kinds.has(kind));
            let gives_way = !is_built && deeds.any(|it| takes_away(it, Kinds::of(kind)));
            plan.goal.obstacles.add_if(gives_way, kind);
        }
        // A key must count for less than the door that it opens.
        plan.want(OBSTACLE / 3.0, |_, it| takes_away(it, facts.solids));
        if !facts.can_win {
            plan.want(1.0, |_, it| counter_of(it) == Some(SCORE));
        }
        plan.finish(true)
    }

    /// What to keep away from. Time runs out whatever the reader does, so that is not part of it.
    pub fn losing(program: &Program, facts: &Facts, start: &State) -> Self {
        let mut plan = Plan::new(program, start);
        plan.want(1.0, |_, it| it.word == Verb::Lose);
        let mut goal = plan.finish(false);
        goal.aims.retain(|aim| {
            let read = aim.mentions();
            aim.first_gap > 0.0 && !read.counters.iter().any(|it| facts.clocks.contains(it))
        });
        goal
    }

    pub fn running(program: &Program, rule: usize, start: &State) -> Self {
        let mut plan = Plan::new(program, start);
        plan.wanted.push_back((rule, None, 1.0));
        plan.finish(true)
    }

    /// The counters that its aims read.
    pub fn counters(&self) -> Vec<usize> {
        self.aims.iter().flat_map(|aim| aim.mentions().counters).collect()
    }

    /// How far each aim is from being met.
    pub fn gaps(&self, state: &State) -> impl Iterator<Item = f64> {
        self.aims.iter().map(|aim| gap(&aim.test, aim.outcome, state).unwrap_or(0.0))
    }

    /// It rises by about 1 as an aim is met.
    pub fn progress(&self, state: &State) -> f64 {
        // An aim that was met at first, such as `pebble = 0`, must not outweigh a step of another.
        let step = self.aims.iter().map(|aim| 1.0 / aim.first_gap).fold(1.0, f64::min);
        let share = |aim: &Aim, gap: f64| match aim.first_gap {
            0.0 => -0.6 * step * gap / (gap + 4.0),
            first if gap > first => -(gap / first).ln(),
            first => 1.0 - gap / first,
        };
        let aims = self.aims.iter().zip(self.gaps(state));
        let obstacles =
            self.obstacles.iter().map(|kind| (state.members[kind].len() as f64).ln_1p());
        aims.map(|(aim, gap)| aim.weight * share(aim, gap)).sum::<f64>()
            - OBSTACLE * obstacles.sum::<f64>()
    }

    /// How far apart those that should meet are, as a share of the level's size.
    pub fn distance(&self, state: &State) -> f64 {
        let (mut sum, mut weights) = (0.0, 1e-9);
        for &([first, second], weight) in &self.meetings {
            let nearest = |from: Vec2| centres(state, second).map(move |to| (to - from).length());
            let all = centres(state, first).take(4).flat_map(nearest);
            sum += weight * all.filter(|&it| it > 0.0).fold(state.size.length(), f64::min);
            weights += weight;
        }
        sum / weights / state.size.length()
    }
}

impl Aim {
    fn mentions(&self) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add_tests(std::slice::from_ref(&self.test));
        mentions
    }
}

impl<'a> Plan<'a> {
    fn new(program: &'a Program, start: &'a State) -> Self {
        Self { program, start, goal: Goal::default(), wanted: VecDeque::new(), done: Vec::new() }
    }

    fn want(&mut self, weight: f64, is_wanted: impl Fn(&Rule, &Phrase<Verb>) -> bool) {
        for (number, rule) in self.program.rules.iter().enumerate() {
            let place = own_actions(rule).position(|action| is_wanted(rule, action));
            if place.is_some() && weight >= LEAST_WEIGHT {
                self.wanted.push_back((number, place, weight));
            }
        }
    }

    fn finish(mut self, works_back: bool) -> Goal {
        while let Some((number, place, weight)) = self.wanted.pop_front() {
            if self.done.contains(&number) {
                continue;
            }
            self.done.push(number);
            let (rules, aims) = (&self.program.rules, self.goal.aims.len());
            let rule = &rules[number];
            self.add_conditions(rule, place, weight);
            // These lead to it at once, so they count as much.
            if let Some(parent) = rules.iter().position(|it| it.parts.contains(&number)) {
                self.wanted.push_front((parent, None, weight));
            }
            if rule.trigger.word == Trigger::Signal {
                self.want(weight, |_, it| {
                    it.word == Verb::Emit && it.signal == rule.trigger.signal
                });
            }
            if works_back {
                self.work_back(rule, aims, weight);
            }
        }
        self.goal
    }

    /// Adds all that must hold for the action at `place` to be carried out.
    fn add_conditions(&mut self, rule: &Rule, place: Option<usize>, weight: f64) {
        let is_otherwise = place.is_some_and(|place| place >= rule.actions.len());
        self.add_tests(&rule.trigger.tests, true, weight);
        self.add_tests(&rule.condition, !is_otherwise, weight);
        let mut last_if: &[Phrase<Test>] = &[];
        for (head, action) in own_actions(rule).enumerate() {
            last_if = if action.word == Verb::If { &action.tests } else { last_if };
            let is_within = place.is_some_and(|place| head < place && place <= head + action.span);
            if is_within && matches!(action.word, Verb::If | Verb::Else) {
                self.add_tests(last_if, action.word == Verb::If, weight);
            }
        }
    }

    fn add_tests(&mut self, tests: &[Phrase<Test>], outcome: bool, weight: f64) {
        for test in tests {
            match test.word {
                Test::Not => self.add_tests(&test.tests, !outcome, weight),
                Test::Group | Test::Either => self.add_tests(&test.tests, outcome, weight),
                _ if self.goal.aims.iter().any(|aim| aim.test == *test) => {}
                _ => self.goal.aims.extend(gap(test, outcome, self.start).map(|first_gap| Aim {
                    test: test.clone(),
                    outcome,
                    weight,
                    first_gap,
                })),
            }
        }
    }

    /// Wants the rules that bring about this one's trigger, and the aims from `first_aim` on.
    fn work_back(&mut self, rule: &Rule, first_aim: usize, weight: f64) {
        let (trigger, less) = (&rule.trigger, weight * AT_ONE_REMOVE);
        let mut meet = |first: Kinds, second: Kinds| {
            let is_new = self.goal.meetings.iter().all(|known| known.0 != [first, second]);
            if is_new && second.iter().any(|kind| kind >= EDGES) {
                self.goal.meetings.push(([first, second], weight));
            }
        };
        if trigger.word == Trigger::Hit {
            meet(trigger.kinds, trigger.others);
        }
        for test in trigger.tests.iter().chain(&rule.condition) {
            if let (Test::On, Some(who), None) = (test.word, &test.who, test.choice) {
                meet(who.kinds, test.others);
            }
        }
        let mut read = Mentions::default();
        for aim in &self.goal.aims[first_aim..] {
            read.add_tests(std::slice::from_ref(&aim.test));
        }
        if trigger.word == Trigger::Removed {
            read.kinds.add_all(rule.about);
        }
        let counts = trigger.word == Trigger::Removed
            || self.goal.aims[first_aim..].iter().any(|aim| aim.test.word == Test::Compare);
        self.want(less, |_, action| match counter_of(action) {
            Some(counter) => read.counters.contains(&counter),
            None => counts && takes_away(action, read.kinds),
        });
        // What the reader builds, and what that makes in turn.
        let is_missing = |kind: usize| kind >= EDGES && self.start.members[kind].is_empty();
        let mut missing = Kinds::default();
        rule.about.iter().for_each(|kind| missing.add_if(is_missing(kind), kind));
        self.want(less, |maker, it| it.kinds.meets(missing) && !is_by_reader(maker));
    }
}

/// Whether it removes, changes or wears down bodies of these kinds.
pub fn takes_away(action: &Phrase<Verb>, kinds: Kinds) -> bool {
    let wounds = matches!(action.quantity, Some(Quantity::Property(_, Property::Health)));
    (wounds || matches!(action.word, Verb::Remove | Verb::Turn))
        && action.subject().is_some_and(|who| who.kinds.meets(kinds))
}

pub fn slots(state: &State, kinds: Kinds) -> impl Iterator<Item = usize> {
    kinds.iter().flat_map(|kind| &state.members[kind]).copied().filter(|&slot| slot >= EDGES)
}

pub fn centre(state: &State, slot: usize) -> Vec2 {
    state.bodies.glance(slot).1.centre()
}

pub fn centres(state: &State, kinds: Kinds) -> impl Iterator<Item = Vec2> {
    slots(state, kinds).take(MOST_BODIES).map(|slot| centre(state, slot))
}

/// How far a test is from coming out as wanted, if that can be told simply.
fn gap(test: &Phrase<Test>, outcome: bool, state: &State) -> Option<f64> {
    match (test.word, &test.who, &test.numbers[..]) {
        (Test::Compare, _, [left, right]) => {
            let (left, right) = (value(&left.expr, state)?, value(&right.expr, state)?);
            let side = usize::from(left >= right) + usize::from(left > right);
            let gap = if left == right { 1.0 } else { (left - right).abs() };
            let is_met = test.comparison.accepts[side] == outcome;
            Some(if is_met { 0.0 } else { gap + spare_health(test, state) })
        }
        (Test::On, Some(who), _) if who.pick == Pick::All && outcome => {
            let is_on = |at: &Vec2| {
                let mut below = slots(state, test.others).take(MOST_BODIES);
                below.any(|slot| state.bodies.glance(slot).1.bounds().contains(*at))
            };
            let is_wrong = |at: &Vec2| is_on(at) != test.choice.is_none();
            Some(centres(state, who.kinds).filter(is_wrong).count() as f64)
        }
        _ => None,
    }
}

/// In `brick = 0`, a brick that takes three hits is two further away.
fn spare_health(test: &Phrase<Test>, state: &State) -> f64 {
    let Some((Quantity::Count(who), 0.0)) = test.against_constant() else { return 0.0 };
    let spare = |slot| state.bodies.glance(slot).0[Attribute::Health] - 1.0;
    slots(state, who.kinds).take(MOST_BODIES).map(spare).filter(|it| (0.0..1e6).contains(it)).sum()
}

fn value(expr: &Expr, state: &State) -> Option<f64> {
    let first = |who: &Who| slots(state, who.kinds).next().map(|it| state.bodies.glance(it).0);
    Some(match expr {
        Expr::Constant(number) => *number,
        Expr::Negated(inner) => -value(inner, state)?,
        Expr::Binary(operator, sides) => {
            operate(value(&sides[0], state)?, *operator, value(&sides[1], state)?)
        }
        Expr::Read(Quantity::Counter(counter)) => state.counters[*counter].value,
        Expr::Read(Quantity::Count(who)) if who.filter.is_none() => {
            who.kinds.iter().map(|kind| state.members[kind].len()).sum::<usize>() as f64
        }
        Expr::Read(Quantity::Own(who, name)) => {
            first(who)?.own.iter().find(|own| own.name == *name)?.counter.value
        }
        Expr::Read(Quantity::Property(who, Property::Health)) => {
            first(who).map_or(0.0, |body| body[Attribute::Health].min(1e6))
        }
        _ => return None,
    })
}
