//! A small platformer: take every coin, and reach the pot.

use taco_game::collide::{BodyId, Circle, Rect, Relation, Response, Shape, Vec2, World};
use taco_game::scene::{
    Arg, Button, Ink, Kind, Layout, Levels, Line, Mark, Notes, Opened, Progress, Scene, Setup,
    Sound, Sprite, Stage, Tick, Trail, View, text,
};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    taco_game::register(&[&PLATFORMER]);
}

/// `<taco-game scene="platformer">`.
pub static PLATFORMER: Kind = Kind::new(
    "platformer",
    text("Harbour hop", "みなとでジャンプ"),
    text(
        "Take every coin, then reach the pot. ← → or a drag walks; Space or a tap jumps.",
        "コインを全部あつめて、たこつぼへ。← → かドラッグで歩き、スペースかタップでジャンプ。",
    ),
    open,
)
.lost(text("Splash!", "ドボン！"))
.stage(Stage::new(STAGE.x, STAGE.y))
.levels(Levels::Grids)
.style(include_str!("style.css"));

const LEVEL: &str = "
......................................
...............................o......
..............................===.....
........o.............................
..........................o.===.......
.......####.........o...............G.
...o...####..............===.......###
.P..C..####...o.......o............###
###############L......################
###############.......################";

const STAGE: Vec2 = Vec2::new(560.0, 320.0);
const CELL: f64 = 32.0;
// In px and ticks.
const WALK: f64 = 3.0;
const JUMP: f64 = 8.6;
const GRAVITY: f64 = 0.5;
const RAFT_PACE: f64 = 1.0;
/// A jump still works this many ticks after walking off an edge.
const GRACE: f64 = 6.0;

const PLAYER: &str = "player";
const WALL: &str = "wall";
const GOAL: &str = "goal";
const COIN: &str = "coin";
const CRATE: &str = "crate";
const PLANK: &str = "plank";
const RAFT: &str = "raft";

#[derive(Clone)]
struct Thing {
    role: &'static str,
    /// In px a tick.
    velocity: Vec2,
    /// How far it went in the last tick, so that it can be drawn between ticks.
    moved: Vec2,
}

/// What a thing that moves does on meeting another.
fn rule(mover: &Thing, other: &Thing) -> Option<Response> {
    match (mover.role, other.role) {
        (PLAYER, CRATE) => Some(Response::Push),
        (PLAYER, COIN | GOAL) => Some(Response::Cross),
        (PLAYER | CRATE, PLANK) => Some(Response::OneWay),
        (PLAYER | CRATE, WALL | PLAYER | RAFT | CRATE) => Some(Response::Slide),
        _ => None,
    }
}

#[derive(Clone)]
struct Platformer {
    world: World<Thing>,
    size: Vec2,
    stage: Vec2,
    taco: BodyId,
    /// The rafts, and then all that falls, each with where the tick found it.
    movers: Vec<(BodyId, Vec2)>,
    coins: u32,
    ticks_in_air: f64,
    faces_left: bool,
    trail: Trail,
}

fn open(setup: &mut Setup) -> Opened {
    let grid = setup.grids("P G o C L =", LEVEL)?.remove(0);
    let (mut world, mut movers, mut coins) = (World::new(), Vec::new(), 0);
    let cell = |column, row| Rect::new(column as f64 * CELL, row as f64 * CELL, CELL, CELL);
    let mut add = |role, shape: Shape| {
        let velocity = if role == RAFT { Vec2::new(RAFT_PACE, 0.0) } else { Vec2::ZERO };
        world.insert(shape, Thing { role, velocity, moved: Vec2::ZERO })
    };
    for (column, row, letter) in grid.cells() {
        let cell = cell(column, row);
        let (role, shape) = match letter {
            '#' => (WALL, cell.into()),
            '=' => (PLANK, Rect { h: 10.0, ..cell }.into()),
            'l' => (RAFT, Rect { w: 3.0 * CELL, h: 18.0, ..cell }.into()),
            'c' => (CRATE, cell.into()),
            'o' => (COIN, Circle { centre: cell.centre(), radius: 10.0 }.into()),
            'g' => (GOAL, cell.grown(8.0).moved(Vec2::new(0.0, -8.0)).into()),
            _ => continue,
        };
        let id = add(role, shape);
        match role {
            RAFT => movers.insert(0, (id, Vec2::ZERO)),
            CRATE => movers.push((id, Vec2::ZERO)),
            COIN => coins += 1,
            _ => {}
        }
    }
    let (column, row) = grid.player()?;
    let taco = add(PLAYER, Rect { w: 28.0, ..cell(column, row) }.into());
    movers.push((taco, Vec2::ZERO));
    let size = Vec2::new(grid.columns as f64, grid.rows as f64) * CELL;
    // Walls beyond both ends, far above the top.
    for x in [-CELL, size.x] {
        add(WALL, Rect::new(x, -size.y, CELL, 2.0 * size.y).into());
    }
    let (stage, trail) = (setup.size(), Trail::default());
    let (ticks_in_air, faces_left) = (0.0, false);
    Ok(Box::new(Platformer {
        world,
        size,
        stage,
        taco,
        movers,
        coins,
        ticks_in_air,
        faces_left,
        trail,
    }))
}

impl Platformer {
    fn bounds(&self, id: BodyId) -> Rect {
        self.world.shape(id).map(|shape| shape.bounds()).unwrap_or_default()
    }

    fn steer(&mut self, tick: &mut Tick) {
        let stands = self.world.ground(self.taco, rule).is_some();
        self.ticks_in_air = if stands { 0.0 } else { self.ticks_in_air + tick.speed };
        let way = tick.steering(self.bounds(self.taco).centre()).x;
        let velocity = &mut self.world[self.taco].velocity;
        velocity.x = way * WALK;
        self.faces_left = way < 0.0 || (way == 0.0 && self.faces_left);
        let tapped = tick.input.pointers().iter().any(|pointer| pointer.is_tap());
        let jumps = tapped || tick.input.pressed(Button::Action) || tick.input.pressed(Button::Up);
        if jumps && self.ticks_in_air < GRACE {
            (velocity.y, self.ticks_in_air) = (-JUMP, GRACE);
            tick.sound(Sound::Jump);
        }
    }

    /// A raft carries whatever stands on it, and turns back at a wall.
    fn sail(&mut self, raft: BodyId, tick: &Tick) {
        let motion = self.world[raft].velocity * tick.speed;
        let wall = |_, other: &Thing| (other.role == WALL).then_some(Response::Stop);
        let share =
            self.world.probe(self.bounds(raft), motion, wall).hits.first().map(|hit| hit.time);
        let carried = self.world.carry(&[raft], motion * share.unwrap_or(1.0), rule);
        if share.is_some() || carried.crushed.is_some() {
            self.world[raft].velocity *= -1.0;
        }
    }

    fn fall(&mut self, id: BodyId, tick: &mut Tick) {
        let velocity = self.world[id].velocity + Vec2::new(0.0, GRAVITY * tick.speed);
        let moved = self.world.move_by(id, velocity * tick.speed, rule);
        self.world[id].velocity = moved.velocity / tick.speed;
        if id != self.taco {
            return;
        }
        for hit in moved.hits {
            let role = self.world[hit.other].role;
            if role == COIN && hit.relation == Relation::Overlapping {
                self.trail.contact(hit.shape, hit.time, hit.point, hit.normal);
                tick.effect("point", self.bounds(hit.other).grown(14.0));
                tick.hit(PLAYER, COIN);
                tick.sound(Sound::Coin);
                tick.add_score(1);
                self.world.remove(hit.other);
            } else if role == GOAL && tick.score() == self.coins {
                tick.hit(PLAYER, GOAL);
                tick.end(true);
            }
        }
        self.trail.reach(moved.shape.centre());
        if moved.shape.bounds().y > self.size.y {
            tick.end(false);
        }
    }
}

impl Scene for Platformer {
    fn layout(&self) -> Layout {
        let focus = self.bounds(self.taco).centre();
        Layout::following(self.size, self.stage, focus, self.world[self.taco].moved)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.trail.begin_tick();
        self.steer(tick);
        let mut movers = std::mem::take(&mut self.movers);
        movers.iter_mut().for_each(|(id, start)| *start = self.bounds(*id).corner());
        for &(id, _) in &movers {
            if self.world[id].role == RAFT { self.sail(id, tick) } else { self.fall(id, tick) }
        }
        for &(id, start) in &movers {
            self.world[id].moved = self.bounds(id).corner() - start;
        }
        self.movers = movers;
    }

    fn draw(&self, view: &mut View) {
        let has_coins = self.world.iter().any(|(.., thing)| thing.role == COIN);
        for (id, shape, thing) in self.world.iter() {
            let bounds = shape.bounds();
            let is_wall = |&id: &BodyId| self.world[id].role == WALL;
            let above = bounds.centre() - Vec2::new(0.0, CELL);
            let look = match thing.role {
                PLAYER if self.faces_left => "left",
                GOAL if has_coins => "shut",
                WALL if !self.world.query(above).iter().any(is_wall) => "top",
                _ => "",
            };
            let sprite = Sprite::new(id.index(), thing.role, shape).look(look).motion(thing.moved);
            // Its arms reach beyond what it hits with.
            let arms = Rect::new(bounds.x - 8.0, bounds.y, bounds.w + 16.0, bounds.h);
            view.show(if id == self.taco { sprite.drawn_in(arms) } else { sprite });
        }
    }

    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        let coins = [progress.score, self.coins].map(|count| Arg::Count(count as usize));
        line.put(text("Coins {0} / {1}", "コイン {0} / {1}"), &coins);
    }

    fn controls(&self) -> &[Button] {
        &[Button::Left, Button::Right, Button::Action]
    }

    fn explain(&self, notes: &mut Notes) {
        if let Some(ground) = self.world.ground(self.taco, rule) {
            let name = Arg::Str(self.world[ground].role);
            notes.row(text("Standing on: {0}", "足場: {0}"), &[name]);
            notes.mark(Mark::Area(self.bounds(ground)), Ink::Other);
        }
        self.trail.explain(notes);
    }
}

#[test]
fn the_crate_is_pushed_up_to_the_cliff() -> Result<(), taco_game::Error> {
    let mut game = taco_game::Game::of(&PLATFORMER, taco_game::Options::default())?;
    game.step(120, &[Button::Right]);
    assert_eq!(game.state().named(CRATE).next().map(|it| it.right()), Some(7.0 * CELL));
    Ok(())
}
