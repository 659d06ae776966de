//! Proof numbers: how much work it seems to take to settle an aim either way.

use oanquan_rules::Position;

use crate::Bounds;
use crate::ring::Ring;

/// Efforts stay below this, so that their sums are finite.
pub(super) const MAX_EFFORT: f32 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effort {
    /// To prove that the mover reaches its aim.
    pub(super) to_reach: f32,
    /// To prove that it does not.
    pub(super) to_deny: f32,
}

impl Effort {
    pub(super) const UNLIMITED: Self = Self { to_reach: MAX_EFFORT, to_deny: MAX_EFFORT };
    /// For a position from which the line cannot go on.
    pub(super) const DEAD_END: Self = Self { to_reach: 1000.0, to_deny: 1000.0 };

    /// For a position that has not been searched, with what the tablebase says of it.
    #[inline]
    pub(super) fn guess(
        position: &Position,
        ring: Ring,
        stop_margin: i16,
        aim: i16,
        hint: Bounds,
    ) -> Self {
        if hint.lo >= aim {
            return Self { to_reach: 1.0, to_deny: 1000.0 };
        } else if hint.hi < aim {
            return Self { to_reach: 1000.0, to_deny: 1.0 };
        }
        // The weights are tuned on the endgames of ordinary games. Only the four operations are
        // used, so that the search is the same on every platform.
        let [own, other] = ring.rows().map(|row| f32::from(row.dan()));
        let lead = f32::from(stop_margin - aim) + 3.5 - 0.6 * (own - other);
        let root = 1.0 + lead.abs() / 40.0;
        let odds = root * root * root * root;
        let (for_mover, against) = if lead > 0.0 { (odds, 1.0 / odds) } else { (1.0 / odds, odds) };
        let size = 1.0 + 0.08 * (own + other);
        let width = 1.0 + 0.5 * position.legal_moves().len() as f32;
        Self { to_reach: size * (0.3 + against), to_deny: size * (0.3 + for_mover) * width }
    }

    #[inline]
    pub(super) fn is_within(self, limit: Self) -> bool {
        self.to_reach < limit.to_reach && self.to_deny < limit.to_deny
    }

    /// What a parent chooses its next child by. No penalty makes one look worse than a child at the
    /// ceiling, which cannot be searched and would be chosen for ever.
    #[inline]
    pub(super) fn cost(self, penalty: f32) -> f32 {
        (self.to_deny * penalty).min(self.to_deny.max(MAX_EFFORT / 2.0))
    }

    /// The least multiple that is not within the limit.
    pub(super) fn grown_to(self, limit: Self) -> Self {
        let factor = (limit.to_reach / self.to_reach).min(limit.to_deny / self.to_deny) * 1.01;
        let grown = |effort: f32| (effort * factor.max(1.0)).min(MAX_EFFORT);
        Self { to_reach: grown(self.to_reach), to_deny: grown(self.to_deny) }
    }

    /// The exponents and the leading bits, rounded up.
    #[inline]
    pub(super) const fn pack(self) -> u32 {
        (self.to_reach.to_bits().div_ceil(1 << 15)) << 16 | self.to_deny.to_bits().div_ceil(1 << 15)
    }

    #[inline]
    pub(super) const fn unpack(bits: u32) -> Self {
        Self {
            to_reach: f32::from_bits(bits >> 16 << 15),
            to_deny: f32::from_bits((bits & 0xffff) << 15),
        }
    }
}

#[cfg(test)]
mod cost_tests {
    use super::*;

    #[test]
    fn a_child_at_the_ceiling_is_the_last_choice_whatever_the_penalty() {
        let cost = |to_deny, penalty| Effort { to_reach: 1.0, to_deny }.cost(penalty);
        assert!(cost(0.49 * MAX_EFFORT, 4.0) < cost(MAX_EFFORT, 1.0));
        assert_eq!(cost(10.0, 4.0), 40.0);
    }
}
