use super::Vec2;

/// A box whose sides follow the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width.
    pub w: f64,
    /// The height.
    pub h: f64,
}

impl Rect {
    /// A box that meets nothing.
    pub(super) const NOWHERE: Self = Self::new(0.0, 0.0, -1.0, -1.0);

    /// A box from its top-left corner and size.
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Self {
        Self { x, y, w, h }
    }

    /// A box from its centre and size.
    pub fn around(centre: Vec2, w: f64, h: f64) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    /// The right edge.
    pub fn right(&self) -> f64 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(&self) -> f64 {
        self.y + self.h
    }

    /// The top-left corner.
    pub fn corner(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The middle.
    pub fn centre(&self) -> Vec2 {
        Vec2::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The width and the height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.w, self.h)
    }

    /// Whether `point` is inside the box or on its edge.
    pub fn contains(&self, point: Vec2) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    /// The smallest box that holds both.
    pub fn union(&self, other: &Rect) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The same box, with each side moved outward by `margin`.
    pub fn grown(&self, margin: f64) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2.0 * margin, self.h + 2.0 * margin)
    }

    /// The smallest box that holds this one all the way through `motion`.
    pub(super) fn swept(&self, motion: Vec2) -> Self {
        // In wasm, `min` is a call.
        let back = |by: f64| if by < 0.0 { by } else { 0.0 };
        let (x, y) = (self.x + back(motion.x), self.y + back(motion.y));
        Self::new(x, y, self.w + motion.x.abs(), self.h + motion.y.abs())
    }

    /// The same box, moved.
    pub fn moved(&self, by: Vec2) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// The same box, moved the least that keeps it within `walls`. If it is too large to fit, its
    /// top-left corner stays inside.
    ///
    /// ```
    /// # use taco_game::collide::Rect;
    /// let stage = Rect::new(0.0, 0.0, 640.0, 280.0);
    /// let taco = Rect::new(600.0, -4.0, 80.0, 60.0);
    /// assert_eq!(taco.clamped(&stage), Rect::new(560.0, 0.0, 80.0, 60.0));
    /// ```
    pub fn clamped(&self, walls: &Rect) -> Self {
        let x = self.x.min(walls.right() - self.w).max(walls.x);
        let y = self.y.min(walls.bottom() - self.h).max(walls.y);
        Self::new(x, y, self.w, self.h)
    }

    /// The four comparisons that decide whether two boxes meet: the clear space when this box is
    /// left of, right of, above and below `other`. One positive gap keeps them apart.
    pub fn gaps(&self, other: &Rect) -> [f64; 4] {
        [
            other.x - self.right(),
            self.x - other.right(),
            other.y - self.bottom(),
            self.y - other.bottom(),
        ]
    }
}

/// A disc.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// Half the width.
    pub radius: f64,
}

impl Circle {
    /// A circle from its centre and radius.
    pub const fn new(x: f64, y: f64, radius: f64) -> Self {
        Self { centre: Vec2::new(x, y), radius }
    }
}

/// Either kind of body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A box.
    Rect(Rect),
    /// A circle.
    Circle(Circle),
}

impl Shape {
    /// The smallest box that holds the shape.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            Self::Circle(c) => Rect::around(c.centre, c.radius * 2.0, c.radius * 2.0),
        }
    }

    /// The middle.
    pub fn centre(&self) -> Vec2 {
        match self {
            Self::Rect(rect) => rect.centre(),
            Self::Circle(circle) => circle.centre,
        }
    }

    /// The same shape, moved.
    pub fn moved(&self, by: Vec2) -> Self {
        match self {
            Self::Rect(rect) => Self::Rect(rect.moved(by)),
            Self::Circle(c) => Self::Circle(Circle { centre: c.centre + by, ..*c }),
        }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

/// A point is a box with no size.
impl From<Vec2> for Shape {
    fn from(point: Vec2) -> Self {
        Self::Rect(Rect::new(point.x, point.y, 0.0, 0.0))
    }
}
