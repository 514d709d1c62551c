//! What a scene shows: a list of sprites, written afresh for each frame.

use crate::collide::{Circle, Rect, Shape, Vec2};

/// What a body is in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Player,
    Enemy,
    Wall,
    Goal,
    Pearl,
    Flake,
    Ball,
    Brick,
    Npc,
    Fish,
}

impl Role {
    /// The name that pages know it by, such as `"player"`.
    pub fn name(self) -> &'static str {
        ["player", "enemy", "wall", "goal", "pearl", "flake", "ball", "brick", "npc", "fish"]
            [self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    /// The same for one body from frame to frame. It indexes a table, so count from 0.
    pub id: usize,
    /// `None` for decoration, which is drawn but is no body.
    pub role: Option<Role>,
    pub rect: Rect,
    /// The hit shape is the circle inside `rect`.
    pub round: bool,
    /// How far it moved in the last tick, for drawing between ticks. Zero after a jump.
    pub motion: Vec2,
    /// Words for the stylesheet, as `data-look`.
    pub look: &'static str,
    /// A number for the stylesheet, as `--frame`.
    pub frame: Option<u8>,
    /// An image's address, as `--picture`.
    pub picture: Option<&'a str>,
    /// Whether it is in a hit, as `--collision-state`.
    pub collision: Option<bool>,
    /// Which of the author's elements stands for it.
    pub child: Option<usize>,
}

impl Sprite<'_> {
    pub fn new(id: usize, role: Role, shape: impl Into<Shape>) -> Self {
        let shape = shape.into();
        let round = matches!(shape, Shape::Circle(_));
        Self { role: Some(role), round, ..Self::decoration(id, "", shape.bounds()) }
    }

    pub fn decoration(id: usize, look: &'static str, rect: Rect) -> Self {
        Self {
            id,
            role: None,
            rect,
            round: false,
            motion: Vec2::ZERO,
            look,
            frame: None,
            picture: None,
            collision: None,
            child: None,
        }
    }

    pub fn shape(&self) -> Shape {
        let circle = Circle { centre: self.rect.centre(), radius: self.rect.w / 2.0 };
        if self.round { circle.into() } else { self.rect.into() }
    }
}

/// Takes a scene's sprites, and drops those that the camera can't see.
pub struct View<'a> {
    /// What the camera sees, with a margin; `None` when every body is wanted. A scene with many
    /// bodies may use it to skip the rest.
    pub window: Option<Rect>,
    pub sink: &'a mut dyn FnMut(&Sprite),
}

impl View<'_> {
    pub fn show(&mut self, sprite: Sprite) {
        // The player keeps its element even off the stage, for whoever is watching its properties.
        if sprite.role == Some(Role::Player) || self.sees(&sprite.rect) {
            (self.sink)(&sprite);
        }
    }

    pub fn sees(&self, rect: &Rect) -> bool {
        self.window.is_none_or(|window| window.gaps(rect).iter().all(|&gap| gap < 0.0))
    }
}
