//! Wins in the first plies, proved in advance by `oanquan-engine book`.

#[cfg(feature = "cli")]
pub(crate) mod build;

use oanquan_rules::{Game, Move, Position};

use crate::Bounds;

const BOOK: &str = include_str!("../../../data/book.txt");

/// The bounds for the side to move, and the moves that force the lower one.
pub(crate) fn look_up(game: &Game) -> Option<(Bounds, Vec<Move>)> {
    // Moves are named from the mover's side, so a line is the same whoever begins.
    if *game.start() != Position::start_with(game.rules(), game.start().turn()) {
        return None;
    }
    let start = line_start(game);
    let mut words = BOOK.lines().find_map(|line| line.strip_prefix(&start))?.split(' ');
    let lo = words.nth(1)?.parse().ok()?;
    let hi = words.nth(1)?.parse().unwrap_or(Bounds::UNKNOWN.hi);
    Some((Bounds { lo, hi }, words.skip(1).map(str::parse).collect::<Result<_, _>>().ok()?))
}

/// The start of a game's line in the book. The rest is `lo A hi B | MOVES`.
fn line_start(game: &Game) -> String {
    let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
    format!("{} | start{moves} | ", game.rules())
}
