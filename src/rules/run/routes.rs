//! `seek`: the shortest way round solids, by a breadth-first search of the cells from the goals out.

use super::Play;
use super::body::{Slot, masked};
use super::queue::MOST_WORK;
use crate::collide::Vec2;
use crate::rules::program::{EDGES, KindId, Kinds, OUTWARD, Solid, Who, side_toward};
use crate::scene::{Arg, Error, text};

const MOST_CELLS: f64 = 300_000.0;
/// How many searches are kept for the other bodies that want the same.
const MOST_FIELDS: usize = 16;
const WALL: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// This tick's searches, since a solid last came, went or was put elsewhere.
#[derive(Default)]
pub struct Routes {
    fields: Vec<Field>,
    /// The rest are kept for their memory.
    valid: usize,
    goals: Vec<usize>,
    frontier: Vec<usize>,
}

#[derive(Default)]
struct Field {
    /// Who it is for: their kind, and how far they stick out of a cell.
    seeker: (KindId, Vec2),
    /// A solid that is sought is no wall.
    sought: Kinds,
    goals: Vec<usize>,
    /// For each cell, how many steps it is from a goal.
    steps: Vec<u32>,
}

impl Routes {
    pub fn forget(&mut self) {
        self.valid = 0;
    }
}

#[derive(Clone, Copy)]
struct Cells {
    size: f64,
    columns: usize,
    rows: usize,
}

impl Cells {
    /// The column and the row that are nearest to a point.
    fn place(self, at: Vec2) -> (usize, usize) {
        let along = |at: f64, count: usize| ((at / self.size) as usize).min(count - 1);
        (along(at.x, self.columns), along(at.y, self.rows))
    }

    fn index(self, at: Vec2) -> usize {
        let (column, row) = self.place(at);
        row * self.columns + column
    }

    /// In the order of [`OUTWARD`].
    fn neighbours(self, cell: usize) -> [Option<usize>; 4] {
        let (column, below) = (cell % self.columns, cell + self.columns);
        [
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then_some(cell + 1),
            cell.checked_sub(self.columns),
            (below < self.columns * self.rows).then_some(below),
        ]
    }
}

impl Play<'_> {
    /// The next stretch of a body's way to the nearest `target`, or the pointer. `None` if there is no way.
    pub(super) fn route(&mut self, slot: Slot, target: Option<&Who>) -> Option<Vec2> {
        let cells = self.cells()?;
        let field = self.field(slot, target, cells)?;
        let (body, steps) = (self.body(slot), &self.scratch.routes.fields[field].steps);
        let (centre, size) = (body.shape.centre(), body.shape.bounds().size());
        let here = cells.index(centre);
        if steps[here] == 0 {
            return Some(self.locate(target, slot)? - self.body(slot).centre());
        }
        // Of two ways that are as short, it keeps to the one that it is on.
        let (neighbours, onward) = (cells.neighbours(here), side_toward(body.facing.unit()));
        let ranks =
            (0..4).filter_map(|side| Some((steps[neighbours[side]?], side != onward, side)));
        let way = OUTWARD[ranks.min().filter(|best| best.0 < UNREACHED)?.2];
        let (to_middle, across) =
            (self.middle_of_cell(centre) - centre, Vec2::new(way.y.abs(), way.x.abs()));
        let (aside, room) =
            (masked(to_middle, across), (cells.size - size.dot(across)).max(0.0) / 2.0);
        // It lines up with the opening first, or it would catch on a corner.
        let must_line_up = aside.length() > room + 1e-9 && !body.is_stepper();
        Some(if must_line_up { aside } else { to_middle + way * cells.size })
    }

    /// Follows a change to a body, which may be a wall.
    pub(super) fn forget_routes_round(&mut self, slot: Slot) {
        if self.scratch.routes.valid > 0 && self.template(slot).solid.is_some() {
            self.scratch.routes.forget();
        }
    }

    fn cells(&mut self) -> Option<Cells> {
        let size = self.program.cell;
        let [columns, rows] =
            [self.state.size.x, self.state.size.y].map(|side| (side / size).ceil().max(1.0));
        if columns * rows > MOST_CELLS {
            let message = text(
                "This world has too many cells to find a way through: the limit is {0}. Give the game a larger cell.",
                "マスが多すぎて道を探せません。上限は {0} 個です。ゲームの cell を大きくしてください。",
            );
            self.stop(Error::new(message, &[Arg::Count(MOST_CELLS as usize)]));
            return None;
        }
        Some(Cells { size, columns: columns as usize, rows: rows as usize })
    }

    /// The index of the search that serves this body.
    fn field(&mut self, slot: Slot, target: Option<&Who>, cells: Cells) -> Option<usize> {
        let start = target.map(|who| self.choose(who, usize::MAX));
        let (routes, bodies) = (&mut self.scratch.routes, &self.state.bodies);
        routes.goals.clear();
        match start {
            Some(start) => {
                let goals = self.scratch.scope.chosen.drain(start..).filter(|&goal| goal != slot);
                routes.goals.extend(goals.map(|goal| cells.index(bodies[goal].centre())));
            }
            None => routes.goals.push(cells.index(self.state.input.pointer())),
        }
        let size = bodies[slot].shape.bounds().size();
        let overhang =
            Vec2::new((size.x - cells.size).max(0.0), (size.y - cells.size).max(0.0)) * 0.5;
        let seeker = (bodies[slot].kind, overhang);
        let sought = target.map_or(Kinds::default(), |who| who.kinds);
        let serves = |field: &Field| {
            (field.seeker, field.sought) == (seeker, sought) && field.goals == routes.goals
        };
        if let Some(known) = routes.fields[..routes.valid].iter().position(serves) {
            return Some(known);
        }
        self.scratch.work += cells.columns * cells.rows / 2 + bodies.len() / 4;
        if self.scratch.work > MOST_WORK {
            self.is_overworked(slot);
            return None;
        }
        let place = routes.valid.min(MOST_FIELDS - 1);
        routes.valid = place + 1;
        routes.fields.resize_with(routes.fields.len().max(routes.valid), Field::default);
        let mut field = std::mem::take(&mut routes.fields[place]);
        (field.seeker, field.sought) = (seeker, sought);
        field.goals.clone_from(&routes.goals);
        self.mark_walls(&mut field, cells);
        spread(&mut field, cells, &mut self.scratch.routes.frontier);
        self.scratch.routes.fields[place] = field;
        Some(place)
    }

    fn mark_walls(
        &mut self,
        Field { seeker: (kind, overhang), sought, steps, .. }: &mut Field,
        cells: Cells,
    ) {
        steps.clear();
        steps.resize(cells.columns * cells.rows, UNREACHED);
        let margin = *overhang - Vec2::new(1e-6, 1e-6);
        let all = self.state.members[EDGES..]
            .iter()
            .flatten()
            .map(|&slot| self.state.bodies.glance(slot));
        for (body, shape) in all.filter(|(body, _)| body.outside == 0) {
            let template = &self.program.templates[body.template];
            let stays = !template.is_driven
                && body.velocity == Vec2::ZERO
                && body.kind != *kind
                && !sought.has(body.kind);
            if stays && template.is_solid_for(*kind) && template.solid != Some(Solid::Top) {
                let bounds = body.collider_at(*shape).bounds();
                let (left, top) = cells.place(bounds.corner() - margin);
                let (right, bottom) = cells.place(bounds.corner() + bounds.size() + margin);
                for row in top..=bottom {
                    steps[row * cells.columns..][left..=right.max(left)].fill(WALL);
                }
                self.scratch.work += (bottom + 1 - top.min(bottom)) / 4;
            }
        }
    }
}

/// Counts the steps from the goals to each cell. A goal counts even if it is solid.
fn spread(Field { goals, steps, .. }: &mut Field, cells: Cells, frontier: &mut Vec<usize>) {
    frontier.clone_from(goals);
    goals.iter().for_each(|&goal| steps[goal] = 0);
    let mut done = 0;
    while let Some(&cell) = frontier.get(done) {
        for next in cells.neighbours(cell).into_iter().flatten() {
            if steps[next] == UNREACHED {
                steps[next] = steps[cell] + 1;
                frontier.push(next);
            }
        }
        done += 1;
    }
}
