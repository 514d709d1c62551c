//! The collision library, through its public interface.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod faults;
mod long_run;
mod meetings;
mod moves;
mod odd_numbers;
mod outlines;
mod plans;
mod platforms;
mod polygon_moves;
mod polygon_world;
mod polygons;
mod rules;
mod spins;
mod sweeps;
mod walking;
mod wedges;
mod world;

use taco_game::collide::{Obstacle, Rect, Response, Vec2};

fn v(x: f64, y: f64) -> Vec2 {
    Vec2::new(x, y)
}

fn boxes(response: Response, rects: &[[i32; 4]]) -> Vec<Obstacle> {
    let rect = |[x, y, w, h]: [f64; 4]| Rect::new(x, y, w, h);
    rects.iter().map(|sides| Obstacle::new(rect(sides.map(f64::from)), response)).collect()
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!((found - expected).length() < 1e-9, "{found:?} is not {expected:?}");
}
