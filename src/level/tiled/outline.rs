//! Which cells a shape blocks.

use super::affine::{Affine, Point, bounds};

/// A shape may reach this far into a cell without blocking it, since walls are drawn freehand.
const SLACK: f64 = 0.25;

#[derive(Clone)]
pub struct Outline {
    pub points: Vec<Point>,
    /// A polygon, not a line.
    pub closed: bool,
}

impl Outline {
    pub fn through(mut self, affine: &Affine) -> Self {
        self.points.iter_mut().for_each(|point| *point = affine.apply(*point));
        self
    }

    /// Rounds away the error of a division, so that a point on a cell's border stays on it.
    pub fn tidied(mut self) -> Self {
        self.points
            .as_flattened_mut()
            .iter_mut()
            .for_each(|n| *n = (*n * 65536.0 + 0.5).floor() / 65536.0);
        self
    }

    pub fn centre(&self) -> Point {
        let [left, top, right, bottom] = bounds(&self.points);
        [(left + right) / 2.0, (top + bottom) / 2.0]
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let count = self.points.len();
        let closing = (self.closed || count == 1).then(|| (self.points[count - 1], self.points[0]));
        self.points.windows(2).map(|pair| (pair[0], pair[1])).chain(closing)
    }

    /// Less for a thin shape and none for a line, so that no wall slips between two cells.
    fn slack(&self) -> f64 {
        if !self.closed {
            return 0.0;
        }
        let (mut twice_area, mut perimeter) = (0.0, 0.0);
        for ([x, y], [next_x, next_y]) in self.edges() {
            twice_area += x * next_y - next_x * y;
            perimeter += ((next_x - x) * (next_x - x) + (next_y - y) * (next_y - y)).sqrt();
        }
        // Area over perimeter is under half the shape's thickness, and a quarter for a square.
        if perimeter > 0.0 { SLACK.min(twice_area.abs() / 2.0 / perimeter) } else { 0.0 }
    }

    /// Calls `block` with the place of each cell that it blocks, in a map of `columns` and `rows`.
    /// The outline must be measured in cells. Returns a measure of the work done, which stops soon
    /// after `most`.
    pub fn cover(
        &self,
        [columns, rows]: [usize; 2],
        most: usize,
        mut block: impl FnMut(usize),
    ) -> usize {
        let (slack, [left, top, right, bottom]) = (self.slack(), bounds(&self.points));
        // The cells whose middle parts a span meets. A line on a border takes the cell after it.
        let met = |from: f64, to: f64, count: usize| {
            let first = (from + slack).floor();
            let end = (to - slack).ceil().max(if slack == 0.0 { first + 1.0 } else { 0.0 });
            (first as usize).min(count)..(end as usize).min(count)
        };
        let all_columns = met(left, right, columns);
        let mut crossings = vec![false; all_columns.len() + 1];
        let mut work = self.points.len();
        for row in met(top, bottom, rows) {
            let (upper, middle, lower) =
                (row as f64 + slack, row as f64 + 0.5, row as f64 + 1.0 - slack);
            crossings.fill(false);
            for ([x, y], [next_x, next_y]) in self.edges() {
                let x_at = |level: f64| x + (next_x - x) * (level - y) / (next_y - y);
                let (high, low) = (y.min(next_y), y.max(next_y));
                if high < lower && (low > upper || high == upper && slack == 0.0) {
                    let (from, to) = if high == low {
                        (x, next_x)
                    } else {
                        (x_at(high.max(upper)), x_at(low.min(lower)))
                    };
                    for column in met(from.min(to), from.max(to), columns) {
                        block(row * columns + column);
                        work += 1;
                    }
                }
                if self.closed && high <= middle && middle < low {
                    let column = ((x_at(middle) + 0.5) as usize).saturating_sub(all_columns.start);
                    crossings[column.min(all_columns.len())] ^= true;
                }
            }
            let mut inside = false;
            for (column, crossed) in all_columns.clone().zip(&crossings) {
                inside ^= crossed;
                if inside {
                    block(row * columns + column);
                }
            }
            work += self.points.len() + all_columns.len();
            if work > most {
                break;
            }
        }
        work
    }
}
