//! A hundred million moves among polygons. `COLLIDE_MOVES` asks for another number.

use crate::cases::{Case, put};
use crate::walking::{check_step, on_hills};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use taco_game::collide::Response::{Bounce, Slide};
use taco_game::collide::*;

const MOVES_A_CASE: u64 = 1_000;

fn walk(case: &mut Case) {
    let (mut stroll, mut run) = (on_hills(case), 0.0);
    for tick in 0..MOVES_A_CASE {
        if tick % 25 == 0 {
            run = case.length(-8.0, 8.0).clamp(-8.0, 8.0);
        }
        if stroll.place().x.abs() > 300.0 {
            run = -run.abs() * stroll.place().x.signum();
        }
        check_step(&mut stroll, run);
    }
}

/// A body slides or bounces around a closed room. It must never get into a solid, or out of the room.
fn roam(case: &mut Case, spins: bool) {
    let (mut world, response) = (World::new(), case.pick(&[Slide, Bounce]));
    let solids = case.polygon_world(&[response], false);
    let ids: Vec<_> = solids.iter().map(|solid| world.insert(&solid.shape, ())).collect();
    let (wheel, spin) = (ids[ids.len() - 1], if spins { case.spin() / 10.0 } else { 0.0 });
    let body = loop {
        let body = case.collider(90.0);
        if world.query(&body).is_empty()
            && body.bounds().right().max(body.bounds().bottom()) < 144.0
        {
            break body;
        }
    };
    let (id, mut velocity) = (world.insert_ghost(&body, ()), Vec2::ZERO);
    for tick in 0..MOVES_A_CASE {
        if tick % 10 == 0 {
            velocity = case.motion() / 10.0;
        }
        world.plan_turn(wheel, spin);
        let moved = world.move_by(id, velocity, |_, _| Some(response));
        world.follow_plans(|_, _, _| {});
        let (now, place) = (put(&body, moved.shape), moved.shape.centre());
        assert!(place.x.abs().max(place.y.abs()) < 160.0, "out at tick {tick}: {moved:?}");
        assert!(
            world.overlapping(now).iter().all(|&other| other == id),
            "inside at tick {tick}: {moved:?}"
        );
        velocity = if response == Bounce { moved.velocity } else { velocity };
    }
}

fn run(moves: u64) {
    let (next, made) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        while let seed = next.fetch_add(1, Relaxed)
            && seed < moves / MOVES_A_CASE
        {
            Case::run(seed, |case| match seed % 8 {
                0..4 => walk(case),
                kind => roam(case, kind == 7),
            });
            let made = made.fetch_add(MOVES_A_CASE, Relaxed) + MOVES_A_CASE;
            if made.is_multiple_of(1_000_000) {
                println!("{made} moves");
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}

#[test]
fn the_start_of_the_long_run() {
    run(64_000);
}

#[test]
fn a_body_that_is_batted_to_and_fro_is_not_nudged_into_a_ball_that_it_grazes() {
    Case::run(68_447, |case| roam(case, true));
}

#[test]
#[ignore = "takes several minutes"]
fn a_hundred_million_moves() {
    let moves = std::env::var("COLLIDE_MOVES");
    run(moves
        .map_or(100_000_000, |moves| moves.parse().expect("COLLIDE_MOVES must be a whole number")));
}
