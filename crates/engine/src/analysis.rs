use oanquan_rules::Move;

use crate::Bounds;

/// What the engine makes of one move. Margins are final, and for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    pub mv: Move,
    /// What is proved, in this game with its history.
    pub bounds: Bounds,
    /// The search's guess, within the bounds.
    pub estimate: i32,
}
