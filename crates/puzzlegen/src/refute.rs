//! The answer that best shows why a wrong move fails.

use oanquan_engine::Refutation;
use oanquan_rules::{Game, Side};

use crate::captures::largest_capture;
use crate::depth::{is_won, lead};
use crate::judge::{Judge, successors};

/// A player can follow a win that takes so many more moves.
const SHORT_WIN_MOVES: u8 = 2;

/// For a game in which the solver has just gone wrong. A win beats a draw, and a quick win a slow
/// one; then comes the reply that leaves the solver furthest behind after its best capture.
pub(crate) fn refute(game: &Game, judge: Judge) -> Option<Refutation> {
    if game.is_over() {
        return Some(Refutation::new(None, judge.loses(game).ok()?));
    }
    let mut replies: Vec<_> = successors(game).collect();
    replies.sort_by_cached_key(|(_, next)| {
        let position = next.position();
        let more_moves = (0..=SHORT_WIN_MOVES).find(|&moves| is_won(position, Side::North, moves));
        (more_moves.unwrap_or(u8::MAX), lead(position, Side::South) + largest_capture(position))
    });
    let winning = replies.iter().find(|(_, next)| judge.loses(next) == Ok(true));
    let holding = || replies.iter().find(|(_, next)| judge.wins(next) == Ok(false));
    let &(reply, _) = winning.or_else(holding)?;
    Some(Refutation::new(Some(reply), winning.is_some()))
}
