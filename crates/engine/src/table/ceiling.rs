//! How far the table can be trusted, given that it ignores the ceiling on debt.
//!
//! The ceiling ends a game in place of a refill, with the side that would refill far behind. A side
//! that follows the table towards a margin passes only boards from which it can still gain enough,
//! so if the margin is high enough it never falls that far behind. If its opponent does, the game
//! ends at a margin that is good enough unless the aim was higher still.

use oanquan_rules::{Refill, Rules, Side, Stones};
use serde::{Deserialize, Serialize};

use super::scope::position_of;
use crate::Bounds;
use crate::bounds::INFINITE;
use crate::key::stop_margin;
use crate::packed::Ring;

/// A refill that the ceiling forbids would leave the side's pile less its debt at this or below.
const NET_DAN_PAST_CEILING: i32 = -Rules::MAX_DEBT - 1;
/// Under `rows=split` a side gains this much by not refilling.
const REFILL_COST: i16 = Rules::REFILL_DAN as i16;

/// The margins that a side can really force when the table says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TrustedMargins {
    pub(super) least: i16,
    pub(super) most: i16,
}

impl TrustedMargins {
    /// From the gain of every board that follows a refill.
    pub(super) fn new(rules: Rules, refilled: impl Iterator<Item = (Ring, Bounds)>) -> Self {
        let mut trusted = Self { least: -INFINITE, most: INFINITE };
        if rules.switches().refill != Refill::Borrow {
            return trusted;
        }
        for (ring, gain) in refilled {
            let Some(position) = position_of(ring, rules) else { continue };
            let [own, other] = Side::ALL.map(|side| position.pile(side));
            let on_board =
                stop_margin(&position) - (rules.points(own) - rules.points(other)) as i16;
            // At best, the side that refills holds every quan that has been taken.
            let quan = rules.points(Stones { dan: 0, quan: own.quan + other.quan });
            let lead = quan + 2 * NET_DAN_PAST_CEILING - i32::from(own.dan + other.dan);
            let best_at_ceiling = on_board + lead as i16;
            trusted.least = trusted.least.max(best_at_ceiling + gain.lo + 1);
            trusted.most = trusted.most.min(-best_at_ceiling - REFILL_COST);
        }
        trusted
    }

    /// What is left of the table's bounds on a final margin.
    #[inline]
    pub(super) fn weaken(self, bounds: Bounds) -> Bounds {
        let lower =
            |lo: i16| Some(lo.min(self.most)).filter(|&lo| lo >= self.least).unwrap_or(-INFINITE);
        Bounds { lo: lower(bounds.lo), hi: -lower(-bounds.hi) }
    }
}
