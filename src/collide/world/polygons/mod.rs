//! A world's polygons and walkers. The rest of the world knows only their frames, and reaches this
//! module through [`Polygons`], so a program that never adds one is linked without it.

mod store;

pub use store::Store;

use super::bodies::{Bodies, BodyId, IDS, Rule, Slot};
use super::list::List;
use super::meetings::{Course, Meeting};
use super::moves::Lookout;
use super::paths::Paths;
use crate::collide::pair::{Feature, Rounded};
use crate::collide::polygon::Posed;
use crate::collide::{Collider, Impact, Mover, Obstacle, Polygon, Rect, Shape, Travel, Vec2};
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

pub(super) trait Polygons: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn store(&self) -> &Store;
    fn store_mut(&mut self) -> &mut Store;
    fn copy(&self) -> Box<dyn Polygons>;

    /// Notes that a body is about to be placed, as a box, a circle or this polygon, and returns its new margin.
    fn replace(&mut self, body: &Slot, polygon: Option<&Polygon>, paths: Option<&Paths>) -> f64;

    /// Like `Mover::travel`.
    fn travel<'m>(
        &self,
        mover: &'m mut Mover,
        shape: Shape,
        motion: Vec2,
        lookout: &mut Lookout,
    ) -> Travel<'m>;
    /// The area that a body with these bounds may fill as it turns and climbs, at the start of a move.
    fn reach(&self, id: BodyId, bounds: Rect, motion: Vec2) -> Rect;
    /// One body's share of `Bodies::reaching`, and of `Bodies::ray`.
    fn reaches(&self, shape: &Shape, body: &Slot, depth: f64) -> bool;
    fn strike(
        &self,
        tip: &Rounded,
        motion: Vec2,
        id: BodyId,
        shape: &Rounded,
    ) -> Option<(Impact, Feature)>;
    fn support(&self, bodies: &Bodies, id: BodyId, down: Vec2, rule: &mut Rule) -> Option<BodyId>;

    /// Finds the meetings of two bodies, unless both are plain.
    fn compare(&self, a: &Course, b: &Course, found: &mut List<Meeting>) -> bool;
    /// Lets a body make no more than this share of its planned turn.
    fn cut_turn(&mut self, id: BodyId, share: f64);
    /// Whether a solid, going on from `time`, slides or turns into a body that has halted in `shape`.
    /// `None` if both are plain.
    fn goes_into(
        &self,
        id: BodyId,
        solid: &Obstacle,
        body: BodyId,
        shape: Shape,
        time: f64,
    ) -> Option<bool>;
    /// Makes the planned turns.
    fn follow_plans(&mut self, slots: &[Slot], paths: Option<&mut Paths>);
    fn end_tick(&mut self);

    /// The memory of a copy, in small items.
    fn weight(&self) -> usize;
}

impl Clone for Box<dyn Polygons> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl fmt::Debug for dyn Polygons {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store().fmt(formatter)
    }
}

impl Bodies {
    /// The one place where polygons come into a world, and so into a program.
    pub fn store_mut(&mut self) -> &mut Store {
        self.polygons.get_or_insert_with(|| Box::new(Store::default())).store_mut()
    }

    pub fn store(&self) -> Option<&Store> {
        self.polygons.as_ref().map(|polygons| polygons.store())
    }

    /// A body's polygon, where it is now.
    pub fn polygon(&self, body: &Slot) -> Option<Polygon> {
        Some(self.store()?.polygon(body.id)?.clone().at(body.shape.bounds().corner()))
    }

    pub fn place_collider(&mut self, id: BodyId, collider: &Collider) {
        let (shape, polygon) = collider.parts();
        if polygon.is_some() {
            self.store_mut();
        }
        self.replace_polygon(id, polygon);
        self.place(id, shape);
    }

    pub fn plan_turn(&mut self, id: BodyId, degrees: f64) {
        let Some(polygon) = self.store().and_then(|store| store.polygon(id)) else { return };
        let polygon = polygon.clone().spinning(degrees);
        let body = &mut self.slots[id.index()];
        body.margin = body.margin.max(polygon.margin());
        let Slot { shape, motion, .. } = *body;
        self.store_mut().set_polygon(id, Some(polygon));
        self.put(id, shape, motion);
    }

    /// The bodies that reach at least `depth` into a collider.
    pub fn reaching_collider(&self, collider: &Collider, depth: f64) -> List<BodyId> {
        let (shape, Some(polygon)) = collider.parts() else {
            return self.reaching(&collider.shape(), depth);
        };
        let mut found = List::new(&IDS);
        self.search(polygon.bounds(), Vec2::ZERO, true, &mut |body| {
            let other =
                Posed::new((body.shape, self.store().and_then(|store| store.polygon(body.id))));
            if Posed::new((shape, Some(polygon)))
                .zip(other)
                .is_some_and(|(a, b)| a.reaches(&b, depth))
            {
                found.push(body.id);
            }
        });
        found
    }
}
