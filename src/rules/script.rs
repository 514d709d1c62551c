//! A game as its author declared it: what the reader of rules makes, and the runner plays.
//! docs/reference.md says what each part means.

use crate::collide::Vec2;
use crate::scene::{Arg, Button, Error, Sound, Symbol, text};
use std::rc::Rc;

pub const MOST_BODIES: usize = 5000;

/// An index into [`Script::kinds`]. The first [`EDGES`] are the world's edges, so that a rule
/// treats `bottom` as it does any other kind.
pub type KindId = usize;
pub const EDGES: usize = 4;
pub const SIDE_NAMES: [&str; EDGES] = ["left", "right", "top", "bottom"];
/// The way out through each side.
pub const OUTWARD: [Vec2; EDGES] =
    [Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)];
/// The index of the counter that every game has.
pub const SCORE: usize = 0;

pub struct Script {
    pub kinds: Vec<Kind>,
    /// One for each child with a role, in the page's order.
    pub designs: Vec<Rc<Design>>,
    pub counters: Vec<Counter>,
    pub rules: Vec<Rule>,
    /// There is always one.
    pub levels: Vec<Level>,
    pub names: Vec<Name>,
    pub cell: f64,
    pub stage: Vec2,
}

impl Script {
    /// The author's own counter named `level`, which takes the place of the one that games have.
    pub fn level_counter(&self) -> Option<usize> {
        self.counters.iter().position(|counter| counter.name == "level")
    }

    /// Whether pressing a button makes a shot, or a sword, at another body. A puff of smoke is neither.
    pub fn fires_on(&self, button: Button) -> bool {
        let is_pressed = |rule: &&Rule| matches!(rule.trigger, Trigger::Press(of) | Trigger::Hold(of, _) if of == button);
        let mut actions = self.rules.iter().filter(is_pressed).flat_map(|rule| &rule.actions);
        let can_hit = |kind| {
            let is_hit = |rule: &&Rule| matches!(rule.trigger, Trigger::Hit { .. });
            self.rules.iter().filter(is_hit).any(|rule| rule.about.has(kind))
        };
        actions.any(|action| match action {
            Action::Spawn { kinds, place: Place { anchor: Anchor::Body(_), .. }, way, .. } => {
                way.is_some() || kinds.iter().any(can_hit)
            }
            _ => false,
        })
    }
}

/// A word that the author has declared.
pub struct Name {
    /// As it is reported.
    pub shown: String,
    /// As it is matched.
    pub plain: Vec<char>,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Kind(KindId),
    Counter(usize),
}

pub struct Kind {
    pub role: String,
    /// That of the first child with the role, which spawned bodies get.
    pub design: Rc<Design>,
}

/// A set of kinds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kinds([u64; 4]);

impl Kinds {
    pub fn has(&self, kind: KindId) -> bool {
        self.0[kind / 64 % 4] >> (kind % 64) & 1 == 1
    }

    pub fn add(&mut self, kind: KindId) {
        self.0[kind / 64] |= 1 << (kind % 64);
    }

    pub fn add_all(&mut self, more: Self) {
        more.iter().for_each(|kind| self.add(kind));
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn iter(mut self) -> impl Iterator<Item = KindId> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] ^= 1 << bit;
            Some(word * 64 + bit as usize)
        })
    }
}

/// The attributes of a [`Design`] that hold one number.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    X,
    Y,
    W,
    H,
    Vx,
    Vy,
    Gravity,
    Drag,
    Speed,
    Jump,
    Step,
    Angle,
    Bounce,
    Life,
    Health,
}

/// What bodies are made from: one child's attributes, over those of the first with its role.
#[derive(Clone, Default)]
pub struct Design {
    pub kind: KindId,
    pub child: usize,
    /// The child that is its picture.
    pub picture: usize,
    /// That child is empty.
    pub is_blank: bool,
    /// The child is itself a body.
    pub is_placed: bool,
    pub character: Option<Symbol>,
    pub figures: [Option<Value>; Figure::Health as usize + 1],
    pub round: bool,
    /// Up to four, in the order of CSS's `margin`.
    pub inset: Rc<[Value]>,
    /// 1 on each axis that the reader steers.
    pub steer: Vec2,
    pub jump_buttons: &'static [Button],
    pub moves: Rc<[Move]>,
    pub path: Rc<[Leg]>,
    pub solid: Option<Solid>,
    /// Empty for all.
    pub blocks: Kinds,
    pub pushes: Kinds,
    pub carries: Kinds,
    pub edges: [Edge; EDGES],
    pub camera: bool,
}

impl Design {
    pub fn figure(&self, figure: Figure) -> Option<&Value> {
        self.figures[figure as usize].as_ref()
    }

    pub fn has(&self, figure: Figure) -> bool {
        self.figure(figure).is_some()
    }

    pub fn is_steered(&self) -> bool {
        self.steer != Vec2::ZERO
    }

    /// Whether its speed is its own doing, rather than a velocity that it was given.
    pub fn is_driven(&self) -> bool {
        self.is_steered() || !self.moves.is_empty() || !self.path.is_empty()
    }

    /// Whether it moves with no rule's help.
    pub fn is_lively(&self) -> bool {
        use Figure::{Gravity, Jump, Vx, Vy};
        self.is_driven() || [Vx, Vy, Gravity, Jump].into_iter().any(|figure| self.has(figure))
    }

    pub fn is_solid_for(&self, kind: KindId) -> bool {
        self.solid.is_some() && (self.blocks.is_empty() || self.blocks.has(kind))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Solid {
    Whole,
    Top,
    Paddle,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Edge {
    #[default]
    Stop,
    Bounce,
    Wrap,
    Remove,
    Pass,
}

pub struct Move {
    pub gait: Gait,
    /// 1 on each axis that it may use.
    pub axes: Vec2,
    pub within: Option<Value>,
}

pub enum Gait {
    Forward,
    Patrol,
    Wander,
    Chase(Target),
    Flee(Target),
}

pub enum Leg {
    Go(Place),
    Wait(Value),
}

pub struct Counter {
    pub name: String,
    /// `None` for a score that the author has not labelled.
    pub label: Option<String>,
    pub start: Option<Value>,
    pub hidden: bool,
}

pub struct Level {
    pub size: Vec2,
    /// The index of each body's design, and the middle of its cell.
    pub bodies: Vec<(usize, Vec2)>,
}

/// A number as it was written.
#[derive(Clone)]
pub struct Value {
    /// Never empty.
    pub choices: Rc<[Term]>,
    /// What is read from the game is held within these.
    pub bounds: (f64, f64),
}

#[derive(Clone, Copy)]
pub enum Term {
    Between(f64, f64),
    Read { source: Source, sign: f64 },
}

#[derive(Clone, Copy)]
pub enum Source {
    Counter(usize),
    Level,
    Count(KindId),
    Property(Who, Property),
    /// Where the pointer is along this axis.
    Pointer(Vec2),
}

impl Value {
    /// Whose property it is, if it is just that.
    pub fn owner(&self) -> Option<Who> {
        match *self.choices {
            [Term::Read { source: Source::Property(who, _), .. }] => Some(who),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    X,
    Y,
    Vx,
    Vy,
    Speed,
    Angle,
    Gravity,
    Health,
}

/// The bodies that a role stands for in a rule.
#[derive(Clone, Copy)]
pub struct Who {
    pub kind: KindId,
    pub pick: Pick,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// Those that the trigger was about.
    These,
    All,
    Any,
}

pub enum Target {
    Body(Who),
    Pointer,
}

pub struct Place {
    pub anchor: Anchor,
    pub shifts: Vec<(Shift, Value)>,
}

pub enum Anchor {
    /// Where the body already is.
    Here,
    Body(Who),
    Edge(usize),
    Random,
    Pointer,
    Corner(Value, Value),
}

#[derive(Clone, Copy)]
pub enum Shift {
    Along(Vec2),
    Ahead,
    Behind,
}

pub enum Way {
    /// As the shooter faces.
    Facing,
    Along(Vec2),
    Angle(Value),
    At(Target),
}

pub struct Rule {
    pub trigger: Trigger,
    /// The kinds of body that the trigger is about.
    pub about: Kinds,
    pub condition: Vec<Clause>,
    pub actions: Vec<Action>,
    pub caption: String,
    pub element: Element,
    /// `data-when`, `data-if` and `data-then`, for the inspector.
    pub written: [String; 3],
}

impl Rule {
    /// Whether it costs the reader something, so that the bodies of its hit look hurt.
    pub fn hurts(&self) -> bool {
        self.actions.iter().any(|action| {
            matches!(
                action,
                Action::Count(_, Change::Subtract, _)
                    | Action::Each(
                        _,
                        Deed::Change(Property::Health, Change::Subtract, _) | Deed::Reset
                    )
                    | Action::RestartLevel
                    | Action::End { won: false }
                    | Action::Sound(Sound::Hurt)
            )
        })
    }
}

pub enum Trigger {
    Start,
    LevelStart,
    Timer {
        wait: Value,
        repeats: bool,
    },
    Press(Button),
    Release(Button),
    Hold(Button, Option<Value>),
    Tap,
    /// `sides` has a bit for each side of the second that counts, or none for all.
    Hit {
        first: Kinds,
        second: Kinds,
        sides: u8,
    },
    Notice(Notice),
    Condition(Vec<Clause>),
}

/// Something that has happened to one body.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    Spawned,
    Removed,
    Jumps,
    Steps,
}

pub enum Clause {
    Compare(Value, Comparison, Value),
    On { who: Who, every: bool, wanted: bool, under: Kinds },
    Chance(Value),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Set,
    Add,
    Subtract,
    Multiply,
}

pub enum Action {
    Count(usize, Change, Value),
    /// With a way, it is shot.
    Spawn {
        count: Option<Value>,
        kinds: Kinds,
        place: Place,
        way: Option<Way>,
    },
    Each(Who, Deed),
    /// For the whole game, without a kind.
    Faster(Option<KindId>, Value),
    NextLevel,
    RestartLevel,
    End {
        won: bool,
    },
    Sound(Sound),
    Emit(String),
}

/// What an action does to each of its bodies.
pub enum Deed {
    Change(Property, Change, Value),
    Remove,
    Turn(KindId),
    Move(Place),
    Reset,
    Aim(Way),
    Reverse,
    Thrust(Value),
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
        let place = text("Child {0}, {1}, {2}: ", "{0} 番目の子要素 {1} の {2}: ");
        let args = [Arg::Count(self.index + 1), Arg::Str(&self.tag), Arg::Str(attribute)];
        error.within(place, &args).at_child(self.index, attribute)
    }
}
