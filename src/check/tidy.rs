//! Makes a win pleasant to watch, by leaving out the detours and presses that it doesn't need.

use super::lab::Lab;
use super::run::{BEAT, Hand, Move, Run, joined};

/// The work that it may take, which is a few tenths of a second.
const MOST_WORK: u64 = 2_500_000;

pub fn tidy(lab: &mut Lab, mut moves: Vec<Move>) -> Vec<Move> {
    // `Lab::start` has had the first beat.
    moves[0].ticks -= BEAT;
    let end = lab.work + MOST_WORK;
    let start = lab.start.clone();
    let Some(mut levels) = play_out(lab, &start, &moves, &[]) else { return restored(moves) };
    for span in [16, 6, 2, 1, 0] {
        let (mut run, mut at) = (lab.fork(&start), 0);
        while at < moves.len() && lab.work < end && !lab.is_stopped {
            let shorter =
                changes(&moves[at..], run.path.last(), span, &run).into_iter().find_map(|rest| {
                    let expected = &levels[at + (moves.len() - at - rest.len())..];
                    Some((play_out(lab, &run, &rest, expected)?, rest))
                });
            if let Some((later, rest)) = shorter {
                moves.splice(at.., rest.into_iter().take(later.len()));
                levels.splice(at.., later);
                continue;
            }
            for &next in moves[at..].iter().take((span / 2).max(1)) {
                lab.play(&mut run, next);
                at += 1;
            }
        }
    }
    restored(moves)
}

fn restored(moves: Vec<Move>) -> Vec<Move> {
    joined([Move::rest(BEAT)].into_iter().chain(moves))
}

/// Ways to play the rest: without its first `span` moves, or if that is 0, with a calmer first.
fn changes(rest: &[Move], last: Move, span: usize, run: &Run) -> Vec<Vec<Move>> {
    // A page needs time to be read.
    if run.scene().dialogue().is_some() || span >= rest.len() {
        return Vec::new();
    }
    if span > 0 {
        return vec![rest[span..].to_vec()];
    }
    let is_a_press = matches!(last.hand, Hand::Click(_) | Hand::Choose(_));
    let kept = Move {
        ticks: rest[0].ticks,
        hand: if is_a_press { Hand::Lifted } else { last.hand },
        ..last
    };
    let fewer = Move { buttons: rest[0].buttons & last.buttons, ..rest[0] };
    let calmer = [kept, fewer].into_iter().filter(|&it| it != rest[0] && !rest[0].continues(&last));
    calmer.map(|first| [&[first], &rest[1..]].concat()).collect()
}

/// The level after each move up to the win, if there is one. It gives up on falling behind `expected`.
fn play_out(lab: &mut Lab, from: &Run, moves: &[Move], expected: &[usize]) -> Option<Vec<usize>> {
    let (mut run, mut levels) = (lab.fork(from), Vec::new());
    for (at, &next) in moves.iter().enumerate() {
        let goes_on = lab.play(&mut run, next);
        levels.push(run.level());
        if !goes_on || expected.get(at).is_some_and(|&level| run.level() < level) {
            break;
        }
    }
    run.is_won().then_some(levels)
}
