//! What each action does.

use super::Play;
use super::body::Slot;
use super::contacts::Arrival;
use super::places::Footprint;
use crate::collide::Vec2;
use crate::rules::language::{Trigger, Verb};
use crate::rules::program::{KindId, Kinds, MOST_BODIES, Phrase, Quantity};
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
                let is_spared = play.scratch.spared.contains(&slot);
                if play.body(slot).is_alive() && !is_spared && !play.is_runaway(rule) {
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

    pub(super) fn one_kind_of(&mut self, kinds: Kinds) -> Option<KindId> {
        let choices = kinds.iter().count();
        kinds.iter().nth(if choices > 1 { self.state.random.below(choices) } else { 0 })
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
        let maker = source.and_then(|source| self.just(source)[0]);
        self.scratch.scope.note_made(kind, slot, maker);
        if is_shot {
            // With nothing to shoot at, it goes as it faces.
            let way = action.way.as_ref().and_then(|way| self.heading(way, slot));
            self.launch(slot, way.unwrap_or(self.body(slot).facing.unit()));
        }
        self.bring_into_view(slot);
        // Where the whole edge is a wall, it comes out beside that.
        self.body_mut(slot).was_moved = place.is_by_chance() && self.is_buried(slot);
        self.arrive(slot, Arrival::Made);
        self.notify(Trigger::Spawned, slot);
        Some(())
    }
}
