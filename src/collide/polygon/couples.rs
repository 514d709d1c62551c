//! A move in which polygons may take part. The mover moves frames, as it does boxes. Here each
//! obstacle is handed to it once for each couple of convex parts, which answer for the geometry.

use super::Polygon;
use super::angle::across;
use super::couple::Couple;
use super::part::Part;
use super::sum::{Sum, side_of};
use super::walk::{Walk, Walker};
use crate::collide::flight::Flight;
use crate::collide::obstacle::{Geometry, Surroundings};
use crate::collide::pair::{Feature, Pair, Rounded, SIDES, finite};
use crate::collide::tolerance::{CREEP, SEARCH_MARGIN, SLIVER};
use crate::collide::{Contact, Mover, Obstacle, Rect, Relation, Shape, TOUCH, Travel, Vec2};
use std::cell::Cell;

/// Obstacles whose shapes may be the frames of polygons.
pub trait Source: Surroundings {
    fn polygon(&self, index: usize) -> Option<&Polygon>;
}

/// Working space.
#[derive(Default)]
pub struct Couples {
    body: Vec<Part>,
    /// How far the body may reach outside the frame that the mover moves.
    margin: f64,
    /// What the mover sees. Each has its index in the source and, unless both shapes are plain, in `couples`.
    obstacles: Vec<Obstacle>,
    indexes: Vec<(usize, Option<usize>)>,
    /// As they are at `time`. They are large, so they are written over, and only the first `count` are in use.
    couples: Vec<Couple>,
    count: usize,
    /// The index in `obstacles` of each couple that turns, and its parts at time 0.
    turning: Vec<(usize, Part, Part)>,
    /// How many of the source's obstacles have been seen, and their parts that are not yet near.
    seen: usize,
    waiting: Vec<(usize, usize)>,
    /// How deep in polygons the body is, if it is wedged.
    sunk: f64,
    time: f64,
    halted: Option<f64>,
    pub(super) walk: Option<Walk>,
}

// It is kept apart from `Mover`, which would bring it into every program.
thread_local!(static SPARE: Cell<Option<Box<Couples>>> = const { Cell::new(None) });

struct Splitter<'a> {
    source: &'a mut dyn Source,
    body_is_polygon: bool,
    couples: &'a mut Couples,
}

impl Mover {
    /// A move of `shape`, which is the frame of `polygon` if there is one.
    pub(in crate::collide) fn travel_among_polygons(
        &mut self,
        (shape, polygon): (Shape, Option<&Polygon>),
        walker: Option<Walker>,
        velocity: Vec2,
        source: &mut dyn Source,
    ) -> Travel<'_> {
        let mut couples = SPARE.take().unwrap_or_default();
        couples.begin(&shape, polygon);
        couples.walk = walker.map(|walker| Walk::new(walker, velocity));
        let mut splitter =
            Splitter { source, body_is_polygon: polygon.is_some(), couples: &mut couples };
        let Travel { shape, velocity, halted, .. } =
            self.travel_among(shape, velocity, &mut splitter);
        let velocity = couples.walk.map_or(velocity, |walk| walk.velocity_to_keep(velocity));
        let has_footing = couples.walk.is_some_and(|walk| walk.has_footing());
        couples.make_whole(&mut self.contacts);
        SPARE.set(Some(couples));
        Travel { shape, velocity, contacts: &self.contacts, halted, has_footing }
    }
}

impl Surroundings for Splitter<'_> {
    fn obstacles(&self) -> &[Obstacle] {
        &self.couples.obstacles
    }

    fn look(&mut self, area: Rect, motion: Vec2, sight: f64) -> f64 {
        let (area, couples) = (area.grown(self.couples.margin), &mut *self.couples);
        let share = self.source.look(area, motion, sight);
        let obstacles = self.source.obstacles();
        for (index, obstacle) in obstacles.iter().enumerate().skip(couples.seen) {
            if let Some(polygon) = self.source.polygon(index) {
                couples.waiting.extend((0..polygon.part_count()).map(|part| (index, part)));
            } else if !self.body_is_polygon {
                couples.obstacles.push(*obstacle);
                couples.indexes.push((index, None));
            } else if let Some(shape) = Rounded::new(&obstacle.shape) {
                couples.add(index, obstacle, &Part::plain(&shape));
            }
        }
        couples.seen = obstacles.len();
        let way = area.swept(motion).grown(SEARCH_MARGIN);
        let mut waiting = std::mem::take(&mut couples.waiting);
        waiting.retain(|&(index, part)| {
            let obstacle = &obstacles[index];
            let way = way.swept(-finite(obstacle.motion)).moved(-obstacle.shape.bounds().corner());
            let near = self.source.polygon(index).filter(|polygon| polygon.may_reach(part, &way));
            near.map(|polygon| couples.add(index, obstacle, &polygon.part(part))).is_none()
        });
        couples.waiting = waiting;
        share
    }
}

impl Geometry for Splitter<'_> {
    #[inline(always)]
    fn couples(&self) -> Option<&Couples> {
        Some(self.couples)
    }

    #[inline(always)]
    fn couples_mut(&mut self) -> Option<&mut Couples> {
        Some(self.couples)
    }
}

impl Couples {
    fn begin(&mut self, shape: &Shape, polygon: Option<&Polygon>) {
        self.body.clear();
        match polygon {
            Some(it) => self.body.extend((0..it.part_count()).map(|part| it.part(part).mover())),
            None => self.body.extend(Rounded::new(shape).map(|it| Part::plain(&it).mover())),
        }
        self.margin = polygon.map_or(0.0, Polygon::margin);
        self.obstacles.clear();
        self.indexes.clear();
        self.count = 0;
        self.turning.clear();
        self.waiting.clear();
        (self.seen, self.sunk, self.time, self.halted) = (0, 0.0, 0.0, None);
    }

    fn add(&mut self, index: usize, obstacle: &Obstacle, part: &Part) {
        for own in 0..self.body.len() {
            if self.count == self.couples.len() {
                self.couples.push(Couple::default());
            }
            let couple = &mut self.couples[self.count];
            couple.body = self.body[own];
            couple.obstacle = *part;
            couple.sum.rebuild(&self.body[own], part);
            self.indexes.push((index, Some(self.count)));
            self.count += 1;
            if self.sunk > 0.0 && obstacle.response.is_wall() {
                self.sink(self.obstacles.len(), 0.0);
            }
            self.obstacles.push(*obstacle);
            if self.body[own].spin != 0.0 || part.spin != 0.0 {
                self.turning.push((self.obstacles.len() - 1, self.body[own], *part));
                self.pose(self.turning.len() - 1);
            }
        }
    }

    /// Lets the body be as deep in an obstacle as it is already, or in its neighbours. So it can slide
    /// along a row of them, but is never thin enough to pass through.
    fn sink(&mut self, obstacle: usize, depth: f64) {
        if let Some(index) = self.indexes[obstacle].1 {
            let couple = &mut self.couples[index];
            couple.sum.radius -= depth.max(self.sunk.min(couple.body.half_width() / 2.0));
        }
    }

    #[inline]
    pub fn get(&self, obstacle: usize) -> Option<&Couple> {
        self.indexes[obstacle].1.map(|index| &self.couples[index])
    }

    /// Turns the couples to where they are at `time`.
    pub fn turn_to(&mut self, time: f64, halted: Option<f64>) {
        if (time, halted) != (self.time, self.halted) {
            (self.time, self.halted) = (time, halted);
            (0..self.turning.len()).for_each(|which| self.pose(which));
        }
    }

    fn pose(&mut self, which: usize) {
        let (obstacle, body, part) = self.turning[which];
        let posed = |mut part: Part, halted: Option<f64>| {
            part = part.after(halted.unwrap_or(self.time));
            part.spin = if halted.is_some() { 0.0 } else { part.spin };
            part
        };
        let part = posed(part, self.halted.filter(|_| self.obstacles[obstacle].is_solid()));
        let mut couple = Couple::new(posed(body, self.halted), part);
        if let Some(index) = self.indexes[obstacle].1 {
            couple.sum.radius = self.couples[index].sum.radius;
            self.couples[index] = couple;
        }
    }

    /// Makes contacts with parts into contacts with whole obstacles.
    fn make_whole(&self, contacts: &mut Vec<Contact>) {
        let mut kept = 0;
        for next in 0..contacts.len() {
            let is_solid = self.obstacles[contacts[next].obstacle].is_solid();
            let contact =
                Contact { obstacle: self.indexes[contacts[next].obstacle].0, ..contacts[next] };
            let is_inside = contact.relation == Relation::Overlapping;
            let repeats = |known: &Contact| {
                let is_same = (known.time, known.relation) == (contact.time, contact.relation)
                    && (is_inside || (known.normal - contact.normal).length() < CREEP);
                known.obstacle == contact.obstacle && (is_same || !is_solid)
            };
            match contacts[..kept].iter().position(repeats) {
                // To get inside counts for more than to have touched.
                Some(known) if is_inside && contacts[known].relation == Relation::Touching => {
                    contacts[known..kept].rotate_left(1);
                    contacts[kept - 1] = contact;
                }
                Some(_) => {}
                None => {
                    contacts[kept] = contact;
                    kept += 1;
                }
            }
        }
        contacts.truncate(kept);
    }
}

impl<G: Geometry + ?Sized> Flight<'_, G> {
    /// The surface at a sharp corner, where one of two sides blocks the body. If a neighbour hides
    /// one, this is a seam, and the other is as good as a face.
    pub fn past_seam(&self, obstacle: usize, solid: &Rounded) -> Option<(Feature, Vec2)> {
        let couple = self.couple(obstacle, &self.body, solid);
        let [first, last] = couple.map_or_else(
            || {
                let pair = Pair::new(&self.body, solid);
                let [a, b] = [SIDES[1], SIDES[3]].map(|way| pair.surface(way).1);
                if a.cross(b) > 0.0 { [a, b] } else { [b, a] }
            },
            |(couple, at)| couple.sum.normals(at),
        );
        let [before, after] = [-across(first), across(last)].map(|way| self.neighbour(way));
        let (normal, has_polygon) = match (before, after) {
            (Some(is_polygon), None) => (last, is_polygon),
            (None, Some(is_polygon)) => (first, is_polygon),
            _ => return None,
        };
        // Among boxes alone, a seam always has a face to answer first.
        (has_polygon || couple.is_some()).then_some((Feature::Face(side_of(normal)), normal))
    }

    /// Whether a face that the body touches may only be the tip of something in a seam. A true face
    /// must then be answered first.
    pub fn may_be_in_seam(&self, obstacle: usize, solid: &Rounded, normal: Vec2) -> bool {
        let couple = self.couple(obstacle, &self.body, solid);
        if couple.is_some_and(|(couple, _)| couple.is_line_on_corner(normal)) {
            return true;
        }
        // The face ends at once on one hand, and goes under a neighbour on the other.
        [across(normal), -across(normal)].into_iter().any(|way| {
            self.depth(obstacle, &self.body.moved(way * SLIVER), solid).0 < -2.0 * TOUCH
                && self.neighbour(-way).is_some_and(|is_polygon| is_polygon || couple.is_some())
        })
    }

    /// If solids that don't turn stop the body within a sliver this way, whether a polygon has a part in that.
    fn neighbour(&self, way: Vec2) -> Option<bool> {
        let in_the_way = self.obstacles(true).filter_map(|(other, shape, _)| {
            let couple = self.couple(other, &self.body, &shape);
            let blocks = couple.is_none_or(|(couple, _)| !couple.is_turning())
                && self.impact(other, &shape, way, SLIVER).is_some_and(|wait| wait <= SLIVER);
            blocks.then_some(couple.is_some())
        });
        in_the_way.reduce(|a, b| a || b)
    }

    /// Whether the middle of the body, or of a part of it, is inside a solid polygon.
    pub fn is_buried_in_polygon(&self) -> bool {
        let mut walls =
            self.obstacles(true).filter(|&(index, ..)| self.obstacle(index).response.is_wall());
        walls.any(|(index, solid, _)| {
            self.couple(index, &self.body, &solid).is_some_and(
                |(Couple { body, obstacle, .. }, at)| {
                    Sum::new(&Part::new(&[body.middle()], 0.0), obstacle).depth(at).0 > -TOUCH
                },
            )
        })
    }

    /// Lets a wedged body stay as deep in polygons as it is, for the length of this move. The mover
    /// has `cut` so much off its frame, to let it stay in boxes and circles.
    pub fn sink_into_polygons(&mut self, cut: f64) {
        let depth = |flight: &Self, index: usize| {
            let obstacle = flight.obstacle(index);
            let solid = Rounded::new(&obstacle.shape).filter(|_| obstacle.response.is_wall())?;
            flight.couple(index, &flight.body, &solid).map(|(couple, at)| couple.sum.depth(at).0)
        };
        let all = 0..self.around.obstacles().len();
        let deepest = all.clone().filter_map(|index| depth(self, index)).fold(0.0, f64::max);
        if let Some(couples) = self.around.couples_mut() {
            (couples.sunk, couples.margin) = (deepest, couples.margin + cut);
        }
        for index in all {
            if let Some(own) = depth(self, index)
                && let Some(couples) = self.around.couples_mut()
            {
                couples.sink(index, own);
            }
        }
    }
}
