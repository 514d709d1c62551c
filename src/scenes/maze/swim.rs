//! How the taco swims: along walls, and eased into openings that it nearly lines up with.

use super::Maze;
use super::terrain::STUCK;
use super::words::News;
use crate::collide::{Relation, Vec2};
use crate::scene::{Role, Tick};

/// A thumb that leans less than this to the side is going straight.
const LEAN: f64 = 0.45;

/// The way that the reader most wants, and the way along the other axis. Either may be zero.
pub fn ways(tick: &Tick, taco: Vec2) -> [Vec2; 2] {
    let steering = tick.steering(taco);
    let whole = |lean: f64| if lean.abs() < LEAN { 0.0 } else { lean.signum() };
    let (across, down) = (Vec2::new(whole(steering.x), 0.0), Vec2::new(0.0, whole(steering.y)));
    // Of two keys, the newer is the turn that the reader is waiting to make.
    let newest = tick
        .input
        .holds()
        .iter()
        .map(|hold| hold.button.direction())
        .rfind(|way| *way != Vec2::ZERO);
    let turns_down = steering.y.abs() == steering.x.abs() && newest.is_some_and(|way| way.y != 0.0);
    if turns_down || steering.y.abs() > steering.x.abs() { [down, across] } else { [across, down] }
}

impl Maze {
    /// Swims `distance` along each way. Returns whether the taco has reached an open goal.
    pub(super) fn swim(
        &mut self,
        [first, second]: [Vec2; 2],
        distance: f64,
        tick: &mut Tick,
    ) -> bool {
        let start = self.taco.shape.centre();
        let mut at_goal = self.push(first * distance, tick);
        let blocked = (self.taco.shape.centre() - start).length() < STUCK;
        let mut aside = second * distance;
        if blocked
            && first != Vec2::ZERO
            && let Some(sidestep) = self.terrain.opening(self.taco.shape, first, second)
        {
            aside = sidestep * (distance / sidestep.length()).min(1.0);
        }
        if aside != Vec2::ZERO && !at_goal {
            at_goal = self.push(aside, tick);
        }
        at_goal
    }

    fn push(&mut self, by: Vec2, tick: &mut Tick) -> bool {
        let moved = self.terrain.travel(self.taco.shape, by);
        self.taco.shape = moved.shape;
        self.trail.reach(self.taco.shape.centre());
        let mut at_goal = false;
        for hit in moved.hits {
            let Some(role) = self.terrain.role(hit.other) else { continue };
            // A pearl or a goal must be entered, not just brushed.
            if role != Role::Wall && hit.relation != Relation::Overlapping {
                continue;
            }
            let is_new = !self.met.iter().any(|met| met.contains(&role));
            if !self.met[1].contains(&role) {
                self.met[1].push(role);
            }
            self.trail.contact(hit.shape, hit.time, hit.point, hit.normal);
            self.trail.name_contact(role);
            match role {
                Role::Pearl => self.take_pearl(hit.other, tick),
                Role::Goal if self.pearls == 0 => at_goal = true,
                Role::Goal => self.say(News::GoalShut),
                _ if is_new => tick.hit(Role::Player, Role::Wall),
                _ => {}
            }
        }
        at_goal
    }
}
