//! What one move is worth, and how the file writes that.

use std::fmt;
use std::ops::Neg;

use crate::Bounds;

/// The text is the margin if that is exact, and otherwise `LO..HI~ESTIMATE`, with a bound left out
/// where none is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) bounds: Bounds,
    /// It lies within the bounds.
    pub(super) estimate: i16,
}

impl Value {
    pub(super) fn new(bounds: Bounds, guess: i16) -> Self {
        Self { bounds, estimate: guess.max(bounds.lo).min(bounds.hi) }
    }

    /// The value for a side that can choose between these two moves.
    pub(super) fn or(self, other: Self) -> Self {
        Self { bounds: self.bounds.or(other.bounds), estimate: self.estimate.max(other.estimate) }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let Some((bounds, estimate)) = text.split_once('~') else {
            return Some(Self::new(Bounds::exactly(text.parse().ok()?), 0));
        };
        let (lo, hi) = bounds.split_once("..")?;
        let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
        let bounds = Bounds { lo: end(lo, Bounds::UNKNOWN.lo)?, hi: end(hi, Bounds::UNKNOWN.hi)? };
        Some(Self::new(bounds, estimate.parse().ok()?))
    }
}

/// The same value, from the other side.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { bounds: -self.bounds, estimate: -self.estimate }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |bound: Option<i32>| bound.map(|margin| margin.to_string()).unwrap_or_default();
        match self.bounds.exact() {
            Some(margin) => write!(f, "{margin}"),
            None => {
                write!(f, "{}..{}~{}", end(self.bounds.lo()), end(self.bounds.hi()), self.estimate)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_read_as_it_is_written() {
        for text in ["-24", "0", "1..12~7", "..-1~-9", "-2..~3", "..~0"] {
            assert_eq!(Value::parse(text).unwrap().to_string(), text);
        }
        for text in ["", "1..12", "1~3", "a..2~1", "1..2~"] {
            assert_eq!(Value::parse(text), None, "{text}");
        }
    }
}
