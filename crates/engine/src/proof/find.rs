//! Finds the strategy that a proof file holds.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Game, Move, Position};

use super::check::check;
use super::{Claim, file};
use crate::budget::Budget;
use crate::prover::transposition::TranspositionTable;
use crate::prover::{Prover, Purpose, Strategy};
use crate::table::Tables;
use crate::{Cancel, Limit};

/// The prover and the search through cycles take turns, with twice as many nodes each time.
const FIRST_SLICE: u64 = 1 << 22;
const LIMIT_REACHED: &str = "the limit was reached before the strategy was complete";

/// Finds a strategy for a claim, checks it, and returns the bytes of its file.
pub(crate) fn prove(
    claim: &Claim,
    tables: &Tables,
    memory_mib: u32,
    limit: Limit,
) -> Result<Vec<u8>> {
    let game = Game::from_position(claim.position);
    let budget = &mut Budget::new(limit, &Cancel::default());
    let prover_for = |purpose| {
        anyhow::Ok(Prover::new(
            &game,
            purpose,
            tables,
            TranspositionTable::with_mib(memory_mib)?,
            1,
        ))
    };
    let to_cycles = moves_to_cycles(claim, &game, &prover_for(Purpose::Bounds)?, budget)?;

    let prover = prover_for(Purpose::Strategy(claim.side))?;
    let mut strategy = Strategy::new(&prover, claim.side, claim.margin);
    if to_cycles.is_empty() {
        strategy.extend(&claim.position, budget).ok().context(LIMIT_REACHED)?;
    }
    let mut moves = Vec::new();
    check(claim, |position| {
        let mut mv = strategy.move_at(position).or_else(|| to_cycles.get(position).copied());
        if mv.is_none() {
            // The defender has left the lines that were played out.
            strategy.extend(position, budget).ok().context(LIMIT_REACHED)?;
            mv = strategy.move_at(position);
        }
        let mv = mv.with_context(|| format!("the strategy has no move at {position}"))?;
        moves.push(mv);
        Ok(mv)
    })?;
    Ok(file::write(claim, &moves))
}

/// Fails unless the claim is true. Returns the claimant's moves in the positions that the prover
/// cannot win by itself, because they hang on which side repeats a position first.
fn moves_to_cycles(
    claim: &Claim,
    game: &Game,
    prover: &Prover,
    budget: &mut Budget,
) -> Result<HashMap<Position, Move>> {
    let is_mover = claim.side == claim.position.turn();
    let aim = if is_mover { claim.margin } else { 1 - claim.margin };
    let mut slice = FIRST_SLICE;
    let (mv, choices) = loop {
        let settle = |budget: &mut Budget| prover.settle(&claim.position, aim, budget);
        if let Ok(answer) = budget.with_nodes(slice, settle) {
            break (answer.mv, Vec::new());
        }
        if let Ok(played) = prover.settle_through_cycles(game, aim, slice, budget) {
            break (played.mv, played.choices);
        }
        ensure!(!budget.is_exhausted(), LIMIT_REACHED);
        slice = slice.saturating_mul(2);
    };
    ensure!(mv.is_some() == is_mover, "it is false that {claim}");
    Ok(choices.into_iter().collect())
}
