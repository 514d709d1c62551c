//! One convex shape with a radius serves for boxes, circles, capsules, lines and pieces of polygons.

use super::angle::{Rotation, across, velocity_of_turn};
use crate::collide::pair::{Rounded, SIDES};
use crate::collide::tolerance::{PARALLEL, THINNEST};
use crate::collide::{TOUCH, Vec2};

/// The most sides of a part. It keeps a part on the stack, and a larger polygon has several parts.
pub const MOST_SIDES: usize = 8;

/// A side runs clockwise from its start to the start of the next. It may have no length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Side {
    pub start: Vec2,
    pub normal: Vec2,
}

/// Everything within `radius` of a convex core. It is measured from its frame's top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Part {
    sides: [Side; MOST_SIDES],
    count: usize,
    pub radius: f64,
    pub pivot: Vec2,
    /// In degrees a tick.
    pub spin: f64,
}

impl Part {
    /// From convex, clockwise corners.
    pub fn new(corners: &[Vec2], radius: f64) -> Self {
        let mut part = Self { radius, ..Self::default() };
        for (index, &start) in corners.iter().enumerate() {
            if let Some(way) = (corners[(index + 1) % corners.len()] - start).unit() {
                part.sides[part.count] = Side { start, normal: -across(way) };
                part.count += 1;
            }
        }
        // A point or a line gets ends with no length, so that its sides enclose it.
        match part.sides() {
            [] => Self::oblong([corners[0]; 4], SIDES[2], radius),
            &[top, bottom] => {
                Self::oblong([top.start, bottom.start, bottom.start, top.start], top.normal, radius)
            }
            _ => part,
        }
    }

    /// A box or a circle.
    #[inline]
    pub fn plain(shape: &Rounded) -> Self {
        let Vec2 { x, y } = shape.core.size();
        let corners = [Vec2::ZERO, Vec2::new(x, 0.0), Vec2::new(x, y), Vec2::new(0.0, y)];
        Self::oblong(corners, SIDES[2], shape.radius)
    }

    #[inline]
    fn oblong(corners: [Vec2; 4], mut normal: Vec2, radius: f64) -> Self {
        let mut part = Self { count: 4, radius, ..Self::default() };
        for (side, start) in part.sides.iter_mut().zip(corners) {
            *side = Side { start, normal };
            normal = across(normal);
        }
        part
    }

    pub fn sides(&self) -> &[Side] {
        &self.sides[..self.count]
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.sides().iter().map(|side| side.start)
    }

    #[inline]
    pub fn placed(mut self, by: Vec2, pivot: Vec2, spin: f64) -> Self {
        self.sides[..self.count].iter_mut().for_each(|side| side.start += by);
        (self.pivot, self.spin) = (pivot, spin);
        self
    }

    #[inline]
    pub fn turned(mut self, degrees: f64) -> Self {
        if degrees != 0.0 {
            let rotation = Rotation::by(degrees);
            for Side { start, normal } in &mut self.sides[..self.count] {
                (*start, *normal) = (rotation.about(self.pivot, *start), rotation.of(*normal));
            }
        }
        self
    }

    /// As it is when so much of its spin is done.
    pub fn after(self, time: f64) -> Self {
        self.turned(self.spin * time)
    }

    /// A part that is to move. A point or a line grows by [`THINNEST`] on each side. Round ends of
    /// that size would have normals that are mostly rounding.
    #[inline]
    pub fn mover(mut self) -> Self {
        let [top, right, ..] = self.sides;
        if self.count == 4
            && top.normal.dot(right.normal).abs() < PARALLEL
            && self.half_width() < THINNEST
        {
            self.sides
                .iter_mut()
                .for_each(|side| side.start += (side.normal - across(side.normal)) * THINNEST);
        }
        self
    }

    /// Whether it is a point or a line, even one that has grown as a [`mover`](Self::mover).
    pub fn is_thin(&self) -> bool {
        self.count == 4 && self.half_width() < 2.0 * THINNEST
    }

    /// A point inside it.
    pub fn middle(&self) -> Vec2 {
        self.corners().fold(Vec2::ZERO, |sum, corner| sum + corner) / self.count as f64
    }

    /// The distance from its middle to its surface.
    pub fn half_width(&self) -> f64 {
        let middle = self.middle();
        let distances = self.sides().iter().map(|side| side.normal.dot(side.start - middle));
        distances.fold(f64::MAX, f64::min) + self.radius
    }

    /// How fast its spin moves one of its points.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        velocity_of_turn(self.spin, point - self.pivot)
    }

    /// How far from the pivot its farthest corner is.
    pub fn longest_arm(&self) -> f64 {
        self.corners().map(|corner| (corner - self.pivot).length()).fold(0.0, f64::max)
    }

    /// The corner that is farthest in a direction.
    pub fn tip(&self, outward: Vec2) -> Vec2 {
        let farther = |a: Vec2, b: Vec2| if outward.dot(b) > outward.dot(a) { b } else { a };
        self.corners().reduce(farther).unwrap_or_default()
    }

    /// The side or corner that faces `outward`: how far out it is, and where it begins and ends,
    /// measured in the direction `along`.
    pub fn front(&self, outward: Vec2, along: Vec2) -> (f64, [f64; 2]) {
        let (mut extent, mut ends) = (f64::MIN, [0.0; 2]);
        for corner in self.corners() {
            let (height, place) = (outward.dot(corner), along.dot(corner));
            if height > extent + TOUCH {
                (extent, ends) = (height, [place; 2]);
            } else if height >= extent - TOUCH {
                (extent, ends) = (extent.max(height), [ends[0].min(place), ends[1].max(place)]);
            }
        }
        (extent, ends)
    }
}
