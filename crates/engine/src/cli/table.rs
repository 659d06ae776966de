//! `table`: builds, cuts, checks and describes endgame tables.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use oanquan_rules::{Preset, Rules};

use super::support::{Threads, check_memory, check_writable, progress_bar, say, write_file};
use crate::table::directory::{self, EXTENSION};
use crate::table::maintenance::{MAX_DAN, entry_count};
use crate::table::{Builder, Region, Tables, proves_something, table_rules};
use crate::{Cancel, Table, cache_dir};

/// The entry, and its compressed form twice over while a file is put together.
const BYTES_PER_ENTRY: u64 = 5;

#[derive(Subcommand)]
pub(super) enum Task {
    /// Build a table in the cache directory. Run it again to resume an interrupted build.
    Build {
        /// The rule set.
        #[arg(long, default_value = "standard")]
        rules: Rules,
        #[command(flatten)]
        size: Size,
        #[command(flatten)]
        threads: Threads,
    },
    /// Check every entry, by building the table again from nothing.
    Verify {
        /// Only solve each group of boards again from the stored entries of the others.
        #[arg(long)]
        quick: bool,
        #[command(flatten)]
        choice: Choice,
    },
    /// Print the share of exact entries by the dân on the board.
    Stats(Choice),
    /// Write part of a table: the boards of this size, and every board that follows a refill.
    Cut {
        /// The table to cut from.
        file: PathBuf,
        #[command(flatten)]
        size: Size,
        /// The file to write.
        #[arg(long)]
        out: PathBuf,
    },
}

#[derive(Args, Clone, Copy)]
pub(super) struct Size {
    /// Hold every board with up to this many dân.
    #[arg(long, value_parser = value_parser!(u8).range(1..=i64::from(MAX_DAN)))]
    dan: u8,
    /// Also hold the boards with up to this many dân in the small pits, up to 9 in a quan pit that
    /// has lost its quan, and any number beside a quan.
    #[arg(long, default_value = "0", value_parser = value_parser!(u8).range(..=i64::from(MAX_DAN)))]
    sparse: u8,
}

#[derive(Args)]
pub(super) struct Choice {
    /// Table files. With none, the embedded tables and those of the cache directory.
    files: Vec<PathBuf>,
    /// Only tables for this rule set; a file for other rules is an error.
    #[arg(long)]
    rules: Option<Rules>,
}

pub(super) fn run(task: Task) -> Result<()> {
    match task {
        Task::Build { rules, size: Size { dan, sparse }, threads } => {
            threads.start()?;
            build(rules, Region { dan, sparse })
        }
        Task::Verify { quick, choice } => choice.for_each(|name, table| verify(name, table, quick)),
        Task::Stats(choice) => choice.for_each(stats),
        Task::Cut { file, size: Size { dan, sparse }, out } => {
            let part = directory::load(&file)?.cut(Region { dan, sparse });
            write_file(&out, &part.context("the part is larger than the table")?)
        }
    }
}

fn build(rules: Rules, region: Region) -> Result<()> {
    let rules = table_rules(rules).context("no table can be built under quan-form=heap")?;
    let directory = cache_dir().context("there is no cache directory; set OANQUAN_CACHE_DIR")?;
    let sparse = if region.sparse > 0 { format!("-{}", region.sparse) } else { String::new() };
    let name = format!("{}.{}{sparse}.{EXTENSION}", directory::name_prefix(rules), region.dan);
    let path = directory.join(name);
    let checkpoint = path.with_extension("partial");
    let mut builder = new_builder(rules, region)?;
    fs::create_dir_all(&directory)
        .with_context(|| format!("cannot create {}", directory.display()))?;
    check_writable(&path)?;
    if !proves_something(rules, &Cancel::default()) {
        eprintln!("warning: under {rules} a small table has next to no exact entries");
    }
    if checkpoint.exists() {
        match directory::load_any(&checkpoint) {
            Ok(saved) if builder.resume(&saved) => {
                eprintln!("resuming from {}", checkpoint.display());
            }
            Ok(_) => eprintln!("warning: {} is from another build", checkpoint.display()),
            Err(cause) => eprintln!("warning: left unused: {}: {cause}", checkpoint.display()),
        }
    }
    finish(&mut builder, entry_count(rules, region), Some(&checkpoint))?;
    write_file(&path, &builder.to_bytes())?;
    // A build that took one sweep left none.
    fs::remove_file(checkpoint).ok();
    say!("{}", path.display());
    Ok(())
}

fn new_builder(rules: Rules, region: Region) -> Result<Builder> {
    let entries = entry_count(rules, region);
    check_memory(&format!("a table of {entries} boards"), entries * BYTES_PER_ENTRY)?;
    Ok(Builder::new(rules, region))
}

fn finish(builder: &mut Builder, entries: u64, checkpoint: Option<&Path>) -> Result<()> {
    let bar = progress_bar(entries);
    for sweep in 1.. {
        bar.set_message(format!("sweep {sweep}, {:.1}% exact", 100.0 * builder.exact_share()));
        bar.set_position(0);
        builder.sweep(&Cancel::default(), |boards| bar.inc(boards)).ok().context("cancelled")?;
        if builder.is_finished() {
            break;
        }
        checkpoint.map_or(Ok(()), |path| write_file(path, &builder.to_bytes()))?;
    }
    bar.finish_and_clear();
    Ok(())
}

fn verify(name: &str, table: &Table, quick: bool) -> Result<()> {
    if quick {
        table.check_each_group()?;
        say!("{name}: every group agrees with the others");
    } else {
        let (_, source) = table.regions();
        let mut builder = new_builder(table.rules(), source)?;
        finish(&mut builder, entry_count(table.rules(), source), None)?;
        table.check_against(&builder)?;
        say!("{name}: every entry is right");
    }
    Ok(())
}

fn stats(name: &str, table: &Table) -> Result<()> {
    let (whole, source) = table.regions();
    let size = |region: Region| format!("--dan {} --sparse {}", region.dan, region.sparse);
    let cut = if whole == source { String::new() } else { format!(", cut from {}", size(source)) };
    say!("{name}: {}, {}{cut}, {} bytes", table.rules(), size(whole), table.byte_count());
    say!("trusted margins: {}", table.trusted_margins());
    say!("dân      boards   exact  bounded");
    for (dan, count) in table.census() {
        let [exact, bounded] =
            [count.exact, count.bounded].map(|n| 100.0 * n as f64 / count.boards as f64);
        say!("{dan:3} {:11} {exact:6.1}% {bounded:7.1}%", count.boards);
    }
    Ok(())
}

impl Choice {
    /// Goes on past a faulty table, and fails at the end.
    fn for_each(&self, task: impl Fn(&str, &Table) -> Result<()>) -> Result<()> {
        let tables = self.tables();
        ensure!(!tables.is_empty(), "there is no table for these rules");
        let mut faulty = 0;
        for table in tables {
            match table.and_then(|(name, table)| task(&name, &table).context(name)) {
                Err(error) if super::reader_has_left(&error) => return Err(error),
                Err(error) => {
                    eprintln!("{error:#}");
                    faulty += 1;
                }
                Ok(()) => {}
            }
        }
        ensure!(faulty == 0, "faulty tables: {faulty}");
        Ok(())
    }

    fn tables(&self) -> Vec<Result<(String, Table)>> {
        let serves =
            |table: &Table| self.rules.is_none_or(|it| table_rules(it) == Some(table.rules()));
        if !self.files.is_empty() {
            let load = |path: &PathBuf| {
                let (name, table) = (path.display().to_string(), directory::load(path)?);
                ensure!(serves(&table), "{name}: the table is for other rules: {}", table.rules());
                Ok((name, table))
            };
            return self.files.iter().map(load).collect();
        }
        let embedded = [Preset::Standard, Preset::Folk].into_iter().flat_map(|preset| {
            let tables = Tables::for_rules(preset.rules(), &[]).0.into_iter();
            tables.map(move |table| Ok((format!("embedded {}", preset.name()), table)))
        });
        let cached = cache_dir().map(|it| directory::load_all(&it)).unwrap_or_default();
        let cached = cached
            .into_iter()
            .map(|it| Ok(it.map(|(path, table)| (path.display().to_string(), table))?));
        embedded
            .chain(cached)
            .filter(|it: &Result<_>| it.as_ref().map_or(true, |(_, table)| serves(table)))
            .collect()
    }
}
