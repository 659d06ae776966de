//! A few moves in a value that can be copied.

use std::fmt;
use std::ops::Deref;

use oanquan_rules::{Direction, Move};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stands in the places that are not used.
const FILLER: Move = Move::new(1, Direction::Right).expect("there is a pit 1");

/// At most [`Self::MAX`] moves, one after another. It is used as a slice of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    moves: [Move; Self::MAX],
    len: u8,
}

impl Line {
    /// The most moves that a line holds.
    pub const MAX: usize = 12;

    /// The first of these moves, as many as fit.
    pub(crate) fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut line = Self::default();
        for (place, mv) in line.moves.iter_mut().zip(moves) {
            *place = mv;
            line.len += 1;
        }
        line
    }
}

impl Default for Line {
    fn default() -> Self {
        Self { moves: [FILLER; Self::MAX], len: 0 }
    }
}

impl Deref for Line {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let moves = Vec::<Move>::deserialize(from)?;
        if moves.len() > Self::MAX {
            return Err(D::Error::custom(format!("a line has at most {} moves", Self::MAX)));
        }
        Ok(Self::of(moves))
    }
}
