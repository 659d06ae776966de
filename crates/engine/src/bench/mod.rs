//! A fixed workload that times the rules and the searches.

pub(crate) mod cost;
pub(crate) mod levels;
mod plain;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Game, Position, Preset, Rules};

use crate::budget::Budget;
use crate::perft::perft;
use crate::prover::{Prover, Purpose};
use crate::search::{Search, Wanted};
use crate::table::Tables;
use crate::{Cancel, Limit};

pub(crate) const PERFT_DEPTH: u8 = 8;
/// The two loops take turns, and each is credited with its best time.
const PERFT_ROUNDS: usize = 5;
const SEARCH_DEPTH: u8 = 12;
const MAX_PROOF_NODES: u64 = 1 << 20;

/// The result of one part of the workload.
pub(crate) enum Measurement {
    /// The time that the same moves take in the plain loop and in the rules crate.
    Perft {
        moves: u64,
        plain_loop: Duration,
        rules_crate: Duration,
    },
    Search {
        name: String,
        nodes: u64,
        time: Duration,
    },
}

/// Reports each part as it ends. Returns the nodes of all the searches, a count that changes
/// whenever a search does.
pub(crate) fn run(mut report: impl FnMut(&Measurement) -> Result<()>) -> Result<u64> {
    let mut total_nodes = 0;
    let mut add = |measurement: Measurement| {
        if let Measurement::Search { nodes, .. } = measurement {
            total_nodes += nodes;
        }
        report(&measurement)
    };
    add(compare_perft()?)?;
    let standard = Tables::for_rules(Rules::STANDARD, &[]);
    add(prove("South wins, without tables", 1, &Tables::default())?)?;
    add(prove("South wins, with tables", 1, &standard)?)?;
    add(prove("South wins by 12, without tables", 12, &Tables::default())?)?;
    add(search())?;
    Ok(total_nodes)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn compare_perft() -> Result<Measurement> {
    let start = Position::start(Rules::STANDARD);
    let moves = (1..=PERFT_DEPTH).map(|depth| plain::perft(depth).leaves).sum();
    let mut best = [Duration::MAX; 2];
    for _ in 0..PERFT_ROUNDS {
        let (expected, plain) = timed(|| plain::perft(black_box(PERFT_DEPTH)));
        let (found, tuned) = timed(|| perft(black_box(&start), PERFT_DEPTH, &Cancel::default()));
        ensure!(found == Some(expected), "perft and the plain loop disagree");
        best = [best[0].min(plain), best[1].min(tuned)];
    }
    let [plain_loop, rules_crate] = best;
    Ok(Measurement::Perft { moves, plain_loop, rules_crate })
}

fn prove(name: &str, margin: i16, tables: &Tables) -> Result<Measurement> {
    let game = Game::new(Rules::STANDARD);
    let budget = &mut Budget::new(Limit::Nodes(MAX_PROOF_NODES), &Cancel::default());
    let prover = Prover::new(&game, Purpose::Bounds, tables, Prover::transpositions_for(budget), 1);
    let (answer, time) = timed(|| prover.settle(game.position(), margin, budget));
    answer.ok().and_then(|answer| answer.mv).with_context(|| format!("no proof: {name}"))?;
    Ok(Measurement::Search { name: format!("proof that {name}"), nodes: budget.spent(), time })
}

fn search() -> Measurement {
    let budget = &mut Budget::new(Limit::Infinite, &Cancel::default());
    let ((), time) = timed(|| {
        for preset in Preset::ALL {
            let (game, tables) =
                (Game::new(preset.rules()), Tables::for_rules(preset.rules(), &[]));
            let moves: Vec<_> = game.legal_moves().collect();
            let mut search = Search::with_tables(&game, &tables, u64::MAX);
            search.deepen(game.position(), &moves, SEARCH_DEPTH, Wanted::Best, budget);
        }
    });
    let name = format!("alpha-beta to depth {SEARCH_DEPTH} under each preset");
    Measurement::Search { name, nodes: budget.spent(), time }
}
