//! `cost`: the Master's longest move, as a multiple of a search of a million nodes, or a level's
//! dearest move for each number of players.

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use oanquan_rules::Rules;
use oanquan_rules::ring::Players;

use super::common::{engine_with_cached_tables, print_line, rules_for_two};
use super::progress::{with_meter, with_progress};
use crate::Level;
use crate::animal::Animal;
use crate::arena::openings::game_seed;
use crate::bench::cost::Cost;
use crate::bench::levels::MoveCost;
use crate::sample::Sample;

const GAMES: usize = 8;

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard", value_parser = rules_for_two)]
    rules: Rules,
    /// Time the Master in so many endgames, evenly spaced through eight games of the census.
    #[arg(long, default_value = "24", value_parser = value_parser!(u32).range(1..))]
    endgames: u32,
    /// Decides the games.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// In place of the Master, measure this level's moves in eight games each for two, three and four.
    #[arg(long, conflicts_with = "endgames")]
    level: Option<Level>,
}

pub(super) fn run(&Options { rules, endgames, seed, level }: &Options) -> Result<()> {
    if let Some(level) = level {
        return compare_boards(level, rules, seed);
    }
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

fn compare_boards(level: Level, rules: Rules, seed: u64) -> Result<()> {
    let animal = Animal::of(level).context("to measure the Master, leave --level out")?;
    let seeds: Vec<_> = (0..GAMES).map(|game| game_seed(seed, game)).collect();
    let for_two = with_meter("playing", |_| MoveCost::for_two(animal, rules, &seeds))?;
    print_line!("2 players: {}", cost_text(for_two));
    for players in Players::ALL {
        let cost = with_meter("playing", |_| MoveCost::in_ring(level, rules, players, &seeds))?;
        let (count, ratio) = (players.count(), cost.time.div_duration_f64(for_two.time));
        print_line!("{count} players: {}, {ratio:.1} times as long", cost_text(cost));
    }
    Ok(())
}

fn cost_text(MoveCost { nodes, time }: MoveCost) -> String {
    format!("at most {nodes} nodes and {:.3} ms", 1000.0 * time.as_secs_f64())
}
