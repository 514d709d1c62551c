//! Numbers: literals, ranges, choices, and those read from the game.

use super::phrases;
use super::words::Words;
use crate::collide::Vec2;
use crate::rules::script::{Meaning, Property, Source, Term, Value};
use crate::scene::{Arg, Error, Number, text};

/// What a number stands for: its bounds, and the units that may follow it, with their sizes.
pub struct Measure {
    least: f64,
    most: f64,
    units: &'static [(&'static str, f64)],
}

const PX: &[(&str, f64)] = &[("px", 1.0)];
const TIME: &[(&str, f64)] =
    &[("s", 1.0), ("ms", 0.001), ("sec", 1.0), ("second", 1.0), ("seconds", 1.0), ("秒", 1.0)];
const RATE: &[(&str, f64)] = &[("px/s²", 1.0), ("px/s2", 1.0), ("px/s", 1.0), ("px", 1.0)];

impl Measure {
    const fn new(least: f64, most: f64, units: &'static [(&'static str, f64)]) -> Self {
        Self { least, most, units }
    }
}

pub const AMOUNT: Measure = Measure::new(-1e15, 1e15, &[]);
pub const COUNT: Measure = Measure::new(0.0, 1e6, &[]);
pub const POSITION: Measure = Measure::new(-1e6, 1e6, PX);
pub const SIZE: Measure = Measure::new(0.1, 1e5, PX);
pub const INSET: Measure = Measure::new(-1e4, 1e4, PX);
pub const VELOCITY: Measure = Measure::new(-1e7, 1e7, RATE);
pub const SPEED: Measure = Measure::new(0.0, 1e7, RATE);
pub const SECONDS: Measure = Measure::new(0.001, 1e6, TIME);
pub const DEGREES: Measure = Measure::new(-1e6, 1e6, &[("deg", 1.0), ("°", 1.0), ("度", 1.0)]);
pub const DRAG: Measure = Measure::new(0.0, 60.0, &[]);
pub const SHARE: Measure = Measure::new(0.0, 2.0, &[("%", 0.01)]);
pub const CHANCE: Measure = Measure::new(0.0, 100.0, &[("%", 1.0)]);
pub const GAIN: Measure = Measure::new(-99.0, 1000.0, &[("%", 1.0)]);

const PROPERTY_NAMES: [&str; 8] = ["x", "y", "vx", "vy", "speed", "angle", "gravity", "health"];

pub fn value(words: &mut Words, measure: &Measure) -> Result<Value, Error> {
    value_of(words, measure, true)
}

/// An x and a y. A comma may stand between them, so here none marks the thousands.
pub fn point(words: &mut Words) -> Result<(Value, Value), Error> {
    let x = value_of(words, &POSITION, false)?;
    words.take_quietly(",");
    Ok((x, value_of(words, &POSITION, false)?))
}

pub fn constant(number: f64) -> Value {
    Value { choices: [Term::Between(number, number)].into(), bounds: (number, number) }
}

/// What follows a body's role and a dot.
pub fn property(words: &mut Words) -> Result<Property, Error> {
    use Property::*;
    words.need(".")?;
    Ok([X, Y, Vx, Vy, Speed, Angle, Gravity, Health][words.need_one(&PROPERTY_NAMES)?])
}

fn value_of(words: &mut Words, measure: &Measure, thousands: bool) -> Result<Value, Error> {
    let mut choices = Vec::new();
    loop {
        choices.push(term(words, measure, thousands)?);
        if !words.take_quietly("or") {
            return Ok(Value { choices: choices.into(), bounds: (measure.least, measure.most) });
        }
    }
}

fn term(words: &mut Words, measure: &Measure, thousands: bool) -> Result<Term, Error> {
    let start = words.place();
    let sign = sign(words);
    if let Some(source) = source(words)? {
        return Ok(Term::Read { source, sign });
    }
    words.go_back(start);
    let low = literal(words, thousands)?;
    let low_unit = unit(words, measure);
    let (mut high, mut high_unit) = (low, low_unit);
    if words.take_quietly("...") || words.take_quietly("..") {
        high = literal(words, thousands)?;
        high_unit = unit(words, measure).or(low_unit);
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
        return Err(Error::new(
            message,
            &[Arg::Str(&words.since(start)), least, Arg::Num(measure.most)],
        ));
    }
    Ok(Term::Between(low, high))
}

fn sign(words: &mut Words) -> f64 {
    if words.take_quietly("-") {
        return -1.0;
    }
    words.take_quietly("+");
    1.0
}

fn unit(words: &mut Words, measure: &Measure) -> Option<f64> {
    measure.units.iter().find(|(name, _)| words.take_quietly(name)).map(|(_, size)| *size)
}

fn source(words: &mut Words) -> Result<Option<Source>, Error> {
    let start = words.place();
    if let Some(who) = phrases::take_who(words)?
        && matches!(words.rest(), ['.', next, ..] if *next != '.')
    {
        return Ok(Some(Source::Property(who, property(words)?)));
    }
    words.go_back(start);
    Ok(match words.take_name(|_| true) {
        Some(Meaning::Counter(counter)) => Some(Source::Counter(counter)),
        Some(Meaning::Kind(kind)) => Some(Source::Count(kind)),
        None if words.take_quietly("pointer") => {
            words.need(".")?;
            Some(Source::Pointer(
                [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)][words.need_one(&["x", "y"])?],
            ))
        }
        None => words.take("level").then_some(Source::Level),
    })
}

fn literal(words: &mut Words, thousands: bool) -> Result<f64, Error> {
    let sign = sign(words);
    let rest = words.rest();
    let digits = |from: usize| rest.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
    let mut length = digits(0);
    while thousands && length > 0 && rest.get(length) == Some(&',') && digits(length + 1) == 3 {
        length += 4;
    }
    for mark in ['.', 'e'] {
        if rest.get(length) == Some(&mark) && digits(length + 1) > 0 {
            length += 1 + digits(length + 1);
        }
    }
    let written = String::from_iter(&rest[..length]);
    match Number::between(0.0, f64::INFINITY).read("", &written) {
        Ok(Some(number)) => {
            words.skip(length);
            Ok(sign * number + 0.0)
        }
        _ => {
            words.expect_number();
            Err(words.puzzled())
        }
    }
}
