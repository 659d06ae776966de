use std::fmt;
use std::ops::Neg;

/// Further from zero than any final margin.
pub(crate) const INFINITE: i16 = 1000;

/// What is proved about a final margin: one side's count less the other's, with best play.
///
/// The text is `lo A hi B`, with `?` where nothing is proved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
