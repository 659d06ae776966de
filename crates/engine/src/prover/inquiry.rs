//! Chooses the aims that narrow the bounds on one position's margin.
//!
//! Aims near the true margin are the hard ones, so the bounds are pushed in from both ends.

use oanquan_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::Prover;
use crate::Bounds;
use crate::budget::{Budget, Exhausted};
use crate::goal::Aims;

/// The transposition table cannot store larger bounds.
const MAX_AIM: i16 = 120;

#[derive(Clone, Copy, Debug)]
pub(crate) enum End {
    Lower,
    Upper,
}

/// The step sizes for narrowing one end of the bounds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Push {
    /// How far short of the estimate to look for a first bound.
    first_offset: i16,
    /// How far beyond a bound to look for the next.
    stride: i16,
}

/// A series of questions to the prover about one position, and what the answers have proved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Inquiry {
    pub(crate) position: Position,
    #[serde(with = "crate::bounds::packed")]
    pub(crate) bounds: Bounds,
    /// A move that forces the lower bound, if a search here found that bound.
    pub(crate) mv: Option<Move>,
    pub(crate) estimate: i16,
    pushes: [Push; 2],
}

impl Inquiry {
    pub(crate) const fn new(position: Position, bounds: Bounds, estimate: i16) -> Self {
        Self {
            position,
            bounds,
            mv: None,
            estimate,
            pushes: [Push { first_offset: 2, stride: 4 }; 2],
        }
    }

    pub(crate) const fn is_open(&self, aim: i16) -> bool {
        self.bounds.lo < aim && aim <= self.bounds.hi
    }

    /// Settles an aim, unless the bounds already do.
    pub(crate) fn ask(
        &mut self,
        aim: i16,
        prover: &Prover,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if self.is_open(aim) {
            let answer = prover.settle(&self.position, aim, budget)?;
            self.mv = answer.mv.or(self.mv);
            self.bounds = self.bounds.and(answer.bounds);
            // With `Purpose::Progress` an upper bound can be too low, because that search avoids
            // some positions. If the bounds cross, the lower one is right.
            self.bounds.hi = self.bounds.hi.max(self.bounds.lo);
        }
        Ok(())
    }

    /// Asks whether the mover reaches each aim, with so many nodes for each.
    pub(crate) fn ask_result(
        &mut self,
        aims: Aims,
        prover: &Prover,
        nodes: u64,
        budget: &mut Budget,
    ) {
        // The likely answers for the aims nearest the estimate make the other questions needless.
        let mut aims: Vec<_> = aims.iter().rev().collect();
        aims.sort_by_key(|&aim| (2 * (i32::from(aim) - i32::from(self.estimate)) - 1).abs());
        for aim in aims {
            budget.with_nodes(nodes, |budget| self.ask(aim, prover, budget)).ok();
        }
    }

    /// Pushes one end in, until an aim takes more than so many nodes.
    pub(crate) fn push(&mut self, end: End, prover: &Prover, nodes: u64, budget: &mut Budget) {
        while let Some(aim) = self.next_aim(end) {
            if budget.with_nodes(nodes, |budget| self.ask(aim, prover, budget)).is_err() {
                let has_bound = self.seen_from(end).0.lo().is_some();
                let Push { first_offset, stride } = &mut self.pushes[end as usize];
                if has_bound {
                    *stride /= 2;
                } else {
                    *first_offset = first_offset.saturating_add(*first_offset / 2 + 2);
                }
                return;
            }
        }
    }

    /// The upper end is the opponent's lower one.
    fn seen_from(&self, end: End) -> (Bounds, i16) {
        match end {
            End::Lower => (self.bounds, self.estimate),
            End::Upper => (-self.bounds, self.estimate.saturating_neg()),
        }
    }

    fn next_aim(&self, end: End) -> Option<i16> {
        let ((bounds, estimate), push) = (self.seen_from(end), self.pushes[end as usize]);
        let aim = match bounds.lo() {
            Some(_) => bounds.hi.min(bounds.lo.saturating_add(push.stride.max(1))),
            None => estimate.min(bounds.hi).saturating_sub(push.first_offset.clamp(0, 40)),
        };
        let aim = aim.clamp(-MAX_AIM, MAX_AIM);
        let aim = if matches!(end, End::Lower) { aim } else { 1 - aim };
        self.is_open(aim).then_some(aim)
    }
}

#[cfg(test)]
mod tests {
    use oanquan_rules::{Game, Rules};

    use super::*;
    use crate::prover::Purpose;
    use crate::table::Tables;
    use crate::{Cancel, Limit};

    #[test]
    fn a_proof_overrules_a_denial_that_was_in_doubt() {
        let mut game = Game::new(Rules::STANDARD);
        game.play("5R".parse().unwrap()).unwrap();
        let budget = &mut Budget::new(Limit::Nodes(100), &Cancel::default());
        let prover = Prover::new(
            &game,
            Purpose::Progress,
            &Tables::default(),
            Prover::transpositions_for(budget),
            1,
        );
        let mut inquiry = Inquiry::new(*game.position(), Bounds { hi: 0, ..Bounds::UNKNOWN }, 0);
        inquiry.ask(0, &prover, budget).unwrap();
        assert!(inquiry.bounds.lo > 0 && inquiry.bounds.settles_result(), "{inquiry:?}");
    }
}
