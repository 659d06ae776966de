//! The prover's transposition table, shared between threads without locks.
//!
//! A position has at most one entry of proved bounds, which serves every aim, and an entry of
//! proof numbers for each aim that is still open. All lie in one cache line.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::proof_numbers::ProofNumbers;
use crate::Bounds;
use crate::key::Key;

const WAYS: usize = 4;
const WORK_SHIFT: u32 = 56;

/// A position's identity. The two hashes are independent, so an entry of another position passes
/// for this one's with a chance of 2⁻⁶⁴, however large the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// Tells the position from others in its bucket.
    pub(super) check: u64,
    /// Chooses the bucket.
    place: u64,
}

impl Slot {
    #[inline]
    pub(super) const fn new(key: Key, salt: u64) -> Self {
        Self { check: key.hash() ^ salt, place: key.second_hash() }
    }

    /// The identity of the position together with an aim.
    #[inline]
    pub(super) const fn with_aim(self, aim: i16) -> u64 {
        self.check ^ (2 * aim as i64 + 1).cast_unsigned().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// The check is stored XOR the data, so an entry that two threads wrote at once matches nothing.
#[derive(Default)]
struct Entry {
    check_xor_data: AtomicU64,
    data: AtomicU64,
}

impl Entry {
    #[inline]
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check_xor_data.load(Relaxed) ^ data, data)
    }

    #[inline]
    fn write(&self, check: u64, data: u64) {
        self.check_xor_data.store(check ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

pub(crate) struct TranspositionTable(Vec<Bucket>);

impl TranspositionTable {
    pub(crate) fn new(entries: u64) -> Self {
        Self((0..entries.div_ceil(WAYS as u64).max(1)).map(|_| Bucket::default()).collect())
    }

    #[inline]
    fn bucket(&self, slot: Slot) -> &[Entry; WAYS] {
        &self.0[((u128::from(slot.place) * self.0.len() as u128) >> 64) as usize].0
    }

    /// Starts to fetch the slot's cache line, so that several fetches overlap.
    #[inline]
    pub(super) fn prefetch(&self, slot: Slot) {
        std::hint::black_box(self.bucket(slot)[0].data.load(Relaxed));
    }

    #[inline]
    pub(super) fn get(&self, slot: Slot, aim: i16) -> (Bounds, Option<ProofNumbers>) {
        let (mut bounds, mut numbers) = (Bounds::UNKNOWN, None);
        for (check, data) in self.bucket(slot).iter().map(Entry::read) {
            if check == slot.check {
                bounds = Bounds::unpack(data as u16);
            } else if check == slot.with_aim(aim) {
                numbers = Some(ProofNumbers::unpack(data as u32));
            }
        }
        (bounds, numbers)
    }

    /// Adds bounds that settle `aim`, found in so many nodes.
    pub(super) fn settle(&self, slot: Slot, aim: i16, mut bounds: Bounds, nodes: u64) {
        let mut work = work_of(nodes);
        for entry in self.bucket(slot) {
            let (check, data) = entry.read();
            if check == slot.check {
                bounds = bounds.and(Bounds::unpack(data as u16));
            } else if check != slot.with_aim(aim) {
                continue;
            }
            work = work.max(data >> WORK_SHIFT);
            entry.write(0, 0);
        }
        self.cheapest(slot).write(slot.check, u64::from(bounds.pack()) | work << WORK_SHIFT);
    }

    pub(super) fn leave_open(&self, slot: Slot, aim: i16, numbers: ProofNumbers, nodes: u64) {
        let check = slot.with_aim(aim);
        let own = self.bucket(slot).iter().find(|entry| entry.read().0 == check);
        let work = work_of(nodes).max(own.map_or(0, |entry| entry.read().1 >> WORK_SHIFT));
        let entry = own.unwrap_or_else(|| self.cheapest(slot));
        entry.write(check, u64::from(numbers.pack()) | work << WORK_SHIFT);
    }

    fn cheapest(&self, slot: Slot) -> &Entry {
        let work = |entry: &Entry| entry.data.load(Relaxed) >> WORK_SHIFT;
        let [first, rest @ ..] = self.bucket(slot);
        rest.iter().fold(first, |best, entry| if work(entry) < work(best) { entry } else { best })
    }
}

/// The logarithm of the nodes that an entry cost, plus one so that an empty entry is the cheapest.
fn work_of(nodes: u64) -> u64 {
    u64::from(nodes.max(1).ilog2()) + 1
}

/// An entry in a checkpoint: its place, check and data.
#[cfg(feature = "cli")]
pub(crate) type SavedEntry = [u64; 3];

#[cfg(feature = "cli")]
impl TranspositionTable {
    /// A table of this size, unless the machine lacks the memory.
    pub(crate) fn with_mib(mib: u32) -> anyhow::Result<Self> {
        let bytes = u64::from(mib) << 20;
        crate::machine::check_memory("the transposition table", bytes)?;
        Ok(Self::new(bytes / size_of::<Entry>() as u64))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().flat_map(|bucket| &bucket.0)
    }

    /// At most so many entries, the costliest.
    pub(crate) fn save(&self, most: usize) -> Vec<SavedEntry> {
        let mut counts = [0; 256];
        for entry in self.entries() {
            counts[(entry.read().1 >> WORK_SHIFT) as usize] += 1;
        }
        let fits = |&least: &usize| counts[least..].iter().sum::<usize>() <= most;
        let least_work = (1..counts.len()).find(fits).unwrap_or(counts.len()) as u64;
        let all = self.entries().map(Entry::read).zip(0..);
        let costly = all.filter(|((_, data), _)| data >> WORK_SHIFT >= least_work);
        costly.map(|((check, data), place)| [place, check, data]).collect()
    }

    /// Takes back what a table of the same size saved.
    pub(crate) fn restore(&self, saved: impl Iterator<Item = SavedEntry>) {
        for [place, check, data] in saved {
            if let Some(bucket) = self.0.get(place as usize / WAYS) {
                bucket.0[place as usize % WAYS].write(check, data);
            }
        }
    }
}
