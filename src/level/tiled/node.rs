//! The tree that every format is parsed into. It has the shape of TMX.

use super::{Result, messages as say, words};
use crate::level::label::{Label, truth};
use crate::message::Arg;

/// Deep enough for the deepest groups allowed, with an object's properties inside them.
pub const DEEPEST: usize = 100;
/// Numbers beyond this are refused, so that sums of a few fit in an `i32`.
const LARGEST: f64 = 268_435_456.0;

#[derive(Default)]
pub struct Node {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    pub text: String,
}

impl Node {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.attributes.push((key.into(), value.into()));
    }

    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// An attribute, without surrounding space. Empty if there is none.
    pub fn word(&self, key: &str) -> &str {
        self.attribute(key).unwrap_or("").trim_ascii()
    }

    pub fn child(&self, name: &str) -> Option<&Node> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Node> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.attribute(key).and_then(truth)
    }

    pub fn number(&self, key: &str, default: f64) -> Result<f64> {
        match self.word(key) {
            "" => Ok(default),
            value => words::number(value)
                .filter(|number| number.abs() <= LARGEST)
                .ok_or_else(|| self.bad(key)),
        }
    }

    /// Two numbers that are 0 if left out.
    pub fn pair(&self, first: &str, second: &str) -> Result<[f64; 2]> {
        Ok([self.number(first, 0.0)?, self.number(second, 0.0)?])
    }

    /// A whole number of at least `least`. If left out it is 0.
    pub fn whole(&self, key: &str, least: i32) -> Result<i32> {
        let number = self.number(key, 0.0)?;
        let whole = number as i32;
        if f64::from(whole) == number && whole >= least { Ok(whole) } else { Err(self.bad(key)) }
    }

    /// A colour as 0xAARRGGBB.
    pub fn colour(&self, key: &str) -> Result<Option<u32>> {
        let word = self.word(key);
        let digits = word.strip_prefix('#').unwrap_or(word);
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (0, _) => Ok(None),
            (6, Ok(colour)) => Ok(Some(colour | 0xff00_0000)),
            (8, Ok(colour)) => Ok(Some(colour)),
            _ => Err(self.bad(key)),
        }
    }

    pub fn bad(&self, key: &str) -> crate::message::Error {
        let message = if self.word(key).is_empty() { &say::NO_VALUE } else { &say::BAD_VALUE };
        say::error(message, &[Arg::Str(&self.name), Arg::Str(key), say::quote(self.word(key))])
    }

    /// Its name, class and custom properties.
    pub fn label(&self) -> Label {
        // Tiled 1.9 wrote `class` for `type`, and layers have it since.
        let class = match self.word("class") {
            "" => self.word("type"),
            class => class,
        };
        let name = self.attribute("name").map(|name| name.trim_ascii().into());
        let mut label = Label { name, class: class.into(), properties: Vec::new() };
        self.list_properties(&mut label.properties);
        label
    }

    /// The members of a class come last, so that a plain property of the same name wins.
    fn list_properties(&self, list: &mut Vec<(String, String)>) {
        let Some(properties) = self.child("properties") else { return };
        list.extend(properties.children.iter().map(|one| (one.word("name").into(), one.value())));
        properties.children.iter().for_each(|class| class.list_properties(list));
    }

    /// A property's value, with a line for each item of a list.
    fn value(&self) -> String {
        let items: Vec<String> = self.all("item").map(Self::value).collect();
        if items.is_empty() {
            self.attribute("value").unwrap_or(&self.text).replace("\r\n", "\n").replace('\r', "\n")
        } else {
            items.join("\n")
        }
    }
}

/// Where and why parsing stopped.
pub enum Fault {
    /// The text is broken at this byte.
    At(usize),
    CutOff,
    TooDeep,
    TooLarge,
}

/// Counts elements and attributes, so that a small file can't ask for gigabytes.
#[derive(Default)]
pub struct Tally(usize);

impl Tally {
    pub const MOST: usize = 3_000_000;

    pub fn add(&mut self) -> std::result::Result<(), Fault> {
        self.0 += 1;
        if self.0 > Self::MOST { Err(Fault::TooLarge) } else { Ok(()) }
    }
}
