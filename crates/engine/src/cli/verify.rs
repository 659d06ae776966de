//! `verify`: checks a proof file.

use std::path::Path;

use anyhow::Result;

use super::common::print_line;
use crate::proof::verify_file;

pub(super) fn run(path: &Path) -> Result<()> {
    let (claim, positions) = verify_file(path)?;
    print_line!("verified: {claim} ({positions} positions)");
    Ok(())
}
