//! Proofs: a claim, and the claimant's move in each position that any defence can reach.

mod check;
mod claim;
mod file;
mod find;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Move, Position};

use crate::table::directory;
use check::check;
pub(crate) use claim::Claim;
pub(crate) use find::prove;

/// As [`verify`], for a file. An error names the file.
pub(crate) fn verify_file(path: &Path) -> Result<(Claim, usize)> {
    let read_and_verify = || verify(&directory::read(path, &file::FORMAT)?);
    read_and_verify().with_context(|| path.display().to_string())
}

/// Checks a proof with the rules alone. Returns its claim, and how many positions it covers.
pub(crate) fn verify(bytes: &[u8]) -> Result<(Claim, usize)> {
    replay(bytes, |_, _| {})
}

/// What a proof claims, unchecked.
pub(crate) fn claim_of(bytes: &[u8]) -> Result<Claim> {
    Ok(file::read(bytes)?.0)
}

/// As [`verify`], and shows `observer` each of the claimant's moves.
pub(crate) fn replay(
    bytes: &[u8],
    mut observer: impl FnMut(&Position, Move),
) -> Result<(Claim, usize)> {
    let (claim, mut moves) = file::read(bytes)?;
    let positions = check(&claim, |position| {
        let mv =
            moves.next().with_context(|| format!("the proof has no move for {position}"))??;
        observer(position, mv);
        Ok(mv)
    })?;
    ensure!(moves.next().is_none(), "the proof has moves that no position needs");
    Ok((claim, positions))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strategy_does_not_prove_more_than_is_true() {
        let (claim, moves) =
            file::read(include_bytes!("../../data/proofs/standard-south.oaqp")).unwrap();
        let moves: Vec<_> = moves.map(Result::unwrap).collect();
        let larger = Claim { margin: claim.margin + 1, ..claim };
        let error = verify(&file::write(&larger, &moves)).unwrap_err();
        assert!(error.to_string().contains("short of the margin"), "{error}");
    }
}
