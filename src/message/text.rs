//! Words in two languages. Templates are filled here because `format!` on a float alone would add
//! a fifth to the download.

/// A language that the games speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Japanese.
    Ja,
}

/// One message in both languages, in which `{0}` to `{9}` stand for arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text {
    en: &'static str,
    ja: &'static str,
}

/// A message in English and in Japanese.
pub const fn text(en: &'static str, ja: &'static str) -> Text {
    Text { en, ja }
}

/// A value to put in a [`Text`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Arg<'a> {
    /// Written with at most two decimals.
    Num(f64),
    /// Written with commas between the thousands.
    Count(usize),
    /// A count that may not fit in wasm's `usize`.
    Big(u64),
    /// Written as it is.
    Str(&'a str),
    /// Written in the same language.
    Text(Text),
}

impl Text {
    /// The template in one language.
    pub fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ja => self.ja,
        }
    }

    /// The message in one language, with `args` filled in.
    pub fn fill(&self, lang: Lang, args: &[Arg]) -> String {
        let mut out = String::new();
        self.write(&mut out, lang, args);
        out
    }

    /// Appends the message to `out`.
    pub fn write(&self, out: &mut String, lang: Lang, args: &[Arg]) {
        let mut chars = self.get(lang).chars();
        while let Some(c) = chars.next() {
            if let ('{', [digit @ b'0'..=b'9', b'}', ..]) = (c, chars.as_str().as_bytes())
                && let Some(arg) = args.get(usize::from(digit - b'0'))
            {
                arg.write(out, lang);
                chars.next();
                chars.next();
            } else {
                out.push(c);
            }
        }
    }
}

impl Arg<'_> {
    pub(crate) fn write(&self, out: &mut String, lang: Lang) {
        match *self {
            Self::Num(number) => write_decimal(out, number),
            Self::Count(count) => write_whole(out, count as u64, true),
            Self::Big(count) => write_whole(out, count, true),
            Self::Str(words) => out.push_str(words),
            Self::Text(words) => out.push_str(words.get(lang)),
        }
    }
}

fn write_decimal(out: &mut String, number: f64) {
    let hundredths = (number.abs() * 100.0 + 0.5) as u64;
    if number < 0.0 && hundredths > 0 {
        out.push('-');
    }
    write_whole(out, hundredths / 100, false);
    let (tenth, hundredth) = (hundredths / 10 % 10, hundredths % 10);
    if tenth + hundredth > 0 {
        out.push('.');
        write_whole(out, tenth, false);
    }
    if hundredth > 0 {
        write_whole(out, hundredth, false);
    }
}

fn write_whole(out: &mut String, whole: u64, grouped: bool) {
    let mut unit = 1;
    let mut place = 0;
    while whole / unit >= 10 {
        unit *= 10;
        place += 1;
    }
    while unit > 0 {
        out.push(char::from(b'0' + (whole / unit % 10) as u8));
        if grouped && place > 0 && place % 3 == 0 {
            out.push(',');
        }
        unit /= 10;
        place -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_take_numbers_and_words_in_any_order() {
        let mut out = String::new();
        let args = [Arg::Num(-0.504), Arg::Count(1_234_567), Arg::Str("{0}"), Arg::Num(-0.001)];
        text("{3} {2} {1} {0} {x} {9}", "").write(&mut out, Lang::En, &args);
        assert_eq!(out, "0 {0} 1,234,567 -0.5 {x} {9}");
    }
}
