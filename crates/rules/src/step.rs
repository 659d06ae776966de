use core::fmt;

use crate::play::declare_stop_reason;
use crate::{Pit, Side, Stones};

/// One thing that happens in a turn. Applied in order, a turn's steps give the next position.
///
/// The text is a few English words for people to read, and may change.
///
/// ```
/// use oanquan_rules::{Game, Rules, Step};
///
/// let steps = Game::new(Rules::STANDARD).play("3R".parse()?)?;
/// let drops = steps.iter().filter(|step| matches!(step, Step::Drop { .. }));
/// assert_eq!(drops.count(), 10);
/// assert_eq!(steps[0].to_string(), "lift 5 from S3");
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
    /// The side about to refill takes what it lacks from the opponent's pile, and owes it.
    Borrow {
        /// The borrower.
        side: Side,
        /// How many dân change piles.
        dan: u8,
    },
    /// The side to move next puts one dân from its pile into each of its five empty pits.
    Refill {
        /// The side whose row was empty.
        side: Side,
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
            Self::Borrow { side, dan } => write!(f, "{side} borrows {dan}"),
            Self::Refill { side } => write!(f, "{side} refills its row"),
        }
    }
}

declare_stop_reason!();

/// One movement of stones in the count that follows the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountStep {
    /// Stones that count for a side go from the board to its pile.
    Gather {
        /// Where they lay.
        pit: Pit,
        /// Who counts them.
        side: Side,
        /// How many.
        stones: Stones,
    },
    /// A debtor gives back what it can. The rest of the debt is only subtracted.
    Repay {
        /// The debtor.
        side: Side,
        /// How many dân go to the opponent's pile.
        dan: u8,
    },
    /// A side that forfeits hands over its pile.
    Surrender {
        /// The loser.
        side: Side,
        /// What goes to the opponent's pile.
        stones: Stones,
    },
}

impl fmt::Display for CountStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gather { pit, side, stones } => write!(f, "{side} gathers {stones} from {pit}"),
            Self::Repay { side, dan } => write!(f, "{side} repays {dan}"),
            Self::Surrender { side, stones } => write!(f, "{side} surrenders {stones}"),
        }
    }
}
