//! `breakout`: the taco, curled into a ball, against a wall of Cthulhu's spawn.

mod ball;
mod court;
mod flight;
mod naive;
mod paddle;
mod show;

use crate::collide::{BodyId, Circle, Rect, Sweep, Vec2, sweep};
use crate::scene::{
    Button, Kind, Levels, Opened, Pointer, Random, Role, Setup, Sound, Stage, Text, Tick, Trail,
    text,
};
use ball::Ball;
use court::Court;
use naive::Misses;
use paddle::Paddle;

const HELP: Text =
    text("Break every brick. A pearl powers you up.", "ぜんぶこわそう。真珠をとると貫通！");

/// `breakout`: five levels of bricks.
pub static BREAKOUT: Kind =
    Kind::new("breakout", text("Taco Breakout", "タコのブロックくずし"), HELP, open)
        .levels(Levels::Grids)
        .won(text("Every brick broken!", "ぜんぶこわした！"))
        .style(include_str!("style.css"))
        .stage(STAGE);

/// A larger world scrolls, and a narrower one has margins, to leave room for the start screen.
const STAGE: Stage = Stage::new(1280.0, 720.0)
    .cells(court::CELL)
    .between(Vec2::new(768.0, 720.0), Vec2::new(2560.0, 1440.0))
    .always_fitted();
const FIRST_LIVES: usize = 3;
const MOST_LIVES: usize = 5;
/// The first serve is 4 px a tick on each axis. Each level and each brick adds to that.
const FIRST_PACE: f64 = 4.0 * std::f64::consts::SQRT_2;
const PACE_A_LEVEL: f64 = 0.7;
const PACE_A_BRICK: f64 = 0.16;
const TOP_PACE: f64 = 12.0;
/// A brick is worth this, times the number broken since the paddle, up to five.
const BRICK_POINTS: u32 = 10;
const SMASHES: [&str; 5] = ["smash x1", "smash x2", "smash x3", "smash x4", "smash x5"];
/// About one brick in so many drops a pearl. Caught, it sends the ball through bricks for a while.
const BRICKS_A_PEARL: usize = 5;
const PEARL_RADIUS: f64 = 18.0;
const PEARL_FALL: f64 = 3.5;
const PEARL_POINTS: u32 = 50;
const BLAZE_TICKS: f64 = 300.0;
/// A ball adrift for this many times [`Breakout::long_way`] comes back to the paddle, at no cost.
const RECALL_AFTER: f64 = 5.0;
/// Under the naive test each serve is twice as fast as the last, until a tick can clear a block.
const TUNNELLING_STRIDE: f64 = 160.0;

/// Why the ball is waiting on the paddle.
#[derive(Clone, Copy, PartialEq)]
enum Serve {
    NewLevel,
    Dropped,
    Recalled,
    Tunnelled,
}

#[derive(Clone)]
struct Breakout {
    courts: Vec<Court>,
    level: usize,
    lives: usize,
    paddle: Paddle,
    ball: Ball,
    /// How far the ball and the pearl moved in the last tick.
    ball_motion: Vec2,
    pearl_motion: Vec2,
    /// `None` while the ball is in flight.
    serve: Option<Serve>,
    /// The tick since which it has waited.
    waiting_since: u32,
    /// The ball's speed, before the `speed` option.
    pace: f64,
    /// How far it flies in this tick.
    stride: f64,
    /// Bricks broken since the ball last met the paddle.
    streak: usize,
    pearl: Option<Circle>,
    /// Ticks left, at normal speed, in which the ball goes through bricks.
    blaze: f64,
    random: Random,
    /// Where the ball was in the last few ticks, newest first, for drawing its tail.
    wake: [Vec2; 8],
    trail: Trail,
    /// Whether only the ball's end position is tested, and the hits that this has missed.
    naive: bool,
    misses: Misses,
}

fn open(setup: &mut Setup) -> Opened {
    let mut courts = Vec::new();
    for grid in setup.grids("2", include_str!("levels.txt"))? {
        courts.push(Court::new(&grid).map_err(|error| grid.blame(error))?);
    }
    let paddle = Paddle::new(&courts[0]);
    Ok(Box::new(Breakout {
        courts,
        level: 0,
        lives: FIRST_LIVES,
        ball: Ball::on(&paddle),
        paddle,
        ball_motion: Vec2::ZERO,
        pearl_motion: Vec2::ZERO,
        serve: Some(Serve::NewLevel),
        waiting_since: 0,
        pace: FIRST_PACE,
        stride: 0.0,
        streak: 0,
        pearl: None,
        blaze: 0.0,
        random: setup.random(),
        wake: [Vec2::ZERO; 8],
        trail: Trail::default(),
        naive: false,
        misses: Misses::default(),
    }))
}

impl Breakout {
    fn court(&self) -> &Court {
        &self.courts[self.level]
    }

    /// Farther than a ball flies between two useful hits, unless it is going round in a loop.
    fn long_way(&self) -> f64 {
        self.court().size.y * 4.0
    }

    fn play(&mut self, tick: &mut Tick) {
        let (ball_start, paddle_start) = (self.ball.circle.centre, self.paddle.rect);
        self.trail.begin_tick();
        if tick.input.was_interrupted() && self.serve.is_none() {
            self.paddle.stay_put();
        }
        let push = self.paddle.wish(tick, &self.courts[self.level].lane);
        self.paddle.motion = Vec2::ZERO;
        if self.serve.is_some() && self.is_told_to_serve(tick) {
            tick.sound(Sound::Jump);
            // The last rally's path has stayed until now, to show how it ended.
            (self.serve, self.trail) = (None, Trail::default());
            self.wake.fill(ball_start);
            self.misses.begin_rally();
        }
        self.stride = if self.serve.is_some() { 0.0 } else { self.pace * tick.speed };
        if self.serve.is_some() {
            self.paddle.advance(push);
            self.ball = Ball::on(&self.paddle);
        } else {
            self.waiting_since = tick.number() + 1;
            self.wake.rotate_right(1);
            self.wake[0] = ball_start;
            self.trail.reach(ball_start);
            if self.naive { self.fly_naively(tick, push) } else { self.fly(tick, push) }
        }
        self.ball_motion = self.ball.circle.centre - ball_start;
        self.blaze -= tick.speed;
        self.drop_pearl(tick, paddle_start);
        self.judge(tick);
    }

    /// Letting go serves, unless it is the thumb of the last rally or the click that resumed the game.
    fn is_told_to_serve(&self, tick: &Tick) -> bool {
        let serves = |pointer: &Pointer| {
            let down_at = tick.number().saturating_sub(pointer.ticks);
            pointer.lifted && down_at >= self.waiting_since && !(pointer.woke_game && down_at > 0)
        };
        let input = tick.input;
        input.pressed(Button::Action)
            || input.pressed(Button::Up)
            || input.pointers().iter().any(serves)
    }

    fn return_ball(&mut self, tick: &mut Tick) {
        let centre = self.ball.circle.centre;
        if centre.y < self.paddle.rect.y {
            self.ball.heading = self.paddle.aim(centre.x);
        }
        (self.ball.adrift, self.streak) = (0.0, 0);
        if !std::mem::replace(&mut self.ball.at_paddle, true) {
            tick.hit(Role::Player, Role::Ball);
            tick.sound(Sound::Bounce);
            tick.effect("ripple", Rect::around(centre, 90.0, 90.0));
        }
    }

    fn smash(&mut self, tick: &mut Tick, brick: BodyId) {
        let court = &mut self.courts[self.level];
        let Some(rect) = court.blocks.shape(brick).map(|shape| shape.bounds()) else { return };
        court.blocks.remove(brick);
        court.bricks_left -= 1;
        if self.random.below(BRICKS_A_PEARL) == 0 && self.pearl.is_none() {
            self.pearl = Some(Circle { centre: rect.centre(), radius: PEARL_RADIUS });
        }
        tick.hit(Role::Ball, Role::Brick);
        tick.sound(if self.streak == 0 { Sound::Hit } else { Sound::Coin });
        tick.effect(SMASHES[self.streak.min(SMASHES.len() - 1)], rect);
        self.streak += 1;
        tick.add_score(BRICK_POINTS * self.streak.min(SMASHES.len()) as u32);
        self.pace = TOP_PACE.min(self.pace + PACE_A_BRICK).max(self.pace);
        self.ball.adrift = 0.0;
    }

    fn drop_pearl(&mut self, tick: &mut Tick, paddle_start: Rect) {
        let Some(mut pearl) = self.pearl.take() else { return };
        self.pearl_motion = Vec2::new(0.0, PEARL_FALL * tick.speed);
        if let Sweep::Miss = sweep(pearl, self.pearl_motion - self.paddle.motion, paddle_start) {
            pearl.centre += self.pearl_motion;
            self.pearl = (pearl.centre.y - pearl.radius < self.court().size.y).then_some(pearl);
        } else {
            tick.hit(Role::Player, Role::Pearl);
            tick.sound(Sound::Power);
            tick.effect("burst", Rect::around(pearl.centre, 100.0, 100.0));
            tick.add_score(PEARL_POINTS);
            self.blaze = BLAZE_TICKS;
        }
    }

    /// Ends the level, the life or the rally, if it is over.
    fn judge(&mut self, tick: &mut Tick) {
        let (Circle { centre, radius }, size) = (self.ball.circle, self.court().size);
        if self.court().bricks_left == 0 {
            if self.level + 1 == self.courts.len() {
                return tick.end(true);
            }
            tick.sound(Sound::Win);
            (self.level, self.trail) = (self.level + 1, Trail::default());
            self.lives = MOST_LIVES.min(self.lives + 1);
            self.paddle = Paddle::new(self.court());
            self.await_serve(Serve::NewLevel);
        } else if self.naive && self.has_tunnelled() {
            tick.sound(Sound::Boom);
            self.await_serve(Serve::Tunnelled);
        } else if centre.y - radius > size.y {
            tick.effect("splash", Rect::around(Vec2::new(centre.x, size.y), 220.0, 220.0));
            tick.sound(Sound::Splash);
            // The naive test is there to be watched, and its misses are not the reader's fault.
            self.lives -= usize::from(!self.naive);
            if self.lives == 0 {
                return tick.end(false);
            }
            self.await_serve(Serve::Dropped);
        } else if self.ball.adrift > self.long_way() * RECALL_AFTER {
            self.await_serve(Serve::Recalled);
        }
    }

    fn await_serve(&mut self, why: Serve) {
        self.serve = Some(why);
        (self.ball, self.ball_motion) = (Ball::on(&self.paddle), Vec2::ZERO);
        if !self.naive {
            self.pace = TOP_PACE.min(FIRST_PACE + PACE_A_LEVEL * self.level as f64);
        } else if self.stride < TUNNELLING_STRIDE {
            self.pace *= 2.0;
        }
        (self.streak, self.pearl, self.blaze) = (0, None, 0.0);
    }
}
