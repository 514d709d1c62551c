//! Reads the lanes: for pairs, for a region, and for the inspector.

use super::{BLOCK, BroadPhase, Entry, Lanes, PairSearch, Rect, is_valid, meet};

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

/// The ordinary lanes, or the poles'.
#[derive(Clone, Copy)]
struct Tier {
    lanes: Lanes,
    /// The place of its first lane in `starts`.
    first: usize,
    /// None of its entries is wider.
    widest: u32,
}

impl BroadPhase {
    fn ordinary(&self) -> Tier {
        Tier { lanes: self.lanes, first: 0, widest: u32::MAX }
    }

    fn pole_tier(&self) -> Option<Tier> {
        let first = self.lanes.count();
        self.poles.map(|poles| Tier { lanes: poles.lanes, first, widest: poles.widest })
    }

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
        self.sweep_tier(self.ordinary(), limit, &mut search, visit);
        if let Some((poles, tier)) = self.poles.zip(self.pole_tier()) {
            self.sweep_tier(tier, limit, &mut search, visit);
            let most = (limit as u64).saturating_mul(2 * self.boxes.len() as u64);
            for other in &self.scratch.marked[..poles.others] {
                if !search.complete && search.tested >= most {
                    break;
                }
                self.scan(tier, other, &mut |lane, at| {
                    search.complete &= search.tested < most;
                    if search.tested < most {
                        search.tested += 1;
                        self.report(other, &self.entries[at], tier.lanes, lane, visit);
                    }
                });
            }
        }
        search
    }

    fn sweep_tier(
        &self,
        tier: Tier,
        limit: usize,
        search: &mut PairSearch,
        visit: &mut dyn FnMut(usize, usize),
    ) {
        let blur = self.blur();
        let mut batch = Batch { open: [0; BATCH], close: [0; BATCH] };
        for lane in 0..tier.lanes.count() {
            let mut rest = &self.entries[self.lane(tier.first + lane)];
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
                    self.confirm(&batch.close[..close], rest, ahead, tier.lanes, lane, visit);
                }
                rest = &rest[BATCH.min(rest.len())..];
            }
        }
    }

    #[inline(never)]
    fn confirm(
        &self,
        close: &[u8],
        entries: &[Entry],
        ahead: usize,
        lanes: Lanes,
        lane: usize,
        visit: &mut dyn FnMut(usize, usize),
    ) {
        for &at in close {
            let (a, b) = (&entries[usize::from(at)], &entries[usize::from(at) + ahead]);
            self.report(a, b, lanes, lane, visit);
        }
    }

    /// Reports a close pair if it really meets, unless another lane does.
    #[inline(always)]
    fn report(
        &self,
        a: &Entry,
        b: &Entry,
        lanes: Lanes,
        lane: usize,
        visit: &mut dyn FnMut(usize, usize),
    ) {
        if lanes.owner(a, b) == lane {
            let sure = a.surely_meets(b);
            let (a, b) = (a.index as usize, b.index as usize);
            if sure || meet(&self.boxes[a], &self.boxes[b]) {
                visit(a.min(b), a.max(b));
            }
        }
    }

    fn marks_of(&self, region: &Rect) -> Option<Entry> {
        is_valid(region).then(|| Entry::new(region, 0, &self.across, &self.down))
    }

    pub(super) fn search_region(&self, region: &Rect, visit: &mut dyn FnMut(usize)) {
        let Some(marks) = self.marks_of(region) else { return };
        for tier in [self.ordinary()].into_iter().chain(self.pole_tier()) {
            self.scan(tier, &marks, &mut |lane, at| {
                let entry = &self.entries[at];
                let index = entry.index as usize;
                if tier.lanes.owner(entry, &marks) == lane && meet(&self.boxes[index], region) {
                    visit(index);
                }
            });
        }
    }

    /// Visits the lane and position of each of a tier's entries that meets `marks`.
    fn scan(&self, tier: Tier, marks: &Entry, visit: &mut dyn FnMut(usize, usize)) {
        let (blur, leftmost) = (self.blur(), marks.left.saturating_sub(tier.widest));
        tier.lanes.crossed(marks, |lane| {
            let std::ops::Range { start: mut at, end } = self.lane(tier.first + lane);
            if leftmost > 0 {
                at += self.entries[at..end].partition_point(|entry| entry.left | blur < leftmost);
            }
            while at < end && self.entries[at].left <= marks.right | blur {
                if self.reach[at / BLOCK] < marks.left {
                    at = (at / BLOCK + 1) * BLOCK;
                    continue;
                }
                let entry = &self.entries[at];
                if entry.right >= marks.left
                    && entry.top <= marks.bottom
                    && entry.bottom >= marks.top
                {
                    visit(lane, at);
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
    /// whether each two meet. Poles that were set apart are left out.
    #[doc(hidden)]
    pub fn proposals(&self, region: Rect, limit: usize, visit: &mut dyn FnMut(usize, usize, bool)) {
        let Some(marks) = self.marks_of(&region) else { return };
        self.scan(self.ordinary(), &marks, &mut |lane, at| {
            let a = &self.entries[at];
            let later = &self.entries[at + 1..self.lane(lane).end];
            for b in later.iter().take(limit).take_while(|b| b.left <= a.right | self.blur()) {
                let (a, b) = (a.index as usize, b.index as usize);
                visit(a, b, meet(&self.boxes[a], &self.boxes[b]));
            }
        });
    }
}
