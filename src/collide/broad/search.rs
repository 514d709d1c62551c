//! Reads the lanes: for pairs, for a region, and for the inspector.

use super::{BLOCK, BroadPhase, Entry, PairSearch, Rect, is_valid, meet};

const BATCH: usize = 256;
const EVERY_POSITION: [u8; BATCH] = {
    let (mut all, mut at) = ([0; BATCH], 0);
    while at < BATCH {
        all[at] = at as u8;
        at += 1;
    }
    all
};

/// A run of entries that look ahead in step: all at the next entry, then at the one after.
/// Unlike a loop for each entry, this has no branch for the processor to guess wrong.
struct Batch {
    /// The entries that reach as far right as all that they have looked at.
    open: [u8; BATCH],
    /// Those that also matched the last in height.
    close: [u8; BATCH],
}

impl Batch {
    /// Lets the first `count` of `open` look `ahead`. Returns the new lengths of both lists.
    #[inline(never)]
    fn look(&mut self, count: usize, entries: &[Entry], ahead: usize, blur: u32) -> (usize, usize) {
        let (mut open, mut close) = (0, 0);
        let later = &entries[ahead..];
        for i in 0..count.min(BATCH) {
            let at = self.open[i];
            let Some(b) = later.get(usize::from(at)) else { break };
            let a = &entries[usize::from(at)];
            // Marks are below 2^31, so the top bit of a difference is its sign.
            let short = (a.right | blur).wrapping_sub(b.left);
            let apart = short | a.bottom.wrapping_sub(b.top) | b.bottom.wrapping_sub(a.top);
            self.open[open % BATCH] = at;
            self.close[close % BATCH] = at;
            open += (!short >> 31) as usize;
            close += (!apart >> 31) as usize;
        }
        (open, close)
    }
}

impl BroadPhase {
    fn lane(&self, lane: usize) -> std::ops::Range<usize> {
        match self.starts.get(lane..lane + 2) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    /// The low bits of a left edge, in which a lane is not sorted.
    fn blur(&self) -> u32 {
        (1 << self.across.column_shift()) - 1
    }

    pub(super) fn sweep(&self, limit: usize, visit: &mut dyn FnMut(usize, usize)) -> PairSearch {
        let mut search = PairSearch { tested: 0, complete: true };
        let blur = self.blur();
        let mut batch = Batch { open: [0; BATCH], close: [0; BATCH] };
        for lane in 0..=self.lanes.mask as usize {
            let mut rest = &self.entries[self.lane(lane)];
            while rest.len() > 1 {
                let mut open = BATCH.min(rest.len() - 1);
                batch.open = EVERY_POSITION;
                for ahead in 1.. {
                    let close;
                    (open, close) = batch.look(open, rest, ahead, blur);
                    search.complete &= open == 0 || ahead <= limit;
                    if open == 0 || ahead > limit {
                        break;
                    }
                    search.tested += open as u64;
                    self.confirm(&batch.close[..close], rest, ahead, lane, visit);
                }
                rest = &rest[BATCH.min(rest.len())..];
            }
        }
        search
    }

    /// Reports those of the close pairs that really meet, unless another lane does.
    #[inline(never)]
    fn confirm(
        &self,
        close: &[u8],
        entries: &[Entry],
        ahead: usize,
        lane: usize,
        visit: &mut dyn FnMut(usize, usize),
    ) {
        for &at in close {
            let (a, b) = (&entries[usize::from(at)], &entries[usize::from(at) + ahead]);
            if self.lanes.owner(a, b) == lane {
                let sure = a.surely_meets(b);
                let (a, b) = (a.index as usize, b.index as usize);
                if sure || meet(&self.boxes[a], &self.boxes[b]) {
                    visit(a.min(b), a.max(b));
                }
            }
        }
    }

    pub(super) fn search_region(&self, region: &Rect, visit: &mut dyn FnMut(usize)) {
        self.scan(region, &mut |lane, at, marks| {
            let entry = &self.entries[at];
            let index = entry.index as usize;
            if self.lanes.owner(entry, marks) == lane && meet(&self.boxes[index], region) {
                visit(index);
            }
        });
    }

    /// Visits the lane and position of each entry that meets the region's own, which comes third.
    fn scan(&self, region: &Rect, visit: &mut dyn FnMut(usize, usize, &Entry)) {
        if !is_valid(region) {
            return;
        }
        let marks = Entry::new(region, 0, &self.across, &self.down);
        self.lanes.crossed(&marks, |lane| {
            let std::ops::Range { start: mut at, end } = self.lane(lane);
            while at < end && self.entries[at].left <= marks.right | self.blur() {
                if self.reach[at / BLOCK] < marks.left {
                    at = (at / BLOCK + 1) * BLOCK;
                    continue;
                }
                let entry = &self.entries[at];
                if entry.right >= marks.left
                    && entry.top <= marks.bottom
                    && entry.bottom >= marks.top
                {
                    visit(lane, at, &marks);
                }
                at += 1;
            }
        });
    }

    /// For the inspector: the part of each lane that lies in `region`, from the top.
    #[doc(hidden)]
    pub fn cells(&self, region: Rect, visit: &mut dyn FnMut(Rect)) {
        if !is_valid(&region) || self.boxes.is_empty() {
            return;
        }
        let shift = self.lanes.shift;
        let last = self.down.mark(region.bottom()) >> shift;
        let mut top = region.y;
        for lane in self.down.mark(region.y) >> shift..=last {
            let bottom =
                if lane == last { region.bottom() } else { self.down.px((lane + 1) << shift) };
            visit(Rect::new(region.x, top, region.w, bottom - top));
            top = bottom;
        }
    }

    /// For the inspector: the tests that `pairs_limited` makes for the boxes in `region`, and
    /// whether each two meet.
    #[doc(hidden)]
    pub fn proposals(&self, region: Rect, limit: usize, visit: &mut dyn FnMut(usize, usize, bool)) {
        self.scan(&region, &mut |lane, at, _| {
            let a = &self.entries[at];
            let later = &self.entries[at + 1..self.lane(lane).end];
            for b in later.iter().take(limit).take_while(|b| b.left <= a.right | self.blur()) {
                let (a, b) = (a.index as usize, b.index as usize);
                visit(a, b, meet(&self.boxes[a], &self.boxes[b]));
            }
        });
    }
}
