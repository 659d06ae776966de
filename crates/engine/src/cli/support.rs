//! What several subcommands need: files, memory, progress bars and the cached tables.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Engine, cache_dir};

/// Prints a line, and fails where `println!` would panic.
macro_rules! say {
    ($($part:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout(), $($part)*)?
    }};
}
pub(super) use say;

pub(super) const MAX_THREADS: u16 = 256;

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
        eprintln!("warning: left unused: {error}");
    }
    engine
}

/// Replaces a file whole or not at all.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now where [`write_file`] would fail after long work.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a directory", path.display());
    let trial = AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard);
    trial.with_context(|| format!("cannot write {}", path.display()))
}

pub(super) fn check_memory(what: &str, bytes: u64) -> Result<()> {
    // Where the system does not tell, the work goes ahead.
    let Ok(mut system) = sysinfo::System::new() else { return Ok(()) };
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let available = system.available_memory().min(limit);
    ensure!(
        bytes <= available,
        "{what} needs {} MiB of memory, and {} MiB are available",
        bytes >> 20,
        available >> 20
    );
    Ok(())
}

/// A bar on standard error, shown only on a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
