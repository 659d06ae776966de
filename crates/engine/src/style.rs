//! Opponents that are weak as people are weak.

use oanquan_rules::{Game, Move, Position, Step};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::budget::Budget;
use crate::key::{Key, mix};
use crate::search::eval::{POINT, evaluate};
use crate::search::{Search, Wanted};

/// A way of playing below full strength.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// The plies that it looks ahead.
    depth: u8,
    /// It misjudges each move by up to this much, in the search's units.
    noise: i32,
    /// In a turn of more drops than this it loses count, and takes the move to change nothing.
    countable_drops: usize,
}

impl Style {
    pub(crate) const EASY: Self = Self { depth: 1, noise: 4 * POINT, countable_drops: 8 };
    pub(crate) const MEDIUM: Self = Self { depth: 2, noise: POINT, countable_drops: 40 };
    pub(crate) const HARD: Self = Self { depth: 6, noise: POINT / 2, countable_drops: usize::MAX };

    pub(crate) fn choose(self, game: &Game, seed: u64, budget: &mut Budget) -> Option<Move> {
        let mut rng = rng_for(game, seed);
        let moves = shuffled_moves(game, &mut rng);
        let mut search = Search::plain(game, 4_u64.saturating_pow(self.depth.into()));
        let scored = search.deepen(game.position(), &moves, self.depth, Wanted::All, budget);
        let position = game.position();
        let judged = scored.into_iter().map(|scored| {
            let counted = drops(position, scored.mv) <= self.countable_drops;
            let value = if counted { scored.value } else { evaluate(position) };
            (value + rng.random_range(-self.noise..=self.noise), scored.mv)
        });
        judged.max_by_key(|&(value, _)| value).map(|(_, mv)| mv)
    }
}

fn drops(position: &Position, mv: Move) -> usize {
    let mut drops = 0;
    let count = |step| drops += usize::from(matches!(step, Step::Drop { .. }));
    position.play_observed(mv, count).map_or(0, |_| drops)
}

/// One seed serves a whole game, as each turn draws from a stream of its own.
pub(crate) fn rng_for(game: &Game, seed: u64) -> Pcg64Mcg {
    let turn = Key::of(game.position()).hash() ^ game.moves().len() as u64;
    Pcg64Mcg::seed_from_u64(mix(seed) ^ turn)
}

pub(crate) fn shuffled_moves(game: &Game, rng: &mut Pcg64Mcg) -> Vec<Move> {
    let mut moves: Vec<_> = game.legal_moves().collect();
    moves.shuffle(rng);
    moves
}
