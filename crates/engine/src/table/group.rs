//! Solves one group of boards, given the entries of all the others.
//!
//! A *quiet* move captures nothing, forces no refill and drops nothing in a quan pit. It stays
//! within its group.

use oanquan_rules::{EndReason, Position, Refill, Rules, Side};

use super::layout::{Block, Layout, boards};
use super::scope::position_of;
use crate::Bounds;
use crate::key::stop_margin;
use crate::packed::Ring;

/// A block, and the block to which its quiet moves lead if that is another.
#[derive(Debug)]
pub(super) struct Group(Vec<Block>);

/// A board with quiet moves, whose gain is not yet known.
struct Open {
    place: u32,
    /// The best of its other moves.
    exit: Bounds,
    /// How many entries of the list of quiet moves are its own.
    quiet_moves: u8,
}

/// Every group, in levels. A move that is neither quiet nor a refill leads to an earlier level.
pub(super) fn levels(layout: &Layout) -> Vec<Vec<Group>> {
    let whole = layout.blocks().filter(|block| !block.is_refilled);
    let groups = whole.filter_map(|block| match layout.partner(&block) {
        Some(partner) if partner.entries.start < block.entries.start => None,
        Some(partner) if partner != block => Some(Group(vec![block, partner])),
        _ => Some(Group(vec![block])),
    });
    let mut levels = std::collections::BTreeMap::<_, Vec<_>>::new();
    for group in groups {
        levels.entry((group.dan(), group.0[0].small())).or_default().push(group);
    }
    levels.into_values().collect()
}

impl Group {
    pub(super) fn len(&self) -> u64 {
        self.0.iter().map(|block| block.entries.end - block.entries.start).sum()
    }

    /// The dân on each of its boards.
    pub(super) fn dan(&self) -> u8 {
        self.0[0].dan()
    }

    /// Each board, with the index of its entry.
    pub(super) fn boards(&self) -> impl Iterator<Item = (u64, Ring)> {
        self.0.iter().flat_map(|block| block.entries.clone().zip(boards(block)))
    }

    /// The gain of each of [`Self::boards`]. Those that `settled` gives are taken on trust.
    pub(super) fn solve(
        &self,
        rules: Rules,
        layout: &Layout,
        stored: impl Fn(u64) -> Bounds,
        settled: impl Fn(u64) -> Option<Bounds>,
    ) -> Vec<Bounds> {
        let mut gains = Vec::with_capacity(self.len() as usize);
        let (mut open, mut quiet_moves) = (Vec::new(), Vec::new());
        for (index, ring) in self.boards() {
            let trusted = settled(index);
            let wanted = trusted.is_none() && layout.is_canonical(ring);
            let Some(position) = wanted.then(|| position_of(ring, rules)).flatten() else {
                gains.push(trusted.unwrap_or(Bounds::UNKNOWN));
                continue;
            };
            let before = quiet_moves.len();
            let exit = self.best_exit(&position, layout, &stored, &mut quiet_moves);
            match (quiet_moves.len() - before) as u8 {
                0 => gains.push(exit),
                count => {
                    open.push(Open { place: gains.len() as u32, exit, quiet_moves: count });
                    // Endless quiet play is worth what stopping is.
                    gains.push(Bounds::exactly(0));
                }
            }
        }
        while relax(&open, &quiet_moves, &mut gains) {}
        gains
    }

    /// The gain of the best move that leaves the group. Lists where the other moves lead.
    #[inline]
    fn best_exit(
        &self,
        position: &Position,
        layout: &Layout,
        stored: &impl Fn(u64) -> Bounds,
        quiet_moves: &mut Vec<u32>,
    ) -> Bounds {
        let (margin, north_score) = (stop_margin(position), position.score(Side::North));
        // Without borrowing, whether a side can refill depends on more than the board.
        let piles_matter = position.rules().switches().refill != Refill::Borrow;
        let mut best = Bounds::WORST;
        for (_, next) in position.successors() {
            let refills = next.score(Side::North) != north_score;
            let after = match next.status().outcome().map(|outcome| outcome.reason()) {
                Some(EndReason::NoRefill | EndReason::Forfeit) if piles_matter => Bounds::UNKNOWN,
                Some(_) => Bounds::exactly(0),
                None if refills && piles_matter => Bounds::UNKNOWN,
                None => {
                    let index = layout.index(Ring::of(&next));
                    if let Some(place) = index.filter(|_| !refills).and_then(|it| self.place(it)) {
                        quiet_moves.push(place);
                        continue;
                    }
                    index.map_or(Bounds::UNKNOWN, stored)
                }
            };
            best = best.or((-after).shifted(-stop_margin(&next) - margin));
        }
        best
    }

    #[inline]
    fn place(&self, index: u64) -> Option<u32> {
        let mut before = 0;
        for Block { entries, .. } in &self.0 {
            if entries.contains(&index) {
                return Some((before + index - entries.start) as u32);
            }
            before += entries.end - entries.start;
        }
        None
    }
}

/// One round of minimax over the quiet moves. Returns whether any gain changed.
fn relax(open: &[Open], mut quiet_moves: &[u32], gains: &mut [Bounds]) -> bool {
    let mut changed = false;
    for board in open {
        let (own, rest) = quiet_moves.split_at(board.quiet_moves.into());
        quiet_moves = rest;
        let gain = own.iter().fold(board.exit, |best, &next| best.or(-gains[next as usize]));
        changed |= std::mem::replace(&mut gains[board.place as usize], gain) != gain;
    }
    changed
}
