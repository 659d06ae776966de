//! When a seat stops playing for a better place and plays for the end, as in [`crate::pace`].

use oanquan_rules::ring::{Game, Seat};

use super::eval::{counts, place, rivals};
use crate::pace::{FAR_BEHIND, LONG_GAME_PLIES, MIN_PLIES_TO_GIVE_UP, Pace};

/// Any seat can put the end off, and all but the leader want to. After so many rounds they stop.
const ROUNDS_TO_SETTLE: usize = 30;

/// The length of a game for two in which each side has had as many turns.
pub(super) fn plies_for_two(game: &Game) -> usize {
    2 * game.moves().len() / game.rules().players().count()
}

pub(super) fn of(game: &Game) -> Pace {
    if aim(game, game.position().turn()) > 1 {
        Pace::Conceding
    } else if plies_for_two(game) >= LONG_GAME_PLIES {
        Pace::Hurried
    } else {
        Pace::Usual
    }
}

/// The place with which a seat is glad to end the game: the first, or the one that it has if every
/// seat ahead of it is plainly out of reach or the game has grown very long.
pub(super) fn aim(game: &Game, seat: Seat) -> i32 {
    let (position, players) = (game.position(), game.rules().players());
    let counts = counts(position);
    let on_board: i32 =
        players.pits().map(|pit| game.rules().base().points(position.pit(pit))).sum();
    let is_out_of_reach = |rival: Seat| {
        counts[rival.index()] - counts[seat.index()] >= FAR_BEHIND.into()
            && position.score(seat) + on_board < position.score(rival)
    };
    let mut ahead = rivals(players, seat).filter(|it| counts[it.index()] > counts[seat.index()]);
    let gives_up = plies_for_two(game) >= MIN_PLIES_TO_GIVE_UP && ahead.all(is_out_of_reach);
    let settles = game.moves().len() >= ROUNDS_TO_SETTLE * players.count();
    if gives_up || settles { place(players, &counts, seat) } else { 1 }
}
