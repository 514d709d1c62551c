//! The value of `data-frames`, such as `6, still 0, moving 1..4, air 5, 12 fps`.

use super::parser::{Parsed, Parser, Stop};
use crate::rules::program::strip::{Cycle, LOOKS, Strip};
use crate::scene::{Arg, text};

const MOST_FRAMES: u16 = 256;
const USUAL_FRAMES_A_SECOND: f64 = 8.0;

impl Parser<'_> {
    pub fn strip(&mut self) -> Parsed<Strip> {
        let count = self.whole_number(1, MOST_FRAMES)?;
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
                let first = self.whole_number(0, count - 1)?;
                let has_last = self.take_dots() || self.take_quietly("-");
                let last = if has_last { self.whole_number(first, count - 1)? } else { first };
                strip.cycles.push(Cycle { looks, frames: first..last + 1 });
            }
        }
        Ok(strip)
    }

    fn whole_number(&mut self, least: u16, most: u16) -> Parsed<u16> {
        let start = self.position();
        let number = self.literal(false)?;
        let whole = number as u16;
        if f64::from(whole) == number && (least..=most).contains(&whole) {
            return Ok(whole);
        }
        let message = text(
            "\"{0}\" is out of range. Write a whole number from {1} to {2}. The first frame is 0.",
            "「{0}」は範囲外です。{1}〜{2} の整数を書いてください。最初のコマは 0 です。",
        );
        let bounds = [least, most].map(|bound| Arg::Count(bound.into()));
        Err(Stop::Refused(self.error(start, message, &bounds)))
    }
}
