//! What the author may have meant.

use crate::scene::{Arg, Error, plain_word, text};

/// More choices than this are no help.
const MOST_CHOICES: usize = 30;

/// How many characters must be added, dropped, changed or swapped to make one word of the other.
pub fn distance(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|word| plain_word(word).chars().take(64).collect::<Vec<_>>());
    let width = b.len() + 1;
    let mut table = vec![0; (a.len() + 1) * width];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            let before = |i_less, j_less| table[(i - i_less) * width + j - j_less];
            let mut best = i.max(j);
            if i > 0 && j > 0 {
                let changed = before(1, 1) + usize::from(a[i - 1] != b[j - 1]);
                best = changed.min(before(1, 0) + 1).min(before(0, 1) + 1);
            }
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                best = best.min(before(2, 2) + 1);
            }
            table[i * width + j] = best;
        }
    }
    table[table.len() - 1]
}

/// The known word that `word` is likely a slip for: one mistake, or one in each three letters.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let nearest = known.iter().copied().min_by_key(|known| distance(word, known))?;
    let length = word.chars().count().max(nearest.chars().count());
    (distance(word, nearest) <= (length / 3).max(1).min(length / 2)).then_some(nearest)
}

pub fn suggestion(word: &str) -> Error {
    Error::new(text("Did you mean \"{0}\"?", "「{0}」ではありませんか？"), &[Arg::Str(word)])
}

/// Advice to write one of `words`, or perhaps a `number`, or to declare a `name`.
pub fn choices(words: &[&str], number: bool, name: bool) -> Error {
    let mut list = String::new();
    let distinct = words.iter().enumerate().filter(|(i, word)| !words[..*i].contains(word));
    for (_, word) in distinct.take(MOST_CHOICES) {
        list.extend([if list.is_empty() { "\"" } else { ", \"" }, word, "\""]);
    }
    let message = match (number, list.is_empty()) {
        (false, true) if name => text("{1}", "{1}"),
        (false, true) => text("Remove it.", "消してください。"),
        (false, false) if list == "\",\"" => {
            text("Put a comma before it, or remove it.", "前にカンマを入れるか、消してください。")
        }
        (false, false) => text("Write one of: {0}. {1}", "次から選んでください: {0}。{1}"),
        (true, _) => text(
            "Write a number, or one of: {0}. {1}",
            "数を書くか、次から選んでください: {0}。{1}",
        ),
    };
    let declare = text(
        "A name of your own needs a data-role or data-counter that declares it.",
        "自分で決めた名前は data-role か data-counter で宣言します。",
    );
    Error::new(message, &[Arg::Str(&list), if name { Arg::Text(declare) } else { Arg::Str("") }])
}
