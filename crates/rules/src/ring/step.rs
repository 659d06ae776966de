use core::fmt;

use super::{Pit, Seat};
use crate::Stones;
use crate::play::declare_stop_reason;

/// One thing that happens in a turn. Applied in order, a turn's steps give the next position.
///
/// The text is a few English words for people to read, and may change.
///
/// ```
/// use oanquan_rules::ring::Game;
///
/// let steps = Game::new("players=3".parse()?).play("3R".parse()?)?;
/// assert_eq!(steps[0].to_string(), "lift 5 from 1.3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "step", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Step {
    /// The mover picks up the chosen pit. Always the first step.
    Lift {
        /// The chosen pit.
        pit: Pit,
        /// How many dân it held.
        dan: u8,
    },
    /// One dân leaves the hand.
    Drop {
        /// Where it lands.
        pit: Pit,
    },
    /// The hand is empty and the next pit is not, so the mover picks up from it and sows on.
    Relay {
        /// The next pit.
        pit: Pit,
        /// How many dân are picked up: all of a small pit's, one of a quan pit's.
        dan: u8,
    },
    /// The mover takes everything in the pit beyond an empty one.
    Capture {
        /// The empty pit.
        gap: Pit,
        /// The pit that is taken.
        pit: Pit,
        /// What goes to the mover's pile.
        stones: Stones,
    },
    /// The mover's part is over. Every turn has one such step.
    Stop(StopReason),
    /// The seat about to refill takes dân from another's pile, and owes them. There is one such
    /// step for each lender.
    Borrow {
        /// The borrower.
        seat: Seat,
        /// Whose pile the dân come from.
        lender: Seat,
        /// How many dân change piles.
        dan: u8,
    },
    /// The seat to move next puts one dân from its pile into each of its five empty pits.
    Refill {
        /// The seat whose row was empty.
        seat: Seat,
    },
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lift { pit, dan } => write!(f, "lift {dan} from {pit}"),
            Self::Drop { pit } => write!(f, "drop in {pit}"),
            Self::Relay { pit, dan } => write!(f, "relay {dan} from {pit}"),
            Self::Capture { gap, pit, stones } => {
                write!(f, "capture {stones} from {pit}, beyond {gap}")
            }
            Self::Stop(reason) => write!(f, "stop: {reason}"),
            Self::Borrow { seat, lender, dan } => {
                write!(f, "seat {seat} borrows {dan} from seat {lender}")
            }
            Self::Refill { seat } => write!(f, "seat {seat} refills its row"),
        }
    }
}

declare_stop_reason!();

/// One movement of stones in the count that follows the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountStep {
    /// Stones that count for a seat go from the board to its pile.
    Gather {
        /// Where they lay.
        pit: Pit,
        /// Who counts them.
        seat: Seat,
        /// How many.
        stones: Stones,
    },
    /// A debtor gives back what it can to one creditor. The rest of the debt is only subtracted,
    /// and still counts for those to whom it is due.
    Repay {
        /// The debtor.
        seat: Seat,
        /// Whose pile the dân go to.
        creditor: Seat,
        /// How many dân change piles.
        dan: u8,
    },
}

impl fmt::Display for CountStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gather { pit, seat, stones } => {
                write!(f, "seat {seat} gathers {stones} from {pit}")
            }
            Self::Repay { seat, creditor, dan } => {
                write!(f, "seat {seat} repays {dan} to seat {creditor}")
            }
        }
    }
}
