//! Checksums that tell whether a game is the one that a recording was made in. They cover what
//! decides the play, and nothing of its words or looks.

use crate::Game;
use crate::level::{Child, Options, plain_word};
use crate::scene::Reads;
use crate::scene::{Checksum, Text, text};

/// The children's attributes that count, after `data-`. Blog tools add others of their own.
const ATTRIBUTES: &str = "role x y w h shape char inset vx vy gravity drag speed steer jump move \
    path step angle solid blocks bounce pushes carries edge life health camera counter start when \
    if then";

/// 24 bits each for the author's level, the children, and the first state.
#[derive(Clone, Copy, Default)]
pub struct Fingerprint(pub [u32; 3]);

impl Fingerprint {
    /// `game` must not have begun.
    pub fn of(game: &Game, reads: Reads) -> Self {
        let layout = game.scene().layout();
        let sizes = [layout.world.x, layout.world.y, layout.stage.x, layout.stage.y];
        let start = sizes.into_iter().fold(Checksum(of_state(game)), Checksum::number);
        let children = if reads.has_children() { &game.options().children[..] } else { &[] };
        let children = children.iter().filter_map(of_child).fold(Checksum::NEW, Checksum::word);
        Self([of_level(game.options(), reads), children, start].map(|sum| sum.0 >> 8))
    }

    /// Names the first part in which another differs.
    pub fn difference(self, other: Self) -> Option<Text> {
        const NAMES: [Text; 3] = [
            text("another level", "別のレベル"),
            text("other children or rules", "別の子要素やルール"),
            text(
                "other options (width, height, cell or count)",
                "別の設定（width、height、cell、count）",
            ),
        ];
        (0..3).find(|&part| self.0[part] != other.0[part]).map(|part| NAMES[part])
    }
}

/// Of the score, the outcome, the bodies and the counters, in whatever order they are listed.
pub fn of_state(game: &Game) -> u32 {
    let mut sum = 0_u32;
    game.bodies(&mut |role, at| {
        let body = Checksum::NEW.text(role);
        sum = sum.wrapping_add(body.number(at.x).number(at.y).number(at.w).number(at.h).0);
    });
    game.scene().counters(&mut |name, value| {
        sum = sum.wrapping_add(Checksum::NEW.text(name).number(value).0);
    });
    let progress = game.report.progress;
    let outcome = progress.won.map_or(0, |won| 1 + u32::from(won));
    Checksum::NEW.word(sum).word(progress.score).word(outcome).0
}

fn of_level(options: &Options, reads: Reads) -> Checksum {
    let grids = Checksum::NEW.word(reads.grids);
    let cells = options.map.iter().flat_map(|map| &map.blocked);
    cells.fold(grids, |sum, &reason| sum.word((reason != 0).into()))
}

/// Its attributes may be in any order. `None` if it has none that counts.
fn of_child(child: &Child) -> Option<u32> {
    let of_attribute = |(name, value): (&str, &str)| {
        let name = name.strip_prefix("data-")?;
        ATTRIBUTES.split(|c| c == ' ').find(|&known| known == name)?;
        let value = plain_word(value);
        let letters = value.chars().filter(|&c| !(c.is_whitespace() || c == ',' || c == '、'));
        Some(letters.fold(Checksum::NEW.text(name), |sum, c| sum.word(c.into())).0)
    };
    child.attributes().filter_map(of_attribute).reduce(u32::wrapping_add)
}
