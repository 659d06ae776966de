//! The value of every move in the first three plies of each preset, and of each single change from
//! `standard`, worked out in advance by `oanquan-engine openings`.
//!
//! The file has only the third ply, and of two mirror images only one. The rest is derived, so no
//! value can disagree with those after it.

#[cfg(feature = "cli")]
pub(crate) mod build;
#[cfg(feature = "cli")]
mod tree;
mod value;

use std::collections::HashMap;
use std::sync::LazyLock;

use oanquan_rules::{Game, Move, Position, Rules};

use crate::key::stop_margin;
use crate::{Bounds, Engine, MoveAnalysis};
use value::Value;

const PLIES: usize = 3;

/// The values in each line of the file, by its [`line_start`].
static LINES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../data/openings.txt").lines();
    lines.filter_map(|line| line.rsplit_once(" | ")).collect()
});

impl Engine {
    /// Proved bounds and an estimate for each legal move, in the order `1R 1L … 5L`, with no search.
    /// A move's value is the negation of the best value after it.
    ///
    /// It is none unless the game began at the usual start, with either side to move, has at most
    /// two moves, and is not over. The rules must be a preset, or differ from `standard` in one
    /// switch other than `sold`.
    ///
    /// ```
    /// use oanquan_engine::Engine;
    /// use oanquan_rules::{Game, Rules};
    ///
    /// let values = Engine::new().opening_values(&Game::new(Rules::STANDARD)).unwrap();
    /// assert_eq!(values.iter().filter_map(|value| value.bounds.exact()).max(), Some(12));
    /// ```
    pub fn opening_values(&self, game: &Game) -> Option<Vec<MoveAnalysis>> {
        look_up(game)
    }
}

/// See [`Engine::opening_values`].
pub(crate) fn look_up(game: &Game) -> Option<Vec<MoveAnalysis>> {
    let rules = game.rules();
    // Moves are named from the mover's side, so a line is the same whoever begins.
    let is_usual = *game.start() == Position::start_with(rules, game.start().turn());
    if !is_usual || game.moves().len() >= PLIES || game.is_over() {
        return None;
    }
    let analysis = |(mv, Value { bounds, estimate }): (Move, Value)| MoveAnalysis {
        mv,
        bounds,
        estimate: estimate.into(),
    };
    Some(values(game.position(), game.moves())?.into_iter().map(analysis).collect())
}

/// The value of each move in the position that these moves lead to.
fn values(position: &Position, played: &[Move]) -> Option<Vec<(Move, Value)>> {
    if played.first().is_some_and(|&first| !is_stored(position.rules(), first)) {
        let mirrored: Vec<_> = played.iter().map(|mv| mv.mirrored()).collect();
        // Mirroring reverses the order of the moves.
        let values = values(&position.mirrored(), &mirrored)?.into_iter().rev();
        return Some(values.map(|(mv, value)| (mv.mirrored(), value)).collect());
    }
    if played.len() + 1 == PLIES {
        let start = line_start(position.rules(), played);
        let mut words = LINES.get(start.as_str())?.split(' ');
        return position.legal_moves().map(|mv| Some((mv, Value::parse(words.next()?)?))).collect();
    }
    let value = |(mv, next): (Move, Position)| {
        let best_reply = if next.is_over() {
            Value::new(Bounds::exactly(stop_margin(&next)), 0)
        } else {
            let replies = values(&next, &[played, &[mv]].concat())?;
            replies.into_iter().map(|(_, value)| value).reduce(Value::or)?
        };
        Some((mv, -best_reply))
    };
    position.successors().map(value).collect()
}

/// Whether the file has the games that open with this move, and not their mirror images.
fn is_stored(rules: Rules, first: Move) -> bool {
    !rules.is_symmetric() || first < first.mirrored()
}

/// The start of a game's line in the file. After one more bar comes a value for each legal move.
fn line_start(rules: Rules, played: &[Move]) -> String {
    let moves: Vec<_> = played.iter().map(Move::to_string).collect();
    format!("{rules} | {}", moves.join(" "))
}
