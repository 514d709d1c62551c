//! Go-Explore: keep the best state of each cell, go back to one that is promising or seldom tried,
//! and play on from there at random. It finds the way through levels.

use super::hands::{Hands, Target, landmark};
use super::lab::Lab;
use super::run::Run;
use super::sight::Key;
use crate::collide::Vec2;
use std::collections::HashMap;
use std::rc::Rc;

/// Past this, half of the cells are forgotten.
const MOST_BYTES: usize = 80 << 20;
/// So many cells or stages are looked at, to choose one.
const SAMPLE: usize = 200;
/// A change of input counts as so many ticks, so that a calm run takes the place of a jittery one.
const TICKS_A_CHANGE: u32 = 4;
const RUN_TICKS: [u32; 4] = [21, 42, 84, 168];

#[derive(Default)]
pub struct Archive {
    stages: Vec<Stage>,
    stage_of: HashMap<Key, usize>,
    bytes: usize,
    pub stages_found: usize,
    /// The squares that the hero has been in, whatever the stage.
    spots: Vec<Spot>,
    spot_of: HashMap<Key, usize>,
    /// The safest state in which each level was entered.
    pub entrances: Vec<Option<(Rc<Run>, f64)>>,
}

/// The cells of the states in which the same things have been done.
struct Stage {
    key: Key,
    level: usize,
    /// Its progress, and the best safety of its cells.
    worth: f64,
    /// How often it has been tried, less a share for each new cell.
    tries: f64,
    cells: Vec<Cell>,
    cell_of: HashMap<Key, usize>,
}

struct Spot {
    level: usize,
    at: Vec2,
    /// The keys of the stage and the cell that are worth most here, and that worth.
    best: ([Key; 2], f64),
    wear: f64,
}

struct Cell {
    key: Key,
    run: Rc<Run>,
    bytes: usize,
    /// Its safety, and then  how soon and how calmly it was reached.
    merit: (f64, f64),
    hero: Option<Vec2>,
    /// From the goal.
    distance: f64,
    /// How often runs have begun in it, and a little for each that has passed through.
    wear: f64,
}

impl Archive {
    /// Keeps a copy of a state, if it is the first or the best of a cell.
    pub fn offer(&mut self, lab: &mut Lab, run: &Run) {
        let eyes = lab.eyes.clone();
        let (key, hero, safety) = (eyes.stage(run), eyes.hero(run), eyes.safety(run));
        let (level, worth) = (run.level(), eyes.progress(run) + safety);
        let index = *self.stage_of.entry(key).or_insert(self.stages.len());
        if index == self.stages.len() {
            self.stages_found += 1;
            let (cells, cell_of) = Default::default();
            self.stages.push(Stage { key, level, worth, tries: 0.0, cells, cell_of });
        }
        let stage = &mut self.stages[index];
        stage.worth = stage.worth.max(worth);
        let effort = f64::from(run.ticks() + TICKS_A_CHANGE * run.changes);
        let merit = (safety, -effort);
        let mut copy: Option<Rc<Run>> = None;
        let cells = eyes.cells(run, hero);
        if let (Some(at), Some(cell)) = (hero, cells[0]) {
            let (best, spot) = (([key, cell], worth), Key(level as u64).square(at, eyes.square));
            let index = *self.spot_of.entry(spot).or_insert(self.spots.len());
            match self.spots.get_mut(index) {
                Some(spot) => {
                    spot.wear += 0.03;
                    spot.best = if worth >= spot.best.1 { best } else { spot.best };
                }
                None => self.spots.push(Spot { level, at, best, wear: 0.0 }),
            }
        }
        for key in cells.into_iter().flatten() {
            let index = *stage.cell_of.entry(key).or_insert(stage.cells.len());
            let mut wear = 0.0;
            if let Some(cell) = stage.cells.get_mut(index) {
                cell.wear += 0.1;
                // The best may be doomed, so now and then another has a turn.
                let has_a_turn = merit.0 == cell.merit.0 && cell.wear > 8.0 && lab.chance(0.01);
                if merit <= cell.merit && !has_a_turn {
                    continue;
                }
                wear = if merit.0 > cell.merit.0 { 0.0 } else { cell.wear };
                self.bytes -= cell.bytes;
            }
            let distance = run.custom().map_or(0.0, |game| eyes.winning.distance(&game.state));
            let bytes = run.weight();
            let run = copy.get_or_insert_with(|| Rc::new(lab.fork(run))).clone();
            let cell = Cell { key, run, bytes, merit, hero, distance, wear };
            self.bytes += bytes;
            if index < stage.cells.len() {
                stage.cells[index] = cell;
            } else {
                stage.cells.push(cell);
                stage.tries *= 0.9;
                lab.progress.states += 1;
            }
        }
        self.entrances.resize(lab.progress.levels, None);
        if let Some(copy) = copy
            && self.entrances[level].as_ref().is_none_or(|known| safety > known.1)
        {
            self.entrances[level] = Some((copy, safety));
        }
        while self.bytes > MOST_BYTES
            && self.stages.iter().map(|it| it.cells.len()).sum::<usize>() > 1
        {
            self.forget_half(lab);
        }
    }

    fn forget_half(&mut self, lab: &mut Lab) {
        let best = self.stages.iter().map(|stage| stage.worth).fold(f64::MIN, f64::max);
        for stage in &mut self.stages {
            let share = if stage.worth == best { 0.8 } else { 0.5 };
            stage.cells.retain(|_| lab.chance(share));
            stage.cell_of = stage.cells.iter().zip(0..).map(|(it, at)| (it.key, at)).collect();
        }
        self.stages.retain(|stage| !stage.cells.is_empty());
        self.spots.retain(|_| lab.chance(0.9));
        self.spots.iter_mut().for_each(|spot| spot.best.1 = f64::MIN);
        let key = |it: &Spot| Key(it.level as u64).square(it.at, lab.eyes.square);
        self.spot_of = self.spots.iter().zip(0..).map(|(it, at)| (key(it), at)).collect();
        self.stage_of = self.stages.iter().zip(0..).map(|(it, at)| (it.key, at)).collect();
        self.bytes = self.stages.iter().flat_map(|it| &it.cells).map(|it| it.bytes).sum();
    }

    /// A state to go on from: anywhere or in one level, and toward the goal or toward a place.
    pub fn choose(&mut self, lab: &mut Lab, level: Option<usize>, place: Option<Vec2>) -> Rc<Run> {
        let by_spot = lab.chance(if place.is_some() { 0.6 } else { 0.35 });
        let run = by_spot.then(|| self.choose_spot(lab, level, place)).flatten();
        run.unwrap_or_else(|| self.choose_stage(lab, level, place))
    }

    /// The best state in a square that is seldom visited. This pushes on into the level.
    fn choose_spot(
        &mut self,
        lab: &mut Lab,
        level: Option<usize>,
        place: Option<Vec2>,
    ) -> Option<Rc<Run>> {
        let level = level.or((!lab.eyes.facts.has_detours).then_some(lab.progress.level - 1));
        let spots = self.spots.iter().enumerate();
        let spots = spots.filter(|(_, spot)| level.is_none_or(|level| spot.level == level));
        let costs = spots.map(|(index, spot)| {
            let far = place.map_or(0.0, |place| farness(lab, spot.at, place));
            (spot.wear.ln_1p() + far + lab.random.between(0.0, 1.0), index)
        });
        let index = least(costs)?;
        lab.spend(self.spots.len() / 16);
        let Spot { best: ([stage, cell], _), wear, .. } = &mut self.spots[index];
        *wear += 1.0;
        let stage = &self.stages[*self.stage_of.get(stage)?];
        Some(stage.cells[*stage.cell_of.get(cell)?].run.clone())
    }

    fn choose_stage(
        &mut self,
        lab: &mut Lab,
        level: Option<usize>,
        place: Option<Vec2>,
    ) -> Rc<Run> {
        let greed = if level.is_some() { 0.5 } else { lab.one_of(&[1.5, 8.0, 40.0]) };
        let stages = self.stages.iter().enumerate();
        let stages = stages.filter(|(_, stage)| level.is_none_or(|level| stage.level == level));
        let costs = stages.map(|(index, stage)| {
            let tries = 2.0 + stage.tries / (4.0 + stage.cells.len() as f64).sqrt();
            (2.0 * tries.ln() - greed * stage.worth + lab.random.between(0.0, 1.0), index)
        });
        let stage = least(costs);
        lab.spend(self.stages.len() / 16);
        let Some(stage) = stage.map(|index| &mut self.stages[index]) else {
            let entrance = level.and_then(|level| self.entrances.get(level)?.clone());
            return entrance.map_or(lab.start.clone(), |entrance| entrance.0);
        };
        let seeks = place.is_none() && lab.chance(0.3);
        let place = if seeks { landmark(lab, &stage.cells[0].run) } else { place };
        let (count, pull) = (stage.cells.len(), lab.one_of(&[0.0, 3.0, 12.0]));
        let costs = (0..count.min(SAMPLE)).map(|nth| {
            // The newest are always looked at.
            let is_in_turn = count <= SAMPLE || nth < SAMPLE / 4;
            let index = if is_in_turn { count - 1 - nth } else { lab.random.below(count) };
            let cell = &stage.cells[index];
            let far = match place.zip(cell.hero) {
                Some((place, hero)) => farness(lab, hero, place),
                None => pull * cell.distance,
            };
            let luck = lab.random.between(0.0, 1.0);
            (cell.wear.ln_1p() + far - 4.0 * cell.merit.0 + luck, index)
        });
        let index = least(costs).unwrap_or(0);
        let cell = &mut stage.cells[index];
        stage.tries += 1.0;
        cell.wear += 1.0;
        cell.run.clone()
    }

    /// Plays a few short runs from one state.
    pub fn explore(&mut self, lab: &mut Lab, level: Option<usize>, place: Option<Vec2>) {
        let from = self.choose(lab, level, place);
        for _ in 0..3 {
            let mut run = lab.fork(&from);
            let target = place.filter(|_| lab.chance(0.7)).map(Target::Place);
            let mut hands = Hands::new(lab, &run, target);
            let end = run.ticks() + lab.one_of(&RUN_TICKS);
            let (safety, is_reckless) = (lab.eyes.safety(&run), lab.chance(0.05));
            while run.ticks() < end {
                let next = hands.next(lab, &run);
                if !lab.play(&mut run, next) || lab.eyes.safety(&run) < safety && !is_reckless {
                    break;
                }
                self.offer(lab, &run);
            }
            lab.finish(&run);
            lab.wait_for_win(&run);
        }
    }
}

fn farness(lab: &Lab, from: Vec2, to: Vec2) -> f64 {
    2.5 * ((to - from).length() / lab.eyes.square).ln_1p()
}

fn least(costs: impl Iterator<Item = (f64, usize)>) -> Option<usize> {
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|least| least.1)
}
