//! `jet`: the taco sinks, and jets upward to swim through the gaps in a reef.

use super::{Kind, Opened, Setup};
use crate::collide::{Circle, Rect, Sweep, Vec2, sweep};
use crate::sim::{Arg, Layout, Line, Progress, Role, Scene, Sprite, Text, Tick, View, text};

pub const KINDS: &[Kind] = &[Kind::new("jet", text("Taco jet", "タコジェット"), HELP, open)];
const HELP: Text = text("Pass 10 gaps. Space or tap to jet.", "スペースかタップで上昇しよう。");

struct Jet {
    taco: Circle,
    motion: Vec2,
    rocks: Vec<Rect>,
}

fn open(setup: &mut Setup) -> Opened {
    let mut random = setup.random();
    let mut rocks = [-30.0, 390.0].map(|y| Rect::new(0.0, y, 3600.0, 40.0)).to_vec();
    for gap in 0..10 {
        let (x, top) = (540.0 + 300.0 * f64::from(gap), random.between(50.0, 200.0));
        rocks.extend([top - 300.0, top + 150.0].map(|y| Rect::new(x, y, 60.0, 300.0)));
    }
    Ok(Box::new(Jet { taco: Circle::new(120.0, 160.0, 22.0), motion: Vec2::ZERO, rocks }))
}

impl Scene for Jet {
    fn layout(&self) -> Layout {
        let (world, stage) = (Vec2::new(3600.0, 400.0), Vec2::new(640.0, 400.0));
        let focus = self.taco.centre + Vec2::new(200.0, 0.0);
        Layout { world, stage, focus, focus_motion: self.motion }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let tapped = tick.input.pointers().iter().any(|pointer| pointer.ticks == 0);
        let sink = self.motion.y / tick.speed + 0.2 * tick.speed;
        let rise = tapped || tick.input.has_fresh_press();
        self.motion = Vec2::new(2.5, if rise { -4.6 } else { sink }) * tick.speed;
        if self.rocks.iter().any(|&rock| sweep(self.taco, self.motion, rock) != Sweep::Miss) {
            tick.hit(Role::Player, Role::Wall);
            tick.end(false);
        }
        self.taco.centre += self.motion;
        let behind = self.rocks.iter().filter(|rock| rock.right() < self.taco.centre.x);
        tick.progress.score = behind.count() as u32 / 2;
        if tick.progress.score == 10 {
            tick.end(true);
        }
    }

    fn draw(&self, view: &mut View) {
        view.show(Sprite { motion: self.motion, ..Sprite::new(0, Role::Player, self.taco) });
        for (index, &rock) in self.rocks.iter().enumerate() {
            view.show(Sprite::new(1 + index, Role::Wall, rock));
        }
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        line.put(text("Gaps {0} / 10", "通過 {0} / 10"), &[Arg::Num(progress.score.into())]);
    }
}
