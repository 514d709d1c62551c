//! The value of `data-frames`, such as `6, still 0, moving 1..4, air 5, 12 fps`.

use super::parser::{Parsed, Parser, Stop};
use crate::rules::program::strip::{Cycle, LOOKS, Strip};
use crate::scene::{Arg, Text, text};

const MOST_FRAMES: u16 = 256;
const USUAL_FRAMES_A_SECOND: f64 = 8.0;

const NO_COUNT: Text = text(
    "\"{0}\" is not a number of frames. Write a whole number from {1} to {2}.",
    "「{0}」はコマの数になりません。{1}〜{2} の整数を書いてください。",
);
const NO_FRAME: Text = text(
    "there is no frame \"{0}\". Frames are counted from 0, so the last one is {2}.",
    "「{0}」というコマはありません。コマは 0 から数えるので、最後は {2} です。",
);

impl Parser<'_> {
    pub fn strip(&mut self) -> Parsed<Strip> {
        let count = self.whole_number(1, MOST_FRAMES, NO_COUNT)?;
        let mut strip = Strip { count, frames_a_second: USUAL_FRAMES_A_SECOND, cycles: Vec::new() };
        while self.take(",") && !self.is_done() {
            let mut looks = 0;
            while let Ok(look) = self.one_of(LOOKS) {
                looks |= 1 << look;
            }
            if looks == 0 {
                strip.frames_a_second = self.literal(false)?.abs();
                self.need("fps")?;
            } else if self.pause().is_ok() {
                strip.cycles.push(Cycle { looks, frames: 0..count });
            } else {
                let start = self.position();
                let first = self.whole_number(0, count - 1, NO_FRAME)?;
                let has_last = self.take_dots() || self.take_quietly("-");
                let last =
                    if has_last { self.whole_number(0, count - 1, NO_FRAME)? } else { first };
                if last < first {
                    let message = text(
                        "\"{0}\" runs backwards. Write the lower number first.",
                        "「{0}」は順序が逆です。小さい数を先に書いてください。",
                    );
                    return Err(self.refuse(start, message));
                }
                strip.cycles.push(Cycle { looks, frames: first..last + 1 });
            }
        }
        Ok(strip)
    }

    fn whole_number(&mut self, least: u16, most: u16, message: Text) -> Parsed<u16> {
        let start = self.position();
        let number = self.literal(false)?;
        let whole = number as u16;
        if f64::from(whole) == number && (least..=most).contains(&whole) {
            return Ok(whole);
        }
        let bounds = [least, most].map(|bound| Arg::Count(bound.into()));
        Err(Stop::Refused(self.error(start, message, &bounds)))
    }
}
