//! `verify`: checks a proof file.

use std::path::Path;

use anyhow::Result;

use super::common::print_line;
use super::progress::with_meter;
use crate::proof::verify_file;

pub(super) fn run(path: &Path) -> Result<()> {
    let (claim, positions) = with_meter("checking the proof", |_| verify_file(path))?;
    print_line!("verified: {claim} ({positions} positions)");
    Ok(())
}
