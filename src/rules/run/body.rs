//! One body.

use super::angles::{Facing, degrees, direction};
use super::beams::Beam;
use super::contacts::Contact;
use super::forgiveness::{Grace, Taps};
use super::jumps::Footing;
use super::state::Counter;
use crate::collide::{BodyId, Collider, Overlap, Polygon, Rect, Shape, TOUCH, Vec2, overlap};
use crate::rules::language::Attribute::{self, Gravity};
use crate::rules::language::{Table, Trait};
use crate::rules::program::{EDGES, KindId, Program, Template};
use std::ops::{Index, IndexMut};

/// A body's index in `State::bodies`. It is not used again before the tick ends, so a rule can
/// still ask where a removed body was.
pub type Slot = usize;

pub const TICK: f64 = 1.0 / 60.0;
/// A fall slower than this many ticks of gravity is too slow to bounce.
const RESTING_TICKS: f64 = 4.0;
/// A whole turn of the hue that the stylesheet takes from a layer, so that a kind keeps its colour.
const LAYERS_IN_A_TIER: u16 = 360;

/// For each attribute, how many before it give each body a number. The last is the total.
const RANKS: [usize; Attribute::ALL.len() + 1] = {
    let (mut ranks, mut row) = ([0; Attribute::ALL.len() + 1], 0);
    while row < Attribute::ALL.len() {
        ranks[row + 1] = ranks[row] + Attribute::ROWS[row].is(Trait::PerBody) as usize;
        row += 1;
    }
    ranks
};

/// What every tick reads of every body comes first, up to `route`, so that a crowd fits in the cache.
#[derive(Clone, PartialEq)]
#[repr(C)]
pub struct Body {
    /// `None` once it is removed.
    pub id: Option<BodyId>,
    /// It has moved or may, so solids block it.
    pub is_mobile: bool,
    /// Only rules turn it.
    pub keeps_angle: bool,
    /// It has been put elsewhere since it moved, so its later hits are void.
    pub was_teleported: bool,
    /// A bit for each side of the world that it is wholly beyond.
    pub outside: u8,
    pub kind: KindId,
    pub template: usize,
    /// How many seconds pass for it in this tick.
    pub dt: f64,
    /// For each axis, the hit of this tick that has turned it back, or 0.
    pub flipped_by: [u32; 2],
    pub velocity: Vec2,
    /// How far it means to go in this tick, and then how far it went.
    pub motion: Vec2,
    /// The velocity of its step or its path.
    pub own_velocity: Vec2,
    /// The part of `velocity` that solids have stopped. It is taken off after the rules about hits.
    pub stopped: Vec2,
    /// The part of `velocity` that bodies with a mass have given it. The rules about hits don't see it.
    pub impulse: Vec2,
    pub facing: Facing,

    pub ground: Option<Slot>,
    /// Its hit shape, or the frame of its `polygon`.
    pub shape: Shape,
    /// Ask [`Self::collider`] where it is.
    pub polygon: Option<Box<Polygon>>,
    /// Its picture, from the corner of the hit shape's bounds.
    pub frame: Rect,
    /// From where it ends the tick to where it was at the hit that is being taken.
    pub rewound: Vec2,

    pub contacts: Vec<Contact>,
    pub shooter: Option<Slot>,
    /// What it is attached to.
    pub leader: Option<Slot>,
    /// The share of its full size that the hit shape has, where there is no room for all of it.
    pub squeeze: f64,

    /// `body[attribute]`, for each attribute with [`Trait::PerBody`].
    pub numbers: [f64; RANKS[Attribute::ALL.len()]],
    pub route: Route,

    /// Its place in the list of its kind.
    pub rank: usize,
    pub home: Home,
    /// Those of `data-has`.
    pub own: Vec<Own>,
    /// Its place in the order in which bodies were made, and the game's time then.
    pub serial: f64,
    pub born: f64,

    pub beam: Option<Box<Beam>>,
    /// It faces the way that it goes while it turns, so its angle is `self[Angle]`.
    pub turns_freely: bool,

    /// Seconds until it has recovered from a velocity that a rule gave it.
    pub knock: f64,
    /// That only slowed it down, as it pushed something heavy.
    pub is_held_back: bool,
    /// The template with a path that it was last turned from, and how far it had got.
    pub last_path: Option<Box<(usize, Route)>>,
    pub grace: Grace,
    pub footing: Footing,

    /// A rule has moved it, so it is kept out of solids even if it isn't mobile.
    pub was_moved: bool,
    /// The tick in which a rule last added to its place or health, and what those were before.
    pub before: (u32, Vec2, f64),
    /// The tick in which it was last turned into another kind.
    pub turned_at: Option<u32>,

    /// The tick until which it looks hit, and whether that hit cost the reader something.
    pub hit_until: u32,
    pub is_hurt: bool,
    /// The frame of its picture that a rule has chosen.
    pub picked_frame: Option<u16>,
    /// The ticks of its last flash, and of its last landing from a height.
    pub flashed_at: Option<u32>,
    pub landed_at: Option<u32>,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Own {
    /// An index into `Program::own_names`.
    pub name: usize,
    pub counter: Counter,
    /// The tick that `counter.before` is of.
    pub seen_at: u32,
}

/// What a body began as.
#[derive(Clone, Copy, PartialEq)]
pub struct Home {
    pub template: usize,
    /// Of its picture.
    pub corner: Vec2,
    /// The kind of body that it came into the room at.
    pub door: Option<KindId>,
    pub origin: Origin,
    /// If it is a piece of the level, the least size that it counts as when it lies beside another.
    pub tile: Option<f64>,
    /// It is a cell that was laid out standing still.
    pub is_terrain: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Child,
    Cell,
    Rule,
}

/// How far a body has got with moving by itself.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Route {
    /// The whole of the step or the leg that is under way, and what is left of it.
    pub step: Vec2,
    pub leg: Vec2,
    pub left: Vec2,
    /// The way that it had still to go when it wrapped round.
    pub owed: Vec2,
    /// Where its centre belongs when the leg is done, or any point of its grid. It is set when the
    /// body comes into the world, so whatever puts the body off its way is made up for.
    pub goal: Option<Vec2>,
    /// A pushed body steps at its pusher's speed, in px a tick.
    pub step_speed: f64,
    /// The ways that the reader has asked it to step next.
    pub taps: Taps,
    /// The way that they were asking when it last chose a step.
    pub asked: Option<Vec2>,
    pub leg_index: Option<usize>,
    /// It is going back along its path, or from a step that was blocked.
    pub is_backward: bool,
    /// Seconds until its path goes on, or until it wanders another way.
    pub wait: f64,
    /// Something was in its way in the last tick.
    pub was_blocked: bool,
}

impl Index<Attribute> for Body {
    type Output = f64;
    fn index(&self, attribute: Attribute) -> &f64 {
        debug_assert!(attribute.is(Trait::PerBody));
        &self.numbers[RANKS[attribute as usize]]
    }
}

impl IndexMut<Attribute> for Body {
    fn index_mut(&mut self, attribute: Attribute) -> &mut f64 {
        &mut self.numbers[RANKS[attribute as usize]]
    }
}

impl Body {
    /// One that has no size and no numbers, and is in no world.
    pub fn blank(kind: KindId, template: usize) -> Self {
        Self {
            id: None,
            kind,
            template,
            rank: 0,
            home: Home {
                template,
                corner: Vec2::ZERO,
                door: None,
                origin: Origin::Rule,
                tile: None,
                is_terrain: false,
            },
            numbers: [0.0; _],
            own: Vec::new(),
            serial: 0.0,
            born: 0.0,
            shape: Vec2::ZERO.into(),
            frame: Rect::new(0.0, 0.0, 0.0, 0.0),
            squeeze: 1.0,
            facing: Facing::RIGHT,
            keeps_angle: false,
            turns_freely: false,
            polygon: None,
            beam: None,
            is_mobile: false,
            dt: TICK,
            velocity: Vec2::ZERO,
            stopped: Vec2::ZERO,
            impulse: Vec2::ZERO,
            own_velocity: Vec2::ZERO,
            motion: Vec2::ZERO,
            knock: 0.0,
            is_held_back: false,
            flipped_by: [0; 2],
            route: Route::default(),
            last_path: None,
            grace: Grace::default(),
            footing: Footing::default(),
            ground: None,
            rewound: Vec2::ZERO,
            was_teleported: true,
            was_moved: false,
            before: (u32::MAX, Vec2::ZERO, 0.0),
            outside: 0,
            turned_at: None,
            shooter: None,
            leader: None,
            contacts: Vec::new(),
            hit_until: 0,
            is_hurt: false,
            picked_frame: None,
            flashed_at: None,
            landed_at: None,
            is_hidden: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.id.is_some()
    }

    /// Whether it has shot the body in `other` or leads it, or the other way round. Such two never meet.
    pub fn is_tied(&self, slot: Slot, other: Slot, body: &Self) -> bool {
        self.shooter == Some(other)
            || body.shooter == Some(slot)
            || self.leader == Some(other)
            || body.leader == Some(slot)
    }

    pub fn is_stepper(&self) -> bool {
        self[Attribute::Step] > 0.0
    }

    /// Its picture, at the moment that rules see.
    pub fn picture(&self) -> Rect {
        self.frame.moved(self.shape.bounds().corner() + self.rewound)
    }

    /// Its hit shape, at that moment.
    pub fn shape_now(&self) -> Shape {
        self.shape.moved(self.rewound)
    }

    /// Its hit shape, if `self.shape` were `shape`.
    pub fn collider_at(&self, shape: Shape) -> Collider {
        match &self.polygon {
            Some(polygon) => Collider::Polygon(Polygon::clone(polygon).at(shape.bounds().corner())),
            None => Collider::Shape(shape),
        }
    }

    pub fn collider(&self) -> Collider {
        self.collider_at(self.shape)
    }

    /// How its hit shape lies to another's.
    #[inline]
    pub fn overlap(&self, other: &Self) -> Overlap {
        match self.polygon.is_some() || other.polygon.is_some() {
            true => overlap(self.collider(), other.collider()),
            false => overlap(self.shape, other.shape),
        }
    }

    /// Whether a glance shows that its hit shape overlaps another's, as it does for two boxes.
    #[inline]
    pub fn plainly_overlaps(&self, other: &Self) -> bool {
        let (Shape::Rect(a), Shape::Rect(b), None, None) =
            (self.shape, other.shape, &self.polygon, &other.polygon)
        else {
            return false;
        };
        a.gaps(&b).iter().fold(true, |all, &gap| all & (gap < -TOUCH))
    }

    pub fn angle(&self) -> f64 {
        if self.turns_freely { self[Attribute::Angle] } else { degrees(self.facing.unit()) }
    }

    pub fn set_angle(&mut self, angle: f64) {
        match self.turns_freely {
            true => self[Attribute::Angle] = degrees(direction(angle)),
            false => self.facing = Facing::exactly(direction(angle)),
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.picture().centre()
    }

    /// Moves it so that its picture's corner is at `corner`.
    pub fn put_corner(&mut self, corner: Vec2) {
        let at = corner - self.frame.corner();
        self.shape = match self.shape {
            Shape::Rect(rect) => Rect::new(at.x, at.y, rect.w, rect.h).into(),
            circle => circle.moved(at - circle.bounds().corner()),
        };
        self.rewound = Vec2::ZERO;
    }

    pub fn put_centre(&mut self, centre: Vec2) {
        self.put_corner(centre - self.frame.size() * 0.5);
    }

    /// Where its centre will be when its step or its leg is done.
    pub fn destination(&self) -> Vec2 {
        self.centre() - self.rewound + self.route.left + self.route.owed
    }

    /// How far other things have put it off its path, or from a point of its grid.
    pub fn off_route(&self, template: &Template) -> Vec2 {
        let off = self.route.goal.map_or(Vec2::ZERO, |goal| self.destination() - goal);
        // Less is what rounding leaves.
        let is_off = Vec2::new(f64::from(off.x.abs() > 1e-6), f64::from(off.y.abs() > 1e-6));
        masked(masked(off, is_off), self.owned_axes(template))
    }

    /// Moves its path or its grid, for a body that is meant to go on from somewhere else.
    pub fn shift_route(&mut self, by: Vec2) {
        self.route.goal = self.route.goal.map(|goal| goal + by);
    }

    /// Faces along `way`, unless only rules may turn it. What falls faces only left or right.
    pub fn look_along(&mut self, way: Vec2) {
        if !self.keeps_angle {
            self.facing.turn_along(masked(way, self.walking_axes()));
        }
    }

    /// 1 on each axis that gravity leaves to it.
    pub fn walking_axes(&self) -> Vec2 {
        Vec2::new(1.0, f64::from(self[Gravity] == 0.0))
    }

    /// 1 if it falls down, −1 if it falls up, and 0 if it doesn't.
    pub fn down(&self) -> f64 {
        f64::from(self[Gravity] > 0.0) - f64::from(self[Gravity] < 0.0)
    }

    /// Whether a fall is too slow to bounce from.
    pub fn is_resting(&self) -> bool {
        self[Gravity] != 0.0
            && self.velocity.y.abs() <= RESTING_TICKS * self[Gravity].abs() * self.dt
    }

    /// Which bodies are drawn over which: the player, then what moves, then later kinds.
    #[inline(always)]
    pub fn layer(&self, program: &Program) -> u16 {
        let tier = match program.templates[self.template].get(Attribute::Drawn) {
            Some(drawn) => [0, 4][drawn.choice.unwrap_or(0)],
            None if self[Attribute::Parallax] < 1.0 => 0,
            None if program.index.players.has(self.kind) => 3,
            None => 1 + u16::from(self.is_mobile),
        };
        tier * LAYERS_IN_A_TIER + (self.kind - EDGES) as u16
    }
}

pub fn masked(way: Vec2, axes: Vec2) -> Vec2 {
    Vec2::new(way.x * axes.x, way.y * axes.y)
}
