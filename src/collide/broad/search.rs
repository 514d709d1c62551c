//! Reads the lanes: for pairs, for a region, and for the inspector.

use super::{BLOCK, BroadPhase, Entry, PairSearch, Rect, is_valid, meet};

impl BroadPhase {
    fn lane(&self, lane: usize) -> std::ops::Range<usize> {
        match self.starts.get(lane..lane + 2) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    pub(super) fn sweep(&self, limit: usize, visit: &mut dyn FnMut(usize, usize)) -> PairSearch {
        let mut search = PairSearch { tested: 0, complete: true };
        for lane in 0..=self.lanes.mask as usize {
            let mut rest = &self.entries[self.lane(lane)];
            while let [a, later @ ..] = rest {
                rest = later;
                for (tested, b) in later.iter().enumerate() {
                    if b.left > a.right {
                        break;
                    }
                    if tested == limit {
                        search.complete = false;
                        break;
                    }
                    search.tested += 1;
                    if (b.top <= a.bottom) & (a.top <= b.bottom) && self.lanes.owner(a, b) == lane {
                        let (a, b) = (a.index as usize, b.index as usize);
                        if meet(&self.boxes[a], &self.boxes[b]) {
                            visit(a.min(b), a.max(b));
                        }
                    }
                }
            }
        }
        search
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
            while at < end && self.entries[at].left <= marks.right {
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
            for b in later.iter().take(limit).take_while(|b| b.left <= a.right) {
                let (a, b) = (a.index as usize, b.index as usize);
                visit(a, b, meet(&self.boxes[a], &self.boxes[b]));
            }
        });
    }
}
