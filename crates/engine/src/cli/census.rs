//! `census`: the share of the endgames of ordinary games whose result the Master proves.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::{Game, Rules};
use rayon::prelude::*;

use super::contest::openings;
use super::support::{Threads, engine_with_cached_tables, progress_bar, say};
use crate::budget::Budget;
use crate::key::mix;
use crate::master::{Master, NODES, OVERTIME_NODES, is_endgame};
use crate::{Cancel, Engine, Level, Limit};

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
    options.threads.start()?;
    let tables = &engine_with_cached_tables().tables_for(options.rules);
    let cancel = &Cancel::default();
    let bar = progress_bar(options.games.into());
    let openings = openings(options.rules, options.seed);
    let games = (0..options.games as usize).into_par_iter().with_max_len(1).map(|number| {
        let mut game = Game::new(options.rules);
        openings[number % openings.len()].into_iter().try_for_each(|mv| game.play(mv).map(drop))?;
        let seed = mix(options.seed) ^ number as u64;
        let levels = [number % 2, number / 2 % 2].map(|bit| [Level::Medium, Level::Hard][bit]);
        let (mut endgames, mut open) = (0, Vec::new());
        while let Some(mv) =
            Engine::new().choose(&game, levels[game.position().turn()], seed, cancel)
        {
            if is_endgame(game.position()) {
                let master =
                    Master { game: &game, tables, threads: 1, overtime_nodes: OVERTIME_NODES };
                let (_, root) = master.prove_result(&mut Budget::new(Limit::Nodes(NODES), cancel));
                endgames += 1;
                open.extend(
                    (!root.bounds.settles_result()).then_some((root.position, root.bounds)),
                );
            }
            game.play(mv)?;
        }
        bar.inc(1);
        Ok((endgames, open))
    });
    let (endgames, open): (Vec<usize>, Vec<_>) =
        games.collect::<Result<Vec<_>>>()?.into_iter().unzip();
    bar.finish_and_clear();
    let (endgames, open) = (endgames.iter().sum::<usize>(), open.concat());
    for (position, bounds) in open.iter().filter(|_| options.verbose) {
        say!("open {position} {bounds}");
    }
    let proved = endgames - open.len();
    say!(
        "proved {proved} of {endgames} endgames ({:.2}%)",
        100.0 * proved as f64 / endgames.max(1) as f64
    );
    Ok(())
}
