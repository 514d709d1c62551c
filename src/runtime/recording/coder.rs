//! A binary range coder, in which a choice that was likely takes far less than a bit. Its digits
//! are in base 62, so that they can be written as letters and numerals.

pub const BASE: u32 = 62;
/// The coder works on this many digits at a time.
const WINDOW: u32 = 5;
const TOP: u32 = BASE.pow(WINDOW);
const BOTTOM: u32 = TOP / BASE;

/// How often a choice has gone each way, so far. The same counts are kept by writer and reader.
#[derive(Clone, Copy)]
pub struct Odds([u16; 2]);

impl Odds {
    pub const EVEN: Self = Self([1, 1]);

    fn learn(&mut self, bit: bool) {
        self.0[usize::from(bit)] += 2;
        if self.0[0] + self.0[1] > 1024 {
            self.0 = self.0.map(|count| count.div_ceil(2));
        }
    }
}

/// The odds of each choice that makes up a number: 16 for its length, and 32 for its bits.
pub type NumberOdds = [Odds; 48];

/// Each method takes the value to write, which a reader ignores, and returns the value that stands.
#[derive(Clone)]
pub struct Coder {
    pub digits: Vec<u8>,
    /// How many digits have been read, or `None` in a writer.
    pub read: Option<usize>,
    /// In a writer, where the range begins. In a reader, how far into the range the digits are.
    low: u32,
    range: u32,
}

impl Coder {
    pub fn writer(capacity: usize) -> Self {
        Self { digits: Vec::with_capacity(capacity), read: None, low: 0, range: TOP }
    }

    pub fn reader(digits: Vec<u8>) -> Self {
        let mut coder = Self { digits, read: Some(0), low: 0, range: TOP };
        (0..WINDOW).for_each(|_| coder.shift());
        coder
    }

    /// All that has been written.
    pub fn finish(mut self) -> Vec<u8> {
        (0..WINDOW).for_each(|_| self.shift());
        self.digits
    }

    pub fn bit(&mut self, odds: &mut Odds, bit: bool) -> bool {
        let [zeros, ones] = odds.0.map(u32::from);
        let split = self.range / (zeros + ones) * zeros;
        let bit = if self.read.is_some() { self.low >= split } else { bit };
        self.range = if bit { self.range - split } else { split };
        if bit && self.read.is_some() {
            self.low -= split;
        } else if bit {
            self.low += split;
            self.carry();
        }
        while self.range < BOTTOM {
            self.range *= BASE;
            self.shift();
        }
        odds.learn(bit);
        bit
    }

    /// The low `count` bits of `value`, at even odds, highest first.
    pub fn bits(&mut self, count: u32, value: u64) -> u64 {
        (0..count).rev().fold(0, |so_far, place| {
            so_far << 1 | u64::from(self.bit(&mut { Odds::EVEN }, value >> place & 1 == 1))
        })
    }

    /// Its length in unary, then its bits after the first. Those of a number below 32 have odds.
    pub fn number(&mut self, odds: &mut NumberOdds, value: u64) -> u64 {
        let mut length = 0;
        while length < 64 && self.bit(&mut odds[length.min(15) as usize], value >> length != 0) {
            length += 1;
        }
        match length {
            0 => 0,
            1..=5 => (0..length - 1).rev().fold(1, |so_far, place| {
                let odds = &mut odds[16 + (1 << (length - 1)) + so_far as usize];
                so_far << 1 | u64::from(self.bit(odds, value >> place & 1 == 1))
            }),
            _ => 1 << (length - 1) | self.bits(length - 1, value),
        }
    }

    /// As the number that is its place in 0, -1, 1, -2, 2…
    pub fn signed(&mut self, odds: &mut NumberOdds, value: i32) -> i32 {
        let place = self.number(odds, u64::from((value << 1 ^ value >> 31) as u32)) as u32;
        (place >> 1) as i32 ^ -((place & 1) as i32)
    }

    fn carry(&mut self) {
        if self.low >= TOP {
            self.low -= TOP;
            for digit in self.digits.iter_mut().rev() {
                *digit = (*digit + 1) % BASE as u8;
                if *digit > 0 {
                    break;
                }
            }
        }
    }

    /// Moves the window on by a digit. Past the end, a reader finds zeros.
    fn shift(&mut self) {
        if let Some(read) = &mut self.read {
            self.low = self.low * BASE + u32::from(*self.digits.get(*read).unwrap_or(&0));
            *read += 1;
        } else {
            self.digits.push((self.low / BOTTOM) as u8);
            self.low = self.low % BOTTOM * BASE;
        }
    }
}
