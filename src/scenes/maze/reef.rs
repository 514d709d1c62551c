//! The still things of one level, and how a body moves among them.

use super::plan::Body;
use crate::collide::{BroadPhase, Contact, Mover, Obstacle, Rect, Response, Shape, Vec2};
use crate::scene::{Button, Role};

/// A body that misses an opening by no more than this is eased into it.
const EASE: f64 = 24.0;
/// Less movement than this is none.
pub const STUCK: f64 = 0.01;

#[derive(Default)]
pub struct Reef {
    /// The level's bodies, with `None` for those that swim and for pearls that have been taken. The
    /// world's edges come after them in `index`.
    pub bodies: Vec<Option<Body>>,
    /// Those of the last move. Their `obstacle` is a place in `index`.
    pub contacts: Vec<Contact>,
    index: BroadPhase,
    mover: Mover,
    obstacles: Vec<Obstacle>,
    /// For each obstacle, its place in `index`.
    near: Vec<usize>,
}

impl Reef {
    pub fn fill(&mut self, world: Vec2, bodies: &[Body]) {
        self.bodies.clear();
        for body in bodies {
            self.bodies.push((!matches!(body.role, Role::Player | Role::Enemy)).then_some(*body));
        }
        // Four more worlds, one beyond each edge.
        let edge = |side: usize| {
            let way = Button::ALL[side].direction();
            Rect::new(way.x * world.x, way.y * world.y, world.x, world.y)
        };
        self.obstacles.reserve(64);
        self.near.reserve(64);
        self.contacts.reserve(64);
        let bounds = |place: usize| {
            bodies.get(place).map_or_else(|| edge(place - bodies.len()), |body| body.shape.bounds())
        };
        self.index.build((0..bodies.len() + 4).map(bounds));
    }

    /// Slides `shape` along walls, crossing goals and pearls, and returns where it ends. What it met
    /// is left in `contacts`.
    pub fn travel(&mut self, shape: Shape, by: Vec2) -> Shape {
        self.gather(shape, by.length());
        let travel = self.mover.travel(shape, by, &self.obstacles);
        self.contacts.clear();
        for contact in travel.contacts {
            let mut contact = *contact;
            contact.obstacle = self.near[contact.obstacle];
            self.contacts.push(contact);
        }
        travel.shape
    }

    /// How far `shape` can go along `by` before it meets a wall.
    pub fn room(&mut self, shape: Shape, by: Vec2) -> f64 {
        self.travel(shape, by);
        let blocks =
            |contact: &&Contact| self.role(contact) == Role::Wall && contact.normal.dot(by) < 0.0;
        by.length() * self.contacts.iter().find(blocks).map_or(1.0, |contact| contact.time)
    }

    pub fn role(&self, contact: &Contact) -> Role {
        self.bodies.get(contact.obstacle).copied().flatten().map_or(Role::Wall, |body| body.role)
    }

    /// The shortest sidestep that lines `shape` up with an opening in the way it is going. A
    /// sidestep against `lean` doesn't count.
    pub fn opening(&mut self, shape: Shape, way: Vec2, lean: Vec2) -> Option<Vec2> {
        let body = shape.bounds();
        let mut best: Option<Vec2> = None;
        let mut next = 0;
        loop {
            // Trying a move gathers other obstacles.
            self.gather(shape, EASE);
            let Some(obstacle) = self.obstacles.get(next / 2) else { return best };
            let gaps = body.gaps(&obstacle.shape.bounds());
            let sidestep = match (way.x == 0.0, next % 2 == 0) {
                (true, true) => Vec2::new(gaps[0], 0.0),
                (true, false) => Vec2::new(-gaps[1], 0.0),
                (false, true) => Vec2::new(0.0, gaps[2]),
                (false, false) => Vec2::new(0.0, -gaps[3]),
            };
            next += 1;
            let length = sidestep.length();
            if length > 0.0
                && length <= best.map_or(EASE, Vec2::length)
                && sidestep.dot(lean) >= 0.0
                && self.room(shape, sidestep) > length - STUCK
                && self.room(shape.moved(sidestep), way) > STUCK
            {
                // Of two that are as near, the left or upper one: not the one listed first.
                let rank = |step: Vec2| (step.length(), step.x + step.y);
                best = best.filter(|&best| rank(best) < rank(sidestep)).or(Some(sidestep));
            }
        }
    }

    fn gather(&mut self, shape: Shape, reach: f64) {
        let Rect { w, h, .. } = shape.bounds();
        self.obstacles.clear();
        self.near.clear();
        self.index.query(Rect::around(shape.centre(), w + 2.0 * reach, h + 2.0 * reach), |place| {
            let (shape, is_wall) = match self.bodies.get(place) {
                Some(Some(body)) => (body.shape, body.role == Role::Wall),
                Some(None) => return,
                None => (self.index.boxes()[place].into(), true),
            };
            self.obstacles.push(Obstacle::new(
                shape,
                if is_wall { Response::Slide } else { Response::Cross },
            ));
            self.near.push(place);
        });
    }
}
