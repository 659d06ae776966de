use core::fmt;
use core::ops::{Index, IndexMut};

/// One of the two players. A side indexes any array of two, South first.
///
/// ```
/// use oanquan_rules::Side;
///
/// let names = ["Lan", "Trâu"];
/// assert_eq!(names[Side::South.opponent()], "Trâu");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Side {
    /// The side that moves first from the start position.
    South,
    /// The side that moves second.
    North,
}

impl Side {
    /// Both sides, South first.
    pub const ALL: [Self; 2] = [Self::South, Self::North];

    /// The other side.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Side::South.opponent(), Side::North);
    /// ```
    #[must_use]
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["South", "North"][*self])
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
