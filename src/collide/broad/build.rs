//! Files the boxes in lanes, by counting sorts alone.

use super::ruler::Ruler;
use super::{BLOCK, BroadPhase, Entry, Lanes, is_valid};

/// Working space, kept so that the next build needn't allocate.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    /// An entry for each valid box.
    marked: Vec<Entry>,
    /// Positions in `marked`, by left edge.
    order: Vec<u32>,
    spare: Vec<u32>,
    counts: Vec<u32>,
}

impl BroadPhase {
    pub(super) fn file_boxes(&mut self) {
        let count = self.boxes.len();
        let most_lanes = (count / 8).next_power_of_two();
        let scratch = &mut self.scratch;
        grow(&mut scratch.marked, count);
        grow(&mut scratch.order, count);
        grow(&mut scratch.spare, count);
        grow(&mut scratch.counts, (2 * most_lanes).clamp(1 << 6, 1 << 14));
        grow(&mut self.entries, 2 * count);
        grow(&mut self.reach, 2 * count / BLOCK + 1);
        grow(&mut self.starts, most_lanes + 2);

        let [across, down] = Ruler::fit(&self.boxes);
        (self.across, self.down) = (across, down);
        let marked = &mut scratch.marked[..];
        let mut valid = 0;
        // Its edges are the least and the greatest of the left edges and of the top edges.
        let mut corners = Entry { left: u32::MAX, top: u32::MAX, ..Entry::default() };
        for (index, rect) in self.boxes.iter().enumerate() {
            if is_valid(rect) {
                let entry = Entry::new(rect, index, &across, &down);
                corners.left = corners.left.min(entry.left);
                corners.right = corners.right.max(entry.left);
                corners.top = corners.top.min(entry.top);
                corners.bottom = corners.bottom.max(entry.top);
                marked[valid] = entry;
                valid += 1;
            }
        }
        if valid == 0 {
            corners = Entry::default();
        }

        let finest = Lanes { shift: down.lane_shift(), mask: most_lanes as u32 - 1 };
        self.lanes = choose_lanes(&marked[..valid], &corners, finest);
        scratch.sort(valid, &corners, count);
        self.fill_lanes(valid);
    }

    #[inline(never)]
    fn fill_lanes(&mut self, valid: usize) {
        let lanes = self.lanes;
        let marked = &self.scratch.marked[..valid];
        let entries = &mut self.entries[..];
        // Each lane's cursor is one slot along, so that it ends as the start of the next lane.
        let cursors = &mut self.starts[1..lanes.mask as usize + 2];
        cursors.fill(0);
        for entry in marked {
            lanes.crossed(entry, |lane| cursors[lane] += 1);
        }
        let filed = counts_to_starts(cursors);
        for &position in &self.scratch.order[..valid] {
            let entry = marked[position as usize];
            lanes.crossed(&entry, |lane| {
                entries[cursors[lane] as usize] = entry;
                cursors[lane] += 1;
            });
        }
        for (reach, block) in self.reach.iter_mut().zip(entries[..filed].chunks(BLOCK)) {
            *reach = block.iter().fold(0, |reach, entry| reach.max(entry.right));
        }
    }
}

/// The finest lanes that take no more than two entries a box.
#[inline(never)]
fn choose_lanes(marked: &[Entry], corners: &Entry, mut lanes: Lanes) -> Lanes {
    loop {
        lanes.mask &= (lanes.extra(corners) + 1).next_power_of_two() - 1;
        let (mut extra, mut in_every_lane) = (0, 0);
        for entry in marked {
            extra += u64::from(lanes.extra(entry));
            in_every_lane += u32::from(lanes.extra(entry) == lanes.mask);
        }
        if extra <= marked.len() as u64 {
            return lanes;
        }
        // Higher lanes don't help with giants that would still cross them all. Fewer lanes do.
        if u64::from(in_every_lane) * u64::from(lanes.mask) > extra / 2 {
            lanes.mask /= 2;
        } else {
            lanes.shift += 1;
        }
    }
}

impl Scratch {
    /// A radix sort by left edge, in as few passes as the world's width allows: often one.
    #[inline(never)]
    fn sort(&mut self, valid: usize, corners: &Entry, count: usize) {
        let bits = ((corners.right - corners.left) | 1).ilog2() + 1;
        let most_bits = (count / 4).next_power_of_two().ilog2().clamp(6, 14);
        let digit_bits = bits.div_ceil(bits.div_ceil(most_bits));
        let counts = &mut self.counts[..1 << digit_bits];
        let marked = &self.marked[..valid];
        let (least, mask) = (corners.left, (1 << digit_bits) - 1);
        let mut shift = 0;
        while shift < bits {
            let digit = |entry: &Entry| (((entry.left - least) >> shift) & mask) as usize;
            counts.fill(0);
            for entry in marked {
                counts[digit(entry)] += 1;
            }
            counts_to_starts(counts);
            std::mem::swap(&mut self.order, &mut self.spare);
            let sorted = &mut self.order[..];
            for (i, &earlier) in self.spare[..valid].iter().enumerate() {
                let position = if shift == 0 { i as u32 } else { earlier };
                let cursor = &mut counts[digit(&marked[position as usize])];
                sorted[*cursor as usize] = position;
                *cursor += 1;
            }
            shift += digit_bits;
        }
    }
}

/// Replaces each count with the sum of those before it, and returns the sum of all.
fn counts_to_starts(counts: &mut [u32]) -> usize {
    let mut sum = 0;
    for count in counts {
        sum += std::mem::replace(count, sum);
    }
    sum as usize
}

/// Makes room for `len` items. The old ones may be lost.
fn grow<T: Clone + Default>(list: &mut Vec<T>, len: usize) {
    if list.len() < len {
        *list = vec![T::default(); len];
    }
}
