use crate::{Pit, Side, Stones};

/// One thing that happens in a turn. Applied in order, a turn's steps give the next position.
///
/// ```
/// use oanquan_rules::{Game, Rules, Step};
///
/// let steps = Game::new(Rules::STANDARD).play("3R".parse()?)?;
/// let drops = steps.iter().filter(|step| matches!(step, Step::Drop { .. }));
/// assert_eq!(drops.count(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Why a turn goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StopReason {
    /// The sowing ended before this quan pit, which is not empty.
    QuanPit(Pit),
    /// These two pits in a row are empty.
    TwoEmpty(Pit, Pit),
    /// This quan pit would be taken, but is protected.
    Protected(Pit),
    /// This empty quan pit cannot be a gap under `gap=small`.
    QuanPitAsGap(Pit),
    /// This pit, the one after a capture, is not empty.
    NoGap(Pit),
    /// `chains=off` allows one capture.
    OneCapture,
    /// Under `quan-form=heap` or `stone-lift`, the turn has reached
    /// [`Rules::MAX_HEAP_DROPS`](crate::Rules::MAX_HEAP_DROPS).
    DropLimit,
    /// This quan pit would be taken, but `first-move=no-quan` spares it.
    FirstMove(Pit),
}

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
