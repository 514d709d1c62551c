//! Files the boxes in lanes, by counting sorts alone.

use super::ruler::Ruler;
use super::{BLOCK, BroadPhase, Entry, Lanes, Poles, Rect, is_valid};

/// A pole crosses `1 << POLE_SHIFT` of the finest lanes, or more.
const POLE_SHIFT: u32 = 4;

/// Working space, kept so that the next build needn't allocate.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    /// An entry for each valid box, but for any poles that were set apart.
    pub marked: Vec<Entry>,
    spare: Vec<Entry>,
    counts: Vec<u32>,
}

impl BroadPhase {
    pub(super) fn file_boxes(&mut self) {
        let count = self.boxes.len();
        let most_lanes = (count / 8).next_power_of_two();
        let most_digits = (2 * most_lanes).clamp(1 << 6, 1 << 14);
        let scratch = &mut self.scratch;
        grow(&mut scratch.marked, count);
        grow(&mut scratch.spare, count);
        grow(&mut scratch.counts, most_digits);
        grow(&mut self.entries, 2 * count);
        grow(&mut self.reach, 2 * count / BLOCK + 1);
        grow(&mut self.starts, 2 * most_lanes + 2);

        [self.across, self.down] = Ruler::fit(&self.boxes);
        let (valid, corners) = mark(&self.boxes, &mut scratch.marked, self.across, self.down);
        scratch.sort(valid, &corners, self.across.column_shift(), most_digits.ilog2());
        let finest = Lanes { shift: self.down.lane_shift(), mask: most_lanes as u32 - 1 };
        // Each lane's cursor is one slot along, so that it ends as the start of the next lane.
        let cursors = &mut self.starts[1..];
        let mut others = valid;
        self.lanes = choose_lanes(&scratch.marked[..valid], &corners, finest, cursors);
        // Lanes that had to be made far higher, or far fewer, are a sign of poles.
        let wanted = finest.within(&corners);
        if self.lanes.shift > wanted.shift + 1 || self.lanes.mask < wanted.mask / 2 {
            others = scratch.set_poles_apart(valid, finest.shift);
        }
        let (marked, poles) = (&scratch.marked[..others], &scratch.spare[..valid - others]);
        self.poles = None;
        if !poles.is_empty() {
            self.lanes = choose_lanes(marked, &corners, finest, cursors);
            let mask = (poles.len() / 8).next_power_of_two() as u32 - 1;
            let high = Lanes { shift: finest.shift + POLE_SHIFT, mask };
            let lanes = choose_lanes(poles, &corners, high, &mut cursors[self.lanes.count()..]);
            let widest = poles.iter().fold(0, |most, pole| most.max(pole.right - pole.left));
            self.poles = Some(Poles { lanes, widest, others });
        }
        let all_lanes = self.lanes.count() + self.poles.map_or(0, |poles| poles.lanes.count());
        let filed = counts_to_starts(&mut cursors[..all_lanes]);
        fill(marked, self.lanes, cursors, &mut self.entries);
        if let Some(Poles { lanes, .. }) = self.poles {
            fill(poles, lanes, &mut cursors[self.lanes.count()..], &mut self.entries);
        }
        for (reach, block) in self.reach.iter_mut().zip(self.entries[..filed].chunks(BLOCK)) {
            *reach = block.iter().fold(0, |reach, entry| reach.max(entry.right));
        }
    }
}

/// Makes an entry of each valid box. Returns how many, and the bounds of their top-left corners.
#[inline(never)]
fn mark(boxes: &[Rect], marked: &mut [Entry], across: Ruler, down: Ruler) -> (usize, Entry) {
    let mut valid = 0;
    let mut corners = Entry { left: u32::MAX, top: u32::MAX, ..Entry::default() };
    for (index, rect) in boxes.iter().enumerate() {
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
    (valid, if valid > 0 { corners } else { Entry::default() })
}

/// Finds the finest lanes that take no more than two entries a box, and counts the entries of each.
#[inline(never)]
fn choose_lanes(marked: &[Entry], corners: &Entry, mut lanes: Lanes, counts: &mut [u32]) -> Lanes {
    loop {
        lanes = lanes.within(corners);
        let mask = lanes.mask as usize;
        let counts = &mut counts[..=mask];
        counts.fill(0);
        // Only the changes from lane to lane are counted, so a giant costs no more than a speck.
        let (mut running, mut in_every_lane) = (0u32, 0);
        for entry in marked {
            let (first, extra) = (lanes.at(entry.top), lanes.extra(entry) as usize);
            let end = first + extra + 1;
            counts[first] = counts[first].wrapping_add(1);
            counts[end & mask] = counts[end & mask].wrapping_sub(1);
            running += u32::from(end > mask);
            in_every_lane += u32::from(extra == mask);
        }
        let mut total = 0;
        for count in counts {
            running = running.wrapping_add(*count);
            *count = running;
            total += u64::from(running);
        }
        if total <= 2 * marked.len() as u64 {
            return lanes;
        }
        // Higher lanes don't help with giants that would still cross them all. Fewer lanes do.
        if u64::from(in_every_lane) * mask as u64 > total / 4 {
            lanes.mask /= 2;
        } else {
            lanes.shift += 1;
        }
    }
}

/// Copies each entry into its lanes.
#[inline(never)]
fn fill(marked: &[Entry], lanes: Lanes, cursors: &mut [u32], entries: &mut [Entry]) {
    for entry in marked {
        lanes.crossed(entry, |lane| {
            entries[cursors[lane] as usize] = *entry;
            cursors[lane] += 1;
        });
    }
}

impl Lanes {
    /// No more lanes than the boxes' top-left corners are spread over.
    fn within(self, corners: &Entry) -> Self {
        Self { mask: self.mask & ((self.extra(corners) + 1).next_power_of_two() - 1), ..self }
    }
}

impl Scratch {
    /// Moves the poles to `spare`, keeping the order of both lists. Returns how many boxes stay.
    #[inline(never)]
    fn set_poles_apart(&mut self, valid: usize, lane_shift: u32) -> usize {
        let mut others = 0;
        for at in 0..valid {
            let entry = self.marked[at];
            if (entry.bottom - entry.top) >> (lane_shift + POLE_SHIFT) > 0 {
                self.spare[at - others] = entry;
            } else {
                self.marked[others] = entry;
                others += 1;
            }
        }
        others
    }

    /// A radix sort by left edge, in as few passes as the world's width allows: often one.
    /// A pass takes at most `most_bits`, which `counts` must have room for.
    #[inline(never)]
    fn sort(&mut self, valid: usize, corners: &Entry, ignored: u32, most_bits: u32) {
        let least = corners.left >> ignored << ignored;
        let bits = ((corners.right - least) >> ignored | 1).ilog2() + 1;
        let digit_bits = bits.div_ceil(bits.div_ceil(most_bits));
        let counts = &mut self.counts[..1 << digit_bits];
        let mask = (1 << digit_bits) - 1;
        let mut shift = ignored;
        while shift < ignored + bits {
            let digit = |entry: &Entry| (((entry.left - least) >> shift) & mask) as usize;
            let (marked, sorted) = (&self.marked[..valid], &mut self.spare[..]);
            counts.fill(0);
            for entry in marked {
                counts[digit(entry)] += 1;
            }
            counts_to_starts(counts);
            for entry in marked {
                let cursor = &mut counts[digit(entry)];
                sorted[*cursor as usize] = *entry;
                *cursor += 1;
            }
            std::mem::swap(&mut self.marked, &mut self.spare);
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
