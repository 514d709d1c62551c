//! A rule, and what can be told of it without running it.

use super::{Expr, KindId, Kinds, Phrase, Quantity, SET, SUBTRACT, Who, Words};
use crate::rules::language::{Pick, Property, Table, Test, Trait, Trigger, Verb};
use crate::scene::{Arg, Button, Error, Lang, Sound, text};
use std::ops::Range;
use std::rc::Rc;

/// A flat list: the actions that are in the brackets of one come straight after it.
pub type Actions = Rc<[Phrase<Verb>]>;

/// A `<button>`, a page of dialogue and a choice are rules too.
pub struct Rule {
    pub trigger: Phrase<Trigger>,
    /// The kinds of body that the trigger is about.
    pub about: Kinds,
    pub condition: Vec<Phrase<Test>>,
    pub actions: Actions,
    /// Those of `data-else`.
    pub otherwise: Actions,
    /// The role that those are all about, if the condition may be true of only some of its bodies.
    pub else_role: Option<Who>,
    /// Both lists, and those of every rule that they lead to by a signal or a dialogue.
    pub reach: Vec<Actions>,
    /// The element's text.
    pub words: Words,
    /// That text, or a picture in its place, is shown when the rule runs.
    pub has_caption: bool,
    /// The pages of a rule that says something, or the choices on a page.
    pub parts: Vec<usize>,
    /// The name of its key, or nothing.
    pub label: Words,
    /// It only shows words, plays sounds or tells the page, so the play must be the same without it.
    pub is_cosmetic: bool,
    /// It does `undo`, or runs with a rule that does: by its trigger, or by its signal.
    pub undoes: bool,
    /// It pays for its trigger, as `xp - 10` does for `xp >= 10`, or runs with a rule that does.
    pub has_price: bool,
    /// It is for two of a kind, and treats the `other` differently. The plain role is then just one too.
    pub takes_sides: bool,
    pub uses_pointer: bool,
    /// Those that its trigger or a condition names.
    pub buttons: Vec<Button>,
    /// It doesn't run if one of these earlier rules has just done so.
    pub instead_of: Vec<usize>,
    /// It is one of those for a later rule.
    pub has_alternative: bool,
    /// It is one case of a toggle on the bodies of this role, and spares those that the cases `after`
    /// which it comes have just run for.
    pub toggles: Option<Who>,
    pub after: Vec<usize>,
    /// The bodies' numbers that it and the rules that it leads to go by.
    pub asks: Vec<Quantity>,
    pub element: Element,
    /// `data-when`, `data-if`, `data-then` and `data-else`, for the inspector.
    pub written: [String; 4],
    /// The numbers of the game's in the first two.
    pub readings: Vec<Reading>,
}

/// Where a number is named in a rule's text.
pub struct Reading {
    /// An index into `Rule::written`.
    pub attribute: usize,
    pub characters: Range<usize>,
    pub expr: Expr,
}

impl Phrase<Verb> {
    /// Whether the action has a trait, or the property that it changes has.
    pub fn is(&self, wanted: Trait) -> bool {
        match self.quantity {
            Some(Quantity::Property(_, property)) if property != Property::Health => {
                property.is(wanted)
            }
            Some(_) => self.choice == Some(SUBTRACT) && wanted == Trait::Costs,
            None => self.word.is(wanted),
        }
    }

    /// Whether it makes no difference to the play, given `Program::reads_frames`.
    pub fn is_cosmetic(&self, reads_frames: bool) -> bool {
        (self.is(Trait::Cosmetic) || self.has_only_effects)
            && !(reads_frames && matches!(self.word, Verb::Change | Verb::Animate))
    }

    pub fn is_effect(&self) -> bool {
        let is_own_sound = self.word == Verb::Sound && self.choice.is_none();
        self.word.is(Trait::Effect) || self.has_only_effects || is_own_sound
    }

    /// Whether it does something to the body of this kind that its rule is about.
    pub fn acts_on(&self, kind: KindId) -> bool {
        is_that(self.subject(), kind)
            && !matches!(self.word, Verb::Faster | Verb::Each)
            && !self.word.is(Trait::Effect)
    }

    pub fn spawns_at(&self, kind: KindId) -> bool {
        self.word == Verb::Spawn && is_that(self.source(), kind)
    }
}

/// The one role that all of some actions are about, if there is one. Effects have no say.
pub fn sole_role(actions: &[Phrase<Verb>]) -> Option<&Who> {
    let counts = |it: &&Phrase<Verb>| !it.is_effect() && !matches!(it.word, Verb::If | Verb::Else);
    let mut subjects = actions.iter().filter(counts).map(|action| action.subject());
    let role = subjects.next()??;
    (role.is_bare() && subjects.all(|other| other == Some(role))).then_some(role)
}

fn is_that(who: Option<&Who>, kind: KindId) -> bool {
    who.is_some_and(|who| who.pick == Pick::These && who.kinds.has(kind))
}

impl Rule {
    /// Every action that it may lead to at first hand.
    pub fn deeds(&self) -> impl Iterator<Item = &Phrase<Verb>> {
        self.reach.iter().flat_map(|actions| actions.iter())
    }

    pub fn uses(&self, verb: Verb) -> bool {
        self.deeds().any(|action| action.word == verb)
    }

    pub fn does(&self, wanted: Trait) -> bool {
        self.deeds().any(|action| action.is(wanted))
    }

    /// The place of its `hp = 10`, if its trigger is `hp >= 10` or `hp <= 10` and it is sure to do that.
    pub fn limit(&self) -> Option<usize> {
        let ([test], []) = (&self.trigger.tests[..], &self.condition[..]) else { return None };
        let ((quantity, limit), [less, same, more]) =
            (test.against_constant()?, test.comparison.accepts);
        let sets = |action: &Phrase<Verb>| {
            (action.quantity.as_ref(), action.choice) == (Some(quantity), Some(SET))
                && action.numbers[0].expr == Expr::Constant(limit)
        };
        let mut at_once = self
            .actions
            .iter()
            .take_while(|it| it.span == 0 && it.word != Verb::Wait || it.is_effect());
        at_once.position(sets).filter(|_| same && less != more)
    }

    /// Whether it leads to an `undo` with no `if` on the way.
    pub fn is_for_undoing(&self) -> bool {
        self.undoes && self.uses(Verb::Undo) && !self.uses(Verb::If)
    }

    pub fn removes(&self, kind: KindId) -> bool {
        self.deeds().any(|action| action.word == Verb::Remove && action.acts_on(kind))
    }

    /// Whether each cell of this kind matters to it, so that a row of them is not just one surface.
    pub fn tells_apart(&self, kind: KindId) -> bool {
        // A splash that goes with losing a life is not painting the floor.
        self.deeds().any(|action| {
            action.acts_on(kind) || action.spawns_at(kind) && !self.does(Trait::Costs)
        })
    }

    /// Whether the bodies of its hit look hurt.
    pub fn hurts(&self) -> bool {
        let is_cry = |action: &Phrase<Verb>| {
            action.word == Verb::Sound
                && action.choice.is_some_and(|sound| Sound::ALL[sound] == Sound::Hurt)
        };
        self.does(Trait::Costs) || self.deeds().any(is_cry)
    }
}

/// One of the author's elements, as messages name it.
#[derive(Clone)]
pub struct Element {
    pub index: usize,
    /// Such as `<span data-role="coin">`.
    pub tag: String,
    /// Which page it is of the rule at `index`, and which choice on that page.
    pub inner: [Option<usize>; 2],
}

impl Element {
    /// The same error, saying that it is about this element and that attribute.
    pub fn blame(&self, attribute: &str, error: Error) -> Error {
        let args = [Arg::Str(&self.tag), Arg::Str(attribute)];
        self.place(attribute, error.within(text("{0}, {1}: ", "{0} の {1}: "), &args))
    }

    /// The same error, placed at this element and that attribute, which may be empty.
    pub fn place(&self, attribute: &str, error: Error) -> Error {
        error.at_inner(self.inner).at_child(self.index, attribute)
    }
}

/// For an error whose span counts in some text that its place can't name.
pub fn without_place(error: &Error) -> Error {
    Error::new(text("{0}", "{1}"), &[Lang::En, Lang::Ja].map(|lang| Arg::Str(error.message(lang))))
}
