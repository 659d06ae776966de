//! From the worth of the moves to the judgement of the one that was played.

use std::cmp::Reverse;

use oanquan_rules::{Move, Side};

use super::contrast::cause;
use super::follow::Reach;
use super::study::Study;
use super::survey::Focus;
use super::{Cause, Grade, Judgement, Line};
use crate::{Bounds, MoveAnalysis, Prospect};

/// The nodes for the values of a position.
const NODES: u64 = 120_000;
/// The nodes for proving that no other move is as good as the best.
const ONLY_BEST_NODES: u64 = 40_000;
const CAUSE_REACH: Reach = Reach { plies: Line::MAX, nodes: 3_000 };
const MERIT_REACH: Reach = Reach { plies: 7, nodes: 1_500 };
/// Estimates that differ by less than this may differ by noise.
const CLEAR_DIFFERENCE: i16 = 6;

impl Study<'_> {
    /// Every move's worth, the best first. The first has the upper bound of the whole position.
    pub(super) fn rank(&mut self, nodes: u64) -> Vec<MoveAnalysis> {
        let mut all = self.survey(Focus::All, nodes);
        if self.is_symmetric() {
            // In the order of the moves, each one's mirror image is as far from the other end.
            for index in 0..all.len() / 2 {
                let twin = all.len() - 1 - index;
                all[index] = within(all[index], all[index].bounds.and(all[twin].bounds));
                all[twin] = MoveAnalysis { mv: all[twin].mv, ..all[index] };
            }
        }
        all.sort_by_key(|it| Reverse(order(it)));
        let hi = highest(&all);
        if let Some(best) = all.first_mut() {
            best.bounds.hi = hi;
        }
        all
    }

    /// Judges a move whose worth is given. `replies` begins the best play after it.
    pub(super) fn judge(&mut self, played: MoveAnalysis, replies: &[Move]) -> Judgement {
        let is_hard = self.is_hard_to_find(played.mv);
        let slack = if is_hard { CLEAR_DIFFERENCE } else { 0 };
        let all = self.survey(Focus::Beside { given: played, slack }, NODES);
        let twin = self.is_symmetric().then(|| played.mv.mirrored());
        let is_other = |it: &&MoveAnalysis| it.mv != played.mv && Some(it.mv) != twin;
        let others: Vec<_> = all.iter().filter(is_other).copied().collect();

        let better = others.iter().rev().filter_map(|&other| improvement(other, played));
        let mut best = better.max_by_key(order).unwrap_or(played);
        // The move before this one is worth what the position is, whichever move turns out best.
        best.bounds.hi = highest(&all).max(best.estimate as i16);

        let lost = (best.estimate - played.estimate) as u16;
        let (from, to) = (Prospect::of_margin(best.estimate), Prospect::of_margin(played.estimate));
        let is_unbeaten = others.iter().all(|other| other.bounds.hi <= played.bounds.lo);
        let is_clear = |it: &MoveAnalysis| it.estimate + i32::from(slack) <= played.estimate;
        let mut judgement = Judgement {
            side: Side::South,
            played,
            best,
            lost,
            proved: is_unbeaten || best.bounds.exact().and(played.bounds.exact()).is_some(),
            from,
            to,
            grade: Grade::of(lost, from, to),
            is_find: is_hard && others.iter().all(is_clear),
            cause: None,
            merit: None,
            line: Line::default(),
            better_line: Line::default(),
            is_only_best: false,
            best_play: Line::of([best.mv]),
        };
        if lost == 0 {
            judgement.best_play = Line::of([played.mv].into_iter().chain(replies.iter().copied()));
            if !others.is_empty() {
                judgement.merit = self.merit(played, replies, &others, MERIT_REACH);
            }
        } else if judgement.grade >= Grade::Inaccuracy {
            self.blame(&mut judgement, replies);
        }
        judgement
    }

    /// Adds the two lines, and the event that sets them apart.
    fn blame(&mut self, judgement: &mut Judgement, replies: &[Move]) {
        let played = self.follow(judgement.played, replies, CAUSE_REACH);
        let best = self.follow(judgement.best, &[], CAUSE_REACH);
        judgement.cause = cause(&played, &best, judgement.lost.into(), self.bonus.into());
        let (harm, gain) = match judgement.cause {
            Some(Cause::Misses { event }) => (None, Some(event)),
            other => (other.map(Cause::event), None),
        };
        (judgement.line, judgement.better_line) = (played.line(harm), best.line(gain));
        judgement.best_play = Line::of(best.moves().iter().copied());
        judgement.is_only_best = judgement.grade >= Grade::Mistake
            && self.is_only_best(judgement.best.mv, judgement.best.bounds, ONLY_BEST_NODES);
    }
}

/// Of equal estimates, the one that is better proved comes first.
const fn order(analysis: &MoveAnalysis) -> (i32, i16) {
    (analysis.estimate, analysis.bounds.lo)
}

fn highest(all: &[MoveAnalysis]) -> i16 {
    all.iter().map(|it| it.bounds.hi).max().unwrap_or(Bounds::UNKNOWN.hi)
}

fn within(analysis: MoveAnalysis, bounds: Bounds) -> MoveAnalysis {
    let estimate = analysis.estimate.max(bounds.lo.into()).min(bounds.hi.into());
    MoveAnalysis { bounds, estimate, ..analysis }
}

/// Another move, if it is better than the one played. It has a better result only by proof or by a
/// clear difference. Otherwise its estimate is cut back to the result of the move played.
fn improvement(other: MoveAnalysis, played: MoveAnalysis) -> Option<MoveAnalysis> {
    let is_certain = other.bounds.lo.signum() > played.bounds.hi.signum();
    let is_clear = other.estimate - played.estimate >= CLEAR_DIFFERENCE.into();
    let estimate = match played.estimate {
        ..=0 if !is_certain && !is_clear => other.estimate.min(played.estimate.signum()),
        _ => other.estimate,
    };
    let is_better = estimate > played.estimate && estimate >= other.bounds.lo.into();
    is_better.then_some(MoveAnalysis { estimate, ..other })
}
