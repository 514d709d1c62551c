//! Which bodies are near a place?
//!
//! Bodies of about one size share a grid whose cells are at least that large. Each is filed once,
//! in the cell of its top-left corner, so moving it costs the same whatever its size. A search
//! makes up for that by looking a little to the left and above. The cells are hashed into a table,
//! so empty space takes no memory.

use crate::collide::{Rect, Vec2};

const NONE: u32 = u32::MAX;
const USUAL_GRIDS: usize = 16;
const FIRST_BUCKETS: usize = 16;
/// So few bodies are quicker to look at one by one than through their grids.
const FEW: usize = 8;
const NO_CLEARING: [f64; 4] = [0.0; 4];
const SMALLEST_CELL: f64 = 16.0;
/// Ghosts move far more often than they are searched for, and change larger cells more seldom.
const SMALLEST_GHOST_CELL: f64 = 32.0;
/// The number of the cell at the origin. All that lies beyond the first or last cell shares it.
const MIDDLE: f64 = (1u32 << 31) as f64;

#[derive(Clone, Debug)]
pub struct Index {
    /// By the body's index.
    pub nodes: Vec<Node>,
    grids: Vec<Grid>,
    /// The filed bodies that are no ghosts.
    pub firm: Vec<u32>,
    /// The left, top, right and bottom of a space that is known to hold only ghosts.
    clearing: [f64; 4],
    /// Tables for the next few grids, so that a body can change its size without an allocation.
    spare_tables: Vec<Vec<u32>>,
}

impl Default for Index {
    fn default() -> Self {
        let spare_tables = vec![vec![NONE; FIRST_BUCKETS]; USUAL_GRIDS];
        Self {
            nodes: Vec::new(),
            firm: Vec::new(),
            clearing: NO_CLEARING,
            grids: Vec::with_capacity(USUAL_GRIDS),
            spare_tables,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    bounds: Rect,
    /// `NONE` for a body that isn't filed.
    grid: u32,
    cell: [u32; 2],
    /// Its neighbours in its bucket.
    next: u32,
    previous: u32,
    /// Its place in the list of those that are no ghosts.
    rank: u32,
}

#[derive(Clone, Debug)]
struct Grid {
    ghosts: bool,
    cells_per_px: Vec2,
    /// The largest width and height that it has held.
    largest: Vec2,
    /// The first and last column, and row, that it has used.
    first: [u32; 2],
    last: [u32; 2],
    count: usize,
    /// The first node of each bucket. There are a power of two, and at least two a node.
    buckets: Vec<u32>,
}

impl Index {
    /// Files a body, which may be new, under these finite bounds.
    #[inline]
    pub fn file(&mut self, body: usize, bounds: Rect, ghost: bool) {
        if !ghost {
            self.clearing = NO_CLEARING;
        }
        if let Some(node) = self.nodes.get_mut(body)
            && let Some(grid) = self.grids.get(node.grid as usize)
            && grid.ghosts == ghost
            && node.bounds.size() == bounds.size()
            && grid.cell(bounds.x, bounds.y) == node.cell
        {
            node.bounds = bounds;
        } else {
            self.file_afresh(body, bounds, ghost);
        }
    }

    fn file_afresh(&mut self, body: usize, bounds: Rect, ghost: bool) {
        if body >= self.nodes.len() {
            let unfiled =
                Node { bounds, grid: NONE, cell: [0; 2], next: NONE, previous: NONE, rank: NONE };
            self.nodes.resize(body + 1, unfiled);
            self.firm.reserve(self.nodes.len() - self.firm.len());
        }
        let node = &self.nodes[body];
        let grid = match self.grids.get(node.grid as usize) {
            Some(grid) if grid.ghosts == ghost && node.bounds.size() == bounds.size() => {
                node.grid as usize
            }
            _ => self.grid_for(bounds.size(), ghost),
        };
        self.remove(body);
        let node = &mut self.nodes[body];
        (node.bounds, node.grid) = (bounds, grid as u32);
        if !ghost {
            node.rank = self.firm.len() as u32;
            self.firm.push(body as u32);
        }
        self.grids[grid].add(body, &mut self.nodes);
    }

    pub fn remove(&mut self, body: usize) {
        let Some(&Node { grid, cell, next, previous, rank, .. }) = self.nodes.get(body) else {
            return;
        };
        let Some(grid) = self.grids.get_mut(grid as usize) else { return };
        grid.count -= 1;
        if !grid.ghosts {
            self.firm.swap_remove(rank as usize);
            if let Some(&moved) = self.firm.get(rank as usize) {
                self.nodes[moved as usize].rank = rank;
            }
        }
        self.nodes[body].grid = NONE;
        if let Some(next) = self.nodes.get_mut(next as usize) {
            next.previous = previous;
        }
        let bucket = grid.bucket(cell);
        match self.nodes.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => grid.buckets[bucket] = next,
        }
    }

    /// Whether a glance shows that only ghosts are in `region`, as in an open court with a crowd.
    #[inline(always)]
    pub fn is_plainly_clear(&mut self, region: &Rect) -> bool {
        let [left, top, right, bottom] = self.clearing;
        left < region.x && top < region.y && region.right() < right && region.bottom() < bottom
            || self.firm.len() <= FEW && self.find_clearing(region)
    }

    /// Notes the open space around `region`, if it is in the open.
    fn find_clearing(&mut self, region: &Rect) -> bool {
        let [mut left, mut top, mut right, mut bottom] = [f64::MIN, f64::MIN, f64::MAX, f64::MAX];
        for &body in &self.firm {
            match self.nodes[body as usize].bounds {
                it if it.x > region.right() => right = right.min(it.x),
                it if it.y > region.bottom() => bottom = bottom.min(it.y),
                it if region.x > it.right() => left = left.max(it.right()),
                it if region.y > it.bottom() => top = top.max(it.bottom()),
                _ => return false,
            }
        }
        self.clearing = [left, top, right, bottom];
        true
    }

    /// Visits, once each, the bodies whose bounds `area` meets as it goes through `motion`, and
    /// perhaps some others close by.
    pub fn search(&self, area: Rect, motion: Vec2, ghosts: bool, visit: &mut dyn FnMut(usize)) {
        for grid in &self.grids {
            if grid.count > 0 && (ghosts || !grid.ghosts) {
                grid.search(&self.nodes, &area, motion, visit);
            }
        }
    }

    /// Its lists of bodies' indices.
    pub fn lists(&mut self) -> impl Iterator<Item = &mut Vec<u32>> {
        std::iter::once(&mut self.firm).chain(self.grids.iter_mut().map(|grid| &mut grid.buckets))
    }

    fn grid_for(&mut self, size: Vec2, ghosts: bool) -> usize {
        let mut long = if ghosts { SMALLEST_GHOST_CELL } else { SMALLEST_CELL };
        while long < size.x.max(size.y) {
            long *= 2.0;
        }
        // Cells are square unless the bodies are very thin. Each further grid slows each search.
        let side = |length: f64| {
            let mut side = long;
            while side >= 8.0 * length.max(SMALLEST_CELL) {
                side /= 8.0;
            }
            side
        };
        let cells_per_px = Vec2::new(1.0 / side(size.x), 1.0 / side(size.y));
        let suits = |grid: &Grid| grid.ghosts == ghosts && grid.cells_per_px == cells_per_px;
        let at = self.grids.iter().position(suits).unwrap_or(self.grids.len());
        if at == self.grids.len() {
            let buckets = self.spare_tables.pop().unwrap_or_else(|| vec![NONE; FIRST_BUCKETS]);
            let (largest, first, last) = (size, [u32::MAX; 2], [0; 2]);
            self.grids.push(Grid { ghosts, cells_per_px, largest, first, last, count: 0, buckets });
        }
        let largest = &mut self.grids[at].largest;
        *largest = Vec2::new(largest.x.max(size.x), largest.y.max(size.y));
        at
    }
}

impl Grid {
    #[inline(always)]
    fn cell(&self, x: f64, y: f64) -> [u32; 2] {
        [(x * self.cells_per_px.x + MIDDLE) as u32, (y * self.cells_per_px.y + MIDDLE) as u32]
    }

    /// The cells of a row have neighbouring buckets, which is kind to the processor's cache.
    #[inline(always)]
    fn bucket(&self, [column, row]: [u32; 2]) -> usize {
        let row_start = row.wrapping_mul(0x9e37_79b9) >> (32 - self.buckets.len().trailing_zeros());
        row_start.wrapping_add(column) as usize & (self.buckets.len() - 1)
    }

    fn add(&mut self, body: usize, nodes: &mut [Node]) {
        self.count += 1;
        if 2 * self.count > self.buckets.len() {
            let larger = vec![NONE; 2 * self.buckets.len()];
            for mut at in std::mem::replace(&mut self.buckets, larger) {
                while let Some(&Node { next, .. }) = nodes.get(at as usize) {
                    self.link(at as usize, nodes);
                    at = next;
                }
            }
        }
        self.link(body, nodes);
    }

    fn link(&mut self, body: usize, nodes: &mut [Node]) {
        let node = &mut nodes[body];
        let cell = self.cell(node.bounds.x, node.bounds.y);
        self.first = [self.first[0].min(cell[0]), self.first[1].min(cell[1])];
        self.last = [self.last[0].max(cell[0]), self.last[1].max(cell[1])];
        let bucket = self.bucket(cell);
        let next = std::mem::replace(&mut self.buckets[bucket], body as u32);
        (node.cell, node.next, node.previous) = (cell, next, NONE);
        if let Some(next) = nodes.get_mut(next as usize) {
            next.previous = body as u32;
        }
    }

    /// The first and last cell that may hold the corner of a body which meets `region`.
    #[inline(always)]
    fn cells(&self, region: &Rect) -> [[u32; 2]; 2] {
        let [left, top] = self.cell(region.x - self.largest.x, region.y - self.largest.y);
        let [right, bottom] = self.cell(region.x + region.w, region.y + region.h);
        [
            [left.max(self.first[0]), top.max(self.first[1])],
            [right.min(self.last[0]), bottom.min(self.last[1])],
        ]
    }

    fn search(&self, nodes: &[Node], area: &Rect, motion: Vec2, visit: &mut dyn FnMut(usize)) {
        let region = area.swept(motion);
        let [[left, top], [right, bottom]] = self.cells(&region);
        if left > right || top > bottom {
            return;
        }
        let mut read = |bucket: usize, cell: Option<[u32; 2]>| {
            let mut at = self.buckets[bucket] as usize;
            while let Some(node) = nodes.get(at) {
                if cell.is_none_or(|cell| cell == node.cell)
                    && is_on_way(&node.bounds, &region, area, motion)
                {
                    visit(at);
                }
                at = node.next as usize;
            }
        };
        let (columns, rows) = (f64::from(right - left) + 1.0, f64::from(bottom - top) + 1.0);
        let (wide, high) = (area.w * self.cells_per_px.x + 2.0, area.h * self.cells_per_px.y + 2.0);
        let (in_region, on_way) = (columns * rows, rows * wide + columns * high);
        if in_region.min(on_way) > self.buckets.len() as f64 || top == 0 || bottom == u32::MAX {
            return (0..self.buckets.len()).for_each(|bucket| read(bucket, None));
        }
        for row in top..bottom + 1 {
            let (mut column, mut last) = (left, right);
            if on_way < in_region && motion.y != 0.0 {
                [[column, _], [last, _]] = self.cells(&self.part_by_row(area, motion, row));
            }
            while column <= last {
                read(self.bucket([column, row]), Some([column, row]));
                let Some(next) = column.checked_add(1) else { break };
                column = next;
            }
        }
    }

    /// The stretch of a long, slanting way in which it may meet the bodies of one row.
    fn part_by_row(&self, area: &Rect, motion: Vec2, row: u32) -> Rect {
        let time = |row: f64, offset: f64| {
            let y = (row - MIDDLE) / self.cells_per_px.y + offset;
            ((y - area.y) / motion.y).max(0.0).min(1.0)
        };
        let from = time(f64::from(row) - 0.01, -area.h);
        let to = time(f64::from(row) + 1.01, self.largest.y);
        area.moved(motion * from).swept(motion * (to - from))
    }
}

/// Whether `area` meets `bounds` on its way through `motion`, which fills `region`.
#[inline(always)]
fn is_on_way(bounds: &Rect, region: &Rect, area: &Rect, motion: Vec2) -> bool {
    meets(bounds, region) && {
        let aside = (bounds.centre() - area.centre()).cross(motion).abs();
        2.0 * aside <= (bounds.w + area.w) * motion.y.abs() + (bounds.h + area.h) * motion.x.abs()
    }
}

#[inline(always)]
fn meets(bounds: &Rect, region: &Rect) -> bool {
    (bounds.x <= region.x + region.w)
        & (region.x <= bounds.x + bounds.w)
        & (bounds.y <= region.y + region.h)
        & (region.y <= bounds.y + bounds.h)
}
