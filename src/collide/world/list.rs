//! Answers that borrow nothing, and yet cost no allocation.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

/// The buffers of dropped lists.
pub(super) type Spares<T> = RefCell<Vec<Vec<T>>>;

/// More lists than this at once are being stored, and their memory is given back.
const MOST_SPARES: usize = 8;
const FIRST_CAPACITY: usize = 64;

/// What a [`World`](super::World) found. Use it as a slice, or loop over it.
///
/// It doesn't borrow the world, so the loop may move and remove bodies. When it is dropped its
/// memory is kept for the thread's next list, so a steady tick allocates nothing.
#[derive(Clone)]
pub struct List<T: 'static> {
    items: Vec<T>,
    spares: &'static LocalKey<Spares<T>>,
}

impl<T> List<T> {
    pub(super) fn new(spares: &'static LocalKey<Spares<T>>) -> Self {
        Self { items: Vec::new(), spares }
    }

    /// Makes sure of buffers for two lists at once, before the first tick needs them.
    pub(super) fn prepare(spares: &'static LocalKey<Spares<T>>) {
        [Self::new(spares), Self::new(spares)].iter_mut().for_each(Self::take_buffer);
    }

    fn take_buffer(&mut self) {
        self.items = self.spares.with_borrow_mut(Vec::pop).unwrap_or_default();
        self.items.reserve(FIRST_CAPACITY);
    }

    pub(super) fn push(&mut self, item: T) {
        if self.items.capacity() == 0 {
            self.take_buffer();
        }
        self.items.push(item);
    }

    /// Adds an item to a short list that is in order of `key`, after its equals.
    pub(super) fn insert_by<K: PartialOrd>(&mut self, item: T, key: impl Fn(&T) -> K) {
        let mut at = self.len();
        self.push(item);
        while at > 0 && key(&self[at]) < key(&self[at - 1]) {
            self.swap(at, at - 1);
            at -= 1;
        }
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        if self.items.capacity() > 0 {
            self.items.clear();
            // A thread that is ending has no more use for it.
            let _ = self.spares.try_with(|spares| {
                if spares.borrow().len() < MOST_SPARES {
                    spares.borrow_mut().push(std::mem::take(&mut self.items));
                }
            });
        }
    }
}

impl<T> Deref for List<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.items.fmt(formatter)
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<T: Copy> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = Items<T>;
    fn into_iter(self) -> Items<T> {
        Items { list: self, next: 0 }
    }
}

/// The items of a [`List`], by value.
#[derive(Clone, Debug)]
pub struct Items<T: 'static> {
    list: List<T>,
    next: usize,
}

impl<T: Copy> Iterator for Items<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let item = *self.list.get(self.next)?;
        self.next += 1;
        Some(item)
    }
}
