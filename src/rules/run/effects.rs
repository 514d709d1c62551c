//! Effects: those that a rule asks for, and those that the element's `effects` adds unasked. Nothing
//! here may change the play.

use super::Play;
use super::actions::Action;
use super::body::Slot;
use super::places::Footprint;
use super::properties::is_shift;
use crate::collide::{Rect, Vec2};
use crate::rules::language::{Trigger, Verb};
use crate::rules::program::{EDGES, Quantity, Rule, SCORE};
use crate::scene::{Cue, Sound};
use std::rc::Rc;

/// How long a body has the look `flash`, and how soon it can have it again: 2.5 times a second.
pub const FLASH_TICKS: u32 = 20;
const FLASH_PERIOD: u32 = 24;
/// A tick has no more bursts and pops than this, however much is removed in it.
const MOST_CUES: usize = 24;
/// Scores that are nearer to each other than this float up as their sum.
const NEAR: f64 = 24.0;
/// Where a win's bursts go off, as shares of the stage.
const FIREWORKS: [(f64, f64); 3] = [(0.2, 0.36), (0.5, 0.22), (0.8, 0.36)];

impl Play<'_> {
    /// Carries out one of the actions that are only seen.
    pub(super) fn show_effect(&mut self, action: &Action) {
        self.aside_if(true, |play| match action.source().or(action.who.as_ref()) {
            Some(who) => play.each(who, &mut |play, slot| {
                play.show_one(action, Some(slot));
            }),
            None => drop(play.show_one(action, None)),
        });
    }

    fn show_one(&mut self, action: &Action, slot: Option<Slot>) -> Option<()> {
        match action.word {
            Verb::Shake => self.cue(Cue::Shake),
            Verb::Fade => self.cue(Cue::Fade),
            Verb::Flash => self.flash(slot?),
            Verb::Hide | Verb::Show => {
                let is_hidden = action.word == Verb::Hide;
                // Or every cell of a role would be woken for nothing.
                if self.body(slot?).is_hidden != is_hidden {
                    self.body_mut(slot?).is_hidden = is_hidden;
                }
            }
            _ if self.scratch.cues.len() >= MOST_CUES => {}
            _ => {
                let at = self.draw_corner(action.place.as_ref()?, Footprint::POINT, slot)?;
                match action.numbers.first() {
                    Some(number) => {
                        let number = self.evaluate(number)?;
                        self.cue(Cue::Pop { at, number, is_change: false });
                    }
                    None => self.burst(at, slot),
                }
            }
        }
        Some(())
    }

    fn cue(&mut self, cue: Cue) {
        let is_seen = match cue {
            Cue::Burst { at, .. } => at.gaps(&self.view()).iter().all(|&gap| gap <= 0.0),
            Cue::Pop { at, is_change, .. } => is_change || self.view().grown(NEAR).contains(at),
            _ => {
                return self
                    .scratch
                    .cues
                    .extend((!self.scratch.cues.contains(&cue)).then_some(cue));
            }
        };
        if is_seen && self.scratch.cues.len() < MOST_CUES {
            self.scratch.cues.push(cue);
        }
    }

    fn view(&self) -> Rect {
        self.state.layout(self.program).camera(0.0)
    }

    fn burst(&mut self, at: Vec2, of: Option<Slot>) {
        let of = of.filter(|&slot| slot >= EDGES);
        let size = of.map_or(Vec2::ZERO, |slot| self.body(slot).frame.size());
        let child = of.map(|slot| self.template(slot).picture);
        self.cue(Cue::Burst { at: Rect::around(at, size.x, size.y), child });
    }

    fn flash(&mut self, slot: Slot) {
        let now = self.state.now;
        if self.body(slot).flashed_at.is_none_or(|at| now.wrapping_sub(at) >= FLASH_PERIOD) {
            self.body_mut(slot).flashed_at = Some(now);
        }
    }

    /// Removes a body that a rule or a wound has done away with, rather than an edge or its age.
    pub(super) fn destroy(&mut self, slot: Slot) {
        if self.log.has_effects && self.scratch.cues.len() < MOST_CUES && self.is_seen_to_go(slot) {
            self.burst(self.body(slot).centre(), Some(slot));
            if self.is_player(slot) {
                self.cue(Cue::Shake);
            }
        }
        self.remove(slot);
    }

    fn is_seen_to_go(&self, slot: Slot) -> bool {
        let body = self.body(slot);
        let world = Rect::new(0.0, 0.0, self.state.size.x, self.state.size.y);
        let is_at_an_edge = self.those().any(|that| that < EDGES) && !self.is_player(slot);
        let is_unseen = |rule: &Rule| {
            let is_setting_up = matches!(rule.trigger.word, Trigger::Start | Trigger::LevelStart);
            // A sword that a rule takes out and puts away again has not been destroyed.
            let is_own = rule.deeds().any(|action| action.kinds.has(body.kind));
            rule.uses(Verb::Burst)
                || is_setting_up && self.state.time - self.state.level_began <= self.state.dt
                || is_own && !rule.about.has(body.kind)
        };
        body.is_alive()
            && !body.is_hidden
            && body.born < self.state.time.max(f64::MIN_POSITIVE)
            && self.template(slot).drawing.is_sprite()
            && world.contains(body.centre())
            && !is_at_an_edge
            && !self.running().is_some_and(is_unseen)
    }

    /// Follows a change of a counter, or of a number of the body in `owner`.
    pub(super) fn show_change(&mut self, action: &Action, owner: Option<Slot>, by: f64) {
        let Some(quantity) = action.quantity.as_ref().filter(|_| self.log.has_effects) else {
            return;
        };
        // A number that is set afresh has not been won or lost.
        if by == 0.0 || !is_shift(action) || self.is_routine() {
            return;
        }
        if let Quantity::Counter(counter) = *quantity
            && self.is_a_score(counter, by)
            && !self.running().is_some_and(|rule| rule.uses(Verb::Pop))
        {
            self.float(by);
        }
        let is_a_cost = by < 0.0 && !self.is_by_a_key();
        match owner {
            Some(slot) if is_a_cost && self.is_vital(quantity) => self.hurt(slot),
            None if is_a_cost && self.is_vital(quantity) => self.hurt_reader(),
            _ => {}
        }
    }

    /// Follows an action that is not a change of a number, just before it is carried out.
    pub(super) fn show_mishap(&mut self, action: &Action) {
        let is_a_mishap = match action.word {
            _ if !self.log.has_effects => false,
            Verb::Lose => true,
            Verb::Sound => action.choice == Sound::ALL.iter().position(|&it| it == Sound::Hurt),
            Verb::RestartLevel => !self.is_by_a_key(),
            Verb::Reset => {
                let is_players = self.program.index.players.iter().any(|it| action.acts_on(it));
                // After a goal, both sides go back to their places unhurt.
                is_players && self.those().any(|that| self.is_player(that))
            }
            _ => false,
        };
        // A cry is somebody else's unless the player is there.
        if is_a_mishap && (action.word != Verb::Sound || self.those().any(|it| self.is_player(it)))
        {
            self.hurt_reader();
        }
    }

    /// What was to be seen in the old level goes with it.
    pub(super) fn show_new_level(&mut self) {
        if self.log.has_effects {
            self.scratch.cues.retain(|&cue| cue == Cue::Shake);
            self.cue(Cue::Fade);
        }
    }

    /// A win has fireworks.
    pub(super) fn show_ending(&mut self, won: bool) {
        let view = self.view();
        for (x, y) in FIREWORKS.into_iter().filter(|_| won) {
            let (centre, size) = (view.corner() + Vec2::new(view.w * x, view.h * y), view.w / 7.0);
            if self.log.has_effects {
                self.cue(Cue::Burst { at: Rect::around(centre, size, size), child: None });
            }
        }
    }

    fn hurt(&mut self, slot: Slot) {
        self.flash(slot);
        if self.is_player(slot) {
            self.cue(Cue::Shake);
        }
    }

    fn hurt_reader(&mut self) {
        self.cue(Cue::Shake);
        let Some(player) = self.those().find(|&that| self.is_player(that)) else { return };
        self.flash(player);
        if self.scratch.hit.is_some() && !self.running().is_some_and(|it| it.uses(Verb::Burst)) {
            let at = Rect::around(self.body(player).centre(), 0.0, 0.0);
            let cue = Cue::Burst { at, child: None };
            if !self.scratch.cues.contains(&cue) {
                self.cue(cue);
            }
        }
    }

    /// Floats points up from where they were earned.
    fn float(&mut self, points: f64) {
        let trigger = self.running().map(|rule| rule.trigger.word);
        let bodies = || self.those().filter(|&that| that >= EDGES);
        // Of a shot and its target, or a player and a coin, it is the second.
        let earner = |slot: &Slot| (!self.is_player(*slot), self.body(*slot).shooter.is_none());
        let body = bodies().max_by_key(earner).map(|slot| self.body(slot).centre());
        let (view, player) = (self.view(), self.state.player(self.program));
        let place = (body.filter(|&at| view.grown(NEAR).contains(at)))
            .or((trigger == Some(Trigger::Tap)).then(|| self.state.input.pointer()))
            .or(player.map(|slot| self.body(slot).centre()))
            .unwrap_or(view.centre());
        for cue in &mut self.scratch.cues {
            if let Cue::Pop { at, number, is_change: true } = cue
                && (*at - place).length() < NEAR
            {
                return *number += points;
            }
        }
        self.cue(Cue::Pop { at: place, number: points, is_change: true });
    }

    /// In a game with no `score`, what the reader collects is counted by some other name.
    fn is_a_score(&self, counter: usize, by: f64) -> bool {
        let is_collecting = |rule: &Rule| {
            let first = rule.actions.iter().find_map(|action| match action.quantity {
                Some(Quantity::Counter(it)) if !self.program.counters[it].is_hidden => Some(it),
                _ => None,
            });
            matches!(rule.trigger.word, Trigger::Hit | Trigger::Tap)
                && first == Some(counter)
                && !rule.hurts()
        };
        match counter {
            _ if self.program.counters[counter].is_hidden => false,
            SCORE => true,
            _ => {
                let is_spare =
                    self.program.index.changes_score || counter == self.program.level_counter;
                by > 0.0 && !is_spare && self.running().is_some_and(is_collecting)
            }
        }
    }

    /// Whether the reader or a body is done for when this number runs out, as with lives but not keys.
    fn is_vital(&self, quantity: &Quantity) -> bool {
        let is_it = |read: &Quantity| match (read, quantity) {
            (Quantity::Own(_, read), Quantity::Own(_, own)) => read == own,
            _ => read == quantity,
        };
        let owners = quantity.owner().map(|who| who.kinds).unwrap_or_default();
        let is_fatal = |rule: &Rule| {
            let branches = rule.deeds().flat_map(|action| &action.tests);
            let mut tests = rule.trigger.tests.iter().chain(&rule.condition).chain(branches);
            (rule.uses(Verb::Lose)
                || rule.uses(Verb::RestartLevel)
                || owners.iter().any(|kind| rule.removes(kind)))
                && tests.any(|test| test.reads_any(&is_it))
        };
        matches!(quantity, Quantity::Property(..)) || self.program.rules.iter().any(is_fatal)
    }

    /// Whether the rule runs by the clock, or sets a level up, so that nothing has happened to anyone.
    fn is_routine(&self) -> bool {
        use Trigger::{After, Every, Hold, LevelStart, Start, Steps, Tick};
        self.is_caused_by(&|rule| match rule.trigger.word {
            Start | LevelStart | Hold => true,
            Steps => rule.condition.is_empty() && rule.trigger.who.is_none(),
            // A condition about a body makes an event of it, as in `player on lava`.
            Every | Tick | After => !rule.condition.iter().any(|test| test.who.is_some()),
            _ => false,
        })
    }

    /// What the reader has asked for by a key or a button is a price, and no wound.
    fn is_by_a_key(&self) -> bool {
        use Trigger::{Hold, Press, Release};
        self.is_caused_by(&|rule| {
            matches!(rule.trigger.word, Press | Release | Hold)
                || rule.trigger.word == Trigger::Markup && rule.element.inner[0].is_none()
        })
    }

    /// Whether the running rule is such a one, or for a signal, all that send it.
    fn is_caused_by(&self, is_such: &dyn Fn(&Rule) -> bool) -> bool {
        let Some(rule) = self.running() else { return false };
        if rule.trigger.word != Trigger::Signal {
            return is_such(rule);
        }
        let sends = |other: &&Rule| {
            other.trigger.word != Trigger::Signal
                && other.reach.iter().any(|actions| Rc::ptr_eq(actions, &rule.reach[0]))
        };
        self.program.rules.iter().filter(sends).all(is_such)
    }

    fn running(&self) -> Option<&Rule> {
        self.scratch.rule.map(|number| &self.program.rules[number])
    }

    /// The bodies and edges that the running rule is about.
    fn those(&self) -> impl Iterator<Item = Slot> + use<> {
        self.scratch.scope.frame.those.into_iter().flatten().map(|that| that.1)
    }

    fn is_player(&self, slot: Slot) -> bool {
        self.program.index.players.has(self.body(slot).kind)
    }
}
