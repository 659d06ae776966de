//! Compares what the moves of a position capture.

use oanquan_rules::{Move, Position, Turn};

/// The most points that the side to move can capture at once.
pub(crate) fn largest_capture(position: &Position) -> i32 {
    let mover = position.turn();
    let gains = position.successors().map(|(_, next)| next.score(mover) - position.score(mover));
    gains.max().unwrap_or(0)
}

/// Whether the move is legal, and no other move captures more.
pub(crate) fn is_greediest(position: &Position, mv: Move) -> bool {
    Turn::of(position, mv).is_some_and(|turn| turn.points() == largest_capture(position))
}
