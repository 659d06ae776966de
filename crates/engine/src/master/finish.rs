//! Ends a won game that has gone on for long.
//!
//! A winner can often gain a few more points by making the loser refill, again and again, up to the
//! ceiling on debt; or the loser pays those points to put the end off. Playing for the margin alone
//! would then take hundreds of plies.

use std::collections::HashMap;

use arrayvec::ArrayVec;
use oanquan_rules::{Game, Move, Position, Side};

use crate::Bounds;
use crate::budget::{Budget, Exhausted};
use crate::key::{Key, stop_margin, stop_margin_for};
use crate::pace::LONG_GAME_PLIES;
use crate::prover::Prover;

/// A margin that is proved exactly is worth waiting longer for.
const LONG_GAME_PLIES_IF_EXACT: usize = 60;
const MAX_PLIES: u8 = 41;
/// Bounds the memory, whatever the budget.
const MAX_NODES: u64 = 200_000;

/// What is known of how soon a position's game can be won.
#[derive(Clone, Copy)]
struct Distance {
    more_than: u8,
    at_most: u8,
}

struct Finisher<'a> {
    prover: &'a Prover,
    winner: Side,
    /// The least margin that will do.
    aim: i16,
    distances: HashMap<(Key, Side), Distance>,
}

/// Whether ending this won game now matters more than its margin.
pub(super) fn is_due(game: &Game, bounds: Bounds) -> bool {
    let is_exact = bounds.exact().is_some();
    game.moves().len() >= if is_exact { LONG_GAME_PLIES_IF_EXACT } else { LONG_GAME_PLIES }
}

/// A move that forces the end, with a margin of `aim` or more, in the fewest plies; none if the
/// budget finds none.
///
/// The distance falls with every move, so no position comes again on the way.
pub(super) fn soonest(game: &Game, aim: i16, prover: &Prover, budget: &mut Budget) -> Option<Move> {
    let winner = game.position().turn();
    let mut finisher = Finisher { prover, winner, aim, distances: HashMap::new() };
    let successors = ordered_successors(game.position());
    budget.with_nodes(MAX_NODES, |budget| {
        for plies in 0..MAX_PLIES {
            for (mv, next) in &successors {
                if finisher.wins_within(next, plies, budget).ok()? {
                    return Some(*mv);
                }
            }
        }
        None
    })
}

impl Finisher<'_> {
    fn wins_within(
        &mut self,
        position: &Position,
        plies: u8,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let is_winners_turn = position.turn() == self.winner;
        if self.prover.ends_game(position) {
            return Ok(stop_margin_for(position, self.winner) >= self.aim);
        }
        let key = (Key::of(position), position.turn());
        let unknown = Distance { more_than: 0, at_most: u8::MAX };
        let mut distance = self.distances.get(&key).copied().unwrap_or(unknown);
        if plies <= distance.more_than || plies >= distance.at_most {
            return Ok(plies >= distance.at_most);
        }
        budget.spend()?;
        let mut wins = !is_winners_turn;
        for (_, next) in &ordered_successors(position) {
            if self.wins_within(next, plies - 1, budget)? == is_winners_turn {
                wins = is_winners_turn;
                break;
            }
        }
        *(if wins { &mut distance.at_most } else { &mut distance.more_than }) = plies;
        self.distances.insert(key, distance);
        Ok(wins)
    }
}

/// The successors, first those that would count best for the mover.
fn ordered_successors(position: &Position) -> ArrayVec<(Move, Position), 10> {
    let mut successors: ArrayVec<_, 10> = position.successors().collect();
    successors.sort_by_key(|(_, next)| stop_margin(next));
    successors
}
