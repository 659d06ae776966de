//! From the worth of the moves to the judgement of the one that was played.

use oanquan_rules::{Move, Side};

use super::contrast::cause;
use super::follow::Reach;
use super::study::Study;
use super::survey::{Effort, Focus};
use super::values::{CLEAR_DIFFERENCE, highest, order};
use super::{Cause, Grade, Judgement, Line};
use crate::{Bounds, MoveAnalysis, Prospect, openings};

const EFFORT: Effort = Effort { least: 160_000, most: 600_000 };
/// The nodes for proving that no other move is as good as the best.
const ONLY_BEST_NODES: u64 = 80_000;
/// Lines that show no cause may not be the best play, so they are searched again, for longer.
const CAUSE_REACHES: [Reach; 2] =
    [Reach { plies: Line::MAX, nodes: 4_000 }, Reach { plies: Line::MAX, nodes: 16_000 }];
const MERIT_REACH: Reach = Reach { plies: 7, nodes: 1_500 };

impl Study<'_> {
    /// Judges a move whose worth is given. `replies` begins the best play after it.
    pub(super) fn judge(&mut self, played: MoveAnalysis, replies: &[Move]) -> Judgement {
        let is_hard = self.is_hard_to_find(played.mv);
        let slack = if is_hard { CLEAR_DIFFERENCE } else { 0 };
        let all = self.values(Focus::Beside { given: played, slack }, EFFORT);
        let twin = self.is_symmetric().then(|| played.mv.mirrored());
        let is_other = |it: &&MoveAnalysis| it.mv != played.mv && Some(it.mv) != twin;
        let others: Vec<_> = all.iter().filter(is_other).copied().collect();
        let best = self.best(played, &others, &all);

        let lost = (best.estimate - played.estimate) as u16;
        let (from, to) = (Prospect::of_margin(best.estimate), Prospect::of_margin(played.estimate));
        let is_unbeaten =
            all.iter().all(|it| it.mv == played.mv || it.bounds.hi <= played.bounds.lo);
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
            judgement.is_only_best = judgement.grade >= Grade::Mistake
                && self.is_only_best(best.mv, best.bounds, ONLY_BEST_NODES);
        }
        judgement
    }

    /// The best of the moves, with bounds that hold for the position too.
    fn best(
        &self,
        played: MoveAnalysis,
        others: &[MoveAnalysis],
        all: &[MoveAnalysis],
    ) -> MoveAnalysis {
        // More may be proved of the move played by now than when its worth was given.
        let found =
            all.iter().find(|it| it.mv == played.mv).map_or(Bounds::UNKNOWN, |it| it.bounds);
        let played = MoveAnalysis { bounds: played.bounds.and(found), ..played };
        let is_stored = openings::look_up(self.game).is_some();
        let better = others.iter().rev().filter_map(|&other| improvement(other, played, is_stored));
        let best = better.max_by_key(order).unwrap_or(played);
        let estimate = best.estimate as i16;
        let bounds = Bounds { lo: best.bounds.lo.min(estimate), hi: highest(all).max(estimate) };
        MoveAnalysis { bounds, ..best }
    }

    /// Adds the two lines, and the event that sets them apart.
    fn blame(&mut self, judgement: &mut Judgement, mut replies: &[Move]) {
        for reach in CAUSE_REACHES {
            let played = self.follow(judgement.played, replies, reach);
            let best = self.follow(judgement.best, &[], reach);
            judgement.cause = cause(&played, &best, judgement.lost.into(), self.bonus.into());
            let (harm, gain) = match judgement.cause {
                Some(Cause::Misses { event }) => (None, Some(event)),
                other => (other.map(Cause::event), None),
            };
            (judgement.line, judgement.better_line) = (played.line(harm), best.line(gain));
            judgement.best_play = Line::of(best.moves().iter().copied());
            if judgement.cause.is_some() {
                return;
            }
            replies = &replies[..replies.len().min(1)];
        }
    }
}

/// Another move, if it is better than the one played. It has a better result only by proof or by a
/// clear difference. Otherwise its estimate is cut back to the result of the move played.
///
/// A stored proof always stands, so that a review agrees with the stored values.
fn improvement(other: MoveAnalysis, played: MoveAnalysis, is_stored: bool) -> Option<MoveAnalysis> {
    let most = if is_stored { played.estimate } else { played.bounds.hi.into() };
    let is_certain = i32::from(other.bounds.lo).signum() > most.signum();
    let is_clear = other.estimate - played.estimate >= CLEAR_DIFFERENCE.into();
    let estimate = match played.estimate {
        ..=0 if !is_certain && !is_clear => other.estimate.min(played.estimate.signum()),
        _ => other.estimate,
    };
    let is_better = estimate > played.estimate.max(played.bounds.lo.into());
    (is_better && estimate >= other.bounds.lo.into()).then_some(MoveAnalysis { estimate, ..other })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_result_needs_a_proof_or_a_clear_difference() {
        let analysis =
            |bounds, estimate| MoveAnalysis { mv: "1R".parse().unwrap(), bounds, estimate };
        let guess = |estimate| analysis(Bounds::UNKNOWN, estimate);
        let exact = |margin| analysis(Bounds::exactly(margin), margin.into());
        let better = |other, played| improvement(other, played, false).map(|it| it.estimate);
        assert_eq!(better(guess(5), guess(1)), Some(5));
        assert_eq!(better(guess(1), guess(-1)), None);
        assert_eq!(better(guess(2), guess(-3)), Some(-1));
        assert_eq!(better(guess(5), exact(0)), None);
        assert_eq!(better(guess(3), guess(-3)), Some(3));
        assert_eq!(better(exact(1), guess(-1)), None);
        assert_eq!(better(exact(1), exact(0)), Some(1));
        assert_eq!(improvement(exact(1), guess(-1), true), Some(exact(1)));
    }
}
