//! A rule that pays for its own trigger, as `xp - 10` does for `xp >= 10`, may be due again at once.

use crate::rules::language::{Test, Verb};
use crate::rules::program::{Comparison, Expr, Phrase, Quantity, Rule, SET, SUBTRACT};

/// Marks each such rule. One with `and` is none: a visit to a shop must not empty the purse.
pub fn find(rules: &mut [Rule]) {
    for number in 0..rules.len() {
        let rule = &rules[number];
        let [test] = &rule.trigger.tests[..] else { continue };
        let is_paid = |&side: &usize| rule.deeds().any(|action| pays(action, test, side));
        let Some(side) = (0..2).find(is_paid) else { continue };
        let trigger = rule.trigger.clone();
        for twin in rules.iter_mut().filter(|twin| twin.trigger == trigger) {
            twin.has_price = true;
            // With 25, `xp = 10` has been reached twice.
            let comparison = &mut twin.trigger.args.tests[0].args.comparison;
            (comparison.accepts[2 - 2 * side], comparison.passes) = (true, [false; 2]);
        }
    }
}

/// Whether a comparison asks for one `side` to reach a goal, and an action takes from that side or
/// changes the goal.
fn pays(action: &Phrase<Verb>, test: &Phrase<Test>, side: usize) -> bool {
    let (Test::Compare, Some(changed)) = (test.word, &action.quantity) else { return false };
    let [stock, goal] = [side, 1 - side].map(|side| &test.numbers[side].expr);
    let Comparison { accepts, passes, .. } = test.comparison;
    let is_at_least = accepts[2 - 2 * side] && !accepts[2 * side];
    let is_changed = |side: &Expr| matches!(side, Expr::Read(read) if read == changed);
    let (sign, amount) = match (action.choice, &action.numbers[0].expr) {
        (Some(SET), Expr::Binary(sign, sides)) if is_changed(&sides[0]) => (Some(*sign), &sides[1]),
        written => written,
    };
    let is_a_tally = matches!(changed, Quantity::Counter(_) | Quantity::Own(..));
    if !is_a_tally || stock.is_random() || goal.is_random() || matches!(stock, Expr::Constant(_)) {
        return false;
    }
    let is_paid_in_full = accepts == Comparison::EQUAL && passes[side] && amount == goal;
    match goal.reads_any(&|read| read == changed) {
        true => is_at_least && sign != Some(SET),
        false => is_changed(stock) && sign == Some(SUBTRACT) && (is_at_least || is_paid_in_full),
    }
}
