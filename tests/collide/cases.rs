//! Seeded cases for the property tests. `COLLIDE_SCALE=100` runs a hundred times as many.

use crate::v;
use taco_game::collide::{Circle, Obstacle, Rect, Response, Shape, Vec2};

/// Makes the shapes and motions of one case.
pub struct Case {
    state: u64,
    /// Lengths are multiples of this, so that exact touches are common; or anything, if it is 0.
    grain: f64,
}

/// Runs `check` on `count` cases, and names the seed of one that fails.
pub fn for_each_case(count: u64, mut check: impl FnMut(&mut Case)) {
    struct NameOnPanic(u64);
    impl Drop for NameOnPanic {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("in the case with seed {}", self.0);
            }
        }
    }
    let scale = std::env::var("COLLIDE_SCALE")
        .map_or(1, |scale| scale.parse().expect("COLLIDE_SCALE must be a whole number"));
    for seed in 0..count * scale {
        let _name = NameOnPanic(seed);
        let mut case = Case { state: seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), grain: 0.0 };
        case.grain = case.pick(&[0.0, 1.0, 8.0, 16.0, 0.3, 9.9]);
        check(&mut case);
    }
}

impl Case {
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
