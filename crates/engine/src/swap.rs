//! The swap: after the first move the other player may take the opener's place.
//!
//! That player takes whichever place is better, so the best opening is the most even one. A head
//! start and a standing stay with the person, and so favour neither place.

use oanquan_rules::{Game, Move};
use rand::seq::IndexedRandom;

use crate::animal::Animal;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::NODES;
use crate::style::rng_for;
use crate::table::Tables;
use crate::{Cancel, Level, Limit, MoveAnalysis};

pub(crate) fn opening(
    game: &Game,
    level: Level,
    seed: u64,
    tables: &Tables,
    cancel: &Cancel,
) -> Option<Move> {
    let budget = &mut Budget::new(Limit::Nodes(NODES), cancel);
    if let Some(animal) = Animal::of(level) {
        return animal.fairest_move(game, seed, budget);
    }
    let mut moves = crate::analysis::analyse(game, Goal::PLAIN, tables, 1, budget);
    // Of two moves that seem as even, the one that is proved to be is better.
    let risk = |it: &MoveAnalysis| (it.estimate.abs(), it.bounds.hi.max(-it.bounds.lo));
    let least = moves.iter().map(risk).min()?;
    moves.retain(|it| risk(it) == least);
    moves.choose(&mut rng_for(game, seed)).map(|it| it.mv)
}

pub(crate) fn is_taken(
    game: &Game,
    level: Level,
    seed: u64,
    tables: &Tables,
    cancel: &Cancel,
) -> bool {
    let budget = &mut Budget::new(Limit::Nodes(NODES), cancel);
    match Animal::of(level) {
        Some(animal) => animal.outlook(game, Goal::PLAIN, seed, budget).is_some_and(|it| it < 0),
        None => {
            crate::master::Master { game, goal: Goal::PLAIN, tables, threads: 1, overtime_nodes: 0 }
                .is_behind(budget)
        }
    }
}
