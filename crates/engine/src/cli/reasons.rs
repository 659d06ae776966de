//! `reasons`: the share of mistakes for which a review finds a reason.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::Rules;

use super::common::{Threads, engine_with_cached_tables, print_line, rules_for_two};
use super::progress::with_progress;
use super::words::remark;
use crate::reasons::{Figures, JudgedGame, judge_games};
use crate::{Grade, Judgement};

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard", value_parser = rules_for_two)]
    rules: Rules,
    /// Review so many games of easy against medium, who take turns to start.
    #[arg(long, default_value = "200", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Decides the games.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Also print each game, and each remark on a move with its position and lines.
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(&Options { rules, games, seed, verbose, threads }: &Options) -> Result<()> {
    threads.start()?;
    let engine = engine_with_cached_tables();
    let games = with_progress("games", |progress| {
        judge_games(&engine, rules, games as usize, seed, progress)
    })?;
    if verbose {
        games.iter().try_for_each(print_game)?;
    }
    let figures = Figures::of(&games);
    let Figures { moves, mistakes, .. } = figures;
    print_line!("games {}, moves {moves}", games.len());
    let grades = figures.grades.iter().map(|(grade, count)| format!("{} {count}", grade.name()));
    print_line!("{}; finds {}", grades.collect::<Vec<_>>().join(", "), figures.finds);
    print_line!("moves proved: {}", share(figures.proved_moves, moves));
    print_line!("mistakes and blunders proved: {}", share(figures.proved_mistakes, mistakes));
    print_line!("with only one best move: {}", share(figures.only_best, mistakes));
    print_line!("with a reason: {}", share(figures.causes.values().sum(), mistakes));
    for (name, &count) in &figures.causes {
        print_line!("  {name}: {}", share(count, mistakes));
    }
    print_line!(
        "reasons at most 3 plies on: {}",
        share(figures.near, figures.causes.values().sum())
    );
    let explained = figures.different.values().filter(|&&has_cause| has_cause).count();
    print_line!("different ones with a reason: {}", share(explained, figures.different.len()));
    print_line!("losers shown a mistake: {}", share(figures.losers_told, figures.losers));
    print_line!("reasons and merits replayed, all true: {}", figures.replayed);
    print_line!("nodes a move: {}", figures.nodes / moves.max(1) as u64);
    Ok(())
}

fn print_game(JudgedGame { game, judgements, .. }: &JudgedGame) -> Result<()> {
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    print_line!("game {}: {}", moves.join(" "), game.status());
    for ((ply, position), judgement) in (1..).zip(game.positions()).zip(judgements) {
        let Some(remark) = remark(judgement) else { continue };
        let Judgement { played, best, line, better_line, grade, .. } = judgement;
        print_line!("{ply:>3}. {position}: {} is {remark}", played.mv);
        if *grade > Grade::Best {
            for (it, line) in [(played, line), (best, better_line)] {
                print_line!("     {} {line:?} {} estimate {}", it.mv, it.bounds, it.estimate);
            }
        }
    }
    Ok(())
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
