//! Counts move sequences, to check and to time the rules.

use oanquan_rules::{Move, Position, Side, ring};

use crate::Cancel;

/// A subtree this shallow is counted without a look at the cancel flag.
const UNINTERRUPTED_DEPTH: u8 = 5;

/// The sequences of one length, and the sum of South's or seat 1's scores after them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Perft {
    pub(crate) leaves: u64,
    pub(crate) sum: i64,
}

/// A position for any number of players.
pub(crate) trait Node: Sized {
    fn successors(&self) -> impl Iterator<Item = (Move, Self)>;
    fn first_score(&self) -> i32;
}

impl Node for Position {
    #[inline]
    fn successors(&self) -> impl Iterator<Item = (Move, Self)> {
        self.successors()
    }

    #[inline]
    fn first_score(&self) -> i32 {
        self.score(Side::South)
    }
}

impl Node for ring::Position {
    #[inline]
    fn successors(&self) -> impl Iterator<Item = (Move, Self)> {
        self.successors()
    }

    #[inline]
    fn first_score(&self) -> i32 {
        self.score(ring::Seat::FIRST)
    }
}

/// Plays every move to this depth; none if cancelled.
pub(crate) fn perft(position: &impl Node, depth: u8, cancel: &Cancel) -> Option<Perft> {
    let mut total = Perft::default();
    total.add(position, depth, cancel).then_some(total)
}

impl Perft {
    fn add(&mut self, position: &impl Node, depth: u8, cancel: &Cancel) -> bool {
        match depth {
            0 => self.add_leaf(position),
            // `for_each` uses the iterator's own `fold`, which is faster than a `for` loop.
            1 => position.successors().for_each(|(_, leaf)| self.add_leaf(&leaf)),
            _ if depth > UNINTERRUPTED_DEPTH && cancel.is_cancelled() => return false,
            _ => return position.successors().all(|(_, next)| self.add(&next, depth - 1, cancel)),
        }
        true
    }

    #[inline]
    fn add_leaf(&mut self, leaf: &impl Node) {
        self.leaves += 1;
        self.sum += i64::from(leaf.first_score());
    }
}
