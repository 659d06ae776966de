//! The engine at full strength: proofs first, then estimates, then traps.

mod allowance;
pub(crate) mod book;
mod finish;
mod plan;
mod traps;

use oanquan_rules::{Game, Move, Pit, Position, Side};
use rand::seq::IndexedRandom;

use crate::animal::Animal;
use crate::bounds::INFINITE;
use crate::budget::Budget;
use crate::goal::{Aims, Goal};
use crate::pace::{Pace, is_hopeless};
use crate::prover::transposition::TranspositionTable;
use crate::prover::{End, Inquiry, Prover, Purpose};
use crate::search::eval::{POINT, margin_of};
use crate::search::{MAX_DEPTH, Scored, Search, Wanted};
use crate::style::{rng_for, shuffled_moves};
use crate::table::Tables;
use crate::{Bounds, Level};
pub(crate) use allowance::{Allowance, NODES};

/// For a first estimate, and for the first try at each aim.
const QUICK_NODES: u64 = 5_000;
/// With no result proved, an estimate this far below par is reason enough to play for traps.
const BEHIND: i32 = -3 * POINT;
/// Ends the search for a better margin where there is no aim left to ask.
const MAX_MARGIN_SLICE: u64 = 1 << 32;

/// A move, and what was proved of the position on the way to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    pub(crate) mv: Move,
    pub(crate) bounds: Bounds,
}

pub(crate) struct Master<'a> {
    pub(crate) game: &'a Game,
    pub(crate) goal: Goal,
    pub(crate) tables: &'a Tables,
    pub(crate) threads: usize,
    pub(crate) overtime_nodes: u64,
}

/// An endgame is a position with at most one quan on the board.
pub(crate) fn is_endgame(position: &Position) -> bool {
    position.pit(Pit::EAST).quan + position.pit(Pit::WEST).quan <= 1
}

impl Master<'_> {
    fn side(&self) -> Side {
        self.game.position().turn()
    }

    fn aims(&self) -> Aims {
        self.goal.aims(self.side())
    }

    fn is_won(&self, bounds: Bounds) -> bool {
        bounds.lo >= self.goal.winning_margin(self.side())
    }

    pub(crate) fn decide(&self, seed: u64, budget: &mut Budget) -> Option<Decision> {
        let Decision { mv, bounds } = self.choose(seed, budget)?;
        // A plan is found in overtime, which a caller's own limit does not allow.
        let may_plan = self.overtime_nodes > 0 && bounds.hi > 0 && self.goal == Goal::PLAIN;
        Some(match may_plan.then(|| plan::override_move(self.game, mv, budget)).flatten() {
            Some(mv) => Decision { mv, bounds: Bounds { lo: 1, ..bounds } },
            None => Decision { mv, bounds },
        })
    }

    fn choose(&self, seed: u64, budget: &mut Budget) -> Option<Decision> {
        let mut rng = rng_for(self.game, seed);
        // With too much given away, the book's win on the board is a loss.
        if let Some((bounds, moves)) = book::look_up(self.game)
            && bounds.lo >= self.aims().lowest()
        {
            return Some(Decision { mv: *moves.choose(&mut rng)?, bounds });
        }
        let moves = shuffled_moves(self.game, &mut rng);
        if moves.len() < 2 {
            return Some(Decision { mv: *moves.first()?, bounds: Bounds::UNKNOWN });
        }
        let (prover, mut root) = self.prove_result(budget);
        let mv = if self.is_won(root.bounds) {
            self.with_a_win(&mut root, &prover, budget)?
        } else {
            self.without_a_win(&root, &prover, moves, seed, budget)?
        };
        let hi = if prover.upper_bounds_hold() { root.bounds.hi } else { INFINITE };
        Some(Decision { mv, bounds: Bounds { hi, ..root.bounds } })
    }

    /// Decides again and again with twice the nodes, so that a good move is at hand whenever the
    /// search is stopped.
    pub(crate) fn decide_until_stopped(&self, seed: u64, budget: &mut Budget) -> Option<Decision> {
        let mut nodes = QUICK_NODES;
        let mut decision = budget.with_nodes(nodes, |budget| self.decide(seed, budget))?;
        while decision.bounds.exact().is_none() && nodes < u64::MAX {
            nodes = nodes.saturating_mul(2);
            let deeper = budget.with_nodes(nodes, |budget| self.decide(seed, budget))?;
            if budget.is_exhausted() {
                break;
            }
            decision = deeper;
        }
        Some(decision)
    }

    /// Whether the side to move is proved to fall short of par, or with no proof, seems to.
    pub(crate) fn is_behind(&self, budget: &mut Budget) -> bool {
        let par = self.goal.par(self.side());
        let from_book = book::look_up(self.game).map(|(bounds, _)| bounds);
        let bounds = from_book.unwrap_or_else(|| self.prove_result(budget).1.bounds);
        if bounds.lo >= par || bounds.hi < par {
            return bounds.hi < par;
        }
        let moves: Vec<_> = self.game.legal_moves().collect();
        let mut search =
            Search::with_tables(self.game, self.tables, budget.expected_nodes()).for_margin();
        let scored = search.deepen(self.game.position(), &moves, MAX_DEPTH, Wanted::Best, budget);
        scored.first().is_some_and(|best| margin_of(best.value) < par)
    }

    /// Tries to settle every aim. A lower bound comes with a move that forces it.
    pub(crate) fn prove_result(&self, budget: &mut Budget) -> (Prover, Inquiry) {
        let (position, aims) = (self.game.position(), self.aims());
        let looked_up = self.look_up(budget);
        let mut prover = self.prover(Purpose::Progress, budget);
        let upper_bound = Bounds { lo: -INFINITE, ..looked_up.bounds };
        let mut root = Inquiry::new(*position, upper_bound, looked_up.estimate);
        if looked_up.bounds.lo >= aims.lowest() {
            budget.with_part(0.3, |budget| root.ask(looked_up.bounds.lo, &prover, budget)).ok();
        }
        let part = if is_endgame(position) { 0.6 } else { 0.4 };
        budget.with_part(part, |budget| settle_result(&mut root, aims, &prover, budget));
        // The search for progress avoids earlier positions, so it can miss a win that passes one.
        let is_upper_bound_unsure =
            root.bounds.hi < looked_up.bounds.hi.min(aims.highest()) && !prover.upper_bounds_hold();
        let has_overtime = is_endgame(position) && self.overtime_nodes > 0;
        let is_open = is_upper_bound_unsure || has_overtime && !aims.are_settled_by(root.bounds);
        if is_open && !self.is_won(root.bounds) {
            if !prover.upper_bounds_hold() {
                root.bounds.hi = looked_up.bounds.hi;
            }
            drop(prover);
            prover = self.prover(Purpose::Bounds, budget);
            match has_overtime {
                true => self.settle_result_with_cycles(
                    &mut root,
                    &prover,
                    &mut budget.overtime(self.overtime_nodes),
                ),
                false => budget.with_part(0.5, |budget| {
                    self.settle_result_with_cycles(&mut root, &prover, budget)
                }),
            }
        }
        if root.bounds.lo < looked_up.bounds.lo {
            (root.bounds.lo, root.mv) = (looked_up.bounds.lo, looked_up.mv);
        }
        (prover, root)
    }

    /// As [`settle_result`], and tries too whether the result depends on a repetition.
    fn settle_result_with_cycles(&self, root: &mut Inquiry, prover: &Prover, budget: &mut Budget) {
        let mut slice = QUICK_NODES;
        while !self.aims().are_settled_by(root.bounds) && !budget.is_exhausted() {
            root.ask_result(self.aims(), prover, slice, budget);
            root.ask_result_through_cycles(self.game, self.aims(), prover, slice, budget);
            slice = slice.saturating_mul(3);
        }
    }

    fn prover(&self, purpose: Purpose, budget: &Budget) -> Prover {
        Prover::new(
            self.game,
            purpose,
            self.tables,
            Prover::transpositions_for(budget),
            self.threads,
        )
    }

    /// What the tablebase says of the moves, and a first estimate.
    fn look_up(&self, budget: &mut Budget) -> Inquiry {
        let position = self.game.position();
        let moves: Vec<_> = position.legal_moves().collect();
        let mut search = Search::with_tables(self.game, self.tables, QUICK_NODES);
        let scored = budget.with_part(0.05, |budget| {
            budget.with_nodes(QUICK_NODES, |budget| {
                search.deepen(position, &moves, MAX_DEPTH, Wanted::Best, budget)
            })
        });
        let estimate = scored.first().map_or(0, |best| margin_of(best.value));

        let reader =
            Prover::new(self.game, Purpose::Bounds, self.tables, TranspositionTable::new(0), 1);
        let known: Vec<_> =
            position.successors().map(|(mv, next)| (mv, next, -reader.known(&next))).collect();
        let bounds = known.iter().fold(Bounds::WORST, |best, &(.., bounds)| best.or(bounds));
        let best = known
            .iter()
            .max_by_key(|(_, next, bounds)| (bounds.lo, self.game.occurrences(next) == 0));
        let mut inquiry = Inquiry::new(*position, bounds, estimate);
        inquiry.mv = best.map(|&(mv, ..)| mv);
        inquiry
    }

    /// Plays for the margin, and in a long game for the end.
    fn with_a_win(&self, root: &mut Inquiry, prover: &Prover, budget: &mut Budget) -> Option<Move> {
        if finish::is_due(self.game, root.bounds)
            && let Some(aim) = self.aims().reached_by(root.bounds.lo)
            && let Some(mv) =
                budget.with_part(0.5, |it| finish::soonest(self.game, aim, prover, it))
        {
            return Some(mv);
        }
        budget.with_part(0.5, |budget| widen_margin(root, prover, budget));
        root.mv
    }

    /// Keeps an aim that is proved, such as a draw, avoids the worst result where that is proved, and
    /// with nothing to lose sets traps.
    fn without_a_win(
        &self,
        root: &Inquiry,
        prover: &Prover,
        mut moves: Vec<Move>,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move> {
        let position = self.game.position();
        let move_bounds = |mv| position.play(mv).map_or(Bounds::WORST, |next| -prover.known(&next));
        let aims = self.aims();
        let may_avoid_worst = |mv| move_bounds(mv).hi >= aims.lowest();
        if let Some(held) = aims.reached_by(root.bounds.lo) {
            let slice = budget.expected_nodes().min(NODES) / 32;
            moves.retain(|&mv| {
                let Ok(next) = position.play(mv) else { return false };
                let mut reply = Inquiry::new(next, -move_bounds(mv), 0);
                budget.with_nodes(slice, |budget| reply.ask(1 - held, prover, budget)).ok();
                Some(mv) == root.mv || -reply.bounds.hi >= held
            });
        } else if moves.iter().copied().any(may_avoid_worst) && root.bounds.hi >= aims.lowest() {
            moves.retain(|&mv| may_avoid_worst(mv));
        }
        if moves.len() < 2 {
            return moves.first().copied();
        }

        let is_settled = aims.are_settled_by(root.bounds);
        let scored = self.ranked(&moves, is_settled, budget);
        let mut moves: Vec<_> = scored.iter().map(|it| it.mv).collect();
        if !is_settled && !self.seems_behind(&scored) {
            return moves.first().copied();
        }
        if root.bounds.exact().is_some() {
            moves.sort_by_key(|&mv| move_bounds(mv).lo < root.bounds.lo && Some(mv) != root.mv);
        }
        if let Some(trap) = traps::best(self.game, self.goal, prover, &moves, root.bounds, budget) {
            return Some(trap);
        }
        let is_lost = root.bounds.hi < aims.lowest()
            || root.bounds.lo < aims.lowest() && is_hopeless(scored.first()?.value, aims);
        if is_lost && Pace::of(self.game, self.goal) == Pace::Conceding {
            // It lets the game end as the others do. The traps may have used up the budget.
            let (hard, budget) = (Animal::of(Level::Hard)?, &mut budget.overtime(QUICK_NODES));
            return hard.choose(self.game, self.goal, Pace::Conceding, seed, budget);
        }
        moves.first().copied()
    }

    /// The moves by their estimates, the best first. It leaves nodes for traps if they are needed.
    fn ranked(&self, moves: &[Move], is_settled: bool, budget: &mut Budget) -> Vec<Scored> {
        let search = Search::with_tables(self.game, self.tables, budget.expected_nodes());
        // A side that is lost anyway gains nothing by putting the end off.
        let mut search = if is_settled { search.for_margin() } else { search.for_goal(self.goal) };
        let mut deepen = |budget: &mut Budget| {
            search.deepen(self.game.position(), moves, MAX_DEPTH, Wanted::Best, budget)
        };
        let part = if is_settled { 0.1 } else { 0.3 };
        let scored = budget.with_part(part, |budget| budget.with_nodes(NODES, &mut deepen));
        if is_settled || self.seems_behind(&scored) { scored } else { deepen(budget) }
    }

    /// Whether by these estimates a win needs a mistake.
    fn seems_behind(&self, scored: &[Scored]) -> bool {
        let behind = i32::from(self.goal.par(self.side())) * POINT + BEHIND;
        scored.first().is_some_and(|best| best.value <= behind)
    }
}

/// Asks for each aim in turn, so that no question uses up the whole budget.
pub(crate) fn settle_result(root: &mut Inquiry, aims: Aims, prover: &Prover, budget: &mut Budget) {
    let mut slice = QUICK_NODES;
    while !aims.are_settled_by(root.bounds) && !budget.is_exhausted() {
        root.ask_result(aims, prover, slice, budget);
        slice = slice.saturating_mul(2);
    }
}

/// Raises the lower bound for as long as that succeeds.
pub(crate) fn widen_margin(root: &mut Inquiry, prover: &Prover, budget: &mut Budget) {
    let mut slice = QUICK_NODES;
    while root.bounds.exact().is_none() && !budget.is_exhausted() && slice < MAX_MARGIN_SLICE {
        root.push(End::Lower, prover, slice, budget);
        slice *= 3;
    }
}
