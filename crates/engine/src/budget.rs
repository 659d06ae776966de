//! How much work a search may do.

use std::time::Duration;

use web_time::Instant;

use crate::Cancel;

/// The clock and the cancel flag are read once in so many nodes.
const POLL_INTERVAL: u64 = 512;

/// When a search stops, unless it is cancelled or has nothing left to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// After generating the moves of so many positions. On one thread this repeats exactly.
    Nodes(u64),
    /// After so much time.
    Time(Duration),
    /// Never.
    Infinite,
}

/// The budget has run out, and the unfinished work says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// Counts nodes against a [`Limit`].
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    spent: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl Budget {
    pub(crate) fn new(limit: Limit, cancel: &Cancel) -> Self {
        let (max_nodes, deadline) = match limit {
            Limit::Nodes(nodes) => (nodes, None),
            Limit::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
            Limit::Infinite => (u64::MAX, None),
        };
        Self { spent: 0, max_nodes, deadline, cancel: cancel.clone() }
    }

    /// Pays for one node.
    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.max_nodes
            || self.spent.is_multiple_of(POLL_INTERVAL) && self.is_exhausted()
        {
            return Err(Exhausted);
        }
        self.spent += 1;
        Ok(())
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.spent >= self.max_nodes
            || self.cancel.is_cancelled()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// About how many nodes are left, for sizing tables.
    pub(crate) fn expected_nodes(&self) -> u64 {
        const NODES_PER_MICROSECOND: u64 = 4;
        let by_time = self.deadline.map_or(u64::MAX, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now()).as_micros();
            u64::try_from(left).unwrap_or(u64::MAX).saturating_mul(NODES_PER_MICROSECOND)
        });
        by_time.min(self.max_nodes.saturating_sub(self.spent))
    }
}
