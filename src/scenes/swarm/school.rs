//! All the fish, and the two ways of finding those that bump.

use super::fish::{Fish, bump};
use super::species::Species;
use crate::collide::{BroadPhase, Rect, Vec2};
use crate::scene::Random;

/// A fish is tested against this many to its right. Only in a pile are there more.
const NEIGHBOURS: usize = 32;
/// A few milliseconds of brute force. The rest waits for the next tick.
const BRUTE_TESTS_A_TICK: usize = 2_000_000;
/// What a bump costs, counted in tests.
const BUMP_COST: usize = 8;

/// The work of one search for pairs.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub tested: u64,
    pub contacts: u64,
    pub ticks: u32,
}

#[derive(Clone)]
pub struct School {
    pub fish: Vec<Fish>,
    /// The fish as they were after their last stroke, before they bumped.
    pub broad: BroadPhase,
    /// What the broad phase was last limited to.
    pub limit: usize,
    /// The last search that finished.
    pub tally: Tally,
    /// While brute force is on: the next fish to test against all after it, and the work so far.
    pub brute: Option<(usize, Tally)>,
    world: Vec2,
    crowded: bool,
}

impl School {
    pub fn new(count: usize, world: Vec2, random: &mut Random) -> Self {
        let fish = (0..count).map(|i| Fish::new(Species::size(i, random), world, random)).collect();
        let (broad, tally) = (BroadPhase::new(), Tally::default());
        let mut school = Self { fish, broad, limit: 0, tally, brute: None, world, crowded: true };
        school.swim(0.0);
        school.bump_neighbours();
        school
    }

    /// With brute force on, the fish wait for as many ticks as their search takes.
    pub fn tick(&mut self, speed: f64) {
        if let Some((1.., _)) = self.brute {
            self.fish.iter_mut().for_each(Fish::wait);
        } else {
            self.swim(speed as f32);
        }
        match self.brute {
            Some((next, tally)) => self.bump_by_brute_force(next, tally),
            None => self.bump_neighbours(),
        }
    }

    /// Visits the fish in `region`, and some just outside it.
    pub fn near(&mut self, region: Rect, visit: &mut dyn FnMut(usize, &mut Fish)) {
        if self.brute.is_none() {
            return self.broad.query(widened(region), |index| visit(index, &mut self.fish[index]));
        }
        // While brute force stalls the fish, the broad phase falls behind those that are shoved.
        for (index, fish) in self.fish.iter_mut().enumerate() {
            if BroadPhase::meet(&fish.rect(), &region) {
                visit(index, fish);
            }
        }
    }

    /// Visits the fish in `region`, or at most `most` of them: much the same ones each time.
    pub fn sample(&self, region: Rect, most: usize, visit: &mut dyn FnMut(usize)) {
        let mut found = 0;
        self.broad.query(widened(region), |_| found += 1);
        let below = self.fish.len() * (most - most / 5) / found.max(1);
        let mut left = most;
        self.broad.query(widened(region), |index| {
            if left > 0 && (found <= most || index < below) {
                left -= 1;
                visit(index);
            }
        });
    }

    #[inline(never)]
    fn swim(&mut self, speed: f32) {
        let (width, height) = (self.world.x as f32, self.world.y as f32);
        for fish in &mut self.fish {
            fish.swim(width, height, speed);
        }
        self.broad.build(self.fish.iter().map(Fish::rect));
    }

    fn bump_neighbours(&mut self) {
        let count = self.fish.len();
        // A pile gets about as many tests as the open sea would.
        self.limit = if self.crowded { (200_000 / count.max(1)).max(3) } else { NEIGHBOURS };
        let mut contacts = 0;
        let search = self.broad.pairs_limited(self.limit, |a, b| {
            contacts += 1;
            bump(&mut self.fish, a, b);
        });
        self.crowded = search.tested > count as u64 * 5 / 2;
        self.tally = Tally { tested: search.tested, contacts, ticks: 1 };
    }

    fn bump_by_brute_force(&mut self, mut next: usize, mut tally: Tally) {
        let boxes = self.broad.boxes();
        let mut work = 0;
        while work < BRUTE_TESTS_A_TICK
            && let Some([a, later @ ..]) = boxes.get(next..)
        {
            for (offset, b) in later.iter().enumerate() {
                if BroadPhase::meet(a, b) {
                    tally.contacts += 1;
                    work += BUMP_COST;
                    bump(&mut self.fish, next, next + 1 + offset);
                }
            }
            tally.tested += later.len() as u64;
            work += later.len();
            next += 1;
        }
        tally.ticks += 1;
        if next == boxes.len() {
            (next, self.tally) = (0, std::mem::take(&mut tally));
        }
        self.brute = Some((next, tally));
    }
}

/// Allows for how far fish have been bumped since the broad phase saw them.
fn widened(region: Rect) -> Rect {
    Rect::around(region.centre(), region.w + 32.0, region.h + 32.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn school(count: usize, side: f64) -> School {
        School::new(count, Vec2::new(side, side), &mut Random::new(1))
    }

    #[test]
    fn brute_force_tests_every_pair_over_several_ticks_and_finds_the_same_contacts() {
        let (mut quick, mut slow) = (school(4000, 3600.0), school(4000, 3600.0));
        quick.tick(1.0);
        slow.brute = Some(Default::default());
        for _ in 0..10 {
            slow.tick(1.0);
            if let Some((0, _)) = slow.brute {
                break;
            }
        }
        assert_eq!((slow.tally.tested, slow.tally.ticks), (4000 * 3999 / 2, 5));
        assert_eq!(slow.tally.contacts, quick.tally.contacts);
        assert!(quick.tally.contacts > 100 && quick.tally.tested < 8000);
    }

    #[test]
    fn with_every_fish_on_one_spot_a_tick_and_a_frame_stay_small() {
        let mut pile = school(200_000, 16.0);
        for _ in 0..3 {
            assert!(pile.tally.tested <= 6 * 200_000, "{}", pile.tally.tested);
            pile.tick(1.0);
        }
        let mut drawn = 0;
        pile.sample(Rect::new(0.0, 0.0, 320.0, 200.0), 250, &mut |_| drawn += 1);
        assert!((150..=250).contains(&drawn));

        pile.brute = Some(Default::default());
        pile.tick(1.0);
        assert!(pile.brute.is_some_and(|(_, so_far)| (1..500_000).contains(&so_far.tested)));
    }
}
