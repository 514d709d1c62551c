//! `snow`: a snowman catches flakes, and dodges hot takoyaki.

use crate::collide::{BroadPhase, Mover, Obstacle, Rect, Response, Vec2};
use crate::scene::{
    Arg::Count, Ink, Kind, Layout, Line, Mark, Notes, Opened, Progress, Random, Role, Scene, Setup,
    Sprite, Stage, Text, Tick, Trail, View, text,
};

const HELP: Text = text(
    "Catch half the flakes, and dodge the hot takoyaki. ←\u{a0}→ or hold a side of the stage.",
    "雪を半分以上あつめよう。あつあつのたこ焼きに注意！ ←\u{a0}→ か、画面の左右を押して移動。",
);

/// `snow`: catch the flakes, and dodge the takoyaki.
pub static SNOW: Kind = Kind::new("snow", text("Catch the snow", "雪をキャッチ"), HELP, Snow::open)
    .won(text("A fine snowman!", "りっぱな雪だるま！"))
    .lost(text("Not enough snow…", "雪が足りない…"))
    .style(include_str!("style.css"))
    .stage(Stage::new(640.0, 400.0));

const WALK: f64 = 3.0;
const FALL: f64 = 2.0;
const SNOWMAN: Vec2 = Vec2::new(60.0, 80.0);
const FLAKE: f64 = 24.0;
const TAKOYAKI: f64 = 32.0;
const FLAKES: usize = 60;
const MOST_FLAKES: usize = 5000;
/// However many flakes there are, the last sets out within this many ticks of the first.
const LONGEST_ROUND: f64 = 2400.0;
const LIVES: usize = 3;
const MESSAGE_TICKS: u32 = 70;

struct Snow {
    world: Rect,
    snowman: Rect,
    walked: f64,
    /// Everything in the sky where it started, lowest first. It all falls as one, by `fallen`.
    sky: BroadPhase,
    /// The role of each thing in the sky, until it is caught or lands.
    roles: Vec<Option<Role>>,
    /// All before this one have landed.
    lowest: usize,
    fallen: f64,
    fall: f64,
    flakes_left: usize,
    needed: usize,
    lives: usize,
    message: Option<(Text, u32)>,
    mover: Mover,
    near: Vec<usize>,
    obstacles: Vec<Obstacle>,
    trail: Trail,
}

impl Snow {
    fn open(setup: &mut Setup) -> Opened {
        let size = setup.size();
        let count = setup.count(1, MOST_FLAKES, text("flakes", "雪"))?.unwrap_or(FLAKES);
        let (boxes, roles) = fill_sky(size.x, count, &mut setup.random());
        let mut sky = BroadPhase::new();
        sky.build(boxes);
        let world = Rect::new(0.0, 0.0, size.x, size.y);
        let snowman =
            Rect::new((size.x - SNOWMAN.x) / 2.0, size.y - SNOWMAN.y, SNOWMAN.x, SNOWMAN.y);
        Ok(Box::new(Self {
            world,
            snowman: snowman.clamped(&world),
            walked: 0.0,
            sky,
            lowest: 0,
            fallen: 0.0,
            fall: 0.0,
            flakes_left: count,
            needed: count.div_ceil(2),
            lives: LIVES,
            message: None,
            mover: Mover::new(),
            near: Vec::with_capacity(roles.len()),
            obstacles: Vec::with_capacity(roles.len()),
            roles,
            trail: Trail::default(),
        }))
    }

    fn place_of(&self, index: usize) -> Rect {
        self.sky.boxes()[index].moved(Vec2::new(0.0, self.fallen))
    }

    /// Sweeps the snowman and what falls near it through the tick, so that no speed skips a catch.
    fn catch(&mut self, tick: &mut Tick) {
        let Rect { x, y, w, h } = self.snowman;
        let reach = Rect::new(
            x + self.walked.min(0.0),
            y - self.fallen - self.fall,
            w + self.walked.abs(),
            h + self.fall,
        );
        self.near.clear();
        self.obstacles.clear();
        self.sky.query(reach, |index| self.near.extend(self.roles[index].map(|_| index)));
        for &index in &self.near {
            let falling = Obstacle::new(self.place_of(index), Response::Cross);
            self.obstacles.push(falling.moving(Vec2::new(0.0, self.fall)));
        }
        let travel = self.mover.travel(self.snowman, Vec2::new(self.walked, 0.0), &self.obstacles);
        for contact in travel.contacts {
            let Some(role) = self.roles[self.near[contact.obstacle]].take() else { continue };
            tick.hit(Role::Player, role);
            self.trail.contact(contact.body, contact.time, contact.point, contact.normal);
            let (look, message) = if role == Role::Flake {
                tick.add_score(1);
                self.flakes_left -= 1;
                ("point", CAUGHT)
            } else {
                self.lives = self.lives.saturating_sub(1);
                ("burst", SCALDED)
            };
            tick.effect(look, Rect::around(contact.point, 60.0, 60.0));
            self.message = Some((message, MESSAGE_TICKS));
        }
        self.snowman.x += self.walked;
        self.trail.reach(self.snowman.centre());
    }
}

const CAUGHT: Text = text("Caught!", "キャッチ！");
const SCALDED: Text = text("Hot, hot, hot!", "あちちっ！");

/// Lays the snow along a winding path that a snowman can follow. Toward the end of the round the
/// path is quicker, the flakes stray further from it, and more takoyaki fall among them.
fn fill_sky(width: f64, flakes: usize, random: &mut Random) -> (Vec<Rect>, Vec<Option<Role>>) {
    let (mut boxes, mut roles) = (Vec::new(), Vec::new());
    let gap = (LONGEST_ROUND / flakes as f64).min(50.0);
    let (mut path, mut heading, mut time, mut takoyaki_due) = (width / 2.0, 1.0, 0.0, 400.0);
    for index in 0..flakes {
        let late = index as f64 / flakes as f64;
        let mut add = |role, x: f64, time: f64, side: f64| {
            boxes.push(Rect::new(
                (x - side / 2.0).min(width - side).max(0.0),
                -time * FALL,
                side,
                side,
            ));
            roles.push(Some(role));
        };
        let stray = if index == 0 { 0.0 } else { 20.0 + 70.0 * late + 100.0 / gap };
        add(Role::Flake, path + random.between(-stray, stray), time, FLAKE);
        let wait = gap * (1.3 - 0.7 * late);
        if time >= takoyaki_due && index + 1 < flakes {
            add(Role::Enemy, path + random.between(-130.0, 130.0), time + wait / 2.0, TAKOYAKI);
            takoyaki_due = time + 220.0 - 130.0 * late;
        }
        time += wait;
        if (path - width / 2.0) * heading > width * 0.35 || random.between(0.0, 300.0) < wait {
            heading = -heading;
        }
        path += heading * wait * (1.1 + late);
    }
    (boxes, roles)
}

impl Scene for Snow {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(self.world.w, self.world.h))
    }

    fn tick(&mut self, tick: &mut Tick) {
        let way = match tick.input.pointers().last() {
            Some(pointer) if pointer.at.x < self.world.w / 2.0 => -1.0,
            Some(_) => 1.0,
            None => tick.input.direction().x,
        };
        let to = self.snowman.moved(Vec2::new(way * WALK * tick.speed, 0.0)).clamped(&self.world);
        (self.walked, self.fall) = (to.x - self.snowman.x, FALL * tick.speed);
        self.message = self.message.and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
        self.catch(tick);
        self.snowman = to;
        self.fallen += self.fall;
        while self.lowest < self.roles.len() && self.place_of(self.lowest).y >= self.world.h {
            self.flakes_left -= usize::from(self.roles[self.lowest].take() == Some(Role::Flake));
            self.lowest += 1;
        }
        if self.lives == 0 || self.flakes_left == 0 {
            tick.end(self.lives > 0 && tick.score() as usize >= self.needed);
        }
    }

    fn draw(&self, view: &mut View) {
        let look = match self.message {
            Some((words, left)) if words == SCALDED && left > 30 => "hit",
            Some((_, left)) if left > MESSAGE_TICKS - 12 => "glad",
            _ => "",
        };
        let snowman = Sprite::new(0, Role::Player, self.snowman);
        view.show(snowman.look(look).motion(Vec2::new(self.walked, 0.0)));
        for (index, role) in self.roles.iter().enumerate().skip(self.lowest) {
            if let Some(role) = *role {
                let falling = Sprite::new(index + 1, role, self.place_of(index));
                view.show(falling.motion(Vec2::new(0.0, self.fall)));
            }
        }
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        let figures =
            [progress.score as usize, self.needed, self.flakes_left, self.lives].map(Count);
        line.put(text("Caught {0} / {1}", "キャッチ {0} / {1}"), &figures);
        line.put(text("To fall {2}", "のこり {2}"), &figures);
        line.put(text("Lives {3}", "ライフ {3}"), &figures);
    }

    fn caption(&self, line: &mut Line) {
        if let Some((words, _)) = self.message {
            line.put(words, &[]);
        }
    }

    fn explain(&self, notes: &mut Notes) {
        notes.row(
            text("Swept in this tick: {0}", "このティックでスイープした数: {0}"),
            &[Count(self.near.len())],
        );
        for obstacle in &self.obstacles {
            let Rect { x, y, w, h } = obstacle.shape.bounds();
            notes.mark(Mark::Area(Rect::new(x, y, w, h + obstacle.motion.y)), Ink::Other);
        }
        self.trail.explain(notes);
    }
}
