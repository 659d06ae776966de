//! What is agreed before a game or a match.

use oanquan_rules::{MatchLength, Rules, Side, Terms};

use super::Seats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Agreement {
    pub(crate) seats: Seats,
    pub(crate) first: Side,
    pub(crate) rules: Rules,
    /// With none, it is a single game.
    pub(crate) length: Option<MatchLength>,
    /// The swap and the head start, which only a single game has.
    pub(crate) terms: Terms,
    /// No hints and no undo.
    pub(crate) is_strict: bool,
    /// It is played for no star, even against an animal.
    pub(crate) is_friendly: bool,
}

impl Agreement {
    /// A single game on no special terms.
    pub(crate) fn new(seats: Seats, first: Side, rules: Rules) -> Self {
        let terms = Terms::default();
        Self { seats, first, rules, length: None, terms, is_strict: false, is_friendly: false }
    }
}
