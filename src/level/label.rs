//! What an author writes on a part of a map: a name, a class and properties.

use super::plain_word;
use std::sync::Arc;

#[derive(Default)]
pub struct Label {
    pub name: Option<String>,
    pub class: String,
    pub properties: Vec<(String, String)>,
}

impl Label {
    pub fn property(&self, name: &str) -> Option<&str> {
        let found = self.properties.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}

/// An object's own label, its template's and its tile's. The last two are shared, never copied.
#[derive(Clone)]
pub struct Labels(pub [Option<Arc<Label>>; 3]);

impl Labels {
    fn find<'a>(&'a self, read: impl Fn(&'a Label) -> Option<&'a str>) -> Option<&'a str> {
        self.0.iter().flatten().find_map(|label| read(label))
    }

    pub fn name(&self) -> &str {
        self.find(|label| label.name.as_deref()).unwrap_or("")
    }

    pub fn class(&self) -> &str {
        self.find(|label| (!label.class.is_empty()).then_some(&label.class)).unwrap_or("")
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        self.find(|label| label.property(name))
    }
}

pub fn truth(word: &str) -> Option<bool> {
    match plain_word(word).as_str() {
        "true" | "1" | "yes" => Some(true),
        "false" | "0" | "no" => Some(false),
        _ => None,
    }
}
