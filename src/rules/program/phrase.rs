//! What a row of the language's table has matched.

use super::strip::Strip;
use super::{Expr, KindId, Kinds, Quantity, Spot, Value};
use crate::collide::Vec2;
use crate::rules::language::{Anchor, Edge, Figure, Leg, Movement, Pick, Shift, Test, Verb, Way};
use crate::scene::Button;
use std::ops::Deref;
use std::rc::Rc;

/// A word, and what was written with it.
#[derive(Clone, PartialEq)]
pub struct Phrase<T> {
    pub word: T,
    pub args: Args,
}

impl<T> Deref for Phrase<T> {
    type Target = Args;
    fn deref(&self) -> &Args {
        &self.args
    }
}

/// What stood for the parts of a form. `language::Part` says which goes where.
#[derive(Clone, Default, PartialEq)]
pub struct Args {
    pub who: Option<Who>,
    pub whom: Option<Who>,
    pub kinds: Kinds,
    pub others: Kinds,
    /// A bit for each side that counts, or none for all.
    pub sides: u8,
    pub numbers: Vec<Value>,
    pub choice: Option<usize>,
    pub button: Option<Button>,
    pub buttons: Vec<Button>,
    /// 1 on each axis.
    pub axes: Option<Vec2>,
    pub quantity: Option<Quantity>,
    pub comparison: Comparison,
    /// It is a `turn` that spares what an earlier one has just turned, in a swap or a row of stages.
    pub spares_turned: bool,
    pub place: Option<Box<Place>>,
    pub other_place: Option<Box<Place>>,
    pub figure: Option<Figure>,
    pub turns: bool,
    pub spots: Vec<Spot>,
    pub strip: Option<Box<Strip>>,
    pub way: Option<Box<Phrase<Way>>>,
    pub text: String,
    /// That text as signals are matched.
    pub signal: String,
    pub tests: Vec<Phrase<Test>>,
    /// The actions in its brackets, until the reader has laid them out after it. Then `span` counts them.
    pub actions: Vec<Phrase<Verb>>,
    pub other_actions: Vec<Phrase<Verb>>,
    pub span: usize,
    /// It only chooses or repeats effects, and so is one itself.
    pub has_only_effects: bool,
    /// For each of `numbers`, its index in `Program::own_names`.
    pub own: Vec<usize>,
    pub moves: Vec<Phrase<Movement>>,
    pub legs: Vec<Phrase<Leg>>,
    pub edges: Vec<Phrase<Edge>>,
}

#[derive(Clone, PartialEq)]
pub struct Place {
    /// `None` for where the body already is.
    pub anchor: Option<Phrase<Anchor>>,
    pub shifts: Vec<Phrase<Shift>>,
}

impl Place {
    /// The bodies that it is at.
    pub fn source(&self) -> Option<&Who> {
        self.anchor.as_ref()?.who.as_ref()
    }

    /// Whether it is one of many spots, so that the author had no particular one in mind.
    pub fn is_by_chance(&self) -> bool {
        self.anchor.as_ref().is_some_and(|anchor| {
            anchor.word == Anchor::Edge || anchor.numbers.iter().any(|at| at.expr.is_random())
        })
    }
}

/// The bodies that a role or a group stands for.
#[derive(Clone, PartialEq)]
pub struct Who {
    pub kinds: Kinds,
    pub pick: Pick,
    /// What follows `where`.
    pub filter: Option<Rc<[Phrase<Test>]>>,
    /// It means the bodies that the rule has just made, unless its trigger is about such a body.
    pub prefers_new: bool,
    /// Its `where` speaks of `other A`, so it doesn't ask about that one body alone.
    pub has_other: bool,
}

impl Who {
    pub fn new(kinds: Kinds, pick: Pick) -> Self {
        Self { kinds, pick, filter: None, prefers_new: false, has_other: false }
    }

    /// Whether it is a role alone, with no word before it and no `where`.
    pub fn is_bare(&self) -> bool {
        self.pick == Pick::These && self.filter.is_none()
    }

    /// The same, not just of the bodies that a rule is about.
    pub fn in_whole_level(self) -> Self {
        Self { pick: if self.pick == Pick::These { Pick::All } else { self.pick }, ..self }
    }
}

impl Pick {
    /// Whether it leaves the role to mean whichever body has its turn.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::These | Self::All | Self::Any)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Comparison {
    /// Whether it is true when the left side is the less, the same, and the greater.
    pub accepts: [bool; 3],
    /// The bodies whose numbers it reads.
    pub roles: Vec<Who>,
    /// The right side is a set that the left is in or not, and no throw of dice.
    pub is_membership: bool,
    /// Whether it is also true of a left side that has just gone past, on its way up and down.
    pub passes: [bool; 2],
}

impl Comparison {
    pub const EQUAL: [bool; 3] = [false, true, false];
}

impl Args {
    /// The bodies that it does something to.
    pub fn subject(&self) -> Option<&Who> {
        self.quantity.as_ref().and_then(Quantity::owner).or(self.who.as_ref())
    }

    /// The bodies that its place is at.
    pub fn source(&self) -> Option<&Who> {
        self.place.as_ref()?.source()
    }

    /// Whether a test of its own is `wanted`, however deep in brackets.
    pub fn has_test(&self, wanted: &dyn Fn(&Phrase<Test>) -> bool) -> bool {
        self.tests.iter().any(|test| wanted(test) || test.has_test(wanted))
    }

    pub fn reads_any(&self, wanted: &dyn Fn(&Quantity) -> bool) -> bool {
        self.numbers.iter().any(|value| value.expr.reads_any(wanted))
            || self.tests.iter().any(|test| test.reads_any(wanted))
    }

    /// The tests in the `where`s of its bodies.
    pub fn filters(&self) -> impl Iterator<Item = &Phrase<Test>> {
        self.who.iter().chain(&self.whom).filter_map(|who| who.filter.as_deref()).flatten()
    }

    /// Visits each number of the game's that it reads, even in those.
    pub fn reads(&self, visit: &mut dyn FnMut(&Quantity)) {
        self.numbers.iter().for_each(|value| value.expr.reads(visit));
        self.filters().chain(&self.tests).for_each(|test| test.reads(visit));
    }
}

impl Phrase<Test> {
    /// Whether it looks from one body of a kind for another, as `gem on other gem` does.
    pub fn finds_another(&self, kind: KindId) -> bool {
        let looks = |who: &Who| {
            who.kinds.has(kind) && (who.pick == Pick::Other || self.objects().has(kind))
        };
        self.roles().iter().any(looks) || self.tests.iter().any(|test| test.finds_another(kind))
    }

    /// The kinds that it narrows to the bodies that it is true of.
    pub fn finds(&self) -> Kinds {
        let mut found = Kinds::default();
        let is_of_some = |who: &&Who| !matches!(who.pick, Pick::All | Pick::Other);
        self.roles().iter().filter(is_of_some).for_each(|who| found.add_all(who.kinds));
        let is_of_all = self.roles().iter().any(|who| who.pick == Pick::All);
        if !is_of_all && self.choice.is_none() {
            found.add_all(self.objects());
        }
        found
    }

    /// The kinds that its roles look for.
    fn objects(&self) -> Kinds {
        let mut found = Kinds::default();
        match self.word {
            Test::On => found.add_all(self.others),
            Test::At => found.add_all(self.kinds),
            Test::Sees => self.whom.iter().for_each(|who| found.add_all(who.kinds)),
            _ => self.numbers.iter().for_each(|side| {
                side.expr.reads(&mut |read| {
                    if let Quantity::Way(_, Some(to), _) = read {
                        found.add_all(to.kinds);
                    }
                })
            }),
        }
        found
    }

    /// Whether it draws a random number each time.
    pub fn is_dice(&self) -> bool {
        !self.comparison.is_membership && self.numbers.iter().any(|side| side.expr.is_random())
    }

    /// Its two sides, if it compares a number in the game with a fixed one.
    pub fn against_constant(&self) -> Option<(&Quantity, f64)> {
        match &self.numbers[..] {
            [
                Value { expr: Expr::Read(quantity), .. },
                Value { expr: Expr::Constant(bound), .. },
            ] => Some((quantity, *bound)),
            _ => None,
        }
    }

    /// Whether such a comparison is true when the game's number is `at`.
    pub fn accepts(&self, at: f64) -> bool {
        self.against_constant().is_some_and(|(_, bound)| {
            self.comparison.accepts[usize::from(at >= bound) + usize::from(at > bound)]
        })
    }

    /// The bodies that it asks about, each in turn.
    pub fn roles(&self) -> &[Who] {
        match self.word {
            Test::Compare => &self.comparison.roles,
            Test::At => self.source().map_or(&[], std::slice::from_ref),
            _ => self.who.as_slice(),
        }
    }
}

/// The roles that a condition is watched for, body by body: the first that it speaks of.
pub fn watched_roles(tests: &[Phrase<Test>]) -> Vec<Kinds> {
    let of = |test: &Phrase<Test>| match test.word {
        Test::Not | Test::Group => watched_roles(&test.tests),
        // `lives = 0 or player.y > 300` must still be seen when there is no player.
        Test::Either => {
            let first = watched_roles(&test.tests[..1]);
            let are_alike = test.tests.iter().all(|side| watched_roles(&side.tests) == first);
            if are_alike { first } else { Vec::new() }
        }
        _ => {
            let each =
                test.roles().iter().filter(|who| matches!(who.pick, Pick::These | Pick::Any));
            each.map(|who| who.kinds).take(2).collect()
        }
    };
    tests.iter().map(of).find(|roles| !roles.is_empty()).unwrap_or_default()
}
