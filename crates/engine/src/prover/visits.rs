//! Where the threads are, so that they spread over the tree.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::transposition::Slot;

const COUNTERS: usize = 1 << 16;
/// Each thread that is already in a position makes it look this much more costly.
const PENALTY_PER_THREAD: f32 = 3.0;

/// Counts the threads in each position. It has no counters when there is one thread.
pub(super) struct Visits(Vec<AtomicU8>);

pub(super) struct Visit<'a>(Option<&'a AtomicU8>);

impl Visits {
    pub(super) fn new(threads: usize) -> Self {
        Self((0..if threads > 1 { COUNTERS } else { 0 }).map(|_| AtomicU8::new(0)).collect())
    }

    #[inline]
    fn counter(&self, slot: Slot) -> Option<&AtomicU8> {
        self.0.get(slot.check as usize % COUNTERS)
    }

    #[inline]
    pub(super) fn enter(&self, slot: Slot) -> Visit<'_> {
        Visit(self.counter(slot).inspect(|counter| _ = counter.fetch_add(1, Relaxed)))
    }

    #[inline]
    pub(super) fn penalty(&self, slot: Slot) -> f32 {
        self.counter(slot)
            .map_or(1.0, |counter| 1.0 + PENALTY_PER_THREAD * f32::from(counter.load(Relaxed)))
    }
}

impl Drop for Visit<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.map(|counter| counter.fetch_sub(1, Relaxed));
    }
}
