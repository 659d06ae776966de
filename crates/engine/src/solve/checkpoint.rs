//! A solve's findings and the costliest entries of its transposition table, as a file.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::survey::Survey;
use crate::container::{Format, FormatError};
use crate::files::write_file;
use crate::prover::transposition::{SavedEntry, TranspositionTable};
use crate::table::directory;

const FORMAT: Format = Format { magic: *b"OAQS", version: 1, max_bytes: 1 << 27 };
const MAX_SAVED_ENTRIES: usize = 1 << 22;

#[derive(Serialize, Deserialize)]
struct Header<S> {
    survey: S,
    memory_mib: u32,
}

pub(super) struct Checkpoint {
    pub(super) survey: Survey,
    /// The entries fit only a transposition table of this size.
    pub(super) memory_mib: u32,
    pub(super) entries: Vec<SavedEntry>,
}

pub(super) fn save(
    path: &Path,
    survey: &Survey,
    transpositions: &TranspositionTable,
    memory_mib: u32,
) -> Result<()> {
    let entries =
        transpositions.save(MAX_SAVED_ENTRIES).into_iter().flatten().flat_map(u64::to_le_bytes);
    write_file(path, &FORMAT.write(&Header { survey, memory_mib }, &[entries.collect()]))
}

pub(super) fn load(path: &Path) -> Result<Checkpoint> {
    let read = || {
        let bytes = directory::read(path, &FORMAT)?;
        let (Header::<Survey> { survey, memory_mib }, body) = FORMAT.read(&bytes)?;
        let replies = survey.replies.iter().map(|(mv, reply)| (*mv, reply.position));
        if !replies.eq(survey.root.position.successors()) {
            return Err(FormatError::Malformed.into());
        }
        let words: Vec<_> =
            bytes[body].as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        anyhow::Ok(Checkpoint { survey, memory_mib, entries: words.as_chunks().0.to_vec() })
    };
    read().with_context(|| path.display().to_string())
}
