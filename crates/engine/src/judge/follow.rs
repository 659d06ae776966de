//! Plays a move's line out, with the best moves that can be found for both sides.

use std::cmp::Reverse;

use oanquan_rules::{Game, Move, Position, Turn};

use super::story::Story;
use super::study::Study;
use super::values::order;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::{Bounds, MoveAnalysis, openings};

/// Of moves that are proved equal, the line takes the one that looks best so many plies ahead.
const PLAIN_DEPTH: u8 = 3;
/// A proof for a move of the line may take so many times the nodes of an estimate.
const PROOF_FACTOR: u64 = 4;
/// The prover cannot store larger bounds.
const MAX_AIM: i16 = 120;

/// How far a line is played, and how many nodes an estimate gets for each of its moves.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) plies: usize,
    pub(super) nodes: u64,
}

impl Study<'_> {
    /// The line of a move: first the `known` moves after it, and then those that are found here.
    pub(super) fn follow(&mut self, first: MoveAnalysis, known: &[Move], reach: Reach) -> Story {
        let mut story = Story::new(self.game);
        let mut known = std::iter::once(&first.mv).chain(known).copied();
        let mut bounds = first.bounds.shifted(-self.bonus);
        while story.len() <= reach.plies && !story.game().is_over() {
            let position = *story.game().position();
            // The searches know nothing of a repetition within the line.
            let is_new = story.game().occurrences(&position) == 1;
            let find = || {
                let searched = || self.best_move(&position, bounds, reach.nodes);
                stored_move(story.game()).or_else(|| is_new.then(searched).flatten())
            };
            if known.next().or_else(find).is_none_or(|mv| story.play(mv).is_err()) {
                break;
            }
            bounds = -bounds;
        }
        story
    }

    /// A move that is proved to keep the lower bound, if one is found, and otherwise the search's.
    fn best_move(&mut self, position: &Position, bounds: Bounds, nodes: u64) -> Option<Move> {
        let moves: Vec<_> = position.legal_moves().collect();
        if moves.len() == 1 {
            return moves.first().copied();
        }
        let bounds = Bounds { lo: bounds.lo.max(self.prover.known(position).lo), ..bounds };
        let settle = |budget: &mut _| self.prover.settle(position, bounds.lo, budget).ok()?.mv;
        let proved = (bounds.lo.abs() <= MAX_AIM)
            .then(|| self.budget.with_nodes(nodes * PROOF_FACTOR, settle))
            .flatten();
        let liked = match proved {
            Some(_) if bounds.lo >= bounds.hi => self.plainest_first(position),
            _ => {
                let search = |budget: &mut _| {
                    self.search.deepen(position, &moves, MAX_DEPTH, Wanted::Best, budget)
                };
                self.budget.with_nodes(nodes, search).iter().take(1).map(|it| it.mv).collect()
            }
        };
        let Some(proved) = proved else { return liked.first().copied() };
        let holds = |&mv: &Move| {
            let next = position.play(mv);
            mv == proved
                || next.is_ok_and(|it| self.forces(&it, bounds.lo, nodes / 4) == Some(true))
        };
        liked.into_iter().find(holds).or(Some(proved))
    }

    /// The moves by a shallow look with no tables, which prefers taking now to taking later.
    fn plainest_first(&mut self, position: &Position) -> Vec<Move> {
        let mut turns: Vec<_> = Turn::all(position).collect();
        turns.sort_by_key(|turn| Reverse((turn.after().is_over(), turn.points())));
        let moves: Vec<_> = turns.iter().map(Turn::mv).collect();
        let mut search = Search::plain(self.game, 0).for_margin();
        let scored = search.deepen(position, &moves, PLAIN_DEPTH, Wanted::All, self.budget);
        scored.iter().map(|it| it.mv).collect()
    }
}

fn stored_move(game: &Game) -> Option<Move> {
    openings::look_up(game)?.into_iter().max_by_key(order).map(|best| best.mv)
}
