//! `replay`: a record's last position, and how the game was agreed and ended.

use std::path::Path;

use anyhow::Result;
use oanquan_rules::ring::AnyRecord;

use super::common::{print_line, read_terms};
use crate::files::read_record;
use crate::protocol::AnyGame;

pub(super) fn run(path: &Path) -> Result<()> {
    let record = match read_record(path)? {
        AnyRecord::Two(record) => record,
        AnyRecord::Ring(record) => {
            print_line!("{}", AnyGame::Ring(record.game().clone()).show());
            return Ok(());
        }
    };
    print_line!("{}", AnyGame::Two(record.game().clone()).show());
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
