//! Version 0.1.0 let a program cast these enums to numbers. Like tests/released.rs, this is never edited.

use taco_game::collide::{Relation, Response};
use taco_game::{Button, Lang, Phase, Role};

macro_rules! count_from_zero {
    ($kind:ident: $($variant:ident)+) => {
        let numbers = [$($kind::$variant as usize),+];
        assert!(numbers.into_iter().eq(0..numbers.len()), "{}: {numbers:?}", stringify!($kind));
    };
}

#[test]
fn variants_keep_their_numbers() {
    count_from_zero!(Role: Player Enemy Wall Goal Pearl Flake Ball Brick Npc Fish);
    count_from_zero!(Button: Left Right Up Down Action);
    count_from_zero!(Phase: Waiting Playing Paused Won Lost);
    count_from_zero!(Lang: En Ja);
    count_from_zero!(Response: Stop Slide Bounce Cross);
    count_from_zero!(Relation: Apart Touching Overlapping);
}
