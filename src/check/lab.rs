//! Where every run is played. It counts the work, asks whether to go on, and keeps the best.

use super::report::Progress;
use super::run::{BEAT, Move, Path, Run, SECOND};
use super::seen::Seen;
use super::sight::Eyes;
use crate::rules::Custom;
use crate::rules::language::Verb;
use crate::rules::run::State;
use crate::scene::{Error, Random};
use std::rc::Rc;

/// Work is counted in looks at one body. This much takes a millisecond or two.
const WORK_BETWEEN_CALLS: u64 = 6000;
/// Even a caller who never says stop gets an answer, after some minutes.
const MOST_WORK: u64 = 2_000_000_000;

pub struct Lab<'a> {
    /// The game after its first beat, in which no reader has done anything yet.
    pub start: Rc<Run>,
    pub eyes: Rc<Eyes>,
    pub seen: Seen,
    pub random: Random,
    pub progress: Progress,
    pub work: u64,
    pub is_stopped: bool,
    pub win: Option<Path>,
    /// The run that has come furthest, and how it ranks.
    pub furthest: (Path, [f64; 3]),
    /// The most ticks that any run has lasted.
    pub longest: u32,
    /// The first mistake that stopped a run.
    pub failure: Option<(Error, Path)>,
    /// The random numbers before any was drawn, unless the author has fixed the seed.
    first_luck: Option<Random>,
    go_on: &'a mut dyn FnMut(&Progress) -> bool,
    next_call: u64,
    ticks_waited: u64,
}

impl<'a> Lab<'a> {
    pub fn new(
        mut start: Run,
        has_seed: bool,
        go_on: &'a mut dyn FnMut(&Progress) -> bool,
    ) -> Self {
        let laid_out = start.fork();
        while start.ticks() < BEAT && !start.is_over() {
            start.tick();
        }
        start.path.push(Move::rest(BEAT));
        let eyes = Rc::new(Eyes::new(&start));
        let mut seen = Seen::new(&start, &eyes);
        seen.enter(&laid_out);
        Self {
            progress: Progress { level: 1, levels: seen.levels.len(), ..Progress::default() },
            furthest: (start.path.clone(), [f64::MIN; 3]),
            start: Rc::new(start),
            eyes,
            seen,
            random: Random::new(1),
            work: 0,
            is_stopped: false,
            win: None,
            longest: 0,
            failure: None,
            first_luck: (!has_seed).then(|| Random::new(0)),
            go_on,
            next_call: 0,
            ticks_waited: 0,
        }
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.random.between(0.0, 1.0) < share
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.random.below(all.len())]
    }

    pub fn spend(&mut self, work: usize) {
        self.work += work as u64;
        if self.work >= self.next_call && !self.is_stopped {
            self.next_call = self.work + WORK_BETWEEN_CALLS;
            self.is_stopped = !(self.go_on)(&self.progress) || self.work > MOST_WORK;
        }
    }

    pub fn fork(&mut self, run: &Run) -> Run {
        self.spend(run.weight() / 400);
        run.fork()
    }

    /// Makes a move, and says whether the run can go on.
    pub fn play(&mut self, run: &mut Run, next: Move) -> bool {
        if run.is_over() || self.is_stopped {
            return false;
        }
        let mut level = run.level();
        run.begin(&next);
        let mut ticks = 0;
        while ticks < next.ticks && !run.is_over() && !self.is_stopped {
            run.tick();
            ticks += 1;
            // A built-in scene lists all its bodies to show one.
            let looks = run.custom().is_some() || ticks % 4 == 0;
            let hero = looks.then(|| self.eyes.hero(run)).flatten();
            self.seen.after_tick(run, level, hero, self.eyes.square);
            level = run.level();
            self.progress.ticks += 1;
            self.progress.level = self.progress.level.max(level + 1);
            self.spend(match run.custom() {
                Some(game) => 4 + game.state.bodies.awake().len() + game.scratch.work / 16,
                None if ticks == 1 => (5 + run.bodies() / 4) * next.ticks as usize,
                None => 0,
            });
        }
        run.path.push(Move { ticks, ..next });
        !run.is_over() && !self.is_stopped
    }

    /// It changes whenever a run has come further, or to a new square.
    pub fn headway(&self) -> (f64, usize) {
        (self.furthest.1[0], self.seen.levels.iter().map(|level| level.squares.len()).sum())
    }

    /// Whether a state would be the same with any seed that the reader may get.
    pub fn is_luck_untouched(&self, state: &State) -> bool {
        self.first_luck.as_ref().is_none_or(|luck| *luck == state.random)
    }

    /// Takes note of what a run has met, though its moves may be too quick for a reader.
    pub fn note(&mut self, run: &Run) {
        self.seen.after_run(run);
        self.longest = self.longest.max(run.ticks());
        if let (None, Some(error)) = (&self.failure, &run.simulation.report.failure) {
            self.failure = Some((error.clone(), run.path.clone()));
        }
    }

    /// A win may come only after its fireworks, which last longer than a short run.
    pub fn wait_for_win(&mut self, run: &Run) {
        let is_due = |run: &Run| {
            let Some(Custom { program, state, .. }) = run.custom() else { return false };
            let mut rules = state.waits.iter().filter_map(|wait| wait.1.thread.rule);
            rules.any(|rule| program.rules[rule].uses(Verb::Win))
        };
        // Some games are always waiting, so this has only a share of the time.
        if self.win.is_none() && self.ticks_waited < self.progress.ticks / 8 && is_due(run) {
            let (mut copy, end) = (self.fork(run), run.ticks() + 30 * SECOND);
            while is_due(&copy) && copy.ticks() < end && self.play(&mut copy, Move::rest(SECOND)) {}
            self.ticks_waited += u64::from(copy.ticks() - run.ticks());
            self.finish(&copy);
        }
    }

    /// Takes note of how a run has ended.
    pub fn finish(&mut self, run: &Run) {
        self.note(run);
        if self.win.is_none() && run.is_won() {
            (self.win, self.progress.is_won) = (Some(run.path.clone()), true);
        }
        let (eyes, ticks) = (&self.eyes, f64::from(run.ticks()));
        let rank = match run.custom().filter(|_| eyes.facts.can_win) {
            Some(game) => [eyes.progress(run), -eyes.winning.distance(&game.state), -ticks],
            None => [run.score(), ticks, 0.0],
        };
        if rank > self.furthest.1 {
            self.furthest = (run.path.clone(), rank);
        }
    }
}
