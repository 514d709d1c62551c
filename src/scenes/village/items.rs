//! The items that villagers want and give.

use super::plan::Person;
use crate::scene::{Arg, Error, MapObject, plain_word, text};

/// A set of items is the bits of a `u32`.
const MOST_ITEMS: usize = 32;

/// Each one's name as it was first written and as it is compared, in the order of their bits.
#[derive(Clone, Default)]
pub struct Items(Vec<(String, String)>);

impl Items {
    /// The items that one of an object's properties lists.
    pub fn set_of(&mut self, object: &MapObject, property: &str) -> Result<u32, Error> {
        let names = object.property(property).unwrap_or("").split([',', '，', '、', '､', '\n']);
        let mut set = 0;
        for name in names.map(str::trim).filter(|name| !name.is_empty()) {
            let key: String = plain_word(name).chars().flat_map(char::to_lowercase).collect();
            let bit = self.0.iter().position(|(_, known)| *known == key).unwrap_or(self.0.len());
            if bit == MOST_ITEMS {
                let message = text(
                    "It is past the limit of {0} errand items. Use fewer, or split the map.",
                    "おつかいの品の数が上限の {0} を超えています。減らすか、マップを分けてください。",
                );
                return Err(Error::new(message, &[Arg::Count(MOST_ITEMS)]));
            } else if bit == self.0.len() {
                self.0.push((name.into(), key));
            }
            set |= 1 << bit;
        }
        Ok(set)
    }

    /// A warning if the errand can't be finished, for a misspelt item or a circle of wants.
    pub fn never_had(&self, people: &[Person]) -> Option<Error> {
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
        let (name, _) = self.0.get(missing.trailing_zeros() as usize)?;
        let message = text(
            "A villager wants \"{0}\", which the player can never get. Check the wants and gives properties, and count.",
            "村人がほしがる「{0}」を手に入れる方法がありません。プロパティ wants と gives、属性 count を確かめてください。",
        );
        Some(Error::new(message, &[Arg::Str(name)]))
    }
}
