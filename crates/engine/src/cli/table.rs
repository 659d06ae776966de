//! `table`: builds, cuts, checks and describes endgame tables.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use oanquan_rules::Rules;

use super::common::{Threads, is_broken_pipe, log_line, print_line, rules_for_two};
use super::progress::with_meter;
use crate::Table;
use crate::files::write_file;
use crate::table::jobs::{BuildEvent, BuildProgress, build_in_cache, check_by_rebuilding};
use crate::table::listing::{self, NamedTable};
use crate::table::maintenance::MAX_DAN;
use crate::table::{Region, directory};

#[derive(Subcommand)]
pub(super) enum Task {
    /// Build a table in the cache directory. Run it again to resume an interrupted build.
    Build {
        /// The rule set.
        #[arg(long, default_value = "standard", value_parser = rules_for_two)]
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
    #[arg(long, value_parser = rules_for_two)]
    rules: Option<Rules>,
}

pub(super) fn run(task: Task) -> Result<()> {
    match task {
        Task::Build { rules, size: Size { dan, sparse }, threads } => {
            threads.start()?;
            let region = Region { dan, sparse };
            let path = with_build_log(|progress| build_in_cache(rules, region, progress))?;
            print_line!("{}", path.display());
            Ok(())
        }
        Task::Verify { quick, choice } => {
            choice.with_each_table(|name, table| verify(name, table, quick))
        }
        Task::Stats(choice) => choice.with_each_table(stats),
        Task::Cut { file, size: Size { dan, sparse }, out } => {
            let table = directory::load(&file)?;
            let part = with_meter("cutting the table", |_| table.cut(Region { dan, sparse }));
            write_file(&out, &part.context("the part is larger than the table")?)
        }
    }
}

/// Shows a build's warnings and progress on standard error.
fn with_build_log<T>(job: impl FnOnce(BuildProgress) -> T) -> T {
    with_meter("preparing the table", |meter| {
        let log = |line: String| meter.suspend(|| log_line!("{line}"));
        job(&|event| match event {
            BuildEvent::FewExactEntries(rules) => {
                log(format!("warning: under {rules} a small table has next to no exact entries"));
            }
            BuildEvent::Resumed(path) => log(format!("resuming from {}", path.display())),
            BuildEvent::OtherCheckpoint(path) => {
                log(format!("warning: {} is from another build", path.display()));
            }
            BuildEvent::UnreadableCheckpoint(path, cause) => {
                log(format!("warning: left unused: {}: {cause}", path.display()));
            }
            BuildEvent::SweepStarted { number, boards, exact_share } => {
                meter.begin(format!("boards in sweep {number}, {:.1}% exact", 100.0 * exact_share));
                meter.count(0, boards);
            }
            BuildEvent::Solved(boards) => meter.count_more(boards),
        })
    })
}

fn verify(name: &str, table: &Table, quick: bool) -> Result<()> {
    if quick {
        with_meter("checking each group", |_| table.check_each_group())?;
        print_line!("{name}: every group agrees with the others");
    } else {
        with_build_log(|progress| check_by_rebuilding(table, progress))?;
        print_line!("{name}: every entry is right");
    }
    Ok(())
}

fn stats(name: &str, table: &Table) -> Result<()> {
    let (whole, source) = table.regions();
    let size = |region: Region| format!("--dan {} --sparse {}", region.dan, region.sparse);
    let cut = if whole == source { String::new() } else { format!(", cut from {}", size(source)) };
    print_line!("{name}: {}, {}{cut}, {} bytes", table.rules(), size(whole), table.byte_count());
    print_line!("trusted margins: {}", table.trusted_margins());
    print_line!("dân      boards   exact  bounded");
    for (dan, count) in with_meter("counting the entries", |_| table.coverage()) {
        let [exact, bounded] =
            [count.exact, count.bounded].map(|n| 100.0 * n as f64 / count.boards as f64);
        print_line!("{dan:3} {:11} {exact:6.1}% {bounded:7.1}%", count.boards);
    }
    Ok(())
}

impl Choice {
    /// Goes on past a faulty table, and fails at the end.
    fn with_each_table(&self, task: impl Fn(&str, &Table) -> Result<()>) -> Result<()> {
        let tables = if self.files.is_empty() {
            listing::installed(self.rules)
        } else {
            listing::in_files(&self.files, self.rules)
        };
        ensure!(!tables.is_empty(), "there is no table for these rules");
        let mut faulty = 0;
        for table in tables {
            match table.and_then(|NamedTable { name, table }| task(&name, &table).context(name)) {
                // With nobody to read the report, the exit status must still tell of every table.
                Err(error) if is_broken_pipe(&error) => {}
                Err(error) => {
                    log_line!("{error:#}");
                    faulty += 1;
                }
                Ok(()) => {}
            }
        }
        ensure!(faulty == 0, "faulty tables: {faulty}");
        Ok(())
    }
}
