//! A world's bodies, without the caller's items, so that the work is compiled only once.

use super::index::Index;
use super::list::{List, Spares};
use super::paths::Paths;
use super::polygons::Polygons;
use crate::collide::pair::Rounded;
use crate::collide::tolerance::SEARCH_MARGIN;
use crate::collide::{Polygon, Rect, Response, Shape, Vec2};

/// Names a body of one [`World`](super::World). Once the body is removed it names nothing, even if
/// another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    index: u32,
    generation: u32,
}

impl BodyId {
    /// Stands for a shape that is not in the world.
    pub(super) const NOBODY: Self = Self { index: u32::MAX, generation: 0 };

    /// A number that no other present body has, below the most bodies that the world has held.
    /// Bodies are numbered from 0 as they are inserted, but a removed body's number is used again.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

thread_local!(pub(super) static IDS: Spares<BodyId> = const { Spares::new(Vec::new()) });

/// What a moving body, the first, does on meeting another.
pub type Rule<'a> = dyn FnMut(BodyId, BodyId) -> Option<Response> + 'a;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    /// While the slot is free, this is the id of the next body to have it.
    pub id: BodyId,
    pub is_free: bool,
    pub shape: Shape,
    /// How far a polygon may reach outside `shape`, which is its frame.
    pub margin: f64,
    /// The motion that other bodies' moves expect of it.
    pub motion: Vec2,
    /// Its place in the list of ghosts, if it is one.
    pub ghost: Option<u32>,
}

impl Slot {
    /// A box that holds it, however it turns in this tick.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        self.shape.bounds().grown(self.margin)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bodies {
    pub slots: Vec<Slot>,
    pub free: Vec<u32>,
    pub ghosts: Vec<BodyId>,
    pub index: Index,
    pub paths: Option<Paths>,
    /// `None` until there is a polygon or a walker.
    pub polygons: Option<Box<dyn Polygons>>,
}

impl Bodies {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn get(&self, id: BodyId) -> Option<&Slot> {
        self.slots.get(id.index()).filter(|body| body.id == id && !body.is_free)
    }

    pub fn insert(&mut self, shape: Shape, ghost: bool) -> BodyId {
        let index = self.free.pop().unwrap_or(self.slots.len() as u32);
        let id = BodyId { index, generation: 0 };
        let body = Slot { id, is_free: false, shape, margin: 0.0, motion: Vec2::ZERO, ghost: None };
        match self.slots.get_mut(id.index()) {
            Some(slot) => *slot = Slot { id: slot.id, ..body },
            None => {
                self.slots.push(body);
                self.free.reserve(self.slots.len());
            }
        }
        let id = self.slots[id.index()].id;
        if let Some(paths) = &mut self.paths {
            paths.begin_new(&self.slots[id.index()]);
        }
        self.set_ghost(id, ghost);
        id
    }

    /// The body must be present, as it must for all that follows.
    pub fn remove(&mut self, id: BodyId) {
        self.set_ghost(id, false);
        self.index.remove(id.index());
        let body = &mut self.slots[id.index()];
        (body.id.generation, body.is_free) = (id.generation.wrapping_add(1), true);
        self.free.push(id.index);
    }

    /// With no body left, has the slots used again from the first.
    pub fn renumber(&mut self) {
        self.free.clear();
        self.free.extend((0..self.slots.len() as u32).rev());
    }

    pub fn set_ghost(&mut self, id: BodyId, ghost: bool) {
        if let Some(at) = self.slots[id.index()].ghost.take() {
            self.ghosts.swap_remove(at as usize);
            if let Some(moved) = self.ghosts.get(at as usize) {
                self.slots[moved.index()].ghost = Some(at);
            }
        }
        if ghost {
            self.slots[id.index()].ghost = Some(self.ghosts.len() as u32);
            self.ghosts.push(id);
        }
        let Slot { shape, motion, .. } = self.slots[id.index()];
        self.put(id, shape, motion);
    }

    /// Changes a body, and leaves no trace in its path.
    #[inline(always)]
    pub fn put(&mut self, id: BodyId, shape: Shape, motion: Vec2) {
        let body = &mut self.slots[id.index()];
        (body.shape, body.motion) = (shape, motion);
        match Rounded::new(&shape) {
            Some(shape) => {
                let bounds = shape.core.grown(shape.radius + body.margin);
                self.index.file(id.index(), bounds.swept(motion), body.ghost.is_some());
            }
            None => self.index.remove(id.index()),
        }
    }

    pub fn place(&mut self, id: BodyId, shape: Shape) {
        if let Some(paths) = &mut self.paths {
            paths.jump(&self.slots[id.index()], shape);
        }
        self.put(id, shape, Vec2::ZERO);
    }

    /// Gives a body that is about to be placed another polygon, or none.
    pub fn replace_polygon(&mut self, id: BodyId, polygon: Option<&Polygon>) {
        if let Some(polygons) = &mut self.polygons {
            self.slots[id.index()].margin =
                polygons.replace(&self.slots[id.index()], polygon, self.paths.as_ref());
        }
    }

    /// The bodies that are somewhere, and are no ghosts.
    pub fn firm(&self) -> impl ExactSizeIterator<Item = &Slot> {
        self.index.firm.iter().map(|&index| &self.slots[index as usize])
    }

    /// Whether a search of `region` would surely find nothing but ghosts.
    #[inline(always)]
    pub fn is_plainly_clear(&mut self, region: Rect) -> bool {
        self.index.is_plainly_clear(&region.grown(SEARCH_MARGIN))
    }

    /// Visits each body that `area` may touch as it goes through `motion`.
    pub fn search(&self, area: Rect, motion: Vec2, ghosts: bool, visit: &mut dyn FnMut(&Slot)) {
        if area.w >= 0.0 && area.h >= 0.0 {
            let area = area.grown(SEARCH_MARGIN);
            self.index.search(area, motion, ghosts, &mut |index| visit(&self.slots[index]));
        }
    }

    /// The bodies that reach at least `depth` into `shape`.
    pub fn reaching(&self, shape: &Shape, depth: f64) -> List<BodyId> {
        let mut found = List::new(&IDS);
        self.search(shape.bounds(), Vec2::ZERO, true, &mut |body| {
            let reaches = match &self.polygons {
                Some(polygons) => polygons.reaches(shape, body, depth),
                None => crate::collide::overlap(*shape, body.shape).depth >= depth,
            };
            if reaches {
                found.push(body.id);
            }
        });
        found
    }
}
