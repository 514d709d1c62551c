//! `swarm`: the taco hunts golden fish through a sea of others, all bumping into one another.

mod figures;
mod fish;
mod school;
mod species;

use crate::collide::{Circle, Rect, Relation, Vec2, overlap};
use crate::scene::{
    Arg, Button, Kind, Layout, Line, Notes, Opened, Progress, Random, Role, Scene, Setup, Sound,
    Sprite, Stage, Switch, Text, Tick, View, text,
};
use school::School;
use species::Species;

const HELP: Text = text(
    "Follow the arrow to 10 golden fish. Red ones cost time.",
    "矢印の先の金の魚を10匹。赤は時間が減る。",
);

/// `swarm`: hunt golden fish among thousands of others.
pub static SWARM: Kind = Kind::new("swarm", text("The swarm", "魚の大群"), HELP, Swarm::open)
    .lost(text("Time's up", "時間切れ"))
    .style(include_str!("style.css"))
    .stage(STAGE);

const VIEW: Vec2 = Vec2::new(640.0, 480.0);
const STAGE: Stage =
    Stage::new(VIEW.x, VIEW.y).between(Vec2::new(320.0, 200.0), VIEW).always_fitted();
/// Each fish has a square of sea this wide, so about a hundred show at a time.
const ROOM: f64 = 58.0;
/// The browser can't move many more in a frame. Only a crowded world has this many in view.
const MOST_DRAWN: usize = 300;
/// The taco, the golden fish and the arrow take the ids before the fish.
const FIRST_FISH: usize = 3;

const TACO_SPEED: f64 = 3.6;
const GOLD_SPEED: f64 = 1.6;
/// The golden fish flees, and ink reaches, this far from the taco.
const NEAR: f64 = 130.0;
const GOLDS_TO_WIN: u32 = 10;
const START_SECONDS: f64 = 20.0;
const GOLD_SECONDS: f64 = 4.0;
const STING_SECONDS: f64 = 3.0;
/// The last seconds are counted down on the stage.
const HURRY_SECONDS: f64 = 5.0;
const STUNG_TICKS: u32 = 50;
const INK_TICKS: u32 = 120;

#[derive(Clone)]
struct Swarm {
    world: Rect,
    random: Random,
    school: School,
    taco: Circle,
    taco_motion: Vec2,
    gold: Rect,
    gold_motion: Vec2,
    golds: u32,
    seconds: f64,
    /// Ticks until the taco can be stung again, and until it can squirt again.
    stung: u32,
    inkless: u32,
}

impl Swarm {
    fn open(setup: &mut Setup) -> Opened {
        let count = setup.count(0, 200_000, text("fish", "魚"))?.unwrap_or(10_000);
        let side = ((count as f64).sqrt() * ROOM).ceil();
        let size = setup.size_or(Vec2::new(side.max(VIEW.x), side.max(VIEW.y)));
        let mut random = setup.random();
        let mut swarm = Box::new(Self {
            world: Rect::new(0.0, 0.0, size.x, size.y),
            school: School::new(count, size, &mut random),
            random,
            taco: Circle { centre: size * 0.5, radius: 22.0 },
            taco_motion: Vec2::ZERO,
            gold: Rect::default(),
            gold_motion: Vec2::ZERO,
            golds: 0,
            seconds: START_SECONDS,
            stung: 0,
            inkless: 0,
        });
        swarm.release_gold();
        Ok(swarm)
    }

    /// Puts the golden fish somewhere new. The first is in sight, and each is further than the last.
    fn release_gold(&mut self) {
        let way = Vec2::new(self.random.between(-1.0, 1.0), self.random.between(-1.0, 1.0));
        let away = way.unit().unwrap_or_default() * (200.0 + 70.0 * f64::from(self.golds));
        let [ahead, behind] = [away, -away]
            .map(|away| Rect::around(self.taco.centre + away, 48.0, 32.0).clamped(&self.world));
        let distance = |gold: Rect| (gold.centre() - self.taco.centre).length();
        self.gold = if distance(ahead) < distance(behind) { behind } else { ahead };
        self.gold_motion = Vec2::ZERO;
    }

    fn around_taco(&self, reach: f64) -> Rect {
        Rect::around(self.taco.centre, 2.0 * reach, 2.0 * reach)
    }

    /// Moves the taco, which shoves aside every fish but a whale, and catches what it reaches.
    fn swim(&mut self, by: Vec2, tick: &mut Tick) {
        self.taco.centre += by;
        let mut stung = false;
        self.school.near(self.around_taco(self.taco.radius), &mut |index, fish| {
            let test = overlap(fish.rect(), self.taco);
            if test.relation != Relation::Overlapping {
                return;
            }
            match Species::of(index) {
                Species::Whale => self.taco.centre += test.normal * -test.depth,
                species => {
                    stung |= species == Species::Puffer;
                    fish.shove(test.normal, test.depth, 5.0);
                }
            }
        });
        let body = self.around_taco(self.taco.radius).clamped(&self.world);
        self.taco.centre = body.centre();

        // The taco may have started on a puffer, so the first moments are safe.
        if stung && self.stung == 0 && tick.number() > STUNG_TICKS {
            self.stung = STUNG_TICKS;
            self.seconds -= STING_SECONDS;
            tick.hit(Role::Player, Role::Fish);
            tick.sound(Sound::Hurt);
            tick.effect("sting", body);
        }
        if self.golds < GOLDS_TO_WIN && overlap(self.gold, self.taco).relation != Relation::Apart {
            self.golds += 1;
            self.seconds += GOLD_SECONDS;
            tick.add_score(100);
            tick.hit(Role::Player, Role::Goal);
            tick.sound(Sound::Coin);
            tick.effect("burst", Rect::around(self.gold.centre(), 90.0, 90.0));
            tick.effect("bonus", self.gold);
            self.release_gold();
        }
    }

    fn squirt(&mut self, tick: &mut Tick) {
        self.inkless = INK_TICKS;
        tick.sound(Sound::Splash);
        tick.effect("ink", self.around_taco(NEAR));
        self.school.near(self.around_taco(NEAR), &mut |_, fish| {
            let test = overlap(fish.rect(), Circle { radius: NEAR, ..self.taco });
            if test.depth > 0.0 {
                fish.shove(test.normal, 0.0, 9.0);
            }
        });
    }

    fn is_hurried(&self) -> bool {
        self.seconds <= HURRY_SECONDS
    }

    fn toward_gold(&self) -> (Vec2, bool) {
        let between = self.gold.centre() - self.taco.centre;
        (between.unit().unwrap_or_default(), between.length() < NEAR)
    }
}

impl Scene for Swarm {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn layout(&self) -> Layout {
        let world = Vec2::new(self.world.w, self.world.h);
        Layout::following(world, STAGE.fit(world), self.taco.centre, self.taco_motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.school.tick(tick.speed);
        self.stung = self.stung.saturating_sub(1);
        self.inkless = self.inkless.saturating_sub(1);
        let tapped = tick.input.pointers().iter().any(|pointer| pointer.is_tap());
        if self.inkless == 0 && (tapped || tick.input.pressed(Button::Action)) {
            self.squirt(tick);
        }

        let (way, is_near) = self.toward_gold();
        let flight = way * if is_near { GOLD_SPEED * tick.speed } else { 0.0 };
        let gold = self.gold.moved(flight).clamped(&self.world);
        (self.gold_motion, self.gold) = (gold.corner() - self.gold.corner(), gold);

        let before = self.taco.centre;
        let way = tick.steering(before).unit().unwrap_or_default();
        let stroke = self.taco_motion * 0.8 + way * (0.2 * TACO_SPEED * tick.speed);
        // In steps no longer than its radius, the taco can't pass through anything.
        let steps = (stroke.length() / self.taco.radius).floor().min(8.0) + 1.0;
        for _ in 0..steps as u32 {
            self.swim(stroke * (1.0 / steps), tick);
        }
        self.taco_motion = self.taco.centre - before;

        // A slow game gets longer, but a fast one is hard enough as it is.
        let shown = self.seconds.ceil();
        self.seconds = (self.seconds - tick.speed.min(1.0) / 60.0).max(0.0);
        if self.seconds.ceil() < shown && self.is_hurried() {
            tick.sound(Sound::Click);
        }
        if self.golds == GOLDS_TO_WIN {
            tick.add_score(10 * self.seconds.ceil() as u32);
            tick.end(true);
        } else if self.seconds == 0.0 {
            tick.end(false);
        }
    }

    fn draw(&self, view: &mut View) {
        let look = if self.stung > 0 { "hit" } else { "" };
        let taco = Sprite::new(0, Role::Player, self.taco);
        view.show(taco.motion(self.taco_motion).look(look));
        let (way, is_near) = self.toward_gold();
        let look = if way.x < 0.0 { "left" } else { "" };
        view.show(Sprite::new(1, Role::Goal, self.gold).motion(self.gold_motion).look(look));
        if !is_near {
            let arrow = Rect::around(self.taco.centre + way * 52.0, 28.0, 28.0);
            let arrow = Sprite::decoration(2, "arrow", arrow);
            view.show(arrow.motion(self.taco_motion).frame(bearing(way)));
        }

        let window = view.window;
        let show = &mut |index: usize| {
            let fish = &self.school.fish[index];
            let sprite = Sprite::new(FIRST_FISH + index, Role::Fish, fish.rect()).in_crowd();
            view.show(
                sprite.motion(fish.motion()).look(Species::of(index).look(fish.faces_left())),
            );
        };
        match window {
            Some(window) => self.school.sample(window, MOST_DRAWN, show),
            None => (0..self.school.fish.len()).for_each(show),
        }
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        let counts = [self.golds, GOLDS_TO_WIN, self.seconds.ceil() as u32];
        let counts = counts.map(|count| Arg::Count(count as usize));
        let (gold, plain) =
            (text("Gold {0}/{1}", "金の魚 {0}/{1}"), text("Got {0}/{1}", "ゲット {0}/{1}"));
        line.put(if line.is_reskinned() { plain } else { gold }, &counts);
        line.put(text("Time {2}", "残り {2} 秒"), &counts);
        figures::status(&self.school, line, progress.tick_ms);
    }

    fn caption(&self, line: &mut Line) {
        if self.is_hurried() {
            line.put(text("Hurry! {0}", "あと {0} 秒！"), &[Arg::Num(self.seconds.ceil())]);
        }
    }

    fn help(&self, line: &mut Line) {
        let plain =
            text("Follow the arrow 10 times. Red costs time.", "矢印の先を10回。赤は時間が減る。");
        line.put(if line.is_reskinned() { plain } else { HELP }, &[]);
        line.put_for_device(
            text("Keys move; Space shoves.", "矢印キーで移動、スペースではじく。"),
            text("Drag to move; tap to shove.", "ドラッグで移動、タップではじく。"),
            text("The button shoves.", "ボタンではじく。"),
        );
    }

    fn explain(&self, notes: &mut Notes) {
        figures::explain(&self.school, notes);
    }

    fn switch(&self) -> Option<Switch> {
        let on = self.school.brute.is_some();
        Some(Switch::in_bar(text("Brute force", "総当たり"), on))
    }

    fn set_switch(&mut self, on: bool) {
        self.school.brute = on.then(Default::default);
    }
}

/// A direction in 64ths of a turn, clockwise from the right, to within about four degrees.
fn bearing(way: Vec2) -> u8 {
    let half_turn = 16.0 - 16.0 * way.x / (way.x.abs() + way.y.abs());
    (0.5 + if way.y < 0.0 { 64.0 - half_turn } else { half_turn }) as u8
}
