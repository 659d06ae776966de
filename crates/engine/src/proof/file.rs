//! A proof as bytes: the claim, then the claimant's moves in the order in which the check asks.

use oanquan_rules::Move;

use super::Claim;
use super::check::MAX_POSITIONS;
use crate::container::{Format, FormatError, decode_move, encode_move};

pub(super) const FORMAT: Format = Format { magic: *b"OAQP", version: 1, max_bytes: 1 << 24 };

pub(super) fn write(claim: &Claim, moves: &[Move]) -> Vec<u8> {
    let bytes: Vec<_> = moves.iter().copied().map(encode_move).collect();
    FORMAT.write(claim, &[miniz_oxide::deflate::compress_to_vec(&bytes, 10)])
}

pub(super) fn read(
    bytes: &[u8],
) -> Result<(Claim, impl Iterator<Item = Result<Move, FormatError>>), FormatError> {
    let (claim, body) = FORMAT.read(bytes)?;
    let moves = miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes[body], MAX_POSITIONS);
    let moves = moves.map_err(|_| FormatError::Malformed)?.into_iter();
    Ok((claim, moves.map(|byte| decode_move(byte).ok_or(FormatError::Malformed))))
}
