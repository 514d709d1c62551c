//! Bodies that were put inside a solid, or had a solid put on them, go to a clear place nearby.

use super::Play;
use super::body::{Body, Slot, response};
use super::hits::Hit;
use super::travel::WORK_OF_A_SOLID;
use crate::collide::{Moved, Relation, Response, Shape, Vec2, overlap};
use crate::rules::script::{EDGES, OUTWARD};

impl Play {
    pub(super) fn free_from_solids(&mut self) {
        while let Some(slot) = self.placed.pop() {
            if slot < EDGES || !self.bodies[slot].is_alive() || self.is_overworked(slot) {
                continue;
            }
            self.free_one(slot);
            if self.bodies[slot].design.solid.is_some() {
                for id in self.world.overlapping(self.bodies[slot].shape) {
                    self.work += 1;
                    let other = self.world.get(id).copied().filter(|&other| other != slot);
                    if let Some(other) = other.filter(|&other| self.free_one(other))
                        && self.bodies[other].design.solid.is_some()
                    {
                        self.placed.push(other);
                    }
                }
            }
        }
    }

    /// Says whether the body had to be moved.
    fn free_one(&mut self, slot: Slot) -> bool {
        let Body { id: Some(id), is_mobile: true, shape, .. } = self.bodies[slot] else {
            return false;
        };
        let Some(freed) = self.way_out(slot, shape).filter(|freed| !freed.hits.is_empty()) else {
            return false;
        };
        let clear = match self.solids_over(slot, freed.shape) {
            0 => Some(freed.shape),
            _ => self.clear_place_around(slot),
        };
        let Some(clear) = clear.filter(|&clear| clear != shape) else { return false };
        self.bodies[slot].shape = clear;
        self.world.place(id, clear);
        for hit in freed.hits {
            if let Some(&other) = self.world.get(hit.other)
                && self.begins_contact(slot, other, false)
            {
                self.hits.push(Hit::now([slot, other], hit.normal));
            }
        }
        true
    }

    /// Where the body would come out if it had this shape. `None` if it needn't, or the game stops.
    fn way_out(&mut self, slot: Slot, shape: Shape) -> Option<Moved> {
        // The way out of each solid is checked against all the others.
        let solids = self.solids_over(slot, shape);
        self.work += solids * solids * WORK_OF_A_SOLID;
        (solids > 0 && !self.is_overworked(slot)).then(|| {
            let (bodies, size, work) = (&self.bodies, self.size, &mut self.work);
            self.world.probe(shape, Vec2::ZERO, |_, &other| {
                *work += WORK_OF_A_SOLID;
                response(bodies, size, slot, other)
            })
        })
    }

    /// For a body that is wedged: the nearest room that looking ever farther each way finds.
    fn clear_place_around(&mut self, slot: Slot) -> Option<Shape> {
        let shape = self.bodies[slot].shape;
        let distance = |place: &Shape| (place.centre() - shape.centre()).length();
        let mut reach = shape.bounds().w.min(shape.bounds().h) / 2.0;
        while reach < self.size.length() && !self.is_overworked(slot) {
            let places = OUTWARD.into_iter().filter_map(|way| {
                let tried = shape.moved(way * reach);
                let place = self.way_out(slot, tried).map_or(tried, |freed| freed.shape);
                (self.solids_over(slot, place) == 0).then_some(place)
            });
            if let Some(nearest) = places.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                return Some(nearest);
            }
            reach *= 2.0;
        }
        None
    }

    /// How many solids the body would be inside if it had this shape.
    fn solids_over(&mut self, slot: Slot, shape: Shape) -> usize {
        let (bodies, size, work) = (&self.bodies, self.size, &mut self.work);
        let mut count = 0;
        // Unlike a query, a probe looks at no ghosts, of which thousands may share a place.
        self.world.probe(shape, Vec2::ZERO, |_, &other| {
            *work += 1;
            let is_wall =
                response(bodies, size, slot, other).is_some_and(|how| how != Response::OneWay);
            count += usize::from(
                is_wall && overlap(shape, bodies[other].shape).relation == Relation::Overlapping,
            );
            None
        });
        count
    }
}
