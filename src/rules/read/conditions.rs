//! Conditions, and the comparisons in them.

use super::forms::Then;
use super::parser::{Parsed, Parser, Stop};
use crate::rules::language::measures::AMOUNT;
use crate::rules::language::{Function, Pick, Property, Test};
use crate::rules::program::{Args, Comparison, Expr, Phrase, Quantity, Value, Who};

/// Each sign, and whether it accepts a left side that is the less, the same, and the greater.
const SIGNS: [(&str, [bool; 3]); 6] = [
    ("=", Comparison::EQUAL),
    ("!=", [true, false, true]),
    ("<", [true, false, false]),
    (">", [false, false, true]),
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
];

/// What shows that the name before it begins a test of its own.
const MIDDLES: [&str; 11] =
    ["held", "=", "!=", "<", ">", "on", "not", "at", "sees", "can", "where"];

impl Parser<'_> {
    /// The tests that must all be true.
    pub fn condition(&mut self) -> Parsed<Vec<Phrase<Test>>> {
        let was_in_one = std::mem::replace(&mut self.is_in_a_test, true);
        let tests = self.joined_tests();
        self.is_in_a_test = was_in_one;
        tests
    }

    fn joined_tests(&mut self) -> Parsed<Vec<Phrase<Test>>> {
        let joined = |word, tests| Phrase { word, args: Args { tests, ..Args::default() } };
        let mut sides = Vec::new();
        while sides.is_empty() || self.take("or") {
            let mut tests = vec![self.phrase(Then::Anything)?];
            while self.take("and") || self.depth == 0 && self.take_quietly(",") {
                tests.push(self.phrase(Then::Anything)?);
            }
            sides.push(joined(Test::Group, tests));
        }
        Ok(match sides.len() {
            1 => sides.remove(0).args.tests,
            _ => vec![joined(Test::Either, sides)],
        })
    }

    /// Takes `or` and one more choice, as in `x = 1 or 2`. In `x = 1 or y = 2` it takes nothing.
    pub fn alternative<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.attempt(|parser| {
            if !parser.take_quietly("or") {
                return Err(Stop::NoMatch);
            }
            let (choice, end) = (read(parser)?, parser.position());
            let is_a_test = parser.is_in_a_test
                && (MIDDLES.iter().any(|word| parser.take_quietly(word))
                    || matches!(parser.rest(), ['+' | '-' | '*' | '/' | '%', ..]));
            parser.go_back(end);
            if is_a_test { Err(Stop::NoMatch) } else { Ok(choice) }
        })
    }

    /// Whichever way round it was written, it is stored the same: the game's number on the left.
    pub fn comparison(&mut self, args: &mut Args) -> Parsed<()> {
        let mut left = self.formula(&AMOUNT)?;
        let mut accepts = SIGNS[self.one_of(SIGNS.map(|sign| sign.0))?].1;
        // That took only the first sign of `<=`, `< =` or `==`.
        if self.take_quietly("=") && accepts[0] != accepts[2] {
            accepts[1] = true;
        }
        let mut right = self.formula(&AMOUNT)?;
        let rank = |value: &Value| match value.expr {
            Expr::Constant(_) => 0,
            _ if value.expr.is_set() => 1,
            Expr::Read(_) => 3,
            _ => 2,
        };
        if rank(&left) < rank(&right) {
            std::mem::swap(&mut left, &mut right);
            accepts.reverse();
        }
        if let Expr::Read(
            Quantity::Property(_, Property::Angle) | Quantity::Way(_, _, Function::Bearing),
        ) = left.expr
            && accepts[0] == accepts[2]
        {
            wrap_angles(&mut right.expr);
        }
        let mut roles = Vec::new();
        for side in [&left, &right] {
            side.expr
                .reads(&mut |read| read.owner().into_iter().for_each(|who| note(&mut roles, who)));
        }
        let is_membership = accepts[0] == accepts[2] && rank(&left) > 1 && rank(&right) == 1;
        args.comparison = Comparison { accepts, roles, is_membership, passes: [false; 2] };
        args.numbers = vec![left, right];
        Ok(())
    }
}

/// Adds to the roles of a comparison. The plain ones come first, in the order of their kinds.
fn note(roles: &mut Vec<Who>, who: &Who) {
    let pick = if who.pick == Pick::Any { Pick::These } else { who.pick };
    let is_same = |known: &&mut Who| {
        known.kinds == who.kinds && (known.pick == pick || known.pick.is_plain() && pick.is_plain())
    };
    match roles.iter_mut().find(is_same) {
        Some(known) => {
            known.pick = if pick == Pick::All { pick } else { known.pick };
            known.filter = known.filter.take().or(who.filter.clone());
        }
        None => {
            let key = |who: &Who| (!who.pick.is_plain(), who.kinds.iter().next());
            let place = roles.partition_point(|known| key(known) <= key(who));
            roles.insert(place, Who { pick, ..who.clone() });
        }
    }
}

/// A body's angle is from −180 to 180, so `= 270` asks for −90.
fn wrap_angles(expr: &mut Expr) {
    match expr {
        Expr::Constant(angle) => *angle -= 360.0 * ((*angle - 180.0) / 360.0).ceil(),
        Expr::OneOf(angles) => angles.iter_mut().for_each(wrap_angles),
        _ => {}
    }
}
