//! What a solve has found so far, and what it asks next.

use anyhow::Result;
use oanquan_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use super::Findings;
use crate::Bounds;
use crate::analysis::inquiries;
use crate::budget::Budget;
use crate::goal::Aims;
use crate::prover::{End, Inquiry, Prover};
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::table::Tables;

const FIRST_SLICE: u64 = 1 << 16;
/// Longer slices would hold up the checkpoints.
const MAX_SLICE: u64 = 1 << 26;
/// From this slice on, the moves' margins are asked for even while the position's is still open.
const MOVE_MARGINS_SLICE: u64 = 1 << 22;
/// Few questions hang on a cycle, so shorter ones are left to the prover alone.
const CYCLES_SLICE: u64 = 1 << 20;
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
        let mut search = Search::with_tables(game, tables, ESTIMATE_NODES);
        let deepen = |budget: &mut Budget| {
            search.deepen(game.position(), &moves, MAX_DEPTH, Wanted::All, budget)
        };
        let mut scored = budget.with_part(0.1, |budget| budget.with_nodes(ESTIMATE_NODES, deepen));
        let estimate = scored.first().map_or(0, |best| margin_of(best.value));
        scored.sort_by_key(|scored| scored.mv);
        for ((_, reply), scored) in replies.iter_mut().zip(scored) {
            reply.estimate = -margin_of(scored.value);
        }
        let root = Inquiry::new(*game.position(), Bounds::UNKNOWN, estimate);
        let mut survey = Self { root, replies, slice: FIRST_SLICE };
        survey.share_bounds(prover);
        survey
    }

    pub(super) fn findings(&self, nodes: u64) -> Findings {
        let moves = self.replies.iter().map(|(mv, reply)| (*mv, -reply.bounds)).collect();
        Findings { bounds: self.root.bounds, moves, nodes }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.replies.iter().all(|(_, reply)| reply.bounds.exact().is_some())
    }

    /// Asks for the result of each move and the position's margin; once those are known, for each
    /// move's margin. After each question it calls `report` with the nodes spent so far.
    pub(super) fn round(
        &mut self,
        prover: &Prover,
        budget: &mut Budget,
        mut report: impl FnMut(&Self, u64) -> Result<()>,
    ) -> Result<()> {
        let slice = self.slice;
        for end in [End::Lower, End::Upper] {
            self.root.push(end, prover, slice.saturating_mul(2), budget);
            self.share_bounds(prover);
            report(self, budget.spent())?;
        }
        let game = Game::from_position(self.root.position);
        through_cycles(&mut self.root, &game, prover, slice.saturating_mul(2), budget);
        self.share_bounds(prover);
        let wants_margins = (self.root.bounds.exact().is_some() || slice >= MOVE_MARGINS_SLICE)
            && self.replies.iter().all(|(_, reply)| reply.bounds.settles_result());
        for index in 0..self.replies.len() {
            if self.mirror(index).is_some_and(|mirror| mirror < index) {
                continue;
            }
            let (mv, reply) = &mut self.replies[index];
            reply.ask_result(Aims::RESULT, prover, slice, budget);
            for end in [End::Lower, End::Upper].into_iter().filter(|_| wants_margins) {
                reply.push(end, prover, slice, budget);
            }
            // A cycle may pass the position itself, which has then stood once already.
            let mut next = game.clone();
            next.play(*mv)?;
            through_cycles(reply, &next, prover, slice, budget);
            self.share_bounds(prover);
            report(self, budget.spent())?;
        }
        self.slice = slice.saturating_mul(2).clamp(FIRST_SLICE, MAX_SLICE);
        Ok(())
    }

    /// The reply that is this one's mirror image, where the two play alike.
    fn mirror(&self, index: usize) -> Option<usize> {
        let (root, mirrored) = (self.root.position, self.replies[index].0.mirrored());
        let mirror = self.replies.iter().position(|(mv, _)| *mv == mirrored);
        mirror.filter(|_| root.rules().is_symmetric() && root == root.mirrored())
    }

    /// Narrows the position's bounds by those of its moves, and the other way round.
    fn share_bounds(&mut self, prover: &Prover) {
        let root = self.root.bounds;
        for index in 0..self.replies.len() {
            let mirror =
                self.mirror(index).map_or(Bounds::UNKNOWN, |mirror| self.replies[mirror].1.bounds);
            let (mv, reply) = &mut self.replies[index];
            let lo = if Some(*mv) == self.root.mv { root.lo } else { Bounds::UNKNOWN.lo };
            reply.bounds = reply
                .bounds
                .and(mirror)
                .and(prover.known(&reply.position))
                .and(-Bounds { lo, ..root });
        }
        let move_bounds = self.replies.iter().map(|(mv, reply)| (*mv, -reply.bounds));
        self.root.mv = move_bounds.clone().max_by_key(|(_, bounds)| bounds.lo).map(|(mv, _)| mv);
        self.root.bounds =
            root.and(move_bounds.fold(Bounds::WORST, |best, (_, bounds)| best.or(bounds)));
    }
}

/// Plays out the cycles on which a position's result or the last points of its margin may hang.
fn through_cycles(
    inquiry: &mut Inquiry,
    game: &Game,
    prover: &Prover,
    slice: u64,
    budget: &mut Budget,
) {
    if slice >= CYCLES_SLICE {
        inquiry.ask_result_through_cycles(game, Aims::RESULT, prover, slice / 4, budget);
        inquiry.close_through_cycles(game, prover, slice / 4, budget);
    }
}
