//! What the search remembers of positions that it has seen.

use oanquan_rules::Move;

const MIN_ENTRIES: u64 = 1 << 8;
/// 8 MiB.
const MAX_ENTRIES: u64 = 1 << 19;

/// What a search to some depth found: the value lies in `lo..=hi`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) hash: u64,
    pub(super) lo: i16,
    pub(super) hi: i16,
    pub(super) depth: u8,
    pub(super) best: Option<Move>,
}

pub(super) struct Transpositions(Vec<[Entry; 2]>);

impl Transpositions {
    pub(super) fn for_nodes(nodes: u64) -> Self {
        let entries = nodes.clamp(MIN_ENTRIES, MAX_ENTRIES).next_power_of_two();
        Self(vec![[Entry::default(); 2]; entries as usize / 2])
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        self.0[self.index(hash)].into_iter().find(|entry| entry.hash == hash)
    }

    /// The first place of a pair keeps the deepest search, the second the latest.
    pub(super) fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.hash);
        let [deepest, latest] = &mut self.0[index];
        if deepest.hash == entry.hash {
            *deepest = entry;
        } else if deepest.depth <= entry.depth {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
