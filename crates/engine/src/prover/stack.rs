//! The positions of the line being searched, and those whose result depends on them.
//!
//! A side is *content* in a position if stopping there would meet its aim. If play can only go
//! round among positions where one side is content, that side wins, since repetition ends the game
//! on one of them. So a move back to an earlier position of such a run counts as its win, on the
//! assumption that the earlier position is one. Wins that rest on an assumption wait here, as in
//! Tarjan's algorithm for strongly connected components, until it is proved or dropped.

use oanquan_rules::Side;

use super::transposition::Slot;

const CHAINS: usize = 1 << 12;
/// The index that stands for no frame.
pub(super) const NONE: u32 = u32::MAX;

pub(super) struct Frame {
    pub(super) slot: Slot,
    pub(super) aim: i16,
    pub(super) mover: Side,
    content: Side,
    /// From this index on, the same side is content in every frame.
    run_start: u32,
    /// The frame before it in its hash chain.
    next: u32,
    /// If the mover wins, the check of the position that it moves to.
    pub(super) choice: Option<u64>,
}

/// What a move back to a position on the stack means.
pub(super) enum BackEdge {
    /// The content side wins if the frame with this index is a win for it.
    Assumed { winner: Side, index: u32 },
    /// Each side is content somewhere on the cycle, so it proves nothing for either.
    Mixed,
}

pub(super) struct Stack {
    frames: Vec<Frame>,
    chains: Box<[u32; CHAINS]>,
}

impl Stack {
    pub(super) fn new() -> Self {
        Self { frames: Vec::new(), chains: Box::new([NONE; CHAINS]) }
    }

    /// Returns the new frame's index.
    #[inline]
    pub(super) fn push(&mut self, slot: Slot, aim: i16, mover: Side, content: Side) -> u32 {
        let index = self.frames.len() as u32;
        let run = self.frames.last().filter(|last| last.content == content);
        let run_start = run.map_or(index, |last| last.run_start);
        let next = std::mem::replace(&mut self.chains[slot.check as usize % CHAINS], index);
        self.frames.push(Frame { slot, aim, mover, content, run_start, next, choice: None });
        index
    }

    pub(super) const fn len(&self) -> u32 {
        self.frames.len() as u32
    }

    #[inline]
    pub(super) fn set_choice(&mut self, index: u32, choice: Option<u64>) {
        self.frames[index as usize].choice = choice;
    }

    /// Takes off the last frame, if it is the one with this index or a later one.
    #[inline]
    pub(super) fn pop_from(&mut self, index: u32) -> Option<Frame> {
        let reaches = self.frames.len() > index as usize;
        let frame = self.frames.pop_if(|_| reaches)?;
        self.chains[frame.slot.check as usize % CHAINS] = frame.next;
        Some(frame)
    }

    #[inline]
    pub(super) fn find(&self, slot: Slot, aim: i16) -> Option<BackEdge> {
        let mut index = self.chains[slot.check as usize % CHAINS];
        loop {
            let frame = self.frames.get(index as usize)?;
            if frame.slot.check == slot.check && frame.aim == aim {
                let is_in_run = index >= self.frames.last()?.run_start;
                let assumed = BackEdge::Assumed { winner: frame.content, index };
                return Some(if is_in_run { assumed } else { BackEdge::Mixed });
            }
            index = frame.next;
        }
    }
}
