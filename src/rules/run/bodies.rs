//! A level's bodies, by slot, kept so that terrain costs next to nothing.
//!
//! Terrain is the cells that were laid out standing still. Each is a whole [`Body`] to whoever asks,
//! so no word needs to know of it. But it is *folded* into the little that tells it from its like,
//! which every copy of the game shares. And it is *asleep*, so no tick visits it. Any write wakes it.

use super::body::{Body, Slot};
use crate::collide::{BodyId, Shape, Vec2};
use crate::rules::language::Attribute;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::mem::swap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

/// So many cells stay unfolded too, so that a small level allocates nothing as it is played.
const READY_CELLS: usize = 2000;
/// A cell is compared with so many of its template, for one that it is like.
const MOST_COMPARED: usize = 8;
/// So many folded cells take about the memory of one whole body.
const CELLS_AS_A_BODY: usize = 8;

#[derive(Default)]
pub struct Bodies {
    /// By slot. `None` for one that is asleep.
    awake: Vec<Option<Box<Body>>>,
    rest: Rest,
    /// How many of the living are terrain.
    pub terrain: usize,
}

/// All but the table of those that are awake, so that the two can be borrowed apart.
#[derive(Default)]
struct Rest {
    /// By slot. One that has not changed is unfolded when it is first read.
    asleep: Vec<OnceCell<Box<Body>>>,
    /// The slots that may differ from what is folded, as a list and by slot.
    changed: Vec<Slot>,
    has_changed: Vec<bool>,
    roll: Roll,
    folds: Folds,
}

#[derive(Clone, Default)]
struct Roll {
    /// The slots that are awake.
    slots: Vec<Slot>,
    is_out_of_order: bool,
    /// Even those that are asleep may have `was_teleported` set.
    are_all_new: bool,
    /// No sleeper is drawn farther than this from its hit shape.
    reach: f64,
}

#[derive(Clone, Default)]
struct Folds {
    /// What the cells have in common. These have no [`Place`].
    likes: Rc<Vec<Body>>,
    /// By slot: an index into `likes`, and the rest.
    cells: Rc<Vec<Option<(usize, Place)>>>,
    /// What [`Bodies::sum`] has for each of them, and for all.
    sum: OnceCell<(Rc<[u32]>, u32)>,
}

/// What differs between two cells of a wall.
#[derive(Clone, Copy)]
struct Place {
    id: Option<BodyId>,
    rank: usize,
    serial: f64,
    shape: Shape,
    home: Vec2,
    goal: Option<Vec2>,
}

impl Place {
    fn nowhere() -> Self {
        let shape = Vec2::ZERO.into();
        Self { id: None, rank: 0, serial: 0.0, shape, home: Vec2::ZERO, goal: None }
    }

    /// Gives it to a body, and returns the one that that had.
    fn put(mut self, body: &mut Body) -> Self {
        swap(&mut self.id, &mut body.id);
        swap(&mut self.rank, &mut body.rank);
        swap(&mut self.serial, &mut body.serial);
        swap(&mut self.shape, &mut body.shape);
        swap(&mut self.home, &mut body.home.corner);
        swap(&mut self.goal, &mut body.route.goal);
        self
    }
}

impl Folds {
    fn get(&self, slot: Slot) -> Option<(&Body, &Place)> {
        let (like, place) = self.cells.get(slot)?.as_ref()?;
        Some((&self.likes[*like], place))
    }

    fn unfold(&self, slot: Slot) -> Option<Body> {
        let (like, place) = self.get(slot)?;
        let mut body = like.clone();
        place.put(&mut body);
        Some(body)
    }
}

impl Rest {
    fn unfold(&self, slot: Slot) -> Body {
        self.folds.unfold(slot).expect("a body that is not held whole is folded")
    }

    #[cold]
    fn read(&self, slot: Slot) -> &Body {
        self.asleep[slot].get_or_init(|| Box::new(self.unfold(slot)))
    }

    #[cold]
    fn glance(&self, slot: Slot) -> (&Body, &Shape) {
        match (self.asleep[slot].get(), self.folds.get(slot)) {
            (None, Some((like, place))) => (like, &place.shape),
            _ => (self.read(slot), &self.read(slot).shape),
        }
    }

    #[cold]
    fn wake(&mut self, slot: Slot) -> Box<Body> {
        self.note_change(slot);
        self.roll.is_out_of_order |= self.roll.slots.last() > Some(&slot);
        self.roll.slots.push(slot);
        self.asleep[slot].take().unwrap_or_else(|| Box::new(self.unfold(slot)))
    }

    fn note_change(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.has_changed[slot], true) {
            self.changed.push(slot);
        }
    }
}

impl Index<Slot> for Bodies {
    type Output = Body;
    #[inline]
    fn index(&self, slot: Slot) -> &Body {
        match &self.awake[slot] {
            Some(body) => body,
            None => self.rest.read(slot),
        }
    }
}

impl IndexMut<Slot> for Bodies {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Body {
        self.awake[slot].get_or_insert_with(|| self.rest.wake(slot))
    }
}

impl Bodies {
    /// With room to fold those in so many slots.
    pub fn with_room(slots: usize) -> Self {
        let mut bodies = Self::default();
        bodies.rest.folds.cells = Rc::new(Vec::with_capacity(slots));
        bodies
    }

    pub fn len(&self) -> usize {
        self.awake.len()
    }

    pub fn push(&mut self, body: Body) {
        let (slot, rest) = (self.len(), &mut self.rest);
        rest.asleep.push(OnceCell::new());
        rest.has_changed.push(true);
        rest.changed.push(slot);
        rest.roll.slots.push(slot);
        for list in [&mut rest.changed, &mut rest.roll.slots] {
            list.reserve(READY_CELLS.min(slot + 1).saturating_sub(list.len()));
        }
        self.awake.push(Some(Box::new(body)));
    }

    /// Folds the last body, which has just been pushed, and puts it to sleep.
    pub fn fold_last(&mut self) {
        let (slot, rest) = (self.len() - 1, &mut self.rest);
        let Some(mut body) = self.awake[slot].take() else { return };
        rest.changed.pop();
        rest.has_changed[slot] = false;
        rest.roll.slots.pop();
        rest.roll.are_all_new = true;
        rest.roll.reach = rest.roll.reach.max(body.reach());

        let place = Place::nowhere().put(&mut body);
        let likes = Rc::make_mut(&mut rest.folds.likes);
        let kin = likes.iter().enumerate().rev().take(READY_CELLS);
        let mut kin = kin.filter(|(_, like)| like.template == body.template).take(MOST_COMPARED);
        let like = kin.find(|(_, like)| **like == *body).map_or(likes.len(), |(index, _)| index);
        if like == likes.len() {
            likes.push(Body::clone(&body));
        }
        let cells = Rc::make_mut(&mut rest.folds.cells);
        cells.resize(slot, None);
        cells.push(Some((like, place)));
        rest.folds.sum.take();
        if slot < READY_CELLS {
            place.put(&mut body);
            rest.asleep[slot] = body.into();
        }
    }

    /// A body's hit shape, and a body that is like it in all but its [`Place`]. It unfolds nothing.
    #[inline]
    pub fn glance(&self, slot: Slot) -> (&Body, &Shape) {
        match &self.awake[slot] {
            Some(body) => (body, &body.shape),
            None => self.rest.glance(slot),
        }
    }

    /// A body, for one who goes through many. A folded one stays folded.
    #[inline(always)]
    pub fn peek(&self, slot: Slot) -> Cow<'_, Body> {
        match self.awake[slot].as_ref().or(self.rest.asleep[slot].get()) {
            Some(body) => Cow::Borrowed(body),
            None => Cow::Owned(self.rest.unfold(slot)),
        }
    }

    /// The slots of those that are awake. One that wakes is added at the end.
    #[inline]
    pub fn awake(&self) -> &[Slot] {
        &self.rest.roll.slots
    }

    pub fn sort_awake(&mut self) {
        if std::mem::take(&mut self.rest.roll.is_out_of_order) {
            self.rest.roll.slots.sort_unstable();
        }
    }

    /// How far from its hit shape a sleeper may be drawn.
    pub fn reach(&self) -> f64 {
        self.rest.roll.reach
    }

    /// Puts to sleep the terrain that a tick has nothing to do for.
    pub fn lull(&mut self) {
        let Rest { asleep, roll: Roll { slots, reach, .. }, .. } = &mut self.rest;
        slots.retain(|&slot| {
            let Some(body) = self.awake[slot].take_if(|body| body.may_sleep()) else { return true };
            *reach = reach.max(body.reach());
            asleep[slot] = body.into();
            false
        });
    }

    /// Makes the same change to every body, and wakes none. It must leave their [`Place`]s alone.
    pub fn change_all(&mut self, change: &dyn Fn(&mut Body)) {
        let asleep = self.rest.asleep.iter_mut().filter_map(OnceCell::get_mut);
        self.awake.iter_mut().flatten().chain(asleep).for_each(|body| change(body));
        Rc::make_mut(&mut self.rest.folds.likes).iter_mut().for_each(change);
        self.rest.roll.are_all_new = true;
    }

    /// Clears `was_teleported` if the sleepers may have it, as each tick does for the others.
    pub fn forget_arrival(&mut self) {
        if self.rest.roll.are_all_new {
            self.change_all(&|body| body.was_teleported = false);
            self.rest.roll.are_all_new = false;
        }
    }

    /// The wrapping sum of a number for each body, which must go by its kind and its [`Place`] alone.
    /// It must be the same function each time, since the terrain's share is remembered.
    pub fn sum(&self, number: &dyn Fn(&Body) -> u32) -> u32 {
        let folds = &self.rest.folds;
        let (each, all) = folds.sum.get_or_init(|| {
            let folded = |slot| folds.unfold(slot).map_or(0, |body| number(&body));
            let each = Rc::from_iter((0..folds.cells.len()).map(folded));
            let all = each.iter().copied().fold(0, u32::wrapping_add);
            (each, all)
        });
        let change = |&slot: &Slot| number(&self[slot]).wrapping_sub(*each.get(slot).unwrap_or(&0));
        self.rest.changed.iter().map(change).fold(*all, u32::wrapping_add)
    }

    /// The work of making or copying them all, counted in whole bodies.
    pub fn bulk(&self) -> usize {
        self.rest.changed.len() + self.len() / CELLS_AS_A_BODY
    }

    pub fn save(&self) -> SavedBodies {
        let Rest { changed, roll, folds, .. } = &self.rest;
        let is_own = |&slot: &Slot| {
            self.awake[slot].is_some() || folds.unfold(slot).as_ref() != Some(&self[slot])
        };
        let whole = changed.iter().copied().filter(is_own).map(|slot| (slot, self[slot].clone()));
        SavedBodies {
            len: self.len(),
            terrain: self.terrain,
            whole: whole.collect(),
            roll: roll.clone(),
            folds: folds.clone(),
        }
    }
}

impl Clone for Bodies {
    fn clone(&self) -> Self {
        self.save().restore()
    }
}

/// Bodies to come back to. Terrain that is as it was laid out takes no memory.
pub struct SavedBodies {
    len: usize,
    terrain: usize,
    whole: Vec<(Slot, Body)>,
    roll: Roll,
    folds: Folds,
}

impl SavedBodies {
    /// How many bodies it holds that an `earlier` one doesn't.
    pub fn weight(&self, earlier: Option<&Self>) -> usize {
        let is_shared = earlier.is_some_and(|it| Rc::ptr_eq(&it.folds.likes, &self.folds.likes));
        self.whole.len() + if is_shared { 0 } else { self.folds.likes.len() }
    }

    pub fn restore(&self) -> Bodies {
        let mut rest = Rest {
            asleep: vec![OnceCell::new(); self.len],
            changed: Vec::with_capacity(self.whole.len()),
            has_changed: vec![false; self.len],
            roll: self.roll.clone(),
            folds: self.folds.clone(),
        };
        for (slot, body) in &self.whole {
            rest.note_change(*slot);
            rest.asleep[*slot] = Box::new(body.clone()).into();
        }
        let mut awake = vec![None; self.len];
        self.roll.slots.iter().for_each(|&slot| awake[slot] = rest.asleep[slot].take());
        Bodies { awake, rest, terrain: self.terrain }
    }
}

impl Body {
    /// Whether it is terrain that neither moving nor tidying has anything to do for.
    #[inline]
    pub fn may_sleep(&self) -> bool {
        self.home.is_terrain
            && !(self.was_teleported || self.was_moved)
            && self.contacts.is_empty()
            && self.shooter.is_none()
            && (!self.is_alive() || self.is_at_rest())
    }

    fn is_at_rest(&self) -> bool {
        !self.is_mobile
            && self.leader.is_none()
            && self.squeeze >= 1.0
            && self[Attribute::Life] == f64::INFINITY
    }

    fn reach(&self) -> f64 {
        let both = self.picture().union(&self.shape.bounds());
        // Its hit shape may be turned any way.
        both.w + both.h
    }
}
