//! `maze`: the taco gathers pearls to open its pot, with Cthulhu on its trail.

mod cthulhu;
mod distance;
mod plan;
mod reach;
mod show;
mod signs;
mod swim;
mod terrain;
mod words;

use crate::collide::{BodyId, Rect, Sweep, Vec2, sweep};
use crate::scene::{
    Button, Error, Kind, Levels, Opened, Random, Role, Setup, Sound, Stage, Text, Tick, Trail, text,
};
use cthulhu::{Cthulhu, Hunt};
use distance::{DistanceField, OUT_OF_REACH};
use plan::{CELL, Piece, Plan};
use terrain::Terrain;
use words::News;

const HELP: Text = text("Take every pearl to open the goal.", "真珠を全部とるとゴールが開く。");

/// `maze`: pearls, a goal and Cthulhu.
pub static MAZE: Kind = Kind::new("maze", text("The maze", "迷路"), HELP, Maze::open)
    .won(text("Safe at last!", "にげきった！"))
    .lost(text("Caught!", "つかまった！"))
    .levels(Levels::Grids)
    .style(include_str!("style.css"))
    .stage(
        Stage::new(LARGEST.x, LARGEST.y)
            .cells(Vec2::new(CELL, CELL))
            .between(Vec2::new(320.0, 200.0), LARGEST),
    );

const LARGEST: Vec2 = plan::FIRST_WORLD;
const PACE: f64 = 10.0;
/// With Cthulhu about, the taco swims warily. At full pace no thumb could make the turns.
const WARY_PACE: f64 = 6.25;
const LIVES: usize = 3;
const MOST_INK: usize = 2;
const PEARLS_AN_INK: usize = 5;
const INK_REACH: f64 = 3.0 * CELL;
const PEARL_POINTS: u32 = 10;
/// A level is worth this much, less a point for each second, down to a tenth.
const LEVEL_POINTS: f64 = 100.0;
/// Cthulhu waits this long at the start, so that the reader can find the taco.
const HEAD_START_TICKS: f64 = 75.0;
/// The game stands still this long when the taco is caught.
const CAUGHT_TICKS: u32 = 50;
const NEWS_TICKS: u32 = 130;

#[derive(Clone)]
struct Maze {
    plans: Vec<Plan>,
    /// The first level is the built-in practice room.
    has_practice: bool,
    level: usize,
    stage: Vec2,
    terrain: Terrain,
    distances: DistanceField,
    random: Random,
    taco: Piece,
    motion: Vec2,
    enemies: Vec<Cthulhu>,
    pearls: usize,
    lives: usize,
    ink: usize,
    /// In ticks at speed 1, since the level began, and since the taco last set out.
    level_time: f64,
    life_time: f64,
    caught_ticks: u32,
    /// Which of the enemies caught the taco last.
    catcher: usize,
    /// The roles that the taco met in the last tick, and has met in this one.
    met: [Vec<Role>; 2],
    /// The caption, and how many ticks it has left.
    news: Option<(News, u32)>,
    /// The reader has used the ink, and needs no prompting.
    knows_ink: bool,
    /// Where a pearl or goal can't be reached. The level still opens, so that its author can see it.
    warning: Option<Error>,
    trail: Trail,
}

impl Maze {
    fn open(setup: &mut Setup) -> Opened {
        let plans = plan::read(setup)?;
        let largest = plans.iter().fold(Vec2::ZERO, |most, plan| {
            Vec2::new(most.x.max(plan.world.x), most.y.max(plan.world.y))
        });
        let sprites = plans.iter().map(|plan| plan.pieces.len()).max().unwrap_or(0);
        let mut maze = Box::new(Self {
            stage: setup.stage_for_grid(largest, Vec2::new(CELL, CELL), sprites),
            taco: plans[0].pieces[0],
            has_practice: plans.len() > 1 && plans[0].grid.is_none(),
            plans,
            level: 0,
            terrain: Terrain::default(),
            distances: DistanceField::default(),
            random: setup.random(),
            motion: Vec2::ZERO,
            enemies: Vec::new(),
            pearls: 0,
            lives: LIVES,
            ink: 0,
            level_time: 0.0,
            life_time: 0.0,
            caught_ticks: 0,
            catcher: 0,
            met: [Vec::with_capacity(4), Vec::with_capacity(4)],
            news: None,
            knows_ink: false,
            warning: None,
            trail: Trail::default(),
        });
        maze.begin_level();
        Ok(maze)
    }

    fn begin_level(&mut self) {
        let plan @ Plan { world, pieces, .. } = &self.plans[self.level];
        self.terrain.fill(plan);
        self.distances = DistanceField::new(*world, pieces);
        self.pearls = pieces.iter().filter(|piece| piece.role == Role::Pearl).count();
        (self.level_time, self.ink) = (0.0, 0);
        self.set_out();
        self.warning = self.find_walled_in();
    }

    /// Puts the taco and its enemies where they start.
    fn set_out(&mut self) {
        self.enemies.clear();
        for &piece in &self.plans[self.level].pieces {
            match piece.role {
                Role::Player => self.taco = piece,
                Role::Enemy => self.enemies.push(Cthulhu::new(piece)),
                _ => {}
            }
        }
        self.distances.spread_from(self.taco.shape.centre());
        (self.life_time, self.motion, self.trail) = (0.0, Vec2::ZERO, Trail::default());
        self.ink = self.ink.max(1);
    }

    fn find_walled_in(&self) -> Option<Error> {
        let Plan { pieces, grid, .. } = &self.plans[self.level];
        let with = |role| {
            pieces.iter().filter(move |piece| piece.role == role).map(|piece| piece.shape.centre())
        };
        let is_cut_off = |at: &Vec2| self.distances.steps_from(*at) == OUT_OF_REACH;
        let goal = with(Role::Goal).next().filter(|_| with(Role::Goal).all(|at| is_cut_off(&at)));
        let at = with(Role::Pearl).find(is_cut_off).or(goal)?;
        Some(grid.as_ref()?.refuse((at.x / CELL) as usize, (at.y / CELL) as usize, plan::WALLED_IN))
    }

    fn play(&mut self, tick: &mut Tick) {
        self.news = self.news.and_then(|(news, left)| Some((news, left.checked_sub(1)?)));
        self.motion = Vec2::ZERO;
        self.enemies.iter_mut().for_each(|enemy| enemy.motion = Vec2::ZERO);
        self.trail.begin_tick();
        self.met.swap(0, 1);
        self.met[1].clear();
        if self.caught_ticks > 0 {
            self.caught_ticks -= 1;
            if self.caught_ticks == 0 {
                self.set_out();
            }
            return;
        }
        let input = tick.input;
        if input.pressed(Button::Action) || input.pointers().iter().any(|pointer| pointer.is_tap())
        {
            self.squirt(tick);
        }
        if !self.knows_ink && self.ink > 0 && self.has_enemy_within(INK_REACH) {
            self.news = Some((News::InReach, NEWS_TICKS / 4));
        }
        // Both sides turn corners, so a fast tick is played as several at no more than speed 1.
        let steps = tick.speed.ceil();
        let ways = swim::ways(tick, self.taco.shape.centre());
        for _ in 0..steps as u32 {
            if !self.step(tick.speed / steps, ways, tick) {
                break;
            }
        }
    }

    /// Plays `time` ticks. Returns whether the taco swims on.
    fn step(&mut self, time: f64, ways: [Vec2; 2], tick: &mut Tick) -> bool {
        self.level_time += time;
        self.life_time += time;
        let from = self.taco.shape;
        let pace = if self.enemies.is_empty() { PACE } else { WARY_PACE };
        let at_goal = self.swim(ways, pace * time, tick);
        let (taco, swum) = (self.taco.shape.centre(), self.taco.shape.centre() - from.centre());
        self.motion += swum;
        if at_goal {
            self.finish_level(tick);
            return false;
        }
        if self.enemies.is_empty() {
            return true;
        }

        self.distances.spread_from(taco);
        let (enraged, pace) = (self.pearls == 0, (3.4 + 0.25 * self.level as f64).min(5.0));
        let hunt = &mut Hunt {
            terrain: &mut self.terrain,
            distances: &self.distances,
            random: &mut self.random,
            taco,
            enraged,
            pace,
        };
        let mut caught = false;
        for (number, enemy) in self.enemies.iter_mut().enumerate() {
            let before = enemy.piece.shape;
            let moved =
                if self.life_time > HEAD_START_TICKS { enemy.swim(time, hunt) } else { Vec2::ZERO };
            enemy.motion += moved;
            if !enemy.is_dazed() && !matches!(sweep(from, swum - moved, before), Sweep::Miss) {
                (caught, self.catcher) = (true, number);
            }
        }
        if caught {
            tick.hit(Role::Player, Role::Enemy);
            tick.effect("burst", Rect::around(taco, 140.0, 140.0));
            self.lives -= 1;
            self.caught_ticks = CAUGHT_TICKS;
            tick.sound(Sound::Hurt);
            self.say(News::Caught);
            if self.lives == 0 {
                tick.end(false);
            }
        }
        !caught
    }

    fn take_pearl(&mut self, id: BodyId, tick: &mut Tick) {
        let Some(pearl) = self.terrain.take(id) else { return };
        tick.hit(Role::Player, Role::Pearl);
        tick.effect("point", Rect::around(pearl.shape.centre(), 60.0, 60.0));
        tick.add_score(PEARL_POINTS);
        self.pearls -= 1;
        tick.sound(if self.pearls == 0 { Sound::Power } else { Sound::Coin });
        if self.pearls.is_multiple_of(PEARLS_AN_INK) && self.ink < MOST_INK {
            self.ink += 1;
            if !self.enemies.is_empty() {
                self.say(News::Refilled);
            }
        }
        if self.pearls == 0 {
            self.say(News::GoalOpen);
        }
    }

    /// Ink dazes every enemy nearby. None is wasted on empty water.
    fn squirt(&mut self, tick: &mut Tick) {
        let taco = self.taco.shape.centre();
        let mut spent = false;
        for enemy in &mut self.enemies {
            if self.ink > 0 && enemy.is_awake_within(INK_REACH, taco) {
                enemy.daze();
                spent = true;
            }
        }
        tick.sound(if spent { Sound::Splash } else { Sound::Click });
        if spent {
            (self.ink, self.knows_ink, self.news) = (self.ink - 1, true, None);
        } else if self.has_enemy_within(f64::INFINITY) {
            self.say(if self.ink == 0 { News::NoInk } else { News::TooFar });
        }
        let width = if spent { 2.0 * INK_REACH } else { CELL };
        tick.effect("ink", Rect::around(taco, width, width));
    }

    fn finish_level(&mut self, tick: &mut Tick) {
        tick.hit(Role::Player, Role::Goal);
        tick.add_score((LEVEL_POINTS - self.level_time / 60.0).max(LEVEL_POINTS / 10.0) as u32);
        if self.level + 1 == self.plans.len() {
            tick.end(true);
        } else {
            tick.sound(Sound::Win);
            self.next_level();
        }
        tick.effect("burst", Rect::around(self.taco.shape.centre(), 160.0, 160.0));
    }

    fn next_level(&mut self) {
        self.level += 1;
        self.lives = (self.lives + 1).min(LIVES);
        self.begin_level();
        self.say(News::NewLevel);
    }

    fn is_practice(&self) -> bool {
        self.has_practice && self.level == 0
    }

    fn has_enemy_within(&self, reach: f64) -> bool {
        self.enemies.iter().any(|enemy| enemy.is_awake_within(reach, self.taco.shape.centre()))
    }

    fn say(&mut self, news: News) {
        self.news = Some((news, NEWS_TICKS));
    }
}
