//! `match`: two players, each opening from both sides.

mod ring;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use oanquan_rules::ring::AnyRules;
use oanquan_rules::{Move, Rules, Status};

use super::common::{Threads, engine_with_cached_tables, log_line, print_line};
use super::progress::{Meter, with_meter};
use crate::animal::habit::Habit;
use crate::arena::habits::{Habits, Share};
use crate::arena::lengths::Lengths;
use crate::arena::outside::OutsidePlayer;
use crate::arena::player::{EnginePlayer, Entrant, Player};
use crate::arena::records::RecordDirectory;
use crate::arena::score::{Counts, Score};
use crate::arena::{Ending, FinishedGame, GameResult, Match};
use crate::{Engine, Limit};

const MAX_MOVE_TIME_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Args)]
pub(super) struct Options {
    /// A level, an animal, `random`, `baseline:DEPTH`, or an outside program, as in
    /// "cmd:python3 bot.py". The score is this player's.
    a: Entrant,
    /// Its opponent.
    b: Entrant,
    /// With players=3 or players=4 in the rules, more players, up to one for each seat.
    #[arg(num_args = 0..=2)]
    more: Vec<Entrant>,
    /// The rule set.
    #[arg(long, default_value = "standard")]
    rules: AnyRules,
    /// Play so many games, rounded up to whole pairs. By default, each two-ply opening from both sides.
    /// For three or four, rounded up to whole passes through the seatings, and by default 504.
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// For three or four, begin each game with so many random plies. By default, one for each seat.
    #[arg(long, value_name = "PLIES")]
    opening: Option<u8>,
    /// Decides the order of the openings and the players' choices.
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Limit each of a level's moves to so many nodes, in place of its own budget.
    #[arg(long)]
    nodes: Option<u64>,
    /// An outside program that takes more milliseconds than this for a move forfeits the game.
    #[arg(long, value_name = "MS", default_value = "10000", value_parser = value_parser!(u64).range(1..=MAX_MOVE_TIME_MS))]
    movetime: u64,
    /// Write each game to this directory, numbered on from any games that are there.
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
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
    options.threads.start()?;
    match options.rules {
        AnyRules::Two(rules) => run_for_two(options, rules),
        AnyRules::Ring(rules) => ring::run(options, rules),
    }
}

fn run_for_two(options: &Options, rules: Rules) -> Result<()> {
    ensure!(
        options.more.is_empty(),
        "more than two players need players=3 or players=4 in --rules"
    );
    ensure!(options.opening.is_none(), "--opening needs players=3 or players=4 in --rules");
    let &Options { games, seed, verbose, habits, lengths, .. } = options;
    let names = &[&options.a, &options.b].map(Entrant::to_string);
    let records = options.records.as_deref().map(RecordDirectory::open).transpose()?;
    let engine = &engine_with_cached_tables();
    let [first, second] = [&options.a, &options.b].map(|entrant| options.player(entrant, engine));
    let reviewer = habits.then_some(engine);
    let contest = Match { players: [&*first, &*second], rules, games, seed, reviewer };
    let results = with_meter("games", |meter| {
        let log = Log { meter, names, records, has_shown_errors: Default::default() };
        contest.play(&|done, total| meter.count(done, total), |finished| log.note(finished))
    })?;

    let [a, b] = names;
    if verbose {
        for result in &results {
            let moves: Vec<_> = result.moves.iter().map(Move::to_string).collect();
            let ending = match &result.ending {
                Ending::Counted(outcome) => Status::Over(*outcome).to_string(),
                Ending::Forfeited(side, offence) => format!("{side} forfeits: {offence}"),
            };
            print_line!("{a} as {}: {}: {ending}", result.side, moves.join(" "));
        }
    }
    print_line!("{a} against {b} under {rules}");
    print_score(&Score::of(&results.iter().map(GameResult::margin).collect::<Vec<_>>()))?;
    if lengths {
        print_line!("{}", results.iter().map(|result| result.moves.len()).collect::<Lengths>());
    }
    for (player, name) in names.iter().enumerate() {
        if let Some(habits) = Habits::in_match(&results, player) {
            let (followed, slips) = (followed_texts(&habits), share_text("slips", habits.slips));
            print_line!("habits of {name}: {}, {slips}", followed.join(", "));
        }
        print_forfeits(&results, player, name)?;
    }
    Ok(())
}

impl Options {
    fn player<'a>(&self, entrant: &'a Entrant, engine: &'a Engine) -> Box<dyn Player + 'a> {
        match entrant {
            &Entrant::BuiltIn(kind) => {
                Box::new(EnginePlayer { kind, engine, limit: self.nodes.map(Limit::Nodes) })
            }
            Entrant::Outside(command) => {
                Box::new(OutsidePlayer { command, move_time: Duration::from_millis(self.movetime) })
            }
        }
    }
}

/// Writes each game's record, and reports each forfeit on standard error, as the game ends.
struct Log<'a> {
    meter: &'a Meter,
    names: &'a [String; 2],
    records: Option<RecordDirectory>,
    /// A player's own errors are shown once, as a broken program repeats them in every game.
    has_shown_errors: [AtomicBool; 2],
}

impl Log<'_> {
    fn note(&self, finished: &FinishedGame) -> Result<()> {
        let written = self.records.as_ref().map(|records| records.write(finished, self.names));
        let file = written.transpose()?.map(|path| format!(" ({})", path.display()));
        let FinishedGame { number, result, last_errors, .. } = finished;
        let Ending::Forfeited(side, offence) = &result.ending else { return Ok(()) };
        let player = result.player_on(*side);
        self.meter.suspend(|| {
            let (file, name) = (file.unwrap_or_default(), &self.names[player]);
            log_line!("game {number}{file}: {name} forfeits as {side}: {offence}");
            if !last_errors.is_empty() && !self.has_shown_errors[player].swap(true, Relaxed) {
                log_line!("  its standard error ended:\n  | {}", last_errors.join("\n  | "));
            }
        });
        Ok(())
    }
}

fn print_forfeits(results: &[GameResult], player: usize, name: &str) -> Result<()> {
    let mut forfeits = (1..).zip(results).filter_map(|(number, result)| match &result.ending {
        Ending::Forfeited(side, offence) if result.player_on(*side) == player => {
            Some((number, offence))
        }
        _ => None,
    });
    if let Some((number, offence)) = forfeits.next() {
        let count = 1 + forfeits.count();
        print_line!("forfeits by {name}: {count}; first in game {number}, where {offence}");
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

fn followed_texts(habits: &Habits) -> Vec<String> {
    let followed = Habit::ALL.iter().zip(habits.followed);
    followed.map(|(habit, share)| share_text(&format!("{habit:?}").to_lowercase(), share)).collect()
}

fn share_text(name: &str, Share { times, chances }: Share) -> String {
    match chances {
        0 => format!("{name} -"),
        _ => format!("{name} {:.1}%", 100.0 * f64::from(times) / f64::from(chances)),
    }
}
