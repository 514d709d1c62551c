//! Random play that looks like a reader's. Each short run has a manner of its own: it holds its
//! buttons or taps them, goes after something or roams, fires all the time or never.

use super::facts::is_a_way_back;
use super::goal::{centre, centres, slots};
use super::lab::Lab;
use super::run::{BEAT, Hand, Move, Run};
use crate::collide::Vec2;
use crate::rules::Custom;
use crate::rules::language::Attribute;
use crate::rules::program::Kinds;
use crate::scene::{Button, Dialogue, Role};

/// How long a page of dialogue stays up, for whoever watches.
pub const READING_TICKS: u32 = 72;

/// What to go after.
#[derive(Clone, Copy)]
pub enum Target {
    Place(Vec2),
    /// The nearest of these.
    Kinds(Kinds),
}

pub struct Hands {
    buttons: Vec<Button>,
    target: Option<Target>,
    /// How far beside the target it aims.
    offset: Vec2,
    /// The most ticks that a move lasts beyond a beat.
    patience: usize,
    /// The chance in each move of a new direction, and of a tap, a drag or a click.
    turns: f64,
    points: f64,
    /// For each button that is no direction, the chances that it goes down and comes up.
    triggers: Vec<(Button, f64, f64)>,
    /// It lets go of a direction after each move.
    is_tapping: bool,
    /// The rest of a tap or a drag, last first.
    gesture: Vec<Hand>,
    last_tap: Option<[i16; 2]>,
}

impl Hands {
    pub fn new(lab: &mut Lab, run: &Run, target: Option<Target>) -> Self {
        let (eyes, game) = (lab.eyes.clone(), run.custom());
        let mut buttons = game.map_or(run.scene().buttons(), |_| &eyes.facts.buttons).to_vec();
        // One player often plays alone.
        if buttons.iter().any(|it| it.player() == Some(1)) && lab.chance(0.5) {
            let resting = lab.random.below(2);
            buttons.retain(|it| it.player() != Some(resting));
        }
        let is_steered = game.is_none_or(|it| it.program.controls.steer != [Vec2::ZERO; 2]);
        let steps = game.is_some_and(|it| it.program.index.has_steppers);
        let is_trigger = |button: Button| {
            let steers = game.is_none_or(|it| it.program.controls.steers_by(button));
            let is_vertical = matches!(button.for_player(0), Button::Up | Button::Down);
            direction(button) == Vec2::ZERO || is_vertical && !steers && !steps
        };
        let (others, directions): (Vec<_>, _) = buttons.iter().partition(|&&it| is_trigger(it));
        let share = (2.0 / others.len() as f64).min(1.0);
        let triggers = Vec::from_iter(others.into_iter().map(|button| {
            let manners =
                [(0.0, 1.0), (0.08, 1.0), (0.15, 0.3), (0.4, 0.4), (1.0, 1.0), (1.0, 0.1)];
            let (down, up) = lab.one_of(&manners);
            (button, down * share, up)
        }));
        let chases = is_steered && lab.chance(0.55);
        let target = target.or_else(|| chases.then(|| choose_target(lab, run)).flatten());
        let reach = lab.one_of(&[0.0, 0.5, 1.5]) * eyes.square;
        Self {
            buttons: directions,
            target,
            offset: Vec2::new(lab.random.between(-reach, reach), lab.random.between(-reach, reach)),
            patience: if target.is_some() {
                lab.one_of(&[1, 4, 12])
            } else {
                lab.one_of(&[1, 6, 16, 40])
            },
            turns: lab.one_of(&[0.15, 0.4, 0.8]),
            points: lab.one_of(&[0.05, 0.3, 1.0]),
            triggers,
            is_tapping: (steps || !is_steered) && lab.chance(0.5),
            gesture: Vec::new(),
            last_tap: None,
        }
    }

    pub fn next(&mut self, lab: &mut Lab, run: &Run) -> Move {
        let last = run.path.last();
        if let Some(page) = run.scene().dialogue() {
            self.gesture.clear();
            let answers = answers(&page);
            let has_read = last.continues(&Move::default()) && last.ticks == READING_TICKS;
            return if has_read { lab.one_of(&answers) } else { Move::rest(READING_TICKS) };
        }
        let mut buttons = self.steer(lab, run, last.buttons);
        for &(button, down, up) in &self.triggers {
            let was_down = last.buttons & button.bit() != 0;
            if if was_down { !lab.chance(up) } else { lab.chance(down) } {
                buttons |= button.bit();
            }
        }
        if let Some(game) = run.custom()
            && self.gesture.is_empty()
            && !matches!(last.hand, Hand::Down(_))
            && lab.chance(self.points)
        {
            self.begin_gesture(lab, run, game);
        }
        let hand = self.gesture.pop().unwrap_or_default();
        let is_brief = hand != Hand::Lifted || self.is_tapping && buttons != 0;
        let extra = if is_brief { 0 } else { lab.random.below(self.patience) };
        Move { buttons, hand, ticks: BEAT + extra as u32 }
    }

    /// The directions to hold.
    fn steer(&self, lab: &mut Lab, run: &Run, last: u64) -> u64 {
        let those = |wanted: &dyn Fn(Button) -> bool| {
            self.buttons.iter().filter(|&&it| wanted(it)).fold(0, |bits, it| bits | it.bit())
        };
        let held = last & those(&|_| true);
        if self.buttons.is_empty() || self.is_tapping && held != 0 {
            return 0;
        }
        let steps = run.custom().is_some_and(|it| it.program.index.has_steppers);
        if let Some(mut way) = self.way_to_target(lab, run).filter(|_| lab.chance(0.85)) {
            if steps {
                let is_across = lab.random.between(0.0, way.x.abs() + way.y.abs()) < way.x.abs();
                way = if is_across { Vec2::new(way.x, 0.0) } else { Vec2::new(0.0, way.y) };
            }
            let near = lab.eyes.square / 3.0;
            return those(&|it| {
                direction(it).dot(way) > near && it.player() == self.buttons[0].player()
            });
        }
        if !self.is_tapping && !lab.chance(self.turns) {
            return held;
        }
        let mut pick = || {
            let way = |lab: &mut Lab| lab.one_of(&[-1.0, -1.0, 0.0, 1.0, 1.0]);
            match Vec2::new(way(lab), way(lab)) {
                way if !steps && lab.chance(0.5) || way == Vec2::ZERO => way,
                _ => direction(lab.one_of(&self.buttons)),
            }
        };
        let ways = [pick(), pick()];
        those(&|it| direction(it).dot(ways[it.player().unwrap_or(0)]) > 0.0)
    }

    fn way_to_target(&self, lab: &Lab, run: &Run) -> Option<Vec2> {
        let (target, from) = (self.target?, lab.eyes.hero(run)?);
        let way = match target {
            Target::Place(place) => place - from,
            Target::Kinds(kinds) => {
                let ways = centres(&run.custom()?.state, kinds).map(|to| to - from);
                ways.min_by(|a, b| a.length().total_cmp(&b.length()))?
            }
        };
        Some(way + self.offset)
    }

    fn begin_gesture(&mut self, lab: &mut Lab, run: &Run, game: &Custom) {
        let (eyes, program) = (lab.eyes.clone(), &game.program);
        let (facts, draggable) = (&eyes.facts, program.index.draggable);
        let clicks = Vec::from_iter(clicks(game));
        let follows = program.controls.uses_pointer && facts.matters.pointer;
        let offers = [
            !clicks.is_empty(),
            !facts.tappable.is_empty(),
            !draggable.is_empty(),
            facts.taps_anywhere,
            follows,
        ];
        let offered = Vec::from_iter((0..offers.len()).filter(|&it| offers[it]));
        if offered.is_empty() {
            return;
        }
        let body = |lab: &mut Lab, kinds| Some(on_stage(run, any_body(lab, game, kinds)?));
        let somewhere = |lab: &mut Lab| {
            let at = match self.target.or_else(|| choose_target(lab, run)) {
                Some(Target::Place(place)) => Some(place),
                Some(Target::Kinds(kinds)) => any_body(lab, game, kinds),
                None => None,
            };
            let view = run.scene().layout().camera(0.0);
            let [x, y] = [view.w, view.h].map(|side| lab.random.between(0.0, side));
            let at = at.filter(|_| lab.chance(0.7)).map(|at| at + self.offset);
            on_stage(run, at.unwrap_or(view.corner() + Vec2::new(x, y)))
        };
        self.gesture = match lab.one_of(&offered) {
            0 => vec![lab.one_of(&clicks)],
            1 => {
                let again = self.last_tap.filter(|_| lab.chance(0.4));
                self.last_tap = again.or_else(|| body(lab, facts.tappable));
                self.last_tap.map(Hand::Down).into_iter().collect()
            }
            2 => {
                let stops = lab.one_of(&[1, 1, 2]);
                let mut places = Vec::from_iter((0..stops).map(|_| somewhere(lab)));
                places.insert(0, places[0]);
                places.extend(body(lab, draggable));
                places.into_iter().map(Hand::Down).collect()
            }
            3 => vec![Hand::Down(somewhere(lab))],
            _ => vec![Hand::Hover(somewhere(lab))],
        };
    }
}

fn direction(button: Button) -> Vec2 {
    button.direction_for(button.player().unwrap_or(0))
}

/// Something that the goal speaks of, or else anything that moves.
fn choose_target(lab: &mut Lab, run: &Run) -> Option<Target> {
    let Some(Custom { program, state, .. }) = run.custom() else {
        let mut places = Vec::new();
        run.scene().bodies(&mut |role, at| {
            let is_worthwhile = ![Role::Player, Role::Wall].map(Role::name).contains(&role);
            places.extend(is_worthwhile.then(|| Target::Place(at.centre())));
        });
        return (!places.is_empty()).then(|| lab.one_of(&places));
    };
    let eyes = lab.eyes.clone();
    let mut all = Vec::from_iter(eyes.winning.meetings.iter().flat_map(|meeting| meeting.0));
    if all.is_empty() || lab.chance(0.4) {
        let is_lively = |&kind: &usize| {
            let template = program.template_of(kind);
            all.is_empty() && template.solid.is_none()
                || template.is_lively
                || template.has(Attribute::Bounce)
        };
        all = eyes.facts.matters.kinds.iter().filter(is_lively).map(Kinds::of).collect();
    }
    all.retain(|&kinds| !kinds.meets(eyes.heroes) && slots(state, kinds).next().is_some());
    (!all.is_empty()).then(|| Target::Kinds(lab.one_of(&all)))
}

/// Where something is that a hero should meet.
pub fn landmark(lab: &mut Lab, run: &Run) -> Option<Vec2> {
    let (eyes, mut kinds) = (lab.eyes.clone(), Kinds::default());
    let meetings = eyes.winning.meetings.iter().filter(|it| it.0[0].meets(eyes.heroes));
    meetings.for_each(|meeting| kinds.add_all(meeting.0[1]));
    any_body(lab, run.custom()?, kinds)
}

/// The centre of a body. Each kind is as likely as any other, however few it has.
fn any_body(lab: &mut Lab, game: &Custom, kinds: Kinds) -> Option<Vec2> {
    let members = &game.state.members;
    let kinds = Vec::from_iter(kinds.iter().filter(|&kind| !members[kind].is_empty()));
    let kind = (!kinds.is_empty()).then(|| lab.one_of(&kinds))?;
    Some(centre(&game.state, lab.one_of(&members[kind])))
}

/// The nearest that a finger can get to a point of the world.
pub fn on_stage(run: &Run, at: Vec2) -> [i16; 2] {
    let view = run.scene().layout().camera(0.0);
    let at = at - view.corner();
    [(at.x, view.w), (at.y, view.h)].map(|(px, side)| px.round().min(side - 1.0).max(0.0) as i16)
}

/// The author's buttons that are worth pressing now.
pub fn clicks(Custom { program, log, .. }: &Custom) -> impl Iterator<Item = Hand> {
    let buttons = program.buttons.iter().zip(0..);
    buttons
        .filter(|(it, _)| log.is_enabled[it.rule] && !is_a_way_back(&program.rules[it.rule]))
        .map(|(_, place)| Hand::Click(place))
}

/// Each way to go on from a page.
pub fn answers(page: &Dialogue) -> Vec<Move> {
    let choices = page.choices.iter().zip(0..).filter(|(choice, _)| choice.is_enabled);
    let choose = |place| Move { hand: Hand::Choose(place), ..Move::rest(BEAT) };
    let choices = Vec::from_iter(choices.map(|(_, place)| choose(place)));
    let turn = Move { buttons: Button::Action.bit(), ..Move::rest(BEAT) };
    if choices.is_empty() { vec![turn] } else { choices }
}
