//! Which search plays when, and when there is nothing left to learn.

use super::climb::Climb;
use super::explore::Archive;
use super::facts::is_a_way_back;
use super::lab::Lab;
use super::puzzle::{Survey, act_out, are_levels_apart, is_a_puzzle};
use super::quests::{Quest, fetch_prize, find_level, give_up_prizes, set_off_rule, unused_rules};
use super::run::{Move, Run, SECOND};
use super::tidy::tidy;
use crate::rules::program::Program;
use std::rc::Rc;

/// Each search has this much work in its turn.
const TURN: u64 = 60_000;
/// Doing nothing is tried for this long, or this much work. A game with no win is played half as long.
const LONG_RUN: u32 = 120 * SECOND;
const LONG_RUN_WORK: u64 = 400_000;
/// The work that a game with no win gets, and a puzzle that is won but perhaps not in the fewest moves.
const ENDLESS_WORK: u64 = 4_000_000;
const FEWEST_WORK: u64 = 25_000_000;
/// The work that goes into trying every state of a puzzle that is solved.
const REVIEW_WORK: u64 = 5_000_000;

pub struct Search<'a> {
    pub lab: Lab<'a>,
    pub program: Option<Rc<Program>>,
    archive: Archive,
    climb: Option<Climb>,
    /// While the game may be solved as a puzzle, the search of the present level.
    survey: Option<Survey>,
    /// The fewest moves through each level that is solved.
    solutions: Vec<Vec<Move>>,
    pub is_puzzle: bool,
    pub is_fewest: bool,
    pub is_impossible: bool,
    /// The run in which nothing is pressed.
    pub idle: Run,
    pub win: Option<Vec<Move>>,
    pub dead_end: Option<Run>,
    /// One for each rule.
    pub quests: Vec<Quest>,
}

impl<'a> Search<'a> {
    pub fn new(mut lab: Lab<'a>) -> Self {
        let start = lab.start.clone();
        let program = start.custom().map(|game| game.program.clone());
        let is_puzzle = program.as_ref().is_some_and(|it| is_a_puzzle(it, &lab.eyes.facts));
        let (mut archive, mut idle) = (Archive::default(), start.fork());
        if !idle.is_over() {
            archive.offer(&mut lab, &idle);
        }
        while idle.ticks() < LONG_RUN
            && lab.work < LONG_RUN_WORK
            && lab.play(&mut idle, Move::rest(SECOND))
        {}
        lab.finish(&idle);
        Self {
            quests: vec![Quest::default(); lab.seen.turns.len()],
            lab,
            program,
            archive,
            climb: None,
            survey: None,
            solutions: Vec::new(),
            is_puzzle,
            is_fewest: false,
            is_impossible: false,
            idle,
            win: None,
            dead_end: None,
        }
    }

    pub fn run(&mut self, can_win: bool) {
        if self.lab.start.is_over() {
            self.win = self.lab.win.as_ref().map(|path| path.moves());
            return;
        }
        if self.is_puzzle && can_win {
            self.survey = Some(self.survey_after(0, true));
        }
        let (mut best_at, mut turns) = (0, [1, 1]);
        while !self.lab.is_stopped && !self.is_settled(can_win) {
            self.take_turn(16, Self::solve);
            for (which, other) in [(0, 1), (1, 0)] {
                if self.lab.win.is_some() || self.is_impossible {
                    break;
                }
                let before = self.lab.headway();
                self.take_turn(turns[which], |it| {
                    if which == 0 { it.explore() } else { it.climb(can_win) }
                });
                // The one that is getting somewhere has more of the time.
                turns[which] = turns[which].saturating_sub(1).max(1);
                if self.lab.headway() != before {
                    (turns[which], turns[other], best_at) = (4, turns[other].min(2), self.lab.work);
                }
                if self.survey.is_some() {
                    turns = [1, 1];
                }
            }
            // When it is stuck, the author will want to know what it couldn't reach.
            if self.lab.work > 2 * best_at + 10 * TURN && self.lab.win.is_none() {
                self.take_turn(3, |it| fetch_prize(&mut it.lab, &mut it.archive));
            }
        }
        self.survey = None;
        if let (None, Some(path)) = (&self.win, self.lab.win.clone()) {
            self.win = Some(tidy(&mut self.lab, path.moves()));
        }
        self.review();
        let Self { lab, archive, quests, is_impossible, .. } = self;
        if *is_impossible {
            give_up_prizes(&mut lab.seen.levels[lab.progress.level - 1]);
        }
        while !lab.is_stopped {
            let mut has_more = fetch_prize(lab, archive);
            if !*is_impossible {
                has_more |= find_level(lab, archive) | set_off_rule(lab, archive, quests);
            }
            if !has_more {
                break;
            }
        }
        self.win = self.win.take().or(self.lab.win.as_ref().map(|path| path.moves()));
    }

    fn is_settled(&self, can_win: bool) -> bool {
        let may_do_better = self.survey.is_some() && self.lab.work < FEWEST_WORK;
        self.is_impossible
            || self.lab.win.is_some() && !may_do_better
            || !can_win && self.lab.work > ENDLESS_WORK
    }

    /// Takes steps for so many turns' work, or until one says that there is nothing to do.
    fn take_turn(&mut self, turns: u64, step: impl Fn(&mut Self) -> bool) {
        let (end, was_won) = (self.lab.work + turns * TURN, self.lab.win.is_some());
        while self.lab.work < end
            && !self.lab.is_stopped
            && self.lab.win.is_some() == was_won
            && step(self)
        {}
    }

    fn explore(&mut self) -> bool {
        self.archive.explore(&mut self.lab, None, None);
        true
    }

    fn climb(&mut self, can_win: bool) -> bool {
        let Self { lab, archive, .. } = self;
        let mut climb = self.climb.take().unwrap_or_else(|| {
            let entrance = archive.entrances.iter().flatten().last().map(|it| it.0.clone());
            let from = entrance.filter(|_| !can_win || lab.chance(0.4));
            let from = from.unwrap_or_else(|| archive.choose(lab, None, None));
            Climb::new(lab, from, None)
        });
        if climb.step(lab, archive)
            && (can_win || climb.now().is_some_and(|it| it.ticks() < LONG_RUN / 2))
        {
            self.climb = Some(climb);
        }
        true
    }

    /// A survey that begins where so many of the solutions end.
    fn survey_after(&mut self, solved: usize, may_hurry: bool) -> Survey {
        let from = act_out(&mut self.lab, &self.solutions[..solved].concat());
        let facts = &self.lab.eyes.facts;
        let is_apart = self.program.as_ref().is_some_and(|it| are_levels_apart(it, facts));
        Survey::new(&mut self.lab, &from, is_apart.then(|| from.level()), may_hurry)
    }

    fn solve(&mut self) -> bool {
        let Some(mut survey) = self.survey.take() else { return false };
        let is_in_doubt = survey.is_hurried && !survey.is_sound;
        if survey.exit.is_none() && !survey.is_done() && !is_in_doubt {
            survey.step(&mut self.lab);
            self.survey = Some(survey);
            return true;
        }
        self.is_impossible = survey.exit.is_none() && survey.is_complete();
        let tries_again = survey.is_hurried && !survey.has_given_up;
        let exit = survey.exit.take().filter(|_| !is_in_doubt);
        drop(survey);
        if let Some((turns, exit)) = exit {
            let run = act_out(&mut self.lab, &[self.solutions.concat(), turns.clone()].concat());
            self.lab.finish(&run);
            if run.is_won() {
                self.solutions.push(turns);
                (self.win, self.is_fewest) = (Some(run.path.moves()), true);
                return false;
            }
            if !run.is_over() && !exit.is_over() && run.level() == exit.level() {
                self.solutions.push(turns);
                self.archive.offer(&mut self.lab, &run);
                self.survey = Some(self.survey_after(self.solutions.len(), true));
                return true;
            }
        }
        self.survey = tries_again.then(|| self.survey_after(self.solutions.len(), false));
        true
    }

    /// Tries every state of each level that is solved, for dead ends and for rules that have not run.
    fn review(&mut self) {
        let Some(program) = self.program.clone() else { return };
        let has_way_back = program.rules.iter().any(is_a_way_back);
        let end = self.lab.work + REVIEW_WORK;
        for solved in 0..self.solutions.len() {
            let has_unused = !unused_rules(&self.lab, &program).is_empty();
            let seeks_dead_end = !has_way_back && self.dead_end.is_none();
            if !(has_unused || seeks_dead_end) || self.lab.is_stopped {
                return;
            }
            let mut survey = self.survey_after(solved, false);
            while !survey.is_done() && (survey.is_sound || has_unused) && self.lab.work < end {
                survey.step(&mut self.lab);
            }
            if let Some(turns) = survey.dead_end().filter(|_| seeks_dead_end) {
                let turns = [self.solutions[..solved].concat(), turns].concat();
                self.dead_end = Some(act_out(&mut self.lab, &turns));
            }
        }
    }
}
