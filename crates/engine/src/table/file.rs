//! A table as bytes. Entries are compressed in chunks, so that a search unpacks only what it reads.

use std::ops::Range;

use oanquan_rules::Rules;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::ceiling::TrustedMargins;
use super::chunk::{CHUNK_ENTRIES, Compression, compress};
use super::layout::Layout;
use super::scope::{Region, table_rules};
use crate::container::{Format, FormatError};

pub(crate) const FORMAT: Format = Format { magic: *b"OAQT", version: 1, max_bytes: 1 << 34 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) rules: Rules,
    /// The boards that are all held.
    pub(super) whole: Region,
    /// The boards of the build. Outside `whole`, those that follow a refill are held.
    pub(super) source: Region,
    pub(super) trusted: TrustedMargins,
    /// False in the checkpoint of a build.
    pub(super) is_finished: bool,
}

pub(super) fn encode(
    header: &Header,
    chunks: impl IndexedParallelIterator<Item = Vec<u16>>,
    compression: Compression,
) -> Vec<u8> {
    let chunks: Vec<_> = chunks.map(|chunk| compress(&chunk, compression)).collect();
    let lengths: Vec<_> = chunks.iter().map(|chunk| chunk.len() as u32).collect();
    FORMAT.write(&(header, lengths), &chunks)
}

/// The header, its layout, and where each chunk lies.
pub(super) fn decode(bytes: &[u8]) -> Result<(Header, Layout, Vec<Range<usize>>), FormatError> {
    let ((header, lengths), body): ((Header, Vec<u32>), _) = FORMAT.read(bytes)?;
    let Header { rules, whole, source, .. } = header;
    if table_rules(rules) != Some(rules) || !source.is_valid() || !source.contains(whole) {
        return Err(FormatError::Malformed);
    }
    let layout = Layout::new(rules, whole, source);
    if lengths.len() as u64 != layout.len().div_ceil(CHUNK_ENTRIES as u64)
        || lengths.iter().copied().map(u64::from).sum::<u64>() != body.len() as u64
    {
        return Err(FormatError::Malformed);
    }
    let chunks = lengths.into_iter().scan(body.start, |start, length| {
        Some(std::mem::replace(start, *start + length as usize)..*start)
    });
    Ok((header, layout, chunks.collect()))
}
