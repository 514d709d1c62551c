//! Copies of a world to come back to, which share what has not changed between them.

use super::World;
use super::bodies::{BodyId, Slot};
use super::index::Node;
use std::mem::swap;
use std::rc::Rc;

/// A list is copied whole once more than one in so many of its items have changed.
const MOST_CHANGED: usize = 8;

/// A copy of a list, as its differences from an earlier one.
pub struct Delta<T> {
    base: Rc<[T]>,
    len: usize,
    changes: Vec<(usize, T)>,
    /// How many items it holds that the earlier copy doesn't.
    pub weight: usize,
}

impl<T: Copy + PartialEq> Delta<T> {
    /// A copy of `list`, which shares what it can with an `earlier` one.
    pub fn of(list: &[T], earlier: Option<&Self>) -> Self {
        if let Some(Self { base, .. }) = earlier {
            let items = list.iter().copied().enumerate();
            let changes = Vec::from_iter(items.filter(|(at, item)| base.get(*at) != Some(item)));
            if changes.len() <= list.len() / MOST_CHANGED {
                return Self {
                    base: base.clone(),
                    len: list.len(),
                    weight: changes.len(),
                    changes,
                };
            }
        }
        Self { base: list.into(), len: list.len(), changes: Vec::new(), weight: list.len() }
    }

    /// The same for each of several lists.
    pub fn of_each(lists: &[Vec<T>], earlier: Option<&Vec<Self>>) -> Vec<Self> {
        let earlier = |at: usize| earlier?.get(at);
        lists.iter().enumerate().map(|(at, list)| Self::of(list, earlier(at))).collect()
    }

    /// The list as it was.
    pub fn restore(&self) -> Vec<T> {
        let mut list = self.base[..self.len.min(self.base.len())].to_vec();
        for &(at, item) in &self.changes {
            match list.get_mut(at) {
                Some(old) => *old = item,
                None => list.push(item),
            }
        }
        list
    }
}

/// A copy of a world, as its differences from an earlier one.
pub struct SavedWorld<T> {
    /// It has none of its [`Tables`].
    rest: World<T>,
    items: Delta<Option<T>>,
    slots: Delta<Slot>,
    nodes: Delta<Node>,
    ghosts: Delta<BodyId>,
    numbers: Vec<Delta<u32>>,
}

/// The lists of a world that grow with its bodies.
#[derive(Default)]
struct Tables<T> {
    items: Vec<Option<T>>,
    slots: Vec<Slot>,
    nodes: Vec<Node>,
    ghosts: Vec<BodyId>,
    numbers: Vec<Vec<u32>>,
    /// Working space, which is not saved.
    asked: Vec<u64>,
}

impl<T> Tables<T> {
    fn swap_with(&mut self, World { items, bodies, moves, .. }: &mut World<T>) {
        swap(&mut self.items, &mut items.0);
        swap(&mut self.slots, &mut bodies.slots);
        swap(&mut self.nodes, &mut bodies.index.nodes);
        swap(&mut self.ghosts, &mut bodies.ghosts);
        swap(&mut self.asked, &mut moves.near.asked);
        let places = bodies.paths.iter_mut().map(|paths| &mut paths.places);
        for (at, list) in places.chain([&mut bodies.free]).chain(bodies.index.lists()).enumerate() {
            self.numbers.resize(self.numbers.len().max(at + 1), Vec::new());
            swap(&mut self.numbers[at], list);
        }
    }
}

impl<T: Copy + Default + PartialEq> SavedWorld<T> {
    /// The world is left as it was.
    pub fn of(world: &mut World<T>, earlier: Option<&Self>) -> Self {
        let mut tables = Tables::default();
        tables.swap_with(world);
        let saved = Self {
            rest: world.clone(),
            items: Delta::of(&tables.items, earlier.map(|it| &it.items)),
            slots: Delta::of(&tables.slots, earlier.map(|it| &it.slots)),
            nodes: Delta::of(&tables.nodes, earlier.map(|it| &it.nodes)),
            ghosts: Delta::of(&tables.ghosts, earlier.map(|it| &it.ghosts)),
            numbers: Delta::of_each(&tables.numbers, earlier.map(|it| &it.numbers)),
        };
        tables.swap_with(world);
        saved
    }

    /// How many items its lists hold that the earlier copy's don't.
    pub fn weight(&self) -> usize {
        let numbers: usize = self.numbers.iter().map(|list| list.weight).sum();
        let polygons = self.rest.bodies.polygons.as_ref().map_or(0, |all| all.weight());
        self.items.weight
            + self.slots.weight
            + self.nodes.weight
            + self.ghosts.weight
            + numbers
            + polygons
    }

    /// The world as it was.
    pub fn restore(&self) -> World<T> {
        let mut world = self.rest.clone();
        let mut tables = Tables {
            items: self.items.restore(),
            slots: self.slots.restore(),
            nodes: self.nodes.restore(),
            ghosts: self.ghosts.restore(),
            numbers: self.numbers.iter().map(Delta::restore).collect(),
            asked: Vec::new(),
        };
        tables.swap_with(&mut world);
        world.moves.make_room(&world.bodies);
        world
    }
}
