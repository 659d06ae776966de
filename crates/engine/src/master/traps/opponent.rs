//! The opponent that the Master imagines: a plain search of fixed depth.

use std::collections::HashMap;

use oanquan_rules::{Game, Move, Position};

use crate::budget::{Budget, Exhausted};
use crate::goal::Goal;
use crate::search::{Search, Wanted};

/// What the opponent makes of a position in which it is to move.
#[derive(Clone)]
pub(super) struct Assessment {
    /// For the opponent, in the search's units.
    pub(super) value: i32,
    /// The moves that it likes best; empty unless it has searched to its full depth.
    pub(super) best_moves: Vec<Move>,
}

pub(super) struct Opponent {
    /// How far it looks.
    pub(super) depth: u8,
    search: Search<'static>,
    /// A cache of the assessments at full depth, which are the costly ones.
    assessments: HashMap<Position, Assessment>,
}

impl Opponent {
    pub(super) fn new(game: &Game, goal: Goal, depth: u8, expected_nodes: u64) -> Self {
        let search = Search::plain(game, expected_nodes).for_goal(goal);
        Self { depth, search, assessments: HashMap::new() }
    }

    /// Its view after looking so many plies ahead.
    pub(super) fn assess(
        &mut self,
        position: &Position,
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Assessment, Exhausted> {
        budget.spend()?;
        let is_full = depth == self.depth;
        if let Some(assessment) = self.assessments.get(position).filter(|_| is_full) {
            return Ok(assessment.clone());
        }
        let moves: Vec<_> = position.legal_moves().collect();
        let wanted = if is_full { Wanted::Ties } else { Wanted::Best };
        let scored = self.search.deepen(position, &moves, depth, wanted, budget);
        budget.check()?;
        let value = scored.first().map_or(0, |best| best.value);
        let best_moves = scored.iter().take_while(|it| is_full && it.value == value);
        let assessment = Assessment { value, best_moves: best_moves.map(|it| it.mv).collect() };
        if is_full {
            self.assessments.insert(*position, assessment.clone());
        }
        Ok(assessment)
    }
}
