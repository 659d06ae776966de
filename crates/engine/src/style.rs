//! The weaker levels. They err as people do: they look less far ahead, misjudge, and lose count.

use oanquan_rules::{Game, Move, Turn};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::Deserialize;

use crate::budget::Budget;
use crate::goal::Goal;
use crate::key::{Key, ends_game, mix, stop_margin};
use crate::pace::Pace;
use crate::search::eval::{POINT, evaluate};
use crate::search::{Scored, Search, Wanted};

/// A way of playing below full strength.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Style {
    /// The plies that it looks ahead.
    pub(crate) depth: u8,
    /// It misjudges each move by up to this much, in the search's units.
    noise: i32,
    /// In a turn of more drops than this it loses count, and takes the move to change nothing.
    countable_drops: Option<u32>,
}

impl Style {
    pub(crate) const EASY: Self = Self { depth: 1, noise: 4 * POINT, countable_drops: Some(8) };
    pub(crate) const MEDIUM: Self = Self { depth: 2, noise: POINT, countable_drops: Some(40) };
    pub(crate) const HARD: Self = Self { depth: 6, noise: POINT / 2, countable_drops: None };

    /// What each move that it considers seems to be worth.
    pub(crate) fn judge(
        self,
        game: &Game,
        goal: Goal,
        pace: Pace,
        seed: u64,
        budget: &mut Budget,
    ) -> Vec<Scored> {
        let mut rng = rng_for(game, seed);
        let mut moves = shuffled_moves(game, &mut rng);
        if goal != Goal::PLAIN {
            drop_worse_endings(game, goal, &mut moves);
        }
        let mut search =
            Search::plain(game, 4_u64.saturating_pow(self.depth.into())).for_goal(goal);
        let wanted = if pace == Pace::Usual { Wanted::All } else { Wanted::AllUntilWin };
        let scored = search.deepen(game.position(), &moves, self.depth, wanted, budget);
        let position = game.position();
        let judged = scored.into_iter().map(|Scored { mv, value }| {
            let drops = Turn::of(position, mv).map_or(0, |turn| turn.drops());
            Scored { mv, value: self.misjudge(value, drops, evaluate(position), &mut rng) }
        });
        judged.collect()
    }

    /// What a turn of this value and so many drops seems to be worth, where the position before it
    /// is worth `unchanged`.
    pub(crate) fn misjudge(
        self,
        value: i32,
        drops: u32,
        unchanged: i32,
        rng: &mut Pcg64Mcg,
    ) -> i32 {
        let counted = self.countable_drops.is_none_or(|countable| drops <= countable);
        let value = if counted { value } else { unchanged };
        value + rng.random_range(-self.noise..=self.noise)
    }
}

/// Of the moves that end the game, keeps those with the best result. With this even a level that
/// does not look ahead knows what it is playing for.
fn drop_worse_endings(game: &Game, goal: Goal, moves: &mut Vec<Move>) {
    let aims = goal.aims(game.position().turn());
    let result = |mv| {
        let next = game.position().play(mv).ok()?;
        ends_game(game, &next).then(|| aims.reached_by(-stop_margin(&next)))
    };
    let best = moves.iter().filter_map(|&mv| result(mv)).max();
    moves.retain(|&mv| result(mv).is_none() || result(mv) == best);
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
