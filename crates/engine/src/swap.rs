//! The swap: after the first move the other player may take the opener's place.
//!
//! That player takes whichever place is better, so the best opening is the most even one. A head
//! start and a standing stay with the person, and so favour neither place.

use oanquan_rules::{Game, Move};
use rand::seq::IndexedRandom;

use crate::analysis::analyse;
use crate::animal::Animal;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::{Allowance, Master, book};
use crate::style::rng_for;
use crate::table::Tables;
use crate::{Bounds, Cancel, Level, Limit, MoveAnalysis};

pub(crate) fn opening(
    game: &Game,
    level: Level,
    seed: u64,
    tables: &Tables,
    cancel: &Cancel,
) -> Option<Move> {
    let budget = &mut budget_for(game, tables, cancel);
    if let Some(animal) = Animal::of(level) {
        return animal.fairest_move(game, seed, budget);
    }
    let analyses = analyse(game, Goal::PLAIN, tables, 1, budget);
    let mut moves: Vec<_> = analyses.iter().map(|it| (unevenness(game, it), it.mv)).collect();
    let least = moves.iter().map(|&(unevenness, _)| unevenness).min()?;
    moves.retain(|&(unevenness, _)| unevenness == least);
    moves.choose(&mut rng_for(game, seed)).map(|&(_, mv)| mv)
}

/// How far from level a move seems to leave the game, and how far it can at worst.
fn unevenness(game: &Game, analysis: &MoveAnalysis) -> (i32, i16) {
    let mut next = game.clone();
    let from_book = next.play(analysis.mv).ok().and_then(|_| book::look_up(&next));
    let Bounds { lo, hi } = from_book.map_or(analysis.bounds, |(it, _)| analysis.bounds.and(-it));
    (analysis.estimate.max(lo.into()).min(hi.into()).abs(), hi.max(-lo))
}

pub(crate) fn is_taken(
    game: &Game,
    level: Level,
    seed: u64,
    tables: &Tables,
    cancel: &Cancel,
) -> bool {
    let (goal, budget) = (Goal::PLAIN, &mut budget_for(game, tables, cancel));
    match Animal::of(level) {
        Some(animal) => animal.outlook(game, goal, seed, budget).is_some_and(|value| value < 0),
        None => Master { game, goal, tables, threads: 1, overtime_nodes: 0 }.is_behind(budget),
    }
}

fn budget_for(game: &Game, tables: &Tables, cancel: &Cancel) -> Budget {
    Budget::new(Limit::Nodes(Allowance::under(game.rules(), tables).nodes), cancel)
}
