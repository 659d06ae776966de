//! Quick games between two casual players.

use oanquan_rules::{Game, Position, Rules, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::Cancel;
use crate::budget::Exhausted;
use crate::key::{ends_game, mix, stop_margin, stop_margin_for};
use crate::search::eval::{MAX_VALUE, POINT, evaluate, final_value};

/// A player misjudges each move by up to this much, so that the games differ.
const NOISE: i32 = 3 * POINT;

pub(super) struct Playout {
    pub(super) plies: usize,
    pub(super) starters_margin: i16,
}

impl Playout {
    /// The game of this number, to its end or for so many plies. Each player sees the reply to its
    /// move.
    pub(super) fn play(
        rules: Rules,
        number: usize,
        max_plies: usize,
        cancel: &Cancel,
    ) -> Result<Self, Exhausted> {
        if cancel.is_cancelled() {
            return Err(Exhausted);
        }
        // The starters alternate, so that sold fields do not pass for an advantage of moving first.
        let starter = Side::ALL[number % 2];
        let mut game = Game::from_position(Position::start_with(rules, starter));
        let mut rng = Pcg64Mcg::seed_from_u64(mix(number as u64));
        while game.moves().len() < max_plies {
            let (mut best_value, mut best) = (-MAX_VALUE, None);
            for (mv, next) in game.position().successors() {
                let noise = rng.random_range(-NOISE..=NOISE);
                let value = noise - best_reply(&game, &next, noise - best_value);
                if value > best_value {
                    (best_value, best) = (value, Some(mv));
                }
            }
            if best.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        let starters_margin = stop_margin_for(game.position(), starter);
        Ok(Self { plies: game.moves().len(), starters_margin })
    }
}

/// The value for the side to move in `position`, or any value from `enough` up to it.
fn best_reply(game: &Game, position: &Position, enough: i32) -> i32 {
    if ends_game(game, position) {
        return final_value(stop_margin(position));
    }
    let mut best = -MAX_VALUE;
    for (_, next) in position.successors() {
        let value = if next.is_over() { final_value(stop_margin(&next)) } else { evaluate(&next) };
        best = best.max(-value);
        if best >= enough {
            break;
        }
    }
    best
}
