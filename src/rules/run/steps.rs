//! Moving a cell at a time.

use super::Play;
use super::actions::Action;
use super::body::{Slot, masked};
use super::contacts::Arrival;
use super::drive::Aim;
use super::edges::{sides, sides_beyond};
use super::forgiveness::Taps;
use super::input::Step;
use super::travel::WORK_OF_A_SOLID;
use super::velocity::BOTH_AXES;
use crate::collide::{List, Push, Response, Vec2};
use crate::rules::language::{Attribute, Edge, Movement, Trigger, Way};
use crate::rules::program::{OUTWARD, Template, side_toward};
use crate::scene::Tick;

/// The other bodies that are asked to take the same step, and so may be about to leave their cells.
#[derive(Clone, Copy)]
enum Company {
    None,
    /// By the same press of the reader's.
    Steered,
    /// By the same action.
    Chosen,
}

impl Play<'_> {
    /// Begins a body's next step, if it is between two.
    pub(super) fn choose_step(&mut self, slot: Slot, aim: Option<Aim>, tick: &Tick) {
        // A rule has frozen it, so what is pressed meanwhile is not saved up.
        if self.body(slot)[Attribute::Speed] == 0.0 {
            return self.body_mut(slot).route.taps = Taps::default();
        }
        let asked = self.state.input.step(
            self.body(slot),
            self.template(slot),
            &self.program.controls,
            tick,
        );
        let goes_forward = aim.is_some_and(|(own, _)| own.word == Movement::Forward);
        if let Some(asked) = asked {
            self.remember(slot, asked, goes_forward, tick);
        }
        if self.body(slot).route.left != Vec2::ZERO || self.return_to_grid(slot) {
            return;
        }
        let onward = OUTWARD[side_toward(self.body(slot).facing.unit())];
        // Having wrapped round, it comes back in before it does anything else, unless a raft brings it.
        let beyond = sides_beyond(self.body(slot).picture(), self.state.size);
        if let Some(edge) =
            sides(beyond).find(|&edge| self.template(slot).edges[edge] == Edge::Wrap)
            && self.raft_under(slot).is_none()
        {
            if !self.try_step(slot, -OUTWARD[edge]) {
                self.try_step(slot, OUTWARD[edge]);
            }
            return;
        }
        let mut taps = self.body(slot).route.taps;
        if goes_forward {
            // A turn waits for its opening, until the reader asks for another.
            while taps.len() > 1
                && !taps.first().is_some_and(|turn| self.is_open(slot, turn, false))
            {
                taps.pop();
            }
            let turn = taps
                .first()
                .filter(|&turn| self.is_open(slot, turn, false))
                .and_then(|_| taps.pop());
            self.try_step(slot, turn.unwrap_or(onward));
        } else {
            let tap = taps.pop();
            let way = tap.or(asked.filter(|asked| asked.repeats).map(|asked| asked.way));
            let was = std::mem::replace(
                &mut self.body_mut(slot).route.asked,
                way.or(asked.map(|asked| asked.way)),
            );
            match (way, asked, aim) {
                (Some(way), ..) => {
                    if tap.is_some() || was != Some(way) {
                        self.draw_back(slot, way);
                    }
                    self.scratch.has_tried = true;
                    self.scratch.has_moved |= self.step_among(slot, way, Company::Steered);
                }
                // Leaning on a wall is one contact, not one for the press and another for its repeat.
                (None, Some(asked), _) => drop(self.is_open(slot, asked.way, true)),
                (None, None, Some(aim)) => self.step_by_itself(slot, aim, onward),
                (None, None, None) => {}
            }
        }
        self.body_mut(slot).route.taps = taps;
    }

    /// Queues what the reader asks for. An `exact` game keeps only the latest.
    fn remember(&mut self, slot: Slot, asked: Step, goes_forward: bool, tick: &Tick) {
        let Template { steer: axes, player, .. } = *self.template(slot);
        let (facing, is_exact) = (self.body(slot).facing.unit(), self.program.is_exact);
        let taps = &mut self.body_mut(slot).route.taps;
        if is_exact || !asked.is_by_button {
            if asked.is_fresh || goes_forward {
                *taps = Taps::default();
                taps.push(asked.way);
            }
            return;
        }
        let fresh = tick
            .input
            .holds()
            .iter()
            .filter(|hold| hold.ticks == 0)
            .map(|hold| hold.button.direction_for(player));
        for way in fresh
            .filter(|way| way.dot(axes) != 0.0)
            .chain((goes_forward && !asked.is_fresh && taps.len() == 0).then_some(asked.way))
        {
            // What never stops needs no order to go on, and can make two quick turns.
            if goes_forward && taps.len() == 2 {
                taps.pop();
            }
            if !goes_forward || taps.first().unwrap_or(facing) != way {
                taps.push(way);
            }
        }
    }

    /// Sends a body that is off its grid to the nearest cell that is free, and says whether it did.
    fn return_to_grid(&mut self, slot: Slot) -> bool {
        let body = self.body(slot);
        // What rides on rafts has no grid to go back to.
        if body.knock > 0.0 || self.program.index.carried.has(body.kind) {
            return body.knock > 0.0;
        }
        let (size, off) = (body[Attribute::Step], body.off_route(self.template(slot)));
        let ways = |off: f64| match (off / size).round() * size - off {
            near if near.abs() < 1e-6 => [0.0; 2],
            near => [near, near - size * near.signum()],
        };
        let ([x, far_x], [y, far_y]) = (ways(off.x), ways(off.y));
        let ways = [(x, y), (far_x, y), (x, far_y), (far_x, far_y)].map(|(x, y)| Vec2::new(x, y));
        let Some(way) = ways.into_iter().find(|&way| {
            way == Vec2::ZERO || self.row_ahead(slot, way).is_some_and(|row| row.is_empty())
        }) else {
            return false;
        };
        self.body_mut(slot).route.left = way;
        way != Vec2::ZERO
    }

    fn step_by_itself(&mut self, slot: Slot, (own, aim): Aim, onward: Vec2) {
        if own.word == Movement::Seek {
            if aim.length() >= self.body(slot)[Attribute::Step] / 2.0 {
                self.try_step(slot, OUTWARD[side_toward(aim)]);
            }
            return;
        }
        let axes = masked(own.axes.unwrap_or(BOTH_AXES), self.body(slot).walking_axes());
        let onward = masked(onward, axes).unit().unwrap_or(Vec2::new(axes.x, 1.0 - axes.x));
        let mut best = (f64::MIN, -onward);
        for way in OUTWARD {
            let score = match own.word {
                _ if way.dot(axes) == 0.0 => continue,
                // On one axis there is no turning to take, so a chaser may turn back at any time.
                Movement::Chase | Movement::Flee if way == -onward && axes.x == axes.y => continue,
                Movement::Chase => way.dot(aim),
                Movement::Flee => -way.dot(aim),
                _ if way == -onward => continue,
                Movement::Wander => self.state.random.between(0.0, 1.0),
                _ if way == onward && !self.is_at_ledge(slot, way.x) => 0.0,
                _ => continue,
            };
            if score > best.0 && self.is_open(slot, way, own.word == Movement::Patrol) {
                best = (score, way);
            }
        }
        self.try_step(slot, best.1);
    }

    /// The action `step`. Of the two sides that a slanting way lies between, the nearer is tried first.
    pub(super) fn step_once(&mut self, slot: Slot, action: &Action) -> Option<()> {
        // A turn is never lost, however fast the turns come.
        if self.body(slot).route.step != Vec2::ZERO && self.body(slot).route.left != Vec2::ZERO {
            self.leave_step(slot, false);
            self.move_to(slot, self.body(slot).picture().corner(), Arrival::Shifted);
            self.notify(Trigger::Steps, slot);
        }
        let facing = self.body(slot).facing.unit();
        let aim = action.way.as_ref().map_or(Some(facing), |way| self.heading(way, slot))?;
        let first = OUTWARD[side_toward(aim)];
        let second = (aim - first * aim.dot(first)).unit().filter(|_| action.way.is_some());
        self.body_mut(slot).is_mobile = true;
        let way = second.filter(|&second| {
            !self.is_open(slot, first, false) && self.is_open(slot, second, false)
        });
        self.draw_back(slot, way.unwrap_or(first));
        let is_one_way = action.way.as_ref().is_some_and(|way| way.word == Way::Straight);
        let company = if is_one_way { Company::Chosen } else { Company::None };
        self.step_among(slot, way.unwrap_or(first), company);
        Some(())
    }

    /// Ends a body's contact with what stops a step, so that a fresh try is a fresh hit.
    fn draw_back(&mut self, slot: Slot, way: Vec2) {
        for push in self.row_ahead(slot, way * self.stride(slot)).iter().flatten() {
            if push.by == Vec2::ZERO && self.state.world[push.pusher] == slot {
                self.end_contact(slot, self.state.world[push.pushed], push.normal);
            }
        }
    }

    /// A body without `data-step` steps only when a rule says so, and then by a cell.
    fn stride(&self, slot: Slot) -> f64 {
        let body = self.body(slot);
        if body.is_stepper() { body[Attribute::Step] } else { self.program.cell }
    }

    /// Begins a step if the way is open, with all that it pushes, and says whether it was.
    fn try_step(&mut self, slot: Slot, way: Vec2) -> bool {
        self.step_among(slot, way, Company::None)
    }

    fn step_among(&mut self, slot: Slot, way: Vec2, company: Company) -> bool {
        self.body_mut(slot).look_along(way);
        let Some(row) = self.open_row(slot, way, true, company) else { return false };
        let (step, body) = (way * self.stride(slot), self.body_mut(slot));
        let speed = body[Attribute::Speed] * body.dt;
        (body.route.step, body.route.left, body.route.step_speed) = (step, step, 0.0);
        body.route.is_backward = false;
        for push in row.into_iter().filter(|push| push.by != Vec2::ZERO) {
            let pushed = self.body_mut(self.state.world[push.pushed]);
            (pushed.route.step, pushed.route.left, pushed.route.step_speed) = (step, step, speed);
            pushed.look_along(way);
        }
        true
    }

    fn is_open(&mut self, slot: Slot, way: Vec2, leans: bool) -> bool {
        self.open_row(slot, way, leans, Company::None).is_some()
    }

    /// What a step that way would push, if nothing stops it. If the body `leans`, it hits what is there.
    fn open_row(
        &mut self,
        slot: Slot,
        way: Vec2,
        leans: bool,
        company: Company,
    ) -> Option<List<Push>> {
        let row = self.row_ahead(slot, way * self.stride(slot))?;
        let mut is_open = true;
        for push in &row {
            let [pusher, pushed] = [push.pusher, push.pushed].map(|id| self.state.world[id]);
            if push.by == Vec2::ZERO && self.makes_way(pushed, slot, way, company) {
                continue;
            }
            if leans {
                self.press_on(pusher, pushed, push.normal);
            }
            // What is pushed over an edge that wraps needs room on the other side.
            let (picture, shape) = (
                self.body(pushed).picture().moved(push.by),
                self.body(pushed).shape.moved(push.by),
            );
            let lap = self.wrapped(pushed, picture).corner() - picture.corner();
            is_open &= push.by != Vec2::ZERO
                && (lap == Vec2::ZERO || self.solids_over(pushed, shape.moved(lap)).0 == 0);
        }
        is_open.then_some(row)
    }

    /// Whether a body takes the same step as the one `behind` it, and will keep ahead.
    fn makes_way(&mut self, slot: Slot, behind: Slot, way: Vec2, company: Company) -> bool {
        let [first, second] = [slot, behind].map(|it| self.template(it));
        let is_asked = match company {
            Company::None => false,
            Company::Steered => {
                self.body(slot).is_stepper()
                    && first.steer.dot(way) != 0.0
                    && first.player == second.player
            }
            Company::Chosen => self.scratch.scope.chosen.contains(&slot),
        };
        let pace =
            |it: Slot| self.body(it)[Attribute::Speed] * self.state.tempos[self.body(it).kind];
        let left = self.body(slot).route.left;
        // Looking only ahead, it can't go round in a circle.
        is_asked
            && (self.body(slot).centre() - self.body(behind).centre()).dot(way) > 0.0
            && pace(slot) >= pace(behind)
            && self.stride(slot) >= self.stride(behind)
            && (left == way * self.stride(slot)
                || left == Vec2::ZERO && self.open_row(slot, way, false, company).is_some())
    }

    fn row_ahead(&mut self, slot: Slot, step: Vec2) -> Option<List<Push>> {
        let id = self.body(slot).id.filter(|_| !self.is_overworked(slot))?;
        let (world, solids) = self.state.world_and_solids(self.program);
        Some(world.row_ahead(id, step, |&mover, &other| {
            self.scratch.work += WORK_OF_A_SOLID;
            let (response, pushed) = (solids.response(mover, other)?, &solids.bodies[other]);
            let pushes = solids.templates[solids.bodies[mover].template].roles(Attribute::Pushes);
            let yields = pushes.has(pushed.kind)
                && pushed.route.left == Vec2::ZERO
                && (response != Response::OneWay || step.y > 0.0);
            Some(if yields { Response::Push } else { response })
        }))
    }
}
