//! What stands around a recording's digits: `R`, the version, their number and their checksum.

use super::coder::BASE;
use crate::scene::{Checksum, Text, text};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The version of the format that is written. Every earlier one is read too.
pub const VERSION: u8 = 2;
const LENGTH_DIGITS: usize = 3;
const LABEL_DIGITS: usize = LENGTH_DIGITS + 6;

const NO_RECORDING: Text = text(
    "This is not a recording. Give replay a game's recording, which begins with R and a numeral.",
    "これは記録ではありません。replay には R と数字で始まるゲームの記録を指定してください。",
);
pub const LATER: Text = text(
    "The recording is from a later version. Update taco-game.",
    "この記録は新しいバージョンのものです。taco-game を更新してください。",
);
const CUT_SHORT: Text = text(
    "The recording is cut short. Copy all of it again.",
    "記録が途中で切れています。全体をコピーし直してください。",
);
pub const DAMAGED: Text = text(
    "The recording is damaged. Copy all of it again.",
    "記録が壊れています。全体をコピーし直してください。",
);

pub fn wrap(digits: &[u8]) -> String {
    let mut text = String::from("R");
    for &digit in [VERSION].iter().chain(&label(VERSION, digits)).chain(digits) {
        text.push(ALPHABET[usize::from(digit)].into());
    }
    text
}

/// The version and the digits. Ignores white space, since editors and mail programs break long lines.
pub fn unwrap(text: &str) -> Result<(u8, Vec<u8>), Text> {
    let mut letters = text.chars().filter(|c| !c.is_whitespace());
    let version = match (letters.next(), letters.next()) {
        (Some('R'), Some(version @ '1'..='9')) => version as u8 - b'0',
        (Some('R'), None) => return Err(CUT_SHORT),
        _ => return Err(NO_RECORDING),
    };
    if version > VERSION {
        return Err(LATER);
    }
    let mut digits = Vec::new();
    for letter in letters {
        let digit = ALPHABET.iter().position(|&known| char::from(known) == letter);
        digits.push(digit.ok_or(DAMAGED)? as u8);
    }
    let (given, body) = digits.split_at_checked(LABEL_DIGITS).ok_or(CUT_SHORT)?;
    let right = label(version, body);
    if given == right {
        return Ok((version, body.to_vec()));
    }
    let (length, sum) = given.split_at(LENGTH_DIGITS);
    // If the checksum is right, it is the length that is damaged.
    let is_short = *length > right[..LENGTH_DIGITS] && *sum != right[LENGTH_DIGITS..];
    Err(if is_short { CUT_SHORT } else { DAMAGED })
}

/// The checksum starts from the version, so that it covers that too.
fn label(version: u8, digits: &[u8]) -> [u8; LABEL_DIGITS] {
    let sum = digits.iter().fold(Checksum(version.into()), |sum, &digit| sum.word(digit.into()));
    let mut label = [0; LABEL_DIGITS];
    let (length_digits, sum_digits) = label.split_at_mut(LENGTH_DIGITS);
    for (places, mut number) in [(length_digits, digits.len() as u32), (sum_digits, sum.0)] {
        for place in places.iter_mut().rev() {
            *place = (number % BASE) as u8;
            number /= BASE;
        }
    }
    label
}
