//! A rule, and what can be told of it without running it.

use super::{KindId, Kinds, Phrase, Pick, Quantity, SUBTRACT, Who};
use crate::rules::language::{Property, Table, Test, Trait, Trigger, Verb};
use crate::scene::{Arg, Error, Sound, text};

pub struct Rule {
    pub trigger: Phrase<Trigger>,
    /// The kinds of body that the trigger is about.
    pub about: Kinds,
    pub condition: Vec<Phrase<Test>>,
    pub actions: Vec<Phrase<Verb>>,
    /// The element's text, if it has anything to show.
    pub caption: Option<String>,
    /// The name of its button, or nothing.
    pub label: String,
    /// It only shows words, plays sounds or tells the page, so the play must be the same without it.
    pub is_cosmetic: bool,
    pub uses_pointer: bool,
    /// It doesn't run if one of these earlier rules has just done so.
    pub instead_of: Vec<usize>,
    /// It is one of those for a later rule.
    pub has_alternative: bool,
    pub element: Element,
    /// `data-when`, `data-if` and `data-then`, for the inspector.
    pub written: [String; 3],
}

impl Phrase<Verb> {
    /// Whether the action has a trait, or the property that it changes has.
    pub fn is(&self, wanted: Trait) -> bool {
        let is_loss = self.choice == Some(SUBTRACT) && wanted == Trait::Costs;
        match self.quantity {
            Some(Quantity::Counter(_) | Quantity::Property(_, Property::Health)) => is_loss,
            Some(Quantity::Property(_, property)) => property.is(wanted),
            _ => self.word.is(wanted),
        }
    }

    /// Whether it does something to the body of this kind that its rule is about.
    pub fn acts_on(&self, kind: KindId) -> bool {
        self.subject() == Some(Who { kind, pick: Pick::These }) && self.word != Verb::Faster
    }

    pub fn spawns_at(&self, kind: KindId) -> bool {
        self.word == Verb::Spawn && self.source() == Some(Who { kind, pick: Pick::These })
    }
}

impl Rule {
    pub fn does(&self, wanted: Trait) -> bool {
        self.actions.iter().any(|action| action.is(wanted))
    }

    pub fn removes(&self, kind: KindId) -> bool {
        self.actions.iter().any(|action| action.word == Verb::Remove && action.acts_on(kind))
    }

    /// Whether each cell of this kind matters to it, so that a row of them is not just one surface.
    pub fn tells_apart(&self, kind: KindId) -> bool {
        // A splash that goes with losing a life is not painting the floor.
        self.actions.iter().any(|action| {
            action.acts_on(kind) || action.spawns_at(kind) && !self.does(Trait::Costs)
        })
    }

    /// Whether the bodies of its hit look hurt.
    pub fn hurts(&self) -> bool {
        let is_cry = |action: &Phrase<Verb>| {
            action.word == Verb::Sound
                && action.choice.is_some_and(|sound| Sound::ALL[sound] == Sound::Hurt)
        };
        self.does(Trait::Costs) || self.actions.iter().any(is_cry)
    }
}

/// One of the author's elements, as messages name it.
#[derive(Clone)]
pub struct Element {
    pub index: usize,
    /// Such as `<span data-role="coin">`.
    pub tag: String,
}

impl Element {
    /// The same error, saying that it is about this element and that attribute.
    pub fn blame(&self, attribute: &str, error: Error) -> Error {
        let args = [Arg::Str(&self.tag), Arg::Str(attribute)];
        error.within(text("{0}, {1}: ", "{0} の {1}: "), &args).at_child(self.index, attribute)
    }
}
