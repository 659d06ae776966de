use core::fmt;
use core::ops::{Index, IndexMut};

use crate::{Direction, Side};

/// One of the twelve pits. A pit indexes any array of twelve in ring order.
///
/// Ring order runs counter-clockwise: South's five small pits from South's left, the east quan
/// pit, North's five from North's left, the west quan pit. The text is `S1` to `S5`, `E`, `N1` to
/// `N5`, or `W`.
///
/// ```
/// use oanquan_rules::{Direction, Pit, Side};
///
/// let [.., last] = Pit::row(Side::South);
/// assert_eq!(last.number(), Some(5));
/// assert_eq!(last.next(Direction::Right), Pit::EAST);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// The quan pit on South's right.
    pub const EAST: Self = Self(5);
    /// The quan pit on North's right.
    pub const WEST: Self = Self(11);

    /// Every pit, in ring order.
    pub const ALL: [Self; 12] = {
        let mut all = [Self(0); 12];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// A side's five small pits, from its own left.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::row(Side::North).map(Pit::index), [6, 7, 8, 9, 10]);
    /// ```
    #[inline]
    pub const fn row(side: Side) -> [Self; 5] {
        let first = side as u8 * 6;
        [Self(first), Self(first + 1), Self(first + 2), Self(first + 3), Self(first + 4)]
    }

    /// A side's small pit, counted from 0 at its left.
    #[inline]
    pub(crate) const fn small(side: Side, place: u8) -> Self {
        Self(side as u8 * 6 + place)
    }

    /// The quan pit on a side's right.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::quan_pit(Side::South), Pit::EAST);
    /// ```
    #[inline]
    pub const fn quan_pit(side: Side) -> Self {
        Self(side as u8 * 6 + 5)
    }

    /// The place in ring order, 0 to 11.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::EAST.index(), 5);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is one of the two quan pits.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::ALL.iter().filter(|pit| pit.is_quan_pit()).count(), 2);
    /// ```
    #[inline]
    pub const fn is_quan_pit(self) -> bool {
        (1 << Self::EAST.0 | 1 << Self::WEST.0) >> self.0 & 1 == 1
    }

    /// The side whose row this pit is in, or on whose right this quan pit lies.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::WEST.side(), Side::North);
    /// ```
    #[inline]
    pub const fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// A small pit's number, 1 to 5 from its owner's left.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::row(Side::North)[0].number(), Some(1));
    /// assert_eq!(Pit::EAST.number(), None);
    /// ```
    #[inline]
    pub const fn number(self) -> Option<u8> {
        if self.is_quan_pit() { None } else { Some(self.0 % 6 + 1) }
    }

    /// The neighbouring pit in a direction.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::EAST.next(Direction::Right).to_string(), "N1");
    /// ```
    #[must_use]
    #[inline]
    pub const fn next(self, direction: Direction) -> Self {
        // Hexadecimal digit `n` is the neighbour of pit `n`. The lookup avoids a branch.
        let neighbours: u64 = match direction {
            Direction::Right => 0x0ba9_8765_4321,
            Direction::Left => 0xa987_6543_210b,
        };
        Self((neighbours >> (4 * self.0)) as u8 & 0xf)
    }

    /// The same pit with east and west exchanged.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Pit::EAST.mirrored(), Pit::WEST);
    /// ```
    #[must_use]
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self((16 - self.0) % 12)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["S1", "S2", "S3", "S4", "S5", "E", "N1", "N2", "N3", "N4", "N5", "W"][*self])
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => write!(f, "{}{number}", self.side()),
            None => f.write_str(["East", "West"][self.side()]),
        }
    }
}

impl<T> Index<Pit> for [T; 12] {
    type Output = T;

    #[inline]
    fn index(&self, pit: Pit) -> &T {
        &self[pit.index()]
    }
}

impl<T> IndexMut<Pit> for [T; 12] {
    #[inline]
    fn index_mut(&mut self, pit: Pit) -> &mut T {
        &mut self[pit.index()]
    }
}
