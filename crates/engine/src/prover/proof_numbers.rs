//! Proof numbers: how much work it seems to take to settle an aim either way.

use oanquan_rules::Position;

use crate::Bounds;
use crate::packed::Ring;

/// Proof numbers stay below this, so that their sums are finite.
pub(super) const MAX_PROOF_NUMBER: f32 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ProofNumbers {
    /// To prove that the mover reaches its aim.
    pub(super) proof: f32,
    /// To prove that it does not.
    pub(super) disproof: f32,
}

impl ProofNumbers {
    pub(super) const UNLIMITED: Self = Self { proof: MAX_PROOF_NUMBER, disproof: MAX_PROOF_NUMBER };
    /// For a position from which the line cannot go on.
    pub(super) const DEAD_END: Self = Self { proof: 1000.0, disproof: 1000.0 };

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
            return Self { proof: 1.0, disproof: 1000.0 };
        } else if hint.hi < aim {
            return Self { proof: 1000.0, disproof: 1.0 };
        }
        // The weights are tuned on the endgames of ordinary games. Only basic arithmetic is
        // used, so that the search is the same on every platform.
        let [own, other] = ring.rows().map(|row| f32::from(row.dan()));
        let lead = f32::from(stop_margin - aim) + 3.5 - 0.6 * (own - other);
        let root = 1.0 + lead.abs() / 40.0;
        let odds = root * root * root * root;
        let (for_mover, against) = if lead > 0.0 { (odds, 1.0 / odds) } else { (1.0 / odds, odds) };
        let size = 1.0 + 0.08 * (own + other);
        let width = 1.0 + 0.5 * position.legal_moves().len() as f32;
        Self { proof: size * (0.3 + against), disproof: size * (0.3 + for_mover) * width }
    }

    #[inline]
    pub(super) fn is_within(self, limit: Self) -> bool {
        self.proof < limit.proof && self.disproof < limit.disproof
    }

    /// A parent searches its cheapest child next. The penalty is capped so that a child at
    /// [`MAX_PROOF_NUMBER`] stays the last choice: it cannot be searched, so choosing it would loop.
    #[inline]
    pub(super) fn cost(self, penalty: f32) -> f32 {
        (self.disproof * penalty).min(self.disproof.max(MAX_PROOF_NUMBER / 2.0))
    }

    /// The least multiple that is not within the limit.
    pub(super) fn grown_to(self, limit: Self) -> Self {
        let factor = (limit.proof / self.proof).min(limit.disproof / self.disproof) * 1.01;
        let grown = |number: f32| (number * factor.max(1.0)).min(MAX_PROOF_NUMBER);
        Self { proof: grown(self.proof), disproof: grown(self.disproof) }
    }

    /// Keeps 16 bits of each number: its exponent and its leading digits, rounded up.
    #[inline]
    pub(super) const fn pack(self) -> u32 {
        (self.proof.to_bits().div_ceil(1 << 15)) << 16 | self.disproof.to_bits().div_ceil(1 << 15)
    }

    #[inline]
    pub(super) const fn unpack(bits: u32) -> Self {
        Self {
            proof: f32::from_bits(bits >> 16 << 15),
            disproof: f32::from_bits((bits & 0xffff) << 15),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_at_the_ceiling_is_the_last_choice_whatever_the_penalty() {
        let cost = |disproof, penalty| ProofNumbers { proof: 1.0, disproof }.cost(penalty);
        assert!(cost(0.49 * MAX_PROOF_NUMBER, 4.0) < cost(MAX_PROOF_NUMBER, 1.0));
        assert_eq!(cost(10.0, 4.0), 40.0);
    }
}
