//! `book`: writes the Master's opening book.

use std::path::Path;

use anyhow::Result;

use super::progress::with_progress;
use crate::files::{check_writable, write_file};
use crate::master::book::build::build_book;

pub(super) fn run(out: &Path) -> Result<()> {
    check_writable(out)?;
    write_file(out, with_progress("positions", build_book).as_bytes())
}
