//! The positions whose fate hangs on the line being searched.
//!
//! A side is *content* in a position if stopping there would meet its aim. If play can only go
//! round among positions where one side is content, that side wins, since repetition ends the game
//! on one of them. So a move back to an earlier position of such a run counts as its win, on the
//! assumption that the earlier position is one. Wins that rest on an assumption wait here, as in
//! Tarjan's algorithm for strongly connected components, until it is proved or dropped.

use oanquan_rules::Side;

use super::memory::Slot;

const CHAINS: usize = 1 << 12;
/// In place of an index: no position.
pub(super) const NONE: u32 = u32::MAX;

pub(super) struct Member {
    pub(super) slot: Slot,
    pub(super) aim: i16,
    pub(super) mover: Side,
    content: Side,
    /// From this index on, the same side is content in every member.
    run_start: u32,
    /// The member before it in its hash chain.
    next: u32,
    /// If the mover wins, the check of the position that it moves to.
    pub(super) choice: Option<u64>,
}

/// What a move to a member means.
pub(super) enum Return {
    /// The content side wins if the member with this index is a win for it.
    Assumed { winner: Side, index: u32 },
    /// The circle has positions of both kinds, and proves nothing for either side.
    Mixed,
}

pub(super) struct Line {
    members: Vec<Member>,
    chains: Box<[u32; CHAINS]>,
}

impl Line {
    pub(super) fn new() -> Self {
        Self { members: Vec::new(), chains: Box::new([NONE; CHAINS]) }
    }

    /// Returns the new member's index.
    #[inline]
    pub(super) fn push(&mut self, slot: Slot, aim: i16, mover: Side, content: Side) -> u32 {
        let index = self.members.len() as u32;
        let run = self.members.last().filter(|last| last.content == content);
        let run_start = run.map_or(index, |last| last.run_start);
        let next = std::mem::replace(&mut self.chains[slot.check as usize % CHAINS], index);
        self.members.push(Member { slot, aim, mover, content, run_start, next, choice: None });
        index
    }

    pub(super) const fn len(&self) -> u32 {
        self.members.len() as u32
    }

    #[inline]
    pub(super) fn set_choice(&mut self, index: u32, choice: Option<u64>) {
        self.members[index as usize].choice = choice;
    }

    /// Takes off the last member, if it is the one with this index or a later one.
    #[inline]
    pub(super) fn pop_from(&mut self, index: u32) -> Option<Member> {
        let reaches = self.members.len() > index as usize;
        let member = self.members.pop_if(|_| reaches)?;
        self.chains[member.slot.check as usize % CHAINS] = member.next;
        Some(member)
    }

    #[inline]
    pub(super) fn find(&self, slot: Slot, aim: i16) -> Option<Return> {
        let mut index = self.chains[slot.check as usize % CHAINS];
        loop {
            let member = self.members.get(index as usize)?;
            if member.slot.check == slot.check && member.aim == aim {
                let is_in_run = index >= self.members.last()?.run_start;
                let assumed = Return::Assumed { winner: member.content, index };
                return Some(if is_in_run { assumed } else { Return::Mixed });
            }
            index = member.next;
        }
    }
}
