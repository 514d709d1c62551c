//! What changes as a game is played.

use super::bodies::Bodies;
use super::body::{Body, Own, Slot};
use super::camera::Camera;
use super::dialogue::Talk;
use super::hits::Hit;
use super::input::Input;
use super::levels::NextLevel;
use super::links::Link;
use super::places::Crowding;
use super::queue::Due;
use super::routes::Routes;
use super::scope::{Scope, Those};
use super::solids::Solids;
use super::threads::Paused;
use super::undo::{Fee, Move};
use crate::collide::{Polygon, Rect, Vec2, World};
use crate::rules::language::{Attribute, Trigger};
use crate::rules::program::{EDGES, KindId, Kinds, Program};
use crate::scene::{Cue, Error, Random};
use std::borrow::Cow;
use std::collections::VecDeque;
use std::rc::Rc;

/// All that one tick hands on to the next. It is plain data: a clone plays on the same.
#[derive(Clone)]
pub struct State {
    /// Ticks begun so far.
    pub now: u32,
    /// The seconds that have passed in the game, those of this tick, and when the level began.
    pub time: f64,
    pub dt: f64,
    pub level_began: f64,
    pub random: Random,
    /// Cosmetic rules draw from this one, so that they change nothing.
    pub cosmetic_random: Random,
    pub input: Input,

    /// The first four are the world's edges.
    pub bodies: Bodies,
    pub world: World<Slot>,
    /// The living bodies of each kind, and how many there were when the tick began.
    pub members: Vec<Vec<Slot>>,
    pub counts_before: Vec<usize>,
    pub free: Vec<Slot>,
    /// Removed in this tick, or earlier if waiting actions are about them.
    pub dead: Vec<Slot>,
    /// How many bodies have been made.
    pub births: f64,
    /// Each leader's link comes before those of its followers.
    pub links: Vec<Link>,
    /// The body that the reader is dragging, and the way from the pointer to its centre.
    pub grab: Option<(Slot, Vec2)>,
    /// The kinds whose bodies may turn by themselves, or have a hit shape that turns.
    pub turning: Kinds,
    /// Hits that are yet to be taken.
    pub hits: Vec<Hit>,
    /// Contacts that have ended, for `leaves`.
    pub partings: Vec<Those>,

    pub counters: Vec<Counter>,
    pub level: usize,
    pub size: Vec2,
    /// How fast time runs for the whole game, and for each kind.
    pub tempo: f64,
    pub tempos: Vec<f64>,
    /// For each rule, the seconds left on its timer: the game's at 0, or else by slot.
    pub timers: Vec<Vec<f64>>,
    /// For each rule, the bodies that its condition was last true of, in order.
    pub matches: Vec<Vec<[Slot; 2]>>,

    /// Actions that are waiting, each with the time when it goes on.
    pub waits: Vec<(f64, Paused)>,
    /// The dialogue that the reader is at is the last.
    pub talks: Vec<Talk>,
    pub pages_shown: u32,
    /// The game before each of the reader's moves, and as each level was left.
    pub past: VecDeque<Move>,
    pub rooms: Vec<Option<Rc<State>>>,

    /// When the player last made a hit that ran a rule or was with no solid.
    pub player_hit_at: Option<u32>,
    pub camera: Camera,
    /// What the last `music` named.
    pub music: String,
    pub is_over: bool,
    pub failure: Option<Error>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Counter {
    pub value: f64,
    /// What it has counted from in this tick, and since it was last set.
    pub before: f64,
    pub origin: f64,
}

impl Counter {
    pub fn at(value: f64) -> Self {
        Self { value, before: value, origin: value }
    }
}

/// Working space. Nothing in it outlasts a tick but its memory.
#[derive(Default)]
pub struct Scratch {
    pub scope: Scope,
    pub queue: VecDeque<Due>,
    /// How many rules led up to the one that is running.
    pub depth: usize,
    /// What this tick has cost so far, in rough units of one look at one body.
    pub work: usize,
    /// A counter or a count has changed since conditions were last looked at.
    pub has_changed: bool,
    /// The hit that is being taken: its number in this tick from 1, and its bodies.
    pub hit: Option<(u32, [Slot; 2])>,
    /// The rule whose turn it is, and how many signals deep.
    pub rule: Option<usize>,
    /// Those actions are its `data-else`.
    pub is_else: bool,
    pub signals: usize,
    /// The bodies that the present action leaves alone.
    pub spared: Vec<Slot>,
    /// A cosmetic rule is running.
    pub is_aside: bool,
    /// The level that is to be laid out when the tick ends.
    pub next_level: Option<NextLevel>,
    /// What is left of each list of actions that has asked to undo.
    pub undos: Vec<Paused>,
    /// What an undo in this tick would cost.
    pub fees: Vec<Fee>,
    /// The reader has tried a step in this tick, and has made a move.
    pub has_tried: bool,
    pub has_moved: bool,
    /// An action has run that is more than a sound or a signal.
    pub has_acted: bool,
    /// How many of the last `State::talks` have yet to begin.
    pub fresh_talks: usize,
    pub routes: Routes,
    /// The rules with an alternative that have run in this tick, and on which bodies.
    pub taken: Vec<(usize, Those)>,
    /// The same for a rule that toggles some of many bodies: each that it last ran for.
    pub toggled: Vec<(usize, Slot)>,
    /// The kind and the own numbers of the body whose first value is being worked out.
    pub unborn: Option<(KindId, Vec<Own>)>,
    /// Put somewhere in this tick, and so perhaps inside a solid.
    pub placed: Vec<Slot>,
    /// Events that are told once the hits have been taken.
    pub later: Vec<(Trigger, Slot)>,
    /// A search that has found no spot, and won't until a body leaves or moves.
    pub no_room: Option<(KindId, Crowding)>,
    /// The bodies that move in this tick, and the solids among them.
    pub movers: Vec<Slot>,
    pub solid_movers: Vec<Slot>,
    /// The movers that may have gone out of the world, or come back.
    pub crossers: Vec<Slot>,
    /// Those whose hit shapes turn in this tick.
    pub turners: Vec<Slot>,
    /// For each template, its last polygon and the picture that was for, so that cells share one.
    pub polygons: Vec<Option<(Rect, Polygon)>>,
    /// For any step of a tick that lists some bodies.
    pub slots: Vec<Slot>,
    pub order: Vec<Ranked>,
    /// The effects of this tick.
    pub cues: Vec<Cue>,
}

/// Something to sort, by two numbers and then by its index.
pub type Ranked = (f64, f64, usize);

pub fn sort(order: &mut [Ranked]) {
    order
        .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
}

impl State {
    pub fn new(program: &Program, random: Random) -> Self {
        let (kinds, rules) = (program.kinds.len(), program.rules.len());
        let mut counters = vec![Counter::default(); program.counters.len()];
        counters[program.level_counter] = Counter::at(1.0);
        Self {
            now: 0,
            time: 0.0,
            dt: 0.0,
            level_began: 0.0,
            cosmetic_random: Random::new(random.clone().between(0.0, 1.0).to_bits()),
            random,
            input: Input::new(program),
            bodies: Bodies::default(),
            world: World::with_paths(),
            members: vec![Vec::new(); kinds],
            counts_before: vec![0; kinds],
            free: Vec::new(),
            dead: Vec::new(),
            births: 0.0,
            links: Vec::new(),
            grab: None,
            turning: program.index.turning,
            hits: Vec::new(),
            partings: Vec::new(),
            counters,
            level: 0,
            size: Vec2::ZERO,
            tempo: 1.0,
            tempos: vec![1.0; kinds],
            timers: vec![Vec::new(); rules],
            matches: vec![Vec::new(); rules],
            waits: Vec::new(),
            talks: Vec::new(),
            pages_shown: 0,
            past: VecDeque::new(),
            rooms: vec![None; if program.index.has_rooms { program.levels.len() } else { 0 }],
            player_hit_at: None,
            camera: Camera::default(),
            music: String::new(),
            is_over: false,
            failure: None,
        }
    }

    pub fn solids<'a>(&'a self, program: &'a Program) -> Solids<'a> {
        Solids { templates: &program.templates, bodies: &self.bodies, size: self.size }
    }

    /// The same, beside the world to ask with it.
    pub fn world_and_solids<'a>(
        &'a mut self,
        program: &'a Program,
    ) -> (&'a mut World<Slot>, Solids<'a>) {
        (
            &mut self.world,
            Solids { templates: &program.templates, bodies: &self.bodies, size: self.size },
        )
    }

    pub fn living(&self) -> impl Iterator<Item = (Slot, Cow<'_, Body>)> {
        let all = (EDGES..self.bodies.len()).map(|slot| (slot, self.bodies.peek(slot)));
        all.filter(|(_, body)| body.is_alive())
    }

    /// Lists in order the players and the bodies that may be drawn in a window, among others.
    pub fn list_in_view(&self, program: &Program, window: Option<Rect>, slots: &mut Vec<Slot>) {
        slots.clear();
        slots.extend(self.bodies.awake());
        match window {
            Some(_) if self.bodies.terrain == 0 => {}
            Some(window) => {
                let near = self.world.query(window.grown(self.bodies.reach()));
                slots.extend(near.iter().map(|&id| self.world[id]));
                slots.extend(program.index.players.iter().flat_map(|kind| &self.members[kind]));
            }
            None => slots.extend(self.members.iter().flatten()),
        }
        slots.retain(|&slot| slot >= EDGES);
        // They mostly are in order, and the small build's sort would not notice.
        if !slots.is_sorted() {
            slots.sort_unstable();
        }
        slots.dedup();
    }

    /// The body that the reader plays: the first that is steered or jumps, or else a `player`.
    pub fn player(&self, program: &Program) -> Option<Slot> {
        self.first_of(program, program.index.players)
    }

    /// Whether the game stands still for a dialogue.
    pub fn is_talking(&self) -> bool {
        !self.talks.is_empty() && !self.is_over
    }

    /// A copy to come back to, with no past of its own.
    pub fn snapshot(&mut self) -> Self {
        let past = std::mem::take(&mut self.past);
        let copy = self.clone();
        self.past = past;
        copy
    }

    /// Of a role with many bodies, one may be steered or followed while the rest are not.
    pub fn first_of(&self, program: &Program, kinds: Kinds) -> Option<Slot> {
        kinds.iter().flat_map(|kind| &self.members[kind]).copied().min_by_key(|&slot| {
            let template = &program.templates[self.bodies[slot].template];
            (!template.has(Attribute::Camera), !template.is_steered())
        })
    }

    /// Whether the player has just made a hit, or overlaps a body that doesn't block it.
    pub fn is_player_hit(&self, program: &Program) -> bool {
        self.player_hit_at == Some(self.now)
            || self.player(program).is_some_and(|player| {
                let mut others = self
                    .world
                    .overlapping(self.bodies[player].collider())
                    .into_iter()
                    .map(|id| self.world[id]);
                others.any(|other| {
                    other != player && other >= EDGES && !self.solids(program).blocks(player, other)
                })
            })
    }
}
