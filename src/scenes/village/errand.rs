//! Talking, and the errand that talking takes on.

use crate::scene::{Arg, Lang, Line, Person, text};

#[derive(Default)]
pub struct Errand {
    /// The player's items, a bit for each.
    items: usize,
    /// For each person, whether its part is done.
    done: Vec<bool>,
    /// Whose hint is the latest.
    pub hint: usize,
    /// Who the player is talking to; 0, the player's own place, for nobody.
    pub listener: usize,
    page: usize,
}

impl Errand {
    pub fn new(people: usize) -> Self {
        Self { done: vec![false; people], ..Self::default() }
    }

    pub fn is_done(&self, index: usize) -> bool {
        self.done[index]
    }

    /// Whether talking to this person would take the errand on.
    pub fn waits_at(&self, index: usize, person: &Person) -> bool {
        let has_part = person.gives != 0 || person.wants != 0 || person.ends;
        has_part && person.wants & !self.items == 0 && !self.done[index]
    }

    pub fn greet(&mut self, index: usize, person: &Person) {
        if person.wants & !self.items == 0 && !self.done[index] {
            self.done[index] = true;
            self.items |= person.gives;
            self.hint = if person.hint.is_empty() { self.hint } else { index };
        }
        (self.listener, self.page) = (index, 0);
    }

    /// Turns the page, and says whether the listener has more to say.
    pub fn turn_page(&mut self, listener: &Person) -> bool {
        self.page += 1;
        self.words(listener, Lang::En).is_some()
    }

    pub fn caption(&self, listener: &Person, line: &mut Line) {
        let words = match self.words(listener, line.lang()) {
            None | Some("") => Arg::Text(text("Hello!", "こんにちは！")),
            Some(words) => Arg::Str(words),
        };
        if !listener.name.is_empty() {
            line.put_str(listener.name.get(line.lang()));
        }
        line.put(text("{0}", "{0}"), &[words]);
    }

    fn words<'a>(&self, listener: &'a Person, lang: Lang) -> Option<&'a str> {
        let is_thankful = self.done[self.listener] && !listener.thanks.is_empty();
        let speech = if is_thankful { &listener.thanks } else { &listener.says };
        str::from_utf8(speech.get(lang).as_bytes().split(|&byte| byte == b'\n').nth(self.page)?)
            .ok()
    }
}
