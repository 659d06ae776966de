//! Compresses a run of entries.
//!
//! The commonest entries become one byte each, which deflate then codes far better than the pairs
//! of bounds. The bytes are the list of those entries, a byte for each entry, and the rare entries.

use std::cmp::Reverse;

pub(super) const CHUNK_ENTRIES: usize = 1 << 16;
/// Stands for the next of the rare entries.
const RARE: u8 = u8::MAX;
const COMMON: usize = RARE as usize;
const MAX_BYTES: usize = 2 * COMMON + 3 * CHUNK_ENTRIES;

/// How hard to compress, as deflate's level.
#[derive(Clone, Copy)]
pub(super) enum Compression {
    Quick = 1,
    #[cfg(feature = "cli")]
    Best = 10,
}

pub(super) fn compress(entries: &[u16], compression: Compression) -> Vec<u8> {
    let mut counts = vec![0_u32; 1 << 16];
    for &entry in entries {
        counts[usize::from(entry)] += 1;
    }
    let mut common: Vec<_> = (0..=u16::MAX).filter(|&it| counts[usize::from(it)] > 0).collect();
    common.sort_by_key(|&entry| Reverse(counts[usize::from(entry)]));
    common.truncate(COMMON);
    let mut codes = vec![RARE; 1 << 16];
    for (&entry, code) in common.iter().zip(0..RARE) {
        codes[usize::from(entry)] = code;
    }
    common.resize(COMMON, 0);

    let code = |&entry: &u16| codes[usize::from(entry)];
    let mut bytes: Vec<_> = common.into_iter().flat_map(u16::to_le_bytes).collect();
    bytes.extend(entries.iter().map(code));
    bytes.extend(entries.iter().filter(|it| code(it) == RARE).flat_map(|it| it.to_le_bytes()));
    miniz_oxide::deflate::compress_to_vec(&bytes, compression as u8)
}

pub(super) fn decompress(chunk: &[u8], entries: usize) -> Option<Box<[u16]>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(chunk, MAX_BYTES).ok()?;
    let (common, rest) = bytes.split_at_checked(2 * COMMON)?;
    let (codes, rare) = rest.split_at_checked(entries)?;
    let (common, mut rare) = (common.as_chunks().0, rare.as_chunks().0.iter());
    let mut unpacked = Vec::with_capacity(entries);
    for &code in codes {
        unpacked.push(u16::from_le_bytes(*common.get(usize::from(code)).or_else(|| rare.next())?));
    }
    Some(unpacked.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_and_rare_entries_round_trip() {
        let entries: Vec<_> = (0..5000_u32).map(|n| (n * n % 1009) as u16).collect();
        let chunk = compress(&entries, Compression::Quick);
        assert_eq!(decompress(&chunk, entries.len()).as_deref(), Some(&entries[..]));
        assert_eq!(decompress(&chunk[..chunk.len() / 2], entries.len()), None);
    }
}
