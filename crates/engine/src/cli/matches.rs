//! `match`: two players, each opening from both sides.

use anyhow::Result;
use clap::{Args, value_parser};
use oanquan_rules::{Move, Rules, Status};

use super::common::{Threads, engine_with_cached_tables, print_line, with_progress_bar};
use crate::Limit;
use crate::animal::habit::Habit;
use crate::arena::habits::{Habits, Share};
use crate::arena::lengths::Lengths;
use crate::arena::player::{EnginePlayer, PlayerKind};
use crate::arena::score::{Counts, Score};
use crate::arena::{GameResult, Match};

#[derive(Args)]
pub(super) struct Options {
    /// A level, an animal, `random` or `baseline:DEPTH`. The score is this player's.
    a: PlayerKind,
    /// Its opponent.
    b: PlayerKind,
    /// The rule set.
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Play so many games, rounded up to whole pairs. By default, each two-ply opening from both sides.
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Decides the order of the openings and the players' choices.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Limit each of a level's moves to so many nodes, in place of its own budget.
    #[arg(long)]
    nodes: Option<u64>,
    /// Also print each game's moves and count.
    #[arg(long)]
    verbose: bool,
    /// Also print how often each player does what each animal is known for.
    #[arg(long)]
    habits: bool,
    /// Also print how long the games lasted.
    #[arg(long)]
    lengths: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let &Options { a, b, rules, games, seed, nodes, verbose, habits, lengths, threads } = options;
    threads.start()?;
    let engine = &engine_with_cached_tables();
    let [first, second] =
        [a, b].map(|kind| EnginePlayer { kind, engine, limit: nodes.map(Limit::Nodes) });
    let reviewer = habits.then_some(engine);
    let contest = Match { players: [&first, &second], rules, games, seed, reviewer };
    let results = with_progress_bar(|progress| contest.play(progress))?;

    if verbose {
        for result in &results {
            let moves: Vec<_> = result.moves.iter().map(Move::to_string).collect();
            let status = Status::Over(result.outcome);
            print_line!("{a} as {}: {}: {status}", result.side, moves.join(" "));
        }
    }
    print_line!("{a} against {b} under {rules}");
    print_score(&Score::of(&results.iter().map(GameResult::margin).collect::<Vec<_>>()))?;
    if lengths {
        print_line!("{}", results.iter().map(|result| result.moves.len()).collect::<Lengths>());
    }
    for (index, player) in [a, b].iter().enumerate() {
        if let Some(habits) = Habits::in_match(&results, index) {
            print_line!("habits of {player}: {}", habits_text(&habits));
        }
    }
    Ok(())
}

fn print_score(Score { games, pairs, share, interval }: &Score) -> Result<()> {
    let Counts { won, drawn, lost } = games;
    print_line!("games {}: won {won}, drawn {drawn}, lost {lost}", games.total());
    print_line!("pairs {}: above half {}, below half {}", pairs.total(), pairs.won, pairs.lost);
    let [share, low, high] = [*share, interval[0], interval[1]].map(|share| 100.0 * share);
    print_line!("score {share:.1}% (95% interval {low:.1}% to {high:.1}%)");
    Ok(())
}

fn habits_text(habits: &Habits) -> String {
    let share_text = |name: &str, Share { times, chances }| match chances {
        0 => format!("{name} -"),
        _ => format!("{name} {:.1}%", 100.0 * f64::from(times) / f64::from(chances)),
    };
    let followed = Habit::ALL.iter().zip(habits.followed);
    let texts =
        followed.map(|(habit, share)| share_text(&format!("{habit:?}").to_lowercase(), share));
    texts.chain([share_text("slips", habits.slips)]).collect::<Vec<_>>().join(", ")
}
