//! Looking ahead: try a few short plans, play the first half of the best, and go back if all of
//! them end badly. It plays the games that are won by keeping on: catching, shooting, batting.

use super::explore::Archive;
use super::goal::Goal;
use super::hands::Hands;
use super::lab::Lab;
use super::run::{Move, Run, SECOND};
use std::collections::VecDeque;
use std::rc::Rc;

/// It can go back through this many states, or as many as fit.
const MOST_STEPS: usize = 40;
const MOST_BYTES: usize = 16 << 20;
/// It gives up after so many steps without progress.
const PATIENCE: u32 = 40;
const LOST: f64 = -1000.0;

pub struct Climb {
    /// The state before each of the last steps, and now.
    steps: VecDeque<Rc<Run>>,
    /// What is left of the last step's plan.
    plan: Vec<Move>,
    /// A goal other than winning.
    goal: Option<Rc<Goal>>,
    /// How many plans it tries in a step, and for how many ticks.
    plans: usize,
    horizon: u32,
    /// What the score, and being near the goal, count for.
    greed: f64,
    pull: f64,
    /// How often it has gone back since it was last further on than `trouble`.
    retreats: u32,
    trouble: u32,
    best: f64,
    idle_steps: u32,
}

impl Climb {
    pub fn new(lab: &mut Lab, from: Rc<Run>, goal: Option<Rc<Goal>>) -> Self {
        Self {
            steps: [from].into(),
            plan: Vec::new(),
            goal,
            plans: lab.one_of(&[4, 6, 12]),
            horizon: lab.one_of(&[SECOND, 2 * SECOND, 3 * SECOND]),
            greed: lab.one_of(&[0.001, 0.02, 0.2]),
            pull: lab.one_of(&[0.002, 0.02, 0.1]),
            retreats: 0,
            trouble: 0,
            best: f64::MIN,
            idle_steps: 0,
        }
    }

    pub fn now(&self) -> Option<&Rc<Run>> {
        self.steps.back()
    }

    fn progress(&self, lab: &Lab, run: &Run) -> f64 {
        match self.goal.as_ref().zip(run.custom()) {
            Some((goal, game)) => goal.progress(&game.state),
            None => lab.eyes.progress(run),
        }
    }

    fn worth(&self, lab: &Lab, run: &Run) -> f64 {
        if run.is_over() {
            return LOST + f64::from(run.ticks()) * 1e-4;
        }
        let goal = self.goal.as_deref().unwrap_or(&lab.eyes.winning);
        let distance = run.custom().map_or(0.0, |game| goal.distance(&game.state));
        let care = if self.goal.is_some() { 0.1 } else { 1.5 };
        self.progress(lab, run) + care * lab.eyes.safety(run) + self.greed * run.score().asinh()
            - self.pull * distance
            - 1e-5 * f64::from(run.changes)
    }

    /// Takes a step on or back, and says whether it is worth going on.
    pub fn step(&mut self, lab: &mut Lab, archive: &mut Archive) -> bool {
        let Some(from) = self.steps.back().cloned() else { return false };
        let safety = if self.goal.is_some() { f64::MIN } else { lab.eyes.safety(&from) };
        let mut best = (f64::MIN, Vec::new(), false);
        for tried in 0..3 * self.plans {
            if tried >= self.plans && best.2 || lab.is_stopped {
                break;
            }
            // The first goes on with the last plan, and some others vary the best so far.
            let mut plan = std::mem::take(&mut self.plan);
            if tried > 1 && lab.chance(0.3) {
                plan = Vec::from(&best.1[..lab.random.below(best.1.len())]);
            }
            let (worth, run) = self.try_plan(lab, &from, &mut plan);
            if worth > best.0 {
                best = (worth, plan, !run.is_over() && lab.eyes.safety(&run) >= safety);
            }
        }
        let (worth, mut plan, is_safe) = best;
        if !is_safe && (self.retreats < 4 || worth < LOST / 2.0) {
            return self.retreat(from.ticks());
        }
        let mut run = lab.fork(&from);
        plan.reverse();
        while run.ticks() < from.ticks() + self.horizon / 2
            && let Some(next) = plan.pop()
        {
            lab.play(&mut run, next);
        }
        plan.reverse();
        self.plan = plan;
        if run.is_over() {
            return false;
        }
        archive.offer(lab, &run);
        if run.ticks() > self.trouble + self.horizon {
            self.retreats = 0;
        }
        let progress = self.progress(lab, &run);
        self.idle_steps = if progress > self.best { 0 } else { self.idle_steps + 1 };
        self.best = self.best.max(progress);
        while self.steps.len() >= MOST_STEPS.min(MOST_BYTES / run.weight()).max(1) {
            self.steps.pop_front();
        }
        self.steps.push_back(Rc::new(run));
        self.idle_steps < PATIENCE
    }

    /// Plays a plan, and adds to it until it is long enough.
    fn try_plan(&self, lab: &mut Lab, from: &Run, plan: &mut Vec<Move>) -> (f64, Run) {
        let mut run = lab.fork(from);
        let mut hands = Hands::new(lab, &run, None);
        let (mut made, mut halfway) = (0, None);
        while run.ticks() < from.ticks() + self.horizon {
            if made == plan.len() {
                plan.push(hands.next(lab, &run));
            }
            made += 1;
            if !lab.play(&mut run, plan[made - 1]) {
                break;
            }
            if halfway.is_none() && run.ticks() >= from.ticks() + self.horizon / 2 {
                halfway = Some(self.worth(lab, &run));
            }
        }
        plan.truncate(made);
        lab.finish(&run);
        lab.wait_for_win(&run);
        // Sooner is better, or it would put everything off.
        let worth = self.worth(lab, &run);
        (0.8 * worth + 0.2 * halfway.unwrap_or(worth), run)
    }

    /// Goes back, and further each time that the same trouble comes again.
    fn retreat(&mut self, ticks: u32) -> bool {
        self.trouble = self.trouble.max(ticks);
        self.retreats += 1;
        let steps = 1 << (self.retreats / 2).min(5);
        self.steps.truncate(self.steps.len().saturating_sub(steps).max(1));
        self.retreats < 12
    }
}
