//! A game in the play-tester's hands, and the moves that have led to it.

use crate::collide::Vec2;
use crate::rules::Custom;
use crate::rules::run::Body;
use crate::runtime::{Command, Devices, Entry, Game, Simulation};
use crate::scene::Scene;
use std::rc::Rc;

/// No move is shorter, so the input changes at most ten times a second.
pub const BEAT: u32 = 6;
pub const SECOND: u32 = 60;

/// What the reader does, and for how long.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    /// A bit for each that is down.
    pub buttons: u64,
    pub hand: Hand,
    pub ticks: u32,
}

/// What the pointing hand does. Places are in px from the stage's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hand {
    #[default]
    Lifted,
    /// It comes down here, or drags here if it is down.
    Down([i16; 2]),
    Hover([i16; 2]),
    Click(u16),
    Choose(u16),
}

impl Move {
    pub fn rest(ticks: u32) -> Self {
        Self { ticks, ..Self::default() }
    }

    /// Whether it is no change of input after `last`.
    pub fn continues(&self, last: &Self) -> bool {
        let is_a_press = matches!(self.hand, Hand::Click(_) | Hand::Choose(_));
        (self.buttons, self.hand) == (last.buttons, last.hand) && !is_a_press
    }

    /// Has the devices queue the entries that begin it.
    fn begin(&self, devices: &mut Devices) {
        let px = |[x, y]: [i16; 2]| Vec2::new(x.into(), y.into());
        let finger = if let Hand::Down(at) = self.hand { Some(px(at)) } else { None };
        devices.report(Command::HoldOnly { buttons: self.buttons }, false);
        devices.report(devices.pointing(finger), false);
        match self.hand {
            Hand::Hover(at) => devices.report(Command::PointerMove { id: 0, at: px(at) }, true),
            Hand::Click(button) => devices.due.push(Entry::Click(button.into())),
            Hand::Choose(choice) => devices.due.push(Entry::Choose(choice.into())),
            Hand::Lifted | Hand::Down(_) => {}
        }
    }
}

/// Moves from the game's start. Runs that began alike share their beginning.
#[derive(Clone, Default)]
pub struct Path(Option<Rc<(Path, Move)>>);

impl Path {
    pub fn push(&mut self, next: Move) {
        self.0 = Some(Rc::new((std::mem::take(self), next)));
    }

    pub fn last(&self) -> Move {
        self.0.as_ref().map_or(Move::default(), |link| link.1)
    }

    /// In order, with each that continues the one before joined to it.
    pub fn moves(&self) -> Vec<Move> {
        let links = std::iter::successors(self.0.as_deref(), |link| link.0.0.as_deref());
        joined(Vec::from_iter(links.map(|link| link.1)).into_iter().rev())
    }
}

/// Link by link, since recursion down a long path would overflow the stack.
impl Drop for Path {
    fn drop(&mut self) {
        while let Some((mut earlier, _)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = earlier.0.take();
        }
    }
}

pub fn joined(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut joined: Vec<Move> = Vec::new();
    for next in moves {
        match joined.last_mut() {
            Some(last) if next.continues(last) => last.ticks += next.ticks,
            _ => joined.push(next),
        }
    }
    joined
}

/// A game without a recorder, which is quick to copy.
pub struct Run {
    pub simulation: Simulation,
    devices: Devices,
    pub path: Path,
    /// How often the input has changed.
    pub changes: u32,
}

impl Run {
    pub fn new(simulation: Simulation) -> Self {
        Self { simulation, devices: Devices::new(), path: Path::default(), changes: 0 }
    }

    pub fn fork(&self) -> Self {
        let simulation = self.simulation.fork().expect("every built-in scene can be forked");
        Self { simulation, devices: self.devices.clone(), path: self.path.clone(), ..*self }
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.simulation.scene
    }

    /// Its insides, if it is a game in HTML.
    pub fn custom(&self) -> Option<&Custom> {
        self.scene().as_any()?.downcast_ref()
    }

    pub fn ticks(&self) -> u32 {
        self.simulation.report.progress.ticks
    }

    pub fn score(&self) -> f64 {
        self.simulation.report.progress.score_f64
    }

    pub fn level(&self) -> usize {
        self.custom().map_or(0, |game| game.state.level)
    }

    pub fn is_won(&self) -> bool {
        self.simulation.outcome() == Some(true)
    }

    pub fn is_lost(&self) -> bool {
        self.simulation.outcome() == Some(false)
    }

    pub fn is_over(&self) -> bool {
        self.simulation.outcome().is_some()
    }

    pub fn bodies(&self) -> usize {
        let mut count = 0;
        self.scene().bodies(&mut |_, _| count += 1);
        count
    }

    /// About how many bytes a fork of it takes, and rather more than fewer.
    pub fn weight(&self) -> usize {
        let Some(Custom { program, state, .. }) = self.custom() else {
            return 60_000 + 600 * self.bodies();
        };
        let rooms = state.rooms.iter().flatten().map(|room| &**room);
        let states = [state].into_iter().chain(rooms).map(|state| {
            let (bodies, timers) = (&state.bodies, state.timers.iter().map(Vec::len));
            bodies.bulk() * size_of::<Body>()
                + bodies.len() * 250
                + bodies.terrain.min(200) * 300
                + timers.sum::<usize>() * 8
        });
        let past = state.past.len() * size_of::<Body>() * state.bodies.awake().len();
        4000 + program.rules.len() * 700 + states.sum::<usize>() + past
    }

    pub fn begin(&mut self, next: &Move) {
        if !next.continues(&self.path.last()) {
            self.changes += 1;
            next.begin(&mut self.devices);
            self.enter_due();
        }
    }

    pub fn tick(&mut self) {
        self.devices.before_tick();
        self.devices.due.push(Entry::Tick);
        self.enter_due();
    }

    fn enter_due(&mut self) {
        // Only a text can be refused.
        self.devices.due.drain(..).for_each(|entry| drop(self.simulation.enter(&entry)));
        self.simulation.report.events.clear();
    }
}

/// Plays the moves in a game that has not begun, so that it has their recording.
pub fn perform(game: &mut Game, moves: &[Move]) {
    let mut devices = Devices::new();
    game.start();
    for next in moves {
        next.begin(&mut devices);
        for tick in 0..=next.ticks {
            if tick > 0 {
                devices.before_tick();
                devices.due.push(Entry::Tick);
            }
            for entry in devices.due.drain(..) {
                if game.phase.is_over() {
                    return;
                }
                drop(game.enter(&entry));
            }
            game.forget_events();
        }
    }
}
