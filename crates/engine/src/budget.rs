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

    /// A budget with this fraction of the nodes that are left, and if `of_time`, of the time too.
    /// Pass it to [`Self::charge`] afterwards.
    pub(crate) fn share(&self, part: f64, of_time: bool) -> Self {
        let left = self.max_nodes.saturating_sub(self.spent);
        let max_nodes =
            if self.max_nodes == u64::MAX { u64::MAX } else { (left as f64 * part) as u64 };
        let deadline = self.deadline.map(|deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            if of_time { deadline - left.mul_f64(1.0 - part).min(left) } else { deadline }
        });
        Self { spent: 0, max_nodes, deadline, cancel: self.cancel.clone() }
    }

    /// A separate budget of extra nodes, which the same flag cancels.
    pub(crate) fn overtime(&self, nodes: u64) -> Self {
        Self::new(Limit::Nodes(nodes), &self.cancel)
    }

    pub(crate) const fn charge(&mut self, share: &Self) {
        self.spent += share.spent;
    }

    /// Gives some work this part of what is left.
    pub(crate) fn with_part<T>(&mut self, part: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(self.share(part, true), work)
    }

    /// Gives some work at most so many nodes.
    pub(crate) fn with_nodes<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let max_nodes = nodes.min(self.max_nodes.saturating_sub(self.spent));
        self.lend(Self { spent: 0, max_nodes, ..self.clone() }, work)
    }

    fn lend<T>(&mut self, mut share: Self, work: impl FnOnce(&mut Self) -> T) -> T {
        let result = work(&mut share);
        self.charge(&share);
        result
    }

    pub(crate) const fn spent(&self) -> u64 {
        self.spent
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

    pub(crate) fn check(&self) -> Result<(), Exhausted> {
        if self.is_exhausted() { Err(Exhausted) } else { Ok(()) }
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
