//! `lives = 0` as a trigger must not be stepped over, unless the game tells "exactly" from "past".

use crate::rules::language::{Property, Test, Trait, Trigger};
use crate::rules::program::{Comparison, Expr, Phrase, Quantity, REMAINDER, Rule};

/// Marks each `=` in a trigger that is also true of a number that has gone past.
pub fn allow(rules: &mut [Rule]) {
    for number in 0..rules.len() {
        let rule = &rules[number];
        let (mut tests, mut condition) = (rule.trigger.tests.clone(), rule.condition.clone());
        mark(&mut tests, &|test| passes(rules, rule, test));
        // Nor must the `data-if` that asks whether the last life has just gone.
        if rule.actions.iter().any(|it| it.is(Trait::Ends) && it.is(Trait::Costs)) {
            mark(&mut condition, &|test| {
                let is_zero = test.against_constant().is_some_and(|(_, goal)| goal == 0.0);
                [false, is_zero && passes(rules, rule, test)[1]]
            });
        }
        (rules[number].trigger.args.tests, rules[number].condition) = (tests, condition);
    }
}

fn mark(tests: &mut [Phrase<Test>], passes: &dyn Fn(&Phrase<Test>) -> [bool; 2]) {
    for test in tests.iter_mut().filter(|test| test.word != Test::Not) {
        test.args.comparison.passes = passes(test);
        mark(&mut test.args.tests, passes);
    }
}

/// Upward and downward.
fn passes(rules: &[Rule], rule: &Rule, test: &Phrase<Test>) -> [bool; 2] {
    let is_alike = |other: &&Rule| other.written[0] == rule.written[0];
    // Waves come and go by many bodies at once, and a turn flips a velocity: neither passes through.
    let can_pass = |read: &_| match read {
        Quantity::Counter(_)
        | Quantity::Own(..)
        | Quantity::Clock
        | Quantity::Property(_, Property::X | Property::Y | Property::Health | Property::Age) => {
            true
        }
        Quantity::Count(who) if who.filter.is_none() => {
            rules.iter().filter(is_alike).any(|other| other.does(Trait::Ends))
        }
        _ => false,
    };
    // What wraps round, as `score % 10` does, passes nothing.
    let wraps = test
        .numbers
        .first()
        .is_some_and(|left| matches!(left.expr, Expr::Binary(REMAINDER, _) | Expr::Call(..)));
    if test.comparison.accepts != Comparison::EQUAL || wraps || !test.reads_any(&can_pass) {
        return [false; 2];
    }
    let Some((quantity, goal)) = test.against_constant() else { return [true; 2] };
    let is_told_apart = |beyond: f64| {
        rules.iter().filter(|other| !other.is_cosmetic).any(|other| {
            // `data-if="score > 10"` mostly just starts something at 10.
            let settles = other.does(Trait::Ends)
                || other.deeds().any(|action| action.quantity.as_ref() == Some(quantity));
            let condition = if settles && other.trigger.word != Trigger::Every {
                &other.condition[..]
            } else {
                &[]
            };
            let asks_for_more = |test: &Phrase<Test>| {
                let accepts = test.comparison.accepts;
                test.against_constant().is_some_and(|(read, _)| read == quantity)
                    && accepts[0] != accepts[2]
                    && !test.accepts(goal)
                    && test.accepts(beyond)
            };
            let ifs = other
                .actions
                .iter()
                .filter(|_| [rule, other].iter().all(|it| it.does(Trait::Ends)))
                .flat_map(|it| &it.tests);
            let mut tests = other.trigger.tests.iter().chain(condition).chain(ifs);
            tests.any(|test| asks_for_more(test) || test.has_test(&asks_for_more))
        })
    };
    [goal + 1.0, goal - 1.0].map(|beyond| !is_told_apart(beyond))
}
