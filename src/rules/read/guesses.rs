//! The remedy for an action that is written as a newcomer would guess it.

use super::forms::Then;
use super::parser::Parser;
use super::spelling;
use crate::rules::language::{Table, Verb};
use crate::scene::{Arg, Error, plain_word, text};

const AUDIO_FILES: [&str; 7] = ["mp3", "wav", "ogg", "m4a", "aac", "opus", "flac"];

/// For an `action` about music or sound. A word that is spelt nearly the same would mislead.
pub fn about_audio(action: &str) -> Option<Error> {
    let plain = plain_word(action);
    let stops = |word: &str| ["stop", "end", "pause", "mute", "no", "none"].contains(&word);
    match Vec::from_iter(plain.split(|c| c == ' '))[..] {
        ["music", word] | [word, .., "music"] if stops(word) => {
            Some(spelling::suggestion("music off"))
        }
        ["play" | "start", verb @ ("music" | "sound"), name, ..] => {
            Some(spelling::suggestion(&[verb, " ", name].concat()))
        }
        ["play", _, ..] => Some(Error::new(
            text(
                "For a tune, write \"music sunny\". For a sound, write \"sound coin\".",
                "曲なら「music sunny」、効果音なら「sound coin」のように書いてください。",
            ),
            &[],
        )),
        [verb @ ("music" | "sound"), file, ..] => {
            let (path, _) = file.rsplit_once('.').filter(|it| AUDIO_FILES.contains(&it.1))?;
            let message = text(
                "Declare the file with <audio data-sound=\"{1}\" src=\"{2}\"></audio>, and then write \"{0} {1}\".",
                "ファイルを <audio data-sound=\"{1}\" src=\"{2}\"></audio> で宣言して、「{0} {1}」と書いてください。",
            );
            let (name, src) = (path.rsplit('/').next()?, action.split(|c| c == ' ').nth(1)?);
            Some(Error::new(message, &[verb, name, src].map(Arg::Str)))
        }
        _ => None,
    }
}

impl Parser<'_> {
    /// The form of the action that begins with `understood`, and makes no sense from `at` on.
    pub fn form_of(&mut self, understood: &str, at: usize, expected: &[&str]) -> Option<Error> {
        let message = match plain_word(understood).as_str() {
            "burst" => text(
                "Write it as in \"burst at player\".",
                "「burst at player」のように書いてください。",
            ),
            "pop" => text(
                "It shows a number, as in \"pop 10 at player\". For words, write them inside the rule's element.",
                "pop は「pop 10 at player」のように数を表示します。文はルールの要素の中に書いてください。",
            ),
            _ if expected.iter().all(|&word| word == ",")
                && !expected.is_empty()
                && !self.reread(at, Self::begins_an_action) =>
            {
                text(
                    "The whole action is \"{0}\". Remove what follows it.",
                    "この動作は「{0}」で終わりです。続きを消してください。",
                )
            }
            _ => return None,
        };
        Some(Error::new(message, &[Arg::Str(understood)]))
    }

    fn begins_an_action(&mut self) -> bool {
        Verb::ROWS.iter().any(|row| !row.word().is_empty() && self.take_quietly(row.word()))
            || self.phrase::<Verb>(Then::Comma).is_ok()
    }
}
