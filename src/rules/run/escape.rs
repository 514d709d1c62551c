//! Bodies that were put inside a solid, or had a solid put on them, go to a clear place nearby.

use super::Play;
use super::body::{Body, Slot};
use super::hits::Hit;
use super::population::EDGE_DEPTH;
use super::travel::WORK_OF_A_SOLID;
use crate::collide::{Circle, Moved, Rect, Relation, Response, Shape, Vec2, overlap};
use crate::rules::program::{EDGES, OUTWARD};

/// A body with no room tries ever smaller hit shapes, each this share of the last.
const SQUEEZE: f64 = 0.9;
const MOST_SQUEEZES: usize = 40;

fn scaled(shape: Shape, share: f64) -> Shape {
    let (centre, size) = (shape.centre(), shape.bounds().size() * share);
    match shape {
        Shape::Circle(_) => Circle { centre, radius: size.x / 2.0 }.into(),
        _ => Rect::around(centre, size.x, size.y).into(),
    }
}

/// A shape's centre, just large enough to be inside a wall at the seam between two cells.
fn core(shape: Shape) -> Shape {
    Rect::around(shape.centre(), 1e-3, 1e-3).into()
}

impl Play<'_> {
    pub(super) fn free_from_solids(&mut self) {
        while let Some(slot) = self.scratch.placed.pop() {
            if slot < EDGES || !self.body(slot).is_alive() || self.is_overworked(slot) {
                continue;
            }
            self.free_one(slot);
            self.body_mut(slot).was_moved = false;
            if self.template(slot).solid.is_some() {
                for id in self.state.world.overlapping(self.body(slot).collider()) {
                    self.scratch.work += 1;
                    let other = self.state.world[id];
                    if other != slot && self.free_one(other) && self.template(other).solid.is_some()
                    {
                        self.scratch.placed.push(other);
                    }
                }
            }
        }
    }

    /// Says whether the body had to be moved.
    fn free_one(&mut self, slot: Slot) -> bool {
        let Body { shape, is_mobile, was_moved, .. } = *self.body(slot);
        let freed = (is_mobile || was_moved).then(|| self.way_out(slot, shape)).flatten();
        let Some(freed) = freed.filter(|freed| !freed.hits.is_empty()) else { return false };
        let mut clear = match self.solids_over(slot, freed.shape).0 {
            0 => Some(freed.shape),
            _ => self.clear_place_around(slot),
        };
        // One that is too large for its room stays in it, rather than come out beyond the wall.
        let mut share = 1.0;
        if (clear.is_none() || self.solids_over(slot, shape).1)
            && self.body(slot).polygon.is_none()
            && !self.is_buried(slot)
            && !clear.is_some_and(|clear| self.is_near(slot, clear))
        {
            let squeezed = (0..MOST_SQUEEZES).find_map(|_| {
                share *= SQUEEZE;
                self.fit(slot, share)
            });
            (clear, share) = if squeezed.is_some() { (squeezed, share) } else { (clear, 1.0) };
        }
        let Some(clear) = clear.filter(|&clear| clear != shape) else { return false };
        self.reshape(slot, clear, share);
        for hit in freed.hits {
            let other = self.state.world[hit.other];
            if self.begins_contact(slot, other, false) {
                self.state.hits.push(Hit::now([slot, other], hit.normal));
            }
        }
        true
    }

    /// Gives a squeezed body its full size again, if there is room.
    pub(super) fn regrow(&mut self, slot: Slot) {
        let share = 1.0 / self.body(slot).squeeze;
        if let Some(full) = self.fit(slot, share) {
            self.reshape(slot, full, share);
            self.body_mut(slot).squeeze = 1.0;
            self.scratch.placed.push(slot);
            self.free_from_solids();
        }
    }

    /// Gives a body a hit shape of this share of its size, which its picture stays around.
    fn reshape(&mut self, slot: Slot, shape: Shape, share: f64) {
        let body = &mut self.state.bodies[slot];
        if share != 1.0 {
            body.frame =
                body.frame.moved((shape.bounds().size() - body.shape.bounds().size()) / 2.0);
        }
        (body.shape, body.squeeze) = (shape, body.squeeze * share);
        self.place(slot);
    }

    /// A clear place near the body, for a hit shape of this share of its size.
    fn fit(&mut self, slot: Slot, share: f64) -> Option<Shape> {
        let tried = scaled(self.body(slot).shape, share);
        let place = self.way_out(slot, tried).map_or(tried, |freed| freed.shape);
        (self.solids_over(slot, place).0 == 0 && self.is_near(slot, place)).then_some(place)
    }

    /// Whether a place is within the body's own size of it, with no wall between.
    fn is_near(&mut self, slot: Slot, place: Shape) -> bool {
        let shape = self.body(slot).shape;
        let (way, size) = (place.centre() - shape.centre(), shape.bounds().size());
        way.x.abs().max(way.y.abs()) <= size.x.max(size.y)
            && self
                .probe(slot, core(shape), way)
                .hits
                .iter()
                .all(|hit| hit.response == Response::OneWay)
    }

    /// Whether a body's very centre is inside a solid.
    pub(super) fn is_buried(&mut self, slot: Slot) -> bool {
        let centre = core(self.body(slot).shape);
        let (world, solids) = self.state.world_and_solids(self.program);
        let is_wall = |other: Slot| {
            other >= EDGES
                && solids.response(slot, other).is_some_and(|how| how != Response::OneWay)
        };
        let moved =
            world.probe(centre, Vec2::ZERO, |_, &other| is_wall(other).then_some(Response::Cross));
        moved.hits.iter().any(|hit| hit.relation == Relation::Overlapping)
    }

    /// Where the body would come out if it had this shape. `None` if it needn't, or the game stops.
    fn way_out(&mut self, slot: Slot, shape: Shape) -> Option<Moved> {
        // The way out of each solid is checked against all the others.
        let (solids, _) = self.solids_over(slot, shape);
        self.scratch.work += solids * solids * WORK_OF_A_SOLID;
        (solids > 0 && !self.is_overworked(slot)).then(|| self.probe(slot, shape, Vec2::ZERO))
    }

    /// For a body that is wedged: the nearest room that looking ever farther each way finds.
    fn clear_place_around(&mut self, slot: Slot) -> Option<Shape> {
        let shape = self.body(slot).shape;
        let distance = |place: &Shape| (place.centre() - shape.centre()).length();
        let mut reach = shape.bounds().w.min(shape.bounds().h) / 2.0;
        while reach < self.state.size.length() && !self.is_overworked(slot) {
            let places = OUTWARD.into_iter().filter_map(|way| {
                let tried = shape.moved(way * reach);
                let place = self.way_out(slot, tried).map_or(tried, |freed| freed.shape);
                (self.solids_over(slot, place).0 == 0).then_some(place)
            });
            if let Some(nearest) = places.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                return Some(nearest);
            }
            reach *= 2.0;
        }
        None
    }

    /// How many solids the body would be inside if it had this shape, and whether all stand still.
    pub(super) fn solids_over(&mut self, slot: Slot, shape: Shape) -> (usize, bool) {
        let (world, solids) = self.state.world_and_solids(self.program);
        let (mut count, mut are_still) = (0, true);
        // Unlike a query, a probe looks at no ghosts, of which thousands may share a place.
        let collider = solids.bodies[slot].collider_at(shape);
        world.probe(&collider, Vec2::ZERO, |_, &other| {
            self.scratch.work += 1;
            let (is_wall, solid) = (
                solids.response(slot, other).is_some_and(|how| how != Response::OneWay),
                &solids.bodies[other],
            );
            if is_wall && overlap(&collider, solid.collider()).relation == Relation::Overlapping {
                (count, are_still) = (count + 1, are_still && !solid.is_mobile);
            }
            None
        });
        // The way out of a crowd may lead right through an edge, and that is no clear place.
        let way = shape.centre() - solids.bodies[slot].shape.centre();
        (count + usize::from(way.length() > EDGE_DEPTH / 2.0), are_still)
    }
}
