//! Checksums that tell whether a game is the one that a recording was made in. They cover what
//! decides the play, and nothing of its words or looks.

use crate::level::{Child, Options, Placed, plain_word};
use crate::runtime::simulation::Simulation;
use crate::scene::{Checksum, Reads, Text, text};

/// 24 bits each for the author's level, the children, and the first state.
#[derive(Clone, Copy, Default)]
pub struct Fingerprint(pub [u32; 3]);

impl Fingerprint {
    /// `simulation` must not have begun.
    pub fn of(
        simulation: &Simulation,
        options: &Options,
        children: &[Child],
        reads: Reads,
    ) -> Self {
        let layout = simulation.scene.layout();
        let sizes = [layout.world.x, layout.world.y, layout.stage.x, layout.stage.y];
        let start = sizes.into_iter().fold(Checksum(simulation.checksum()), Checksum::number);
        Self([of_level(options, reads), of_children(children, reads), start].map(|sum| sum.0 >> 8))
    }

    pub fn first_state(self) -> u32 {
        self.0[2]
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

fn of_level(options: &Options, reads: Reads) -> Checksum {
    let grids = Checksum::NEW.word(reads.grids);
    let cells = options.maps.iter().flat_map(|map| &map.blocked);
    cells.fold(grids, |sum, &reason| sum.word((reason != 0).into()))
}

fn of_children(children: &[Child], reads: Reads) -> Checksum {
    let children = if reads.has_children() { children } else { &[] };
    let decides = reads.decides_play.unwrap_or(|name| Placed::attributes().any(|it| it == name));
    children.iter().filter_map(|child| of_child(child, decides)).fold(Checksum::NEW, Checksum::word)
}

/// Its attributes may be in any order. `None` if it has none that `decides` the play.
fn of_child(child: &Child, decides: fn(&str) -> bool) -> Option<u32> {
    let of_attribute = |(name, value): (&str, &str)| {
        let name = name.strip_prefix("data-").unwrap_or(name);
        let value = plain_word(value);
        let letters = value.chars().filter(|&c| !(c.is_whitespace() || c == ',' || c == '、'));
        letters.fold(Checksum::NEW.text(name), |sum, c| sum.word(c.into())).0
    };
    let deciding = child.attributes().filter(|(name, _)| decides(name));
    let own = deciding.map(of_attribute).reduce(u32::wrapping_add);
    // Each page and each choice counts by its place. One plain page is the same as none.
    let inner: Vec<_> = child.children().iter().map(|inner| of_child(inner, decides)).collect();
    if inner.is_empty() || inner == [None] && child.children()[0].tag() != "button" {
        return own;
    }
    let start = Checksum::NEW.word(own.unwrap_or(0));
    Some(inner.iter().fold(start, |sum, inner| sum.word(inner.unwrap_or(0))).0)
}
