//! The frame of every stored file: a magic number, a version, the body, and a CRC-32 of all three.

use oanquan_rules::{Direction, Move};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAX_HEADER_BYTES: usize = 1 << 24;

/// One kind of file.
pub(crate) struct Format {
    pub(crate) magic: [u8; 4],
    pub(crate) version: u16,
    pub(crate) max_bytes: u64,
}

/// Why some bytes are not a file of the expected kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("this is another kind of file")]
    WrongKind,
    #[error("the file has format version {found}, and this program reads version {known}")]
    Version { found: u16, known: u16 },
    #[error("the file is too large: the limit is {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("the file is damaged: its checksum is wrong")]
    Checksum,
    #[error("the file is damaged: its parts do not fit together")]
    Malformed,
}

impl Format {
    /// A file of a header, in bincode, and raw parts.
    pub(crate) fn write(&self, header: &impl Serialize, parts: &[Vec<u8>]) -> Vec<u8> {
        let mut bytes = [&self.magic[..], &self.version.to_le_bytes()].concat();
        bincode::serde::encode_into_std_write(header, &mut bytes, bincode::config::standard())
            .expect("headers are plain data, and a vector takes any bytes");
        bytes.reserve_exact(parts.iter().map(Vec::len).sum::<usize>() + size_of::<u32>());
        for part in parts {
            bytes.extend(part);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The header, and where the raw parts lie.
    pub(crate) fn read<H: DeserializeOwned>(
        &self,
        bytes: &[u8],
    ) -> Result<(H, std::ops::Range<usize>), FormatError> {
        if bytes.len() as u64 > self.max_bytes {
            return Err(FormatError::TooLarge(self.max_bytes));
        }
        let rest = bytes.strip_prefix(&self.magic).ok_or(FormatError::WrongKind)?;
        let (version, rest) = rest.split_first_chunk().ok_or(FormatError::Malformed)?;
        let found = u16::from_le_bytes(*version);
        if found != self.version {
            return Err(FormatError::Version { found, known: self.version });
        }
        let (body, checksum) = rest.split_last_chunk().ok_or(FormatError::Malformed)?;
        let end = bytes.len() - checksum.len();
        if crc32fast::hash(&bytes[..end]) != u32::from_le_bytes(*checksum) {
            return Err(FormatError::Checksum);
        }
        let config = bincode::config::standard().with_limit::<MAX_HEADER_BYTES>();
        let (header, length) =
            bincode::serde::decode_from_slice(body, config).map_err(|_| FormatError::Malformed)?;
        Ok((header, end - body.len() + length..end))
    }
}

/// A move as packs and proofs store it. The byte is never 0.
pub(crate) fn encode_move(mv: Move) -> u8 {
    mv.number() << 1 | u8::from(mv.direction() == Direction::Left)
}

pub(crate) fn decode_move(byte: u8) -> Option<Move> {
    Move::new(byte >> 1, if byte & 1 == 1 { Direction::Left } else { Direction::Right })
}
