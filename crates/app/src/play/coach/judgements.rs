//! The engine's verdicts on a game, gathered from its last move back to its first.

use oanquan_engine::Judgement;

use crate::play::Question;

/// Each move's value is the next one's starting point, so that no two disagree.
pub(crate) struct Judgements {
    moves: usize,
    /// Those of the last moves, in order of play.
    known: Vec<Judgement>,
}

impl Judgements {
    pub(crate) const fn of(moves: usize) -> Self {
        Self { moves, known: Vec::new() }
    }

    pub(crate) const fn count(&self) -> usize {
        self.known.len()
    }

    const fn waiting(&self) -> usize {
        self.moves - self.known.len()
    }

    /// The verdict on the move after so many.
    pub(crate) fn get(&self, ply: usize) -> Option<&Judgement> {
        self.known.get(ply.checked_sub(self.waiting())?)
    }

    /// All of them, once they are there.
    pub(crate) fn all(&self) -> Option<&[Judgement]> {
        (self.waiting() == 0).then_some(&self.known)
    }

    pub(crate) fn question(&self) -> Option<Question> {
        Some(Question::Review {
            ply: self.waiting().checked_sub(1)?,
            next: self.known.first().copied(),
        })
    }

    pub(crate) fn take(&mut self, judgement: Judgement) {
        if self.waiting() > 0 {
            self.known.insert(0, judgement);
        }
    }
}
