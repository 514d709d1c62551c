//! Talking, and the errand that talking takes on.

use super::pages;
use super::plan::{Person, Plan};
use super::speech::{self, HINT, NAME, SAYS, THANKS, Words};
use crate::collide::Vec2;
use crate::scene::{Line, text};

#[derive(Clone)]
pub struct Errand {
    /// The player's items, a bit for each.
    items: u32,
    /// For each person, whether its part is done.
    done: Vec<bool>,
    /// The latest.
    pub hint: Option<Words>,
    pub talk: Option<Talk>,
}

#[derive(Clone)]
pub struct Talk {
    /// Its place among the people.
    pub villager: usize,
    name: Option<Words>,
    /// Those still to be read, last first. A villager with none just says hello.
    pages: Vec<Words>,
}

impl Errand {
    pub fn new(plan: &Plan, people: usize) -> Self {
        let hint = speech::phrase(HINT, &|name| plan.map.as_ref()?.property(name));
        Self { items: 0, done: vec![false; people], hint, talk: None }
    }

    pub fn listener(&self) -> Option<usize> {
        self.talk.as_ref().map(|talk| talk.villager)
    }

    pub fn is_done(&self, index: usize) -> bool {
        self.done[index]
    }

    /// Whether talking to this person would take the errand on.
    pub fn waits_at(&self, index: usize, person: &Person) -> bool {
        person.has_part_in_errand() && person.wants & !self.items == 0 && !self.done[index]
    }

    pub fn greet(&mut self, index: usize, person: &Person, stage: Vec2) {
        let properties = speech::properties(person);
        if person.wants & !self.items == 0 && !self.done[index] {
            self.done[index] = true;
            self.items |= person.gives;
            self.hint = speech::phrase(HINT, &properties).or(self.hint.take());
        }
        let mut lines = speech::lines(THANKS, &properties);
        if !self.done[index] || lines.is_empty() {
            lines = speech::lines(SAYS, &properties);
        }
        let name = speech::phrase(NAME, &properties);
        let pages = lines.into_iter().flat_map(|line| pages::split(line, name.as_ref(), stage));
        self.talk = Some(Talk { villager: index, pages: pages.rev().collect(), name });
    }
}

impl Talk {
    /// Turns the page, and says whether there is more.
    pub fn turn_page(&mut self) -> bool {
        self.pages.pop();
        !self.pages.is_empty()
    }

    pub fn caption(&self, line: &mut Line) {
        if let Some(name) = &self.name {
            line.put_str(name.get(line.lang()));
        }
        match self.pages.last() {
            Some(page) => line.put_str(page.get(line.lang())),
            None => line.put(text("Hello!", "こんにちは！"), &[]),
        }
    }
}
