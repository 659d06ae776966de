//! When a level stops playing for points and plays for the end.
//!
//! A loser can put the end off by borrowing, and a winner can gain a few points from each refill.
//! Left to their searches, the two would go on so up to the ceiling on debt.

use oanquan_rules::{Game, Pit, Position};

use crate::goal::{Aims, Goal};
use crate::key::stop_margin;
use crate::search::eval::POINT;

/// About twice the length of a game of `folk`.
pub(crate) const LONG_GAME_PLIES: usize = 40;
/// A game of ordinary length is fought to its end.
pub(crate) const MIN_PLIES_TO_GIVE_UP: usize = 20;
/// So many points short of its lowest aim, a side is far behind.
pub(crate) const FAR_BEHIND: i16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Usual,
    /// The game is long, so the quickest win in sight is the best.
    Hurried,
    /// The mover is plainly lost, and unless its search finds hope, it lets the game end.
    Conceding,
}

impl Pace {
    pub(crate) fn of(game: &Game, goal: Goal) -> Self {
        let (position, plies) = (game.position(), game.moves().len());
        let aim = goal.aims(position.turn()).lowest();
        let is_plainly_lost = stop_margin(position) <= aim - FAR_BEHIND
            && margin_with_whole_board(position) < aim.into();
        if is_plainly_lost && plies >= MIN_PLIES_TO_GIVE_UP {
            Self::Conceding
        } else if plies >= LONG_GAME_PLIES {
            Self::Hurried
        } else {
            Self::Usual
        }
    }
}

/// Whether a search's value leaves its side far short of every aim.
pub(crate) fn is_hopeless(value: i32, aims: Aims) -> bool {
    value <= i32::from(aims.lowest() - FAR_BEHIND) * POINT
}

/// The mover's margin if it took all that is on the board. Only refills can give it more.
fn margin_with_whole_board(position: &Position) -> i32 {
    let on_board: i32 =
        Pit::ALL.iter().map(|&pit| position.rules().points(position.pit(pit))).sum();
    position.score(position.turn()) + on_board - position.score(position.turn().opponent())
}
