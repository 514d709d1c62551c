//! What all the runs together have been to, and have set off.

use super::facts::{may_win, own_actions, touch};
use super::goal::{slots, takes_away};
use super::report::Coverage;
use super::run::Run;
use super::sight::Eyes;
use crate::collide::{Rect, Vec2};
use crate::rules::Custom;
use crate::rules::language::Verb;
use crate::rules::program::{Kinds, Phrase, Program};
use crate::rules::run::Origin;
use std::collections::BTreeSet;

/// A level's first so many prizes are followed.
const MOST_PRIZES: usize = 2000;

pub struct Seen {
    pub levels: Vec<Level>,
    /// For each rule, whether its `data-if` has held it back, and whether it has run.
    pub turns: Vec<[bool; 2]>,
    /// The kinds that there has been a body of.
    pub kinds: Kinds,
    /// The kinds whose touch harms the hero.
    pub foes: Kinds,
    /// The kinds that the reader is meant to reach, those of them that end a level, and their rules.
    prizes: Kinds,
    exits: Kinds,
    prize_rules: Vec<(usize, Kinds)>,
}

#[derive(Default)]
pub struct Level {
    pub is_entered: bool,
    pub size: Vec2,
    things: Vec<(String, Rect)>,
    pub squares: BTreeSet<[u32; 2]>,
    /// Those that no run has reached yet.
    pub prizes: Vec<Prize>,
    /// The ticks played in it since one last reached a prize or a new square.
    pub stale_ticks: u64,
}

/// A coin, a key or a goal, as the level begins.
pub struct Prize {
    slot: usize,
    pub kind: usize,
    pub template: usize,
    pub origin: Origin,
    pub rect: Rect,
    /// The ticks that have been spent on trying to reach it.
    pub effort: u64,
}

impl Seen {
    pub fn new(start: &Run, eyes: &Eyes) -> Self {
        let level = |size| Level { size, ..Level::default() };
        let (kinds, foes, prizes, exits, prize_rules) = Default::default();
        let levels = vec![level(start.scene().layout().world)];
        let mut seen = Self { levels, turns: Vec::new(), kinds, foes, prizes, exits, prize_rules };
        if let Some(Custom { program, .. }) = start.custom() {
            seen.levels = program.levels.iter().map(|it| level(it.size)).collect();
            seen.turns = vec![[false; 2]; program.rules.len()];
            seen.find_prizes(program, eyes);
        }
        seen
    }

    fn find_prizes(&mut self, program: &Program, eyes: &Eyes) {
        let (mut takers, mut foes) = (eyes.heroes, Kinds::default());
        let is_exit = |it: &Phrase<Verb>| may_win(program, it) || it.word == Verb::GoTo;
        let touches = || {
            program.rules.iter().enumerate().flat_map(|(number, rule)| {
                touch(rule)
                    .into_iter()
                    .flat_map(move |[a, b]| [(number, rule, a, b), (number, rule, b, a)])
            })
        };
        for rule in program.rules.iter().filter(|rule| own_actions(rule).any(is_exit)) {
            let sides = touch(rule).filter(|sides| !sides[1].meets(eyes.heroes));
            sides.into_iter().for_each(|sides| takers.add_all(sides[0]));
        }
        for (number, rule, _, kinds) in touches().filter(|touch| touch.2.meets(takers)) {
            if eyes.is_harmful(rule) {
                foes.add_all(kinds);
            } else if rule.deeds().any(|it| is_exit(it) || takes_away(it, kinds)) {
                kinds.iter().for_each(|kind| self.exits.add_if(rule.deeds().any(is_exit), kind));
                self.prizes.add_all(kinds);
                self.prize_rules.push((number, kinds));
            }
        }
        self.foes = foes;
        for kind in std::mem::take(&mut self.prizes).iter() {
            self.prizes.add_if(self.exits.has(kind) || !foes.has(kind) && !takers.has(kind), kind);
        }
    }

    pub fn coverage(&self, square: f64) -> Vec<Coverage> {
        Vec::from_iter(self.levels.iter().map(|level| Coverage {
            width: level.size.x,
            height: level.size.y,
            square,
            things: level.things.clone(),
            visited: level.squares.iter().copied().collect(),
            unreached: level.prizes.iter().map(|prize| prize.rect).collect(),
        }))
    }

    /// Takes note of a level as it is laid out.
    pub fn enter(&mut self, run: &Run) {
        let level = &mut self.levels[run.level()];
        if std::mem::replace(&mut level.is_entered, true) {
            return;
        }
        level.size = run.scene().layout().world;
        run.scene().bodies(&mut |role, rect| match level.things.last_mut() {
            Some((last, row))
                if last == role && (row.right(), row.y, row.h) == (rect.x, rect.y, rect.h) =>
            {
                row.w += rect.w;
            }
            _ => level.things.push((role.into(), rect)),
        });
        if let Some(Custom { state, .. }) = run.custom() {
            for slot in slots(state, self.prizes).take(MOST_PRIZES) {
                let body = state.bodies.peek(slot);
                let (kind, template, origin) = (body.kind, body.template, body.home.origin);
                let prize = Prize { slot, kind, template, origin, rect: body.picture(), effort: 0 };
                level.prizes.extend((origin != Origin::Rule).then_some(prize));
            }
        }
    }

    /// Follows a tick that began in `level`.
    pub fn after_tick(&mut self, run: &Run, level: usize, hero: Option<Vec2>, square: f64) {
        self.levels[level].stale_ticks += 1;
        if let Some(Custom { state, log, .. }) = run.custom() {
            for &(rule, kinds) in &self.prize_rules {
                for firing in log.firings[rule].iter().flatten().filter(|it| it.tick == state.now) {
                    let is_met = |prize: &Prize| {
                        firing.bodies.iter().flatten().any(|(kind, shape, slot)| {
                            (*kind, *slot) == (prize.kind, prize.slot)
                                || prize.rect.contains(shape.bounds().centre())
                        })
                    };
                    // The first of a row of goals keeps the reader from the rest.
                    let is_reached = |it: &Prize| self.exits.has(it.kind) || is_met(it);
                    self.levels[level].reach(|it| kinds.has(it.kind) && is_reached(it));
                }
            }
        }
        self.enter(run);
        let level = &mut self.levels[run.level()];
        let world = Rect::new(0.0, 0.0, level.size.x, level.size.y);
        if let Some(at) = hero.filter(|&at| world.contains(at))
            && level.squares.insert([at.x, at.y].map(|px| (px / square) as u32))
        {
            level.stale_ticks = 0;
        }
    }

    /// Follows the end of a run, for all that leaves a trace.
    pub fn after_run(&mut self, run: &Run) {
        let Some(Custom { state, log, .. }) = run.custom() else { return };
        for (turns, firings) in self.turns.iter_mut().zip(&log.firings) {
            *turns = [0, 1].map(|ran| turns[ran] || firings[ran].is_some());
        }
        for (kind, members) in state.members.iter().enumerate() {
            self.kinds.add_if(!members.is_empty(), kind);
        }
        // A sword or a magnet may have taken it.
        let exits = self.exits;
        self.levels[state.level].reach(|prize| {
            let is_there = prize.slot < state.bodies.len() && {
                let body = state.bodies.peek(prize.slot);
                body.is_alive() && body.kind == prize.kind
            };
            !is_there && !exits.has(prize.kind)
        });
    }
}

impl Level {
    fn reach(&mut self, is_reached: impl Fn(&Prize) -> bool) {
        if self.prizes.extract_if(.., |prize| is_reached(prize)).count() > 0 {
            self.stale_ticks = 0;
        }
    }
}
