//! What to compose.

use oanquan_engine::{Pack, Theme};
use oanquan_rules::{Preset, Rules};

use crate::Narrowing;
use crate::depth::PAST_HORIZON;

const TRIALS_PER_PUZZLE: u64 = 250;
/// A game with take-backs takes longer than other trials, and gives more puzzles.
const TAKE_BACK_TRIALS_PER_PUZZLE: u64 = 75;
const MIN_TRIALS: u64 = 500;
/// An order for a depth or a theme may run so many however small it is, so that asking for fewer
/// puzzles of a rare kind does help.
const RARE_KIND_TRIALS: u64 = 100_000;
/// It stops after so many that give nothing.
const BARREN_TRIALS: u64 = 10_000;
/// A narrowed order of at least so many puzzles gives an easier and a harder pack.
const HALVED_COUNT: usize = 200;

/// So many puzzles under one rule set. The same order always gives the same packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) count: usize,
    pub(crate) narrowing: Narrowing,
}

/// How an order's puzzles are shared between its packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// One pack of every depth.
    Whole,
    /// The easier half by rating, and the harder.
    Halves,
    /// One pack for each depth.
    ByDepth,
}

/// An [`Order`] cannot be for so many puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the count must be from 1 to {}, not {}", Order::MAX_COUNT, .0)]
pub struct CountError(usize);

/// Why there is no such narrowed [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The count is out of range.
    #[error(transparent)]
    Count(#[from] CountError),
    /// No game goes on with so many quan on the board.
    #[error("under {rules} a puzzle has from {least} to {most} quan on the board, not {asked}")]
    #[non_exhaustive]
    Quan {
        /// The order's rules.
        rules: Rules,
        /// The number asked for.
        asked: u8,
        /// The fewest with which a game goes on.
        least: u8,
        /// The number at the start.
        most: u8,
    },
    /// These rules have dân in place of the quan.
    #[error("under {0} there are no quan to count: the quan pits hold only dân")]
    NoQuan(Rules),
    /// The range of depths is empty, or goes beyond the depths that there are.
    #[error(
        "depths go from 1 to {PAST_HORIZON}, which stands for any more, and a range has the lower first"
    )]
    Depth,
    /// The rules, or the rest of the narrowing, leave no way to show this theme.
    #[error("too few puzzles can show {theme}, 0 in all: {cause}")]
    #[non_exhaustive]
    Theme {
        /// The theme asked for.
        theme: Theme,
        /// Why, in English.
        cause: &'static str,
    },
}

impl Order {
    /// The seed of the shipped packs.
    pub const DEFAULT_SEED: u64 = 1;
    /// An order of at least so many puzzles gives six packs, one for each depth. A smaller one
    /// gives one pack of every depth. For other orders, see [`Self::narrowed`].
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
            Some(count @ 1..=Self::MAX_COUNT) => Ok(Self { count, ..Self::usual(rules, seed) }),
            Some(count) => Err(CountError(count)),
        }
    }

    /// As [`Self::new`], for puzzles of one kind: by default 200 under `standard` and 100 otherwise.
    /// From 200 they make an easier and a harder pack. None shares a board with a puzzle of the
    /// [shipped](Self::shipped) orders. With the default narrowing this is [`Self::new`].
    ///
    /// # Errors
    /// The count is out of range, or plainly no puzzle under these rules is of that kind.
    pub fn narrowed(
        rules: Rules,
        seed: u64,
        count: Option<usize>,
        narrowing: Narrowing,
    ) -> Result<Self, OrderError> {
        narrowing.check(rules)?;
        let usual = (rules == Rules::STANDARD && !narrowing.is_empty()).then_some(HALVED_COUNT);
        Ok(Self { narrowing, ..Self::new(rules, seed, count.or(usual))? })
    }

    /// With [`Self::DEFAULT_SEED`], the orders for the packs that ship with the game, apart from
    /// the narrowed ones.
    pub fn shipped(seed: u64) -> Vec<Self> {
        [Preset::Standard, Preset::Folk].map(|preset| Self::usual(preset.rules(), seed)).into()
    }

    fn usual(rules: Rules, seed: u64) -> Self {
        let count = if rules == Rules::STANDARD { Self::GRADED_COUNT } else { 100 };
        Self { rules, seed, count, narrowing: Narrowing::default() }
    }

    /// The rules of its puzzles.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Its rules and its narrowing, such as `folk` or `standard-quan2`. Its files' names begin so.
    pub fn name(&self) -> String {
        format!("{}{}", self.rules, self.narrowing.suffix())
    }

    /// The names of its packs' files, in the order in which they are composed.
    pub fn file_names(&self) -> Vec<String> {
        let packs = match self.split() {
            Split::Whole => 1,
            Split::Halves => 2,
            Split::ByDepth => PAST_HORIZON,
        };
        (1..=packs).map(|number| format!("{}-{number}.{}", self.name(), Pack::EXTENSION)).collect()
    }

    pub(crate) fn split(&self) -> Split {
        match self.narrowing.is_empty() {
            true if self.count >= Self::GRADED_COUNT => Split::ByDepth,
            // Puzzles of one kind need not come in every depth.
            false if self.count >= HALVED_COUNT => Split::Halves,
            _ => Split::Whole,
        }
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.split() == Split::ByDepth
    }

    /// The trials that are always run. Shards share these.
    pub(crate) fn trials(&self) -> u64 {
        let each = if self.narrowing.wants_both_quan() {
            TAKE_BACK_TRIALS_PER_PUZZLE
        } else {
            TRIALS_PER_PUZZLE
        };
        (self.count as u64 * each).max(MIN_TRIALS)
    }

    /// Where the usual trials fall short, as many again are run, until there have been so many.
    pub(crate) fn max_trials(&self) -> u64 {
        let least = match self.narrowing.limits_solutions() {
            true => RARE_KIND_TRIALS,
            false => (self.count as u64 * 2_000).clamp(10_000, 200_000),
        };
        (4 * self.trials()).max(least)
    }

    /// How many trials will have been run when the finds are next counted, after so many.
    pub(crate) fn next_count(&self, trials: u64) -> u64 {
        let next_round = (trials + 1).next_multiple_of(self.trials());
        if self.narrowing.limits_solutions() {
            // Often at first, to tell early of too few. Shards end with the first round.
            let soon = (trials + trials / 2).max(trials + MIN_TRIALS).min(self.max_trials());
            if trials < self.trials() { soon.min(next_round) } else { soon }
        } else if trials == 0 {
            // By then it is clear whether the rules give any puzzles to speak of.
            (self.trials() / 10).max(MIN_TRIALS)
        } else {
            next_round
        }
    }

    /// Whether so few puzzles in so many trials show that the order will not be filled.
    pub(crate) fn is_hopeless(&self, usable: u64, trials: u64) -> bool {
        let is_counted_often = self.narrowing.limits_solutions();
        // Each count is another chance of bad luck, so frequent ones allow for more of it.
        let hoped = usable + 1 + if is_counted_often { 1 + usable.isqrt() } else { 0 };
        hoped * self.max_trials() < self.count as u64 * trials
            || (is_counted_often && usable == 0 && trials >= BARREN_TRIALS)
            || trials >= self.max_trials()
    }

    /// A smaller count that an order for a depth or a theme is likely to fill, when this one has
    /// found so many. None if it is too soon to tell.
    pub(crate) fn likely_count(&self, found: u64, trials: u64) -> Option<u64> {
        // The pace may have been lucky, and it falls as boards begin to repeat.
        let at_half_pace = (found - found.isqrt()) * RARE_KIND_TRIALS / trials / 2;
        (at_half_pace > 0 || (found == 0 && trials >= BARREN_TRIALS)).then_some(at_half_pace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_lucky_find_suggests_no_count() {
        let narrowing = Narrowing::default().with_theme(Theme::Zugzwang);
        let order = Order::narrowed(Rules::STANDARD, 1, Some(3_000), narrowing).unwrap();
        let finds = [(0, 1_500), (1, 1_500), (16, 60_000), (0, 10_000)];
        let counts = finds.map(|(found, trials)| order.likely_count(found, trials));
        assert_eq!(counts, [None, None, Some(10), Some(0)]);
    }
}
