//! What several subcommands share: printing, `--rules`, `--threads`, the cached tables and a
//! record's terms.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use oanquan_rules::ring::AnyRules;
use oanquan_rules::{Record, Rules, Termination, Terms, TermsError};

use crate::machine::MAX_THREADS;
use crate::{Engine, cache_dir};

/// Prints a line, and returns an error where `println!` would panic.
macro_rules! print_line {
    ($($part:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout(), $($part)*)?
    }};
}
pub(super) use print_line;

/// Prints a line on standard error. With nobody to read it the work goes on, where `eprintln!`
/// would panic.
macro_rules! log_line {
    ($($part:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stderr(), $($part)*).ok();
    }};
}
pub(super) use log_line;

/// Whether the program that read our output has closed it, as `head` does.
pub(super) fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Reads the `--rules` of a subcommand that has no use for three or four players.
pub(super) fn rules_for_two(text: &str) -> Result<Rules> {
    match text.parse()? {
        AnyRules::Two(rules) => Ok(rules),
        AnyRules::Ring(_) => bail!("this command is only for two players"),
    }
}

#[derive(Args, Clone, Copy)]
pub(super) struct Threads {
    /// How many threads to use. By default, every core.
    #[arg(long, value_parser = value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts the threads, and returns their number.
    pub(super) fn start(self) -> Result<usize> {
        let count = self.threads.map_or(0, usize::from);
        rayon::ThreadPoolBuilder::new().num_threads(count).build_global()?;
        Ok(rayon::current_num_threads())
    }
}

/// An engine with the tables of the cache directory. Those that cannot be used are reported.
pub(super) fn engine_with_cached_tables() -> Engine {
    let mut engine = Engine::new();
    for error in cache_dir().map(|directory| engine.load_tables(&directory)).unwrap_or_default() {
        log_line!("warning: left unused: {error}");
    }
    engine
}

/// A record's terms and termination. A tag that cannot be read is reported and left aside, as other
/// programs put other things in tags of these names.
pub(super) fn read_terms(record: &Record, path: &Path) -> (Terms, Option<Termination>) {
    let warn = |error: &TermsError| {
        log_line!("warning: {}: left aside: {error}", path.display());
    };
    let without = |name| {
        let mut record = record.clone();
        record.remove_tag(name);
        record.terms().inspect_err(warn).unwrap_or_default()
    };
    let terms = Terms { swap: without("HeadStart").swap, head_start: without("Swap").head_start };
    (terms, record.termination().inspect_err(warn).unwrap_or_default())
}
