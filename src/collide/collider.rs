//! A shape of any kind.

use super::{Polygon, Rect, Shape, Vec2};

/// A box, a circle or a polygon, for a program that learns which only as it runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Collider {
    /// A box or a circle.
    Shape(Shape),
    /// A polygon.
    Polygon(Polygon),
}

impl Collider {
    /// The box or circle itself, or the polygon's [frame](Polygon::frame).
    pub fn shape(&self) -> Shape {
        self.parts().0
    }

    /// The smallest box that holds it.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape(shape) => shape.bounds(),
            Self::Polygon(polygon) => polygon.bounds(),
        }
    }

    /// The same collider, moved.
    pub fn moved(self, by: Vec2) -> Self {
        match self {
            Self::Shape(shape) => Self::Shape(shape.moved(by)),
            Self::Polygon(polygon) => Self::Polygon(polygon.moved(by)),
        }
    }

    /// Its [`shape`](Self::shape), and the polygon that it stands for.
    pub(super) fn parts(&self) -> (Shape, Option<&Polygon>) {
        match self {
            Self::Shape(shape) => (*shape, None),
            Self::Polygon(polygon) => (polygon.frame().into(), Some(polygon)),
        }
    }
}

/// What can collide: a point, a [`Rect`], a [`Circle`](super::Circle), a [`Shape`], a [`Polygon`] or
/// a [`Collider`]. The last two may be borrowed.
pub trait IntoCollider: Sized {
    /// Whether it is always a box or a circle. The compiler then leaves out the code for polygons.
    #[doc(hidden)]
    const IS_PLAIN: bool = false;

    /// The same thing, as a collider.
    fn into_collider(self) -> Collider;

    /// Its [`Collider::shape`].
    #[doc(hidden)]
    fn into_shape(self) -> Shape {
        self.into_collider().shape()
    }
}

impl<T: Into<Shape>> IntoCollider for T {
    const IS_PLAIN: bool = true;

    fn into_collider(self) -> Collider {
        Collider::Shape(self.into())
    }

    #[inline(always)]
    fn into_shape(self) -> Shape {
        self.into()
    }
}

impl IntoCollider for Polygon {
    fn into_collider(self) -> Collider {
        Collider::Polygon(self)
    }
}

impl IntoCollider for &Polygon {
    fn into_collider(self) -> Collider {
        Collider::Polygon(self.clone())
    }
}

impl IntoCollider for Collider {
    fn into_collider(self) -> Collider {
        self
    }
}

impl IntoCollider for &Collider {
    fn into_collider(self) -> Collider {
        self.clone()
    }
}
