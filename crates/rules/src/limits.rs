//! The numbers in the rules that no switch changes.

use crate::Rules;

impl Rules {
    /// The most dân that a side can owe. A refill that needs more ends the game, which could
    /// otherwise add debt for ever.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules, Setup};
    ///
    /// let owing = |debt| Setup { debt, ..Setup::start(Rules::STANDARD) };
    /// assert!(Position::new(owing(Rules::MAX_DEBT), Rules::STANDARD).is_ok());
    /// assert!(Position::new(owing(Rules::MAX_DEBT + 1), Rules::STANDARD).is_err());
    /// ```
    pub const MAX_DEBT: i32 = 50;

    /// The dân that a refill takes from the pile: one for each small pit.
    pub const REFILL_DAN: u8 = 5;

    /// The game ends when a position's [`occurrences`](crate::Game::occurrences) reach this number.
    pub const REPETITION_LIMIT: u8 = 3;

    /// Under `quan-form=heap` or `stone-lift`, a turn that has made so many drops lifts no more.
    /// The quan pits give dân back, so the turn could otherwise go on for ever.
    pub const MAX_HEAP_DROPS: u32 = 500;

    /// A quan pit with fewer dân than this is young, and may be protected.
    pub(crate) const GROWN_QUAN_PIT_DAN: u8 = 5;
}
