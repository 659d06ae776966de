//! Depth-first proof-number search, on one thread.
//!
//! Each node asks whether its mover can force a final margin of at least its *aim*. The opponent
//! denies that by forcing `1 − aim`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use arrayvec::ArrayVec;
use oanquan_rules::{Move, Position, Side};

use super::proof_numbers::{MAX_PROOF_NUMBER, ProofNumbers};
use super::stack::{BackEdge, NONE, Stack};
use super::transposition::Slot;
use super::{Answer, Prover};
use crate::Bounds;
use crate::bounds::INFINITE;
use crate::budget::{Budget, Exhausted};
use crate::key::stop_margin;
use crate::packed::Ring;

/// Keeps the recursion within a small stack.
const MAX_PLIES: u16 = 300;
const ROUNDS_PER_CHECK: u64 = 1 << 16;
/// A child is searched until it looks this many times as costly as the next best.
const SWITCH_FACTOR: f32 = 1.5;
/// Children often share positions, so all but the costliest count for a little less in a sum.
const SIBLING_WEIGHT: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
enum Finding {
    /// The bounds settle the aim, if the frame of the stack with this index is won as assumed.
    Settled {
        bounds: Bounds,
        assumes: u32,
    },
    Open(ProofNumbers),
    /// Open, and not to be searched from here.
    DeadEnd(ProofNumbers),
}

impl Finding {
    const fn proved(bounds: Bounds) -> Self {
        Self::Settled { bounds, assumes: NONE }
    }
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ring: Ring,
    slot: Slot,
    stop_margin: i16,
    aim: i16,
}

struct Child {
    mv: Move,
    node: Node,
    finding: Finding,
}

/// What a node's children say together.
enum Summary {
    Settled { bounds: Bounds, assumes: u32, winning_child: Option<usize> },
    Open { numbers: ProofNumbers, best_child: usize, second_best: f32 },
}

pub(super) struct Worker<'a> {
    prover: &'a Prover,
    budget: &'a mut Budget,
    /// Raised by the first thread to find the answer.
    is_answered: &'a AtomicBool,
    stack: Stack,
    /// When a strategy is wanted: its side, and for each position that the side wins, the position
    /// that it moves to. Positions are given by [`Slot::check`].
    pub(super) choices: Option<(Side, &'a mut HashMap<u64, u64>)>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        prover: &'a Prover,
        budget: &'a mut Budget,
        is_answered: &'a AtomicBool,
    ) -> Self {
        Self { prover, budget, is_answered, stack: Stack::new(), choices: None }
    }

    /// Searches a position that is not over until its aim is settled.
    pub(super) fn settle(&mut self, position: &Position, aim: i16) -> Result<Answer, Exhausted> {
        let root = self.node(*position, aim);
        loop {
            if let (Finding::Settled { bounds, .. }, mv) =
                self.search(&root, ProofNumbers::UNLIMITED, 0)?
            {
                self.is_answered.store(true, Relaxed);
                return Ok(Answer { bounds, mv });
            }
        }
    }

    #[inline]
    fn node(&self, position: Position, aim: i16) -> Node {
        let ring = Ring::of(&position);
        let slot = self.prover.constraints.slot(&position, ring);
        Node { position, ring, slot, stop_margin: stop_margin(&position), aim }
    }

    /// What is known of a node without generating its moves.
    #[inline]
    fn look_up(&self, node: &Node) -> Finding {
        let Prover { constraints, tables, transpositions, .. } = self.prover;
        let Node { position, aim, .. } = node;
        let settles = |bounds: Bounds| bounds.lo >= *aim || bounds.hi < *aim;
        if constraints.stops_at(position, *aim) {
            return Finding::proved(Bounds::exactly(node.stop_margin));
        }
        let hint = tables.probe_board(node.ring, || node.stop_margin);
        if settles(hint) {
            let mover = position.turn();
            let (winner, margin) =
                if hint.lo >= *aim { (mover, *aim) } else { (mover.opponent(), 1 - aim) };
            if constraints.are_empty() {
                return Finding::proved(hint);
            } else if constraints.trusts_table(position, winner, margin) {
                return Finding::proved(weakest_bounds(*aim, winner == mover));
            }
        }
        let (bounds, numbers) = transpositions.get(node.slot, *aim);
        if settles(bounds) {
            return Finding::proved(bounds);
        }
        match self.stack.find(node.slot, *aim) {
            Some(BackEdge::Assumed { winner, index }) => Finding::Settled {
                bounds: weakest_bounds(*aim, winner == position.turn()),
                assumes: index,
            },
            Some(BackEdge::Mixed) => Finding::DeadEnd(ProofNumbers::DEAD_END),
            None => Finding::Open(numbers.unwrap_or_else(|| {
                ProofNumbers::guess(position, node.ring, node.stop_margin, *aim, hint)
            })),
        }
    }

    /// Works on a node until it is settled or its proof numbers pass the limit.
    fn search(
        &mut self,
        node: &Node,
        limit: ProofNumbers,
        ply: u16,
    ) -> Result<(Finding, Option<Move>), Exhausted> {
        if self.is_answered.load(Relaxed) {
            return Err(Exhausted);
        }
        self.budget.spend()?;
        let spent_before = self.budget.spent();
        let mover = node.position.turn();
        let content = if node.stop_margin >= node.aim { mover } else { mover.opponent() };
        let index = self.stack.push(node.slot, node.aim, mover, content);
        let _visit = self.prover.visits.enter(node.slot);
        let mut children = ArrayVec::new();
        self.expand(node, &mut children);
        let (mut is_exhausted, mut rounds) = (false, 0_u64);
        loop {
            let nodes = self.budget.spent() - spent_before + 1;
            match self.summarise(node.aim, &children) {
                Summary::Settled { bounds, assumes, winning_child } => {
                    let choice = winning_child.map(|child| &children[child]);
                    self.stack.set_choice(index, choice.map(|child| child.node.slot.check));
                    let content_wins = choice.is_some() == (content == mover);
                    let finding = self.close(index, bounds, assumes, content_wins, nodes);
                    return Ok((finding, choice.map(|child| child.mv)));
                }
                Summary::Open { numbers, .. } if is_exhausted || !numbers.is_within(limit) => {
                    while self.stack.pop_from(index).is_some() {}
                    self.prover.transpositions.leave_open(node.slot, node.aim, numbers, nodes);
                    return if is_exhausted {
                        Err(Exhausted)
                    } else {
                        Ok((Finding::Open(numbers), None))
                    };
                }
                Summary::Open { numbers, best_child, second_best } => {
                    let child = &mut children[best_child];
                    match self.descend(child, numbers, limit, second_best, ply) {
                        Ok(finding) => child.finding = finding,
                        Err(Exhausted) => is_exhausted = true,
                    }
                    // A round can spend no nodes, so the limit must also be checked here.
                    rounds += 1;
                    if rounds.is_multiple_of(ROUNDS_PER_CHECK) {
                        is_exhausted |=
                            self.is_answered.load(Relaxed) || self.budget.is_exhausted();
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn expand(&self, node: &Node, children: &mut ArrayVec<Child, 10>) {
        for (mv, position) in node.position.successors() {
            let node = self.node(position, 1 - node.aim);
            children.push(Child { mv, node, finding: Finding::Open(ProofNumbers::UNLIMITED) });
        }
        for child in children.iter() {
            self.prover.transpositions.prefetch(child.node.slot);
        }
        for child in children {
            child.finding = self.look_up(&child.node);
        }
    }

    /// Searches a child for as long as it stays the most promising, and its parent within limits.
    #[inline]
    fn descend(
        &mut self,
        child: &Child,
        parent: ProofNumbers,
        limit: ProofNumbers,
        second_best: f32,
        ply: u16,
    ) -> Result<Finding, Exhausted> {
        let (Finding::Open(numbers) | Finding::DeadEnd(numbers)) = child.finding else {
            return Ok(child.finding);
        };
        // Never so tight that rounding could leave the child no room to move.
        let room = |limit: f32, now: f32| limit.max(now * 1.02).min(MAX_PROOF_NUMBER);
        let limit = ProofNumbers {
            proof: room(limit.disproof - parent.disproof + numbers.proof, numbers.proof),
            disproof: room(limit.proof.min(second_best * SWITCH_FACTOR), numbers.disproof),
        };
        // The search of other children may have settled this one.
        match self.look_up(&child.node) {
            Finding::Open(now) if !now.is_within(limit) => Ok(Finding::Open(now)),
            Finding::Open(_) if ply < MAX_PLIES => Ok(self.search(&child.node, limit, ply + 1)?.0),
            Finding::Open(_) | Finding::DeadEnd(_) => Ok(Finding::DeadEnd(numbers.grown_to(limit))),
            settled @ Finding::Settled { .. } => Ok(settled),
        }
    }

    #[inline]
    fn summarise(&self, aim: i16, children: &[Child]) -> Summary {
        let (mut hi, mut assumed) = (-INFINITE, NONE);
        let mut win = None;
        let (mut least, mut largest, mut sum) = (MAX_PROOF_NUMBER, 0.0_f32, 0.0);
        let (mut best_child, mut best, mut second_best) = (None, f32::INFINITY, f32::INFINITY);
        for (index, child) in children.iter().enumerate() {
            match child.finding {
                Finding::Settled { bounds, assumes } if -bounds.hi >= aim => {
                    win = win.max(Some((assumes, -bounds.hi, index)));
                }
                Finding::Settled { bounds, assumes } => {
                    (hi, assumed) = (hi.max(-bounds.lo), assumed.min(assumes));
                }
                Finding::Open(numbers) | Finding::DeadEnd(numbers) => {
                    least = least.min(numbers.disproof);
                    largest = largest.max(numbers.proof);
                    sum += numbers.proof;
                    let cost = numbers.cost(self.prover.visits.penalty(child.node.slot));
                    second_best = second_best.min(cost.max(best));
                    if cost < best {
                        (best_child, best) = (Some(index), cost);
                    }
                }
            }
        }
        match (win, best_child) {
            (Some((assumes, lo, index)), _) => Summary::Settled {
                bounds: Bounds { lo, hi: INFINITE },
                assumes,
                winning_child: Some(index),
            },
            (None, None) => Summary::Settled {
                bounds: Bounds { lo: -INFINITE, hi },
                assumes: assumed,
                winning_child: None,
            },
            (None, Some(best_child)) => {
                let disproof = (largest + SIBLING_WEIGHT * (sum - largest)).min(MAX_PROOF_NUMBER);
                Summary::Open {
                    numbers: ProofNumbers { proof: least, disproof },
                    best_child,
                    second_best,
                }
            }
        }
    }

    /// Takes a settled node off the stack and stores its result, with the results that assumed it.
    /// A node that itself rests on an assumption about an earlier one stays.
    fn close(
        &mut self,
        index: u32,
        bounds: Bounds,
        assumes: u32,
        content_wins: bool,
        nodes: u64,
    ) -> Finding {
        if assumes < index {
            return Finding::Settled { bounds, assumes };
        }
        while let Some(frame) = self.stack.pop_from(index) {
            let is_own = self.stack.len() == index;
            if !is_own && !content_wins {
                continue;
            }
            let bounds =
                if is_own { bounds } else { weakest_bounds(frame.aim, frame.choice.is_some()) };
            self.prover.transpositions.settle(frame.slot, frame.aim, bounds, nodes);
            if let (Some((side, choices)), Some(choice)) = (&mut self.choices, frame.choice)
                && *side == frame.mover
            {
                // Keep the first choice: a later one may lead round in a cycle.
                choices.entry(frame.slot.check).or_insert(choice);
            }
        }
        Finding::proved(bounds)
    }
}

/// The weakest bounds that settle an aim.
pub(super) const fn weakest_bounds(aim: i16, is_reached: bool) -> Bounds {
    if is_reached {
        Bounds { lo: aim, hi: INFINITE }
    } else {
        Bounds { lo: -INFINITE, hi: aim - 1 }
    }
}
