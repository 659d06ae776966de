//! What a solve has found so far, and what it asks next.

use anyhow::Result;
use oanquan_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use crate::Bounds;
use crate::analysis::inquiries;
use crate::budget::Budget;
use crate::prover::{End, Inquiry, Prover};
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::table::Tables;

const FIRST_SLICE: u64 = 1 << 16;
/// Longer slices would hold up the checkpoints.
const MAX_SLICE: u64 = 1 << 26;
/// From here on the moves' margins no longer wait for the position's.
const PATIENT_SLICE: u64 = 1 << 22;
const ESTIMATE_NODES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Survey {
    pub(super) root: Inquiry,
    /// For each move, the position after it.
    pub(super) replies: Vec<(Move, Inquiry)>,
    /// The nodes that each question gets in this round.
    slice: u64,
}

impl Survey {
    pub(super) fn new(game: &Game, prover: &Prover, tables: &Tables, budget: &mut Budget) -> Self {
        let mut replies = inquiries(game, prover);
        let moves: Vec<_> = game.legal_moves().collect();
        let mut search = Search::informed(game, tables, ESTIMATE_NODES);
        let deepen = |budget: &mut Budget| {
            search.deepen(game.position(), &moves, MAX_DEPTH, Wanted::All, budget)
        };
        let mut scored = budget.with_part(0.1, |budget| budget.with_nodes(ESTIMATE_NODES, deepen));
        let estimate = scored.first().map_or(0, |best| margin_of(best.value));
        scored.sort_by_key(|scored| scored.mv);
        replies
            .iter_mut()
            .zip(scored)
            .for_each(|((_, reply), it)| reply.estimate = -margin_of(it.value));
        let root = Inquiry::new(*game.position(), Bounds::UNKNOWN, estimate);
        let mut survey = Self { root, replies, slice: FIRST_SLICE };
        survey.pool(prover);
        survey
    }

    pub(super) fn is_complete(&self) -> bool {
        self.replies.iter().all(|(_, reply)| reply.bounds.exact().is_some())
    }

    /// Asks for the result of each move and the position's margin; once those are known, for each
    /// move's margin. Calls `report` after each question.
    pub(super) fn round(
        &mut self,
        prover: &Prover,
        budget: &mut Budget,
        mut report: impl FnMut(&Self) -> Result<()>,
    ) -> Result<()> {
        let slice = self.slice;
        for end in [End::Lower, End::Upper] {
            self.root.push(end, prover, slice.saturating_mul(2), budget);
            self.pool(prover);
            report(self)?;
        }
        let wants_margins = (self.root.bounds.exact().is_some() || slice >= PATIENT_SLICE)
            && self.replies.iter().all(|(_, reply)| reply.bounds.settles_result());
        for index in 0..self.replies.len() {
            if self.twin(index).is_some_and(|twin| twin < index) {
                continue;
            }
            let reply = &mut self.replies[index].1;
            reply.ask_result(prover, slice, budget);
            for end in [End::Lower, End::Upper].into_iter().filter(|_| wants_margins) {
                reply.push(end, prover, slice, budget);
            }
            self.pool(prover);
            report(self)?;
        }
        self.slice = slice.saturating_mul(2).clamp(FIRST_SLICE, MAX_SLICE);
        Ok(())
    }

    /// The reply that is this one's mirror image, where the two play alike.
    fn twin(&self, index: usize) -> Option<usize> {
        let position = self.replies[index].1.position;
        let twin = self.replies.iter().position(|(_, reply)| reply.position == position.mirrored());
        twin.filter(|_| position.rules().is_symmetric())
    }

    /// Lets the position and its moves profit from what is known of each other.
    fn pool(&mut self, prover: &Prover) {
        let root = self.root.bounds;
        for index in 0..self.replies.len() {
            let twin = self.twin(index).map_or(Bounds::UNKNOWN, |twin| self.replies[twin].1.bounds);
            let (mv, reply) = &mut self.replies[index];
            let lo = if Some(*mv) == self.root.mv { root.lo } else { Bounds::UNKNOWN.lo };
            reply.bounds = reply
                .bounds
                .and(twin)
                .and(prover.known(&reply.position))
                .and(-Bounds { lo, ..root });
        }
        let worths = self.replies.iter().map(|(mv, reply)| (*mv, -reply.bounds));
        self.root.mv = worths.clone().max_by_key(|(_, bounds)| bounds.lo).map(|(mv, _)| mv);
        self.root.bounds =
            root.and(worths.fold(Bounds::WORST, |best, (_, bounds)| best.or(bounds)));
    }
}
