//! The methods of [`World`] that move its bodies.

use super::moves::move_in_the_open;
use super::push::Shove;
use super::rows::Row;
use super::{Bodies, BodyId, Carried, List, Meeting, Moved, Push, World};
use crate::collide::pair::finite;
use crate::collide::{Collider, IntoCollider, Rect, Response, Shape, Vec2};
use std::ops::Range;

/// # Moving them
impl<T> World<T> {
    /// Moves a body by `motion`, as far as the others let it, and says what it met.
    ///
    /// It follows the rules of [`Mover`](crate::collide::Mover). A body that is [pushed](Response::Push)
    /// moves by the same `rule`, and so may push others. A removed body ends nowhere.
    #[inline]
    pub fn move_by(
        &mut self,
        id: BodyId,
        motion: Vec2,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Moved {
        match self.move_in_the_open(id, motion) {
            Some(shape) => Moved::freely(shape, motion),
            None => self.move_during(id, motion, 0.0..1.0, rule),
        }
    }

    /// Moves a body if a glance shows that it will meet nothing, and gives its new shape. Otherwise it
    /// does nothing. [`move_by`](Self::move_by) begins with this, and a crowd saves a little by asking first.
    #[inline(always)]
    pub fn move_in_the_open(&mut self, id: BodyId, motion: Vec2) -> Option<Shape> {
        move_in_the_open(&mut self.bodies, id, motion)
    }

    /// Like [`move_by`](Self::move_by), for a motion that takes only a part of the tick, such as
    /// `hit.time..1.0`. That sets the times of its hits and its [`meetings`](Self::meetings).
    pub fn move_during(
        &mut self,
        id: BodyId,
        motion: Vec2,
        time: Range<f64>,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Moved {
        if self.bodies.get(id).is_none() {
            return Moved::freely(Rect::NOWHERE.into(), Vec2::ZERO);
        }
        let start = time.start.max(0.0).min(1.0);
        let time = start..time.end.min(1.0).max(start);
        let motion = finite(motion);
        let rule = &mut self.items.by_id(rule);
        Shove::new(&mut self.moves, &mut self.bodies, &mut self.plans, rule).go(id, motion, time)
    }

    /// Works out how any shape would move, and changes nothing. So nothing is pushed.
    pub fn probe<S: IntoCollider>(
        &mut self,
        shape: S,
        motion: Vec2,
        mut response: impl FnMut(BodyId, &T) -> Option<Response>,
    ) -> Moved {
        let rule = &mut |_, other| response(other, self.items.get(other)?);
        let mut probe = |bodies: &Bodies, shape| {
            self.moves.probe(bodies, BodyId::NOBODY, shape, finite(motion), rule)
        };
        if S::IS_PLAIN {
            return probe(&self.bodies, shape.into_shape());
        }
        match shape.into_collider() {
            Collider::Shape(shape) => probe(&self.bodies, shape),
            Collider::Polygon(polygon) => {
                let frame = self.bodies.store_mut().visitor.insert(polygon).frame();
                let moved = probe(&self.bodies, frame.into());
                self.bodies.store_mut().visitor = None;
                moved
            }
        }
    }

    /// Moves a platform, made of one or more bodies, with all that stands on it.
    ///
    /// The platform passes through anything. It carries and shoves each body for which
    /// `rule(body, part)` makes it a solid, so the rule must give `None` for movers such as walls.
    /// It stops short rather than crush one against anything else, even a crate.
    ///
    /// ```
    /// # use taco_game::collide::{Rect, Response, Vec2, World};
    /// let mut world = World::new();
    /// let lift = world.insert(Rect::new(0.0, 100.0, 80.0, 10.0), "lift");
    /// let taco = world.insert(Rect::new(10.0, 70.0, 30.0, 30.0), "taco");
    /// let rule = |mover: &&str, _: &&str| (*mover == "taco").then_some(Response::Slide);
    ///
    /// world.carry(&[lift], Vec2::new(5.0, 20.0), rule);
    /// assert_eq!(world.shape(taco), Some(Rect::new(15.0, 90.0, 30.0, 30.0).into()));
    /// ```
    pub fn carry(
        &mut self,
        parts: &[BodyId],
        motion: Vec2,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Carried {
        let rule = &mut self.items.by_id(rule);
        self.cargo.carry(&mut self.moves, &mut self.bodies, parts, finite(motion), rule)
    }

    /// Says that a body is about to move by `motion`, like a paddle in the tick of a ball's move.
    /// Until it is moved or placed, other moves meet it as a [moving](crate::collide::Obstacle::moving)
    /// obstacle.
    pub fn set_motion(&mut self, id: BodyId, motion: Vec2) {
        if let Some(shape) = self.shape(id) {
            self.bodies.put(id, shape, finite(motion));
        }
    }

    /// The motion that a body has [announced](Self::set_motion) or [planned](Self::plan). Add that
    /// of a body's [`ground`](Self::ground) to its own, and it rides.
    pub fn motion(&self, id: BodyId) -> Vec2 {
        self.bodies.get(id).map_or(Vec2::ZERO, |body| body.motion)
    }

    /// Decides a solid's move, and leaves it to [`follow_plans`](Self::follow_plans) to make it. In
    /// between, other bodies meet it as it goes. Use this where many solids move at once, and block
    /// each other.
    ///
    /// ```
    /// # use taco_game::collide::{Rect, Response, Vec2, World};
    /// let mut world = World::new();
    /// let ram = world.insert(Rect::new(0.0, 0.0, 10.0, 10.0), "ram");
    /// let taco = world.insert(Rect::new(10.0, 0.0, 10.0, 10.0), "taco");
    /// world.insert(Rect::new(25.0, 0.0, 10.0, 10.0), "wall");
    ///
    /// world.plan(ram, Vec2::new(10.0, 0.0), |_, _| None);
    /// world.move_by(taco, Vec2::ZERO, |_, _| Some(Response::Slide));
    /// world.follow_plans(|_, _, share| assert_eq!(share, 0.5));
    /// assert_eq!([ram, taco].map(|id| world.shape(id).unwrap().bounds().x), [5.0, 15.0]);
    /// ```
    pub fn plan(
        &mut self,
        id: BodyId,
        motion: Vec2,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Moved {
        let Some(shape) = self.shape(id) else {
            return Moved::freely(Rect::NOWHERE.into(), Vec2::ZERO);
        };
        let moved =
            self.moves.probe(&self.bodies, id, shape, finite(motion), &mut self.items.by_id(rule));
        self.plans.add(&mut self.bodies, id, finite(motion), &moved, &self.moves.near);
        moved
    }

    /// Decides a polygon's turn, in degrees clockwise, and leaves it to
    /// [`follow_plans`](Self::follow_plans) to make it. In between it pushes and bats the bodies that
    /// move, even by nothing. If it is moved itself, its corners push it off solids.
    ///
    /// ```
    /// # use taco_game::collide::{Circle, Polygon, Rect, Response, Vec2, World};
    /// let mut world = World::new();
    /// let bar = Polygon::capsule_in(Rect::new(0.0, 100.0, 80.0, 10.0)).pivoted(Vec2::new(5.0, 105.0));
    /// let flipper = world.insert(bar, "flipper");
    /// let ball = world.insert(Circle::new(65.0, 90.0, 5.0), "ball");
    ///
    /// world.plan_turn(flipper, -20.0);
    /// let moved = world.move_by(ball, Vec2::ZERO, |_, _| Some(Response::Bounce));
    /// world.follow_plans(|_, _, _| {});
    /// assert!(moved.velocity.y < -40.0);
    /// assert_eq!(world.polygon(flipper).unwrap().angle(), -20.0);
    /// ```
    pub fn plan_turn(&mut self, id: BodyId, degrees: f64) {
        if self.contains(id) {
            self.bodies.plan_turn(id, degrees);
        }
    }

    /// Makes the moves and turns that were [planned](Self::plan). A solid stops short rather than crush a
    /// body. `visit` is given each moved one's item, where it ended, and the share of its way that it went.
    pub fn follow_plans(&mut self, mut visit: impl FnMut(&T, Shape, f64)) {
        self.plans.follow(&mut self.bodies, &mut |id, shape, share| {
            self.items.get(id).into_iter().for_each(|item| visit(item, shape, share));
        });
    }

    /// What a body's move would push, and by how much, in bodies that have motions of their own.
    /// Nothing moves: add each [`Push::by`] to that body's motion, and [`plan`](Self::plan) it.
    ///
    /// `yields` is given a pusher, a body in its way and the direction. If that body can be pushed
    /// so, it returns the body's own motion.
    pub fn pushes(
        &mut self,
        id: BodyId,
        motion: Vec2,
        rule: impl FnMut(&T, &T) -> Option<Response>,
        mut yields: impl FnMut(&T, &T, Vec2) -> Option<Vec2>,
    ) -> List<Push> {
        let rule = &mut self.items.by_id(rule);
        let mut row = Row::new(&mut self.moves, &self.bodies, rule);
        row.push(id, finite(motion), &mut |a, b, way| {
            yields(self.items.get(a)?, self.items.get(b)?, way)
        });
        row.found
    }

    /// The solids in the way of a move that is made whole or not at all, as on a grid, and those
    /// behind any that it would [push](Response::Push). The way is clear if none of them stands firm.
    ///
    /// ```
    /// # use taco_game::collide::{Rect, Response, Vec2, World};
    /// let mut world = World::new();
    /// let [taco, _, wall] = [(0.0, "taco"), (10.0, "crate"), (20.0, "wall")]
    ///     .map(|(x, name)| world.insert(Rect::new(x, 0.0, 10.0, 10.0), name));
    /// let rule = |_: &&str, other: &&str| Some(if *other == "crate" { Response::Push } else { Response::Slide });
    ///
    /// let row = world.row_ahead(taco, Vec2::new(10.0, 0.0), rule);
    /// assert_eq!((row[1].pushed, row[1].by), (wall, Vec2::ZERO));
    /// ```
    pub fn row_ahead(
        &mut self,
        id: BodyId,
        step: Vec2,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> List<Push> {
        let rule = &mut self.items.by_id(rule);
        let mut row = Row::new(&mut self.moves, &self.bodies, rule);
        row.step(id, finite(step));
        row.found
    }

    /// Ends a tick, and lists each time in it that two bodies began to overlap, earliest first.
    /// Those of one instant go left to right, then top to bottom.
    ///
    /// All bodies go at once, each along the way that its moves took since the last call. Moves of
    /// one body in the same part of the tick add up, and [`place`](Self::place) is a jump at the
    /// time when its last move ended. Bodies that only touch don't meet, nor do two that still
    /// overlap from before. `wanted` chooses the pairs, and is given the lower id's item first.
    ///
    /// ```
    /// # use taco_game::collide::{Circle, Vec2, World};
    /// let mut world = World::with_paths();
    /// let east = world.insert_ghost(Circle::new(0.0, 0.0, 5.0), ());
    /// let west = world.insert_ghost(Circle::new(110.0, 0.0, 5.0), ());
    /// world.move_by(east, Vec2::new(200.0, 0.0), |_, _| None);
    /// world.move_by(west, Vec2::new(-200.0, 0.0), |_, _| None);
    ///
    /// let meeting = world.meetings(|_, _| true)[0];
    /// assert_eq!((meeting.time, meeting.point), (0.25, Vec2::new(55.0, 0.0)));
    /// ```
    ///
    /// # Panics
    /// If the world was not made [`with_paths`](Self::with_paths).
    pub fn meetings(&mut self, wanted: impl FnMut(&T, &T) -> bool) -> List<Meeting> {
        self.meetings.find(&mut self.bodies, &mut |_| false, &mut self.items.by_id(wanted))
    }

    /// Like [`meetings`](Self::meetings), with a crowd whose bodies never meet each other, such as a
    /// thousand shots. Their pairs are not even looked for, which is quicker than refusing each.
    ///
    /// # Panics
    /// If the world was not made [`with_paths`](Self::with_paths).
    pub fn meetings_with_crowd(
        &mut self,
        mut in_crowd: impl FnMut(&T) -> bool,
        wanted: impl FnMut(&T, &T) -> bool,
    ) -> List<Meeting> {
        let items = &self.items;
        let in_crowd = &mut |id| items.get(id).is_some_and(&mut in_crowd);
        self.meetings.find(&mut self.bodies, in_crowd, &mut items.by_id(wanted))
    }
}
