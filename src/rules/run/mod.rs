//! Runs a [`Script`]. docs/reference.md gives the order of a tick.

mod actions;
pub mod body;
pub mod controls;
mod drive;
mod escape;
mod hits;
pub mod places;
mod population;
mod rules;
mod steps;
mod travel;
mod triggers;
mod values;

use super::script::{Action, EDGES, KindId, Kinds, Notice, SCORE, Script};
use crate::collide::{Vec2, World};
use crate::scene::{Error, Random, Tick};
use body::{Body, Slot};
use controls::Controls;
use hits::Hit;
use rules::{Due, Index, Memory, Scope};
use std::cell::Cell;
use std::rc::Rc;

pub use rules::Firing;

/// A whole turn of the hue that the stylesheet takes from a layer, so that a kind keeps its colour.
const LAYERS_IN_A_TIER: u16 = 360;

/// A game under way.
pub struct Play {
    pub script: Rc<Script>,
    index: Rc<Index>,
    random: Random,
    pub controls: Controls,

    /// The first four are the world's edges.
    pub bodies: Vec<Body>,
    world: World<Slot>,
    /// The living bodies of each kind.
    pub members: Vec<Vec<Slot>>,
    free: Vec<Slot>,
    /// Removed in this tick.
    dead: Vec<Slot>,
    /// Put somewhere in this tick, and so perhaps inside a solid.
    placed: Vec<Slot>,

    pub counters: Vec<f64>,
    pub level: usize,
    pub size: Vec2,
    /// The level that is to be laid out when the tick ends, and the rule that asked.
    next_level: Option<(usize, Option<usize>)>,
    /// How fast time runs for the whole game, and for each kind.
    tempo: f64,
    tempos: Vec<f64>,
    /// Ticks begun so far.
    pub now: u32,
    is_over: bool,
    /// The rule whose caption shows, and the tick when it stops.
    pub caption: Option<(usize, u32)>,
    /// When the player last made a hit that ran a rule or was with no solid.
    player_hit_at: Option<u32>,

    /// Where the camera stays once what it followed is gone.
    pub last_focus: Vec2,

    /// What each rule remembers.
    pub memories: Vec<Memory>,
    queue: std::collections::VecDeque<Due>,
    /// How many rules led up to the one that is running.
    depth: usize,
    /// A counter or a count has changed since comparisons were last looked at.
    has_changed: bool,
    /// What this tick has cost so far, in rough units of one look at one body.
    work: usize,
    failure: Option<Error>,

    hits: Vec<Hit>,
    /// What is noticed once the hits have been taken.
    later: Vec<(Notice, Slot)>,
    /// Working space.
    pub look: Cell<String>,
    movers: Vec<Slot>,
    chosen: Vec<Slot>,
    order: Vec<Ranked>,
    solid_moves: travel::SolidMoves,
}

/// Something to sort, by two numbers and then by its index.
type Ranked = (f64, f64, usize);

fn sort(order: &mut [Ranked]) {
    order
        .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
}

impl Play {
    pub fn new(script: Script, random: Random) -> Self {
        let script = Rc::new(script);
        let mut play = Self {
            index: Rc::new(Index::of(&script)),
            random,
            controls: Controls::of(&script),
            bodies: Vec::new(),
            world: World::with_paths(),
            members: vec![Vec::new(); script.kinds.len()],
            free: Vec::new(),
            dead: Vec::new(),
            placed: Vec::new(),
            counters: vec![0.0; script.counters.len()],
            level: 0,
            size: Vec2::ZERO,
            next_level: None,
            tempo: 1.0,
            tempos: vec![1.0; script.kinds.len()],
            now: 0,
            is_over: false,
            caption: None,
            player_hit_at: None,
            last_focus: Vec2::ZERO,
            memories: vec![Memory::default(); script.rules.len()],
            queue: std::collections::VecDeque::new(),
            depth: 0,
            has_changed: false,
            work: 0,
            failure: None,
            hits: Vec::new(),
            later: Vec::new(),
            look: Cell::new(String::with_capacity(32)),
            movers: Vec::new(),
            chosen: Vec::new(),
            order: Vec::new(),
            solid_moves: travel::SolidMoves::default(),
            script: script.clone(),
        };
        // Bodies may take their numbers from counters, and counters theirs from bodies.
        play.start_counters(false);
        play.lay_out(0);
        play.start_counters(true);
        play.note_conditions();
        play
    }

    pub fn advance(&mut self, tick: &mut Tick) {
        (self.now, self.work) = (self.now.wrapping_add(1), 0);
        self.controls.read(tick, self.script.stage);
        if self.now == 1 {
            self.start(tick);
        }
        self.take_input(tick);
        self.run_timers(tick);
        self.free_from_solids();
        if !self.is_over {
            self.drive(tick);
            self.travel();
            self.find_hits();
            self.take_hits(tick);
            self.finish_moves();
            self.watch_bodies(tick);
        }
        self.finish(tick);
    }

    /// Carries out actions from the page's script.
    pub fn obey(&mut self, actions: &[Action], tick: &mut Tick) {
        (self.work, self.depth) = (0, 0);
        self.carry_out(actions, None, &Scope::default(), tick);
        self.watch_counters();
        self.finish(tick);
    }

    fn finish(&mut self, tick: &mut Tick) {
        self.run_queue(tick);
        self.change_level(tick);
        self.tidy();
        self.last_focus = self.followed().map_or(self.last_focus, Body::centre);
        tick.set_score_f64(self.counters[SCORE]);
        if let Some(failure) = self.failure.take() {
            tick.fail(failure);
        }
    }

    /// The body that the reader plays: the first that is steered or jumps, or else a `player`.
    pub fn player(&self) -> Option<&Body> {
        self.first_of(self.index.players)
    }

    /// Whether the player is in a hit, for `state.hit`.
    pub fn is_player_hit(&self) -> bool {
        self.player_hit_at == Some(self.now) || self.is_player_inside()
    }

    pub fn is_player(&self, kind: KindId) -> bool {
        self.index.players.has(kind)
    }

    /// Which bodies are drawn over which: the player, then what moves, then later kinds.
    pub fn layer(&self, body: &Body) -> u16 {
        let tier = if self.is_player(body.kind) { 2 } else { u16::from(body.is_mobile) };
        tier * LAYERS_IN_A_TIER + (body.kind - EDGES) as u16
    }

    /// The body that the camera follows.
    pub fn followed(&self) -> Option<&Body> {
        self.first_of(self.index.followed).or_else(|| self.player())
    }

    /// Of a role with many bodies, one may be steered or followed while the rest are not.
    fn first_of(&self, kinds: Kinds) -> Option<&Body> {
        let bodies =
            kinds.iter().flat_map(|kind| &self.members[kind]).map(|&slot| &self.bodies[slot]);
        bodies.min_by_key(|body| (!body.design.camera, !body.design.is_steered()))
    }
}
