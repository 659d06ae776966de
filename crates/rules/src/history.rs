//! The positions and moves of a game on any board, and the rule of repetition.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt::Debug;

use crate::play::{self, Playable};
use crate::{IllegalMove, Move, Rules};

pub(crate) trait Repeatable: Playable {
    /// What must be equal for a position to count as repeated: the pits, the turn and the scores.
    /// Piles and debts may differ.
    type Situation: Clone + Debug + Ord;

    fn situation(&self) -> Self::Situation;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<P: Repeatable> {
    /// Never empty: one more than there are moves.
    positions: Vec<P>,
    moves: Vec<Move>,
    seen: BTreeMap<P::Situation, u8>,
}

impl<P: Repeatable> History<P> {
    pub(crate) fn new(start: P) -> Self {
        Self::of(Vec::from([start]), Vec::new())
    }

    fn of(positions: Vec<P>, moves: Vec<Move>) -> Self {
        let mut seen = BTreeMap::new();
        for position in &positions {
            *seen.entry(position.situation()).or_insert(0) += 1;
        }
        Self { positions, moves, seen }
    }

    /// The same moves, with every position changed alike.
    pub(crate) fn map(&self, change: impl FnMut(&P) -> P) -> Self {
        Self::of(self.positions.iter().map(change).collect(), self.moves.clone())
    }

    pub(crate) fn start(&self) -> &P {
        &self.positions[0]
    }

    pub(crate) fn position(&self) -> &P {
        &self.positions[self.moves.len()]
    }

    pub(crate) fn positions(&self) -> &[P] {
        &self.positions
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn occurrences(&self, position: &P) -> u8 {
        self.seen.get(&position.situation()).copied().unwrap_or(0)
    }

    pub(crate) fn ends_by_repetition(&self) -> bool {
        self.occurrences(self.position()) >= Rules::REPETITION_LIMIT
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<P::Step>, IllegalMove> {
        if self.ends_by_repetition() {
            return Err(IllegalMove::GameOver);
        }
        let mut steps = Vec::new();
        let next = play::checked(self.position(), mv, &mut |step| steps.push(step))?;
        *self.seen.entry(next.situation()).or_insert(0) += 1;
        self.positions.push(next);
        self.moves.push(mv);
        Ok(steps)
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        let situation = self.positions.pop()?.situation();
        if let Some(times @ 2..) = self.seen.remove(&situation) {
            self.seen.insert(situation, times - 1);
        }
        Some(mv)
    }
}
