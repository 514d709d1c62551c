//! Which actions put back what another has changed, as in `safe = 1, wait 2s, safe = 0`.

use super::{ADD, DIVIDE, Expr, MULTIPLY, Phrase, Program, Quantity, SET, SUBTRACT};
use crate::rules::language::{Trait, Verb};

type Action = Phrase<Verb>;

impl Program {
    pub fn takes_back(&self, action: &Action, earlier: &Action) -> bool {
        let turns_into =
            |a: &Action, b: &Action| b.who.as_ref().is_some_and(|it| it.kinds == a.kinds);
        match (earlier.word, action.word) {
            (Verb::Change, Verb::Change) => {
                action.quantity == earlier.quantity && self.changes_back(action, earlier)
            }
            (Verb::Turn, Verb::Turn) => turns_into(action, earlier) && turns_into(earlier, action),
            (Verb::Hide, Verb::Show) => action.who == earlier.who,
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
                *number
                    == *self.counters[counter]
                        .start
                        .as_ref()
                        .map_or(&Expr::Constant(0.0), |it| &it.expr)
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
