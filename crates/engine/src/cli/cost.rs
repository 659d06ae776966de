//! `cost`: the Master's longest move, as a multiple of a search of a million nodes.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::Rules;

use super::common::{engine_with_cached_tables, print_line};
use super::progress::with_progress;
use crate::bench::cost::Cost;
use crate::sample::Sample;

const GAMES: usize = 8;

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Time the Master in so many endgames, evenly spaced through eight games of the census.
    #[arg(long, default_value = "24", value_parser = value_parser!(u32).range(1..))]
    endgames: u32,
    /// Decides the games.
    #[arg(long, default_value = "0")]
    seed: u64,
}

pub(super) fn run(&Options { rules, endgames, seed }: &Options) -> Result<()> {
    let engine = &mut engine_with_cached_tables();
    let mut sample = with_progress("games", |it| Sample::play(rules, GAMES, seed, it))?;
    sample.thin_to(endgames as usize);
    let cost = with_progress("searches", |progress| Cost::measure(engine, &sample, progress))?;
    let longest = cost.longest_move.as_secs_f64();
    print_line!("longest of {} moves: {longest:.2} s, in {}", sample.len(), cost.position);
    for (command, time) in ["go", "analyse"].into_iter().zip(cost.references) {
        let time = time.as_secs_f64();
        let ratio = match time > 0.0 {
            true => format!("the longest move is {:.1} times that", longest / time),
            false => "too short to compare".into(),
        };
        print_line!("{command} nodes 1000000 there: {time:.2} s; {ratio}");
    }
    Ok(())
}
