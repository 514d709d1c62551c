//! Numbers, the sums that are made of them, and assignments.

use super::forms::Then;
use super::parser::{Parsed, Parser, Stop};
use crate::collide::Vec2;
use crate::rules::language::measures::{AMOUNT, GAIN, PERCENT, REAL, SECONDS};
use crate::rules::language::{Function, Measure, Pick, Property, Table};
use crate::rules::program::{
    ADD, Args, Expr, MULTIPLY, Meaning, OPERATORS, Phrase, Quantity, REMAINDER, SET, Value, Who,
    operate,
};
use crate::scene::{Arg, Number, text};

/// Whether a comma in a number marks its thousands. It doesn't where one may part two numbers.
type Thousands = bool;

/// The first of the [`OPERATORS`] that binds more tightly than this one.
fn tighter_than(operator: usize) -> usize {
    if operator < MULTIPLY { MULTIPLY } else { SET }
}

/// Two numbers with an operator between.
fn binary(left: Expr, operator: usize, right: Expr) -> Expr {
    match (left, right) {
        (Expr::Constant(a), Expr::Constant(b)) => Expr::Constant(operate(a, operator, b)),
        (left, right) => Expr::Binary(operator, vec![left, right]),
    }
}

impl Parser<'_> {
    /// A number among other words, where a sum needs brackets.
    pub fn value(&mut self, measure: &'static Measure) -> Parsed<Value> {
        self.single(measure, true)
    }

    /// An x and a y, perhaps with a comma between.
    pub fn point(&mut self, measure: &'static Measure) -> Parsed<[Value; 2]> {
        let x = self.single(measure, false)?;
        self.take_quietly(",");
        Ok([x, self.single(measure, false)?])
    }

    /// A number that may be a sum.
    pub fn formula(&mut self, measure: &'static Measure) -> Parsed<Value> {
        Ok(Value { expr: self.choices(&|parser| parser.sum(ADD, true))?, measure })
    }

    pub fn argument(&mut self) -> Parsed<Value> {
        Ok(Value { expr: self.choices(&|parser| parser.sum(ADD, false))?, measure: &REAL })
    }

    pub fn assignment(&mut self, args: &mut Args) -> Parsed<()> {
        let start = self.position();
        let quantity = self.quantity()?;
        let measure = match quantity {
            Quantity::Counter(_) | Quantity::Own(..) => &AMOUNT,
            Quantity::Property(
                _,
                Property::Health | Property::Column | Property::Row | Property::Frame,
            ) => &AMOUNT,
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
        // Programmers write `+=`, and know what it takes in.
        let is_sure = operator == SET || self.take_quietly("=");
        (args.quantity, args.choice) = (Some(quantity), Some(operator));
        let right = self.position();
        args.numbers.push(self.formula(measure)?);

        let goes_on = self.reread(right, |parser| {
            let _ = parser.sum(tighter_than(operator), true);
            match parser.rest() {
                ['+' | '-', ..] => operator != ADD,
                ['*' | '/', ..] => operator > MULTIPLY,
                rest => rest.first() == Some(&'%'),
            }
        });
        if goes_on && !is_sure {
            let message = text(
                "in \"{0}\", all that follows the first sign is worked out first. Put that in brackets if you mean so, or else write \"=\", as in \"n = n * 2 + 1\".",
                "「{0}」では、最初の記号より右を先にまとめて計算します。その意味ならかっこでくくり、ちがうなら「n = n * 2 + 1」のように = で書いてください。",
            );
            self.doubt(start, message);
        }
        Ok(())
    }

    /// The value of `data-has`.
    pub fn own_numbers(&mut self, args: &mut Args) -> Parsed<()> {
        while args.own.is_empty() || self.take(",") && !self.is_done() {
            args.own.push(self.name(&self.program.own_names, &|_| true)?);
            let _ = self.take_quietly("=") || self.take_quietly(":");
            args.numbers.push(match self.pause() {
                Ok(()) => Value { expr: Expr::Constant(0.0), measure: &AMOUNT },
                Err(_) => self.formula(&AMOUNT)?,
            });
        }
        Ok(())
    }

    fn single(&mut self, measure: &'static Measure, thousands: Thousands) -> Parsed<Value> {
        let start = self.position();
        let expr = self.choices(&|parser| parser.term(measure, thousands))?;
        match self.rest() {
            ['+' | '-' | '*' | '/' | '%', ..] if self.is_alone => {
                self.go_back(start);
                return self.formula(measure);
            }
            // With no space after it, a sign may be that of the next number, as in `at 480 -20`.
            ['+' | '-', ' ', ..] | ['*' | '/', ..] => self.reread(start, |parser| {
                let message = text(
                    "among other words, a sum goes in brackets. Write \"({0})\".",
                    "ほかの言葉と並べるときは、計算をかっこでくくります。「({0})」と書いてください。",
                );
                if parser.sum(ADD, thousands).is_ok() {
                    parser.hint(start, message);
                }
            }),
            _ => {}
        }
        Ok(Value { expr, measure })
    }

    fn choices(&mut self, read: &dyn Fn(&mut Self) -> Parsed<Expr>) -> Parsed<Expr> {
        let mut choices = vec![read(self)?];
        while let Some(choice) = self.alternative(read)? {
            choices.push(choice);
        }
        Ok(if choices.len() == 1 { choices.remove(0) } else { Expr::OneOf(choices) })
    }

    /// Terms with operators between, from `weakest` on in [`OPERATORS`].
    fn sum(&mut self, weakest: usize, thousands: Thousands) -> Parsed<Expr> {
        let start = self.position();
        let mut left = self.term(&REAL, thousands)?;
        while let Some(operator) = (weakest..SET).find(|&sign| self.take_quietly(OPERATORS[sign])) {
            if operator == REMAINDER {
                let message = text(
                    "\"{0}\" is no percentage here, since % gives a remainder. Write a plain number, or \"* 0.5\" for a half.",
                    "「{0}」の % は、ここでは割った余りの記号です。ふつうの数を書くか、半分なら「* 0.5」と書いてください。",
                );
                if matches!(self.rest(), [] | [',' | ')', ..]) {
                    self.hint(start, message);
                }
            }
            left = binary(left, operator, self.sum(tighter_than(operator), thousands)?);
        }
        Ok(left)
    }

    fn term(&mut self, measure: &Measure, thousands: Thousands) -> Parsed<Expr> {
        let Some(low) = self.attempt(|parser| parser.operand(measure))? else {
            return self.range(measure, thousands);
        };
        if !self.take_dots() {
            return Ok(low);
        }
        let high = match self.attempt(|parser| parser.operand(measure))? {
            Some(high) => high,
            None => Expr::Constant(self.literal(thousands)? * self.unit(measure).unwrap_or(1.0)),
        };
        Ok(Expr::Between(vec![low, high]))
    }

    pub fn take_dots(&mut self) -> bool {
        self.take_quietly("...") || self.take_quietly("..")
    }

    /// Any term but a literal number: a name, a function, or a sum in brackets.
    fn operand(&mut self, measure: &Measure) -> Parsed<Expr> {
        let (sign, start) = (self.sign(), self.position());
        // A counter may be called `round`, and is the function only with a bracket straight after it.
        let is_call = self.rest().iter().find(|c| !c.is_ascii_alphabetic()) == Some(&'(');
        let mut expr = if is_call { self.attempt(Self::function)? } else { None };
        if expr.is_none() {
            expr = self.attempt(Self::quantity)?.map(Expr::Read);
        }
        if expr.is_none() && !is_call {
            expr = self.attempt(Self::function)?;
        }
        self.remarks.reads_frames |=
            matches!(expr, Some(Expr::Read(Quantity::Property(_, Property::Frame))));
        let expr = match expr {
            // `faster bat` lacks its number.
            Some(Expr::Read(Quantity::Count(_))) if measure == &GAIN => return Err(Stop::NoMatch),
            Some(expr @ Expr::Read(_)) if !self.is_in_a_filter => {
                self.remarks.readings.push((start..self.position(), expr.clone()));
                expr
            }
            Some(expr) => expr,
            None if self.take_quietly("(") => {
                let inner = self.nested(|parser| parser.formula(&REAL))?;
                self.need(")")?;
                inner.expr
            }
            None => return Err(Stop::NoMatch),
        };
        let expr = match self.unit(measure) {
            Some(size) if size != 1.0 => binary(expr, MULTIPLY, Expr::Constant(size)),
            _ => expr,
        };
        Ok(if sign < 0.0 { Expr::Negated(Box::new(expr)) } else { expr })
    }

    fn function(&mut self) -> Parsed<Expr> {
        let Phrase { word, args } = self.phrase(Then::Anything)?;
        Ok(Expr::Read(match (word, args.who) {
            (Function::Clock, _) => Quantity::Clock,
            (Function::Index, _) => Quantity::Index,
            (Function::Distance | Function::Bearing, Some(who)) => {
                Quantity::Way(who, args.whom.map(Box::new), word)
            }
            (_, Some(who)) => Quantity::Count(who.in_whole_level()),
            _ => {
                let arguments = args.numbers.into_iter().map(|argument| argument.expr);
                return Ok(Expr::Call(word, arguments.collect()));
            }
        }))
    }

    fn range(&mut self, measure: &Measure, thousands: Thousands) -> Parsed<Expr> {
        let start = self.position();
        let (low, low_unit) = (self.literal(thousands)?, self.unit(measure));
        let (mut high, mut high_unit) = (low, low_unit);
        if self.take_dots() {
            if let Some(high) = self.attempt(|parser| parser.operand(measure))? {
                return Ok(Expr::Between(vec![
                    Expr::Constant(low * low_unit.unwrap_or(1.0)),
                    high,
                ]));
            }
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
        let ends = vec![Expr::Constant(low), Expr::Constant(high)];
        Ok(if low == high { Expr::Constant(low) } else { Expr::Between(ends) })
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
        if let Some(property) = self.attempt(Self::property)? {
            return Ok(property);
        }
        let names = &self.program.names;
        Ok(match self.name(names, &|_| true).map(|index| names[index].meaning) {
            Ok(Meaning::Counter(counter)) => Quantity::Counter(counter),
            Ok(role) => Quantity::Count(Who::new(role.kinds(), Pick::All)),
            Err(_) => {
                self.need("pointer").and_then(|()| self.need("."))?;
                Quantity::Pointer(
                    [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)][self.one_of(["x", "y"])?],
                )
            }
        })
    }

    fn property(&mut self) -> Parsed<Quantity> {
        // Only in brackets can a `where` come before the dot.
        let is_bracketed = matches!(self.rest(), ['(', next, ..] if *next != '(');
        let who = if is_bracketed { self.bodies()? } else { self.who()? };
        if !matches!(self.rest(), ['.', next, ..] if *next != '.') {
            return Err(Stop::NoMatch);
        }
        self.need(".")?;
        match self.name(&self.program.own_names, &|owners| owners.kinds().meets(who.kinds)) {
            Ok(own) => Ok(Quantity::Own(who, own)),
            Err(_) => {
                let words = Property::ROWS.iter().map(|row| row.word());
                Ok(Quantity::Property(who, Property::ALL[self.one_of(words)?]))
            }
        }
    }

    pub fn literal(&mut self, thousands: Thousands) -> Parsed<f64> {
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
