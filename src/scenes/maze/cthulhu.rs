//! Cthulhu patrols until the taco comes near or the last pearl is taken, and then hunts.

use super::distance::DistanceField;
use super::plan::{CELL, Piece};
use super::terrain::{STUCK, Terrain};
use crate::collide::Vec2;
use crate::scene::{Button, Random};

const PATROL_PACE: f64 = 2.5;
/// It notices a taco that is this many steps away.
const NOTICES_WITHIN: u32 = 4;
const CHASE_TICKS: f64 = 200.0;
const DAZE_TICKS: f64 = 170.0;

#[derive(Clone)]
pub struct Cthulhu {
    pub piece: Piece,
    pub motion: Vec2,
    heading: Vec2,
    /// What is left of the straight leg that it is on.
    leg: f64,
    chase_ticks: f64,
    daze_ticks: f64,
}

/// What Cthulhu knows in one step.
pub struct Hunt<'a> {
    pub terrain: &'a mut Terrain,
    pub distances: &'a DistanceField,
    pub random: &'a mut Random,
    pub taco: Vec2,
    /// It hunts wherever the taco is.
    pub enraged: bool,
    pub pace: f64,
}

impl Cthulhu {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            motion: Vec2::ZERO,
            heading: Vec2::ZERO,
            leg: 0.0,
            chase_ticks: 0.0,
            daze_ticks: 0.0,
        }
    }

    pub fn is_dazed(&self) -> bool {
        self.daze_ticks > 0.0
    }

    pub fn daze(&mut self) {
        (self.daze_ticks, self.chase_ticks) = (DAZE_TICKS, 0.0);
    }

    pub fn is_awake_within(&self, reach: f64, of: Vec2) -> bool {
        !self.is_dazed() && (self.piece.shape.centre() - of).length() <= reach
    }

    pub fn look(&self) -> &'static str {
        match (self.daze_ticks, self.chase_ticks) {
            (45.0.., _) => "hit dazed",
            (f64::MIN_POSITIVE.., _) => "hit waking",
            (_, f64::MIN_POSITIVE..) => "hunting",
            _ => "",
        }
    }

    /// Swims for `time` ticks, and returns how far it went.
    pub fn swim(&mut self, time: f64, hunt: &mut Hunt) -> Vec2 {
        self.daze_ticks -= time;
        self.chase_ticks -= time;
        if self.is_dazed() {
            return Vec2::ZERO;
        }
        let start = self.piece.shape.centre();
        if hunt.enraged || hunt.distances.steps_from(start) <= NOTICES_WITHIN {
            self.chase_ticks = CHASE_TICKS;
        }
        let mut distance = time * if self.chase_ticks > 0.0 { hunt.pace } else { PATROL_PACE };
        // The end of one leg, and the start of the next.
        for _ in 0..2 {
            if self.leg <= 0.0 {
                self.turn(hunt);
            }
            let swum = distance.min(self.leg);
            self.piece.shape = self.piece.shape.moved(self.heading * swum);
            self.leg -= swum;
            distance -= swum;
        }
        self.piece.shape.centre() - start
    }

    /// Picks the next leg, a cell long or up to a wall. On patrol it turns back only at a dead end.
    fn turn(&mut self, hunt: &mut Hunt) {
        let (shape, back) = (self.piece.shape, -self.heading);
        let mut least = f64::INFINITY;
        for button in &Button::ALL[..4] {
            let way = button.direction();
            let room = hunt.terrain.room(shape, way * CELL);
            let next = shape.centre() + way * CELL;
            let cost = if self.chase_ticks > 0.0 {
                f64::from(hunt.distances.steps_from(next)) + (hunt.taco - next).length() / 1e5
            } else {
                hunt.random.between(0.0, 1.0) + f64::from(way == back)
            };
            if room > STUCK && cost < least {
                (least, self.heading, self.leg) = (cost, way, room);
            }
        }
    }
}
