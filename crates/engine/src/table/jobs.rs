//! The long jobs on tables: building one in the cache directory, and checking one by rebuilding it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oanquan_rules::Rules;

use super::directory::{self, Cause, EXTENSION};
use super::maintenance::entry_count;
use super::scope::unsupported_switch;
use super::{Builder, Region, Table, is_worth_building, table_rules};
use crate::files::{check_writable, write_file};
use crate::machine::check_memory;
use crate::{Cancel, cache_dir};

/// The entry, and two copies of its compressed form while a file is put together.
const BYTES_PER_ENTRY: u64 = 5;

/// What a build reports as it runs. Any thread may report.
pub(crate) enum BuildEvent<'a> {
    /// Under these rules a small table has almost no exact entries. The build goes on.
    FewExactEntries(Rules),
    /// The build goes on from this checkpoint.
    Resumed(&'a Path),
    /// This checkpoint is from another build, and is not used.
    OtherCheckpoint(&'a Path),
    UnreadableCheckpoint(&'a Path, Cause),
    /// A pass over all the boards begins. The first has the number 1.
    SweepStarted {
        number: u32,
        boards: u64,
        exact_share: f64,
    },
    /// The sweep has solved so many more boards.
    Solved(u64),
}

pub(crate) type BuildProgress<'a> = &'a (dyn Fn(BuildEvent) + Sync);

/// Builds a table in the cache directory, or resumes an interrupted build, and returns its path.
pub(crate) fn build_in_cache(
    rules: Rules,
    region: Region,
    progress: BuildProgress,
) -> Result<PathBuf> {
    if let Some(switch) = unsupported_switch(rules) {
        bail!("no table can be built under {}={}", switch.name(), rules.value(switch));
    }
    let rules = table_rules(rules).with_context(|| format!("no table serves {rules}"))?;
    let directory = cache_dir().context("there is no cache directory; set OANQUAN_CACHE_DIR")?;
    let sparse = if region.sparse > 0 { format!("-{}", region.sparse) } else { String::new() };
    let name = format!("{}.{}{sparse}.{EXTENSION}", directory::name_prefix(rules), region.dan);
    let path = directory.join(name);
    let checkpoint = path.with_extension("partial");
    let mut builder = new_builder(rules, region)?;
    fs::create_dir_all(&directory)
        .with_context(|| format!("cannot create {}", directory.display()))?;
    check_writable(&path)?;
    if !is_worth_building(rules, &Cancel::default()) {
        progress(BuildEvent::FewExactEntries(rules));
    }
    if checkpoint.exists() {
        progress(match directory::load_any(&checkpoint) {
            Ok(saved) if builder.resume(&saved) => BuildEvent::Resumed(&checkpoint),
            Ok(_) => BuildEvent::OtherCheckpoint(&checkpoint),
            Err(cause) => BuildEvent::UnreadableCheckpoint(&checkpoint, cause),
        });
    }
    sweep_until_finished(&mut builder, Some(&checkpoint), progress)?;
    write_file(&path, &builder.to_bytes())?;
    // A build that took one sweep has no checkpoint to remove.
    fs::remove_file(checkpoint).ok();
    Ok(path)
}

/// Builds the table's source again from nothing, and compares every entry.
pub(crate) fn check_by_rebuilding(table: &Table, progress: BuildProgress) -> Result<()> {
    let (_, source) = table.regions();
    let mut builder = new_builder(table.rules(), source)?;
    sweep_until_finished(&mut builder, None, progress)?;
    Ok(table.check_against(&builder)?)
}

fn new_builder(rules: Rules, region: Region) -> Result<Builder> {
    let entries = entry_count(rules, region);
    check_memory(&format!("a table of {entries} boards"), entries * BYTES_PER_ENTRY)?;
    Ok(Builder::new(rules, region))
}

fn sweep_until_finished(
    builder: &mut Builder,
    checkpoint: Option<&Path>,
    progress: BuildProgress,
) -> Result<()> {
    for number in 1.. {
        let (boards, exact_share) = (builder.layout.len(), builder.exact_share());
        progress(BuildEvent::SweepStarted { number, boards, exact_share });
        let swept =
            builder.sweep(&Cancel::default(), |boards| progress(BuildEvent::Solved(boards)));
        swept.ok().context("cancelled")?;
        if builder.is_finished() {
            break;
        }
        if let Some(path) = checkpoint {
            write_file(path, &builder.to_bytes())?;
        }
    }
    Ok(())
}
