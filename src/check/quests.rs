//! Going out of the way for what no run has done yet, so that a finding is no accident of the search.

use super::climb::Climb;
use super::explore::Archive;
use super::facts::{Mentions, is_a_way_back, is_by_button, is_timer, touch};
use super::goal::Goal;
use super::lab::Lab;
use super::run::Run;
use super::seen::{Level, Prize};
use crate::rules::language::{Test, Trigger, Verb};
use crate::rules::program::{Kinds, Phrase, Program, Quantity, Rule};
use std::rc::Rc;

/// A prize counts as out of reach after so many ticks spent on it, and so many in its level that
/// have found nothing new. A rule counts as unused after so many that have come no nearer to it.
const PRIZE_TICKS: u64 = 60_000;
pub const STALE_TICKS: u64 = 80_000;
pub const RULE_TICKS: u64 = 120_000;
/// A rule's best state is kept only if it is as small as this.
const MOST_BYTES: usize = 60_000;

/// How the search for a way to set off one rule has gone.
#[derive(Clone, Default)]
pub struct Quest {
    /// The ticks since it last came nearer.
    pub effort: u64,
    nearest: Option<f64>,
    from: Option<Rc<Run>>,
}

/// Whether a prize has had its share of effort. Where many are left, each has less.
pub fn is_given_up(level: &Level, prize: &Prize) -> bool {
    level.stale_ticks >= STALE_TICKS
        && prize.effort >= PRIZE_TICKS / level.prizes.len().min(20) as u64
}

/// Every state of a level has been tried, so what is left of its prizes can't be had.
pub fn give_up_prizes(level: &mut Level) {
    level.stale_ticks = level.stale_ticks.max(STALE_TICKS);
    level.prizes.iter_mut().for_each(|prize| prize.effort = PRIZE_TICKS);
}

/// Goes for the prize that has had the least effort, and says whether any needs more.
pub fn fetch_prize(lab: &mut Lab, archive: &mut Archive) -> bool {
    let prizes = lab.seen.levels.iter().enumerate().flat_map(|(number, level)| {
        let open = level.prizes.iter().filter(move |it| !is_given_up(level, it));
        open.map(move |prize| (prize.effort, number, prize.rect))
    });
    let Some((_, level, rect)) = prizes.min_by_key(|prize| prize.0) else { return false };
    let since = lab.progress.ticks;
    // The way to it may begin far off.
    for place in [Some(rect.centre()), Some(rect.centre()), None] {
        archive.explore(lab, Some(level), place);
    }
    let (level, spent) = (&mut lab.seen.levels[level], lab.progress.ticks - since);
    level.prizes.iter_mut().filter(|it| it.rect == rect).for_each(|it| it.effort += spent + 1);
    true
}

/// Looks for the way into a level that no run has entered, and says whether there is hope of one.
pub fn find_level(lab: &mut Lab, archive: &mut Archive) -> bool {
    let levels = &lab.seen.levels;
    let is_fresh = |level: &Level| level.is_entered && level.stale_ticks < STALE_TICKS;
    let level = levels.iter().position(is_fresh);
    let Some(level) = level.filter(|_| levels.iter().any(|it| !it.is_entered)) else {
        return false;
    };
    archive.explore(lab, Some(level), None);
    // A level that is left as it is entered has no state to play from.
    lab.seen.levels[level].stale_ticks += 100;
    true
}

/// Goes for the unused rule that has had the least effort, and says whether any needs more.
pub fn set_off_rule(lab: &mut Lab, archive: &mut Archive, quests: &mut [Quest]) -> bool {
    let (start, since) = (lab.start.clone(), lab.progress.ticks);
    let Some(game) = start.custom() else { return false };
    let rule = unused_rules(lab, &game.program).into_iter().min_by_key(|&it| quests[it].effort);
    let Some(rule) = rule.filter(|&it| quests[it].effort < RULE_TICKS) else { return false };
    let (quest, goal) =
        (&mut quests[rule], Rc::new(Goal::running(&game.program, rule, &game.state)));
    let nearness = |run: &Rc<Run>| run.custom().map_or(0.0, |it| goal.progress(&it.state));
    let (level, stages) = (lab.random.below(lab.progress.level), archive.stages_found);
    let kept = quest.from.clone().filter(|_| lab.chance(0.6));
    let some = (0..4).map(|_| archive.choose(lab, Some(level), None)).chain(kept);
    let from = some.max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(start.clone());
    let mut climb = Climb::new(lab, from, Some(goal.clone()));
    let is_wanted = |lab: &Lab, ticks| {
        !lab.seen.turns[rule][1] && !lab.is_stopped && lab.progress.ticks < since + ticks
    };
    while is_wanted(lab, 6000) && climb.step(lab, archive) {
        if let Some(run) = climb.now().filter(|run| Some(nearness(run)) > quest.nearest) {
            let from = (run.weight() <= MOST_BYTES).then(|| run.clone());
            *quest = Quest { effort: 0, nearest: Some(nearness(run)), from };
        }
    }
    while is_wanted(lab, 12_000) {
        archive.explore(lab, Some(level), None);
    }
    // While the game still has new things to show, it may show this too.
    let share = if archive.stages_found > stages { 4 } else { 1 };
    quest.effort += (lab.progress.ticks - since) / share + 1;
    true
}

/// The rules that have never run, though the search could be expected to set them off.
pub fn unused_rules(lab: &Lab, program: &Program) -> Vec<usize> {
    let seen = &lab.seen;
    let has_run = |number: usize| {
        let [was_held_back, has_run] = seen.turns[number];
        has_run || was_held_back && !program.rules[number].otherwise.is_empty()
    };
    let mut missed = Kinds::default();
    seen.levels.iter().flat_map(|it| &it.prizes).for_each(|prize| missed.add(prize.kind));
    let is_unused = |&number: &usize| {
        let rule = &program.rules[number];
        let is_its_signal =
            |it: &Phrase<Verb>| it.word == Verb::Emit && it.signal == rule.trigger.signal;
        let leads_to_it =
            |other: &Rule| other.parts.contains(&number) || other.actions.iter().any(is_its_signal);
        let mut others = program.rules.iter().enumerate();
        // The cause has a finding of its own, or needs none.
        let has_a_cause = rule.about.meets(missed)
            || others.any(|(it, other)| leads_to_it(other) && !has_run(it));
        !has_a_cause && (has_nobody(lab, rule) || can_be_sought(lab, rule, seen.turns[number][0]))
    };
    (0..program.rules.len()).filter(|&number| !has_run(number)).filter(is_unused).collect()
}

/// Whether it waits for a meeting with a role that there has never been a body of.
pub fn has_nobody(lab: &Lab, rule: &Rule) -> bool {
    let is_absent = |kinds: Kinds| !kinds.is_empty() && !kinds.meets(lab.seen.kinds);
    touch(rule).is_some_and(|sides| sides.into_iter().any(is_absent))
}

/// The search doesn't try to lose, undo or wait for long, and can aim only for what is counted.
fn can_be_sought(lab: &Lab, rule: &Rule, was_held_back: bool) -> bool {
    let is_a_count = |test: &Phrase<Test>| {
        test.word == Test::Compare && !test.is_dice() && !test.reads_any(&Quantity::drifts)
    };
    let mut read = Mentions::default();
    read.add_tests(&rule.trigger.tests);
    read.add_tests(&rule.condition);
    let takes_time = read.time || read.counters.iter().any(|it| lab.eyes.facts.clocks.contains(it));
    let is_feared = read.counters.iter().any(|it| lab.eyes.losing.counters().contains(it));
    let is_aimed_at = match was_held_back || rule.trigger.word == Trigger::Markup {
        true => rule.condition.iter().all(is_a_count),
        false => !is_by_button(rule) && !is_timer(rule),
    };
    let goes_back = is_a_way_back(rule) || rule.uses(Verb::Undo);
    // A foe may get there only if it is left alone for long.
    let is_up_to_a_foe = rule.about.meets(lab.seen.foes)
        && !rule.about.meets(lab.eyes.heroes)
        && rule.trigger.word != Trigger::Removed;
    is_aimed_at
        && !(takes_time || is_up_to_a_foe || is_feared || goes_back || lab.eyes.is_harmful(rule))
}
