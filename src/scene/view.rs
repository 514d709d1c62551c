//! What a scene shows: a list of sprites, written afresh for each frame.

use super::{Blank, Role};
use crate::collide::{Circle, Rect, Shape, Vec2};

/// Something to draw. It becomes an element with `--x-pos`, `--y-pos`, `--w` and `--h`, and the
/// scene's stylesheet does the rest.
#[derive(Clone, Copy)]
#[must_use = "pass it to `View::show`"]
pub struct Sprite<'a> {
    pub(crate) id: usize,
    /// `None` for decoration.
    pub(crate) role: Option<&'a str>,
    pub(crate) rect: Rect,
    /// The hit shape is the circle inside `rect`.
    pub(crate) round: bool,
    /// `rect` is only the bounds of the hit shape.
    pub(crate) is_polygon: bool,
    pub(crate) drawn: Rect,
    pub(crate) motion: Vec2,
    pub(crate) look: &'a str,
    pub(crate) frame: Option<u8>,
    pub(crate) angle: Option<f64>,
    pub(crate) layer: Option<u16>,
    pub(crate) picture: &'a str,
    pub(crate) clip: &'a str,
    pub(crate) tile: Option<(usize, usize)>,
    pub(crate) collision: Option<bool>,
    pub(crate) element: Option<ChildElement>,
    pub(crate) in_crowd: bool,
    pub(crate) is_painted: bool,
    pub(crate) numbers: &'a [(&'a str, f64)],
    pub(crate) blanks: &'a [Blank<'a>],
}

/// Which of the author's elements stands for a sprite.
#[derive(Clone, Copy, PartialEq)]
pub struct ChildElement {
    pub child: usize,
    pub is_copy: bool,
}

// A build for size would otherwise copy the whole sprite at each of these calls, for each of thousands.
impl<'a> Sprite<'a> {
    /// A body, drawn as `part="sprite ROLE"`. The role is a [`Role`] or a name of your own. Its `id`
    /// stays the same from frame to frame, and indexes a table, so count from 0.
    #[inline(always)]
    pub fn new(id: usize, role: impl Into<&'a str>, shape: impl Into<Shape>) -> Self {
        let shape = shape.into();
        let round = matches!(shape, Shape::Circle(_));
        Self { role: Some(role.into()), round, ..Self::decoration(id, "", shape.bounds()) }
    }

    /// Something that is drawn, as `part="effect"`, but is no body. It shares the bodies' ids.
    #[inline(always)]
    pub fn decoration(id: usize, look: &'a str, rect: Rect) -> Self {
        Self {
            id,
            role: None,
            rect,
            round: false,
            is_polygon: false,
            drawn: rect,
            motion: Vec2::ZERO,
            look,
            frame: None,
            angle: None,
            layer: None,
            picture: "",
            clip: "",
            tile: None,
            collision: None,
            element: None,
            in_crowd: false,
            is_painted: false,
            numbers: &[],
            blanks: &[],
        }
    }

    /// How far it moved in the last tick, so that it can be drawn between ticks. Leave it out
    /// after a jump from one place to another.
    #[inline(always)]
    pub fn motion(self, motion: Vec2) -> Self {
        Self { motion, ..self }
    }

    /// Any words for the stylesheet, as `data-look`.
    #[inline(always)]
    pub fn look(self, look: &'a str) -> Self {
        Self { look, ..self }
    }

    /// A number for the stylesheet, as `--frame`.
    #[inline(always)]
    pub fn frame(self, frame: u8) -> Self {
        Self { frame: Some(frame), ..self }
    }

    /// Turns its picture clockwise. Its hit shape stays as it is.
    #[inline(always)]
    pub fn turned(self, degrees: f64) -> Self {
        Self { angle: Some(degrees), ..self }
    }

    /// A number that seldom changes, as `--layer`, for the stylesheet to stack sprites by.
    #[inline(always)]
    pub fn layer(self, layer: u16) -> Self {
        Self { layer: Some(layer), ..self }
    }

    /// An image's address, as `--picture`.
    #[inline(always)]
    pub fn picture(self, picture: &'a str) -> Self {
        Self { picture, ..self }
    }

    /// Cuts its picture to a shape, as CSS's `clip-path`.
    #[inline(always)]
    pub fn clipped(self, clip: &'a str) -> Self {
        Self { clip, ..self }
    }

    /// Shows the tile of a [piece](super::TileMap::pieces) of one of the [maps](super::Setup::maps),
    /// by their indices.
    #[inline(always)]
    pub fn tile(self, map: usize, piece: usize) -> Self {
        Self { tile: Some((map, piece)), ..self }
    }

    /// Its shape is only the bounds of a polygon. The inspector then leaves it to the scene to draw
    /// the outline, with [`Mark::Polygon`](super::Mark::Polygon).
    #[inline(always)]
    pub fn polygonal(self) -> Self {
        Self { is_polygon: true, ..self }
    }

    /// Whether it is in a hit, as `--collision-state`: `red` or `aqua`.
    #[inline(always)]
    pub fn collision(self, is_hit: bool) -> Self {
        Self { collision: Some(is_hit), ..self }
    }

    /// Draws it in `rect`, where the picture is larger than the hit shape.
    #[inline(always)]
    pub fn drawn_in(self, rect: Rect) -> Self {
        Self { drawn: rect, ..self }
    }

    /// Shows the author's own element, by its index among the children. One sprite at a time can.
    #[inline(always)]
    pub fn child(self, index: impl Into<Option<usize>>) -> Self {
        Self { element: index.into().map(|child| ChildElement { child, is_copy: false }), ..self }
    }

    /// Shows a copy of the author's element, which the page's CSS styles as it does the original.
    #[inline(always)]
    pub fn copy_of(self, child: usize) -> Self {
        Self { element: Some(ChildElement { child, is_copy: true }), ..self }
    }

    /// Numbers for the page's CSS. The author's element gets `("ammo", 3.0)` as `--ammo: 3`.
    #[inline(always)]
    pub fn numbers(self, numbers: &'a [(&'a str, f64)]) -> Self {
        Self { numbers, ..self }
    }

    /// The numbers for the braces in the text of the author's element, which must be a
    /// [copy](Self::copy_of).
    #[inline(always)]
    pub fn blanks(self, blanks: &'a [Blank<'a>]) -> Self {
        Self { blanks, ..self }
    }

    /// It is one of hundreds that move. Its `--art` and `--fill` are then taken from a box around it,
    /// whose `data-crowd` has its role and the first word of its look: `[data-crowd~='fish']`. A
    /// browser that doesn't work out the picture again for each move draws twice as many.
    #[inline(always)]
    pub fn in_crowd(self) -> Self {
        Self { in_crowd: true, ..self }
    }

    /// It is one of thousands, and is painted on a canvas in place of an element. Its picture is
    /// taken once from the [author's element](Self::copy_of), for each layer, look and frame.
    #[inline(always)]
    pub fn painted(self) -> Self {
        Self { is_painted: self.element.is_some() && self.tile.is_none(), ..self }
    }

    pub(crate) fn shape(&self) -> Shape {
        let circle = Circle { centre: self.rect.centre(), radius: self.rect.w / 2.0 };
        if self.round { circle.into() } else { self.rect.into() }
    }

    pub(crate) fn is_player(&self) -> bool {
        self.role == Some(Role::Player.name())
    }
}

/// Takes a scene's sprites, and drops those that the camera can't see.
pub struct View<'a> {
    /// What the camera sees, with a margin; `None` when every body is wanted. A scene with many
    /// bodies may use it to skip the rest.
    pub window: Option<Rect>,
    /// What is added to each sprite's id, so that two lists don't clash.
    pub(crate) first_id: usize,
    pub(crate) sink: &'a mut dyn FnMut(&Sprite),
}

impl View<'_> {
    /// Adds a sprite to this frame.
    #[inline(always)]
    pub fn show(&mut self, mut sprite: Sprite) {
        sprite.id += self.first_id;
        self.pass_on(&sprite);
    }

    fn pass_on(&mut self, sprite: &Sprite) {
        let Rect { w, h, .. } = sprite.drawn;
        // A long picture that is turned reaches further.
        let reach = Rect::around(sprite.drawn.centre(), w + h, w + h);
        let Rect { x, y, w, h } = if sprite.angle.is_some() { reach } else { sprite.drawn };
        let meets = |window: Rect| {
            x < window.right() && window.x < x + w && y < window.bottom() && window.y < y + h
        };
        // The player keeps its element even off the stage, for whoever is watching its properties.
        if self.window.is_none_or(meets) || sprite.is_player() {
            (self.sink)(sprite);
        }
    }
}
