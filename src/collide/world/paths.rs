//! The way that each body has gone in this tick.

use super::bodies::{BodyId, Slot};
use crate::collide::pair::Rounded;
use crate::collide::{Rect, Shape, Vec2};
use std::ops::Range;

const NONE: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// One for each body that was inserted, placed or moved.
    pub all: Vec<Path>,
    /// Each body's place in `all`, by its index. It is stale unless the path there has its id.
    pub places: Vec<u32>,
    strokes: Vec<Stroke>,
    /// Where the last tick left the bodies whose paths start somewhere else.
    left_at: Vec<Shape>,
}

/// At any time a body is at its start, plus what it has done of `motion` and of each stroke. So
/// being carried and walking add up, in whichever order the two moves were made.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub id: BodyId,
    before: Before,
    start: Shape,
    /// The sum of its straight moves through the whole tick.
    motion: Vec2,
    last_stroke: u32,
    /// When its last move ended.
    clock: f64,
}

/// Where the last tick left a body. A second shape in each path would slow a crowd.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Before {
    Nowhere,
    AtStart,
    /// An index into `Paths::left_at`.
    At(u32),
}

/// A straight movement in a part of the tick, or a jump if that has no length.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: f64,
    to: f64,
    by: Vec2,
    previous: u32,
}

/// A straight part of a path. It starts when the one before it ends.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// Where the body would have been at time 0, on this course.
    pub origin: Rounded,
    pub velocity: Vec2,
    pub until: f64,
}

impl Paths {
    #[inline(always)]
    pub fn place_of(&self, id: BodyId) -> Option<usize> {
        let place = *self.places.get(id.index())? as usize;
        (self.all.get(place)?.id == id).then_some(place)
    }

    /// Whether a body has used any of this tick.
    pub fn has_moved(&self, id: BodyId) -> bool {
        self.place_of(id).is_some_and(|place| self.all[place].clock > 0.0)
    }

    pub fn begin_new(&mut self, body: &Slot) {
        self.places.resize(self.places.len().max(body.id.index() + 1), NONE);
        self.begin(body.id, || Path { before: Before::Nowhere, ..Path::of(body) });
    }

    /// The path is made once there is room for it, so that it is written straight to its place.
    #[inline(always)]
    fn begin(&mut self, id: BodyId, path: impl FnOnce() -> Path) -> usize {
        self.places[id.index()] = self.all.len() as u32;
        self.all.extend(std::iter::once_with(path));
        self.all.len() - 1
    }

    /// The place of a body's path, which begins here if it has none.
    #[inline(always)]
    pub fn open(&mut self, body: &Slot) -> usize {
        match self.place_of(body.id) {
            Some(place) => place,
            None => self.begin(body.id, || Path::of(body)),
        }
    }

    /// Notes that a body, which is yet to be changed, moves `by` so much in that time.
    pub fn add(&mut self, body: &Slot, time: Range<f64>, by: Vec2) {
        let place = self.open(body);
        let path = &mut self.all[place];
        path.clock = time.end;
        if time == (0.0..1.0) {
            path.motion += by;
        } else if by != Vec2::ZERO {
            let previous = std::mem::replace(&mut path.last_stroke, self.strokes.len() as u32);
            self.strokes.push(Stroke { from: time.start, to: time.end, by, previous });
        }
    }

    /// The same for the move that most bodies make: their only one, through the whole tick.
    #[inline(always)]
    pub fn add_whole(&mut self, body: &Slot, by: Vec2) {
        match self.place_of(body.id) {
            Some(_) => self.add(body, 0.0..1.0, by),
            None => {
                _ = self.begin(body.id, || Path {
                    motion: Vec2::ZERO + by,
                    clock: 1.0,
                    ..Path::of(body)
                })
            }
        }
    }

    pub fn jump(&mut self, body: &Slot, to: Shape) {
        let place = self.open(body);
        let path = &mut self.all[place];
        let (clock, by) = (path.clock, to.centre() - body.shape.centre());
        if clock == 0.0 || Rounded::new(&body.shape).and(Rounded::new(&to)).is_none() {
            if path.before == Before::AtStart {
                path.before = Before::At(self.left_at.len() as u32);
                self.left_at.push(path.start);
            }
            (path.start, path.motion, path.last_stroke) = (to, Vec2::ZERO, NONE);
        } else {
            self.add(body, clock..clock, by);
        }
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.strokes.clear();
        self.left_at.clear();
    }

    /// Where the last tick left a path's body, unless it is new.
    pub fn before(&self, path: &Path) -> Option<Shape> {
        match path.before {
            Before::Nowhere => None,
            Before::AtStart => Some(path.start),
            Before::At(index) => Some(self.left_at[index as usize]),
        }
    }

    /// Visits a path's legs in order, each with the time when it starts.
    pub fn legs(&self, path: &Path, mut visit: impl FnMut(f64, Leg)) {
        let Some(start) = Rounded::new(&path.start) else { return };
        let mut time = 0.0;
        while time < 1.0 {
            let mut leg = Leg { origin: start, velocity: path.motion, until: 1.0 };
            let mut next = path.last_stroke;
            while let Some(&Stroke { from, to, by, previous }) = self.strokes.get(next as usize) {
                if time < from {
                    leg.until = leg.until.min(from);
                } else if time < to {
                    let velocity = by / (to - from);
                    leg.origin = leg.origin.moved(velocity * -from);
                    leg.velocity += velocity;
                    leg.until = leg.until.min(to);
                } else {
                    leg.origin = leg.origin.moved(by);
                }
                next = previous;
            }
            visit(time, leg);
            time = leg.until;
        }
    }
}

impl Path {
    /// That of a body which has yet to move.
    #[inline(always)]
    fn of(&Slot { id, shape, .. }: &Slot) -> Self {
        let (before, motion) = (Before::AtStart, Vec2::ZERO);
        Self { id, before, start: shape, motion, last_stroke: NONE, clock: 0.0 }
    }

    /// The box that it goes through, if it has only one leg.
    #[inline(always)]
    pub fn straight_bounds(&self) -> Option<Rect> {
        (self.last_stroke == NONE).then(|| self.start.bounds().swept(self.motion))
    }

    /// Its only leg, if it goes in one line through the whole tick, as most do.
    #[inline(always)]
    pub fn straight(&self) -> Option<Leg> {
        Leg::whole(&self.start, self.motion).filter(|_| self.last_stroke == NONE)
    }
}

impl Leg {
    #[inline(always)]
    pub fn whole(start: &Shape, velocity: Vec2) -> Option<Self> {
        Some(Self { origin: Rounded::new(start)?, velocity, until: 1.0 })
    }

    pub fn at(&self, time: f64) -> Rounded {
        self.origin.moved(self.velocity * time)
    }
}
