//! How soon a side can end the game with a win, by plain search. Repetition is left aside: the
//! quickest win passes no position twice.

use oanquan_rules::{Position, Side};

/// The search looks so many of the winner's moves ahead.
pub(crate) const HORIZON: u8 = 5;
/// Stands for any depth past the horizon.
pub(crate) const PAST_HORIZON: u8 = HORIZON + 1;

/// The fewest moves in which the side to move wins against any defence, or `most + 1` if it cannot
/// in `most`. The defender may be the one whose move ends the game.
pub(crate) fn moves_to_win(position: &Position, most: u8) -> u8 {
    (1..=most).find(|&moves| wins_within(position, moves)).unwrap_or(most + 1)
}

fn wins_within(position: &Position, moves: u8) -> bool {
    let side = position.turn();
    moves > 0 && position.successors().any(|(_, next)| is_won(&next, side, moves - 1))
}

/// Whether `side`, which has just moved, wins with at most so many more moves.
pub(crate) fn is_won(position: &Position, side: Side, moves: u8) -> bool {
    if position.is_over() {
        return lead(position, side) > 0;
    }
    let is_ended_against = |next: &Position| next.is_over() && lead(next, side) <= 0;
    if moves == 0 {
        return position.successors().all(|(_, next)| next.is_over() && !is_ended_against(&next));
    }
    let mut replies: Vec<_> = position.successors().map(|(_, next)| next).collect();
    // The reply that takes most is the likeliest to hold.
    replies.sort_by_key(|next| lead(next, side));
    !replies.iter().any(is_ended_against)
        && replies.iter().all(|next| next.is_over() || wins_within(next, moves))
}

/// A side's margin if the game were counted here.
pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    position.tally(side).total() - position.tally(side.opponent()).total()
}
