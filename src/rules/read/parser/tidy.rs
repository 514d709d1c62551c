//! An attribute's text, as its author meant to type it.

/// The text without what blog tools and keyboards add: quotes, invisible characters, runs of
/// spaces, and single characters for `..` or `<=`.
pub fn tidy(source: &str) -> String {
    tidy_with_offsets(source).iter().map(|written| written.0).collect()
}

/// The offsets are in UTF-16, as an editor in the page counts.
pub fn tidy_with_offsets(source: &str) -> Vec<(char, u32)> {
    let (mut tidied, mut offset) = (Vec::<(char, u32)>::new(), 0);
    for c in source.chars() {
        let mut itself = [0; 4];
        let replacement = match c {
            '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '″' | '′' | '「' | '」' | '＂' => {
                ""
            }
            '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' => "",
            '\u{2060}' | '\u{fe0f}' | '\u{feff}' => "",
            '…' | '‥' | '〜' | '～' | '~' => "..",
            '≤' | '≦' => "<=",
            '≥' | '≧' => ">=",
            '≠' => "!=",
            '×' => "*",
            '÷' => "/",
            '‐' | '‑' => "-",
            _ if !c.is_whitespace() => c.encode_utf8(&mut itself),
            _ if tidied.last().is_some_and(|last| last.0 != ' ') => " ",
            _ => "",
        };
        tidied.extend(replacement.chars().map(|c| (c, offset)));
        offset += c.len_utf16() as u32;
    }
    tidied.pop_if(|last| last.0 == ' ');
    tidied
}
