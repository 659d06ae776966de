//! `replay`: a record's last position.

use std::path::Path;

use anyhow::Result;

use super::common::print_line;
use crate::files::read_record;
use crate::protocol::show;

pub(super) fn run(path: &Path) -> Result<()> {
    print_line!("{}", show(read_record(path)?.game()));
    Ok(())
}
