//! Depth-first proof-number search, on one thread.
//!
//! Each node asks whether its mover can force a final margin of at least its *aim*. The opponent
//! denies that by forcing `1 − aim`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use arrayvec::ArrayVec;
use oanquan_rules::{Move, Position, Side};

use super::effort::{Effort, MAX_EFFORT};
use super::line::{Line, NONE, Return};
use super::memory::Slot;
use super::{Answer, Prover};
use crate::Bounds;
use crate::bounds::INFINITE;
use crate::budget::{Budget, Exhausted};
use crate::key::stop_margin;
use crate::ring::Ring;

/// Keeps the recursion within a small stack.
const MAX_PLIES: u16 = 300;
const TURNS_PER_CHECK: u64 = 1 << 16;
/// A child is searched until it looks this many times as costly as the next best.
const PERSISTENCE: f32 = 1.5;
/// Lines transpose, so the efforts of all children but the costliest count for a little less.
const OVERLAP: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
enum Finding {
    /// The bounds settle the aim, if the member of the line with this index is won as assumed.
    Settled {
        bounds: Bounds,
        assumes: u32,
    },
    Open(Effort),
    /// Open, and not to be searched from here.
    DeadEnd(Effort),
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
    Open { effort: Effort, best_child: usize, rival: f32 },
}

pub(super) struct Worker<'a> {
    prover: &'a Prover,
    budget: &'a mut Budget,
    /// Raised by the first thread to find the answer.
    is_answered: &'a AtomicBool,
    line: Line,
    /// If wanted: for one side's won positions, where it moves to, both by their checks.
    pub(super) choices: Option<(Side, HashMap<u64, u64>)>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        prover: &'a Prover,
        budget: &'a mut Budget,
        is_answered: &'a AtomicBool,
    ) -> Self {
        Self { prover, budget, is_answered, line: Line::new(), choices: None }
    }

    /// Searches a position that is not over until its aim is settled.
    pub(super) fn settle(&mut self, position: &Position, aim: i16) -> Result<Answer, Exhausted> {
        let root = self.node(*position, aim);
        loop {
            if let (Finding::Settled { bounds, .. }, mv) =
                self.search(&root, Effort::UNLIMITED, 0)?
            {
                self.is_answered.store(true, Relaxed);
                return Ok(Answer { bounds, mv });
            }
        }
    }

    #[inline]
    fn node(&self, position: Position, aim: i16) -> Node {
        let ring = Ring::of(&position);
        let slot = self.prover.terms.slot(&position, ring);
        Node { position, ring, slot, stop_margin: stop_margin(&position), aim }
    }

    /// What is known of a node without generating its moves.
    #[inline]
    fn look(&self, node: &Node) -> Finding {
        let Prover { terms, tables, memory, .. } = self.prover;
        let Node { position, aim, .. } = node;
        let settles = |bounds: Bounds| bounds.lo >= *aim || bounds.hi < *aim;
        if terms.stops_at(position, *aim) {
            return Finding::proved(Bounds::exactly(node.stop_margin));
        }
        let hint = tables.probe_board(node.ring, || node.stop_margin);
        if settles(hint) {
            let mover = position.turn();
            let (winner, margin) =
                if hint.lo >= *aim { (mover, *aim) } else { (mover.opponent(), 1 - aim) };
            if terms.are_plain() {
                return Finding::proved(hint);
            } else if terms.trusts_table(position, winner, margin) {
                return Finding::proved(just_settling(*aim, winner == mover));
            }
        }
        let (bounds, effort) = memory.get(node.slot, *aim);
        if settles(bounds) {
            return Finding::proved(bounds);
        }
        match self.line.find(node.slot, *aim) {
            Some(Return::Assumed { winner, index }) => Finding::Settled {
                bounds: just_settling(*aim, winner == position.turn()),
                assumes: index,
            },
            Some(Return::Mixed) => Finding::DeadEnd(Effort::DEAD_END),
            None => Finding::Open(effort.unwrap_or_else(|| {
                Effort::guess(position, node.ring, node.stop_margin, *aim, hint)
            })),
        }
    }

    /// Works on a node until it is settled or its effort passes the limit.
    fn search(
        &mut self,
        node: &Node,
        limit: Effort,
        ply: u16,
    ) -> Result<(Finding, Option<Move>), Exhausted> {
        if self.is_answered.load(Relaxed) {
            return Err(Exhausted);
        }
        self.budget.spend()?;
        let spent_before = self.budget.spent();
        let mover = node.position.turn();
        let content = if node.stop_margin >= node.aim { mover } else { mover.opponent() };
        let index = self.line.push(node.slot, node.aim, mover, content);
        let _visit = self.prover.visits.enter(node.slot);
        let mut children = ArrayVec::new();
        self.expand(node, &mut children);
        let (mut is_exhausted, mut turns) = (false, 0_u64);
        loop {
            let nodes = self.budget.spent() - spent_before + 1;
            match self.summarise(node.aim, &children) {
                Summary::Settled { bounds, assumes, winning_child } => {
                    let choice = winning_child.map(|child| &children[child]);
                    self.line.set_choice(index, choice.map(|child| child.node.slot.check));
                    let content_wins = choice.is_some() == (content == mover);
                    let finding = self.close(index, bounds, assumes, content_wins, nodes);
                    return Ok((finding, choice.map(|child| child.mv)));
                }
                Summary::Open { effort, .. } if is_exhausted || !effort.is_within(limit) => {
                    while self.line.pop_from(index).is_some() {}
                    self.prover.memory.leave_open(node.slot, node.aim, effort, nodes);
                    return if is_exhausted {
                        Err(Exhausted)
                    } else {
                        Ok((Finding::Open(effort), None))
                    };
                }
                Summary::Open { effort, best_child, rival } => {
                    let child = &mut children[best_child];
                    match self.descend(child, effort, limit, rival, ply) {
                        Ok(finding) => child.finding = finding,
                        Err(Exhausted) => is_exhausted = true,
                    }
                    // A turn that searches nothing spends nothing, and must not escape the limit.
                    turns += 1;
                    if turns.is_multiple_of(TURNS_PER_CHECK) {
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
            children.push(Child { mv, node, finding: Finding::Open(Effort::UNLIMITED) });
        }
        children.iter().for_each(|child| self.prover.memory.touch(child.node.slot));
        children.iter_mut().for_each(|child| child.finding = self.look(&child.node));
    }

    /// Searches a child for as long as it stays the most promising, and its parent within limits.
    #[inline]
    fn descend(
        &mut self,
        child: &Child,
        parent: Effort,
        limit: Effort,
        rival: f32,
        ply: u16,
    ) -> Result<Finding, Exhausted> {
        let (Finding::Open(effort) | Finding::DeadEnd(effort)) = child.finding else {
            return Ok(child.finding);
        };
        // Never so tight that rounding could leave the child no room to move.
        let room = |limit: f32, now: f32| limit.max(now * 1.02).min(MAX_EFFORT);
        let limit = Effort {
            to_reach: room(limit.to_deny - parent.to_deny + effort.to_reach, effort.to_reach),
            to_deny: room(limit.to_reach.min(rival * PERSISTENCE), effort.to_deny),
        };
        // The search of other children may have settled this one.
        match self.look(&child.node) {
            Finding::Open(now) if !now.is_within(limit) => Ok(Finding::Open(now)),
            Finding::Open(_) if ply < MAX_PLIES => Ok(self.search(&child.node, limit, ply + 1)?.0),
            Finding::Open(_) | Finding::DeadEnd(_) => Ok(Finding::DeadEnd(effort.grown_to(limit))),
            settled @ Finding::Settled { .. } => Ok(settled),
        }
    }

    #[inline]
    fn summarise(&self, aim: i16, children: &[Child]) -> Summary {
        let (mut hi, mut assumed) = (-INFINITE, NONE);
        let mut win = None;
        let (mut least, mut largest, mut sum) = (MAX_EFFORT, 0.0_f32, 0.0);
        let (mut best_child, mut best, mut rival) = (None, f32::INFINITY, f32::INFINITY);
        for (index, child) in children.iter().enumerate() {
            match child.finding {
                Finding::Settled { bounds, assumes } if -bounds.hi >= aim => {
                    win = win.max(Some((assumes, -bounds.hi, index)));
                }
                Finding::Settled { bounds, assumes } => {
                    (hi, assumed) = (hi.max(-bounds.lo), assumed.min(assumes));
                }
                Finding::Open(effort) | Finding::DeadEnd(effort) => {
                    least = least.min(effort.to_deny);
                    largest = largest.max(effort.to_reach);
                    sum += effort.to_reach;
                    let cost = effort.cost(self.prover.visits.penalty(child.node.slot));
                    rival = rival.min(cost.max(best));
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
                let to_deny = (largest + OVERLAP * (sum - largest)).min(MAX_EFFORT);
                Summary::Open { effort: Effort { to_reach: least, to_deny }, best_child, rival }
            }
        }
    }

    /// Takes a settled node off the line, with all that waited on it, unless it must wait itself.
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
        while let Some(member) = self.line.pop_from(index) {
            let is_own = self.line.len() == index;
            if !is_own && !content_wins {
                continue;
            }
            let bounds =
                if is_own { bounds } else { just_settling(member.aim, member.choice.is_some()) };
            self.prover.memory.settle(member.slot, member.aim, bounds, nodes);
            if let (Some((side, choices)), Some(choice)) = (&mut self.choices, member.choice)
                && *side == member.mover
            {
                // A later proof may lead back through the positions that the first one served.
                choices.entry(member.slot.check).or_insert(choice);
            }
        }
        Finding::proved(bounds)
    }
}

/// The weakest bounds that settle an aim.
pub(super) const fn just_settling(aim: i16, is_reached: bool) -> Bounds {
    if is_reached {
        Bounds { lo: aim, hi: INFINITE }
    } else {
        Bounds { lo: -INFINITE, hi: aim - 1 }
    }
}
