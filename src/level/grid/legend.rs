//! The characters that mean something in a grid.

use crate::level::number::plain;
use crate::message::{Arg, Error, text};

const JOINER: char = '\u{200d}';

/// What looks like one character, such as `#`, `木` or `🧑‍🚀`. Two are equal if they differ only in
/// width, or in asking for an emoji's coloured form.
#[derive(Clone, Debug)]
pub struct Symbol(String);

impl Symbol {
    /// Reads the value of a `data-char`.
    ///
    /// # Errors
    /// If it is blank, or looks like several characters.
    pub fn read(written: &str) -> Result<Self, Error> {
        let written = written.trim();
        if !written.is_empty() && first_grapheme(written) == written {
            return Ok(Self(written.into()));
        }
        let message = text(
            "\"{0}\" can't mark a cell. Write one character, other than a space.",
            "「{0}」はマスの文字にできません。空白以外の 1 文字を書いてください。",
        );
        let clipped: String = written.chars().take(24).collect();
        Err(Error::new(message, &[Arg::Str(&clipped)]))
    }

    /// As it was written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn first(&self) -> char {
        self.0.chars().next().unwrap_or(' ')
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        folded(&self.0).eq(folded(&other.0)) && is_capital(&self.0) == is_capital(&other.0)
    }
}

/// What a scene's grids may hold.
#[derive(Default)]
pub struct Legend {
    pub symbols: Vec<Symbol>,
    /// Those that mark a player. They show where one level ends and the next begins.
    pub players: Vec<Symbol>,
    /// Whether `#` and `1` are walls without being among the symbols.
    pub has_walls: bool,
}

impl Legend {
    /// A scene's own characters, such as `"P G o E"`. `#` is a wall, and `P` is the player.
    pub fn fixed(mut listed: &str) -> Self {
        let mut symbols = Vec::new();
        while !listed.is_empty() {
            let (symbol, rest) = listed.split_at(first_grapheme(listed).len());
            symbols.extend(Symbol::read(symbol));
            listed = rest;
        }
        let players = symbols.iter().filter(|it| plain(it.first()) == 'p').cloned().collect();
        Self { symbols, players, has_walls: true }
    }

    /// The characters that an author has declared, and no others.
    pub fn declared(symbols: &[Symbol], players: &[Symbol]) -> Self {
        let mut legend = Self { players: players.to_vec(), ..Self::default() };
        for symbol in symbols {
            if !legend.symbols.contains(symbol) {
                legend.symbols.push(symbol.clone());
            }
        }
        legend
    }

    /// The index of the symbol that `written` stands for. Case matters only if both are there.
    pub(super) fn find(&self, written: &str) -> Option<usize> {
        let alike = self.symbols.iter().enumerate();
        let alike = alike.filter(|(_, symbol)| folded(&symbol.0).eq(folded(written)));
        alike.max_by_key(|(_, it)| is_capital(&it.0) == is_capital(written)).map(|found| found.0)
    }

    /// The first cell's part of `text`. Halves of flags and skin tones are cells if they are listed.
    pub(super) fn first_cell<'a>(&self, text: &'a str) -> &'a str {
        let grapheme = first_grapheme(text);
        let (first, rest) = grapheme.split_at(text.chars().next().map_or(0, char::len_utf8));
        if !rest.is_empty() && self.find(rest).is_some() { first } else { grapheme }
    }

    /// All that a grid may hold, for a message.
    pub(super) fn list(&self) -> String {
        let mut list = String::from(if self.has_walls { "# ." } else { "." });
        for symbol in self.symbols.iter().filter(|symbol| plain(symbol.first()) != '.') {
            list.extend([" ", symbol.as_str()]);
        }
        list
    }
}

/// Without case, width or variation selectors.
pub(super) fn folded(symbol: &str) -> impl Iterator<Item = char> {
    symbol.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')).map(plain)
}

fn is_capital(symbol: &str) -> bool {
    symbol.starts_with(|c| matches!(c, 'A'..='Z' | 'Ａ'..='Ｚ'))
}

/// What looks like the first character of `text`: an emoji with all that is joined to it, or a
/// letter with its marks. Unicode's whole tables would add a tenth to a scene's download.
pub(super) fn first_grapheme(text: &str) -> &str {
    let is_half_a_flag = |c| matches!(c, '🇦'..='🇿');
    let is_picture = |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    let mut chars = text.char_indices().peekable();
    let Some((_, first)) = chars.next() else { return text };
    let mut last = first;
    while let Some((at, c)) = chars.next() {
        let joins = c == JOINER && chars.peek().is_some_and(|&(_, next)| is_picture(next));
        let belongs = is_mark(c) && !first.is_whitespace()
            || is_picture(first) && (joins || last == JOINER)
            || is_half_a_flag(first) && is_half_a_flag(c) && at == first.len_utf8();
        if !belongs {
            return &text[..at];
        }
        last = c;
    }
    text
}

/// Whether a character only changes the one before it.
fn is_mark(c: char) -> bool {
    match c {
        // The scripts of India share one layout.
        '\u{900}'..='\u{d7f}' => {
            matches!(c as u32 % 0x80, 1..=3 | 0x3c | 0x3e..=0x4d | 0x55..=0x57 | 0x62 | 0x63)
        }
        '\u{300}'..='\u{36f}' // Accents
        | '\u{5b0}'..='\u{5bd}' // Hebrew vowels
        | '\u{64b}'..='\u{65f}' // Arabic vowels
        | '\u{e31}' | '\u{e33}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' // Thai vowels and tones
        | '\u{1160}'..='\u{11ff}' // The later parts of a Korean syllable
        | '\u{20d0}'..='\u{20f0}' // Keycaps and rings
        | '\u{3099}' | '\u{309a}' | 'ﾞ' | 'ﾟ' // Dakuten
        | '\u{fe00}'..='\u{fe0f}' // Variation selectors
        | '\u{1f3fb}'..='\u{1f3ff}' // Skin tones
        | '\u{e0020}'..='\u{e01ef}' => true, // The tags of flags, and the variants of kanji
        _ => false,
    }
}
