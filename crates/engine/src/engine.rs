use oanquan_rules::{Game, Move};

use crate::budget::Budget;
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::style::{Style, rng_for, shuffled_moves};
use crate::{Bounds, Cancel, Level, Limit, MoveAnalysis};

/// About a second on one core.
const MASTER_NODES: u64 = 3_000_000;

/// Chooses and analyses moves. It remembers nothing of one search in the next.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Engine {}

impl Engine {
    /// An engine. This is cheap: memory is taken only during a search.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that `level` plays; none just when the game is over.
    ///
    /// Once cancelled, it soon returns the best move that it has found.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Move> {
        self.choose_within(game, level, seed, Limit::Nodes(MASTER_NODES), cancel)
    }

    /// As [`Self::choose`], with a limit in place of the level's own.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limit: Limit,
        cancel: &Cancel,
    ) -> Option<Move> {
        let budget = &mut Budget::new(limit, cancel);
        match level {
            Level::Easy => Style::EASY.choose(game, seed, budget),
            Level::Medium => Style::MEDIUM.choose(game, seed, budget),
            Level::Hard => Style::HARD.choose(game, seed, budget),
            Level::Master => {
                let moves = shuffled_moves(game, &mut rng_for(game, seed));
                if moves.len() < 2 {
                    return moves.first().copied();
                }
                let mut search = Search::new(game, budget.expected_nodes());
                let scored = search.deepen(&moves, MAX_DEPTH, Wanted::Best, budget);
                scored.first().map(|best| best.mv)
            }
        }
    }

    /// Proved bounds and an estimate for each legal move, in the order `1R 1L … 5L`.
    pub fn analyse(&mut self, game: &Game, limit: Limit, cancel: &Cancel) -> Vec<MoveAnalysis> {
        let budget = &mut Budget::new(limit, cancel);
        let moves: Vec<_> = game.legal_moves().collect();
        let mut search = Search::new(game, budget.expected_nodes());
        let mut scored = search.deepen(&moves, MAX_DEPTH, Wanted::All, budget);
        scored.sort_by_key(|scored| scored.mv);
        let analyses = scored.into_iter().map(|scored| {
            let mut next = game.clone();
            let outcome = next.play(scored.mv).ok().and_then(|_| next.status().outcome());
            let margin = outcome.map(|outcome| outcome.margin(game.position().turn()) as i16);
            let bounds = margin.map_or(Bounds::UNKNOWN, Bounds::exactly);
            MoveAnalysis { mv: scored.mv, bounds, estimate: margin_of(scored.value) }
        });
        analyses.collect()
    }
}
