//! How a state looks to the search: where the hero is, what has been done, and how well it goes.

use super::facts::{Facts, counter_of, is_by_reader};
use super::goal::{Goal, centre, centres, slots};
use super::run::Run;
use crate::collide::Vec2;
use crate::rules::Custom;
use crate::rules::language::{Attribute, Trait, Verb};
use crate::rules::program::{Kinds, Program, Rule, side_toward};
use crate::rules::run::{Origin, State};
use crate::scene::Role;

/// A level that is done counts for this much progress.
const LEVEL: f64 = 3.0;

/// A hash of some numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Key(pub u64);

impl Key {
    /// By SplitMix64's mixer.
    pub fn and(self, word: u64) -> Self {
        let mut bits = (self.0.rotate_left(23) ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    pub fn number(self, number: f64) -> Self {
        self.and((number + 0.0).to_bits())
    }

    /// With the square of this side that a point is in.
    pub fn square(self, at: Vec2, side: f64) -> Self {
        self.number((at.x / side).floor()).number((at.y / side).floor())
    }

    /// Small whole numbers differ, and large ones only if one is half as much again.
    fn roughly(self, number: f64) -> Self {
        let size = number.abs();
        let rough = if size <= 48.0 { size } else { 48.0 + (size / 48.0).log(1.5) };
        self.number(rough.ceil().copysign(number))
    }

    /// With a set, whose order makes no difference.
    pub fn set(self, keys: impl Iterator<Item = Self>) -> Self {
        self.and(keys.fold(0, |sum, key| sum.wrapping_add(key.0)))
    }
}

/// What the search knows to look for in one game.
#[derive(Default)]
pub struct Eyes {
    pub facts: Facts,
    pub winning: Goal,
    pub losing: Goal,
    /// The kinds that the reader plays, or else those that their play is about.
    pub heroes: Kinds,
    /// The kinds that the reader pushes or drags about.
    loads: Kinds,
    /// The counters that tell one stage of the game from another.
    counters: Vec<usize>,
    /// The side of the squares that places are told apart by.
    pub square: f64,
}

impl Eyes {
    /// `start` has had its first tick.
    pub fn new(start: &Run) -> Self {
        let Some(Custom { program, state, .. }) = start.custom() else {
            return Self { square: 24.0, ..Self::default() };
        };
        let facts = Facts::of(program);
        let winning = Goal::winning(program, &facts, state);
        let losing = Goal::losing(program, &facts, state);
        let (mut loads, mut counters) = (program.index.draggable, facts.matters.counters.clone());
        program.templates.iter().for_each(|it| loads.add_all(it.roles(Attribute::Pushes)));
        let feared = losing.counters();
        counters.retain(|it| !feared.contains(it) && !facts.clocks.contains(it));
        let heroes = heroes(program, &winning);
        Self { facts, winning, losing, heroes, loads, counters, square: program.cell }
    }

    pub fn hero(&self, run: &Run) -> Option<Vec2> {
        if let Some(game) = run.custom() {
            return centres(&game.state, self.heroes).next();
        }
        let mut hero = None;
        run.scene().bodies(&mut |role, at| {
            hero = hero.or((role == Role::Player.name()).then(|| at.centre()));
        });
        hero
    }

    /// It rises on the way to a win, or where there is none to tell, with the score.
    pub fn progress(&self, run: &Run) -> f64 {
        match run.custom().filter(|_| self.facts.can_win) {
            Some(Custom { state, .. }) => {
                let level = if self.facts.has_detours { 0.05 } else { LEVEL };
                level * state.level as f64 + self.winning.progress(state)
            }
            None => run.score().asinh() / 4.0,
        }
    }

    /// It falls by about 1 as all lives are lost.
    pub fn safety(&self, run: &Run) -> f64 {
        let Some(Custom { state, program, .. }) = run.custom() else { return 0.0 };
        let health = slots(state, program.index.players).take(2).map(|slot| {
            let health = state.bodies.glance(slot).0[Attribute::Health];
            if health > 0.0 && health.is_finite() { 0.3 * health.ln_1p() } else { 0.0 }
        });
        health.sum::<f64>() - self.losing.progress(state)
    }

    /// Whether a rule loses, costs a life, or sends the hero back.
    pub fn is_harmful(&self, rule: &Rule) -> bool {
        let feared = self.losing.counters();
        rule.deeds().any(|action| {
            let is_hero = action.subject().is_some_and(|who| who.kinds.meets(self.heroes));
            matches!(action.word, Verb::Lose | Verb::RestartLevel)
                || is_hero && matches!(action.word, Verb::Reset | Verb::Remove)
                || action.is(Trait::Costs)
                    && (is_hero || counter_of(action).is_some_and(|it| feared.contains(&it)))
        })
    }

    /// What has been done so far: doors opened, keys held, and so on.
    pub fn stage(&self, run: &Run) -> Key {
        let Some(Custom { program, state, .. }) = run.custom() else {
            let size = run.scene().layout().world;
            return Key(0).number(run.score()).roughly(run.bodies() as f64).square(size, 1.0);
        };
        let mut key = Key(state.level as u64);
        key = self.winning.gaps(state).fold(key, Key::roughly);
        let counters = self.counters.iter().map(|&it| state.counters[it].value);
        key = counters.filter(|it| it.fract() == 0.0).fold(key, Key::roughly);
        let solids = self.facts.solids.iter().filter(|&kind| !program.index.mortal.has(kind));
        key = solids.fold(key, |key, kind| key.and(state.members[kind].len() as u64));
        key.set(self.own_numbers(state))
    }

    fn own_numbers(&self, state: &State) -> impl Iterator<Item = Key> {
        let matters = &self.facts.matters;
        let kinds = if matters.own.is_empty() { Kinds::default() } else { matters.kinds };
        let bodies = slots(state, kinds).take(500).map(|it| (it, state.bodies.glance(it).0));
        bodies.filter(|(_, body)| body.home.origin != Origin::Rule).flat_map(|(slot, body)| {
            let own = body.own.iter().filter(|own| matters.own.contains(&own.name));
            own.map(move |own| Key(slot as u64).and(own.name as u64).roughly(own.counter.value))
        })
    }

    /// The cells that a state is in, within its stage: one for the heroes, and one for their loads.
    /// Apart, they grow as a sum and not as a product.
    pub fn cells(&self, run: &Run, hero: Option<Vec2>) -> [Option<Key>; 2] {
        let Some(Custom { program, state, .. }) = run.custom() else {
            return [Some(Key(0).square(hero.unwrap_or_default(), self.square)), None];
        };
        let mut key = Key(state.page(program).map_or(0, |page| 1 + page.1 as u64));
        for slot in slots(state, self.heroes).take(2) {
            let (body, shape) = state.bodies.glance(slot);
            key = key.square(shape.centre(), self.square).and(body.ground.is_some().into());
            // What is steered goes where it is told, and what coasts goes where it was going.
            key = match program.templates[body.template].is_steered() {
                true => key.and((body.velocity.y * body.down() < 0.0).into()),
                false => key.number(pace(body.velocity.x)).number(pace(body.velocity.y)),
            };
        }
        let loads = (!self.loads.is_empty()).then(|| {
            let places = || slots(state, self.loads).take(50).map(|slot| centre(state, slot));
            let from_hero = places().map(|at| hero.unwrap_or(at) - at);
            let nearest = from_hero.min_by(|a, b| a.length().total_cmp(&b.length()));
            let side = nearest.map_or(0, side_toward);
            Key(!(side as u64)).set(places().map(|at| Key(0).square(at, self.square)))
        });
        [Some(key), loads]
    }
}

/// Slow speeds are told apart more finely than fast ones.
fn pace(speed: f64) -> f64 {
    ((speed / 25.0).asinh() * 1.5).round()
}

fn heroes(program: &Program, winning: &Goal) -> Kinds {
    let (mut handled, mut both) = (Kinds::default(), Kinds::default());
    let rules = program.rules.iter().filter(|rule| is_by_reader(rule) && rule.about.is_empty());
    let subjects = rules.flat_map(|rule| rule.deeds()).filter_map(|action| action.subject());
    subjects.for_each(|who| handled.add_all(who.kinds));
    let movers = winning.meetings.first().map_or(Kinds::default(), |meeting| meeting.0[0]);
    for meeting in &winning.meetings {
        meeting.0[0].iter().for_each(|kind| both.add_if(handled.has(kind), kind));
    }
    let all = [program.index.players, both, program.index.draggable, handled, movers];
    all.into_iter().find(|kinds| !kinds.is_empty()).unwrap_or_default()
}
