//! Going from one level to another, afresh or as it was left.

use super::Play;
use super::body::{Body, Origin, Slot};
use super::links::Link;
use super::state::{Counter, State};
use crate::rules::language::{Trigger, Verb};
use crate::rules::program::{Kinds, Phrase, rounded};
use crate::scene::Tick;
use std::mem::{swap, take};
use std::rc::Rc;

pub struct NextLevel {
    pub level: usize,
    rule: Option<usize>,
    /// The `go to level` or `enter level` that asked, if one did.
    action: Option<Phrase<Verb>>,
    /// The counter has its new value already.
    is_counted: bool,
}

/// The players and what is attached to them, each with its slot, on their way to another room.
#[derive(Default)]
struct Party {
    bodies: Vec<(Slot, Body)>,
    links: Vec<Link>,
}

impl Play<'_> {
    /// Past the last level, the reader wins.
    pub(super) fn go_to_level(&mut self, level: usize, rule: Option<usize>, tick: &mut Tick) {
        let next = NextLevel { level, rule, action: None, is_counted: false };
        match level < self.program.levels.len() {
            true => drop(self.scratch.next_level.get_or_insert(next)),
            false => self.end(true, rule, tick),
        }
    }

    pub(super) fn travel_to_level(
        &mut self,
        action: &Phrase<Verb>,
        rule: Option<usize>,
        tick: &mut Tick,
    ) -> Option<()> {
        let level = (rounded(self.evaluate(&action.numbers[0])?) - 1.0) as usize;
        let is_first = self.scratch.next_level.is_none();
        self.go_to_level(level, rule, tick);
        self.scratch.next_level.as_mut().filter(|_| is_first)?.action = Some(action.clone());
        Some(())
    }

    /// The level that a kept `level` counter says to begin with.
    pub(super) fn kept_level(&mut self, kept: &[Option<f64>]) -> usize {
        let counter = self.program.level_counter;
        let level = kept[counter].map_or(0.0, |kept| kept - self.first_value(counter));
        (level as usize).min(self.program.levels.len() - 1)
    }

    pub(super) fn forget_kept(&mut self, rule: Option<usize>) {
        for (index, counter) in self.program.counters.iter().enumerate() {
            if counter.kept_as.is_some() {
                self.state.counters[index] = Counter::at(self.first_value(index));
                self.scratch.has_changed = true;
                if index == self.program.level_counter && self.state.level > 0 {
                    self.scratch.next_level =
                        Some(NextLevel { level: 0, rule, action: None, is_counted: true });
                }
            }
        }
    }

    pub(super) fn change_level(&mut self, tick: &mut Tick) {
        while let Some(rule) = self.scratch.next_level.as_ref().map(|next| next.rule) {
            self.scratch.depth += 1;
            let goes = !self.is_runaway(rule) && !self.state.is_over;
            if goes {
                self.wind_up_level(tick);
            }
            let next = self.scratch.next_level.take().filter(|_| goes);
            let Some(NextLevel { level, action, is_counted, .. }) = next else { break };
            let old_counters = self.state.counters.clone();
            let counter = &mut self.state.counters[self.program.level_counter];
            if !is_counted {
                *counter = Counter::at(counter.value + level as f64 - self.state.level as f64);
            }
            let is_entering = action.as_ref().is_some_and(|action| action.word == Verb::Enter);
            self.show_new_level();
            if is_entering {
                self.state.rooms.resize(self.program.levels.len(), None);
            }
            let party = self.leave_room();
            let room = self.state.rooms.get_mut(level).and_then(take).filter(|_| is_entering);
            let is_fresh = room.is_none();
            match room {
                Some(room) => self.return_to(Rc::unwrap_or_clone(room)),
                None => self.lay_out(level),
            }
            // A room need not have a player of its own.
            if is_entering || self.state.player(self.program).is_none() {
                self.bring(party, is_entering);
            }
            if let Some(action) = action.filter(|action| action.place.is_some()) {
                self.arrive_at_door(&action);
            }
            let starts = is_fresh && self.state.now > 0;
            self.run_starts(if starts { &[Trigger::LevelStart] } else { &[] }, tick);
            if is_fresh {
                self.note_counts(old_counters);
            }
            self.run_queue(tick);
        }
        self.scratch.depth = 0;
    }

    /// Drops all that is about the bodies of a level that is no longer there.
    pub(super) fn forget_bodies(&mut self) {
        self.state.talks.iter_mut().for_each(|talk| talk.rest.forget_bodies());
        self.scratch.undos.iter_mut().for_each(|rest| rest.forget_bodies());
        self.scratch.placed.clear();
        self.state.partings.clear();
        self.scratch.routes.forget();
    }

    fn players(&self) -> Vec<Slot> {
        self.program
            .index
            .players
            .iter()
            .flat_map(|kind| &self.state.members[kind])
            .copied()
            .collect()
    }

    /// In a game of rooms, takes the players out of this one, and keeps it as it is.
    fn leave_room(&mut self) -> Party {
        if self.state.rooms.is_empty() {
            return Party::default();
        }
        // This lets go of the followers that have just been removed.
        self.pull_followers(false);
        let mut slots = self.players();
        let links = Vec::from_iter(self.state.links.extract_if(.., |link| link.joins(&mut slots)));
        let bodies = Vec::from_iter(slots.iter().map(|&slot| (slot, self.body(slot).clone())));
        slots.into_iter().for_each(|slot| self.take_out(slot));
        (self.state.waits, self.state.grab) = (Vec::new(), None);
        self.tidy();
        self.forget_bodies();
        let mut rooms = take(&mut self.state.rooms);
        rooms[self.state.level] = Some(Rc::new(self.state.snapshot()));
        self.state.rooms = rooms;
        self.scratch.work += 20 * self.state.bodies.bulk();
        Party { bodies, links }
    }

    fn return_to(&mut self, mut room: State) {
        let state = &mut *self.state;
        let away = state.time - room.time;
        room.bodies.change_all(&|body| body.born += away);
        (state.level, state.size, state.level_began) =
            (room.level, room.size, room.level_began + away);
        (state.bodies, state.world, state.members) = (room.bodies, room.world, room.members);
        (state.free, state.dead, state.links) = (room.free, room.dead, room.links);
        (state.hits, state.timers) = (room.hits, room.timers);
        for watch in self
            .program
            .index
            .watches
            .iter()
            .filter(|watch| watch.reads_bodies || watch.reads_counts)
        {
            swap(&mut state.matches[watch.rules[0]], &mut room.matches[watch.rules[0]]);
        }
        self.scratch.has_changed = true;
    }

    /// Puts the party in place of this room's own players. Unless `as_they_were`, they begin afresh.
    fn bring(&mut self, Party { bodies, mut links }: Party, as_they_were: bool) {
        let mut slots = Vec::new();
        for (old, body) in bodies {
            let is_player = self.program.index.players.has(body.kind);
            // A child that is itself a body is in every level, and there is still only one of it.
            let is_the_same = |other: &Body| {
                [other, &body].map(|it| (it.home.origin, it.home.template))
                    == [(Origin::Child, body.home.template); 2]
            };
            let is_its_like = |&slot: &Slot| {
                (is_player || is_the_same(self.body(slot)))
                    && slots.iter().all(|&(_, new)| new != slot)
            };
            let like = self.state.members[body.kind].iter().copied().find(is_its_like);
            let corner = match like.filter(|_| is_player) {
                Some(like) => self.body(like).picture().corner(),
                None if as_they_were => body.picture().corner(),
                None => body.home.corner,
            };
            like.into_iter().for_each(|like| self.take_out(like));
            let mut new = self.make(body.template);
            if as_they_were {
                (new.numbers, new.own, new.facing) = (body.numbers, body.own, body.facing);
                (new.shape, new.frame, new.squeeze) = (body.shape, body.frame, body.squeeze);
                (new.polygon, new.is_hidden) = (body.polygon, body.is_hidden);
                (new.born, new.is_mobile) = (body.born, body.is_mobile);
            }
            new.is_mobile &= body.leader.is_none();
            new.put_corner(corner);
            new.home.door = body.home.door.filter(|_| like.is_none() && !as_they_were);
            if !is_player {
                new.home.origin = body.home.origin;
            }
            let slot = self.add(new);
            if self.body(slot).home.door.is_some() {
                self.arrive_back(slot);
            }
            slots.push((old, slot));
        }
        let new_slot =
            |slot: Slot| slots.iter().find(|known| known.0 == slot).map_or(slot, |known| known.1);
        for link in &mut links {
            (link.follower, link.leader) = (new_slot(link.follower), new_slot(link.leader));
            self.body_mut(link.follower).leader = Some(link.leader);
            link.start_again(self.body(link.follower).centre());
        }
        self.state.links.append(&mut links);
    }

    fn arrive_at_door(&mut self, action: &Phrase<Verb>) {
        for slot in self.players() {
            self.unscoped(|play| play.move_to_place(slot, action));
            let kinds = action.source().map_or(Kinds::default(), |who| who.kinds);
            let door = self.under(slot, &|other| kinds.has(other.kind));
            let door = door.map(|door| self.body(door).kind);
            let body = self.body_mut(slot);
            (body.home.corner, body.home.door) = (body.picture().corner(), door);
            // Or `player on door` would send it straight back.
            self.note_conditions_on(slot, &|_| true);
        }
    }
}
