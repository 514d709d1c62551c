//! What the page and the inspector see of the maze.

use super::plan::Piece;
use super::{Maze, signs};
use crate::collide::Vec2;
use crate::scene::{
    Arg, Ink, Layout, Line, Notes, Progress, Role, Scene, Sprite, Tick, View, text,
};

impl Scene for Maze {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn layout(&self) -> Layout {
        let (world, focus) = (self.plans[self.level].world, self.taco.shape.centre());
        Layout::following(world, self.stage, focus, self.motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.play(tick);
    }

    fn draw(&self, view: &mut View) {
        self.draw_signs(view);
        let mut show = |id, piece: &Piece, look, motion| {
            view.show(
                Sprite::new(signs::IDS + id, piece.role, piece.shape)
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
        self.write_status(line, progress.score);
    }

    fn caption(&self, line: &mut Line) {
        if let Some(warning) = &self.warning {
            line.put_str(warning.message(line.lang()));
        } else if let Some((news, _)) = self.news {
            self.write_news(line, news);
        }
    }

    fn help(&self, line: &mut Line) {
        self.write_help(line);
    }

    fn is_past_practice(&self) -> bool {
        self.has_practice && self.level > 0
    }

    fn skip_practice(&mut self) {
        if self.is_practice() {
            self.next_level();
        }
    }

    fn is_still(&self) -> bool {
        self.enemies.is_empty()
            && self.motion == Vec2::ZERO
            && self.news.is_none()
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
        match self.enemies.get(self.catcher).filter(|_| self.caught_ticks > 0) {
            Some(enemy) => {
                let caught = text(
                    "Caught: the two met on their way here.",
                    "ここまで動く間にふれて、つかまりました。",
                );
                notes.row_marked(true, caught, &[]);
                let bodies = [self.taco, enemy.piece].map(|piece| (piece.role.name(), piece.shape));
                notes.compare(bodies);
                bodies.iter().for_each(|&(name, shape)| notes.name(shape, name, Ink::Hit));
            }
            None => self.trail.explain(notes),
        }
    }
}
