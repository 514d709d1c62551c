//! What guides the reader, and is no part of the rules.

use super::words::News;
use super::{INK_REACH, Maze};
use crate::collide::{Rect, Vec2};
use crate::scene::{Role, Sprite, View};

/// Signs take the sprite ids below this, and the poster those after the practice room's.
pub const IDS: usize = 3;
const FIRST_POSTER_ID: usize = 32;
const POSTER: Rect = Rect::new(220.0, 120.0, 360.0, 270.0);
const ARROW: f64 = 56.0;
/// An arrow's bearing in eighths of a turn, by the row and column of the edge that it stands at.
const BEARINGS: [[u8; 3]; 3] = [[5, 6, 7], [4, 0, 0], [3, 2, 1]];

impl Maze {
    pub(super) fn draw_signs(&self, view: &mut View) {
        let Some(window) = view.window else { return };
        let taco = self.taco.shape.centre();
        if self.is_practice() {
            self.draw_practice_room(view);
        } else {
            self.point_off_screen(view, window);
        }
        let has_missed = matches!(self.news, Some((News::TooFar, _)));
        if self.ink > 0 && (has_missed || self.has_enemy_within(1.5 * INK_REACH)) {
            let look = if self.has_enemy_within(INK_REACH) { "reach ready" } else { "reach" };
            let ring = Rect::around(taco, 2.0 * INK_REACH, 2.0 * INK_REACH);
            view.show(Sprite::decoration(1, look, ring).motion(self.motion));
        }
        if (self.news.is_some() || self.warning.is_some()) && taco.y < window.centre().y - 1.0 {
            view.show(Sprite::decoration(2, "caption-low", Rect::around(taco, 1.0, 1.0)));
        }
    }

    /// A ring round the taco, an arrow to the finish line, and a poster of the level that lies beyond it.
    fn draw_practice_room(&self, view: &mut View) {
        view.show(
            Sprite::decoration(0, "arrow finish", Rect::new(670.0, 425.0, 60.0, 60.0)).frame(2),
        );
        let ring = self.taco.shape.bounds().grown(14.0);
        view.show(Sprite::decoration(FIRST_POSTER_ID, "you", ring).motion(self.motion));
        view.show(Sprite::decoration(FIRST_POSTER_ID + 1, "poster", POSTER));
        let next = &self.plans[1];
        let scale = POSTER.w / next.world.x;
        for (id, piece) in (FIRST_POSTER_ID + 2..).zip(&next.pieces) {
            let Rect { x, y, w, h } = piece.shape.bounds();
            let rect = Rect::new(x * scale, y * scale, w * scale, h * scale).moved(POSTER.corner());
            let look = match piece.role {
                Role::Player => "model player",
                Role::Enemy => "model enemy",
                Role::Pearl => "model pearl",
                Role::Goal => "model shut",
                _ => "model wall",
            };
            view.show(Sprite::decoration(id, look, rect));
        }
    }

    /// An arrow at the stage's edge, toward the nearest pearl or open goal that is out of sight.
    fn point_off_screen(&self, view: &mut View, window: Rect) {
        let wanted = if self.pearls > 0 { Role::Pearl } else { Role::Goal };
        let stage = Rect::around(window.centre(), self.stage.x, self.stage.y);
        let distance = |at: &Vec2| (*at - self.taco.shape.centre()).length();
        let nearest = (self.terrain.pieces())
            .filter(|(_, piece)| piece.role == wanted)
            .map(|(_, piece)| piece.shape.centre())
            .filter(|&at| !stage.contains(at))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let Some(at) = nearest else { return };
        let arrow = Rect::around(at, ARROW, ARROW).clamped(&stage);
        let side = |beyond: f64| usize::from(beyond > -1.0) + usize::from(beyond > 1.0);
        let beyond = at - arrow.centre();
        let bearing = BEARINGS[side(beyond.y)][side(beyond.x)];
        view.show(Sprite::decoration(0, "arrow", arrow).frame(bearing));
    }
}
