//! The names of tunes and sounds. Their notes and files are the page's business.

use super::parser::{Parsed, Parser, Stop, tidy};
use super::{Declaration, Reader, within_limit};
use crate::rules::language::{Attribute, Verb};
use crate::rules::program::{Audio, Element, Program};
use crate::scene::{Arg, Child, Error, plain_word, text};

const MOST_AUDIO: usize = 100;

impl Reader {
    /// Declares a child with `data-tune` or `data-sound`, which is its `key`.
    pub(super) fn declare_audio(
        &mut self,
        key: Attribute,
        child: &Child,
        element: &Element,
    ) -> Result<(), Error> {
        let name = key.of(child).unwrap_or("").trim();
        let (plain, audio) = (plain_word(&tidy(name)), &mut self.program.audio);
        let message = if (key == Attribute::Sound) != (child.tag() == "audio") {
            text(
                "write a file as <audio data-sound=\"{0}\" src=\"{0}.mp3\"></audio>, and notes as <span data-tune=\"{0}\">cdefg</span>.",
                "音声ファイルは <audio data-sound=\"{0}\" src=\"{0}.mp3\"></audio>、音符は <span data-tune=\"{0}\">cdefg</span> のように書いてください。",
            )
        } else if plain.is_empty() || plain == "off" || plain.contains([',', '(', ')']) {
            text(
                "\"{0}\" can't be its name. Use a word, such as \"theme\".",
                "「{0}」は名前にできません。「theme」のような言葉にしてください。",
            )
        } else if audio.iter().any(|known| known.plain == plain) {
            text(
                "\"{0}\" is declared twice. Remove one.",
                "「{0}」が 2 回宣言されています。片方を消してください。",
            )
        } else {
            // The longer names come first, since `theme2` begins with `theme`.
            let place = audio.partition_point(|known| known.plain.len() >= plain.len());
            audio.insert(place, Audio { name: name.into(), plain, child: element.index });
            return within_limit(audio.len(), MOST_AUDIO, text("tunes and sounds", "曲と音"));
        };
        Err(Error::new(message, &[Arg::Str(name)]))
    }
}

impl<'a> Parser<'a> {
    /// The name of one of the author's tunes or sounds, or else one of the `built_in`.
    pub fn audio(&mut self, built_in: &mut dyn Iterator<Item = &'a str>) -> Parsed<String> {
        let own = self.program.audio.iter().map(|own| (own.plain.as_str(), own.name.as_str()));
        let found = own.chain(built_in.map(|name| (name, name))).find(|name| self.take(name.0));
        found.map(|name| name.1.into()).ok_or(Stop::NoMatch)
    }
}

/// A warning if no rule plays what a child declares.
pub fn unplayed(program: &Program, of: &Declaration) -> Option<Error> {
    let audio = program.audio.iter().find(|audio| audio.child == of.element.index)?;
    let mut deeds = program.rules.iter().flat_map(|rule| rule.deeds());
    let is_played = matches!(audio.plain.as_str(), "win" | "lose")
        || deeds.any(|it| matches!(it.word, Verb::Sound | Verb::Music) && it.text == audio.name);
    let message = text(
        "no rule plays it. Write \"sound {0}\" in a rule's data-then, or add <span data-when=\"start\" data-then=\"music {0}\"></span>.",
        "これを鳴らすルールがありません。ルールの data-then に「sound {0}」と書くか、<span data-when=\"start\" data-then=\"music {0}\"></span> を足してください。",
    );
    let key = if of.child.tag() == "audio" { "data-sound" } else { "data-tune" };
    (!is_played).then(|| of.element.blame(key, Error::new(message, &[Arg::Str(&audio.name)])))
}
