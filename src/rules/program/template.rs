//! What bodies are made from.

use super::strip::Strip;
use super::{Args, EDGES, Expr, KindId, Kinds, Phrase, Quantity, Value, Words};
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Edge, Leg, Movement, Table, Trait};
use crate::scene::{Button, Symbol};
use std::rc::Rc;

/// One child's attributes, over those of the first child with its role.
#[derive(Clone)]
pub struct Template {
    pub kind: KindId,
    pub child: usize,
    /// The child that is its picture.
    pub picture: usize,
    /// The text of that child.
    pub words: Words,
    /// That child is empty.
    pub is_blank: bool,
    /// The child is itself a body.
    pub is_placed: bool,
    /// It is for a tile or an object of a map, and `child` is the first with its role.
    pub is_mapped: bool,
    pub drawing: Drawing,
    /// A move or a path of its own goes by the pointer.
    pub uses_pointer: bool,
    pub symbol: Option<Symbol>,
    /// See [`Self::clip_path`].
    pub clip: String,
    attributes: [Option<Rc<Args>>; Attribute::ALL.len()],
    own: Vec<(usize, Value)>,
    /// Another attribute reads one of those, as `data-w="rock.size"` does.
    pub builds_on_own_numbers: bool,

    // What every tick asks, taken from the attributes.
    /// 1 on each axis that the reader steers.
    pub steer: Vec2,
    /// Which reader does, from 0.
    pub player: usize,
    /// Its speed is its own doing, rather than a velocity that it was given.
    pub is_driven: bool,
    /// It moves with no rule's help.
    pub is_lively: bool,
    pub solid: Option<Solid>,
    /// Empty for all.
    blocks: Kinds,
    pub edges: [Edge; EDGES],
}

/// What shows a body.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    /// The child that is its `picture`.
    Element,
    /// The tile of a piece of a level's map.
    Tile { level: usize, piece: usize },
    /// The map's scenery, until `run()` changes a wall. After that, its tile.
    Scenery { level: usize, piece: usize },
    /// Nothing does.
    Nothing,
}

impl Drawing {
    /// Whether its bodies are sprites from the start.
    pub fn is_sprite(self) -> bool {
        matches!(self, Self::Element | Self::Tile { .. })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Solid {
    Whole,
    Top,
    Paddle,
}

impl Template {
    pub fn new(kind: KindId) -> Self {
        Self {
            kind,
            child: 0,
            picture: 0,
            words: Words::default(),
            is_blank: true,
            is_placed: false,
            is_mapped: false,
            drawing: Drawing::Element,
            uses_pointer: false,
            symbol: None,
            clip: String::new(),
            attributes: std::array::from_fn(|_| None),
            own: Vec::new(),
            builds_on_own_numbers: false,
            steer: Vec2::ZERO,
            player: 0,
            is_driven: false,
            is_lively: false,
            solid: None,
            blocks: Kinds::default(),
            edges: [Edge::Stop; EDGES],
        }
    }

    /// Gives it an attribute, or takes one away.
    pub fn set(&mut self, attribute: Attribute, args: Option<Args>) {
        use Attribute::{Blocks, Move, Path, Steer};
        if attribute == Blocks && self.has(Attribute::Solid) != args.is_some() {
            self.set(Attribute::Solid, args.as_ref().map(|_| Args::default()));
        }
        self.attributes[attribute as usize] = args.map(Rc::new);

        self.steer = self.get(Steer).and_then(|args| args.axes).unwrap_or_default();
        self.player = self.get(Attribute::Player).and_then(|args| args.choice).unwrap_or(0);
        self.is_driven = self.has(Steer) || self.has(Move) || self.has(Path);
        self.is_lively = Attribute::ALL.iter().any(|&own| own.is(Trait::Lively) && self.has(own));
        self.solid = self.get(Attribute::Solid).map(|args| {
            args.choice.map_or(Solid::Whole, |choice| [Solid::Top, Solid::Paddle][choice])
        });
        self.blocks = self.roles(Blocks);
        if attribute == Attribute::Shape {
            self.clip = self.clip_path();
        }
        if attribute == Attribute::Has {
            self.own = self.list_own_numbers();
        }
        let is_own = |read: &Quantity| matches!(read, Quantity::Own(..)) && read.is_of(self.kind);
        let mut others = self.attributes.iter().flatten().filter(|args| args.own.is_empty());
        self.builds_on_own_numbers = others.any(|args| args.reads_any(&is_own));
        let edges = self.get(Attribute::Edge).map_or(&[][..], |args| &args.edges);
        let of = |side| edges.iter().rfind(|edge| edge.choice == side).map(|edge| edge.word);
        self.edges = std::array::from_fn(|side| of(Some(side)).or(of(None)).unwrap_or(Edge::Stop));
    }

    pub fn get(&self, attribute: Attribute) -> Option<&Args> {
        self.attributes[attribute as usize].as_deref()
    }

    pub fn has(&self, attribute: Attribute) -> bool {
        self.get(attribute).is_some()
    }

    pub fn number(&self, attribute: Attribute) -> Option<&Value> {
        self.get(attribute)?.numbers.first()
    }

    pub fn roles(&self, attribute: Attribute) -> Kinds {
        self.get(attribute).map(|args| args.kinds).unwrap_or_default()
    }

    pub fn strip(&self) -> Option<&Strip> {
        self.get(Attribute::Frames)?.strip.as_deref()
    }

    pub fn moves(&self) -> &[Phrase<Movement>] {
        self.get(Attribute::Move).map_or(&[], |args| &args.moves)
    }

    pub fn path(&self) -> &[Phrase<Leg>] {
        self.get(Attribute::Path).map_or(&[], |args| &args.legs)
    }

    /// The index and the first value of each number of its own. Those that go by the others come last.
    pub fn own_numbers(&self) -> impl Iterator<Item = (usize, &Value)> {
        self.own.iter().map(|(name, value)| (*name, value))
    }

    /// The first value of one of those.
    pub fn start_of(&self, name: usize) -> Option<&Expr> {
        self.own_numbers().find(|own| own.0 == name).map(|own| &own.1.expr)
    }

    fn list_own_numbers(&self) -> Vec<(usize, Value)> {
        let Some(has) = self.get(Attribute::Has) else { return Vec::new() };
        let mut own = Vec::new();
        for reads_itself in [false, true] {
            for (place, (&name, value)) in has.own.iter().zip(&has.numbers).enumerate() {
                // Of two with one name, the later counts.
                if !has.own[place + 1..].contains(&name)
                    && value.expr.reads_any(&|read| read.is_of(self.kind)) == reads_itself
                {
                    own.push((name, value.clone()));
                }
            }
        }
        own
    }

    pub fn jump_buttons(&self) -> impl Iterator<Item = Button> {
        let buttons = match self.get(Attribute::Jump) {
            Some(Args { button: None, .. }) => &[Button::Action, Button::Up],
            Some(args) => args.button.as_slice(),
            None => &[],
        };
        buttons.iter().map(|&button| if self.player > 0 { button.for_player(1) } else { button })
    }

    pub fn is_steered(&self) -> bool {
        self.has(Attribute::Steer)
    }

    pub fn moves_by(&self, movement: Movement) -> bool {
        self.moves().iter().any(|own| own.word == movement)
    }

    pub fn is_solid_for(&self, kind: KindId) -> bool {
        self.solid.is_some() && (self.blocks.is_empty() || self.blocks.has(kind))
    }
}
