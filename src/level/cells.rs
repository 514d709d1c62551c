//! A tile layer's cells, kept as places in a list of the tiles that it uses. That takes a quarter of
//! the memory, and whatever is to be known of a tile is worked out once.

/// The other four bits of a gid are flips.
pub const TILE_BITS: u32 = 0x0fff_ffff;

/// A rectangle of cells.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
}

impl Area {
    pub fn count(&self) -> usize {
        (self.columns as usize).saturating_mul(self.rows as usize)
    }

    pub fn grow(&mut self, other: Self) {
        if self.columns == 0 {
            *self = other;
        } else if other.columns > 0 {
            let right = (self.left + self.columns).max(other.left + other.columns);
            let bottom = (self.top + self.rows).max(other.top + other.rows);
            (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
            (self.columns, self.rows) = (right - self.left, bottom - self.top);
        }
    }

    /// Where a cell comes when they are counted row by row.
    pub fn index(&self, column: i32, row: i32) -> usize {
        ((row - self.top) * self.columns + column - self.left) as usize
    }
}

pub struct Cells {
    pub area: Area,
    /// Each gid in use, in order. The first is 0, for an empty cell.
    pub palette: Vec<u32>,
    /// How many cells are not empty.
    pub filled: usize,
    places: Places,
}

/// Row by row, in the narrowest type that will do.
enum Places {
    Bytes(Vec<u8>),
    Shorts(Vec<u16>),
    Longs(Vec<u32>),
}

impl Cells {
    /// `gids` go row by row, and are 0 where there is no tile.
    pub fn new(area: Area, gids: &[u32]) -> Self {
        // Most layers use a few tiles over and over, so few gids get past this memory to be sorted.
        let (mut palette, mut recent) = (vec![0], [(0, 0); 1024]);
        let slot = |gid: u32| (gid ^ gid >> 22) as usize % 1024;
        for &gid in gids {
            if std::mem::replace(&mut recent[slot(gid)].0, gid) != gid {
                palette.push(gid);
            }
        }
        palette.sort_unstable();
        palette.dedup();
        palette.shrink_to_fit();
        recent.fill((0, 0));
        let mut places = match palette.len() {
            0..=0x100 => Places::Bytes(vec![0; gids.len()]),
            0x101..=0x1_0000 => Places::Shorts(vec![0; gids.len()]),
            _ => Places::Longs(vec![0; gids.len()]),
        };
        for (index, &gid) in gids.iter().enumerate() {
            let (known, place) = &mut recent[slot(gid)];
            if *known != gid {
                (*known, *place) = (gid, palette.partition_point(|&other| other < gid));
            }
            match &mut places {
                Places::Bytes(all) => all[index] = *place as u8,
                Places::Shorts(all) => all[index] = *place as u16,
                Places::Longs(all) => all[index] = *place as u32,
            }
        }
        Self { area, palette, filled: gids.iter().filter(|&&gid| gid != 0).count(), places }
    }

    /// The place in the palette of the cell at an [index](Area::index).
    pub fn place(&self, index: usize) -> usize {
        match &self.places {
            Places::Bytes(all) => all[index].into(),
            Places::Shorts(all) => all[index].into(),
            Places::Longs(all) => all[index] as usize,
        }
    }

    /// The gid in a cell, without its flips.
    pub fn id_at(&self, column: i64, row: i64) -> Option<u32> {
        let within = |at: i64, first: i32, count: i32| {
            i32::try_from(at).ok().filter(|at| (first..first + count).contains(at))
        };
        let Area { left, top, columns, rows } = self.area;
        let index = self.area.index(within(column, left, columns)?, within(row, top, rows)?);
        Some(self.palette[self.place(index)] & TILE_BITS).filter(|&id| id != 0)
    }
}
