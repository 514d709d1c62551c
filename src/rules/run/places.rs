//! Where a place is, and which way a way leads.

use super::Play;
use super::angles::direction;
use super::body::{Body, Slot};
use crate::collide::{Rect, Vec2};
use crate::rules::language::{Anchor, Shift, Way};
use crate::rules::program::{EDGES, KindId, OUTWARD, Phrase, Place, Solid, rounded, side_toward};

/// How many spots are tried by chance, before all are looked through.
const TRIES: usize = 40;

/// What a place depends on, of the body that goes there.
#[derive(Clone, Copy)]
pub struct Footprint {
    kind: KindId,
    pub picture: Rect,
    /// The bounds of its hit shape, from its picture's corner.
    hit: Rect,
    facing: Vec2,
    is_stepper: bool,
    is_mobile: bool,
}

impl Footprint {
    /// For asking where a place is, with no body to put there.
    pub const POINT: Self = Self {
        kind: 0,
        picture: Rect::new(0.0, 0.0, 0.0, 0.0),
        hit: Rect::new(0.0, 0.0, 0.0, 0.0),
        facing: Vec2::new(1.0, 0.0),
        is_stepper: false,
        is_mobile: false,
    };

    pub fn of(body: &Body) -> Self {
        let hit = body.shape.bounds();
        let hit = Rect::new(-body.frame.x, -body.frame.y, hit.w, hit.h);
        Self {
            kind: body.kind,
            picture: body.picture(),
            hit,
            facing: body.facing.unit(),
            is_stepper: body.is_stepper(),
            is_mobile: body.is_mobile,
        }
    }
}

/// What a spot must be free of, from the most to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Crowding {
    Anything,
    /// Anything but scenery.
    Things,
    Solids,
}

impl Play<'_> {
    /// Where the corner of a body's picture goes, to be at a place whose anchor may be `source`.
    pub(super) fn corner_at(
        &mut self,
        place: &Place,
        body: Footprint,
        source: Option<Slot>,
    ) -> Option<Vec2> {
        let mut corner = self.draw_corner(place, body, source)?;
        // A body that can move comes out of a solid by itself.
        for _ in 0..if place.is_by_chance() && !body.is_mobile { TRIES } else { 0 } {
            if self.obstacle_at(body, corner, Crowding::Solids).is_none() {
                break;
            }
            corner = self.draw_corner(place, body, source)?;
        }
        Some(corner)
    }

    pub(super) fn draw_corner(
        &mut self,
        place: &Place,
        body: Footprint,
        source: Option<Slot>,
    ) -> Option<Vec2> {
        let (size, facing) = (
            body.picture.size(),
            source.map_or(body.facing, |source| self.body(source).facing.unit()),
        );
        let around = |play: &Self, centre| {
            size * -0.5 + if body.is_stepper { play.middle_of_cell(centre) } else { centre }
        };
        let mut corner = match &place.anchor {
            None => body.picture.corner(),
            Some(anchor) => match anchor.word {
                Anchor::Corner => Vec2::new(
                    self.evaluate(&anchor.numbers[0])?,
                    self.evaluate(&anchor.numbers[1])?,
                ),
                Anchor::Cell => {
                    let (column, row) =
                        (self.evaluate(&anchor.numbers[0])?, self.evaluate(&anchor.numbers[1])?);
                    let [x, y] =
                        [column, row].map(|at| (rounded(at).floor() + 0.5) * self.program.cell);
                    Vec2::new(x, y) - size * 0.5
                }
                Anchor::Random => self.free_spot(body)?,
                Anchor::Body => around(self, self.body(source?).centre()),
                Anchor::Pointer => around(self, self.state.input.pointer()),
                Anchor::Edge => {
                    let (out, room, anywhere) = (
                        OUTWARD[anchor.choice?],
                        self.state.size - size,
                        self.any_corner(size, body.is_stepper),
                    );
                    let flush = |out: f64, room, anywhere| {
                        if out == 0.0 { anywhere } else { out.max(0.0) * room }
                    };
                    let corner = Vec2::new(
                        flush(out.x, room.x, anywhere.x),
                        flush(out.y, room.y, anywhere.y),
                    );
                    if body.is_stepper { around(self, corner + size * 0.5) } else { corner }
                }
            },
        };
        for shift in &place.shifts {
            let mut far = self.evaluate(shift.numbers.last()?)?;
            let way = match shift.word {
                Shift::Slant => direction(self.evaluate(&shift.numbers[0])?),
                Shift::Toward => {
                    let way = self.way_from(corner + size * 0.5, shift.who.as_ref())?;
                    far = far.min(way.length());
                    way.unit().unwrap_or_default()
                }
                Shift::Along => OUTWARD[shift.choice?],
                Shift::Ahead => [facing, -facing][shift.choice?],
            };
            corner += way * far;
        }
        Some(corner)
    }

    pub(super) fn middle_of_cell(&self, point: Vec2) -> Vec2 {
        let middle = |at: f64| ((at / self.program.cell).floor() + 0.5) * self.program.cell;
        Vec2::new(middle(point.x), middle(point.y))
    }

    fn any_corner(&mut self, size: Vec2, in_cell: bool) -> Vec2 {
        let room = if in_cell { self.state.size } else { self.state.size - size };
        let spot = Vec2::new(
            self.state.random.between(0.0, room.x),
            self.state.random.between(0.0, room.y),
        );
        if in_cell { size * -0.5 + self.middle_of_cell(spot) } else { spot }
    }

    /// The emptiest sort of spot that there is. `None` if solids leave no room at all.
    fn free_spot(&mut self, body: Footprint) -> Option<Vec2> {
        [Crowding::Anything, Crowding::Things, Crowding::Solids].into_iter().find_map(|crowding| {
            let by_chance = (0..TRIES).find_map(|_| {
                let corner = self.any_corner(body.picture.size(), self.program.index.has_steppers);
                self.obstacle_at(body, corner, crowding).is_none().then_some(corner)
            });
            by_chance.or_else(|| self.search_for_spot(body, crowding))
        })
    }

    /// Goes through the world in rows, jumping over each obstacle, and picks one of the free spots.
    fn search_for_spot(&mut self, body: Footprint, crowding: Crowding) -> Option<Vec2> {
        if self.scratch.no_room.is_some_and(|(kind, tried)| kind == body.kind && crowding <= tried)
        {
            return None;
        }
        let (size, cell, in_cells) =
            (body.picture.size(), self.program.cell, self.program.index.has_steppers);
        let own = if crowding == Crowding::Solids {
            body.hit
        } else {
            Rect::new(0.0, 0.0, size.x, size.y)
        };
        // The first corner from `at` on that a body may have.
        let from = |at: f64, size: f64| {
            if in_cells {
                (((at + size / 2.0) / cell - 0.5 - 1e-9).ceil() + 0.5) * cell - size / 2.0
            } else {
                at
            }
        };
        let first = if in_cells { size * -0.5 } else { Vec2::ZERO };
        let last =
            self.state.size - if in_cells { size * 0.5 } else { size } + Vec2::new(1e-9, 1e-9);
        let (mut chosen, mut found, mut y) = (None, 0, from(first.y, size.y));
        while y <= last.y {
            let (mut x, mut next_y) = (from(first.x, size.x), f64::INFINITY);
            while x <= last.x && self.scratch.work <= super::queue::MOST_WORK {
                let past = match self.obstacle_at(body, Vec2::new(x, y), crowding) {
                    Some(obstacle) => {
                        Vec2::new(obstacle.right() - own.x, obstacle.bottom() - own.y)
                    }
                    None => {
                        found += 1;
                        chosen = if self.state.random.below(found) == 0 {
                            Some(Vec2::new(x, y))
                        } else {
                            chosen
                        };
                        Vec2::new(x + cell, y + cell)
                    }
                };
                (x, next_y) = (from(past.x.max(x + 1e-3), size.x), next_y.min(past.y));
            }
            y = from(next_y.max(y + 1e-3), size.y);
        }
        if chosen.is_none() {
            self.scratch.no_room = Some((body.kind, crowding));
        }
        chosen
    }

    /// The bounds of what would be in a body's way with its corner here: the one that reaches farthest right.
    fn obstacle_at(&mut self, body: Footprint, corner: Vec2, crowding: Crowding) -> Option<Rect> {
        let area = if crowding == Crowding::Solids {
            body.hit.moved(corner)
        } else {
            Rect::new(corner.x, corner.y, body.picture.w, body.picture.h)
        };
        let found = self.state.world.overlapping(area);
        self.scratch.work += 2 + found.len();
        let is_in_the_way = |&slot: &Slot| {
            let (other, template) = (self.body(slot), self.template(slot));
            match crowding {
                _ if slot < EDGES => false,
                Crowding::Anything => true,
                Crowding::Things => {
                    template.solid.is_some() || other.is_mobile || other.kind == body.kind
                }
                Crowding::Solids => {
                    template.is_solid_for(body.kind) && template.solid != Some(Solid::Top)
                }
            }
        };
        let obstacles = found.iter().map(|&id| self.state.world[id]).filter(is_in_the_way);
        obstacles
            .map(|slot| self.body(slot).collider().bounds())
            .max_by(|a, b| a.right().total_cmp(&b.right()).then(b.bottom().total_cmp(&a.bottom())))
    }

    /// A body spawned in the middle of a solid comes out on the side that it is heading for.
    pub(super) fn put_beside_if_solid(&self, body: &mut Body, source: Slot) {
        let gaps = body.shape.bounds().gaps(&self.body(source).shape_now().bounds());
        let is_inside = gaps.iter().all(|&gap| gap < 0.0);
        if is_inside
            && body.is_mobile
            && self.body(source).is_alive()
            && self.template(source).is_solid_for(body.kind)
        {
            let side = side_toward(if body.velocity == Vec2::ZERO {
                Vec2::new(0.0, -1.0)
            } else {
                body.velocity
            });
            body.shape = body.shape.moved(OUTWARD[side] * -gaps[side]);
        }
    }

    /// The unit vector of a way, for the body in `slot`.
    pub(super) fn heading(&mut self, way: &Phrase<Way>, slot: Slot) -> Option<Vec2> {
        match way.word {
            Way::Straight => Some(OUTWARD[way.choice?]),
            Way::Angle => self.evaluate(&way.numbers[0]).map(direction),
            Way::At => (self.locate(way.who.as_ref(), slot)? - self.body(slot).centre()).unit(),
        }
    }
}
