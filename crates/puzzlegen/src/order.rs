//! What to compose.

use oanquan_engine::Pack;
use oanquan_rules::{Preset, Rules};

use crate::depth::PAST_HORIZON;

const TRIALS_PER_PUZZLE: u64 = 250;
const MIN_TRIALS: u64 = 500;

/// So many puzzles under one rule set. The same order always gives the same packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) count: usize,
}

/// An [`Order`] cannot be for so many puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the count must be from 1 to {}, not {}", Order::MAX_COUNT, .0)]
pub struct CountError(usize);

impl Order {
    /// The seed of the shipped packs.
    pub const DEFAULT_SEED: u64 = 1;
    /// An order of at least so many puzzles gives six packs, one for each depth. A smaller one
    /// gives one pack of every depth.
    pub const GRADED_COUNT: usize = 600;
    /// The largest order.
    pub const MAX_COUNT: usize = 3_000;

    /// An order for `count` puzzles, or by default for 600 under `standard` and 100 otherwise.
    ///
    /// # Errors
    /// The count is 0, or past [`Self::MAX_COUNT`].
    pub fn new(rules: Rules, seed: u64, count: Option<usize>) -> Result<Self, CountError> {
        match count {
            None => Ok(Self::usual(rules, seed)),
            Some(count @ 1..=Self::MAX_COUNT) => Ok(Self { rules, seed, count }),
            Some(count) => Err(CountError(count)),
        }
    }

    /// With [`Self::DEFAULT_SEED`], the orders for the packs that ship with the game.
    pub fn shipped(seed: u64) -> Vec<Self> {
        [Preset::Standard, Preset::Folk].map(|preset| Self::usual(preset.rules(), seed)).into()
    }

    fn usual(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, count: if rules == Rules::STANDARD { Self::GRADED_COUNT } else { 100 } }
    }

    /// The rules of its puzzles.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The names of its packs' files, in the order in which they are composed.
    pub fn file_names(&self) -> Vec<String> {
        let packs = if self.is_graded() { PAST_HORIZON } else { 1 };
        (1..=packs).map(|number| format!("{}-{number}.{}", self.rules, Pack::EXTENSION)).collect()
    }

    pub(crate) const fn is_graded(&self) -> bool {
        self.count >= Self::GRADED_COUNT
    }

    /// The trials that are always run. Shards share these.
    pub(crate) fn trials(&self) -> u64 {
        (self.count as u64 * TRIALS_PER_PUZZLE).max(MIN_TRIALS)
    }

    /// Where the usual trials fall short, as many again are run, until there have been so many.
    pub(crate) fn max_trials(&self) -> u64 {
        (4 * self.trials()).max((self.count as u64 * 2_000).clamp(10_000, 200_000))
    }

    /// After so many trials it is clear whether the rules give any puzzles to speak of.
    pub(crate) fn pilot_trials(&self) -> u64 {
        (self.trials() / 10).max(MIN_TRIALS)
    }
}
