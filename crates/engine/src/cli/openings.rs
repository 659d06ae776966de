//! `openings`: writes the values of the first three plies.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::common::Threads;
use super::progress::with_progress;
use crate::files::{check_writable, write_file};
use crate::openings::build::{NODES, build_openings};

#[derive(Args)]
pub(super) struct Options {
    /// The file to write.
    #[arg(long)]
    out: PathBuf,
    /// The most nodes that the prover spends on each preset. A single change gets a quarter.
    #[arg(long, default_value_t = NODES)]
    nodes: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<()> {
    check_writable(&options.out)?;
    options.threads.start()?;
    let text = with_progress("rule sets", |progress| build_openings(options.nodes, progress))?;
    write_file(&options.out, text.as_bytes())
}
