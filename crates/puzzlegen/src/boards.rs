//! Compares boards regardless of side, score and mirroring, to find puzzles that are too alike.

use oanquan_rules::{Game, Position, Setup, Side, Stones};

/// The pits from the mover's side, or their mirror image if that comes first.
pub(crate) type Board = [Stones; 12];

/// The boards of a line on which play goes on. Two puzzles that share one are the same board,
/// mirror images, or steps of one line.
pub(crate) fn boards(line: &Game) -> Vec<Board> {
    let playing = line.positions().iter().filter(|position| !position.is_over());
    playing.map(|position| canonical(position, |_| {})).collect()
}

/// A position's board, with whatever should not count erased.
pub(crate) fn canonical(position: &Position, erase: impl Fn(&mut Board)) -> Board {
    let mut boards = [*position, position.mirrored()].map(|position| from_south(&position).pits);
    for board in &mut boards {
        erase(board);
    }
    boards[0].min(boards[1])
}

/// The position with the board turned, if need be, so that South is to move.
pub(crate) fn from_south(position: &Position) -> Setup {
    let mut setup = position.setup();
    if setup.turn == Side::North {
        setup.pits.rotate_left(6);
        setup.piles.reverse();
        (setup.turn, setup.debt) = (Side::South, -setup.debt);
    }
    setup
}
