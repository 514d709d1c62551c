//! What the reader wants the player to do next. A wish made during a step waits for its end.

use super::crowd::Crowd;
use super::floor::WAYS;
use super::route;
use crate::scene::{Button, Tick};

/// A tap this many cells from a villager's middle means the villager: thumbs are wider than tiles.
const TAP_REACH: f64 = 0.9;

/// A slow tap is still a tap, though the player has set off toward it.
const TAP_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Cell(usize),
    Villager(usize),
}

#[derive(Default)]
pub struct Controls {
    /// Ways are places in [`WAYS`].
    pressed: Option<usize>,
    held: Option<usize>,
    action: bool,
    /// Where a tap has sent the player.
    pub goal: Option<Goal>,
}

pub enum Wish {
    Step(usize),
    Talk,
}

impl Controls {
    pub fn listen(&mut self, tick: &Tick, crowd: &Crowd, is_talking: bool) {
        let pull = tick.steering(crowd.walkers[0].rect.centre());
        self.held = match (pull.x, pull.y) {
            (0.0, 0.0) => None,
            (x, y) if x.abs() > y.abs() => Some(if x < 0.0 { 1 } else { 2 }),
            (_, y) => Some(if y < 0.0 { 3 } else { 0 }),
        };
        // Of several buttons, the newest wins.
        for hold in tick.input.holds() {
            let way = WAYS.iter().position(|&button| button == hold.button);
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
                self.goal = Some(goal_at(pointer.at + tick.camera, crowd));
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
        crowd.walkers[0].facing =
            (0..4).find(|&way| crowd.floor.beside(here, way) == Some(cell))?;
        Some(Wish::Talk)
    }
}

fn goal_at(point: crate::collide::Vec2, crowd: &Crowd) -> Goal {
    let mut nearest = (crowd.walkers[0].rect.w * TAP_REACH, Goal::Cell(crowd.floor.cell_at(point)));
    for (index, walker) in crowd.walkers.iter().enumerate().skip(1) {
        let distance = (walker.rect.centre() - point).length();
        if distance < nearest.0 {
            nearest = (distance, Goal::Villager(index));
        }
    }
    nearest.1
}
