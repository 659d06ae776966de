//! Sweeps all groups until nothing changes.
//!
//! Entries start out unknown and only ever narrow, so each is true at every moment, and the last
//! sweep leaves the same table whatever the threads did and wherever a build was resumed.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use oanquan_rules::Rules;
use rayon::prelude::*;

use super::ceiling::TrustedMargins;
use super::chunk::{CHUNK_ENTRIES, Compression};
use super::file::{Header, encode};
use super::group::{Group, levels};
use super::layout::{Layout, boards};
use super::scope::Region;
use crate::budget::Exhausted;
use crate::packed::REFILLED_ROW;
use crate::{Bounds, Cancel};

pub(crate) struct Builder {
    rules: Rules,
    region: Region,
    pub(super) layout: Layout,
    levels: Vec<Vec<Group>>,
    pub(super) entries: Vec<AtomicU16>,
    pub(super) is_finished: bool,
}

impl Builder {
    /// `rules` come from [`super::table_rules`], and the entries must fit in memory.
    pub(crate) fn new(rules: Rules, region: Region) -> Self {
        let layout = Layout::new(rules, region, region);
        let entries = (0..layout.len()).map(|_| Bounds::UNKNOWN.pack().into()).collect();
        Self { rules, region, levels: levels(&layout), layout, entries, is_finished: false }
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Solves every group once, telling `advance` of each batch of boards.
    pub(crate) fn sweep(
        &mut self,
        cancel: &Cancel,
        advance: impl Fn(u64) + Sync,
    ) -> Result<(), Exhausted> {
        let mut refills_changed = false;
        for level in &self.levels {
            let solved = level.par_iter().with_max_len(1).map(|group| {
                let changed = (!cancel.is_cancelled()).then(|| self.improve(group));
                advance(group.len());
                changed.ok_or(Exhausted)
            });
            refills_changed |= solved.try_reduce(|| false, |a, b| Ok(a | b))?;
        }
        // Only a refill can lead to a board that this sweep had not yet reached.
        self.is_finished = !refills_changed;
        Ok(())
    }

    /// Returns whether a board that follows a refill changed.
    fn improve(&self, group: &Group) -> bool {
        let exact = |index| Some(self.gain(index)).filter(|gain| gain.exact().is_some());
        let gains = group.solve(self.rules, &self.layout, |index| self.gain(index), exact);
        let mut refill_changed = false;
        for ((index, ring), gain) in group.boards().zip(gains) {
            let (entry, gain) = (&self.entries[index as usize], gain.pack());
            refill_changed |= entry.load(Relaxed) != gain && ring.rows()[0] == REFILLED_ROW;
            entry.store(gain, Relaxed);
        }
        refill_changed
    }

    #[inline]
    pub(super) fn gain(&self, index: u64) -> Bounds {
        Bounds::unpack(self.entries[index as usize].load(Relaxed))
    }

    /// The share of the entries that are exact.
    pub(crate) fn exact_share(&self) -> f64 {
        let exact = (0..self.layout.len()).filter(|&index| self.gain(index).exact().is_some());
        exact.count() as f64 / self.layout.len().max(1) as f64
    }

    pub(super) fn header(&self) -> Header {
        let blocks = self.layout.blocks().filter(|block| block.row_dan[0] == Rules::REFILL_DAN);
        let entries = blocks.flat_map(|block| boards(&block).zip(block.entries));
        let refilled = entries.filter(|(ring, _)| ring.rows()[0] == REFILLED_ROW);
        let gains = refilled.map(|(ring, index)| (ring, self.gain(index)));
        Header {
            rules: self.rules,
            whole: self.region,
            source: self.region,
            trusted: TrustedMargins::new(self.rules, gains),
            is_finished: self.is_finished,
        }
    }

    /// The table as a file, whether finished or not.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let chunks = self.entries.par_chunks(CHUNK_ENTRIES);
        let chunks = chunks.map(|chunk| chunk.iter().map(|entry| entry.load(Relaxed)).collect());
        encode(&self.header(), chunks, Compression::Quick)
    }
}
