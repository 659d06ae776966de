//! `replay`: a record's last position, and how the game was agreed and ended.

use std::path::Path;

use anyhow::Result;

use super::common::{print_line, read_terms};
use crate::files::read_record;
use crate::protocol::show;

pub(super) fn run(path: &Path) -> Result<()> {
    let record = read_record(path)?;
    print_line!("{}", show(record.game()));
    let (terms, termination) = read_terms(&record, path);
    if terms.swap {
        print_line!("swap yes");
    }
    if let Some(head_start) = terms.head_start {
        print_line!("headstart {head_start}");
    }
    if let Some(termination) = termination {
        print_line!("termination {termination}");
    }
    Ok(())
}
