//! A list that is cheap to clone, so that a huge record can be handed to another thread after each edit.

use std::iter::FlatMap;
use std::ops::{Index, IndexMut};
use std::slice;
use std::sync::Arc;

const CHUNK_LENGTH: usize = 128;

type Chunk<T> = Arc<Vec<T>>;
type Iter<'a, T> = FlatMap<slice::Iter<'a, Chunk<T>>, &'a [T], fn(&Chunk<T>) -> &[T]>;

/// Clones share its chunks. A change copies only the chunk that it touches, and only if that is shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedList<T> {
    /// None is empty, and all but the last are full.
    chunks: Vec<Chunk<T>>,
}

impl<T: Clone> SharedList<T> {
    pub fn new() -> Self {
        SharedList { chunks: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK_LENGTH + last.len())
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.chunks.get(index / CHUNK_LENGTH)?.get(index % CHUNK_LENGTH)
    }

    pub fn iter(&self) -> Iter<'_, T> {
        self.chunks.iter().flat_map(|chunk| chunk)
    }

    pub fn push(&mut self, item: T) {
        match self.chunks.last_mut() {
            Some(last) if last.len() < CHUNK_LENGTH => Arc::make_mut(last).push(item),
            _ => self.chunks.push(Arc::new(vec![item])),
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        let last = Arc::make_mut(self.chunks.last_mut()?);
        let item = last.pop();
        if last.is_empty() {
            self.chunks.pop();
        }
        item
    }
}

impl<T> Index<usize> for SharedList<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK_LENGTH][index % CHUNK_LENGTH]
    }
}

impl<T: Clone> IndexMut<usize> for SharedList<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.chunks[index / CHUNK_LENGTH])[index % CHUNK_LENGTH]
    }
}

impl<T: Clone> FromIterator<T> for SharedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = SharedList::new();
        for item in items {
            list.push(item);
        }
        list
    }
}

impl<'a, T: Clone> IntoIterator for &'a SharedList<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}
