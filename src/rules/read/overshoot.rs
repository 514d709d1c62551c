//! `lives = 0` as a trigger must not be stepped over, unless the game tells "exactly" from "past".

use crate::rules::language::{Property, Test, Trait, Trigger};
use crate::rules::program::{Comparison, Phrase, Quantity, Rule};

/// Marks each `=` in a trigger that is also true of a number that has gone past.
pub fn allow(rules: &mut [Rule]) {
    for number in 0..rules.len() {
        for place in 0..rules[number].trigger.tests.len() {
            let passes = passes(rules, &rules[number], &rules[number].trigger.tests[place]);
            rules[number].trigger.args.tests[place].args.comparison.passes = passes;
        }
        // Nor must the `data-if` that asks whether the last life has just gone.
        for place in 0..rules[number].condition.len() {
            let (rule, test) = (&rules[number], &rules[number].condition[place]);
            let loses = rule.actions.iter().any(|it| it.is(Trait::Ends) && it.is(Trait::Costs));
            if loses && test.against_constant().is_some_and(|(_, goal)| goal == 0.0) {
                let [_, downward] = passes(rules, rule, test);
                rules[number].condition[place].args.comparison.passes = [false, downward];
            }
        }
    }
}

/// Upward and downward.
fn passes(rules: &[Rule], rule: &Rule, test: &Phrase<Test>) -> [bool; 2] {
    let is_alike = |other: &&Rule| other.written[0] == rule.written[0];
    // Waves come and go by many bodies at once, and a turn flips a velocity: neither passes through.
    let can_pass = |read| match read {
        Quantity::Counter(_)
        | Quantity::Property(_, Property::X | Property::Y | Property::Health) => true,
        Quantity::Count(_) => rules.iter().filter(is_alike).any(|other| other.does(Trait::Ends)),
        _ => false,
    };
    if test.comparison.accepts != Comparison::EQUAL || !test.reads_any(can_pass) {
        return [false; 2];
    }
    let Some((quantity, goal)) = test.against_constant() else { return [true; 2] };
    let is_told_apart = |beyond: f64| {
        rules.iter().filter(|other| !other.is_cosmetic).any(|other| {
            // `data-if="score > 10"` mostly just starts something at 10.
            let settles = other.does(Trait::Ends)
                || other.actions.iter().any(|action| action.quantity == Some(quantity));
            let condition = if settles && other.trigger.word != Trigger::Every {
                &other.condition[..]
            } else {
                &[]
            };
            other.trigger.tests.iter().chain(condition).any(|test| {
                let accepts = test.comparison.accepts;
                test.against_constant().is_some_and(|(read, _)| read == quantity)
                    && accepts[0] != accepts[2]
                    && !test.accepts(goal)
                    && test.accepts(beyond)
            })
        })
    };
    [goal + 1.0, goal - 1.0].map(|beyond| !is_told_apart(beyond))
}
