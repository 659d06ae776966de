//! `census`: the share of the endgames of ordinary games whose result the Master proves.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::Rules;

use super::common::{Threads, engine_with_cached_tables, print_line, rules_for_two};
use super::progress::with_progress;
use crate::census::Census;
use crate::sample::Sample;

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard", value_parser = rules_for_two)]
    rules: Rules,
    /// Take every endgame of so many games: a random two-ply opening, then medium or hard on each side.
    #[arg(long, default_value = "200", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Take at most so many of those endgames, evenly spaced. One that stays open takes a second or more.
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    endgames: Option<u32>,
    /// Decides the games.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Also print each endgame that stays open.
    #[arg(long)]
    verbose: bool,
    /// Also print how long the games lasted.
    #[arg(long)]
    lengths: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let &Options { rules, games, endgames, seed, verbose, lengths, threads } = options;
    threads.start()?;
    let engine = engine_with_cached_tables();
    let mut sample =
        with_progress("games", |progress| Sample::play(rules, games as usize, seed, progress))?;
    if lengths {
        print_line!("{}", sample.lengths());
    }
    sample.thin_to(endgames.map_or(usize::MAX, |most| most as usize));
    let census =
        with_progress("endgames", |progress| Census::take(&engine, rules, &sample, progress));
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
