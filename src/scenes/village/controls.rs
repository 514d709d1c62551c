//! What the reader wants the player to do next. A wish made during a step waits for its end.

use super::crowd::Crowd;
use super::direction::Direction;
use super::floor::Walker;
use super::route;
use crate::collide::Vec2;
use crate::scene::{Button, Tick};

/// A tap this many cells from a villager's middle means the villager: thumbs are wider than tiles.
const TAP_REACH: f64 = 0.9;

/// Where the CSS puts a bubble's middle, from its villager's top right corner, and how near a tap must be.
const BUBBLE: Vec2 = Vec2::new(8.0, -16.0);
const BUBBLE_REACH: f64 = 22.0;

/// A slow tap is still a tap, though the player has set off toward it.
const TAP_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Cell(usize),
    Villager(usize),
}

#[derive(Clone, Default)]
pub struct Controls {
    pressed: Option<Direction>,
    held: Option<Direction>,
    action: bool,
    /// Where a tap has sent the player.
    pub goal: Option<Goal>,
}

#[derive(Clone)]
pub enum Wish {
    Step(Direction),
    Talk,
}

impl Controls {
    /// `has_bubble` says which villagers have a **!** over them.
    pub fn listen(
        &mut self,
        tick: &Tick,
        crowd: &Crowd,
        is_talking: bool,
        has_bubble: &dyn Fn(usize) -> bool,
    ) {
        let pull = tick.steering(crowd.walkers[0].rect.centre());
        self.held = match (pull.x, pull.y) {
            (0.0, 0.0) => None,
            (x, y) if x.abs() > y.abs() => {
                Some(if x < 0.0 { Direction::Left } else { Direction::Right })
            }
            (_, y) => Some(if y < 0.0 { Direction::Up } else { Direction::Down }),
        };
        // Of several buttons, the newest wins.
        for hold in tick.input.holds() {
            let way = Direction::of(hold.button);
            self.held = way.or(self.held);
            self.pressed = way.filter(|_| hold.ticks == 0).or(self.pressed);
        }
        self.action |= tick.input.pressed(Button::Action);
        for pointer in tick.input.pointers() {
            let is_tap = pointer.is_tap_within(TAP_TICKS);
            if pointer.anchor.is_some() && is_talking {
                self.pressed = self.held;
            } else if is_tap && is_talking {
                self.action = true;
            } else if is_tap {
                self.goal = Some(goal_at(pointer.at + tick.camera, crowd, has_bubble));
                self.held = None;
            }
        }
        // Only a new press walks out of a conversation.
        self.held = self.held.filter(|_| !is_talking);
        if self.held.or(self.pressed).is_some() {
            self.goal = None;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.pressed.is_none() && self.goal.is_none() && !self.action
    }

    /// Takes the next wish, for a player that is at rest.
    pub fn next(&mut self, crowd: &mut Crowd) -> Option<Wish> {
        if let Some(way) = self.pressed.take() {
            return Some(Wish::Step(way));
        } else if std::mem::take(&mut self.action) {
            return Some(Wish::Talk);
        } else if let Some(way) = self.held {
            return Some(Wish::Step(way));
        }
        let (goal, here) = (self.goal?, crowd.walkers[0].to);
        let cell = match goal {
            Goal::Cell(cell) => cell,
            Goal::Villager(index) => crowd.walkers[index].to,
        };
        if let Some(way) = route::first_step(&crowd.floor, here, cell) {
            return Some(Wish::Step(way));
        }
        self.goal = None;
        crowd.walkers[0].facing = Direction::ALL
            .into_iter()
            .find(|&way| crowd.floor.plan.beside(here, way) == Some(cell))?;
        Some(Wish::Talk)
    }
}

fn goal_at(point: Vec2, crowd: &Crowd, has_bubble: &dyn Fn(usize) -> bool) -> Goal {
    let mut nearest = (f64::INFINITY, Goal::Cell(crowd.floor.cell_at(point)));
    for (index, Walker { rect, .. }) in crowd.walkers.iter().enumerate().skip(1) {
        let bubble =
            has_bubble(index).then_some((Vec2::new(rect.right(), rect.y) + BUBBLE, BUBBLE_REACH));
        for (middle, reach) in [(rect.centre(), rect.w * TAP_REACH)].into_iter().chain(bubble) {
            let distance = (middle - point).length();
            if distance < reach.min(nearest.0) {
                nearest = (distance, Goal::Villager(index));
            }
        }
    }
    nearest.1
}
