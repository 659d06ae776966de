//! How often a player does what each animal is known for.

use oanquan_rules::{Game, Side, Turn};

use super::GameResult;
use crate::animal::habit::Habit;
use crate::{Cancel, Engine, Limit, Prospect};

/// For the review that looks for a proved slip.
const NODES_PER_REVIEW: u64 = 10_000;

/// So many times out of so many chances.
#[derive(Clone, Copy, Default)]
pub(crate) struct Share {
    pub(crate) times: u32,
    pub(crate) chances: u32,
}

impl Share {
    fn count(&mut self, happened: bool) {
        self.times += u32::from(happened);
        self.chances += 1;
    }
}

/// One player's turns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Habits {
    /// For each habit, how often the player chose a move that suits it best. Only turns in which
    /// the moves differ in that respect are counted.
    pub(crate) followed: [Share; Habit::ALL.len()],
    /// How often the player was proved to give away a proved win or draw.
    pub(crate) slips: Share,
}

impl Habits {
    /// The turns of `side`, from this ply on.
    pub(super) fn of(game: &Game, side: Side, first_ply: usize, engine: &mut Engine) -> Self {
        let mut habits = Self::default();
        let turns = game.positions().iter().zip(game.moves()).enumerate().skip(first_ply);
        for (ply, (position, &mv)) in turns.filter(|(_, (position, _))| position.turn() == side) {
            for (habit, share) in Habit::ALL.into_iter().zip(&mut habits.followed) {
                if let Some(is_followed) = habit.is_followed::<Turn>(position, mv) {
                    share.count(is_followed);
                }
            }
            let limit = Limit::Nodes(NODES_PER_REVIEW);
            let review = engine.review_move(game, ply, limit, &Cancel::default());
            if let Some(review) = review.filter(|review| review.best.bounds.lo >= 0) {
                let prospect = |margin: i16| Prospect::of_margin(margin.into());
                habits
                    .slips
                    .count(prospect(review.played.bounds.hi) < prospect(review.best.bounds.lo));
            }
        }
        habits
    }

    /// The habits of a match's first (0) or second (1) player; none if they were not measured.
    pub(crate) fn in_match(results: &[GameResult], player: usize) -> Option<Self> {
        let each_game = results.iter().filter_map(|result| result.habits.as_deref());
        each_game.map(|both| both[player]).reduce(Self::plus)
    }

    fn plus(mut self, other: Self) -> Self {
        let own = self.followed.iter_mut().chain([&mut self.slips]);
        for (own, other) in own.zip(other.followed.into_iter().chain([other.slips])) {
            own.times += other.times;
            own.chances += other.chances;
        }
        self
    }
}
