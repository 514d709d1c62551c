//! The grids, as lists of bodies.

use super::{BODIES, attributes, within_limit};
use crate::collide::Vec2;
use crate::rules::script::{Level, MOST_BODIES, Script};
use crate::scene::{Arg, Error, Grid, Setup, plain_word, text};

pub fn read(setup: &mut Setup, script: &mut Script) -> Result<(), Error> {
    let legend = legend(setup, script)?;
    let placed = script.designs.iter().filter(|design| design.is_placed).count();
    if !setup.has_grids() {
        script.stage = setup.size();
        script.levels.push(Level { size: script.stage, bodies: Vec::new() });
        return within_limit(placed, MOST_BODIES, BODIES);
    }
    let listed: String = legend.iter().flat_map(|&(character, _)| [character, ' ']).collect();
    let mut largest = Vec2::ZERO;
    for grid in setup.grids(&listed, "")? {
        let bodies = bodies(&grid, &legend, script.cell)?;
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
fn legend(setup: &mut Setup, script: &Script) -> Result<Vec<(char, usize)>, Error> {
    let mut legend: Vec<(char, usize)> = Vec::new();
    for (index, design) in script.designs.iter().enumerate() {
        let Some(character) = design.character else { continue };
        let character = legend
            .iter()
            .map(|known| known.0)
            .find(|&known| are_alike(known, character))
            .unwrap_or(character);
        // Two kinds may share a cell: a crate that starts on its goal. One kind twice is a slip.
        let is_twice = |known: &(char, usize)| {
            known.0 == character && script.designs[known.1].kind == design.kind
        };
        if legend.iter().any(is_twice) {
            let message = text(
                "\"{0}\" already marks this role. Choose another character.",
                "「{0}」はこの種類にもう使われています。別の文字にしてください。",
            );
            let error = Error::new(message, &[Arg::Str(&String::from(character))]);
            let element = attributes::element(design.child, &setup.children()[design.child]);
            return Err(element.blame("data-char", error));
        }
        legend.push((character, index));
    }
    Ok(legend)
}

/// Whether two characters differ only in width.
fn are_alike(a: char, b: char) -> bool {
    let is_capital = |c| matches!(c, 'A'..='Z' | 'Ａ'..='Ｚ');
    plain_word(&String::from(a)) == plain_word(&String::from(b)) && is_capital(a) == is_capital(b)
}

fn bodies(grid: &Grid, legend: &[(char, usize)], cell: f64) -> Result<Vec<(usize, Vec2)>, Error> {
    let mut bodies = Vec::new();
    for (column, row, _) in grid.cells().filter(|cell| cell.2 != '.') {
        let character = grid.listed(column, row);
        let middle = Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * cell;
        let before = bodies.len();
        let marked = legend.iter().filter(|known| Some(known.0) == character);
        bodies.extend(marked.map(|&(_, design)| (design, middle)));
        if bodies.len() == before {
            let message = text(
                "no kind has data-char=\"#\". Add one, such as <span data-role=\"wall\" data-char=\"#\" data-solid>.",
                "data-char=\"#\" の種類がありません。<span data-role=\"wall\" data-char=\"#\" data-solid> などを加えてください。",
            );
            return Err(grid.refuse(column, row, message));
        }
        if bodies.len() > MOST_BODIES {
            break;
        }
    }
    Ok(bodies)
}
