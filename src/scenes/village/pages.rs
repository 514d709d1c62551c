//! Splits a line that would overflow the dialogue box. The rules can't see the screen or the language,
//! so the pages are those of the narrowest screen, and as many in one language as in the other.

use super::speech::Words;
use crate::collide::Vec2;
use std::ops::Range;

/// The narrowest that a game is shown, in CSS px. The numbers below follow the box's CSS at that width.
const NARROWEST: f64 = 280.0;
const FONT_SIZE: f64 = 13.0;
const ROW_HEIGHT: f64 = 18.0;
/// The share of the stage that the box may take each way, and what its border and padding take.
const SHARE: f64 = 0.94;
const FRAME: Vec2 = Vec2::new(45.0, 25.0);
/// A line that must be split is split into pages of about this many rows, so that the village shows.
const ROWS_A_PAGE: usize = 5;

/// The pages for one line of a speech by `name`, on a stage of this size.
pub fn split(line: Words, name: Option<&Words>, stage: Vec2) -> Vec<Words> {
    let room = stage * (SHARE * NARROWEST.min(stage.x) / stage.x) - FRAME;
    let wrap_both =
        |words: &Words| words.0.each_ref().map(|text| wrap(text, (room.x / FONT_SIZE).max(4.0)));
    let longer = |[one, other]: &[Vec<Range<usize>>; 2]| one.len().max(other.len());
    let name_rows = name.map_or(0, |name| longer(&wrap_both(name)));
    let most = ((room.y / ROW_HEIGHT) as usize).saturating_sub(name_rows).max(2);
    let rows = wrap_both(&line);
    if longer(&rows) <= most {
        return vec![line];
    }
    let count = longer(&rows).div_ceil(most.min(ROWS_A_PAGE));
    let page = |index: usize| {
        Words([0, 1].map(|language| {
            // A language with fewer rows than pages shows a row twice.
            let rows = &rows[language];
            let first = index * rows.len() / count;
            let last = ((index + 1) * rows.len() / count).max(first + 1) - 1;
            line.0[language][rows[first].start..rows[last].end].trim().into()
        }))
    };
    (0..count).map(page).collect()
}

/// The bytes of each row, when rows are `width` ems long.
fn wrap(text: &str, width: f64) -> Vec<Range<usize>> {
    let (mut rows, mut start, mut used) = (Vec::new(), 0, 0.0);
    // The last place where a row may end, and the width before it.
    let (mut gap, mut previous) = (None, ' ');
    for (at, letter) in text.char_indices() {
        if previous == ' ' || is_wide(previous) && can_start_a_row(letter) {
            gap = Some((at, used)).filter(|_| at > start);
        }
        if letter != ' ' && used + ems(letter) > width {
            let (end, before) = gap.take().unwrap_or((at, used));
            rows.push(start..end);
            (start, used) = (end, used - before);
        }
        (used, previous) = (used + ems(letter), letter);
    }
    rows.push(start..text.len());
    rows
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// Not punctuation, nor a part of an emoji.
fn can_start_a_row(letter: char) -> bool {
    !"、。！？」』）ーっゃゅょッャュョ…\u{200d}\u{fe0f}".contains(letter)
}

/// A letter's width in a wide bold font. Of the wide letters, emoji are the widest.
fn ems(letter: char) -> f64 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.38,
        'f' | 'r' | 't' | '!' | '-' => 0.5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.1,
        'a'..='z' | '0'..='9' => 0.7,
        '\u{2000}'.. => 1.25,
        _ => 0.85,
    }
}
