//! The endgame tablebase: for each board, proved bounds on what the mover gains by playing on.

mod build;
mod ceiling;
mod chunk;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod directory;
mod file;
mod group;
#[cfg(test)]
mod hits;
#[cfg(feature = "cli")]
pub(crate) mod jobs;
mod layout;
#[cfg(feature = "cli")]
pub(crate) mod listing;
#[cfg(feature = "cli")]
pub(crate) mod maintenance;
mod rank;
mod scope;
mod set;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use oanquan_rules::Rules;

use crate::container::FormatError;
use crate::packed::Ring;
use crate::{Bounds, Cancel};
pub(crate) use build::Builder;
use chunk::CHUNK_ENTRIES;
use file::Header;
use layout::Layout;
pub(crate) use scope::{Region, table_rules};
pub(crate) use set::Tables;

/// A build this small shows whether a larger one is worth making.
const TRIAL: Region = Region { dan: 8, sparse: 0 };
const WORTHWHILE_EXACT_SHARE: f64 = 0.02;
const SMALL: Region = Region { dan: 11, sparse: 0 };

/// An endgame table for one rule set, to give to [`Engine::add_table`](crate::Engine::add_table).
/// Clones share their entries.
#[derive(Clone)]
pub struct Table(Arc<Contents>);

struct Contents {
    header: Header,
    layout: Layout,
    bytes: Cow<'static, [u8]>,
    chunks: Vec<Chunk>,
}

struct Chunk {
    compressed: Range<usize>,
    len: usize,
    entries: OnceLock<Box<[u16]>>,
}

impl Table {
    /// Builds a table of the boards with up to 11 dân, which takes a few seconds.
    ///
    /// There is none if it was cancelled, or if under these rules it would prove next to nothing.
    pub fn build_small(rules: Rules, cancel: &Cancel) -> Option<Self> {
        let rules = table_rules(rules).filter(|&rules| is_worth_building(rules, cancel))?;
        Self::from_bytes(build_in_memory(rules, SMALL, cancel)?.to_bytes().into()).ok()
    }

    pub(crate) fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, FormatError> {
        let (header, layout, chunks) = file::decode(&bytes)?;
        let (total, starts) = (layout.len(), (0..).step_by(CHUNK_ENTRIES));
        let chunks = chunks.into_iter().zip(starts).map(|(compressed, start)| {
            let len = (total - start).min(CHUNK_ENTRIES as u64) as usize;
            Chunk { compressed, len, entries: OnceLock::new() }
        });
        Ok(Self(Arc::new(Contents { header, layout, bytes, chunks: chunks.collect() })))
    }

    pub(crate) fn rules(&self) -> Rules {
        self.0.header.rules
    }

    /// Bounds on the final margin of a position with this board and no history.
    #[inline]
    fn probe(&self, ring: Ring, stop_margin: impl Fn() -> i16) -> Bounds {
        let Some(index) = self.0.layout.index(ring) else { return Bounds::UNKNOWN };
        self.0.header.trusted.weaken(self.gain(index).shifted(stop_margin()))
    }

    #[inline]
    fn gain(&self, index: u64) -> Bounds {
        let chunk = &self.0.chunks[(index / CHUNK_ENTRIES as u64) as usize];
        let entries = chunk.entries.get_or_init(|| self.unpack(chunk));
        let entry = entries.get((index % CHUNK_ENTRIES as u64) as usize);
        entry.map_or(Bounds::UNKNOWN, |&entry| Bounds::unpack(entry))
    }

    /// A chunk that passed the checksum and still cannot be read proves nothing.
    fn unpack(&self, chunk: &Chunk) -> Box<[u16]> {
        chunk::decompress(&self.0.bytes[chunk.compressed.clone()], chunk.len).unwrap_or_default()
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.0.header).finish()
    }
}

/// Whether a tiny table under these rules has more than a few exact entries.
fn is_worth_building(rules: Rules, cancel: &Cancel) -> bool {
    build_in_memory(rules, TRIAL, cancel)
        .is_some_and(|trial| trial.exact_share() >= WORTHWHILE_EXACT_SHARE)
}

pub(crate) fn build_in_memory(rules: Rules, region: Region, cancel: &Cancel) -> Option<Builder> {
    let mut builder = Builder::new(rules, region);
    while !builder.is_finished() {
        builder.sweep(cancel, |_| {}).ok()?;
    }
    Some(builder)
}
