//! The final margins that are worth reaching.

use crate::Bounds;

/// In a match: to lose by less than ten, to draw, to win, and to win by ten.
pub(super) const MAX_AIMS: usize = 4;

/// The margins on the board at which one side's result improves, the lowest first. There is at
/// least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aims {
    margins: [i16; MAX_AIMS],
    len: usize,
}

impl Aims {
    /// A draw and a win, with no head start.
    pub(crate) const RESULT: Self = Self { margins: [0, 1, 0, 0], len: 2 };

    pub(super) fn new(ascending: impl Iterator<Item = i16>) -> Self {
        let mut aims = Self { margins: [0; MAX_AIMS], len: 0 };
        for (place, margin) in aims.margins.iter_mut().zip(ascending) {
            *place = margin;
            aims.len += 1;
        }
        aims
    }

    #[inline]
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = i16> {
        self.margins.into_iter().take(self.len)
    }

    /// The opponent's aims: it denies a margin by forcing one less.
    pub(crate) fn opposed(self) -> Self {
        Self::new(self.iter().rev().map(|aim| 1 - aim))
    }

    pub(crate) const fn lowest(self) -> i16 {
        self.margins[0]
    }

    pub(crate) const fn highest(self) -> i16 {
        self.margins[self.len - 1]
    }

    /// The highest aim that this margin reaches.
    pub(crate) fn reached_by(self, margin: i16) -> Option<i16> {
        self.iter().rev().find(|&aim| aim <= margin)
    }

    /// The lowest aim that this margin does not reach.
    pub(crate) fn above(self, margin: i16) -> Option<i16> {
        self.iter().find(|&aim| aim > margin)
    }

    /// Whether the bounds say of every aim whether it can be forced.
    pub(crate) fn are_settled_by(self, bounds: Bounds) -> bool {
        self.above(bounds.lo).is_none_or(|aim| aim > bounds.hi)
    }
}
