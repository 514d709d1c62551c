//! Which actions put back what another has changed, as in `safe = 1, wait 2s, safe = 0`.

use super::{ADD, DIVIDE, Expr, Kinds, MULTIPLY, Phrase, Program, Quantity, Rule, SET, SUBTRACT};
use crate::rules::language::{Test, Trait, Trigger, Verb};

type Action = Phrase<Verb>;

impl Program {
    /// Whether an action of a rule puts back what those that are `done` changed, or what set the rule off.
    pub fn takes_back(&self, action: &Action, done: &[Action], rule: Option<usize>) -> bool {
        let is_its = |read: &Quantity| Some(read) == action.quantity.as_ref();
        // After a reload, the gun's `data-if` is true again.
        let readies = |test: &Phrase<Test>| {
            test.against_constant().is_some_and(|(read, _)| is_its(read))
                && matches!(action.numbers[0].expr, Expr::Constant(number) if test.accepts(number))
                && done.iter().any(|earlier| earlier.quantity == action.quantity)
        };
        let sets = action.word == Verb::Change && action.choice == Some(SET);
        let on_meeting = rule.into_iter().flat_map(|rule| self.done_on_meeting(&self.rules[rule]));
        let by_signals = done.iter().filter(|earlier| earlier.word == Verb::Emit);
        let by_signals = by_signals
            .flat_map(|emit| self.listeners(&emit.signal))
            .flat_map(|rule| self.rules[rule].deeds());
        done.iter()
            .chain(by_signals)
            .chain(on_meeting)
            .any(|earlier| self.reverses(action, earlier))
            || rule.filter(|_| sets).map(|rule| &self.rules[rule]).is_some_and(|rule| {
                rule.trigger.reads_any(&is_its) && self.changes_back(action, action)
                    || rule.condition.iter().any(readies)
            })
    }

    /// For `A leaves B`, the actions of each `A hits B`.
    fn done_on_meeting<'a>(&'a self, parting: &'a Rule) -> impl Iterator<Item = &'a Action> {
        let pair = &parting.trigger;
        let is_its_hit = move |rule: &&Rule| {
            let fits = |a: Kinds, b: Kinds| a.meets(pair.kinds) && b.meets(pair.others);
            let hit = &rule.trigger;
            hit.word == Trigger::Hit && (fits(hit.kinds, hit.others) || fits(hit.others, hit.kinds))
        };
        let rules = if pair.word == Trigger::Leaves { &self.rules[..] } else { &[] };
        rules.iter().filter(is_its_hit).flat_map(Rule::deeds)
    }

    /// A counter's first value, if that is a plain number.
    pub fn start_of(&self, counter: usize) -> Option<f64> {
        match self.counters[counter].start.as_ref().map(|start| &start.expr) {
            Some(&Expr::Constant(start)) => Some(start),
            start => start.is_none().then_some(0.0),
        }
    }

    /// Whether an action only gives back what a step counts, as `undo` does by itself.
    pub fn refunds_a_step(&self, action: &Action) -> bool {
        let for_steps = self.rules.iter().filter(|rule| rule.trigger.word == Trigger::Steps);
        for_steps.flat_map(Rule::deeds).any(|earlier| self.reverses(action, earlier))
    }

    fn reverses(&self, action: &Action, earlier: &Action) -> bool {
        let turns_into =
            |a: &Action, b: &Action| b.who.as_ref().is_some_and(|it| it.kinds == a.kinds);
        match (earlier.word, action.word) {
            (Verb::Change, Verb::Change) => {
                action.quantity == earlier.quantity && self.changes_back(action, earlier)
            }
            (Verb::Turn, Verb::Turn) => turns_into(action, earlier) && turns_into(earlier, action),
            (Verb::Spawn | Verb::Shoot, Verb::Remove) => {
                action.who.as_ref().is_some_and(|who| who.kinds.meets(earlier.kinds))
            }
            (Verb::Hide, Verb::Show) | (Verb::Attach | Verb::Trail, Verb::Detach) => {
                action.who == earlier.who
            }
            (Verb::Faster, Verb::Faster) => {
                action.who == earlier.who && product(action, earlier) < 0.0
            }
            _ => false,
        }
    }

    fn changes_back(&self, action: &Action, earlier: &Action) -> bool {
        let number = &action.numbers[0].expr;
        match ([earlier.choice, action.choice].map(|it| it.unwrap_or(SET)), &action.quantity) {
            _ if action.is(Trait::Teleports) => false,
            (_, &Some(Quantity::Counter(counter))) if counter == self.level_counter => false,
            ([_, SET], &Some(Quantity::Counter(counter))) => {
                self.start_of(counter).is_some_and(|start| *number == Expr::Constant(start))
            }
            ([_, SET], _) => true,
            ([ADD, SUBTRACT] | [SUBTRACT, ADD] | [MULTIPLY, DIVIDE] | [DIVIDE, MULTIPLY], _) => {
                *number == earlier.numbers[0].expr
            }
            (signs, _) => signs == [MULTIPLY; 2] && product(action, earlier) == 1.0,
        }
    }
}

/// Of the numbers of two actions, or 0 unless both are plain.
fn product(a: &Action, b: &Action) -> f64 {
    match (&a.numbers[0].expr, &b.numbers[0].expr) {
        (Expr::Constant(a), Expr::Constant(b)) => a * b,
        _ => 0.0,
    }
}
