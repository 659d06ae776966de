//! How each game of a match or a census begins.

use oanquan_rules::{Game, IllegalMove, Move, Position, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::key::mix;

pub(super) const OPENING_PLIES: usize = 2;

/// Every two plies after which the game goes on, in a seeded order.
pub(crate) struct Openings {
    rules: Rules,
    lines: Vec<[Move; OPENING_PLIES]>,
}

impl Openings {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let mut lines = Vec::new();
        for (first, position) in Position::start(rules).successors() {
            let going_on = position.successors().filter(|(_, next)| !next.is_over());
            lines.extend(going_on.map(|(second, _)| [first, second]));
        }
        lines.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
        Self { rules, lines }
    }

    pub(super) const fn count(&self) -> usize {
        self.lines.len()
    }

    /// The game after one of the openings. Past the last one, the list starts again.
    pub(crate) fn game(&self, index: usize) -> Result<Game, IllegalMove> {
        let mut game = Game::new(self.rules);
        for mv in self.lines[index % self.lines.len()] {
            game.play(mv)?;
        }
        Ok(game)
    }
}

/// Each game has a seed of its own, so that the games can be played in any order.
pub(crate) const fn game_seed(seed: u64, number: usize) -> u64 {
    mix(seed) ^ number as u64
}
