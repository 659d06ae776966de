//! `census`: the share of the endgames of ordinary games whose result the Master proves.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::Rules;

use super::common::{Threads, engine_with_cached_tables, print_line, with_progress_bar};
use crate::census::Census;

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Take every endgame of so many games: a random two-ply opening, then medium or hard on each side.
    #[arg(long, default_value = "200", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Decides the games.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Also print each endgame that stays open.
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let &Options { rules, games, seed, verbose, threads } = options;
    threads.start()?;
    let engine = engine_with_cached_tables();
    let census =
        with_progress_bar(|progress| Census::take(&engine, rules, games as usize, seed, progress))?;
    if verbose {
        for (position, bounds) in &census.open {
            print_line!("open {position} {bounds}");
        }
    }
    let (proved, endgames) = (census.proved(), census.endgames);
    let percent = 100.0 * proved as f64 / endgames.max(1) as f64;
    print_line!("proved {proved} of {endgames} endgames ({percent:.2}%)");
    Ok(())
}
