//! The moves with which one side forces a margin.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use oanquan_rules::{Move, Position, Side};

use super::Prover;
use super::worker::Worker;
use crate::budget::{Budget, Exhausted};
use crate::packed::Ring;

pub(crate) struct Strategy<'a> {
    prover: &'a Prover,
    side: Side,
    margin: i16,
    /// See [`Worker::choices`].
    choices: HashMap<u64, u64>,
}

impl<'a> Strategy<'a> {
    /// It has no moves yet. The prover's purpose must be [`super::Purpose::Strategy`] of that side.
    pub(crate) fn new(prover: &'a Prover, side: Side, margin: i16) -> Self {
        Self { prover, side, margin, choices: HashMap::new() }
    }

    /// Whether the side forces its margin from this position. If so, the strategy now has a move
    /// for every position that any defence can reach from there.
    pub(crate) fn extend(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let (is_mover, is_answered) = (self.side == position.turn(), AtomicBool::new(false));
        let mut worker = Worker::new(self.prover, budget, &is_answered);
        worker.choices = Some((self.side, &mut self.choices));
        let answer =
            worker.settle(position, if is_mover { self.margin } else { 1 - self.margin })?;
        Ok(answer.mv.is_some() == is_mover)
    }

    pub(crate) fn move_at(&self, position: &Position) -> Option<Move> {
        let check =
            |position: &Position| self.prover.constraints.slot(position, Ring::of(position)).check;
        let choice = *self.choices.get(&check(position))?;
        position.successors().find(|(_, next)| check(next) == choice).map(|(mv, _)| mv)
    }
}
