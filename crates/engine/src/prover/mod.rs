//! Proves that a side can, or cannot, force a final margin.
//!
//! The margin that a question asks about is its *aim*. A side is *content* in a position if
//! counting the game there would give it what it wants.

mod constraints;
mod cycles;
mod inquiry;
mod proof_numbers;
mod stack;
mod strategy;
pub(crate) mod transposition;
mod visits;
mod worker;

use std::sync::atomic::AtomicBool;

use oanquan_rules::{Game, Move, Position};
use rayon::prelude::*;

use crate::Bounds;
use crate::bounds::INFINITE;
use crate::budget::{Budget, Exhausted};
use crate::key::stop_margin;
use crate::packed::Ring;
use crate::table::Tables;
use constraints::Constraints;
pub(crate) use constraints::Purpose;
pub(crate) use inquiry::{End, Inquiry};
pub(crate) use strategy::Strategy;
use transposition::TranspositionTable;
use visits::Visits;
use worker::Worker;

/// 64 MiB.
const MAX_PLAYING_ENTRIES: u64 = 1 << 22;
/// A smaller search is over before a second thread would help.
const MIN_SHARED_NODES: u64 = 20_000;

/// Bounds that settle an aim, and if it is reached, a move that reaches it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    pub(crate) bounds: Bounds,
    pub(crate) mv: Option<Move>,
}

/// Answers questions about a game's current position and those after its moves. What it learns for
/// one question serves the next.
pub(crate) struct Prover {
    constraints: Constraints,
    tables: Tables,
    pub(crate) transpositions: TranspositionTable,
    threads: usize,
    visits: Visits,
}

impl Prover {
    pub(crate) fn new(
        game: &Game,
        purpose: Purpose,
        tables: &Tables,
        transpositions: TranspositionTable,
        threads: usize,
    ) -> Self {
        let constraints = Constraints::new(game, purpose, tables);
        Self {
            constraints,
            tables: tables.clone(),
            transpositions,
            threads,
            visits: Visits::new(threads),
        }
    }

    /// A transposition table that suits this budget, and is small enough for use in a game.
    pub(crate) fn transpositions_for(budget: &Budget) -> TranspositionTable {
        TranspositionTable::new(budget.expected_nodes().clamp(1 << 10, MAX_PLAYING_ENTRIES))
    }

    /// Whether the game ends on reaching this position, by repetition too.
    pub(crate) fn ends_game(&self, position: &Position) -> bool {
        self.constraints.ends_game(position)
    }

    /// Whether upper bounds for the side to move in the game are true. See [`Purpose::Progress`].
    pub(crate) fn upper_bounds_hold(&self) -> bool {
        self.constraints.upper_bounds_hold()
    }

    /// What is proved so far of a position that a move leads to.
    pub(crate) fn known(&self, position: &Position) -> Bounds {
        if self.ends_game(position) {
            return Bounds::exactly(stop_margin(position));
        }
        let (hint, mover) = (self.tables.probe(position), position.turn());
        let trusted = |side, lo| {
            if self.constraints.trusts_table(position, side, lo) { lo } else { -INFINITE }
        };
        let table =
            Bounds { lo: trusted(mover, hint.lo), hi: -trusted(mover.opponent(), -hint.hi) };
        table.and(self.transpositions.get(self.constraints.slot(position, Ring::of(position)), 0).0)
    }

    /// Settles whether the mover can force a margin of `aim`, in a position where play goes on.
    pub(crate) fn settle(
        &self,
        position: &Position,
        aim: i16,
        budget: &mut Budget,
    ) -> Result<Answer, Exhausted> {
        let is_answered = AtomicBool::new(false);
        let work =
            |budget: &mut Budget| Worker::new(self, budget, &is_answered).settle(position, aim);
        if self.threads == 1 || budget.expected_nodes() < MIN_SHARED_NODES {
            return work(budget);
        }
        let mut shares = vec![budget.share(1.0 / self.threads as f64, false); self.threads];
        let answer =
            shares.par_iter_mut().with_max_len(1).map(work).reduce(|| Err(Exhausted), Result::or);
        for share in &shares {
            budget.charge(share);
        }
        answer
    }
}
