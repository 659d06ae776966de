//! Bounds and an estimate for every move.

use oanquan_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use crate::Bounds;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::book;
use crate::prover::{End, Inquiry, Prover, Purpose};
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::table::Tables;

/// Each question gets so many nodes in the first round, and twice as many in each later one.
const FIRST_SLICE: u64 = 500;
/// Results that depend on a repetition are rare, so the first rounds do not look for them.
const MIN_CYCLE_SLICE: u64 = 8_000;

/// What the engine makes of one move. Margins are final, and for the side that plays it. They
/// include any head start in the [`Stakes`](crate::Stakes) that the analysis was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    pub mv: Move,
    /// What is proved, in this game with its history.
    pub bounds: Bounds,
    /// The search's guess, within the bounds.
    pub estimate: i32,
}

/// The moves whose margins are wanted.
#[derive(Clone, Copy)]
pub(crate) enum Focus {
    All,
    /// Those that may be the best, and this one.
    BestAnd(Option<Move>),
}

pub(crate) struct Finding {
    pub(crate) analysis: MoveAnalysis,
    /// A reply that forces the upper bound, if a search found that bound.
    pub(crate) refutation: Option<Move>,
}

impl Focus {
    /// The moves of which there is more to learn.
    fn open_moves(self, replies: &[(Move, Inquiry)]) -> Vec<Move> {
        let best_proved = replies.iter().map(|(_, reply)| -reply.bounds.hi).max();
        let is_wanted = |mv, reply: &Inquiry| match self {
            Self::All => true,
            Self::BestAnd(other) => other == Some(mv) || Some(-reply.bounds.lo) > best_proved,
        };
        let open = replies.iter().filter(|(_, reply)| reply.bounds.exact().is_none());
        open.filter(|(mv, reply)| is_wanted(*mv, reply)).map(|&(mv, _)| mv).collect()
    }
}

pub(crate) fn analyse(
    game: &Game,
    goal: Goal,
    tables: &Tables,
    threads: usize,
    budget: &mut Budget,
) -> Vec<MoveAnalysis> {
    let findings = investigate(game, goal, Focus::All, tables, threads, budget);
    findings.into_iter().map(|finding| finding.analysis).collect()
}

/// The goal is that of a single game, and the margins that come back include its head start.
pub(crate) fn investigate(
    game: &Game,
    goal: Goal,
    focus: Focus,
    tables: &Tables,
    threads: usize,
    budget: &mut Budget,
) -> Vec<Finding> {
    if game.is_over() {
        return Vec::new();
    }
    let prover =
        Prover::new(game, Purpose::Bounds, tables, Prover::transpositions_for(budget), threads);
    let mut search = Search::with_tables(game, tables, budget.expected_nodes()).for_goal(goal);
    let mover = game.position().turn();
    let (aims, bonus) = (goal.aims(mover.opponent()), goal.bonus(mover));
    let mut replies = inquiries(game, &prover);
    if matches!(focus, Focus::BestAnd(_)) {
        search = search.for_margin();
        apply_book(game, &mut replies);
    }
    let mut slice = FIRST_SLICE;
    loop {
        let open = focus.open_moves(&replies);
        let estimate =
            |budget: &mut _| search.deepen(game.position(), &open, MAX_DEPTH, Wanted::All, budget);
        let scored = budget.with_nodes(slice.saturating_mul(open.len() as u64), estimate);
        // A search that the limit cut short is shallower than the one before it.
        for scored in scored.iter().filter(|_| slice == FIRST_SLICE || !budget.is_exhausted()) {
            if let Some((_, reply)) = replies.iter_mut().find(|(mv, _)| *mv == scored.mv) {
                reply.estimate = -margin_of(scored.value);
            }
        }
        if open.is_empty() || budget.is_exhausted() {
            break;
        }
        let spent = budget.spent();
        for (_, reply) in replies.iter_mut().filter(|(mv, _)| open.contains(mv)) {
            reply.ask_result(aims, &prover, slice, budget);
        }
        for (mv, reply) in replies.iter_mut().filter(|(mv, _)| open.contains(mv)) {
            if slice >= MIN_CYCLE_SLICE && !aims.are_settled_by(reply.bounds) {
                let mut next = game.clone();
                if next.play(*mv).is_ok() {
                    reply.ask_result_through_cycles(&next, aims, &prover, slice, budget);
                }
            }
            reply.push(End::Lower, &prover, slice, budget);
            reply.push(End::Upper, &prover, slice, budget);
        }
        // Nothing was asked, because the open margins are too large for the prover to store.
        if budget.spent() == spent {
            break;
        }
        slice = slice.saturating_mul(2);
    }
    let findings = replies.into_iter().map(|(mv, reply)| {
        let estimate = reply.estimate.max(reply.bounds.lo).min(reply.bounds.hi);
        let bounds = (-reply.bounds).shifted(bonus);
        let analysis = MoveAnalysis { mv, bounds, estimate: (bonus - estimate).into() };
        Finding { analysis, refutation: reply.mv }
    });
    findings.collect()
}

fn apply_book(game: &Game, replies: &mut [(Move, Inquiry)]) {
    let Some((bounds, best)) = book::look_up(game) else { return };
    for (mv, reply) in replies {
        let lo = if best.contains(mv) { bounds.lo } else { Bounds::UNKNOWN.lo };
        reply.bounds = reply.bounds.and(-Bounds { lo, ..bounds });
    }
}

/// For each move, what is known of the position after it.
pub(crate) fn inquiries(game: &Game, prover: &Prover) -> Vec<(Move, Inquiry)> {
    let successors = game.position().successors();
    successors.map(|(mv, next)| (mv, Inquiry::new(next, prover.known(&next), 0))).collect()
}
