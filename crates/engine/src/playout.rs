//! Quick games between two casual players, for forecasts.

use oanquan_rules::{Game, Position};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::goal::Goal;
use crate::key::{ends_game, stop_margin};
use crate::search::eval::{MAX_VALUE, POINT, evaluate};

/// A player misjudges each move by up to this much, so that the games differ.
const NOISE: i32 = 3 * POINT;

/// Plays on until the game is over, or for so many plies. Each player sees the reply to its move.
pub(crate) fn play_on(game: &mut Game, goal: Goal, plies: usize, rng: &mut Pcg64Mcg) {
    for _ in 0..plies {
        let mut best = (-MAX_VALUE, None);
        for (mv, next) in game.position().successors() {
            let noise = rng.random_range(-NOISE..=NOISE);
            let value = noise - best_reply(game, &next, goal, noise - best.0);
            best = if value > best.0 { (value, Some(mv)) } else { best };
        }
        if best.1.is_none_or(|mv| game.play(mv).is_err()) {
            return;
        }
    }
}

/// The value for the side to move in `position`, or any value from `enough` up to it.
fn best_reply(game: &Game, position: &Position, goal: Goal, enough: i32) -> i32 {
    let at_end = |end: &Position| goal.final_value(end.turn(), stop_margin(end));
    if ends_game(game, position) {
        return at_end(position);
    }
    let mut best = -MAX_VALUE;
    for (_, next) in position.successors() {
        best = best.max(-if next.is_over() { at_end(&next) } else { evaluate(&next) });
        if best >= enough {
            break;
        }
    }
    best
}
