//! What the page and the inspector see of the game.

use super::court::Block;
use super::naive::Misses;
use super::{Breakout, HELP, STAGE, Serve};
use crate::collide::Rect;
use crate::scene::{
    Arg, Layout, Line, Notes, Progress, Role, Scene, Sprite, Switch, Tick, View, text,
};

/// The blaze flickers for its last second.
const FADING_TICKS: f64 = 60.0;
/// The paddle, the ball, the pearl and the tail take the sprite ids before the blocks.
const FIRST_BLOCK: usize = 6;

impl Scene for Breakout {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn layout(&self) -> Layout {
        let world = self.court().size;
        Layout::following(world, STAGE.fit(world), self.ball.circle.centre, self.ball_motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.play(tick);
    }

    fn draw(&self, view: &mut View) {
        let look = match self.blaze {
            ..=0.0 => "",
            ..FADING_TICKS => "blaze fading",
            _ => "blaze",
        };
        let paddle = Sprite::new(0, Role::Player, self.paddle.rect);
        view.show(paddle.motion(self.paddle.motion).look(look));
        let ball = Sprite::new(1, Role::Ball, self.ball.circle);
        view.show(ball.motion(self.ball_motion).look(look));
        if let Some(pearl) = self.pearl {
            view.show(Sprite::new(2, Role::Pearl, pearl).motion(self.pearl_motion));
        }
        // A tail, since on a phone the ball itself is 7 px across.
        for (id, age) in (3..FIRST_BLOCK).zip([2, 4, 6]).filter(|_| self.serve.is_none()) {
            let (at, side) = (self.wake[age], 32.0 - 3.0 * age as f64);
            let tail = Sprite::decoration(id, "tail", Rect::around(at, side, side));
            view.show(tail.motion(at - self.wake[age + 1]));
        }
        for (id, shape, block) in self.court().blocks.iter() {
            let role = match block {
                Block::Wall => Role::Wall,
                Block::Brick => Role::Brick,
                Block::Edge | Block::Paddle => continue,
            };
            let rect = shape.bounds();
            let shade = (rect.y / rect.h) as usize % 4;
            view.show(Sprite::new(FIRST_BLOCK + id.index(), role, rect).frame(shade as u8));
        }
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        let levels = [Arg::Count(self.level + 1), Arg::Count(self.courts.len())];
        line.put(text("Level {0}/{1}", "レベル {0}/{1}"), &levels);
        line.put(text("Score {0}", "スコア {0}"), &[Arg::Count(progress.score as usize)]);
        line.put(text("Lives {0}", "ライフ {0}"), &[Arg::Count(self.lives)]);
    }

    fn caption(&self, line: &mut Line) {
        let news = match self.serve {
            None => return,
            Some(Serve::NewLevel) => text("Level {0}", "レベル {0}"),
            Some(Serve::Dropped) => text("Missed!", "ミス！"),
            Some(Serve::Recalled) => text("Have the ball back.", "ボールをもどしました。"),
            Some(Serve::Tunnelled) => text("It went through the wall!", "壁をすりぬけた！"),
        };
        line.put(news, &[Arg::Count(self.level + 1)]);
        line.put_for_device(
            text("Space serves", "スペースで発射"),
            text("A tap serves", "タップで発射"),
            text("The button serves", "ボタンで発射"),
        );
    }

    fn help(&self, line: &mut Line) {
        let plain = text(
            "Clear the field. Catch what falls.",
            "ぜんぶこわそう。落ちてくるものはキャッチ！",
        );
        line.put(if line.is_reskinned() { plain } else { HELP }, &[]);
        line.put_for_device(
            text("Move with ←\u{a0}→ or the mouse.", "←\u{a0}→ かマウスで移動。"),
            text("Slide your thumb along this bar.", "このバーを指でなぞって移動。"),
            text("The stick moves.", "スティックで移動。"),
        );
    }

    fn is_still(&self) -> bool {
        self.serve.is_some() && self.paddle.is_still()
    }

    fn explain(&self, notes: &mut Notes) {
        let ball = match self.serve {
            None => text("The ball flies {0} px a tick.", "ボールの速さ: 1 ティックに {0} px"),
            Some(_) => text("The ball waits for a serve.", "ボールは発射を待っています。"),
        };
        notes.row(ball, &[Arg::Num(self.stride)]);
        if self.naive {
            self.misses.explain(notes);
        }
        self.trail.explain(notes);
    }

    fn switch(&self) -> Option<Switch> {
        let label = text("Test only the end position", "移動後の位置だけで判定");
        Some(Switch::in_inspector(label, self.naive))
    }

    fn set_switch(&mut self, on: bool) {
        self.misses = Misses::default();
        // The naive test may have left the ball too fast, inside a block or beyond a wall.
        if std::mem::replace(&mut self.naive, on) && !on {
            self.await_serve(Serve::Recalled);
        }
    }
}
