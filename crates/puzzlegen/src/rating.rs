//! How hard a puzzle is likely to be. The weights are a judgement, not a fit to players' results.

use oanquan_engine::{Cancel, Engine, Level};
use oanquan_rules::Game;

use crate::solution::Solution;

const EASIEST: u32 = 400;
const PER_MOVE_OF_DEPTH: u32 = 200;
const PER_DROP: u32 = 5;
const MAX_DROPS: u32 = 40;
/// A level, how often it tries, and what it adds if it always fails.
const SOLVERS: [(Level, u32, u32); 3] =
    [(Level::Easy, 32, 200), (Level::Medium, 32, 300), (Level::Hard, 6, 300)];

pub(crate) fn rate(solution: &Solution) -> u16 {
    let depth = PER_MOVE_OF_DEPTH * u32::from(solution.depth - 1);
    let counting = PER_DROP * solution.most_drops().min(MAX_DROPS);
    let failures = SOLVERS.map(|(level, tries, weight)| {
        let failed = (0..tries).filter(|&seed| !solves(&solution.game, level, seed.into()));
        weight * failed.count() as u32 / tries
    });
    (EASIEST + depth + counting + failures.iter().sum::<u32>()) as u16
}

/// Whether a level finds every one of the solver's moves.
pub(crate) fn solves(line: &Game, level: Level, seed: u64) -> bool {
    let (mut engine, cancel) = (Engine::new(), Cancel::default());
    let mut game = Game::from_position(*line.start());
    line.moves().iter().enumerate().all(|(ply, &mv)| {
        let is_found =
            ply % 2 == 1 || engine.choose_patiently(&game, level, seed, &cancel) == Some(mv);
        is_found && game.play(mv).is_ok()
    })
}
