//! Several threads neither hang nor prove anything that one thread contradicts.

use std::num::NonZero;
use std::sync::mpsc;
use std::time::Duration;

use crate::common::game;
use oanquan_engine::{Bounds, Cancel, Engine, Level, Limit};
use oanquan_rules::Game;

const RULE_SETS: [&str; 8] = [
    "standard",
    "folk",
    "quan-non",
    "english",
    "bac-bo",
    "dan=3,refill=end,direction=cw",
    "folk,dan=4,refill=lose,quan-pits=owner",
    "ending=pits-empty,chains=off,rows=split",
];
const NODES: u64 = 600_000;
/// Turns a hang into a failure. No search here needs a hundredth of it.
const PATIENCE: Duration = Duration::from_secs(300);

/// A game stopped at some ply. The toad's short sowings give it repetitions.
fn seeded_game(seed: u64) -> Game {
    let mut game = game(RULE_SETS[seed as usize % RULE_SETS.len()], "start", "");
    let level = [Level::Medium, Level::Easy, Level::Toad][seed as usize % 3];
    for _ in 0..seed * 7 % 31 {
        let Some(mv) = Engine::new().choose(&game, level, seed, &Cancel::default()) else { break };
        game.play(mv).expect("a legal move");
    }
    if game.is_over() {
        for _ in 0..3 {
            game.undo();
        }
    }
    game
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    let is_below = |lo: Option<i32>, hi: Option<i32>| lo.zip(hi).is_none_or(|(lo, hi)| lo <= hi);
    is_below(a.lo(), b.hi()) && is_below(b.lo(), a.hi())
}

/// Returns how many margins both searches prove exactly.
fn compare(game: &Game, threads: usize, nodes: u64) -> usize {
    let (limit, cancel) = (Limit::Nodes(nodes), &Cancel::default());
    let alone = Engine::new().analyse(game, limit, cancel);
    let mut engine = Engine::new();
    engine.set_threads(NonZero::new(threads).expect("some threads"));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a pool");
    let (shared, chosen) = pool.install(|| {
        let shared = engine.analyse(game, limit, cancel);
        (shared, engine.choose_within(game, Level::Master, 0, Limit::Nodes(nodes / 4), cancel))
    });
    assert!(chosen.is_some_and(|mv| game.legal_moves().contains(mv)), "{game:?}");
    assert_eq!(alone.len(), shared.len());
    let exact = alone.iter().zip(&shared).filter(|(alone, shared)| {
        assert!(overlap(alone.bounds, shared.bounds), "{alone:?} {shared:?} in {game:?}");
        alone.bounds.exact().is_some() && alone.bounds == shared.bounds
    });
    exact.count()
}

fn stress(games: impl Iterator<Item = Game>) -> usize {
    let exact = games.zip([2, 3, 4, 8, 2].into_iter().cycle()).map(|(game, threads)| {
        let (sender, receiver) = mpsc::channel();
        let name = format!("{threads} threads in {game:?}");
        std::thread::spawn(move || sender.send(compare(&game, threads, NODES)));
        receiver.recv_timeout(PATIENCE).unwrap_or_else(|error| panic!("{error}: {name}"))
    });
    exact.sum()
}

#[test]
fn threads_agree_with_one_thread() {
    let positions = std::env::var("OANQUAN_SAMPLE").map_or(8, |it| it.parse().expect("a number"));
    // The prover once spun here.
    let spun = game("standard", "start", "3R 1R");
    let exact = stress([spun].into_iter().chain((0..positions).map(seeded_game)));
    assert!(exact as u64 > positions, "only {exact} margins were exact both ways");
}
