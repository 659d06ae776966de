//! The questions that puzzles put to the prover. The solver is always South.

use oanquan_engine::Engine;
use oanquan_rules::{Game, Move, Side};

/// Most questions are easy, and a small search needs little memory.
const QUICK_NODES: u64 = 300;

/// The prover ran out of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unproved;

/// Which of the solver's moves win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winners {
    None,
    Only(Move),
    Several,
}

/// The prover with the embedded tables alone, and so many nodes for each question.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge(u64);

impl Judge {
    pub(crate) const QUICK: Self = Self(QUICK_NODES);
    pub(crate) const COMPOSING: Self = Self(20_000);
    /// Ample, so that packs still verify after a change to the prover.
    pub(crate) const VERIFYING: Self = Self(5_000_000);

    /// Whether the solver can force at least this margin, whoever is to move.
    pub(crate) fn reaches(self, game: &Game, margin: i32) -> Result<bool, Unproved> {
        let solver_moves = game.position().turn() == Side::South;
        let aim = if solver_moves { margin } else { 1 - margin };
        let limits = [Self::QUICK.0, Self::COMPOSING.0, Self::VERIFYING.0];
        let mut limits = limits.into_iter().filter(|&nodes| nodes <= self.0);
        let answer = limits.find_map(|nodes| Engine::new().can_force(game, aim, nodes));
        answer.map(|mover_reaches| mover_reaches == solver_moves).ok_or(Unproved)
    }

    pub(crate) fn wins(self, game: &Game) -> Result<bool, Unproved> {
        self.reaches(game, 1)
    }

    pub(crate) fn loses(self, game: &Game) -> Result<bool, Unproved> {
        self.reaches(game, 0).map(|draws| !draws)
    }

    /// Short of two proved wins, every move must be settled.
    pub(crate) fn winners(self, game: &Game) -> Result<Winners, Unproved> {
        let mut open: Vec<_> = successors(game).collect();
        let mut winners = Winners::None;
        for judge in [Self::QUICK, self] {
            for (mv, next) in std::mem::take(&mut open) {
                match (judge.wins(&next), winners) {
                    (Ok(true), Winners::None) => winners = Winners::Only(mv),
                    (Ok(true), _) => return Ok(Winners::Several),
                    (Ok(false), _) => {}
                    (Err(Unproved), _) => open.push((mv, next)),
                }
            }
        }
        if open.is_empty() { Ok(winners) } else { Err(Unproved) }
    }
}

/// Every legal move, with the game after it.
pub(crate) fn successors(game: &Game) -> impl Iterator<Item = (Move, Game)> {
    game.legal_moves().filter_map(|mv| Some((mv, after(game, mv)?)))
}

pub(crate) fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(mv).ok().map(|_| next)
}
