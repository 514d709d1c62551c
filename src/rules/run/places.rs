//! Where a place is, and which way a way leads.

use super::Play;
use super::body::{Body, Slot, direction};
use super::rules::Scope;
use crate::collide::{Rect, Vec2};
use crate::rules::script::{Anchor, EDGES, OUTWARD, Place, Shift, Way};

/// How many spots `random` tries before it takes one with scenery, and then before it takes any.
const TRIES: usize = 40;

impl Play {
    /// Where the corner of `body`'s picture goes, to be at a place whose anchor may be `source`.
    pub(super) fn corner_at(
        &mut self,
        place: &Place,
        body: &Body,
        source: Option<Slot>,
        scope: &Scope,
    ) -> Option<Vec2> {
        let size = body.frame.size();
        let is_stepper = body.course.step_size > 0.0;
        let mut facing = body.facing;
        let mut corner = match &place.anchor {
            Anchor::Here => body.picture().corner(),
            Anchor::Corner(x, y) => {
                Vec2::new(self.draw(x, false, scope)?, self.draw(y, false, scope)?)
            }
            Anchor::Random => self.free_spot(body),
            Anchor::Body(_) => {
                let source = &self.bodies[source?];
                facing = source.facing;
                self.corner_around(source.centre(), size, is_stepper)
            }
            Anchor::Pointer => self.corner_around(self.controls.pointer(), size, is_stepper),
            &Anchor::Edge(edge) => {
                let (room, anywhere) = (self.size - size, self.any_corner(size, is_stepper));
                let flush = |out: f64, room, anywhere| {
                    if out == 0.0 { anywhere } else { out.max(0.0) * room }
                };
                Vec2::new(
                    flush(OUTWARD[edge].x, room.x, anywhere.x),
                    flush(OUTWARD[edge].y, room.y, anywhere.y),
                )
            }
        };
        for (shift, distance) in &place.shifts {
            let way = match shift {
                Shift::Along(way) => *way,
                Shift::Ahead => facing,
                Shift::Behind => -facing,
            };
            corner += way * self.draw(distance, false, scope)?;
        }
        Some(corner)
    }

    /// The corner of a picture centred on `centre`, or `in_cell` on the middle of its cell.
    fn corner_around(&self, centre: Vec2, size: Vec2, in_cell: bool) -> Vec2 {
        let middle = |at: f64| ((at / self.script.cell).floor() + 0.5) * self.script.cell;
        size * -0.5 + if in_cell { Vec2::new(middle(centre.x), middle(centre.y)) } else { centre }
    }

    fn any_corner(&mut self, size: Vec2, in_cell: bool) -> Vec2 {
        let room = if in_cell { self.size } else { self.size - size };
        let spot = Vec2::new(self.random.between(0.0, room.x), self.random.between(0.0, room.y));
        if in_cell { self.corner_around(spot, size, true) } else { spot }
    }

    fn free_spot(&mut self, body: &Body) -> Vec2 {
        let size = body.frame.size();
        let mut corner = Vec2::ZERO;
        for attempt in 0..2 * TRIES {
            corner = self.any_corner(size, self.index.has_steppers);
            let found = self.world.overlapping(Rect::new(corner.x, corner.y, size.x, size.y));
            self.work += 2 + found.len();
            let is_in_the_way = |other: &Body| {
                let is_scenery =
                    other.design.solid.is_none() && !other.is_mobile && other.kind != body.kind;
                other.kind >= EDGES && (attempt < TRIES || !is_scenery)
            };
            if !found
                .iter()
                .filter_map(|&id| self.world.get(id))
                .any(|&other| is_in_the_way(&self.bodies[other]))
            {
                break;
            }
        }
        corner
    }

    /// A body spawned in the middle of a solid comes out on the side that it is heading for.
    pub(super) fn put_beside_if_solid(&self, body: &mut Body, source: Slot) {
        let source = &self.bodies[source];
        let gaps = body.shape.bounds().gaps(&source.shape.moved(source.rewound).bounds());
        let is_inside = gaps.iter().all(|&gap| gap < 0.0);
        if is_inside && body.is_mobile && source.is_alive() && body.is_blocked_by(source, self.size)
        {
            let heading =
                if body.velocity == Vec2::ZERO { Vec2::new(0.0, -1.0) } else { body.velocity };
            let side = side_toward(heading);
            body.shape = body.shape.moved(OUTWARD[side] * -gaps[side]);
        }
    }

    /// The unit vector of a way, for the body in `slot`.
    pub(super) fn heading(&mut self, way: &Way, slot: Slot, scope: &Scope) -> Option<Vec2> {
        match way {
            Way::Facing => Some(self.bodies[slot].facing),
            Way::Along(way) => Some(*way),
            Way::Angle(angle) => self.draw(angle, false, scope).map(direction),
            Way::At(target) => {
                (self.locate(target, slot, scope)? - self.bodies[slot].centre()).unit()
            }
        }
    }
}

/// The index in [`OUTWARD`] of the way most like `way`. Of two as like, the vertical one.
pub fn side_toward(way: Vec2) -> usize {
    if way.x.abs() > way.y.abs() { usize::from(way.x > 0.0) } else { 2 + usize::from(way.y > 0.0) }
}
