//! The items that villagers want and give.

use super::{Result, messages as say, words};
use crate::level::Person;

/// A set of items is the bits of a `u32`.
const MOST_ITEMS: usize = 32;

/// Their names, in the order of their bits.
#[derive(Default)]
pub struct Items(Vec<String>);

impl Items {
    pub fn set_of(&mut self, list: &str) -> Result<usize> {
        let mut set = 0;
        for name in words::items(list) {
            let bit =
                self.0.iter().position(|known| words::same(known, name)).unwrap_or(self.0.len());
            say::check_limit(bit + 1, MOST_ITEMS, &say::ITEMS)?;
            if bit == self.0.len() {
                self.0.push(name.into());
            }
            set |= 1 << bit;
        }
        Ok(set)
    }

    /// Refuses an errand that can't be finished, for a misspelt item or a circle of wants.
    pub fn check_all_can_be_had(&self, people: &[&Person]) -> Result<()> {
        let (mut had, mut wanted) = (0, 0);
        for _ in 0..self.0.len() {
            for person in people {
                had |= if person.wants & !had == 0 { person.gives } else { 0 };
                wanted |= person.wants;
            }
        }
        // Name the item that nobody gives, rather than one that waits on it.
        let given = people.iter().fold(0, |given, person| given | person.gives);
        let missing = if wanted & !given != 0 { wanted & !given } else { wanted & !had };
        match self.0.get(missing.trailing_zeros() as usize) {
            Some(name) => Err(say::error(&say::NOBODY_GIVES, &[say::quote(name)])),
            None => Ok(()),
        }
    }
}
