//! What rules do.

use super::Play;
use super::body::{Body, Slot, direction};
use super::rules::Scope;
use super::values::rounded;
use crate::collide::Vec2;
use crate::rules::script::{
    Action, Anchor, Change, Deed, Figure, KindId, Kinds, MOST_BODIES, Notice, Place, Property, Way,
};
use crate::scene::{Arg, Tick, text};

const MOST_COUNT: f64 = 1e15;
/// Properties stay within this, so that no sum of them overflows.
const MOST_PROPERTY: f64 = 1e7;
const TEMPOS: (f64, f64) = (0.01, 100.0);
const WORK_OF_A_BODY: usize = 20;

impl Change {
    fn apply(self, old: f64, number: f64, most: f64) -> f64 {
        let new = match self {
            Self::Set => number,
            Self::Add => old + number,
            Self::Subtract => old - number,
            Self::Multiply => old * number,
        };
        new.max(-most).min(most)
    }
}

impl Play {
    /// `rule` is `None` for the actions of `run()`.
    pub(super) fn carry_out(
        &mut self,
        actions: &[Action],
        rule: Option<usize>,
        scope: &Scope,
        tick: &mut Tick,
    ) {
        for action in actions {
            self.work += 1;
            if self.is_runaway(rule) {
                return;
            }
            self.act(action, rule, scope, tick);
        }
    }

    /// An action does nothing if it needs a body that isn't there.
    fn act(
        &mut self,
        action: &Action,
        rule: Option<usize>,
        scope: &Scope,
        tick: &mut Tick,
    ) -> Option<()> {
        match action {
            Action::Count(counter, change, value) => {
                let number = self.draw(value, true, scope)?;
                let counter = &mut self.counters[*counter];
                *counter = rounded(change.apply(*counter, number, MOST_COUNT));
                self.has_changed = true;
            }
            Action::Spawn { count, kinds, place, way } => {
                let spawn = |play: &mut Self, source: Option<Slot>, scope: &Scope| {
                    let count =
                        count.as_ref().map_or(Some(1.0), |count| play.draw(count, true, scope));
                    for _ in 0..count.unwrap_or(0.0) as usize {
                        if !play.has_room(rule) {
                            break;
                        }
                        play.spawn(*kinds, place, source, way.as_ref(), scope);
                    }
                };
                match place.anchor {
                    Anchor::Body(who) => {
                        self.each(who, scope, &mut |play, slot, scope| {
                            spawn(play, Some(slot), scope)
                        });
                    }
                    _ => spawn(self, None, scope),
                }
            }
            Action::Each(who, deed) => self.each(*who, scope, &mut |play, slot, scope| {
                if play.bodies[slot].is_alive() && !play.is_runaway(rule) {
                    play.do_to(slot, deed, scope);
                }
            }),
            Action::Faster(kind, gain) => {
                let factor = 1.0 + self.draw(gain, false, scope)? / 100.0;
                let tempo = kind.map_or(&mut self.tempo, |kind| &mut self.tempos[kind]);
                *tempo = (*tempo * factor).max(TEMPOS.0).min(TEMPOS.1);
            }
            Action::NextLevel if self.level + 1 < self.script.levels.len() => {
                self.next_level.get_or_insert((self.level + 1, rule));
            }
            Action::NextLevel => self.end(true, tick),
            Action::RestartLevel => {
                self.next_level.get_or_insert((self.level, rule));
            }
            Action::End { won } => self.end(*won, tick),
            Action::Sound(sound) => tick.sound(*sound),
            Action::Emit(name) => {
                self.work += WORK_OF_A_BODY;
                tick.emit(name);
            }
        }
        Some(())
    }

    fn end(&mut self, won: bool, tick: &mut Tick) {
        tick.end(won);
        self.is_over = true;
    }

    fn has_room(&mut self, rule: Option<usize>) -> bool {
        self.work += WORK_OF_A_BODY;
        if self.population() >= MOST_BODIES {
            let message = text(
                "it spawns past the limit of {0} bodies. Remove the old ones, with data-edge=\"remove\", data-life or a rule.",
                "ものの数が上限の {0} 個を超えます。data-edge=\"remove\"、data-life、ルールのどれかで古いものを消してください。",
            );
            self.fail(rule, message, &[Arg::Count(MOST_BODIES)]);
        }
        !self.is_runaway(rule)
    }

    /// Makes one body of one of `kinds`, at a place whose anchor may be the body `source`.
    fn spawn(
        &mut self,
        kinds: Kinds,
        place: &Place,
        source: Option<Slot>,
        way: Option<&Way>,
        scope: &Scope,
    ) -> Option<()> {
        let choices = kinds.iter().count();
        let kind = kinds.iter().nth(if choices > 1 { self.random.below(choices) } else { 0 })?;
        let mut body = self.make(&self.script.kinds[kind].design.clone());
        if let Some(source) = source.map(|source| &self.bodies[source])
            && (way.is_some() || body.velocity == Vec2::ZERO && !body.design.has(Figure::Angle))
        {
            body.facing = source.facing;
        }
        body.put_corner(self.corner_at(place, &body, source, scope)?);
        match (way, source) {
            (Some(_), _) => (body.shooter, body.is_mobile) = (source, true),
            (None, Some(source)) => self.put_beside_if_solid(&mut body, source),
            (None, None) => {}
        }
        let slot = self.add(body);
        if let Some(way) = way {
            // With nothing to shoot at, it goes as it faces.
            let way = self.heading(way, slot, scope).unwrap_or(self.bodies[slot].facing);
            self.bodies[slot].velocity = Vec2::ZERO;
            self.bodies[slot].aim(way);
        }
        self.notice(Notice::Spawned, slot);
        Some(())
    }

    fn do_to(&mut self, slot: Slot, deed: &Deed, scope: &Scope) -> Option<()> {
        match deed {
            Deed::Remove => self.remove(slot),
            Deed::Turn(kind) => self.turn(slot, *kind),
            Deed::Change(property, change, value) => {
                let number = self.draw(value, *property == Property::Health, scope)?;
                let old = self.bodies[slot].property(*property);
                self.set_property(slot, *property, change.apply(old, number, MOST_PROPERTY));
            }
            Deed::Move(place) => {
                let source = match place.anchor {
                    Anchor::Body(who) => Some(self.one(who, &Scope { each: None, ..*scope })?),
                    _ => None,
                };
                let corner = self.corner_at(place, &self.bodies[slot].likeness(), source, scope)?;
                self.put(slot, corner);
            }
            Deed::Reset => {
                let (design, corner) = self.bodies[slot].home.clone();
                let mut body = self.make(&design);
                body.put_corner(corner);
                self.work += WORK_OF_A_BODY;
                self.replace(slot, body);
            }
            Deed::Aim(way) => {
                let way = self.heading(way, slot, scope)?;
                self.bodies[slot].aim(way);
            }
            Deed::Reverse => {
                let body = &mut self.bodies[slot];
                body.set_velocity(-body.velocity);
                body.facing = -body.facing;
            }
            Deed::Thrust(gain) => {
                let gain = self.draw(gain, false, scope)?;
                let body = &mut self.bodies[slot];
                body.set_velocity(body.velocity + body.facing * gain);
            }
        }
        Some(())
    }

    fn turn(&mut self, slot: Slot, kind: KindId) {
        self.work += WORK_OF_A_BODY;
        let mut new = self.make(&self.script.kinds[kind].design.clone());
        let (old, design) = (&self.bodies[slot], new.design.clone());
        let has_velocity = design.has(Figure::Vx) || design.has(Figure::Vy);
        let goes_on = new.is_mobile
            || [Figure::Speed, Figure::Bounce, Figure::Drag]
                .into_iter()
                .any(|figure| design.has(figure));
        if !has_velocity && !design.has(Figure::Angle) {
            new.facing = old.facing;
        }
        if goes_on && !has_velocity {
            new.set_velocity(old.velocity);
            new.stopped = old.stopped;
        }
        if old.course.step_size > 0.0 && new.course.step_size > 0.0 {
            (new.course.step, new.course.left) = (old.course.step, old.course.left);
        }
        // What goes on moving has the rest of its tick. What doesn't stays where it was hit.
        if goes_on {
            new.put_centre(old.centre() - old.rewound);
            (new.rewound, new.motion, new.dt) = (old.rewound, old.motion, old.dt);
        } else {
            new.put_centre(old.centre());
        }
        new.has_jumped = old.has_jumped || !goes_on && old.motion != Vec2::ZERO;
        self.replace(slot, new);
    }

    fn put(&mut self, slot: Slot, corner: Vec2) {
        self.work += WORK_OF_A_BODY;
        let body = &mut self.bodies[slot];
        body.put_corner(corner);
        (body.has_jumped, body.motion) = (true, Vec2::ZERO);
        if body.design.path.is_empty() {
            body.course.left = Vec2::ZERO;
        }
        self.settle(slot);
    }

    fn set_property(&mut self, slot: Slot, property: Property, number: f64) {
        let body = &mut self.bodies[slot];
        let corner = body.picture().corner();
        body.is_mobile |= matches!(property, Property::Vx | Property::Vy | Property::Gravity);
        match property {
            Property::X => self.put(slot, Vec2::new(number, corner.y)),
            Property::Y => self.put(slot, Vec2::new(corner.x, number)),
            Property::Vx => (body.velocity.x, body.stopped.x) = (number, 0.0),
            Property::Vy => (body.velocity.y, body.stopped.y) = (number, 0.0),
            Property::Speed if body.design.is_driven() => body.speed = number.max(0.0),
            Property::Speed => {
                body.set_velocity(body.velocity.unit().unwrap_or(body.facing) * number)
            }
            Property::Angle if body.design.has(Figure::Angle) => body.facing = direction(number),
            Property::Angle => body.turn_to(direction(number)),
            Property::Gravity => body.gravity = number,
            Property::Health => {
                body.health = rounded(number);
                if body.health <= 0.0 {
                    self.remove(slot);
                }
            }
        }
    }
}

impl Body {
    /// A copy to measure by, without the memory of its contacts.
    pub fn likeness(&self) -> Self {
        Self {
            contacts: Vec::new(),
            design: self.design.clone(),
            course: self.course.clone(),
            home: self.home.clone(),
            ..*self
        }
    }

    /// Faces `way`, and goes that way if it is going.
    fn turn_to(&mut self, way: Vec2) {
        if self.velocity == Vec2::ZERO { self.facing = way } else { self.aim(way) }
    }
}
