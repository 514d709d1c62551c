//! `snow`: a snowman catches flakes, and dodges hot takoyaki.

use crate::collide::{BodyId, Rect, Response, Vec2, World};
use crate::scene::{
    Arg::Count, Ink, Kind, Layout, Line, Mark, Notes, Opened, Progress, Random, Role, Scene, Setup,
    Sound, Sprite, Stage, Text, Tick, Trail, View, text,
};

const HELP: Text = text(
    "Catch half the flakes, and dodge the hot takoyaki.",
    "雪を半分あつめよう。あついたこ焼きに注意！",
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

#[derive(Clone)]
struct Snow {
    world: Rect,
    snowman: Rect,
    walked: f64,
    /// What is yet to be caught or to land. It all falls as one, by `fallen`.
    sky: World<Falling>,
    falling: Vec<BodyId>,
    fallen: f64,
    fall: f64,
    flakes_left: usize,
    needed: usize,
    lives: usize,
    has_won: bool,
    message: Option<(Text, u32)>,
    /// The way that each thing near the snowman fell in this tick.
    swept: Vec<Rect>,
    trail: Trail,
}

#[derive(Clone)]
struct Falling {
    role: Role,
    start: Rect,
}

impl Snow {
    fn open(setup: &mut Setup) -> Opened {
        let size = setup.size();
        let count = setup.count(1, MOST_FLAKES, text("flakes", "雪"))?.unwrap_or(FLAKES);
        let sky = fill_sky(size.x, count, &mut setup.random());
        let world = Rect::new(0.0, 0.0, size.x, size.y);
        let snowman =
            Rect::new((size.x - SNOWMAN.x) / 2.0, size.y - SNOWMAN.y, SNOWMAN.x, SNOWMAN.y);
        Ok(Box::new(Self {
            world,
            snowman: snowman.clamped(&world),
            walked: 0.0,
            falling: sky.iter().map(|(id, ..)| id).collect(),
            swept: Vec::with_capacity(sky.len()),
            sky,
            fallen: 0.0,
            fall: 0.0,
            flakes_left: count,
            needed: count.div_ceil(2),
            lives: LIVES,
            has_won: false,
            message: None,
            trail: Trail::default(),
        }))
    }

    /// Sweeps the snowman and what falls near it through the tick, so that no speed skips a catch.
    fn catch(&mut self, tick: &mut Tick) {
        let (walk, fall) = (Vec2::new(self.walked, 0.0), Vec2::new(0.0, self.fall));
        self.swept.clear();
        self.trail.begin_tick();
        for id in self.sky.query(self.snowman.union(&self.snowman.moved(walk - fall))) {
            self.sky.set_motion(id, fall);
            let bounds = self.sky.shape(id).map(|shape| shape.bounds());
            self.swept.extend(bounds.map(|bounds| bounds.union(&bounds.moved(fall))));
        }
        for hit in self.sky.probe(self.snowman, walk, |_, _| Some(Response::Cross)).hits {
            let Some(Falling { role, .. }) = self.sky.remove(hit.other) else { continue };
            tick.hit(Role::Player, role);
            self.trail.contact(hit.shape, hit.time, hit.point, hit.normal);
            self.trail.name_contact(role);
            let (look, sound, message) = if role == Role::Flake {
                tick.add_score(1);
                self.flakes_left -= 1;
                match tick.score() as usize == self.needed && self.flakes_left > 0 {
                    true => ("point", Sound::Power, ENOUGH),
                    false => ("point", Sound::Coin, CAUGHT),
                }
            } else {
                self.lives = self.lives.saturating_sub(1);
                ("burst", Sound::Hurt, SCALDED)
            };
            tick.effect(look, Rect::around(hit.point, 60.0, 60.0));
            tick.sound(sound);
            self.message = Some((message, MESSAGE_TICKS));
        }
        self.snowman.x += self.walked;
        self.trail.reach(self.snowman.centre());
    }

    fn let_fall(&mut self) {
        self.fallen += self.fall;
        self.falling.retain(|&id| {
            let Some(&Falling { role, start }) = self.sky.get(id) else { return false };
            let place = start.moved(Vec2::new(0.0, self.fallen));
            self.sky.place(id, place);
            if place.y >= self.world.h {
                self.flakes_left -= usize::from(role == Role::Flake);
                self.sky.remove(id);
            }
            true
        });
    }
}

const CAUGHT: Text = text("Caught!", "キャッチ！");
const ENOUGH: Text = text("Caught enough! Now last to the end.", "目標達成！ 最後までがんばろう");
const SCALDED: Text = text("Hot, hot, hot!", "あちちっ！");

/// Lays the snow along a winding path that a snowman can follow. Toward the end of the round the
/// path is quicker, the flakes stray further from it, and more takoyaki fall among them.
fn fill_sky(width: f64, flakes: usize, random: &mut Random) -> World<Falling> {
    let mut sky = World::new();
    let gap = (LONGEST_ROUND / flakes as f64).min(50.0);
    let (mut path, mut heading, mut time, mut takoyaki_due) = (width / 2.0, 1.0, 0.0, 400.0);
    for index in 0..flakes {
        let late = index as f64 / flakes as f64;
        let mut add = |role, x: f64, time: f64, side: f64| {
            let left = (x - side / 2.0).min(width - side).max(0.0);
            let start = Rect::new(left, -time * FALL, side, side);
            sky.insert(start, Falling { role, start });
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
    sky
}

impl Scene for Snow {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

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
        self.let_fall();
        if self.lives == 0 || self.flakes_left == 0 {
            self.has_won = self.lives > 0 && tick.score() as usize >= self.needed;
            tick.end(self.has_won);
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
        for (id, shape, thing) in self.sky.iter() {
            let falling = Sprite::new(id.index() + 1, thing.role, shape);
            view.show(falling.motion(Vec2::new(0.0, self.fall)));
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
            let is_wrong = words == SCALDED && line.is_reskinned();
            line.put(if is_wrong { text("Ouch!", "いたっ！") } else { words }, &[]);
        }
    }

    fn help(&self, line: &mut Line) {
        let plain = text(
            "Catch half of what falls, and dodge what hurts.",
            "半分キャッチしよう。あぶないものはよけて！",
        );
        line.put(if line.is_reskinned() { plain } else { HELP }, &[]);
        line.put_for_device(
            text("Move with ←\u{a0}→.", "←\u{a0}→ で移動。"),
            text("Hold the left or right side.", "左側か右側を押して移動。"),
            text("The stick moves.", "スティックで移動。"),
        );
    }

    fn verdict(&self, line: &mut Line) {
        let verdict = match (line.is_reskinned(), self.lives) {
            (false, 0) => text("Melted by takoyaki!", "たこ焼きでとけちゃった！"),
            (false, _) => return,
            (true, 0) => text("No lives left", "ライフがなくなった"),
            (true, _) if self.has_won => text("You win!", "クリア！"),
            (true, _) => text("Too few caught…", "キャッチが足りない…"),
        };
        line.put(verdict, &[]);
    }

    fn explain(&self, notes: &mut Notes) {
        notes.row(
            text("Swept in this tick: {0}", "このティックでスイープした数: {0}"),
            &[Count(self.swept.len())],
        );
        for &way in &self.swept {
            notes.mark(Mark::Area(way), Ink::Other);
        }
        self.trail.explain(notes);
    }
}
