//! Numbers as authors type them. The standard parser would add a fifth to the download, and would
//! refuse `４８` and `10,000`.

use crate::message::{Arg, Error, Text, text};

/// The ASCII character that a full-width or otherwise dressed-up one stands for, in lower case.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!').to_ascii_lowercase(),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '「' | '｢' => '[',
        '」' | '｣' => ']',
        '−' | 'ー' | '–' | '—' => '-',
        '♯' => '#',
        '×' => 'x',
        _ => c.to_ascii_lowercase(),
    }
}

/// What an author typed, without its surrounding space, ASCII case and full-width forms.
pub fn plain_word(value: &str) -> String {
    let mut word = String::new();
    value.trim().chars().for_each(|c| word.push(plain(c)));
    word
}

/// What a numeric attribute accepts. It may be full-width, and have commas between the thousands.
///
/// ```
/// # use taco_game::scene::Number;
/// const HEIGHT: Number = Number::between(0.0, 5000.0).unit("px");
/// assert_eq!(HEIGHT.read("data-h", " １,200px "), Ok(Some(1200.0)));
/// ```
#[derive(Clone, Copy)]
pub struct Number {
    least: f64,
    most: f64,
    whole: bool,
    unit: &'static str,
}

const OUT_OF_RANGE: Text = text(
    "{0}=\"{1}\" is out of range. Write a number from {2} to {3}.",
    "{0}=\"{1}\" は範囲外です。{2}〜{3} の数を書いてください。",
);

impl Number {
    /// Any number from `least` to `most`.
    pub const fn between(least: f64, most: f64) -> Self {
        Self { least, most, whole: false, unit: "" }
    }

    /// It may have no fraction.
    #[must_use]
    pub const fn whole(self) -> Self {
        Self { whole: true, ..self }
    }

    /// `unit` may follow the digits.
    #[must_use]
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Reads the value of the attribute `name`. A blank value is no value.
    ///
    /// # Errors
    /// If it is no number, or not one of these.
    pub fn read(&self, name: &str, value: &str) -> Result<Option<f64>, Error> {
        let word = plain_word(value);
        if word.is_empty() {
            return Ok(None);
        }
        let digits = word.as_bytes().strip_suffix(self.unit.as_bytes()).unwrap_or(word.as_bytes());
        let message = match parse(digits.trim_ascii()) {
            None => text(
                "{0}=\"{1}\" is not a number. Write one from {2} to {3}.",
                "{0}=\"{1}\" は数ではありません。{2}〜{3} の数を書いてください。",
            ),
            Some(number) if !self.contains(number) => OUT_OF_RANGE,
            Some(number) if self.whole && number != number.floor() => text(
                "{0}=\"{1}\" has a fraction. Write a whole number.",
                "{0}=\"{1}\" に小数は使えません。整数を書いてください。",
            ),
            number => return Ok(number),
        };
        Err(self.refuse(message, name, Arg::Str(value)))
    }

    pub(super) fn check(&self, name: &str, number: Option<f64>) -> Result<(), Error> {
        let stray = number.filter(|&number| !self.contains(number));
        stray.map_or(Ok(()), |number| Err(self.refuse(OUT_OF_RANGE, name, Arg::Num(number))))
    }

    fn contains(&self, number: f64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    fn refuse(&self, message: Text, name: &str, value: Arg) -> Error {
        let args = [Arg::Str(name), value, Arg::Num(self.least), Arg::Num(self.most)];
        Error::new(message, &args).at_attribute(name)
    }
}

/// A decimal number, perhaps with an exponent.
pub fn parse(text: &[u8]) -> Option<f64> {
    let Some(e) = text.iter().position(|&c| c == b'e') else {
        return decimal(text);
    };
    let (number, exponent) = (decimal(&text[..e])?, decimal(&text[e + 1..])?);
    let scale = (0..exponent.abs().min(300.0) as u32).fold(1.0, |scale, _| scale * 10.0);
    (exponent == exponent.floor()).then_some(if exponent < 0.0 {
        number / scale
    } else {
        number * scale
    })
}

fn decimal(text: &[u8]) -> Option<f64> {
    let (sign, mut rest) = match text {
        [b'-', rest @ ..] => (-1.0, rest),
        [b'+', rest @ ..] => (1.0, rest),
        _ => (1.0, text),
    };
    let (mut value, mut divisor, mut has_digit, mut in_fraction) = (0.0, 1.0, false, false);
    while let [c, after @ ..] = rest {
        let digits_after = || after.iter().take_while(|c| c.is_ascii_digit()).count();
        match c {
            b'0'..=b'9' if divisor < 1e20 => {
                value = value * 10.0 + f64::from(c - b'0');
                divisor *= if in_fraction { 10.0 } else { 1.0 };
                has_digit = true;
            }
            b'0'..=b'9' => {}
            b'.' if !in_fraction => in_fraction = true,
            // Only between thousands: "1,5" or "0,250" may be a decimal comma.
            b',' if value > 0.0 && !in_fraction && digits_after() == 3 => {}
            _ => return None,
        }
        rest = after;
    }
    has_digit.then_some(sign * value / divisor + 0.0)
}
