//! Why a slip is one, from what happens on the board.

use oanquan_rules::{Game, Move, Turn};
use serde::{Deserialize, Serialize};

use super::Prospect;

/// A smaller difference between two captures explains nothing.
const MIN_POINT_DIFFERENCE: i32 = 3;

/// What a slip does on the board. Each is true of the moves that it names. A result may turn on
/// more than its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The move ended the game with the mover behind or level.
    EndedTooSoon,
    /// The best move would have ended the game at once, with a better result.
    MissedFinish,
    /// The opponent's best reply takes a quan.
    LeftQuanOpen {
        /// That reply.
        reply: Move,
    },
    /// The opponent's best reply ends the game.
    AllowedFinish {
        /// That reply.
        reply: Move,
    },
    /// The opponent's best reply takes clearly more than the move did.
    AllowedCapture {
        /// That reply.
        reply: Move,
        /// What it takes.
        points: u16,
    },
    /// The best move takes a quan, and the move did not.
    MissedQuan,
    /// The best move takes clearly more than the move did.
    MissedCapture {
        /// What the best move takes.
        points: u16,
    },
    /// The mover must refill after the opponent's best reply.
    EmptiedRow,
    /// Nothing shows within two plies.
    Deep {
        /// The reply that keeps the opponent's result, if one was found.
        reply: Option<Move>,
    },
}

impl Reason {
    /// The clearest reason why `played` is worse than `best` in this game.
    pub(super) fn find(game: &Game, played: Move, best: Move, reply: Option<Move>) -> Self {
        Self::on_the_board(game, played, best, reply).unwrap_or(Self::Deep { reply })
    }

    fn on_the_board(game: &Game, played: Move, best: Move, reply: Option<Move>) -> Option<Self> {
        let result_after = |moves: &[Move]| {
            let mut line = game.clone();
            moves.iter().try_for_each(|&mv| line.play(mv).map(drop)).ok()?;
            Some(Prospect::of_margin(line.status().outcome()?.margin(game.position().turn())))
        };
        if result_after(&[played]).is_some() {
            return Some(Self::EndedTooSoon);
        } else if result_after(&[best]).is_some() {
            return Some(Self::MissedFinish);
        }
        let (own, better) = (Turn::of(game.position(), played)?, Turn::of(game.position(), best)?);
        let takes_clearly_more = |turn: &Turn| turn.points() >= own.points() + MIN_POINT_DIFFERENCE;
        match reply.and_then(|reply| Some((reply, Turn::of(&own.after(), reply)?))) {
            Some((reply, turn)) if turn.takes_quan() => Some(Self::LeftQuanOpen { reply }),
            Some((reply, _)) if result_after(&[played, reply]).is_some() => {
                Some(Self::AllowedFinish { reply })
            }
            _ if better.takes_quan() && !own.takes_quan() => Some(Self::MissedQuan),
            Some((reply, turn))
                if takes_clearly_more(&turn) && turn.points() >= better.points() =>
            {
                Some(Self::AllowedCapture { reply, points: turn.points() as u16 })
            }
            _ if takes_clearly_more(&better) => {
                Some(Self::MissedCapture { points: better.points() as u16 })
            }
            Some((_, turn)) if turn.forces_refill() => Some(Self::EmptiedRow),
            _ => None,
        }
    }
}
