//! Which search plays when, and when there is nothing left to learn.

use super::climb::Climb;
use super::explore::Archive;
use super::facts::{is_a_way_back, is_by_button};
use super::goal::Goal;
use super::lab::Lab;
use super::puzzle::{Survey, act_out, are_levels_apart, is_a_puzzle};
use super::run::{Move, Run, SECOND};
use super::seen::Level;
use super::tidy::tidy;
use crate::rules::language::Verb;
use crate::rules::program::Program;
use std::rc::Rc;

/// Each search has this much work in its turn.
const TURN: u64 = 60_000;
/// Doing nothing is tried for this long, or this much work. A game with no win is played as long.
const LONG_RUN: u32 = 120 * SECOND;
const LONG_RUN_WORK: u64 = 400_000;
/// The work that a game with no win gets, and a puzzle that is won but perhaps not in the fewest moves.
const ENDLESS_WORK: u64 = 4_000_000;
const FEWEST_WORK: u64 = 25_000_000;
const DEAD_END_WORK: u64 = 5_000_000;
/// A prize counts as out of reach after so many ticks spent on it, and so many in its level that
/// have found nothing new. A rule counts as unused after so many spent on setting it off.
pub const PRIZE_TICKS: u64 = 8_000;
pub const STALE_TICKS: u64 = 80_000;
pub const RULE_TICKS: u64 = 60_000;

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
    /// For each rule, the ticks spent on setting it off.
    pub rule_efforts: Vec<u64>,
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
            rule_efforts: vec![0; lab.seen.turns.len()],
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
            let start = self.lab.start.clone();
            self.survey = Some(self.survey_from(&start));
        }
        let (mut best, mut best_at) = (f64::MIN, 0);
        while !self.lab.is_stopped && !self.is_settled(can_win) {
            self.take_turn(6, Self::solve);
            if self.lab.win.is_none() && !self.is_impossible {
                self.take_turn(1, |it| it.explore(None));
                self.take_turn(1, |it| it.climb(can_win));
            }
            if self.lab.furthest.1[0] > best {
                (best, best_at) = (self.lab.furthest.1[0], self.lab.work);
            }
            // When it is stuck, the author will want to know what it couldn't reach.
            if self.lab.work > 2 * best_at + 10 * TURN && self.lab.win.is_none() {
                self.take_turn(1, |it| it.fetch_prize() || it.set_off_rule());
            }
        }
        self.survey = None;
        if let (None, Some(path)) = (&self.win, self.lab.win.clone()) {
            self.win = Some(tidy(&mut self.lab, path.moves()));
        }
        self.find_dead_end();
        while !self.lab.is_stopped && (self.fetch_prize() | self.find_level() | self.set_off_rule())
        {
        }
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

    fn explore(&mut self, level: Option<usize>) -> bool {
        self.archive.explore(&mut self.lab, level, None);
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
        if climb.step(lab, archive) && (can_win || climb.ticks() < LONG_RUN / 2) {
            self.climb = Some(climb);
        }
        true
    }

    fn survey_from(&mut self, from: &Run) -> Survey {
        let facts = &self.lab.eyes.facts;
        let is_apart = self.program.as_ref().is_some_and(|it| are_levels_apart(it, facts));
        Survey::new(&mut self.lab, from, is_apart.then(|| from.level()))
    }

    fn solve(&mut self) -> bool {
        let Some(mut survey) = self.survey.take() else { return false };
        let Some((turns, exit)) = survey.exit.take() else {
            self.is_impossible = survey.is_complete() && self.lab.win.is_none();
            if !survey.is_done() {
                survey.step(&mut self.lab);
                self.survey = Some(survey);
            }
            return true;
        };
        self.solutions.push(turns);
        let run = act_out(&mut self.lab, &self.solutions.concat());
        self.lab.finish(&run);
        if run.is_won() {
            (self.win, self.is_fewest) = (Some(run.path.moves()), true);
        } else if !run.is_over() && !exit.is_over() && run.level() == exit.level() {
            drop(survey);
            self.archive.offer(&mut self.lab, &run);
            self.survey = Some(self.survey_from(&run));
        }
        true
    }

    /// In a puzzle that was solved and has no way back, tries each level's every state.
    fn find_dead_end(&mut self) {
        let has_way_back = self.program.iter().flat_map(|it| &it.rules).any(is_a_way_back);
        let end = self.lab.work + DEAD_END_WORK;
        for solved in (0..self.solutions.len()).filter(|_| !has_way_back) {
            let before = self.solutions[..solved].concat();
            let from = act_out(&mut self.lab, &before);
            let mut survey = self.survey_from(&from);
            while !survey.is_done() && survey.is_sound && self.lab.work < end {
                survey.step(&mut self.lab);
            }
            if let Some(turns) = survey.dead_end() {
                self.dead_end = Some(act_out(&mut self.lab, &[before, turns].concat()));
                return;
            }
        }
    }

    /// Goes for the prize that has had the least effort, and says whether any needs more.
    fn fetch_prize(&mut self) -> bool {
        let levels = self.lab.seen.levels.iter().enumerate();
        let prizes = levels.flat_map(|(number, level)| {
            let prizes = level.prizes.iter();
            let open =
                prizes.filter(|it| it.effort < PRIZE_TICKS || level.stale_ticks < STALE_TICKS);
            open.map(move |prize| (prize.effort, number, prize.rect))
        });
        let Some((_, level, rect)) = prizes.min_by_key(|prize| prize.0) else { return false };
        let since = self.lab.progress.ticks;
        // The way to it may begin far off.
        for place in [Some(rect.centre()), Some(rect.centre()), None] {
            self.archive.explore(&mut self.lab, Some(level), place);
        }
        let (level, spent) = (&mut self.lab.seen.levels[level], self.lab.progress.ticks - since);
        level.prizes.iter_mut().filter(|it| it.rect == rect).for_each(|it| it.effort += spent + 1);
        true
    }

    /// Looks for the way into a level that no run has entered, and says whether there is hope of one.
    fn find_level(&mut self) -> bool {
        let levels = &self.lab.seen.levels;
        let is_fresh = |level: &Level| level.is_entered && level.stale_ticks < STALE_TICKS;
        let is_missing = !self.is_impossible && levels.iter().any(|level| !level.is_entered);
        let level = levels.iter().position(is_fresh).filter(|_| is_missing);
        level.is_some() && self.explore(level)
    }

    /// The rules that have never run, and that a good game would run.
    pub fn unused_rules(&self) -> impl Iterator<Item = usize> {
        let rules = self.program.iter().flat_map(|it| &it.rules).zip(&self.lab.seen.turns);
        rules.enumerate().filter_map(|(number, (rule, &[was_held_back, has_run]))| {
            let has_run = has_run || was_held_back && !rule.otherwise.is_empty();
            // A key works whenever it is pressed, and the search presses no Undo.
            let is_at_hand = is_a_way_back(rule)
                || rule.uses(Verb::Undo)
                || is_by_button(rule) && !was_held_back;
            (!has_run && !is_at_hand).then_some(number)
        })
    }

    /// Goes for the unused rule that has had the least effort, and says whether any needs more.
    fn set_off_rule(&mut self) -> bool {
        let rule = self.unused_rules().min_by_key(|&rule| self.rule_efforts[rule]);
        let Some(rule) = rule.filter(|&it| self.rule_efforts[it] < RULE_TICKS) else {
            return false;
        };
        let Self { lab, archive, .. } = self;
        let (start, since) = (lab.start.clone(), lab.progress.ticks);
        let Some(game) = start.custom() else { return false };
        let goal = Rc::new(Goal::running(&game.program, rule, &game.state));
        let level = lab.random.below(lab.progress.level);
        // Of a few states, the one that is furthest on toward it.
        let worth = |run: &Rc<Run>| {
            run.custom().map_or(0.0, |it| goal.progress(&it.state) - 0.1 * goal.distance(&it.state))
        };
        let some = (0..4).map(|_| archive.choose(lab, Some(level), None));
        let from = some.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(start.clone());
        let mut climb = Climb::new(lab, from, Some(goal));
        let is_wanted = |lab: &Lab| !lab.seen.turns[rule][1] && !lab.is_stopped;
        while is_wanted(lab)
            && lab.progress.ticks < since + RULE_TICKS / 5
            && climb.step(lab, archive)
        {}
        for _ in 0..10 {
            archive.explore(lab, Some(level), None);
        }
        self.rule_efforts[rule] += self.lab.progress.ticks - since + 1;
        true
    }
}
