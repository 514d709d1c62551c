//! One body's move among the others.

use super::bodies::{Bodies, BodyId, Rule};
use super::list::{List, Spares};
use crate::collide::flight::FIRST_SIGHT;
use crate::collide::obstacle::Surroundings;
use crate::collide::pair::Rounded;
use crate::collide::tolerance::SEARCH_MARGIN;
use crate::collide::{Mover, Obstacle, Rect, Relation, Response, Shape, Vec2};
use std::ops::Range;

/// The answer of [`World::move_by`](super::World::move_by).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// Where the body ended.
    pub shape: Shape,
    /// Its motion, as slides and bounces left it. Keep it as the velocity for the next tick.
    pub velocity: Vec2,
    /// What it met, earliest first. Those of one instant go left to right, then top to bottom.
    pub hits: List<Hit>,
    /// When the move used up [`MAX_TURNS`](crate::collide::MAX_TURNS), or solids with a
    /// [motion](super::World::set_motion) would have crushed the body.
    pub halted: Option<f64>,
    /// Whether the body is a [walker](super::World::set_walker), and ended on a floor.
    pub has_footing: bool,
}

/// A body that a move met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body that was met.
    pub other: BodyId,
    /// What the rule chose for it.
    pub response: Response,
    /// How much of the tick had passed, from 0 to 1.
    pub time: f64,
    /// Where the two met: the middle of the stretch, if they share an edge.
    pub point: Vec2,
    /// A unit vector that points from the other body toward the mover.
    pub normal: Vec2,
    /// Where the mover was.
    pub shape: Shape,
    /// The velocity with which it went on.
    pub velocity: Vec2,
    /// `Overlapping` if the mover got inside a crossed body at any time in the move, or started
    /// inside a solid. Otherwise `Touching`.
    pub relation: Relation,
}

thread_local!(pub(super) static HITS: Spares<Hit> = const { Spares::new(Vec::new()) });

impl Moved {
    /// A move that met nothing on its way to `shape`.
    pub(super) fn freely(shape: Shape, velocity: Vec2) -> Self {
        Self { shape, velocity, hits: List::new(&HITS), halted: None, has_footing: false }
    }

    pub(super) fn add(&mut self, hit: Hit) {
        self.hits.insert_by(hit, |hit| (hit.time, hit.point.x, hit.point.y, hit.other.index()));
    }
}

/// Working space for moves.
#[derive(Clone, Debug)]
pub struct Moves {
    mover: Mover,
    /// Whether the last move met nothing, and so `mover` was not needed.
    was_free: bool,
    pub near: Near,
}

/// The bodies that the present move has come near.
#[derive(Clone, Debug)]
pub struct Near {
    obstacles: Vec<Obstacle>,
    ids: Vec<BodyId>,
    /// For each body, the number of the last move that asked the rule about it.
    pub asked: Vec<u64>,
    move_number: u64,
}

impl Near {
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Obstacle)> {
        self.ids.iter().copied().zip(&self.obstacles)
    }
}

/// Finds the obstacles of one move as it goes.
pub struct Lookout<'a, 'r> {
    bodies: &'a Bodies,
    near: &'a mut Near,
    pub mover: BodyId,
    rule: &'a mut Rule<'r>,
    /// A region that has been searched throughout.
    searched: Option<Rect>,
}

impl Lookout<'_, '_> {
    pub fn id_of(&self, obstacle: usize) -> BodyId {
        self.near.ids[obstacle]
    }
}

impl Surroundings for Lookout<'_, '_> {
    fn obstacles(&self) -> &[Obstacle] {
        &self.near.obstacles
    }

    fn look(&mut self, area: Rect, motion: Vec2, sight: f64) -> f64 {
        let (way, length) = (area.swept(motion), motion.x.abs().max(motion.y.abs()));
        if let Some(searched) = self.searched.map(|region| region.grown(SEARCH_MARGIN / 2.0))
            && searched.contains(way.corner())
            && searched.contains(way.corner() + way.size())
        {
            return 1.0;
        }
        let share = if length > sight { sight / length } else { 1.0 };
        // A short move's box also holds any slide along a wall, so one search serves all its legs.
        let (area, motion) = if length <= sight.min(FIRST_SIGHT) {
            self.searched = Some(way);
            (way, Vec2::ZERO)
        } else {
            (area, motion * share)
        };
        let Near { obstacles, ids, asked, move_number } = self.near;
        self.bodies.search(area, motion, false, &mut |body| {
            if body.id != self.mover
                && std::mem::replace(&mut asked[body.id.index()], *move_number) != *move_number
                && let Some(response) = (self.rule)(self.mover, body.id)
            {
                obstacles.push(Obstacle::new(body.shape, response).moving(body.motion));
                ids.push(body.id);
            }
        });
        share
    }
}

impl Moves {
    pub fn new() -> Self {
        List::prepare(&HITS);
        let (obstacles, ids) = (Vec::with_capacity(128), Vec::with_capacity(128));
        let near = Near { obstacles, ids, asked: Vec::new(), move_number: 0 };
        Self { mover: Mover::new(), was_free: true, near }
    }

    pub fn make_room(&mut self, bodies: &Bodies) {
        self.near.asked.resize(bodies.slots.len(), 0);
    }

    /// Works out a move of the body `mover` from `shape`, and changes nothing.
    pub fn probe(
        &mut self,
        bodies: &Bodies,
        mover: BodyId,
        shape: Shape,
        motion: Vec2,
        rule: &mut Rule,
    ) -> Moved {
        let near = &mut self.near;
        near.obstacles.clear();
        near.ids.clear();
        near.move_number += 1;
        let mut lookout = Lookout { bodies, near, mover, rule, searched: None };
        self.was_free = Rounded::new(&shape).is_none_or(|body| {
            let area = match &bodies.polygons {
                Some(polygons) => polygons.reach(mover, body.bounds(), motion),
                None => body.bounds(),
            };
            lookout.look(area, motion, FIRST_SIGHT) >= 1.0 && lookout.near.ids.is_empty()
        });
        let mut moved = Moved::freely(shape.moved(motion), motion);
        if self.was_free {
            return moved;
        }
        let travel = match &bodies.polygons {
            Some(polygons) => polygons.travel(&mut self.mover, shape, motion, &mut lookout),
            None => self.mover.travel_among(shape, motion, &mut lookout as &mut dyn Surroundings),
        };
        (moved.shape, moved.velocity, moved.halted) =
            (travel.shape, travel.velocity, travel.halted);
        moved.has_footing = travel.has_footing;
        for contact in travel.contacts {
            moved.add(Hit {
                other: self.near.ids[contact.obstacle],
                response: self.near.obstacles[contact.obstacle].response,
                time: contact.time,
                point: contact.point,
                normal: contact.normal,
                shape: contact.body,
                velocity: contact.velocity,
                relation: contact.relation,
            });
        }
        moved
    }

    /// Carries out the move that was last probed, in that part of the tick.
    pub fn commit(&self, bodies: &mut Bodies, id: BodyId, moved: &Moved, time: &Range<f64>) {
        if let Some(paths) = &mut bodies.paths {
            let body = &bodies.slots[id.index()];
            let (mut then, mut there) = (time.start, body.shape.centre());
            if self.was_free {
                paths.add(body, time.clone(), moved.velocity);
            } else {
                for &(share, place) in self.mover.path() {
                    let now = during(time, share);
                    paths.add(body, then..now, place - there);
                    (then, there) = (now, place);
                }
                paths.add(body, then..time.end, Vec2::ZERO);
            }
        }
        bodies.put(id, moved.shape, Vec2::ZERO);
    }
}

/// Makes a short move through the whole tick if it plainly meets nothing, and gives the new shape.
#[inline(always)]
pub fn move_in_the_open(bodies: &mut Bodies, id: BodyId, motion: Vec2) -> Option<Shape> {
    let (shape, bounds) = bodies.get(id).map(|body| (body.shape.moved(motion), body.bounds()))?;
    let is_short = motion.x.abs() <= FIRST_SIGHT && motion.y.abs() <= FIRST_SIGHT;
    if !is_short || !bodies.is_plainly_clear(bounds.swept(motion)) {
        return None;
    }
    if let Some(paths) = &mut bodies.paths {
        paths.add_whole(&bodies.slots[id.index()], motion);
    }
    bodies.put(id, shape, Vec2::ZERO);
    Some(shape)
}

/// The time when `share` of a part of the tick has passed.
pub fn during(time: &Range<f64>, share: f64) -> f64 {
    if share >= 1.0 { time.end } else { time.start + (time.end - time.start) * share }
}
