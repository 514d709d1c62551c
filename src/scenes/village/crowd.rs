//! The walkers of one village.

use super::direction::Direction;
use super::floor::{Floor, TICKS_A_TILE, Walker};
use super::plan::{Person, Plan};
use crate::scene::{Arg, Error, Random, text};

/// A villager starts a step about once in this many ticks.
const WANDER_TICKS: f64 = 240.0;

#[derive(Clone)]
pub struct Crowd {
    pub floor: Floor,
    /// The player, then the villagers: first the plan's people, then those that `count` adds.
    pub walkers: Vec<Walker>,
    extra: Person,
}

impl Crowd {
    /// Refuses a `count` that [`Self::new`] couldn't find room for.
    pub fn check_room(plan: &Plan, count: usize) -> Result<(), Error> {
        let in_walls = plan.people.iter().filter(|person| plan.blocked[person.cell]).count();
        let room = plan.free_cells() + in_walls - 1;
        let message = text(
            "There is room for only {0} villagers. Lower count, or use a larger level.",
            "村人は {0} 人までしか入れません。count を減らすか、レベルを広げてください。",
        );
        if count > room {
            Err(Error::new(message, &[Arg::Count(room)]).at_attribute("count"))
        } else {
            Ok(())
        }
    }

    pub fn new(plan: Plan, count: Option<usize>, random: &mut Random) -> Self {
        let wanted = count.map_or(plan.people.len(), |count| count + 1);
        let cells: Vec<usize> = plan.people.iter().take(wanted).map(|person| person.cell).collect();
        let (mut free, mut walkers, mut floor) = (plan.free_cells(), Vec::new(), Floor::new(plan));
        for cell in cells {
            free -= usize::from(floor.is_free(cell));
            walkers.push(floor.stand(cell));
        }
        // Every set of free cells is as likely as any other.
        for cell in 0..floor.plan.blocked.len() {
            if walkers.len() < wanted && floor.is_free(cell) {
                if random.below(free) < wanted - walkers.len() {
                    walkers.push(floor.stand(cell));
                }
                free -= 1;
            }
        }
        Self { floor, walkers, extra: Person::default() }
    }

    pub fn person(&self, index: usize) -> &Person {
        self.floor.plan.people.get(index).unwrap_or(&self.extra)
    }

    /// The villager that the player faces.
    pub fn in_front(&self) -> Option<usize> {
        let cell = self.floor.ahead_of(&self.walkers[0])?;
        self.walkers.iter().position(|walker| walker.holds(cell))
    }

    /// Moves everyone on by a tick. All villagers may wander off but the fixed and the `listener`.
    pub fn advance(&mut self, speed: f64, listener: Option<usize>, random: &mut Random) {
        for index in 1..self.walkers.len() {
            let is_idle = self.walkers[index].is_resting() && !self.person(index).fixed;
            if is_idle
                && Some(index) != listener
                && random.between(0.0, WANDER_TICKS - TICKS_A_TILE) < speed
            {
                self.floor.try_step(&mut self.walkers[index], Direction::ALL[random.below(4)]);
            }
        }
        for walker in &mut self.walkers {
            self.floor.advance(walker, speed);
        }
    }
}
