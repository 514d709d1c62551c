//! Games that wait for the reader. Their states can be told apart exactly, so a breadth-first
//! search finds the fewest moves, or shows that there is no win.

use super::facts::{Facts, is_a_way_back, is_by_reader, is_timer, touch};
use super::goal::{centre, slots};
use super::hands::{READING_TICKS, answers, clicks, on_stage};
use super::lab::Lab;
use super::run::{BEAT, Hand, Move, Run, SECOND};
use super::sight::Key;
use crate::collide::{Rect, Vec2};
use crate::rules::Custom;
use crate::rules::language::{Attribute, Table, Trait, Trigger, Verb};
use crate::rules::program::{Kinds, Level, Program, Rule, Template};
use crate::rules::run::State;
use crate::runtime::Entry;
use std::collections::{HashMap, VecDeque};

/// For the states that are yet to be tried, and the notes on all of them.
const MOST_BYTES: usize = 80 << 20;
const BYTES_A_NOTE: usize = 100;
const HURRY: f64 = 20.0;
/// What has not come to rest by then never will.
const MOST_TICKS_A_TURN: u32 = 20 * SECOND;

/// Whether nothing that matters happens unless the reader makes it.
pub fn is_a_puzzle(program: &Program, facts: &Facts) -> bool {
    let is_restless = |template: &Template| {
        let own = |it: Attribute| it != Attribute::Steer && it.is(Trait::Lively);
        let own = |it| own(it) || matches!(it, Attribute::Life | Attribute::Spin);
        Attribute::ALL.iter().any(|&it| own(it) && template.has(it))
            || template.is_steered() && !template.has(Attribute::Step)
    };
    let mut templates = program.templates.iter().filter(|it| facts.matters.kinds.has(it.kind));
    let goes_by_time = facts.decisive(program).any(|rule| {
        is_timer(rule) || matches!(rule.trigger.word, Trigger::Hold | Trigger::Release)
    });
    let points = facts.decisive(program).any(|rule| rule.uses_pointer) || facts.matters.pointer;
    !(goes_by_time || points || facts.matters.time || templates.any(is_restless))
}

/// Whether each level is the same puzzle, however the last was solved.
pub fn are_levels_apart(program: &Program, facts: &Facts) -> bool {
    let has_own_player = |level: &Level| {
        let mut kinds = level.bodies.iter().map(|body| program.templates[body.0].kind);
        kinds.any(|kind| program.index.players.has(kind))
    };
    !facts.has_detours
        && facts.matters.counters.iter().all(|&it| it == program.level_counter)
        && (program.index.players.is_empty() || program.levels.iter().all(has_own_player))
}

/// A breadth-first search from one state.
pub struct Survey {
    /// It goes no further than the end of this level.
    level: Option<usize>,
    queue: VecDeque<(usize, Run)>,
    bytes: usize,
    index_of: HashMap<Key, usize>,
    /// For each state, the one that it was first reached from, and by what.
    parents: Vec<(usize, Move)>,
    /// Every move, as the states that it leads to and from. `END` is a win, a loss or an exit.
    edges: Vec<(usize, usize)>,
    /// The first way found to a win or out of the level, and the state then.
    pub exit: Option<(Vec<Move>, Run)>,
    /// Nothing has been met that luck, or a well-timed press, could make come out otherwise.
    pub is_sound: bool,
    /// The game is sped up, so that a step takes one tick. That finds ways, but proves nothing.
    pub is_hurried: bool,
    /// It has met too many states, or one that doesn't come to rest.
    pub has_given_up: bool,
}

const END: usize = usize::MAX;

impl Survey {
    pub fn new(lab: &mut Lab, from: &Run, level: Option<usize>, may_hurry: bool) -> Self {
        let mut run = lab.fork(from);
        let program = run.custom().map(|game| game.program.clone());
        let is_sound = program.as_ref().is_some_and(|it| has_one_pace(it, &lab.eyes.facts));
        let is_hurried = may_hurry && is_sound && program.is_some_and(|it| it.index.has_steppers);
        if is_hurried {
            drop(run.simulation.enter(&Entry::Speed(HURRY)));
        }
        let (queue, index_of, parents, edges) = Default::default();
        let mut survey = Self {
            level,
            queue,
            bytes: 0,
            index_of,
            parents,
            edges,
            exit: None,
            is_sound,
            is_hurried,
            has_given_up: false,
        };
        let rest = settle(lab, &mut run);
        survey.add(lab, run, (END, Move::default()), rest);
        survey
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty() || self.has_given_up
    }

    /// Whether every state that the reader could come to has been tried.
    pub fn is_complete(&self) -> bool {
        self.queue.is_empty() && self.is_sound && !self.is_hurried && !self.has_given_up
    }

    /// Tries every move from the next state.
    pub fn step(&mut self, lab: &mut Lab) {
        let Some((index, from)) = self.queue.pop_front() else { return };
        self.bytes -= from.weight();
        let (turns, are_all) = turns(lab, &from);
        self.is_sound &= are_all;
        for turn in turns {
            if self.is_hurried && self.is_foreseen(&lab.eyes.facts, &from, turn) {
                continue;
            }
            let mut run = lab.fork(&from);
            // A tick of a press is as good as a beat of it, and quicker.
            lab.play(&mut run, Move { ticks: 1, ..turn });
            let rest = settle(lab, &mut run);
            self.add(lab, run, (index, turn), rest);
        }
    }

    /// Whether a move is a step into a wall, or over bare floor to a state that is known. Most are.
    fn is_foreseen(&self, facts: &Facts, from: &Run, turn: Move) -> bool {
        let Some(Custom { program, state, .. }) = from.custom() else { return false };
        let mut players = slots(state, program.index.players);
        let button = facts.buttons.iter().find(|it| it.bit() == turn.buttons);
        let (Some(player), None, Some(button)) = (players.next(), players.next(), button) else {
            return false;
        };
        let body = &state.bodies[player];
        let step = button.direction() * body[Attribute::Step];
        let there = body.shape.bounds().moved(step);
        let is_inside = Rect::new(0.0, 0.0, state.size.x, state.size.y).contains(there.centre());
        if !facts.is_walking_free || step == Vec2::ZERO || !is_inside || state.is_talking() {
            return false;
        }
        let near = state.world.query(there.union(&body.shape.bounds()).grown(-0.5));
        let others = near.iter().map(|&id| state.world[id]).filter(|&slot| slot != player);
        let kinds = others.map(|slot| state.bodies.glance(slot).0.kind);
        let kinds = Vec::from_iter(kinds.filter(|&kind| facts.matters.kinds.has(kind)));
        let is_blocked = kinds.iter().any(|&kind| facts.walls.has(kind));
        let is_bare = kinds.iter().all(|&kind| {
            let mut rules = facts.decisive(program).filter_map(touch);
            facts.walls.has(kind)
                || !facts.solids.has(kind) && !rules.any(|it| it.iter().any(|it| it.has(kind)))
        });
        is_bare
            && (is_blocked
                || self.index_of.contains_key(&key(facts, program, state, (player, step))))
    }

    fn add(&mut self, lab: &mut Lab, run: Run, parent: (usize, Move), rest: Rest) {
        match self.is_hurried && run.simulation.report.failure.is_some() {
            true => self.is_sound = false,
            false => lab.note(&run),
        }
        self.has_given_up |= lab.is_stopped || rest == Rest::Never;
        let has_left = self.level.is_some_and(|level| run.level() != level);
        if has_left || run.is_over() {
            self.edges.push((END, parent.0));
            self.is_sound &= rest == Rest::Plainly || !run.is_lost();
            if !run.is_lost() && self.exit.is_none() {
                let mut turns = self.way_to(parent.0);
                turns.extend((parent.0 != END).then_some(parent.1));
                self.exit = Some((turns, run));
            }
            return;
        }
        let Some(Custom { state, program, .. }) = run.custom() else { return };
        self.is_sound &= rest == Rest::Plainly
            && state.links.is_empty()
            && state.talks.len() <= 1
            && lab.is_luck_untouched(state);
        let key = key(&lab.eyes.facts, program, state, (0, Vec2::ZERO));
        let index = *self.index_of.entry(key).or_insert(self.parents.len());
        if index != parent.0 {
            self.edges.push((index, parent.0));
        }
        if index == self.parents.len() {
            lab.progress.states += 1;
            self.parents.push(parent);
            self.bytes += run.weight();
            // A fork leaves behind the terrain that was unfolded, which in a large level is much.
            let run = if state.bodies.terrain > 200 { lab.fork(&run) } else { run };
            self.queue.push_back((index, run));
        }
        self.has_given_up |= self.bytes + self.edges.len() * BYTES_A_NOTE > MOST_BYTES;
    }

    fn way_to(&self, state: usize) -> Vec<Move> {
        let links = std::iter::successors(self.parents.get(state), |it| self.parents.get(it.0));
        let mut turns = Vec::from_iter(links.filter(|it| it.0 != END).map(|it| it.1));
        turns.reverse();
        turns
    }

    /// The shortest way to a state from which the game can't end, if the survey is complete.
    pub fn dead_end(&mut self) -> Option<Vec<Move>> {
        self.edges.sort_unstable();
        let (mut can_end, mut todo) = (vec![false; self.parents.len()], vec![END]);
        while let Some(to) = todo.pop() {
            let first = self.edges.partition_point(|edge| edge.0 < to);
            for &(_, from) in self.edges[first..].iter().take_while(|edge| edge.0 == to) {
                if can_end.get_mut(from).is_some_and(|it| !std::mem::replace(it, true)) {
                    todo.push(from);
                }
            }
        }
        let state = can_end.iter().position(|&it| !it).filter(|_| self.is_complete())?;
        Some(self.way_to(state))
    }
}

/// Plays a survey's moves at a reader's pace.
pub fn act_out(lab: &mut Lab, turns: &[Move]) -> Run {
    let mut run = lab.start.fork();
    let wait = |lab: &mut Lab, run: &mut Run| {
        let since = run.ticks();
        settle(lab, run);
        let least = if run.scene().dialogue().is_some() { READING_TICKS } else { BEAT };
        lab.play(run, Move::rest(least.saturating_sub(run.ticks() - since)));
    };
    for &turn in turns {
        wait(lab, &mut run);
        lab.play(&mut run, turn);
    }
    wait(lab, &mut run);
    run
}

/// Whether it can make no difference that the reader acts in the middle of a step.
fn has_one_pace(program: &Program, facts: &Facts) -> bool {
    let mut rules = facts.decisive(program).filter(|rule| !is_a_way_back(rule));
    let walks = program.controls.steer != [Vec2::ZERO; 2];
    let is_in_dialogue = |it: &Rule| it.element.inner[0].is_some();
    // Starting again leaves the counters as they are, and the survey never does it.
    let may_gain_by_retry = !are_levels_apart(program, facts)
        && program.rules.iter().any(|it| is_a_way_back(it) && it.uses(Verb::RestartLevel));
    !program.controls.has_two_players
        && !may_gain_by_retry
        && !rules.any(|it| it.uses(Verb::Undo) || walks && is_by_reader(it) && !is_in_dialogue(it))
}

/// The moves that the reader has, and whether those are all.
fn turns(lab: &Lab, run: &Run) -> (Vec<Move>, bool) {
    let (Some(game), None) = (run.custom(), run.scene().dialogue()) else {
        return (run.scene().dialogue().as_ref().map_or(Vec::new(), answers), true);
    };
    let (facts, state, beat) = (&lab.eyes.facts, &game.state, Move::rest(BEAT));
    let view = run.scene().layout().camera(0.0);
    let bodies = Vec::from_iter(slots(state, facts.tappable).take(400));
    let pictures = Vec::from_iter(bodies.iter().map(|&slot| state.bodies.peek(slot).picture()));
    let is_clear = |&slot: &usize| {
        let at = centre(state, slot);
        view.contains(at) && pictures.iter().filter(|it| it.contains(at)).count() == 1
    };
    let are_all = bodies.len() < 400 && bodies.iter().all(is_clear);
    let places = bodies.iter().map(|&slot| centre(state, slot));
    let places = places.chain(facts.taps_anywhere.then(|| view.corner()));
    let hands = places.map(|at| Hand::Down(on_stage(run, at))).chain(clicks(game));
    let presses = facts.buttons.iter().map(|it| Move { buttons: it.bit(), ..beat });
    let all = presses.chain(hands.map(|hand| Move { hand, ..beat })).collect();
    (all, are_all && (bodies.is_empty() || !facts.taps_anywhere))
}

/// How a game has come to rest.
#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Plainly,
    /// Things went on while the reader was free to act.
    Slowly,
    Never,
}

fn settle(lab: &mut Lab, run: &mut Run) -> Rest {
    let (eyes, mut rest) = (lab.eyes.clone(), Rest::Plainly);
    for _ in 0..MOST_TICKS_A_TURN {
        if !lab.play(run, Move::rest(1)) {
            return rest;
        }
        let Some(Custom { program, state, log, .. }) = run.custom() else { break };
        if state.is_talking() {
            return rest;
        }
        let (mut walks, mut moves) = (false, false);
        for body in state.bodies.awake().iter().map(|&slot| &state.bodies[slot]) {
            let ways = [body.motion, body.velocity, body.route.left];
            let is_moving = ways != [Vec2::ZERO; 3] || body.route.taps.len() > 0;
            if is_moving && body.is_alive() && eyes.facts.matters.kinds.has(body.kind) {
                moves = true;
                walks |= program.templates[body.template].is_steered();
            }
        }
        let is_decisive = |rule: Option<usize>| rule.is_none_or(|it| eyes.facts.is_decisive[it]);
        let waits = state.waits.iter().any(|wait| is_decisive(wait.1.thread.rule));
        let has_fired = (0..log.firings.len()).any(|rule| {
            is_decisive(Some(rule))
                && log.firings[rule].iter().flatten().any(|it| it.tick == state.now)
        });
        if waits || moves && !walks {
            rest = Rest::Slowly;
        }
        let is_held_back = state.input.ignored_until != [0; 2];
        if !(moves || waits || has_fired || is_held_back) && state.hits.is_empty() {
            return rest;
        }
    }
    Rest::Never
}

/// All of a state at rest that matters, as it would be with one body shifted.
fn key(facts: &Facts, program: &Program, state: &State, shift: (usize, Vec2)) -> Key {
    let matters = &facts.matters;
    let mut key = Key(state.level as u64).number(state.random.clone().between(0.0, 1.0));
    key = matters.counters.iter().fold(key, |key, &it| key.number(state.counters[it].value));
    for talk in &state.talks {
        let thread = &talk.rest.thread;
        key = key.and(thread.rule.unwrap_or(END) as u64).and(thread.next as u64);
        key = talk.rest.slots().fold(key.and(talk.page as u64), |key, slot| key.and(slot as u64));
    }
    let rooms = state.rooms.iter().flatten().map(|room| &**room);
    let rooms = rooms.map(|room| bodies_key(facts, program, room, (0, Vec2::ZERO)));
    key.and(bodies_key(facts, program, state, shift).0).set(rooms)
}

fn bodies_key(facts: &Facts, program: &Program, state: &State, shift: (usize, Vec2)) -> Key {
    let matters = &facts.matters;
    let point = |key: Key, at: Vec2| key.square(at + Vec2::new(5e-4, 5e-4), 1e-3);
    let mut kinds = Kinds::default();
    matters.kinds.iter().for_each(|kind| kinds.add_if(!facts.walls.has(kind), kind));
    Key(state.level as u64).set(slots(state, kinds).map(|slot| {
        let (body, shape) = state.bodies.glance(slot);
        let bounds = shape.bounds().moved(if slot == shift.0 { shift.1 } else { Vec2::ZERO });
        let mut key = point(point(Key(body.template as u64), bounds.corner()), bounds.size());
        key = body.numbers.iter().fold(key, |key, &it| key.number(it));
        for own in body.own.iter().filter(|own| matters.own.contains(&own.name)) {
            key = key.number(own.counter.value);
        }
        if matters.facing {
            key = point(key, body.facing.unit());
        }
        if matters.identity {
            let body = state.bodies.peek(slot);
            key = point(key, body.home.corner).and(body.home.template as u64);
            // What the reader plays is made anew in each room.
            key = key.number(if program.index.players.has(body.kind) { 0.0 } else { body.serial });
        }
        key.and(body.leader.is_some().into())
    }))
}
