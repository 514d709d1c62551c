//! Seeded cases for the property tests. `COLLIDE_SCALE=100` runs a hundred times as many.

use crate::v;
use taco_game::collide::{
    Circle, Collider, IntoCollider, Obstacle, Polygon, Rect, Response, Shape, Vec2,
};

/// Makes the shapes and motions of one case.
pub struct Case {
    state: u64,
    /// Lengths are multiples of this, so that exact touches are common; or anything, if it is 0.
    grain: f64,
}

/// Runs `check` on `count` cases, and names the seed of one that fails.
pub fn for_each_case(count: u64, mut check: impl FnMut(&mut Case)) {
    let scale = std::env::var("COLLIDE_SCALE")
        .map_or(1, |scale| scale.parse().expect("COLLIDE_SCALE must be a whole number"));
    for seed in 0..count * scale {
        Case::run(seed, &mut check);
    }
}

struct NameOnPanic(u64);

impl Drop for NameOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the case with seed {}", self.0);
        }
    }
}

impl Case {
    pub fn run(seed: u64, check: impl FnOnce(&mut Case)) {
        let _name = NameOnPanic(seed);
        let mut case = Case { state: seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), grain: 0.0 };
        case.grain = case.pick(&[0.0, 1.0, 8.0, 16.0, 0.3, 9.9]);
        check(&mut case);
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        low + (high - low) * (self.state >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }

    pub fn length(&mut self, low: f64, high: f64) -> f64 {
        let length = self.between(low, high);
        if self.grain == 0.0 { length } else { (length / self.grain).ceil() * self.grain }
    }

    /// A box or a circle within `spread` of the origin.
    pub fn shape(&mut self, spread: f64) -> Shape {
        let (x, y) = (self.length(-spread, spread), self.length(-spread, spread));
        if self.pick(&[true, false]) {
            Rect::new(x, y, self.length(0.1, 48.0), self.length(0.1, 48.0)).into()
        } else {
            Circle::new(x, y, self.length(0.1, 24.0)).into()
        }
    }

    /// From 0.01 to 10,000 px a tick, and often along an axis or a diagonal.
    pub fn motion(&mut self) -> Vec2 {
        let speed = 10.0_f64.powf(self.between(-2.0, 4.0));
        let (x, y) = (self.length(-speed, speed), self.length(-speed, speed));
        self.pick(&[v(x, y), v(x, y), v(x, y), v(x, 0.0), v(0.0, y), v(x, x), v(x, -x)])
    }

    /// A closed room around the origin, with shapes and a patch of flush tiles in it.
    pub fn world(&mut self, responses: &[Response], moving: bool) -> Vec<Obstacle> {
        let mut shapes: Vec<Shape> = [(-160.0, -160.0), (144.0, -160.0)]
            .iter()
            .flat_map(|&(a, b)| [Rect::new(a, b, 16.0, 320.0), Rect::new(b, a, 320.0, 16.0)])
            .map(Shape::from)
            .collect();
        let tile = self.length(8.0, 32.0);
        for _ in 0..self.pick(&[0, 6, 16]) {
            let [column, row] = [(); 2].map(|()| self.between(-3.0, 3.0).floor());
            shapes.push(Rect::new(column * tile, row * tile, tile, tile).into());
        }
        for _ in 0..self.pick(&[1, 4, 12]) {
            shapes.push(self.shape(120.0));
        }
        let obstacle = |shape| {
            let still = Obstacle::new(shape, self.pick(responses));
            let motion = v(self.length(-40.0, 40.0), self.length(-40.0, 40.0));
            if moving && self.between(0.0, 1.0) < 0.3 { still.moving(motion) } else { still }
        };
        shapes.into_iter().map(obstacle).collect()
    }
}

/// Polygons.
impl Case {
    /// Corners around the origin, in order, that can all be seen from it.
    pub fn star(&mut self, count: usize, shortest: f64, longest: f64) -> Vec<Vec2> {
        let corner = |index: usize| {
            let angle =
                (index as f64 + self.between(0.3, 0.7)) / count as f64 * std::f64::consts::TAU;
            v(angle.cos(), angle.sin()) * self.between(shortest, longest)
        };
        (0..count).map(corner).collect()
    }

    /// A slope, a diamond, a capsule, a line, a box or a round figure, often turned.
    pub fn convex(&mut self, spread: f64) -> Polygon {
        let (w, h) = (self.length(0.1, 48.0), self.length(0.1, 48.0));
        let radius = self.pick(&[0.0, 0.0, w / 8.0]);
        let polygon = match self.pick(&[0, 1, 2, 3, 4, 5]) {
            0 => Polygon::rounded([v(0.0, h), v(w, h), v(w, 0.0)], radius).unwrap(),
            1 => Polygon::rounded(
                [v(-w, 0.0), v(0.0, h), v(w, 0.0), v(0.0, -h)].map(|it| it / 2.0),
                radius,
            )
            .unwrap(),
            2 => Polygon::capsule_in(Rect::new(0.0, 0.0, w, h)),
            3 => Polygon::segment(Vec2::ZERO, v(w, h)),
            4 => Polygon::from(Rect::new(0.0, 0.0, w, h)),
            _ => {
                let count = self.pick(&[3, 5, 8]);
                Polygon::rounded(self.star(count, w / 2.0, w / 2.0), radius).unwrap()
            }
        };
        let angle = self.between(-400.0, 400.0);
        let place = v(self.length(-spread, spread), self.length(-spread, spread));
        polygon.at(place).turned(self.pick(&[0.0, 0.0, 90.0, 180.0, 45.0, angle, angle]))
    }

    pub fn concave(&mut self, spread: f64) -> Polygon {
        let (count, unit) = (self.pick(&[5, 7, 12]), self.length(4.0, 16.0));
        let cup = [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)];
        let corners = match self.pick(&[true, false]) {
            true => self.star(count, 5.0, 40.0),
            false => cup.map(|(x, y)| v(x.into(), y.into()) * unit).to_vec(),
        };
        let place = v(self.length(-spread, spread), self.length(-spread, spread));
        Polygon::new(corners).unwrap().at(place).turned(self.pick(&[0.0, 0.0, 90.0, 17.0]))
    }

    /// A shape of any kind.
    pub fn collider(&mut self, spread: f64) -> Collider {
        match self.pick(&[0, 0, 1, 1, 1, 2]) {
            0 => self.shape(spread).into_collider(),
            1 => self.convex(spread).into_collider(),
            _ => self.concave(spread).into_collider(),
        }
    }

    /// From 0.01° to 10,000° a tick, either way.
    pub fn spin(&mut self) -> f64 {
        10.0_f64.powf(self.between(-2.0, 4.0)) * self.pick(&[-1.0, 1.0])
    }

    /// A [`world`](Self::world) in which many shapes are polygons, and many tiles are slopes.
    pub fn polygon_world(
        &mut self,
        responses: &[Response],
        moving: bool,
    ) -> Vec<Obstacle<Collider>> {
        let world = self.world(responses, moving).into_iter().enumerate();
        let change = |(index, it): (usize, Obstacle)| {
            let Rect { x, y, w, h } = it.shape.bounds();
            let shape = match self.pick(&[true, true, false]) && index >= 4 {
                true if w == h && matches!(it.shape, Shape::Rect(_)) => {
                    let slope = Polygon::new([(x, y + h), (x + w, y + h), (x + w, y)]).unwrap();
                    slope.turned(self.pick(&[0.0, 90.0, 180.0, 270.0])).into_collider()
                }
                true => self.collider(120.0),
                false => it.shape.into_collider(),
            };
            Obstacle::any(shape, it.response).moving(it.motion)
        };
        world.map(change).collect()
    }
}

/// A collider when so much of its motion and its spin is done.
pub fn after(collider: &Collider, motion: Vec2, time: f64) -> Collider {
    match collider.clone().moved(motion * time) {
        Collider::Polygon(polygon) => polygon.clone().turned(polygon.spin() * time).into_collider(),
        plain => plain,
    }
}

/// A collider, in the frame that an answer gives for it.
pub fn put(collider: &Collider, frame: Shape) -> Collider {
    match collider {
        Collider::Polygon(polygon) => polygon.clone().at(frame.bounds().corner()).into_collider(),
        _ => frame.into_collider(),
    }
}
