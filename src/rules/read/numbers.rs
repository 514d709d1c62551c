//! Numbers, and the comparisons and assignments that are made of them.

use super::parser::{Parsed, Parser, Stop};
use crate::collide::Vec2;
use crate::rules::language::measures::{AMOUNT, GAIN, PERCENT, POSITION, REAL, SECONDS};
use crate::rules::language::{Measure, Property, Table};
use crate::rules::program::{
    Args, Comparison, Expr, Kinds, Meaning, OPERATORS, Pick, Quantity, SET, Value, Who,
};
use crate::scene::{Arg, Number, text};

/// Each sign, and whether it accepts a left side that is the less, the same, and the greater.
const SIGNS: [(&str, [bool; 3]); 6] = [
    ("=", Comparison::EQUAL),
    ("!=", [true, false, true]),
    ("<", [true, false, false]),
    (">", [false, false, true]),
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
];

impl Parser<'_> {
    pub fn value(&mut self, measure: &'static Measure) -> Parsed<Value> {
        self.choices(measure, true)
    }

    /// An x and a y. A comma may stand between them, so here none marks the thousands.
    pub fn point(&mut self) -> Parsed<[Value; 2]> {
        let x = self.choices(&POSITION, false)?;
        self.take_quietly(",");
        Ok([x, self.choices(&POSITION, false)?])
    }

    pub fn who(&mut self) -> Parsed<Who> {
        if let Ok(kind) = self.role() {
            return Ok(Who { kind, pick: Pick::These });
        }
        let picks = [("all", Pick::All), ("any", Pick::Any)];
        let (_, pick) =
            picks.into_iter().find(|(word, _)| self.take_quietly(word)).ok_or(Stop::NoMatch)?;
        Ok(Who { kind: self.role()?, pick })
    }

    pub fn assignment(&mut self, args: &mut Args) -> Parsed<()> {
        let start = self.position();
        let quantity = self.quantity()?;
        let measure = match quantity {
            Quantity::Counter(_) | Quantity::Property(_, Property::Health) => &AMOUNT,
            Quantity::Property(..) => &REAL,
            Quantity::Count(_) if matches!(self.rest(), ['+' | '-' | '*' | '=', ..]) => {
                let message = text(
                    "\"{0}\" is a role, not a counter. Use spawn or remove, or change a property: \"{0}.health - 1\".",
                    "「{0}」はカウンターではなく種類です。spawn か remove を使うか、「{0}.health - 1」のように書いてください。",
                );
                return Err(self.refuse(start, message));
            }
            _ => return Err(Stop::NoMatch),
        };
        let operator = self.one_of(OPERATORS)?;
        // Programmers write `+=`.
        if operator != SET {
            self.take_quietly("=");
        }
        (args.quantity, args.choice) = (Some(quantity), Some(operator));
        args.numbers.push(self.value(measure)?);
        if matches!(self.rest(), ['+' | '-' | '*' | '/', ..]) {
            self.skip(self.rest().iter().take_while(|&&c| c != ',').count());
            let message = text(
                "\"{0}\" has more than one sign. Write one change at a time, as in \"score + 1\" or \"n = level, n * 10\".",
                "「{0}」には記号が 2 つ以上あります。「score + 1」や「n = level, n * 10」のように、1 つずつ書いてください。",
            );
            return Err(self.refuse(start, message));
        }
        Ok(())
    }

    /// Whichever way round it was written, it is stored the same: the game's number on the left.
    pub fn comparison(&mut self, args: &mut Args) -> Parsed<()> {
        let start = self.position();
        let mut left = self.value(&AMOUNT)?;
        let mut accepts = SIGNS[self.one_of(SIGNS.map(|sign| sign.0))?].1;
        // That took only the first sign of `<=`, `< =` or `==`.
        if self.take_quietly("=") && accepts[0] != accepts[2] {
            accepts[1] = true;
        }
        let mut right = self.value(&AMOUNT)?;
        if matches!((&right.expr, self.rest()), (Expr::OneOf(_), ['=' | '<' | '>' | '!', ..])) {
            let message = text(
                "\"{0}\" joins two comparisons with \"or\". Write a rule for each.",
                "「{0}」は 2 つの比較を or でつないでいます。ルールを 2 つに分けてください。",
            );
            return Err(self.refuse(start, message));
        }
        let rank = |value: &Value| match value.expr {
            Expr::Constant(_) => 0,
            _ if value.expr.is_random() => 1,
            _ => 2,
        };
        if rank(&left) < rank(&right) {
            std::mem::swap(&mut left, &mut right);
            accepts.reverse();
        }
        let (mut kinds, mut every) = (Kinds::default(), Kinds::default());
        for side in [&left, &right] {
            side.expr.reads(&mut |read| {
                if let Quantity::Property(Who { kind, pick }, _) = read {
                    kinds.add(kind);
                    every.add_if(pick == Pick::All, kind);
                }
            });
        }
        let who = |kind| Who { kind, pick: if every.has(kind) { Pick::All } else { Pick::These } };
        let is_membership = accepts[0] == accepts[2] && (rank(&left), rank(&right)) == (2, 1);
        args.comparison = Comparison {
            accepts,
            roles: kinds.iter().map(who).collect(),
            is_membership,
            passes: [false; 2],
        };
        args.numbers = vec![left, right];
        Ok(())
    }

    fn choices(&mut self, measure: &'static Measure, thousands: bool) -> Parsed<Value> {
        let mut choices = vec![self.term(measure, thousands)?];
        while self.take_quietly("or") {
            choices.push(self.term(measure, thousands)?);
        }
        let expr = if choices.len() == 1 { choices.remove(0) } else { Expr::OneOf(choices) };
        Ok(Value { expr, measure })
    }

    fn term(&mut self, measure: &Measure, thousands: bool) -> Parsed<Expr> {
        let read = self.attempt(|parser| match (parser.sign(), parser.quantity()?) {
            // `faster bat` lacks its number.
            (_, Quantity::Count(_)) if measure == &GAIN => Err(Stop::NoMatch),
            (sign, quantity) if sign < 0.0 => Ok(Expr::Negated(Box::new(Expr::Read(quantity)))),
            (_, quantity) => Ok(Expr::Read(quantity)),
        })?;
        read.map_or_else(|| self.range(measure, thousands), Ok)
    }

    fn range(&mut self, measure: &Measure, thousands: bool) -> Parsed<Expr> {
        let start = self.position();
        let (low, low_unit) = (self.literal(thousands)?, self.unit(measure));
        let (mut high, mut high_unit) = (low, low_unit);
        if self.take_quietly("...") || self.take_quietly("..") {
            (high, high_unit) = (self.literal(thousands)?, self.unit(measure).or(low_unit));
        }
        let (low, high) =
            (low * low_unit.or(high_unit).unwrap_or(1.0), high * high_unit.unwrap_or(1.0));
        let (low, high) = (low.min(high), low.max(high));
        if low < measure.least || high > measure.most {
            let message = text(
                "\"{0}\" is out of range. Write a number from {1} to {2}.",
                "「{0}」は範囲外です。{1}〜{2} の数を書いてください。",
            );
            // Messages show two decimals.
            let least = Arg::Num((measure.least * 100.0).ceil() / 100.0);
            return Err(Stop::Refused(self.error(
                start,
                message,
                &[least, Arg::Num(measure.most)],
            )));
        }
        let size = low.abs().max(high.abs());
        // A small number may have been meant as a share, or as so many times.
        if measure.units == PERCENT
            && high_unit.is_none()
            && size > 0.0
            && size <= if measure == &GAIN { 4.0 } else { 1.0 }
        {
            let message = text(
                "\"{0}\" means {0}%, which is very little. Write the % sign: half is \"50%\", and twice as fast is \"faster 100%\".",
                "「{0}」は {0}% という、とても小さな値です。% を付けて書いてください。半分なら「50%」、2 倍の速さなら「faster 100%」です。",
            );
            self.doubt(start, message);
        }
        if measure == &SECONDS
            && high_unit.is_none()
            && size >= 250.0
            && size != (size / 60.0).round() * 60.0
        {
            let message = text(
                "\"{0}\" means {0} seconds. Write \"{0}ms\" or \"{0}s\".",
                "「{0}」は {0} 秒という意味です。「{0}ms」か「{0}s」と書いてください。",
            );
            self.doubt(start, message);
        }
        if !measure.units.is_empty()
            && size >= 1e4
            && self.since(start).contains(|c| matches!(c, ',' | '，' | '、'))
        {
            let message = text(
                "\"{0}\" is one number, with a comma for its thousands. For an x and a y, write two attributes. For a range, write \"100..200\".",
                "「{0}」は、桁区切りのある 1 つの数です。x と y は別々の属性に、範囲は「100..200」のように書いてください。",
            );
            self.doubt(start, message);
        }
        Ok(if low == high { Expr::Constant(low) } else { Expr::Between(low, high) })
    }

    fn sign(&mut self) -> f64 {
        if self.take_quietly("-") {
            return -1.0;
        }
        self.take_quietly("+");
        1.0
    }

    fn unit(&mut self, measure: &Measure) -> Option<f64> {
        measure.units.iter().find(|(name, _)| self.take_quietly(name)).map(|(_, size)| *size)
    }

    fn quantity(&mut self) -> Parsed<Quantity> {
        let property = self.attempt(|parser| {
            let who = parser.who()?;
            if !matches!(parser.rest(), ['.', next, ..] if *next != '.') {
                return Err(Stop::NoMatch);
            }
            parser.need(".")?;
            Ok(Quantity::Property(
                who,
                Property::ALL[parser.one_of(Property::ROWS.iter().map(|row| row.word()))?],
            ))
        })?;
        if let Some(property) = property {
            return Ok(property);
        }
        Ok(match self.name(|_| true) {
            Ok(Meaning::Counter(counter)) => Quantity::Counter(counter),
            Ok(Meaning::Kind(kind)) => Quantity::Count(kind),
            Err(_) => {
                self.need("pointer").and_then(|()| self.need("."))?;
                Quantity::Pointer(
                    [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)][self.one_of(["x", "y"])?],
                )
            }
        })
    }

    fn literal(&mut self, thousands: bool) -> Parsed<f64> {
        let sign = self.sign();
        let rest = self.rest();
        let digits =
            |from: usize| rest.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
        let mut length = digits(0);
        while thousands && length > 0 && rest.get(length) == Some(&',') && digits(length + 1) == 3 {
            length += 4;
        }
        for mark in ['.', 'e'] {
            if rest.get(length) == Some(&mark) && digits(length + 1) > 0 {
                length += 1 + digits(length + 1);
            }
        }
        let Ok(Some(number)) =
            Number::between(0.0, f64::INFINITY).read("", &String::from_iter(&rest[..length]))
        else {
            return Err(self.expect_number());
        };
        self.skip(length);
        Ok(sign * number + 0.0)
    }
}
