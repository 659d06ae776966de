//! When a move counts as having changed the result.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Reason;
use crate::MoveAnalysis;

/// An estimate nearer to zero than this calls the game level.
const CLEAR_LEAD: i32 = 3;
/// Estimates that differ by less than this may differ by noise.
const MIN_SWING: i32 = 6;

/// A move that changed the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slip {
    /// What the best move would have given.
    pub from: Prospect,
    /// What the move gave, which is less.
    pub to: Prospect,
    /// Whether both are proved. Otherwise at least one is an estimate.
    pub proved: bool,
    /// What goes wrong on the board.
    pub reason: Reason,
}

/// A side's result with best play, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Prospect {
    /// The opponent wins.
    Loss,
    /// A draw; as an estimate, a game that is level to within two points.
    Draw,
    /// The side wins.
    Win,
}

impl Prospect {
    pub(crate) fn of_margin(margin: i32) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }

    /// An estimate lies within the bounds, so it never contradicts them.
    fn after(analysis: MoveAnalysis) -> Self {
        let is_clear = analysis.bounds.settles_result() || analysis.estimate.abs() >= CLEAR_LEAD;
        if is_clear { Self::of_margin(analysis.estimate) } else { Self::Draw }
    }
}

/// The prospects after the best move and after the one played, if that is a slip.
pub(super) fn change(best: MoveAnalysis, played: MoveAnalysis) -> Option<(Prospect, Prospect)> {
    let (from, to) = (Prospect::after(best), Prospect::after(played));
    let is_certain = best.bounds.lo.signum() > played.bounds.hi.signum();
    let is_real = is_certain || best.estimate - played.estimate >= MIN_SWING;
    (to < from && is_real).then_some((from, to))
}

#[cfg(test)]
mod tests {
    use super::Prospect::{Draw, Loss, Win};
    use super::*;
    use crate::Bounds;

    #[test]
    fn estimates_need_a_real_swing_and_proofs_do_not() {
        let analysis =
            |bounds, estimate| MoveAnalysis { mv: "1R".parse().unwrap(), bounds, estimate };
        let guess = |estimate| analysis(Bounds::UNKNOWN, estimate);
        let exact = |margin| analysis(Bounds::exactly(margin), margin.into());
        assert_eq!(change(guess(1), guess(-1)), None);
        assert_eq!(change(guess(3), guess(-2)), None);
        assert_eq!(change(guess(20), guess(4)), None);
        assert_eq!(change(exact(1), guess(-1)), None);
        assert_eq!(change(guess(1), guess(-9)), Some((Draw, Loss)));
        assert_eq!(change(guess(5), guess(-5)), Some((Win, Loss)));
        assert_eq!(change(exact(1), exact(-1)), Some((Win, Loss)));
        assert_eq!(change(exact(1), exact(0)), Some((Win, Draw)));
        let at_least_a_draw = analysis(Bounds { lo: 0, ..Bounds::UNKNOWN }, 1);
        assert_eq!(change(at_least_a_draw, exact(-1)), Some((Draw, Loss)));
    }
}
