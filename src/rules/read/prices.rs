//! A rule that pays for its own trigger, as `xp - 10` does for `xp >= 10`, may be due again at once.

use crate::rules::language::{Test, Verb};
use crate::rules::program::{ADD, Comparison, Expr, Phrase, Quantity, Rule, SET, SUBTRACT};

/// Gives each such rule its [`Rule::price`].
pub fn find(rules: &mut [Rule]) {
    for number in 0..rules.len() {
        let rule = &rules[number];
        let paid = rule.trigger.tests.iter().enumerate().find_map(|(price, test)| {
            let is_paid = |&side: &usize| rule.deeds().any(|action| pays(action, test, side));
            Some((price, (0..2).find(is_paid)?))
        });
        let Some((price, side)) = paid else { continue };
        let trigger = rule.trigger.clone();
        for twin in rules.iter_mut().filter(|twin| twin.trigger == trigger) {
            twin.price = Some(price);
            // With 25, `xp = 10` has been reached twice.
            let comparison = &mut twin.trigger.args.tests[price].args.comparison;
            (comparison.accepts[2 - 2 * side], comparison.passes) = (true, [false; 2]);
        }
    }
}

/// Whether a comparison asks for one `side` to reach a goal, and an action takes that much away
/// from it, or raises the goal.
fn pays(action: &Phrase<Verb>, test: &Phrase<Test>, side: usize) -> bool {
    let (Test::Compare, Some(changed)) = (test.word, &action.quantity) else { return false };
    let [stock, goal] = [side, 1 - side].map(|side| &test.numbers[side].expr);
    let Comparison { accepts, passes, .. } = test.comparison;
    let is_at_least = accepts[2 - 2 * side] && !accepts[2 * side];
    let is_exactly = accepts == Comparison::EQUAL && passes[side];
    let is_changed = |side: &Expr| matches!(side, Expr::Read(read) if read == changed);
    let (sign, amount) = match (action.choice, &action.numbers[0].expr) {
        (Some(SET), Expr::Binary(sign, sides)) if is_changed(&sides[0]) => (Some(*sign), &sides[1]),
        written => written,
    };
    match (stock, goal, amount, sign) {
        _ if stock.is_random() || goal.is_random() => false,
        // `hp <= 0` gives 3 more, and they may not be enough.
        (&Expr::Constant(floor), _, &Expr::Constant(amount), Some(ADD)) => {
            is_at_least && is_changed(goal) && floor <= 0.0 && amount >= -floor
        }
        (Expr::Constant(_), ..) | (.., Some(SET)) => false,
        _ if goal.reads_any(&|read| read == changed) => {
            is_at_least && matches!(changed, Quantity::Counter(_) | Quantity::Own(..))
        }
        (.., Some(SUBTRACT)) if is_changed(stock) && (is_at_least || is_exactly) => {
            match (amount, goal) {
                (&Expr::Constant(amount), &Expr::Constant(goal)) => amount >= goal && goal > 0.0,
                _ => amount == goal,
            }
        }
        _ => false,
    }
}
