//! The still things of one level, and how a swimmer moves among them.

use super::plan::{Piece, Plan};
use crate::collide::{BodyId, Hit, Moved, Rect, Response, Shape, Vec2, World};
use crate::scene::Role;

/// A swimmer that misses an opening by no more than this is eased into it.
const EASE: f64 = 24.0;
/// Less movement than this is none.
pub const STUCK: f64 = 0.01;
/// One world's length beyond each edge lies a wall as large as the world.
const BEYOND: [(f64, f64); 4] = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];

#[derive(Clone, Default)]
pub struct Terrain {
    bounds: Rect,
    /// The edges, and then the level's walls, goals and pearls.
    world: World<Piece>,
}

impl Terrain {
    pub fn fill(&mut self, plan: &Plan) {
        self.bounds = Rect::new(0.0, 0.0, plan.world.x, plan.world.y);
        self.world.clear();
        for (across, down) in BEYOND {
            let shape = self.bounds.moved(Vec2::new(across * plan.world.x, down * plan.world.y));
            self.world.insert(shape, Piece { role: Role::Wall, shape: shape.into(), child: None });
        }
        for piece in &plan.pieces {
            if !matches!(piece.role, Role::Player | Role::Enemy) {
                self.world.insert(piece.shape, *piece);
            }
        }
    }

    /// What there is to see, each with a number of its own.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, &Piece)> {
        self.world.iter().skip(BEYOND.len()).map(|(id, _, piece)| (id.index(), piece))
    }

    pub fn role(&self, id: BodyId) -> Option<Role> {
        Some(self.world.get(id)?.role)
    }

    pub fn take(&mut self, id: BodyId) -> Option<Piece> {
        self.world.remove(id)
    }

    /// Slides `shape` along walls, crossing goals and pearls.
    pub fn travel(&mut self, shape: Shape, by: Vec2) -> Moved {
        let mut moved = self.world.probe(shape, by, |_, piece| {
            Some(if piece.role == Role::Wall { Response::Slide } else { Response::Cross })
        });
        // One that is buried in a wall, with no room for it anywhere, would come out beyond the edge.
        if moved.shape.bounds().gaps(&self.bounds).iter().any(|&gap| gap >= 0.0) {
            moved.shape = shape;
        }
        moved
    }

    /// How far `shape` can go along `by` before it meets a wall.
    pub fn room(&mut self, shape: Shape, by: Vec2) -> f64 {
        let blocks = |hit: &&Hit| hit.response == Response::Slide && hit.normal.dot(by) < 0.0;
        by.length() * self.travel(shape, by).hits.iter().find(blocks).map_or(1.0, |hit| hit.time)
    }

    /// The shortest sidestep that lines `shape` up with an opening in the way it is going. A
    /// sidestep against `lean` doesn't count.
    pub fn opening(&mut self, shape: Shape, way: Vec2, lean: Vec2) -> Option<Vec2> {
        // Of two that are as near, the left or upper one: not the one listed first.
        let rank = |step: Vec2| (step.length(), step.x + step.y);
        let mut best = None;
        for id in self.world.query(shape.bounds().grown(EASE)) {
            let [left, right, above, below] = shape.bounds().gaps(&self.world.shape(id)?.bounds());
            let sidesteps = match way.x {
                0.0 => [Vec2::new(left, 0.0), Vec2::new(-right, 0.0)],
                _ => [Vec2::new(0.0, above), Vec2::new(0.0, -below)],
            };
            for sidestep in sidesteps {
                let length = sidestep.length();
                if length > 0.0
                    && length <= EASE
                    && best.is_none_or(|best| rank(sidestep) < rank(best))
                    && sidestep.dot(lean) >= 0.0
                    && self.room(shape, sidestep) > length - STUCK
                    && self.room(shape.moved(sidestep), way) > STUCK
                {
                    best = Some(sidestep);
                }
            }
        }
        best
    }
}
