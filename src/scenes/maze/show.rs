//! What the maze shows and says.

use super::Maze;
use super::plan::Piece;
use crate::collide::Vec2;
use crate::scene::{
    Arg, Arg::Count, Layout, Line, Notes, Progress, Role, Scene, Sprite, Tick, View, text,
};

impl Scene for Maze {
    fn layout(&self) -> Layout {
        let (world, focus) = (self.plans[self.level].world, self.taco.shape.centre());
        Layout::following(world, self.stage, focus, self.motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.play(tick);
    }

    fn draw(&self, view: &mut View) {
        let mut show = |id, piece: &Piece, look, motion| {
            view.show(
                Sprite::new(id, piece.role, piece.shape)
                    .look(look)
                    .motion(motion)
                    .child(piece.child),
            );
        };
        let look = match self.motion.x {
            _ if self.caught_ticks > 0 => "hit",
            ..0.0 => "left",
            _ => "",
        };
        show(0, &self.taco, look, self.motion);
        for (id, enemy) in (1..).zip(&self.enemies) {
            show(id, &enemy.piece, enemy.look(), enemy.motion);
        }
        for (number, piece) in self.terrain.pieces() {
            let bounds = piece.shape.bounds();
            let look = match piece.role {
                Role::Goal if self.pearls > 0 => "shut",
                Role::Goal if bounds.w > 2.0 * bounds.h => "open line",
                Role::Goal => "open",
                _ => "",
            };
            show(1 + self.enemies.len() + number, piece, look, Vec2::ZERO);
        }
    }

    fn status(&self, line: &mut Line, progress: &Progress) {
        let score = progress.score as usize;
        let figures =
            [self.level + 1, self.plans.len(), self.pearls, self.lives, self.ink, score].map(Count);
        if self.plans.len() > 1 {
            line.put(text("Level {0}/{1}", "レベル {0}/{1}"), &figures);
        }
        let pearls = text("Pearls left {2}", "真珠 あと {2}");
        line.put(
            if self.pearls > 0 { pearls } else { text("To the goal!", "ゴールへ！") },
            &figures,
        );
        if !self.enemies.is_empty() {
            line.put(text("Lives {3}", "ライフ {3}"), &figures);
            line.put(text("Ink {4}", "スミ {4}"), &figures);
        }
        line.put(text("Score {5}", "スコア {5}"), &figures);
    }

    fn caption(&self, line: &mut Line) {
        if let Some(warning) = &self.warning {
            line.put_str(warning.message(line.lang()));
        } else if let Some((words, _)) = self.message {
            line.put(words, &[Count(self.level + 1), Count(self.lives)]);
        }
    }

    fn is_still(&self) -> bool {
        self.enemies.is_empty()
            && self.motion == Vec2::ZERO
            && self.message.is_none()
            && self.met[1].is_empty()
    }

    fn is_hit(&self) -> Option<bool> {
        (self.caught_ticks > 0 || self.met[1].contains(&Role::Wall)).then_some(true)
    }

    fn explain(&self, notes: &mut Notes) {
        let at = self.taco.shape.bounds();
        let figures = [at.x, at.y, self.motion.x, self.motion.y].map(Arg::Num);
        notes.row(
            text("At ({0}, {1}), moved ({2}, {3})", "位置 ({0}, {1}) 移動 ({2}, {3})"),
            &figures,
        );
        self.trail.explain(notes);
    }
}
