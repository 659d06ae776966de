//! How often a player does what each animal is known for.

use oanquan_rules::{Game, Move, Side, Turn};

use super::GameResult;
use super::ring::RingResult;
use crate::animal::habit::Habit;
use crate::animal::turn::AnyTurn;
use crate::{Cancel, Engine, Limit, Prospect, ring};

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
            habits.count_turn::<Turn>(position, mv);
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

    /// The turns of one player in a match for three or four, from this ply on. Nothing is proved
    /// there, so it has no slips.
    pub(crate) fn in_ring_match(results: &[RingResult], player: usize, first_ply: usize) -> Self {
        let mut habits = Self::default();
        for result @ RingResult { game, .. } in results {
            for (position, &mv) in game.positions().iter().zip(game.moves()).skip(first_ply) {
                if result.seats_of(player).any(|seat| seat == position.turn()) {
                    habits.count_turn::<ring::turn::Turn>(position, mv);
                }
            }
        }
        habits
    }

    fn count_turn<T: AnyTurn>(&mut self, position: &T::Position, mv: Move) {
        for (habit, share) in Habit::ALL.into_iter().zip(&mut self.followed) {
            if let Some(is_followed) = habit.is_followed::<T>(position, mv) {
                share.count(is_followed);
            }
        }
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
