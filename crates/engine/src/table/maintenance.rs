//! Works on whole tables: sizes, resumes, cuts, counts and checks them.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use oanquan_rules::{Position, Rules};
use rayon::prelude::*;

use super::chunk::{CHUNK_ENTRIES, Compression};
use super::file::{Header, encode};
use super::group::levels;
use super::layout::{Layout, boards};
use super::scope::position_of;
use super::{Builder, Region, Table};
use crate::Bounds;
use crate::packed::Ring;

pub(crate) const MAX_DAN: u8 = super::rank::MAX_SMALL;

pub(super) fn entry_count(rules: Rules, region: Region) -> u64 {
    Layout::new(rules, region, region).len()
}

/// How well the boards with one number of dân are known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Coverage {
    pub(crate) boards: u64,
    pub(crate) exact: u64,
    /// With both bounds, whether they meet or not.
    pub(crate) bounded: u64,
}

/// An entry that is not what it should be.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Mismatch {
    #[error("the gain of {} is stored as {stored}, but works out as {found}", describe(*position))]
    Entry { position: Option<Position>, stored: Bounds, found: Bounds },
    #[error("the range of trusted margins is not the one that its entries give")]
    TrustedMargins,
}

fn describe(position: Option<Position>) -> String {
    position.map_or_else(|| "a board".into(), |position| position.to_string())
}

impl Builder {
    /// Goes on from a checkpoint, if it is one of this build.
    pub(crate) fn resume(&mut self, checkpoint: &Table) -> bool {
        let (own, other) = (self.header(), checkpoint.0.header);
        let fits = (own.rules, own.whole, own.source) == (other.rules, other.whole, other.source);
        if fits {
            self.entries.par_chunks(CHUNK_ENTRIES).zip(&checkpoint.0.chunks).for_each(
                |(entries, chunk)| {
                    for (entry, gain) in entries.iter().zip(checkpoint.unpack(chunk)) {
                        entry.store(gain, Relaxed);
                    }
                },
            );
        }
        fits
    }
}

impl Table {
    /// The boards that are all held, and those of the build.
    pub(crate) fn regions(&self) -> (Region, Region) {
        (self.0.header.whole, self.0.header.source)
    }

    pub(crate) fn byte_count(&self) -> usize {
        self.0.bytes.len()
    }

    /// The least and the most that it can prove a side to force, given the ceiling on debt.
    pub(crate) fn trusted_margins(&self) -> Bounds {
        Bounds { lo: self.0.header.trusted.least, hi: self.0.header.trusted.most }
    }

    /// The file of a part: every board of `whole`, and every board that follows a refill.
    pub(crate) fn cut(&self, whole: Region) -> Option<Vec<u8>> {
        let header = Header { whole, ..self.0.header };
        let layout = Layout::new(
            header.rules,
            Some(whole).filter(|&it| self.0.header.whole.contains(it))?,
            header.source,
        );
        let gain =
            |ring| self.0.layout.index(ring).map_or(Bounds::UNKNOWN, |index| self.gain(index));
        // No probe reads the entry of a board that its mirror image stands for.
        let entry = |ring| if layout.is_canonical(ring) { gain(ring) } else { Bounds::UNKNOWN };
        let entries: Vec<_> = layout
            .blocks()
            .flat_map(|block| boards(&block))
            .map(|ring| entry(ring).pack())
            .collect();
        Some(encode(
            &header,
            entries.par_chunks(CHUNK_ENTRIES).map(<[u16]>::to_vec),
            Compression::Best,
        ))
    }

    /// By the dân on the board. A board and its mirror image count once where they share an entry.
    pub(crate) fn coverage(&self) -> BTreeMap<u8, Coverage> {
        let mut counts = BTreeMap::<_, Coverage>::new();
        for block in self.0.layout.blocks() {
            let count = counts.entry(block.dan()).or_default();
            let entries = boards(&block).zip(block.entries);
            for (_, index) in entries.filter(|&(ring, _)| self.0.layout.is_canonical(ring)) {
                let gain = self.gain(index);
                count.boards += 1;
                count.exact += u64::from(gain.exact().is_some());
                count.bounded += u64::from(gain.lo().is_some() && gain.hi().is_some());
            }
        }
        counts
    }

    /// Compares every entry with a finished build of the table's source.
    pub(crate) fn check_against(&self, build: &Builder) -> Result<(), Mismatch> {
        if build.header().trusted != self.0.header.trusted {
            return Err(Mismatch::TrustedMargins);
        }
        self.0.layout.blocks().try_for_each(|block| {
            boards(&block).zip(block.entries).try_for_each(|(ring, index)| {
                let found = build.layout.index(ring).map_or(Bounds::UNKNOWN, |it| build.gain(it));
                self.check_entry(ring, index, found)
            })
        })
    }

    /// Solves each group of whole boards again from 0, taking the other groups as they are stored.
    pub(crate) fn check_each_group(&self) -> Result<(), Mismatch> {
        let (whole, source) = self.regions();
        levels(&self.0.layout).into_par_iter().flatten().try_for_each(|group| {
            let gains =
                group.solve(self.rules(), &self.0.layout, |index| self.gain(index), |_| None);
            // Moves from the sparse boards of a cut can reach boards that only its source holds.
            let is_closed = whole == source || group.dan() <= whole.dan;
            group.boards().zip(gains).try_for_each(|((index, ring), found)| {
                self.check_entry(
                    ring,
                    index,
                    if is_closed { found } else { found.and(self.gain(index)) },
                )
            })
        })
    }

    fn check_entry(&self, ring: Ring, index: u64, found: Bounds) -> Result<(), Mismatch> {
        let stored = self.gain(index);
        if stored.pack() == found.pack() || !self.0.layout.is_canonical(ring) {
            return Ok(());
        }
        Err(Mismatch::Entry { position: position_of(ring, self.rules()), stored, found })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cancel;
    use crate::table::build_in_memory;

    #[test]
    fn both_checks_find_a_false_entry_under_a_true_checksum() {
        let build = || {
            build_in_memory(Rules::STANDARD, Region { dan: 6, sparse: 0 }, &Cancel::default())
                .unwrap()
        };
        let (honest, forged) = (build(), build());
        let checks = |build: &Builder| {
            let table = Table::from_bytes(build.to_bytes().into()).unwrap();
            [table.check_each_group().is_ok(), table.check_against(&honest).is_ok()]
        };
        assert_eq!(checks(&honest), [true; 2]);
        let index = (100..).find(|&index| forged.gain(index).exact().is_some()).unwrap();
        forged.entries[index as usize].store(forged.gain(index).shifted(1).pack(), Relaxed);
        assert_eq!(checks(&forged), [false; 2]);
    }
}
