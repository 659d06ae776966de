//! Alpha-beta with iterative deepening. It estimates, and proves nothing.

pub(crate) mod eval;
mod transposition;

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use oanquan_rules::{Game, Move, Position, Side};

use crate::Bounds;
use crate::budget::{Budget, Exhausted};
use crate::goal::Goal;
use crate::key::{Key, stop_margin, would_end_by_repetition};
use crate::table::Tables;
use eval::{MAX_VALUE, POINT, evaluate, final_value, is_win};
use transposition::{Entry, Transpositions};

pub(crate) const MAX_DEPTH: u8 = 64;

/// A move at the root, and its value at the deepest search that reached it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scored {
    pub(crate) mv: Move,
    pub(crate) value: i32,
}

/// Which of the root's moves need a true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The others get a value that is only known to be no better.
    Best,
    /// Every move that is as good as the best.
    Ties,
    All,
    /// All, but only as deep as the first win, which is then the quickest.
    AllUntilWin,
}

/// What a finished game is worth.
enum Scoring {
    /// A sure win outweighs any likely one. A loser then puts off the end at any price.
    Result,
    /// The same for other stakes than those of a single game on even terms.
    Stakes(Goal),
    Margin,
}

pub(crate) struct Search<'a> {
    /// A plain search has none, and sees exactly as far as it is told.
    tables: Option<&'a Tables>,
    scoring: Scoring,
    transpositions: Transpositions,
    /// The positions that have stood twice in the game, so that reaching one ends it.
    stood_twice: Vec<(Key, Side)>,
    /// From the root to the current node's parent.
    path: Vec<Key>,
}

impl<'a> Search<'a> {
    pub(crate) fn plain(game: &Game, expected_nodes: u64) -> Self {
        let twice = game.positions().iter().filter(|seen| would_end_by_repetition(game, seen));
        Self {
            tables: None,
            scoring: Scoring::Result,
            transpositions: Transpositions::for_nodes(expected_nodes),
            stood_twice: twice.map(|seen| (Key::of(seen), seen.turn())).collect(),
            path: Vec::new(),
        }
    }

    /// A search that also uses the tables, and the results of deeper searches.
    pub(crate) fn with_tables(game: &Game, tables: &'a Tables, expected_nodes: u64) -> Self {
        Self { tables: Some(tables), ..Self::plain(game, expected_nodes) }
    }

    /// The same search with no bonus for a win, which estimates the margin better.
    pub(crate) fn for_margin(self) -> Self {
        Self { scoring: Scoring::Margin, ..self }
    }

    /// The same search for these stakes.
    pub(crate) fn for_goal(self, goal: Goal) -> Self {
        let scoring = if goal == Goal::PLAIN { Scoring::Result } else { Scoring::Stakes(goal) };
        Self { scoring, ..self }
    }

    /// Searches these legal moves ever deeper, and returns them best first. Of equal moves the
    /// earlier stays ahead. The first ply is searched whatever the budget.
    pub(crate) fn deepen(
        &mut self,
        root: &Position,
        moves: &[Move],
        max_depth: u8,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Vec<Scored> {
        let mut scored: Vec<_> = moves.iter().map(|&mv| Scored { mv, value: 0 }).collect();
        for depth in 0..max_depth {
            let mut alpha = -MAX_VALUE;
            let mut best = 0;
            let mut finished = true;
            for (index, entry) in scored.iter_mut().enumerate() {
                let Ok(child) = root.play(entry.mv) else { continue };
                let floor = match wanted {
                    Wanted::Best => alpha,
                    Wanted::Ties => alpha - 1,
                    Wanted::All | Wanted::AllUntilWin => -MAX_VALUE,
                };
                self.path.clear();
                self.path.push(Key::of(root));
                let Ok(value) = self.value(&child, depth, -MAX_VALUE, -floor, budget) else {
                    finished = false;
                    break;
                };
                entry.value = -value;
                if entry.value > alpha {
                    (alpha, best) = (entry.value, index);
                }
            }
            if !finished {
                // Values of different depths do not compare, but the best so far beat the old best.
                scored[..=best].rotate_right(1);
                break;
            }
            scored.sort_by_key(|entry| Reverse(entry.value));
            if wanted == Wanted::AllUntilWin && is_win(alpha) {
                break;
            }
        }
        scored
    }

    fn value(
        &mut self,
        position: &Position,
        depth: u8,
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let (key, mover) = (Key::of(position), position.turn());
        if position.is_over() || self.repeats(key, mover) {
            return Ok(self.final_value(mover, stop_margin(position)));
        }
        let hint = self.tables.map_or(Bounds::UNKNOWN, |tables| tables.probe(position));
        let (least, most) = (self.final_value(mover, hint.lo), self.final_value(mover, hint.hi));
        if least >= beta || least == most {
            return Ok(least);
        } else if most <= alpha {
            return Ok(most);
        } else if depth == 0 {
            return Ok(evaluate(position).max(least).min(most));
        }
        // Where the sides have different aims, the same board is not the same to both.
        let is_marked = matches!(self.scoring, Scoring::Stakes(_)) && mover == Side::North;
        let hash = key.hash() ^ u64::from(is_marked) << 63;
        let known = self.transpositions.get(hash);
        let serves =
            |entry: &Entry| entry.depth == depth || entry.depth > depth && self.tables.is_some();
        if let Some(Entry { lo, hi, .. }) = known.filter(serves) {
            let (lo, hi) = (i32::from(lo), i32::from(hi));
            if lo >= beta || lo == hi {
                return Ok(lo);
            } else if hi <= alpha {
                return Ok(hi);
            }
        }
        budget.spend()?;

        self.path.push(key);
        let (mut best_value, mut best) = (-MAX_VALUE, None);
        for (_, mv, child) in &ordered(position, known.and_then(|entry| entry.best)) {
            let floor = alpha.max(best_value);
            let ceiling = if best.is_none() || depth == 1 { beta } else { floor + 1 };
            let mut value = -self.value(child, depth - 1, -ceiling, -floor, budget)?;
            if value >= ceiling && value < beta {
                value = -self.value(child, depth - 1, -beta, -floor, budget)?;
            }
            if value > best_value {
                (best_value, best) = (value, Some(*mv));
            }
            if best_value >= beta {
                break;
            }
        }
        self.path.pop();
        let best_value = best_value.max(least).min(most);

        let lo = if best_value > alpha { best_value } else { -MAX_VALUE } as i16;
        let hi = if best_value < beta { best_value } else { MAX_VALUE } as i16;
        self.transpositions.insert(Entry { hash, lo, hi, depth, best });
        Ok(best_value)
    }

    #[inline]
    fn final_value(&self, mover: Side, margin: i16) -> i32 {
        match &self.scoring {
            Scoring::Result => final_value(margin),
            Scoring::Stakes(goal) => goal.final_value(mover, margin),
            Scoring::Margin => i32::from(margin) * POINT,
        }
    }

    /// A line that repeats a position once is assumed to repeat it until the game ends.
    fn repeats(&self, key: Key, mover: Side) -> bool {
        self.path.iter().rev().skip(1).step_by(2).any(|&earlier| earlier == key)
            || self.stood_twice.contains(&(key, mover))
    }
}

/// The successors, the most promising first.
fn ordered(position: &Position, first: Option<Move>) -> ArrayVec<(i32, Move, Position), 10> {
    let rank = |mv, child: &Position| match child.is_over() {
        _ if Some(mv) == first => -MAX_VALUE,
        true => final_value(stop_margin(child)),
        false => evaluate(child),
    };
    let mut children: ArrayVec<_, 10> =
        position.successors().map(|(mv, child)| (rank(mv, &child), mv, child)).collect();
    children.sort_unstable_by_key(|&(rank, mv, _)| (rank, mv));
    children
}
