//! Walking on slopes. A floor moves a walker only up, a steep slope only back, and a walker that
//! has footing is put down again wherever the ground falls away gently.

use super::angle::Rotation;
use crate::collide::deflect::{Surface, deflect};
use crate::collide::flight::Flight;
use crate::collide::obstacle::Geometry;
use crate::collide::pair::{Pair, Rounded};
use crate::collide::tolerance::{CREEP, PARALLEL, STRIDE, STRIDES};
use crate::collide::{Response, TOUCH, Vec2};

/// How a body takes slopes, once [`World::set_walker`](crate::collide::World::set_walker) has made it a walker.
///
/// It keeps its speed across the screen on the way up and down, follows the ground without
/// hopping, and stands without sliding. A slope that is too steep is a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The cosine and the tangent of the steepest floor's angle.
    flatness: f64,
    gradient: f64,
    down: Vec2,
}

/// One that climbs up to 50°.
impl Default for Walker {
    fn default() -> Self {
        Self::new(50.0)
    }
}

impl Walker {
    /// One that climbs slopes of up to so many degrees, which is kept between 0 and 85.
    pub fn new(steepest: f64) -> Self {
        let way = Rotation::by(steepest.max(0.0).min(85.0)).of(Vec2::new(1.0, 0.0));
        Self { flatness: way.x, gradient: way.y / way.x, down: Vec2::new(0.0, 1.0) }
    }

    /// The same walker, for a body that falls upward.
    pub fn upside_down(self) -> Self {
        Self { down: -self.down, ..self }
    }

    /// The most that a short step can take it up or down.
    pub(in crate::collide) fn climb(&self, run: f64) -> f64 {
        run.abs().min(STRIDE) * self.gradient
    }

    /// Whether it can stand on a surface with this normal.
    pub fn is_floor(&self, normal: Vec2) -> bool {
        -normal.dot(self.down) >= self.flatness - PARALLEL
    }

    /// Whether a surface with this normal faces up, but is too steep to stand on.
    pub fn is_steep(&self, normal: Vec2) -> bool {
        normal.dot(self.down) < 0.0 && !self.is_floor(normal)
    }
}

/// A walker's move under way.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    walker: Walker,
    /// The speed downward that it would have on level ground.
    fall: f64,
    footing: Option<Footing>,
}

/// Where and when a walker last stood.
#[derive(Clone, Copy, Debug)]
struct Footing {
    place: Vec2,
    time: f64,
    ground: Ground,
}

/// A floor below a walker.
#[derive(Clone, Copy, Debug)]
struct Ground {
    distance: f64,
    normal: Vec2,
    motion: Vec2,
    /// What its spin adds to that.
    swing: Vec2,
}

impl Walk {
    pub fn new(walker: Walker, velocity: Vec2) -> Self {
        Self { walker, fall: velocity.dot(walker.down), footing: None }
    }

    pub fn has_footing(&self) -> bool {
        self.footing.is_some()
    }

    /// The climb is no part of it, or the walker would take off at the top.
    pub fn velocity_to_keep(&self, velocity: Vec2) -> Vec2 {
        let Some(Footing { ground, .. }) = self.footing else { return velocity };
        Vec2::new(velocity.x, self.lift(&ground) * self.walker.down.y + 0.0)
    }

    /// The speed downward of a floor that rises, or else zero.
    fn lift(&self, ground: &Ground) -> f64 {
        (ground.motion + ground.swing).dot(self.walker.down).min(0.0)
    }

    /// How long the walker may go before it feels for the ground again.
    pub fn stride(&self, velocity: Vec2) -> f64 {
        self.footing.map_or(f64::INFINITY, |_| (STRIDE / velocity.x.abs()).max(1.0 / STRIDES))
    }

    /// Takes the place of [`deflect`].
    pub fn deflect(&self, velocity: Vec2, surfaces: &mut Vec<Surface>) -> Option<Vec2> {
        let walker = &self.walker;
        let is_upright = |surface: &Surface| surface.normal.x == 0.0 || surface.normal.y == 0.0;
        if surfaces.iter().all(is_upright) || !surfaces.iter().all(|it| is_walkable(it.response)) {
            return deflect(velocity, surfaces);
        }
        let along = |&Surface { normal, speed, .. }: &Surface| {
            if walker.is_floor(normal) {
                Some(Vec2::new(velocity.x, (speed - normal.x * velocity.x) / normal.y))
            } else {
                let x = (speed - normal.y * velocity.y) / normal.x;
                walker.is_steep(normal).then_some(Vec2::new(x, velocity.y))
            }
        };
        let is_allowed =
            |way: &Vec2| surfaces.iter().all(|it| it.normal.dot(*way) >= it.speed - CREEP);
        let rank =
            |way: Vec2| ((way.x - velocity.x).abs(), (way.y - velocity.y).abs(), way.x, way.y);
        let ways = surfaces.iter().filter_map(along).filter(is_allowed);
        let best = ways.reduce(|best, way| if rank(way) < rank(best) { way } else { best });
        let stands = surfaces.iter().any(|surface| walker.is_floor(surface.normal));
        // With a floor underfoot, a steep slope can't slide the walker back down it.
        if let Some(way) = best.filter(|way| !stands || way.x * velocity.x >= 0.0) {
            return Some(way);
        }
        // It is in a corner. Steep slopes stand upright, and a fall can't slide it along the floor.
        let known = surfaces.len();
        for index in 0..known {
            let Surface { normal, speed, .. } = surfaces[index];
            if walker.is_steep(normal) {
                let (normal, speed) = (Vec2::new(normal.x.signum(), 0.0), speed.min(0.0));
                surfaces.push(Surface { normal, speed, ..surfaces[index] });
            }
        }
        let fall = if stands { velocity.dot(walker.down).max(0.0) } else { 0.0 };
        let leaving = deflect(velocity - walker.down * fall, surfaces);
        surfaces.truncate(known);
        leaving.or_else(|| deflect(velocity, surfaces))
    }

    /// Notes what the walker has just met. One that bounces or sticks is no longer walking.
    pub fn note(&mut self, surfaces: &[Surface]) {
        self.footing = self.footing.filter(|_| surfaces.iter().all(|it| is_walkable(it.response)));
    }
}

fn is_walkable(response: Response) -> bool {
    !matches!(response, Response::Stop | Response::Bounce)
}

impl<G: Geometry + ?Sized> Flight<'_, G> {
    #[inline(always)]
    pub fn walk(&self) -> Option<&Walk> {
        self.around.couples()?.walk.as_ref()
    }

    #[inline(always)]
    pub fn walk_mut(&mut self) -> Option<&mut Walk> {
        self.around.couples_mut()?.walk.as_mut()
    }

    /// The floor's normal and the way along it, if the whole move is a short step on one still, straight
    /// floor with nothing else in the way. Most of a walker's moves are, and they need no turns.
    pub fn plain_step(&mut self) -> Option<(Vec2, Vec2)> {
        let Walk { walker, fall, .. } = *self.walk()?;
        let (body, run) = (self.body, self.velocity.x);
        if fall <= 0.0 || run.abs() > STRIDE {
            return None;
        }
        self.around.look(body.bounds(), Vec2::ZERO, 0.0);
        let (mut floor, mut is_held) = (None, false);
        for (index, solid, _) in self.obstacles(true) {
            let (depth, normal) = self.depth(index, &body, &solid);
            if depth >= -TOUCH && (depth.abs() > CREEP || *floor.get_or_insert(normal) != normal) {
                return None;
            }
            is_held = is_held
                || depth >= -TOUCH && self.impact(index, &solid, walker.down, 0.0) == Some(0.0);
        }
        let normal = floor.filter(|&normal| is_held && walker.is_floor(normal))?;
        let way = Vec2::new(run, 0.0 - normal.x * run / normal.y);
        self.around.look(body.bounds(), way, f64::INFINITY);
        let (end, mut ends_on_floor) = (body.moved(way), false);
        for (index, obstacle) in self.around.obstacles().iter().enumerate() {
            let solid = Rounded::new(&obstacle.shape)?;
            let is_turning =
                self.couple(index, &body, &solid).is_some_and(|(it, _)| it.is_turning());
            let is_plain = obstacle.response == Response::Slide && obstacle.motion == Vec2::ZERO;
            if !is_plain
                || is_turning
                || self.impact(index, &solid, way, 1.0).is_some_and(|wait| wait < 2.0)
            {
                return None;
            }
            ends_on_floor = ends_on_floor || {
                let (depth, found) = self.depth(index, &end, &solid);
                depth.abs() <= CREEP && found == normal
            };
        }
        let ground = Ground { distance: 0.0, normal, motion: Vec2::ZERO, swing: Vec2::ZERO };
        let walk = self.walk_mut().filter(|_| ends_on_floor)?;
        walk.footing = Some(Footing { place: end.core.corner(), time: 1.0, ground });
        Some((normal, way))
    }

    /// Finds what a walker stands on. One that stood a moment ago is put down on any floor that
    /// it could have walked down to, and goes on as though it had come over level ground.
    pub fn keep_footing(&mut self) {
        let is_due = |walk: &&Walk| walk.footing.is_none_or(|footing| footing.time < self.time);
        let Some(mut walk) = self.walk().filter(is_due).copied() else { return };
        let down = walk.walker.down;
        let reach = walk.footing.map_or(0.0, |Footing { place, time, ground }| {
            let (gone, sunk) = (
                self.body.core.corner() - place,
                (ground.motion + ground.swing) * (self.time - time),
            );
            let run = (gone.x - sunk.x).abs().max(gone.x.abs());
            // The second `sunk` allows for a floor that turns, and so sinks faster further along.
            (run * walk.walker.gradient + (sunk - gone).dot(down)).max(0.0) + sunk.length()
        });
        if reach > 0.0 {
            self.around.look(self.body.bounds(), down * reach, f64::INFINITY);
        }
        let is_jumping = |ground: &Ground| {
            let closing = self.velocity - ground.motion;
            closing.dot(down) < ground.swing.dot(down).min(0.0) - TOUCH
                && closing.dot(ground.normal) >= 0.0
        };
        let ground = self.ground_within(&walk.walker, reach);
        let ground = ground.filter(|ground| walk.footing.is_some() || !is_jumping(ground));
        if let Some(ground) = ground {
            self.body = self.body.moved(down * ground.distance);
            walk.fall = walk.fall.max(walk.lift(&ground));
            // At the end of a move, only a step down has a floor left to hit.
            if self.time < 1.0 || ground.distance > 0.0 {
                self.velocity.y = walk.fall * down.y;
            }
        } else if let Some(Footing { ground, .. }) = walk.footing {
            let lift = walk.lift(&ground);
            self.velocity.y = if lift < 0.0 { lift } else { walk.fall } * down.y;
        }
        walk.footing = ground.map(|ground| Footing {
            place: self.body.core.corner(),
            time: self.time,
            ground,
        });
        self.walk_mut().into_iter().for_each(|kept| *kept = walk);
    }

    /// The first thing below the body, if that is a floor and no farther than `reach`.
    fn ground_within(&self, walker: &Walker, reach: f64) -> Option<Ground> {
        let (mut first, mut best) = (f64::MAX, None);
        for (index, solid, motion) in self.obstacles(true) {
            let Some(ground) = self.ground_on(index, &solid, motion, walker.down, reach) else {
                continue;
            };
            first = first.min(ground.distance);
            let rank = |it: &Ground| {
                let Ground { distance, normal, motion, swing } = *it;
                [distance, -normal.y.abs(), normal.x, motion.y, motion.x, swing.y, swing.x]
            };
            if walker.is_floor(ground.normal)
                && is_walkable(self.obstacle(index).response)
                && best.is_none_or(|best| rank(&ground) < rank(&best))
            {
                best = Some(ground);
            }
        }
        best.filter(|best| best.distance <= first + TOUCH)
            .map(|best| Ground { distance: first, ..best })
    }

    fn ground_on(
        &self,
        index: usize,
        solid: &Rounded,
        motion: Vec2,
        down: Vec2,
        reach: f64,
    ) -> Option<Ground> {
        let response = self.obstacle(index).response;
        let is_near = |distance: &f64| *distance <= reach + TOUCH;
        let Some((couple, at)) = self.couple(index, &self.body, solid) else {
            let distance = response.impact(&self.body, solid, down).filter(is_near)?;
            let (_, normal) =
                Pair::new(&self.body.moved(down * distance), solid).surface(Vec2::ZERO);
            return Some(Ground { distance, normal, motion, swing: Vec2::ZERO });
        };
        let distance = couple.still_impact(at, down, response).filter(is_near)?;
        let at = at + down * distance;
        let normal = couple.sum.normal_toward(at, -down);
        Some(Ground { distance, normal, motion, swing: couple.surface_velocity(at, normal) })
    }
}
