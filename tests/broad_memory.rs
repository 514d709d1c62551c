//! What the broad phase and the swarm ask of the allocator.
#![cfg(not(target_arch = "wasm32"))]
#![expect(unsafe_code, reason = "counting allocations takes a global allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use taco_game::collide::{BroadPhase, Rect};
use taco_game::{Button, Game, Options};

thread_local!(static BYTES: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_taken(work: impl FnOnce()) -> usize {
    let before = BYTES.get();
    work();
    BYTES.get() - before
}

#[test]
fn the_broad_phase_allocates_once_by_the_number_of_boxes_alone() {
    let mut broad = BroadPhase::new();
    let mut tick = |spacing: f64, height: f64| {
        bytes_taken(|| {
            let places = (0..10_000).map(|i| f64::from(i) * spacing);
            broad.build(places.map(|at| Rect::new(at, -at, 9.0, height)));
            broad.pairs_limited(8, |_, _| {});
            broad.query(Rect::new(0.0, 0.0, 99.0, 99.0), |_| {});
        })
    };
    assert!((1..120 * 10_000).contains(&tick(5.0, 9.0)));
    assert_eq!([tick(1e12, 9.0), tick(0.0, 9.0), tick(5.0, 1e9)], [0; 3]);
}

#[test]
fn a_fish_takes_under_200_bytes_and_a_tick_none() {
    let mut game = None;
    let bytes = bytes_taken(|| game = Game::new(Options::new("swarm")).ok());
    assert!((1..200 * 10_000).contains(&bytes));
    let mut game = game.unwrap();
    assert_eq!(bytes_taken(|| game.step(200, &[Button::Right, Button::Action])), 0);
}
