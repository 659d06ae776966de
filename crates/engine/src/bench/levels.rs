//! What a level's dearest move costs, for each number of players.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use oanquan_rules::ring::{self, Players};
use oanquan_rules::{Game, Move, Rules};

use crate::animal::Animal;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::pace::Pace;
use crate::{Cancel, Level, Limit};

/// A move that seems to be the slowest is timed so often, and is credited with its best time.
const TIMINGS: usize = 5;

/// The most that any move took of each.
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveCost {
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
}

impl MoveCost {
    /// From a level's games against itself, on this thread.
    pub(crate) fn for_two(animal: Animal, rules: Rules, seeds: &[u64]) -> Result<Self> {
        let mut most = Self::default();
        for &seed in seeds {
            let mut game = Game::new(rules);
            while let Some(mv) = most.include(Limit::Infinite, |budget| {
                animal.choose(&game, Goal::PLAIN, Pace::of(&game, Goal::PLAIN), seed, budget)
            }) {
                game.play(mv)?;
            }
        }
        Ok(most)
    }

    pub(crate) fn in_ring(
        level: Level,
        rules: Rules,
        players: Players,
        seeds: &[u64],
    ) -> Result<Self> {
        let (mut most, limit) = (Self::default(), crate::ring::limit_of(level));
        for &seed in seeds {
            let mut game = ring::Game::new(ring::Rules::new(rules, players)?);
            while let Some(mv) =
                most.include(limit, |budget| crate::ring::choose(&game, level, seed, budget))
            {
                game.play(mv)?;
            }
        }
        Ok(most)
    }

    /// Makes a choice, and counts what it took. The system's processor time is too coarse for one
    /// move, so this goes by the clock.
    fn include(
        &mut self,
        limit: Limit,
        choose: impl Fn(&mut Budget) -> Option<Move>,
    ) -> Option<Move> {
        let (mut best, mut mv) = (Duration::MAX, None);
        for _ in 0..TIMINGS {
            let (budget, start) = (&mut Budget::new(limit, &Cancel::default()), Instant::now());
            mv = black_box(choose(budget));
            best = best.min(start.elapsed());
            self.nodes = self.nodes.max(budget.spent());
            if best <= self.time {
                break;
            }
        }
        self.time = self.time.max(best);
        mv
    }
}
