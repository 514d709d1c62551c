//! What each action does.

use super::Play;
use super::body::{Body, Slot, masked};
use super::contacts::Arrival;
use super::places::Footprint;
use super::velocity::BOTH_AXES;
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Trigger, Verb};
use crate::rules::program::{Expr, KindId, Kinds, MOST_BODIES, Phrase, Quantity};
use crate::scene::{Arg, Error, Sound, Tick, text};

const TEMPOS: (f64, f64) = (0.01, 100.0);
pub const WORK_OF_A_BODY: usize = 20;

pub type Action = Phrase<Verb>;

impl Play<'_> {
    /// An action does nothing if it needs a body that isn't there.
    pub(super) fn act(
        &mut self,
        action: &Action,
        rule: Option<usize>,
        tick: &mut Tick,
    ) -> Option<()> {
        self.scratch.scope.frame.makings += 1;
        self.show_mishap(action);
        let mut for_each = |deed: fn(&mut Self, Slot, &Action) -> Option<()>| {
            self.each(action.subject()?, &mut |play, slot| {
                if play.body(slot).is_alive() && !play.is_runaway(rule) {
                    deed(play, slot, action);
                }
            });
            Some(())
        };
        match action.word {
            Verb::Change => match *action.quantity.as_ref()? {
                Quantity::Counter(counter) => self.change_counter(counter, action, rule, tick)?,
                Quantity::Own(..) => for_each(Self::change_own_number)?,
                _ => for_each(Self::change_property)?,
            },
            Verb::Spawn | Verb::Shoot => match action.source() {
                Some(who) => {
                    self.each(who, &mut |play, source| play.spawn_all(action, Some(source), rule))
                }
                None => self.spawn_all(action, None, rule),
            },
            Verb::Remove => self.each(action.who.as_ref()?, &mut Self::destroy),
            Verb::Turn => for_each(Self::turn)?,
            Verb::Move => for_each(Self::move_to_place)?,
            Verb::Step => for_each(Self::step_once)?,
            Verb::Reset => self.reset_all(action.who.as_ref()?, rule),
            Verb::Aim => for_each(|play, slot, action| {
                play.heading(action.way.as_ref()?, slot).map(|way| play.aim(slot, way))
            })?,
            Verb::Reverse => for_each(Self::reverse)?,
            Verb::Thrust => for_each(Self::thrust)?,
            Verb::Faster => {
                let factor = 1.0 + self.evaluate(&action.numbers[0])? / 100.0;
                let speed_up =
                    |tempo: &mut f64| *tempo = (*tempo * factor).max(TEMPOS.0).min(TEMPOS.1);
                match &action.who {
                    Some(who) => {
                        who.kinds.iter().for_each(|kind| speed_up(&mut self.state.tempos[kind]))
                    }
                    None => speed_up(&mut self.state.tempo),
                }
            }
            Verb::NextLevel => self.go_to_level(self.state.level + 1, rule, tick),
            Verb::RestartLevel => {
                self.go_to_level(self.state.level, rule, tick);
                (0..2).for_each(|player| self.give_a_breath(player));
            }
            Verb::Win => self.end(true, rule, tick),
            Verb::Lose => self.end(false, rule, tick),
            Verb::Sound if action.choice.is_some() && action.numbers.is_empty() => {
                tick.sound(Sound::ALL[action.choice?])
            }
            Verb::Sound => {
                let pitch = action.numbers.first();
                let semitones = self.aside_if(true, |play| play.evaluate(pitch?));
                tick.sound_named(&action.text, semitones.unwrap_or(0.0));
            }
            Verb::Music => self.state.music.clone_from(&action.text),
            Verb::Burst
            | Verb::Pop
            | Verb::Shake
            | Verb::Fade
            | Verb::Flash
            | Verb::Hide
            | Verb::Show => self.show_effect(action),
            Verb::Emit => {
                self.scratch.work += WORK_OF_A_BODY;
                tick.emit(&action.text);
                self.signal(&action.signal, rule, tick);
            }
            Verb::Animate => {
                for_each(|play, slot, _| play.body_mut(slot).picked_frame.take().map(drop))?
            }
            Verb::Shuffle => self.shuffle(action.who.as_ref()?),
            Verb::Attach | Verb::Trail => for_each(Self::attach)?,
            Verb::Stretch => for_each(Self::stretch)?,
            Verb::Detach => self.each(action.who.as_ref()?, &mut Self::detach),
            Verb::Checkpoint => for_each(Self::checkpoint)?,
            Verb::GoTo | Verb::Enter => self.travel_to_level(action, rule, tick)?,
            Verb::Forget => self.forget_kept(rule),
            // These decide which action comes next, so they belong to `run_thread`.
            Verb::Wait
            | Verb::Say
            | Verb::Undo
            | Verb::Repeat
            | Verb::Each
            | Verb::If
            | Verb::Else => {}
        }
        Some(())
    }

    pub(super) fn end(&mut self, won: bool, rule: Option<usize>, tick: &mut Tick) {
        tick.end(won);
        if !std::mem::replace(&mut self.state.is_over, true) {
            self.show_ending(won);
            // A rule's text goes with its `data-then`.
            self.log.ending =
                rule.filter(|&rule| self.program.rules[rule].has_caption && !self.scratch.is_else);
        }
    }

    fn spawn_all(&mut self, action: &Action, source: Option<Slot>, rule: Option<usize>) {
        let count = action.numbers.first().map_or(Some(1.0), |count| self.evaluate(count));
        for _ in 0..count.unwrap_or(0.0) as usize {
            if !self.has_room(rule) {
                break;
            }
            self.spawn(action, source);
        }
    }

    pub(super) fn has_room(&mut self, rule: Option<usize>) -> bool {
        self.scratch.work += WORK_OF_A_BODY;
        if self.population() >= MOST_BODIES {
            let message = text(
                "it spawns past the limit of {0} bodies. Remove the old ones, with data-edge=\"remove\", data-life or a rule.",
                "ものの数が上限の {0} 個を超えます。data-edge=\"remove\"、data-life、ルールのどれかで古いものを消してください。",
            );
            self.fail(rule, message, &[Arg::Count(MOST_BODIES)]);
        }
        !self.is_runaway(rule)
    }

    /// Terrain doesn't count toward the limit, but rules can set it going.
    pub(super) fn limit_movers(&mut self) {
        if self.scratch.movers.len() > MOST_BODIES && self.state.bodies.terrain > 0 {
            let message = text(
                "Rules have set too many cells going: at most {0} bodies can move. Move fewer of them.",
                "ルールで動き出したマスが多すぎます。動けるものは {0} 個までです。動かす数を減らしてください。",
            );
            self.stop(Error::new(message, &[Arg::Count(MOST_BODIES)]));
        }
    }

    fn one_kind_of(&mut self, kinds: Kinds) -> Option<KindId> {
        let choices = kinds.iter().count();
        kinds.iter().nth(if choices > 1 { self.state.random.below(choices) } else { 0 })
    }

    fn note_made(&mut self, slot: Slot) {
        let (kind, scope) = (self.body(slot).kind, &mut self.scratch.scope);
        scope.made.push((kind, slot, scope.frame.makings));
    }

    /// Makes one body, at a place whose anchor may be the body `source`.
    fn spawn(&mut self, action: &Action, source: Option<Slot>) -> Option<()> {
        let (is_shot, kind) = (action.word == Verb::Shoot, self.one_kind_of(action.kinds)?);
        let mut body = self.make(self.program.kinds[kind].template);
        if let Some(source) =
            source.filter(|_| is_shot || body.velocity == Vec2::ZERO && !body.keeps_angle)
        {
            body.facing = self.body(source).facing;
        }
        body.is_mobile |= is_shot;
        let place = action.place.as_ref()?;
        body.put_corner(self.corner_at(place, Footprint::of(&body), source)?);
        match source {
            _ if is_shot => body.shooter = source,
            Some(source) => self.put_beside_if_solid(&mut body, source),
            None => {}
        }
        // What takes the place of a cell is a cell too, as it would be by turning.
        if let Some(source) = source.map(|source| self.body(source))
            && !(source.is_mobile || body.is_mobile)
            && place.shifts.is_empty()
        {
            body.home.tile = source.home.tile;
        }
        let slot = self.add(body);
        self.note_made(slot);
        if is_shot {
            // With nothing to shoot at, it goes as it faces.
            let way = action.way.as_ref().and_then(|way| self.heading(way, slot));
            self.launch(slot, way.unwrap_or(self.body(slot).facing));
        }
        self.bring_into_view(slot);
        // Where the whole edge is a wall, it comes out beside that.
        self.body_mut(slot).was_moved = place.is_by_chance() && self.is_buried(slot);
        self.arrive(slot, Arrival::Made);
        self.notify(Trigger::Spawned, slot);
        Some(())
    }

    fn turn(&mut self, slot: Slot, action: &Action) -> Option<()> {
        use Attribute::{Bounce, Drag, Life, Speed, Vx, Vy};
        self.scratch.work += WORK_OF_A_BODY;
        let (kind, now) = (self.one_kind_of(action.kinds)?, Some(self.state.now));
        if action.turns_back && self.body(slot).turned_at == now {
            return None;
        }
        let (mut new, template) =
            (self.make(self.program.kinds[kind].template), self.program.template_of(kind));
        let old: &Body = self.body(slot);
        for own in &mut new.own {
            let start = template.start_of(own.name);
            let is_kept = start == Some(&Expr::Constant(0.0))
                || start == self.program.template_of(old.kind).start_of(own.name);
            *own = *old.own.iter().find(|old| is_kept && old.name == own.name).unwrap_or(own);
        }
        let has_velocity = template.has(Vx) || template.has(Vy);
        let goes_on = new.is_mobile
            || [Speed, Bounce, Drag].into_iter().any(|attribute| template.has(attribute));
        if !has_velocity && !new.keeps_angle {
            new.facing = old.facing;
        }
        if goes_on && !has_velocity {
            (new.velocity, new.stopped, new.is_mobile) = (old.velocity, old.stopped, true);
        }
        let is_in_a_step = old.route.step != Vec2::ZERO;
        // What goes on moving has the rest of its tick, and of its step. What doesn't stays where
        // it was hit, or in its cell if it is there to stay.
        if goes_on {
            new.put_centre(old.centre() - old.rewound);
            (new.rewound, new.motion, new.dt) = (old.rewound, old.motion, old.dt);
            new.route.owed = old.route.owed;
            if is_in_a_step && (new.is_stepper() || !template.is_driven && !has_velocity) {
                (new.route.step, new.route.left, new.route.step_speed) =
                    (old.route.step, old.route.left, old.route.step_speed);
            }
        } else if is_in_a_step && !template.has(Life) {
            new.put_centre(old.centre() - old.rewound + old.route.left);
        } else {
            new.put_centre(old.centre());
        }
        if new.is_stepper() {
            let is_free = !old.is_stepper() && !is_in_a_step && old.motion != Vec2::ZERO;
            new.route.goal = match is_free {
                true => Some(self.middle_of_cell(new.destination())),
                false => old.route.goal.filter(|_| old.is_stepper()),
            };
            // A step is its only way of going.
            if template.is_driven {
                let falling = BOTH_AXES - new.walking_axes();
                (new.velocity, new.stopped) =
                    (masked(new.velocity, falling), masked(new.stopped, falling));
            }
        }
        // The later hits of this tick were found for the old shape, so they stand only if it is all there.
        let growth = new.shape.bounds().size() - old.shape.bounds().size();
        new.was_teleported = old.was_teleported
            || !goes_on && old.motion != Vec2::ZERO
            || growth.x.min(growth.y) < 0.0
            || new.polygon.is_some();
        new.turned_at = now;
        // It stays attached, unless it is now something that moves by itself.
        new.leader = old.leader;
        self.replace(slot, new);
        self.note_made(slot);
        self.arrive(slot, Arrival::Made);
        Some(())
    }
}
