//! How long jobs report their progress.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Receives how many steps of a job are done, and how many it has. Any thread may call it.
pub(crate) type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Counts the steps that several threads finish.
pub(crate) struct StepCounter<'a> {
    done: AtomicU64,
    total: u64,
    progress: Progress<'a>,
}

impl<'a> StepCounter<'a> {
    pub(crate) fn new(total: usize, progress: Progress<'a>) -> Self {
        progress(0, total as u64);
        Self { done: AtomicU64::new(0), total: total as u64, progress }
    }

    pub(crate) fn step(&self) {
        (self.progress)(self.done.fetch_add(1, Relaxed) + 1, self.total);
    }
}
