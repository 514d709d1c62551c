/// The shape of a tile map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapSummary {
    /// Its width in cells.
    pub columns: usize,
    /// Its height in cells.
    pub rows: usize,
    /// How many cells can't be walked on.
    pub blocked: usize,
    /// The name of each tile layer, bottom first, and its number of non-empty cells.
    pub layers: Vec<(String, usize)>,
}

impl MapSummary {
    /// A summary with these fields.
    pub fn new(columns: usize, rows: usize, blocked: usize, layers: Vec<(String, usize)>) -> Self {
        Self { columns, rows, blocked, layers }
    }
}
