//! The play-tester: [`check()`] plays a game by itself, and gives a [`Report`].

mod climb;
mod explore;
mod facts;
mod findings;
mod goal;
mod hands;
mod lab;
mod puzzle;
mod quests;
mod report;
mod run;
mod search;
mod seen;
mod sight;
mod tidy;

pub use report::{Coverage, Finding, FindingKind, Progress, Report, Verdict};

use crate::level::Options;
use crate::rules::language::Verb;
use crate::rules::{self, read};
use crate::runtime::{Game, Phase, Replay};
use crate::scene::{Error, Grid, Setup, Start};
use findings::Findings;
use lab::Lab;
use run::{Move, Run, SECOND};
use search::Search;
use std::rc::Rc;

/// Plays a game as a reader could, to find a win and what the author may have missed.
///
/// It uses the game's own buttons, taps, drags and choices, and changes them at most ten times a
/// second. It reads no clock. Instead it calls `go_on` after every few milliseconds of work, and
/// stops searching when that returns `false`, or when there is nothing left to learn. So the same
/// options and the same answers give the same report. It keeps its memory under 256 MB.
///
/// ```
/// use taco_game::check::Verdict;
/// use taco_game::{Options, Phase, Replay};
///
/// let options = Options::new("maze").level("P.o.G");
/// let report = taco_game::check(options.clone(), |progress| progress.ticks < 100_000)?;
/// assert_eq!(report.verdict, Verdict::Won);
///
/// let mut replay = Replay::new(options, &report.recording)?;
/// replay.step(replay.ticks())?;
/// assert_eq!(replay.game().state().phase, Phase::Won);
/// # Ok::<(), taco_game::Error>(())
/// ```
///
/// # Errors
/// If the options make no game, as for [`Game::new`].
pub fn check(options: Options, mut go_on: impl FnMut(&Progress) -> bool) -> Result<Report, Error> {
    check_while(&options, &mut go_on)
}

fn check_while(
    options: &Options,
    go_on: &mut dyn FnMut(&Progress) -> bool,
) -> Result<Report, Error> {
    let game = Game::new(options.clone())?;
    let (start, grids) = open(&game, options)?;
    let mut search = Search::new(Lab::new(start, options.seed.is_some(), go_on));
    let can_win = match search.program {
        Some(_) => search.lab.eyes.facts.can_win,
        None => !game.kind.is_endless,
    };
    search.run(can_win);

    let perform = |moves: &[Move]| {
        let mut game = game.fork().expect("every built-in scene can be forked");
        run::perform(&mut game, moves);
        game
    };
    let won = search.win.as_deref().map(perform).filter(|it| is_a_win(options, &it.recording()));
    let verdict = match won {
        Some(_) => Verdict::Won,
        None if !can_win => Verdict::Endless,
        None if search.is_impossible => Verdict::Impossible,
        None => Verdict::NotWon,
    };
    let shown = won.unwrap_or_else(|| perform(&search.lab.furthest.0.moves()));
    let (recording, record) = (shown.recording(), &|moves: &[Move]| perform(moves).recording());
    let findings =
        Findings { search: &search, verdict, grids, record, recording: &recording }.all();
    let moves = search.win.as_ref().filter(|_| search.is_puzzle && verdict == Verdict::Won);
    let is_a_turn = |it: &&Move| !it.continues(&Move::default());
    let (ticks, score) = (shown.progress().ticks, shown.progress().score_f64);
    Ok(Report {
        verdict,
        recording,
        level: Run::new(shown.simulation).level() + 1,
        levels: search.lab.progress.levels,
        score,
        seconds: f64::from(ticks) / f64::from(SECOND),
        moves: moves.filter(|_| search.is_fewest).map(|it| it.iter().filter(is_a_turn).count()),
        is_fewest: search.is_fewest && verdict == Verdict::Won,
        findings,
        coverage: search.lab.seen.coverage(search.lab.eyes.square),
    })
}

/// A copy of the game to search in, and its grids to place findings by.
fn open(game: &Game, options: &Options) -> Result<(Run, Vec<Grid>), Error> {
    let mut run = Run::new(game.simulation.fork().expect("every built-in scene can be forked"));
    if run.custom().is_none() {
        return Ok((run, Vec::new()));
    }
    let seed = options.seed.unwrap_or(0) as u64;
    let start = Start { seed, exact: options.exact, kept: options.kept.clone() };
    let setup = &mut Setup::new(game.kind.stage, options, &start);
    let mut program = read::program(setup)?;
    // Keeping every move for an Undo that is never pressed would take most of the time.
    let mut undoers = program.rules.iter().filter(|rule| rule.uses(Verb::Undo));
    let buttons = facts::Facts::of(&program).buttons;
    program.index.has_undo = undoers.any(|rule| {
        !facts::is_a_way_back(rule)
            || rule.trigger.word == rules::language::Trigger::Tap
            || rule.buttons.iter().any(|button| buttons.contains(button))
    });
    let grids = match program.maps.is_empty() && setup.has_grids() {
        true => read::levels::legend(setup, &program)
            .and_then(|legend| read::levels::grids(setup, &program, &legend))?,
        false => Vec::new(),
    };
    run.simulation.scene = rules::open_program(Rc::new(program), setup)?;
    Ok((run, grids))
}

fn is_a_win(options: &Options, recording: &str) -> bool {
    Replay::new(options.clone(), recording)
        .is_ok_and(|mut it| it.step(it.ticks()).is_ok() && it.game().phase == Phase::Won)
}
