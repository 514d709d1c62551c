//! Rules with one trigger run one after another. A toggle, written as two rules, must not undo itself.

use crate::rules::language::{Pick, Test, Trait, Trigger, Verb};
use crate::rules::program::{
    Args, Comparison, Kinds, MULTIPLY, Phrase, Program, Quantity, Rule, SET, Who, sole_role,
};
use std::rc::Rc;

/// Marks each rule that is the other case of an earlier one, each `turn` that follows another, and each
/// `data-else` that is for the rest of some bodies.
pub fn find(program: &mut Program) {
    mark_undoers(&mut program.rules);
    mark_pages(&mut program.rules);
    for number in 0..program.rules.len() {
        let (earlier, rest) = program.rules.split_at_mut(number);
        let rule = &mut rest[0];
        let is_narrowed = |role: &&Who| {
            let narrows = |test: &Phrase<Test>| test.finds().meets(role.kinds);
            !rule.about.meets(role.kinds)
                && rule.condition.iter().any(|test| narrows(test) || test.has_test(&narrows))
        };
        rule.else_role = sole_role(&rule.otherwise).filter(is_narrowed).cloned();
        rule.takes_sides = takes_sides(rule);
        let mut turns = Vec::new();
        for (first, other) in earlier.iter_mut().enumerate() {
            if other.trigger.word == Trigger::Markup || !share_a_trigger(other, rule) {
                continue;
            }
            turns.extend(other.actions.iter().filter_map(turn));
            // Of many bodies, the first rule may have been about only some.
            let is_one = |quantity: &Quantity| {
                quantity.owner().is_none_or(|who| {
                    rule.about.meets(who.kinds) || program.index.players.meets(who.kinds)
                })
            };
            let toggles = steps(other, rule).filter(|step| step.is_a_toggle);
            let toggled = Vec::from_iter(toggles.map(|step| step.quantity));
            if toggled.iter().copied().any(is_one) {
                other.has_alternative = true;
                rule.instead_of.push(first);
            } else if let Some(role) =
                toggled.iter().filter_map(|it| it.owner()).find(|who| who.is_bare()).cloned()
            {
                (other.toggles, rule.toggles) = (Some(role.clone()), Some(role));
                rule.after.push(first);
            }
        }
        let is_for_all = rule.about.is_empty() && rule.condition.is_empty();
        let mut brackets_end = 0;
        for (place, action) in Rc::make_mut(&mut rule.actions).iter_mut().enumerate() {
            let is_in_brackets = place < brackets_end;
            brackets_end = brackets_end.max(place + action.span + usize::from(action.span > 0));
            // The reader has seen the first turn by then.
            if action.word == Verb::Say {
                turns.clear();
            }
            let Some(this) = turn(action) else { continue };
            let leads_back = turns.iter().any(|turn| (turn.from, turn.to) == (this.to, this.from));
            action.args.spares_turned =
                leads_back || is_for_all && !is_in_brackets && is_a_stage(&turns, this);
            turns.push(this);
        }
    }
}

/// Whether a rule for the other case may run just because `first` has spent a counter. It may be
/// meant, so it is only warned about.
pub fn follows_on(first: &Rule, later: &Rule) -> bool {
    first.trigger.word != Trigger::Markup
        && first.trigger == later.trigger
        && !later.does(Trait::Ends)
        && steps(first, later).any(|step| step.spends && !step.is_a_toggle)
}

/// Of `gold >= 5` and `gold < 5`, the second page is not for one who has just paid on the first.
fn mark_pages(rules: &mut [Rule]) {
    for talk in 0..rules.len() {
        let pages = rules[talk].parts.clone();
        for (place, &later) in pages.iter().enumerate() {
            // One that does more is the outcome of the first, as after a blow that ends a fight.
            let only_steps = |step: Step| {
                rules[later]
                    .deeds()
                    .all(|it| it.is_effect() || it.quantity.as_ref() == Some(step.quantity))
            };
            let is_its_other_case =
                |&page: &usize| steps(&rules[page], &rules[later]).any(only_steps);
            rules[later].instead_of =
                pages[..place].iter().copied().filter(is_its_other_case).collect();
        }
    }
}

/// Whether a rule for two of a kind acts on just the `other`, or asks which is the greater.
fn takes_sides(rule: &Rule) -> bool {
    let kinds = rule.trigger.kinds;
    let is_the_other =
        |who: &Who| who.pick == Pick::Other && who.filter.is_none() && who.kinds.meets(kinds);
    let is_the_one = |who: &Who| who.pick == Pick::These && who.kinds.meets(kinds);
    let ranks = |test: &Phrase<Test>| {
        let reads = |side: usize, is_it: &dyn Fn(&Who) -> bool| {
            test.numbers[side].expr.reads_any(&|read| read.owner().is_some_and(is_it))
        };
        let [less, _, more] = test.comparison.accepts;
        less != more
            && (0..2).any(|side| reads(side, &is_the_one) && reads(1 - side, &is_the_other))
    };
    let mut deeds = rule.actions.iter().filter(|action| !action.is_effect());
    kinds.meets(rule.trigger.others)
        && rule.trigger.filters().next().is_none()
        && (deeds.any(|action| action.subject().is_some_and(is_the_other))
            || rule.condition.iter().any(ranks))
}

fn mark_undoers(rules: &mut [Rule]) {
    for undoer in 0..rules.len() {
        if !rules[undoer].uses(Verb::Undo) {
            continue;
        }
        for number in 0..rules.len() {
            let (first, rule) = (&rules[undoer], &rules[number]);
            let undoes = first.reach.iter().any(|list| Rc::ptr_eq(list, &rule.actions))
                || rule.trigger.word != Trigger::Markup && share_a_trigger(first, rule);
            rules[number].undoes |= undoes || number == undoer;
        }
    }
}

/// Their `where`s may differ.
fn share_a_trigger(a: &Rule, b: &Rule) -> bool {
    let bare = |rule: &Rule| Args { who: None, whom: None, ..rule.trigger.args.clone() };
    a.trigger.word == b.trigger.word && bare(a) == bare(b)
}

#[derive(Clone, Copy)]
struct Turn {
    from: Kinds,
    to: Kinds,
    /// It picks out none of its bodies.
    is_bare: bool,
}

fn turn(action: &Phrase<Verb>) -> Option<Turn> {
    let who = action.who.as_ref().filter(|_| action.word == Verb::Turn)?;
    Some(Turn { from: who.kinds, to: action.kinds, is_bare: who.is_bare() })
}

/// Whether a turn is from one of a row of kinds, as in seed, sprout and flower, and not from a kind
/// that only marks some bodies, or holds them during a swap.
fn is_a_stage(earlier: &[Turn], this: Turn) -> bool {
    earlier.iter().rposition(|turn| turn.to == this.from).is_some_and(|into| {
        this.is_bare
            && earlier[into].is_bare
            && earlier[into..].iter().all(|turn| turn.from != this.to)
    })
}

/// A change by one rule to a number whose value chooses between it and a later rule.
struct Step<'a> {
    quantity: &'a Quantity,
    is_a_toggle: bool,
    spends: bool,
}

fn steps<'a>(first: &'a Rule, later: &'a Rule) -> impl Iterator<Item = Step<'a>> + 'a {
    let sets = |action: &Phrase<Verb>| matches!(action.choice, Some(SET | MULTIPLY));
    first.actions.iter().filter_map(move |action| {
        let quantity = action.quantity.as_ref()?;
        let (one, other) = (test_of(first, quantity)?, test_of(later, quantity)?);
        let is_case = |test: &Phrase<Test>| test.comparison.accepts == Comparison::EQUAL;
        let sets_too =
            later.actions.iter().any(|it| it.quantity.as_ref() == Some(quantity) && sets(it));
        let is_a_toggle = !action.numbers[0].expr.is_random()
            && (is_case(one) && is_case(other) || sets(action) && sets_too);
        let bounds = [one.against_constant()?.1, other.against_constant()?.1];
        let mut trials = bounds.into_iter().flat_map(|bound| [bound - 0.5, bound, bound + 0.5]);
        let step = Step { quantity, is_a_toggle, spends: action.is(Trait::Costs) };
        trials.all(|at| !(one.accepts(at) && other.accepts(at))).then_some(step)
    })
}

fn test_of<'a>(rule: &'a Rule, quantity: &Quantity) -> Option<&'a Phrase<Test>> {
    let filters = rule.trigger.filters();
    rule.condition
        .iter()
        .chain(filters)
        .find(|test| test.against_constant().is_some_and(|it| it.0 == quantity))
}
