//! What several subcommands share: printing, `--threads`, progress bars and the cached tables.

use std::io::{self, ErrorKind};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::machine::MAX_THREADS;
use crate::progress::Progress;
use crate::{Engine, cache_dir};

/// Prints a line, and returns an error where `println!` would panic.
macro_rules! print_line {
    ($($part:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout(), $($part)*)?
    }};
}
pub(super) use print_line;

/// Whether the program that read our output has closed it, as `head` does.
pub(super) fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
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
        eprintln!("warning: left unused: {error}");
    }
    engine
}

/// A bar on standard error, shown only on a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Shows a bar while a job runs.
pub(super) fn with_progress_bar<T>(job: impl FnOnce(Progress) -> T) -> T {
    let bar = progress_bar(1);
    let result = job(&|done, total| {
        bar.update(|state| {
            state.set_len(total);
            // Threads may report out of order.
            state.set_pos(state.pos().max(done));
        });
    });
    bar.finish_and_clear();
    result
}
