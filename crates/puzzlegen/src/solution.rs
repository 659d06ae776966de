//! From a position to its proved solution, or to the reason why it is no puzzle.

use oanquan_rules::{Game, Move, Position, Side, Turn};

use crate::depth::{HORIZON, PAST_HORIZON, lead, moves_to_win};
use crate::judge::{Judge, Unproved, Winners, successors};

pub(crate) const MIN_LEGAL_MOVES: usize = 4;
/// Seven moves of the solver's.
const MAX_PLIES: usize = 13;

/// Why a position makes no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Rejection {
    /// There is too little to choose from.
    #[error("there are fewer than {MIN_LEGAL_MOVES} legal moves")]
    FewMoves,
    /// Every move is proved not to win.
    #[error("no move wins")]
    NoWin,
    /// Two moves are proved to win.
    #[error("more than one move wins")]
    SeveralWins,
    /// Some question that bears on the solution or its themes is left open.
    #[error("a move is neither proved to win nor proved not to")]
    Unproved,
    /// The line is too long for a puzzle.
    #[error("the solution is longer than {MAX_PLIES} plies")]
    TooLong,
    /// The solution goes round in a circle.
    #[error("the solution passes a position twice")]
    Repeats,
}

impl From<Unproved> for Rejection {
    fn from(_: Unproved) -> Self {
        Self::Unproved
    }
}

/// A line in which each of the solver's moves is the only one that wins.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    /// Played to the solver's last move.
    pub(crate) game: Game,
    /// The solver's moves in its quickest win, or [`PAST_HORIZON`].
    pub(crate) depth: u8,
}

impl Solution {
    /// South must be to move.
    pub(crate) fn find(position: &Position, judge: Judge) -> Result<Self, Rejection> {
        let key = key_move(position, judge)?;
        Self::follow(position, key, moves_to_win(position, HORIZON), judge)
    }

    /// The line that begins with the only winning move.
    pub(crate) fn follow(
        position: &Position,
        key: Move,
        depth: u8,
        judge: Judge,
    ) -> Result<Self, Rejection> {
        let mut game = Game::from_position(*position);
        let mut moves = vec![key];
        loop {
            for mv in moves {
                game.play(mv).map_err(|_| Rejection::NoWin)?;
                if game.occurrences(game.position()) > 1 {
                    return Err(Rejection::Repeats);
                }
            }
            if game.moves().len() > MAX_PLIES {
                return Err(Rejection::TooLong);
            }
            match next_exchange(&game, judge)? {
                Some(pair) => moves = pair.into(),
                None => return Ok(Self { game, depth }),
            }
        }
    }

    /// Every turn of the line. The solver's are those at even places.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> {
        let played = self.game.positions().iter().zip(self.game.moves());
        played.filter_map(|(position, &mv)| Turn::of(position, mv))
    }

    pub(crate) fn solver_moves(&self) -> usize {
        self.game.moves().len().div_ceil(2)
    }

    /// The drops in its longest turn.
    pub(crate) fn most_drops(&self) -> u32 {
        self.turns().map(|turn| turn.drops()).max().unwrap_or(0)
    }
}

/// The only move that wins.
pub(crate) fn key_move(position: &Position, judge: Judge) -> Result<Move, Rejection> {
    if position.legal_moves().len() < MIN_LEGAL_MOVES {
        return Err(Rejection::FewMoves);
    }
    match judge.winners(&Game::from_position(*position))? {
        Winners::None => Err(Rejection::NoWin),
        Winners::Only(mv) => Ok(mv),
        Winners::Several => Err(Rejection::SeveralWins),
    }
}

/// The defence that holds out longest, and the only winning answer to it. There is none, and the
/// solution is complete, when each such defence ends the game or leaves several ways to win.
fn next_exchange(game: &Game, judge: Judge) -> Result<Option<[Move; 2]>, Rejection> {
    let mut defences: Vec<_> = successors(game)
        .filter(|(_, next)| !next.is_over())
        .map(|(mv, next)| (moves_to_win(next.position(), HORIZON), mv, next))
        .collect();
    let longest = defences.iter().map(|&(depth, ..)| depth).max().unwrap_or(PAST_HORIZON);
    defences.retain(|&(depth, ..)| depth == longest);
    defences.sort_by_cached_key(|(_, _, next)| best_lead(next.position()));
    for (_, defence, next) in defences {
        match judge.winners(&next)? {
            Winners::Only(answer) => return Ok(Some([defence, answer])),
            Winners::Several => {}
            Winners::None => return Err(Rejection::NoWin),
        }
    }
    Ok(None)
}

/// The best count that the solver can reach with one move.
fn best_lead(position: &Position) -> Option<i32> {
    position.successors().map(|(_, next)| lead(&next, Side::South)).max()
}
