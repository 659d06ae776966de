use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// Further from zero than any final margin.
pub(crate) const INFINITE: i16 = 1000;
const PACKED_INFINITE: i16 = 127;

/// What is proved about a final margin: one side's count less the other's, with best play.
///
/// The text is `lo A hi B`, with `?` where nothing is proved.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Ends", try_from = "Ends")]
pub struct Bounds {
    pub(crate) lo: i16,
    pub(crate) hi: i16,
}

impl Bounds {
    /// Nothing is proved.
    pub const UNKNOWN: Self = Self { lo: -INFINITE, hi: INFINITE };

    pub(crate) const fn exactly(margin: i16) -> Self {
        Self { lo: margin, hi: margin }
    }

    /// Worse than any move: the value to start from when combining moves with [`Self::or`].
    pub(crate) const WORST: Self = Self::exactly(-INFINITE);

    #[inline]
    pub(crate) const fn shifted(self, by: i16) -> Self {
        Self {
            lo: if self.lo > -INFINITE { self.lo + by } else { self.lo },
            hi: if self.hi < INFINITE { self.hi + by } else { self.hi },
        }
    }

    /// The bounds for a side that can choose between these two moves.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        Self { lo: self.lo.max(other.lo), hi: self.hi.max(other.hi) }
    }

    /// What two proofs about one margin say together.
    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { lo: self.lo.max(other.lo), hi: self.hi.min(other.hi) }
    }

    /// Whether they tell a win, a draw and a loss apart.
    pub(crate) const fn settles_result(self) -> bool {
        self.lo.signum() == self.hi.signum()
    }

    /// Two bytes. A bound that does not fit is weakened.
    #[inline]
    pub(crate) fn pack(self) -> u16 {
        let byte = |lo: i16| lo.clamp(-PACKED_INFINITE, PACKED_INFINITE - 1) as u8;
        u16::from_le_bytes([byte(self.lo), byte(-self.hi)])
    }

    #[inline]
    pub(crate) fn unpack(packed: u16) -> Self {
        let [lo, negated_hi] = packed.to_le_bytes().map(|byte| i16::from(byte.cast_signed()));
        let widened = |lo| if lo > -PACKED_INFINITE { lo } else { -INFINITE };
        Self { lo: widened(lo), hi: -widened(negated_hi) }
    }

    /// The margin that the side can force, whatever the opponent does.
    pub fn lo(self) -> Option<i32> {
        (self.lo > -INFINITE).then_some(self.lo.into())
    }

    /// The margin to which the opponent can hold the side.
    pub fn hi(self) -> Option<i32> {
        (self.hi < INFINITE).then_some(self.hi.into())
    }

    /// The margin itself, when the bounds meet.
    pub fn exact(self) -> Option<i32> {
        (self.lo == self.hi).then_some(self.lo.into())
    }
}

/// The same bounds, from the other side.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lo: -self.hi, hi: -self.lo }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |bound: Option<i32>| bound.map_or_else(|| "?".into(), |n| n.to_string());
        write!(f, "lo {} hi {}", text(self.lo()), text(self.hi()))
    }
}

impl fmt::Debug for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Bounds in serde.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds")]
struct Ends {
    lo: Option<i32>,
    hi: Option<i32>,
}

impl From<Bounds> for Ends {
    fn from(bounds: Bounds) -> Self {
        Self { lo: bounds.lo(), hi: bounds.hi() }
    }
}

impl TryFrom<Ends> for Bounds {
    type Error = String;

    fn try_from(Ends { lo, hi }: Ends) -> Result<Self, String> {
        let end = |bound: Option<i32>, open| match bound {
            None => Ok(open),
            Some(margin) if margin.unsigned_abs() < INFINITE as u32 => Ok(margin as i16),
            Some(margin) => Err(format!("no game has a margin of {margin}")),
        };
        let (lo, hi) = (end(lo, -INFINITE)?, end(hi, INFINITE)?);
        if lo > hi {
            return Err(format!("the lower bound {lo} is above the upper bound {hi}"));
        }
        Ok(Self { lo, hi })
    }
}

/// Bounds in a file.
pub(crate) mod packed {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Bounds;

    pub(crate) fn serialize<S: Serializer>(bounds: &Bounds, to: S) -> Result<S::Ok, S::Error> {
        bounds.pack().serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bounds, D::Error> {
        u16::deserialize(from).map(Bounds::unpack)
    }
}
