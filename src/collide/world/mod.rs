//! A game's bodies, and all the questions about them.

mod bodies;
mod carry;
mod index;
mod list;
mod meetings;
mod moves;
mod moving;
mod paths;
mod plans;
mod polygons;
mod push;
mod queries;
mod rows;
mod saved;
mod stories;

pub use bodies::BodyId;
pub use carry::Carried;
pub use list::{Items, List};
pub use meetings::Meeting;
pub use moves::{Hit, Moved};
pub use rows::Push;
pub use saved::{Delta, SavedWorld};

use super::pair::finite;
use super::{Collider, Impact, IntoCollider, Polygon, Response, Shape, TOUCH, Vec2, Walker};
use bodies::{Bodies, IDS};
use carry::Cargo;
use meetings::Meetings;
use moves::Moves;
use paths::Paths;
use plans::Plans;
use queries::DOWN;
use std::ops::{Index, IndexMut};

/// Boxes, circles and polygons, each with an item of your own, that move among each other.
///
/// ```
/// use taco_game::collide::{Circle, Rect, Response, Vec2, World};
///
/// #[derive(PartialEq)]
/// enum Thing { Taco, Floor, Pearl }
///
/// fn rule(_mover: &Thing, other: &Thing) -> Option<Response> {
///     Some(if *other == Thing::Floor { Response::Slide } else { Response::Cross })
/// }
///
/// let mut world = World::new();
/// let taco = world.insert(Rect::new(0.0, 0.0, 30.0, 30.0), Thing::Taco);
/// let floor = world.insert(Rect::new(0.0, 50.0, 500.0, 20.0), Thing::Floor);
/// world.insert(Circle::new(80.0, 40.0, 5.0), Thing::Pearl);
///
/// let moved = world.move_by(taco, Vec2::new(100.0, 100.0), rule);
/// for hit in moved.hits {
///     if world.get(hit.other) == Some(&Thing::Pearl) {
///         world.remove(hit.other);
///     }
/// }
/// assert_eq!(moved.shape.bounds(), Rect::new(100.0, 20.0, 30.0, 30.0));
/// assert_eq!((world.ground(taco, rule), world.len()), (Some(floor), 2));
/// ```
///
/// A *rule* is given the item of the body that moves and that of another, and chooses the
/// [`Response`], or `None` to ignore it. It may be asked about bodies that are only nearby.
///
/// The id of a removed body is harmless to every method: it finds and changes nothing. The same calls give
/// the same bits on every platform. A move costs the same however large the world is, and once
/// the working space has grown to fit, nothing is allocated.
#[derive(Clone, Debug)]
pub struct World<T> {
    items: Store<T>,
    bodies: Bodies,
    moves: Moves,
    cargo: Cargo,
    plans: Plans,
    meetings: Meetings,
}

/// The caller's item for each body, by its index.
#[derive(Clone, Debug)]
struct Store<T>(Vec<Option<T>>);

impl<T> Store<T> {
    fn get(&self, id: BodyId) -> Option<&T> {
        self.0.get(id.index())?.as_ref()
    }

    /// A question about two items, as one about their ids. Without both, the answer is no.
    fn by_id<A: Default>(
        &self,
        mut ask: impl FnMut(&T, &T) -> A,
    ) -> impl FnMut(BodyId, BodyId) -> A {
        move |a, b| self.get(a).zip(self.get(b)).map_or_else(A::default, |(a, b)| ask(a, b))
    }
}

impl<T> Default for World<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Two worlds are equal if they hold the same bodies, under the same ids.
impl<T: PartialEq> PartialEq for World<T> {
    fn eq(&self, other: &Self) -> bool {
        let is_alike =
            |id| self.polygon(id) == other.polygon(id) && self.walker(id) == other.walker(id);
        self.iter().eq(other.iter()) && self.iter().all(|(id, ..)| is_alike(id))
    }
}

/// A body's item. As with a slice, this panics where [`World::get`] gives `None`.
impl<T> Index<BodyId> for World<T> {
    type Output = T;
    fn index(&self, id: BodyId) -> &T {
        self.get(id).expect("the body has been removed")
    }
}

impl<T> IndexMut<BodyId> for World<T> {
    fn index_mut(&mut self, id: BodyId) -> &mut T {
        self.get_mut(id).expect("the body has been removed")
    }
}

/// # Keeping bodies
impl<T> World<T> {
    /// An empty world.
    pub fn new() -> Self {
        List::prepare(&IDS);
        Self {
            items: Store(Vec::new()),
            bodies: Bodies::default(),
            moves: Moves::new(),
            cargo: Cargo::default(),
            plans: Plans::default(),
            meetings: Meetings::default(),
        }
    }

    /// An empty world that remembers the way each body goes, until [`meetings`](Self::meetings)
    /// is called. Call that once in every tick.
    pub fn with_paths() -> Self {
        let mut world = Self::new();
        world.bodies.paths = Some(Paths::default());
        world
    }

    /// Adds a body. One with a NaN, an infinity or a negative size is nowhere, and meets nothing.
    pub fn insert(&mut self, shape: impl IntoCollider, item: T) -> BodyId {
        self.add(shape, item, false)
    }

    /// Adds a body that is a [ghost](Self::set_ghost).
    pub fn insert_ghost(&mut self, shape: impl IntoCollider, item: T) -> BodyId {
        self.add(shape, item, true)
    }

    #[inline(always)]
    fn add<S: IntoCollider>(&mut self, shape: S, item: T, ghost: bool) -> BodyId {
        if S::IS_PLAIN {
            return self.add_shape(shape.into_shape(), item, ghost);
        }
        let collider = shape.into_collider();
        let id = self.add_shape(collider.shape(), item, ghost);
        if let Collider::Polygon(_) = collider {
            self.bodies.place_collider(id, &collider);
        }
        id
    }

    fn add_shape(&mut self, shape: Shape, item: T, ghost: bool) -> BodyId {
        let id = self.bodies.insert(shape, ghost);
        self.moves.make_room(&self.bodies);
        match self.items.0.get_mut(id.index()) {
            Some(slot) => *slot = Some(item),
            None => self.items.0.push(Some(item)),
        }
        id
    }

    /// Takes a body out, and gives its item back.
    pub fn remove(&mut self, id: BodyId) -> Option<T> {
        self.bodies.get(id)?;
        self.bodies.remove(id);
        self.items.0[id.index()].take()
    }

    /// Removes every body, and keeps the memory. The next bodies are numbered from 0 again.
    pub fn clear(&mut self) {
        for index in 0..self.items.0.len() {
            if self.items.0[index].take().is_some() {
                self.bodies.remove(self.bodies.slots[index].id);
            }
        }
        self.bodies.renumber();
    }

    /// Makes room for so many bodies in all. Growing step by step can take four times the memory.
    pub fn make_room(&mut self, count: usize) {
        fn grow<T>(list: &mut Vec<T>, count: usize) {
            list.reserve_exact(count.saturating_sub(list.len()));
        }
        grow(&mut self.items.0, count);
        grow(&mut self.bodies.slots, count);
        grow(&mut self.bodies.index.nodes, count);
        self.bodies.paths.iter_mut().for_each(|paths| grow(&mut paths.all, count));
    }

    /// How many bodies there are.
    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the body is still there.
    pub fn contains(&self, id: BodyId) -> bool {
        self.get(id).is_some()
    }

    /// A body's item.
    pub fn get(&self, id: BodyId) -> Option<&T> {
        self.bodies.get(id).and(self.items.get(id))
    }

    /// A body's item, to change.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut T> {
        self.bodies.get(id)?;
        self.items.0[id.index()].as_mut()
    }

    /// Where a body is. For a polygon, this is its [frame](Polygon::frame).
    pub fn shape(&self, id: BodyId) -> Option<Shape> {
        Some(self.bodies.get(id)?.shape)
    }

    /// A body that is a polygon, as it stands now.
    pub fn polygon(&self, id: BodyId) -> Option<Polygon> {
        self.bodies.polygon(self.bodies.get(id)?)
    }

    /// A body of any kind, as it stands now.
    pub fn collider(&self, id: BodyId) -> Option<Collider> {
        self.polygon(id).map(Collider::Polygon).or(self.shape(id).map(Collider::Shape))
    }

    /// Every body, in the order of [`BodyId::index`].
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, Shape, &T)> {
        let slots = self.bodies.slots.iter().zip(&self.items.0);
        slots.filter_map(|(body, item)| Some((body.id, body.shape, item.as_ref()?)))
    }

    /// Gives a body another place, size or shape at once. It meets nothing on the way.
    pub fn place<S: IntoCollider>(&mut self, id: BodyId, shape: S) {
        if self.contains(id) {
            if S::IS_PLAIN {
                self.bodies.replace_polygon(id, None);
                self.bodies.place(id, shape.into_shape());
            } else {
                self.bodies.place_collider(id, &shape.into_collider());
            }
        }
    }

    /// Has a body walk on slopes, or with `None`, slide on them as others do.
    ///
    /// ```
    /// # use taco_game::collide::{Polygon, Rect, Response, Vec2, Walker, World};
    /// let mut world = World::new();
    /// world.insert(Polygon::new([(0.0, 100.0), (200.0, 0.0), (200.0, 100.0)]).unwrap(), "hill");
    /// let taco = world.insert(Rect::new(90.0, 30.0, 10.0, 20.0), "taco");
    /// world.set_walker(taco, Some(Walker::default()));
    ///
    /// // It goes down the hill, which is steeper than its fall.
    /// let moved = world.move_by(taco, Vec2::new(-4.0, 0.5), |_, _| Some(Response::Slide));
    /// assert!((moved.shape.bounds().corner() - Vec2::new(86.0, 32.0)).length() < 1e-9);
    /// assert_eq!(moved.velocity, Vec2::new(-4.0, 0.0));
    /// ```
    pub fn set_walker(&mut self, id: BodyId, walker: Option<Walker>) {
        if self.contains(id) && walker != self.walker(id) {
            self.bodies.store_mut().set_walker(id, walker);
        }
    }

    /// How a body takes slopes, if it is a [walker](Self::set_walker).
    pub fn walker(&self, id: BodyId) -> Option<Walker> {
        self.bodies.get(id).and(self.bodies.store()?.walker(id))
    }

    /// Makes a body a ghost, or an ordinary body again.
    ///
    /// Other bodies' moves never meet a ghost, and ask no rule about it. It is still blocked,
    /// carried, found by queries and in [`meetings`](Self::meetings). A crowd of bodies that
    /// block nobody, such as bullets, moves much faster as ghosts.
    pub fn set_ghost(&mut self, id: BodyId, ghost: bool) {
        if self.contains(id) {
            self.bodies.set_ghost(id, ghost);
        }
    }
}

/// # Asking about them
impl<T> World<T> {
    /// What a body is standing on now: a solid that would stop it from falling. Of several, it is
    /// the one most nearly under its middle. A [walker](Self::set_walker) doesn't stand on a slope
    /// that is too steep for it, unless another holds it from the other side.
    pub fn ground(
        &self,
        id: BodyId,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Option<BodyId> {
        self.bodies.support(id, DOWN, &mut self.items.by_id(rule))
    }

    /// Like [`ground`](Self::ground), for a body that falls upward.
    pub fn ceiling(
        &self,
        id: BodyId,
        rule: impl FnMut(&T, &T) -> Option<Response>,
    ) -> Option<BodyId> {
        self.bodies.support(id, -DOWN, &mut self.items.by_id(rule))
    }

    /// The bodies that touch or overlap a point or a shape. They are in no useful order,
    /// but in the same one on every platform.
    pub fn query(&self, shape: impl IntoCollider) -> List<BodyId> {
        self.reaching(shape, -TOUCH)
    }

    /// Like [`query`](Self::query), without the bodies that only touch.
    pub fn overlapping(&self, shape: impl IntoCollider) -> List<BodyId> {
        self.reaching(shape, TOUCH.next_up())
    }

    #[inline(always)]
    fn reaching<S: IntoCollider>(&self, shape: S, depth: f64) -> List<BodyId> {
        if S::IS_PLAIN {
            self.bodies.reaching(&shape.into_shape(), depth)
        } else {
            self.bodies.reaching_collider(&shape.into_collider(), depth)
        }
    }

    /// The first `wanted` body on the straight line from one point to another.
    ///
    /// Grazing a body is a hit, so no ray slips through the seam between two. A ray that starts
    /// inside a body hits it at time 0, but one that leaves from its surface doesn't.
    pub fn ray(
        &self,
        from: Vec2,
        to: Vec2,
        mut wanted: impl FnMut(BodyId, &T) -> bool,
    ) -> Option<(BodyId, Impact)> {
        let wanted = &mut |id| self.items.get(id).is_some_and(|item| wanted(id, item));
        self.bodies.ray(from, finite(to - from), wanted)
    }
}
