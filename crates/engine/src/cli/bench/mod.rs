//! `bench`: rates, and a node count that changes whenever the search does.

mod plain;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Game, Position, Preset, Rules};

use super::perft::perft;
use super::support::say;
use crate::budget::Budget;
use crate::prover::{Prover, Purpose};
use crate::search::{Search, Wanted};
use crate::table::Tables;
use crate::{Cancel, Limit};

const PERFT_DEPTH: u8 = 8;
/// The two loops take turns, and each is credited with its best time.
const PERFT_ROUNDS: usize = 5;
const SEARCH_DEPTH: u8 = 12;
const MAX_PROOF_NODES: u64 = 1 << 20;

pub(super) fn run() -> Result<()> {
    compare_perft()?;
    let standard = Tables::for_rules(Rules::STANDARD, &[]);
    let nodes = prove("South wins, without tables", 1, &Tables::default())?
        + prove("South wins, with tables", 1, &standard)?
        + prove("South wins by 12, without tables", 12, &Tables::default())?
        + search()?;
    say!("nodes {nodes}");
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn millions_a_second(count: u64, time: Duration) -> f64 {
    count as f64 / time.as_secs_f64() / 1e6
}

fn compare_perft() -> Result<()> {
    let start = Position::start(Rules::STANDARD);
    let moves = (1..=PERFT_DEPTH).map(|depth| plain::perft(depth).leaves).sum();
    let mut best = [Duration::MAX; 2];
    for _ in 0..PERFT_ROUNDS {
        let (expected, plain) = timed(|| plain::perft(black_box(PERFT_DEPTH)));
        let (found, tuned) = timed(|| perft(black_box(&start), PERFT_DEPTH, &Cancel::default()));
        ensure!(found == Some(expected), "perft and the plain loop disagree");
        best = [best[0].min(plain), best[1].min(tuned)];
    }
    let [plain, tuned] = best.map(|time| millions_a_second(moves, time));
    say!("perft {PERFT_DEPTH}, plain loop: {plain:.1} million moves a second");
    say!(
        "perft {PERFT_DEPTH}, rules crate: {tuned:.1} million moves a second, {:.2} times as many",
        tuned / plain
    );
    Ok(())
}

fn prove(name: &str, margin: i16, tables: &Tables) -> Result<u64> {
    let game = Game::new(Rules::STANDARD);
    let budget = &mut Budget::new(Limit::Nodes(MAX_PROOF_NODES), &Cancel::default());
    let prover = Prover::new(&game, Purpose::Bounds, tables, Prover::memory_for(budget), 1);
    let (answer, time) = timed(|| prover.settle(game.position(), margin, budget));
    answer.ok().and_then(|answer| answer.mv).with_context(|| format!("no proof: {name}"))?;
    report(&format!("proof that {name}"), budget.spent(), time)
}

fn search() -> Result<u64> {
    let budget = &mut Budget::new(Limit::Infinite, &Cancel::default());
    let ((), time) = timed(|| {
        for preset in Preset::ALL {
            let (game, tables) =
                (Game::new(preset.rules()), Tables::for_rules(preset.rules(), &[]));
            let moves: Vec<_> = game.legal_moves().collect();
            let mut search = Search::informed(&game, &tables, u64::MAX);
            search.deepen(game.position(), &moves, SEARCH_DEPTH, Wanted::Best, budget);
        }
    });
    report(&format!("alpha-beta to depth {SEARCH_DEPTH} under each preset"), budget.spent(), time)
}

fn report(name: &str, nodes: u64, time: Duration) -> Result<u64> {
    say!("{name}: {nodes} nodes, {:.2} million a second", millions_a_second(nodes, time));
    Ok(nodes)
}
