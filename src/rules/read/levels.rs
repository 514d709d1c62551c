//! The grids, as lists of bodies.

use super::{BODIES, attributes, within_limit};
use crate::collide::Vec2;
use crate::rules::script::{Level, MOST_BODIES, Script};
use crate::scene::{Arg, Error, Grid, Role, Setup, Symbol, text};

pub fn read(setup: &mut Setup, script: &mut Script) -> Result<(), Error> {
    let legend = legend(setup, script)?;
    let placed = script.designs.iter().filter(|design| design.is_placed).count();
    if !setup.has_grids() {
        script.stage = setup.size();
        script.levels.push(Level { size: script.stage, bodies: Vec::new() });
        return within_limit(placed, MOST_BODIES, BODIES);
    }
    let is_player = |design: usize| {
        let design = &script.designs[design];
        design.steer != Vec2::ZERO || script.kinds[design.kind].role == Role::Player.name()
    };
    let symbols = Vec::from_iter(legend.iter().map(|known| known.0.clone()));
    let players = legend.iter().filter(|known| is_player(known.1)).map(|known| known.0.clone());
    let mut largest = Vec2::ZERO;
    for grid in setup.declared_grids(&symbols, &Vec::from_iter(players))? {
        let bodies = bodies(&grid, &legend, script.cell);
        within_limit(placed + bodies.len(), MOST_BODIES, BODIES).map_err(|why| grid.blame(why))?;
        let size = Vec2::new(grid.columns as f64, grid.rows as f64) * script.cell;
        let size = larger(size, setup.size_or(size));
        largest = larger(largest, size);
        script.levels.push(Level { size, bodies });
    }
    script.stage = setup.stage(largest);
    Ok(())
}

fn larger(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x.max(b.x), a.y.max(b.y))
}

/// Each character, and the index of its design.
fn legend(setup: &mut Setup, script: &Script) -> Result<Vec<(Symbol, usize)>, Error> {
    let mut legend: Vec<(Symbol, usize)> = Vec::new();
    for (index, design) in script.designs.iter().enumerate() {
        let Some(character) = design.character.clone() else { continue };
        // Two kinds may share a cell: a crate that starts on its goal. One kind twice is a slip.
        let is_twice = |known: &(Symbol, usize)| {
            known.0 == character && script.designs[known.1].kind == design.kind
        };
        if legend.iter().any(is_twice) {
            let message = text(
                "\"{0}\" already marks this role. Choose another character.",
                "「{0}」はこの種類にもう使われています。別の文字にしてください。",
            );
            let error = Error::new(message, &[Arg::Str(character.as_str())]);
            let element = attributes::element(design.child, &setup.children()[design.child]);
            return Err(element.blame("data-char", error));
        }
        legend.push((character, index));
    }
    Ok(legend)
}

/// Each body's design and middle, up to one more than the limit.
fn bodies(grid: &Grid, legend: &[(Symbol, usize)], cell: f64) -> Vec<(usize, Vec2)> {
    let bodies = grid.symbols().flat_map(|(column, row, symbol)| {
        let middle = Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * cell;
        legend.iter().filter(move |known| known.0 == *symbol).map(move |known| (known.1, middle))
    });
    bodies.take(MOST_BODIES + 1).collect()
}
