//! The worth of a position's moves: stored ones in the opening, and otherwise from a survey.

use std::cmp::Reverse;

use oanquan_rules::Game;

use super::study::Study;
use super::survey::{Effort, Focus};
use crate::{Bounds, MoveAnalysis, openings};

/// Estimates that differ by less than this may differ by noise.
pub(super) const CLEAR_DIFFERENCE: i16 = 6;

impl Study<'_> {
    /// Every move's worth in the order `1R 1L … 5L`, with the head start.
    pub(super) fn values(&mut self, focus: Focus, effort: Effort) -> Vec<MoveAnalysis> {
        if let Some(stored) = openings::look_up(self.game) {
            return stored.into_iter().map(|it| shifted(it, self.bonus)).collect();
        }
        let last = last_stored(self.game);
        let bounds = last.map_or(Bounds::UNKNOWN, |last| -last.bounds);
        let mut all = self.survey(focus, bounds, effort);
        if let Some(last) = last {
            anchor(&mut all, focus, shifted(last, -self.bonus));
        }
        // A given worth may rest on the history, which is not symmetric.
        if self.is_symmetric() && (focus.given().is_none() || self.game.moves().is_empty()) {
            // In the order of the moves, each one's mirror image is as far from the other end.
            for index in 0..all.len() / 2 {
                let twin = all.len() - 1 - index;
                let bounds = all[index].bounds.and(all[twin].bounds);
                all[index] = estimated(MoveAnalysis { bounds, ..all[index] }, all[index].estimate);
                all[twin] = MoveAnalysis { mv: all[twin].mv, ..all[index] };
            }
        }
        all
    }

    /// Every move's worth, the best first. The first has the upper bound of the whole position.
    pub(super) fn rank(&mut self, effort: Effort) -> Vec<MoveAnalysis> {
        let mut all = self.values(Focus::All, effort);
        all.sort_by_key(|it| Reverse(order(it)));
        let hi = highest(&all);
        if let Some(best) = all.first_mut() {
            best.bounds.hi = hi;
        }
        all
    }
}

/// Of equal estimates, the one that is better proved comes first.
pub(super) const fn order(analysis: &MoveAnalysis) -> (i32, i16) {
    (analysis.estimate, analysis.bounds.lo)
}

/// The upper bound of a position with these moves.
pub(super) fn highest(all: &[MoveAnalysis]) -> i16 {
    all.iter().map(|it| it.bounds.hi).max().unwrap_or(Bounds::UNKNOWN.hi)
}

/// The stored worth of the move that led to this position. If noise alone may put its estimate below
/// the result that another move is proved to reach, it gets the benefit of the doubt.
fn last_stored(game: &Game) -> Option<MoveAnalysis> {
    let mut before = game.clone();
    let mv = before.undo()?;
    let all = openings::look_up(&before)?;
    let last = *all.iter().find(|it| it.mv == mv)?;
    let proved = i32::from(all.iter().map(|it| it.bounds.lo).max()?);
    let is_in_doubt = last.estimate.signum() < proved.signum()
        && proved - last.estimate < CLEAR_DIFFERENCE.into()
        && i32::from(last.bounds.hi).signum() >= proved.signum();
    Some(if is_in_doubt { estimated(last, proved) } else { last })
}

/// The stored estimate of the `last` move comes from a longer search, so the best reply gets it, as
/// far as the reply's bounds allow. A given worth stays as it is.
fn anchor(all: &mut [MoveAnalysis], focus: Focus, last: MoveAnalysis) {
    let (value, given) = (-last.estimate, focus.given());
    let is_other = |it: &&mut MoveAnalysis| given.is_none_or(|given| given.mv != it.mv);
    let may_hold = |it: &&mut MoveAnalysis| i32::from(it.bounds.hi) >= value;
    if let Some(top) = all.iter_mut().filter(is_other).filter(may_hold).max_by_key(|it| order(it))
        && given.is_none_or(|it| top.estimate > it.estimate || it.bounds.hi < -last.bounds.hi)
    {
        *top = estimated(*top, value);
    }
    for other in all.iter_mut().filter(is_other) {
        *other = estimated(*other, other.estimate.min(value));
    }
}

/// The same move with the nearest estimate that its bounds allow.
fn estimated(analysis: MoveAnalysis, estimate: i32) -> MoveAnalysis {
    let Bounds { lo, hi } = analysis.bounds;
    MoveAnalysis { estimate: estimate.max(lo.into()).min(hi.into()), ..analysis }
}

fn shifted(analysis: MoveAnalysis, by: i16) -> MoveAnalysis {
    let MoveAnalysis { mv, bounds, estimate } = analysis;
    MoveAnalysis { mv, bounds: bounds.shifted(by), estimate: estimate + i32::from(by) }
}
