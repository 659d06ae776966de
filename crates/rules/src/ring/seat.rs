use core::fmt;

use super::Pit;

/// The most seats that a board has.
pub(crate) const MAX_SEATS: usize = 4;

/// How many play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// Three, on a triangle.
    Three,
    /// Four, on a square.
    Four,
}

impl Players {
    /// Three, then four.
    pub const ALL: [Self; 2] = [Self::Three, Self::Four];

    /// The number of players.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Players::ALL.map(Players::count), [3, 4]);
    /// ```
    #[inline]
    pub const fn count(self) -> usize {
        self as usize + 3
    }

    /// So many players, if that is 3 or 4.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!([2, 3].map(Players::from_count), [None, Some(Players::Three)]);
    /// ```
    pub const fn from_count(count: usize) -> Option<Self> {
        match count {
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    /// The seats, in turn order.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(Players::Three.seats().map(Seat::number).eq([1, 2, 3]));
    /// ```
    #[inline]
    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> + DoubleEndedIterator + Clone {
        (0..self.count() as u8).map(Seat)
    }

    /// The pits as a position's text has them: each seat's row and quan pit, from seat 1 on.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(Players::Three.pits().map(Pit::index).eq(0..18));
    /// ```
    #[inline]
    pub fn pits(self) -> impl ExactSizeIterator<Item = Pit> + DoubleEndedIterator + Clone {
        (0..6 * self.count() as u8).map(|index| Pit::at(Seat(index / 6), index % 6))
    }

    /// The seat that moves after this one.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Players::Three.after(Seat::FIRST).number(), 2);
    /// ```
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        if seat.index() + 1 < self.count() { Seat(seat.0 + 1) } else { Seat::FIRST }
    }

    /// The seat that moves before this one.
    #[inline]
    pub(crate) const fn before(self, seat: Seat) -> Seat {
        Seat(if seat.0 == 0 { self.count() as u8 } else { seat.0 } - 1)
    }

    /// The other seats, in the order in which they move after this one.
    #[inline]
    pub(crate) fn others(self, seat: Seat) -> impl Iterator<Item = Seat> {
        let next = move |&seat: &Seat| Some(self.after(seat));
        core::iter::successors(next(&seat), next).take(self.count() - 1)
    }

    #[inline]
    pub(crate) const fn has(self, seat: Seat) -> bool {
        seat.index() < self.count()
    }
}

/// A player's place at the board. Seats are numbered from 1 in turn order, which is clockwise.
///
/// On a board for three, seat 4 has no stones and counts nothing.
///
/// ```
/// use oanquan_rules::ring::Seat;
///
/// assert_eq!(Seat::FIRST.to_string(), "1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat that moves first from the start position.
    pub const FIRST: Self = Self(0);

    pub(crate) const ALL: [Self; MAX_SEATS] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with this [`index`](Self::index), if that is below 4.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!([0, 4].map(Seat::new), [Some(Seat::FIRST), None]);
    /// ```
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_SEATS { Some(Self(index as u8)) } else { None }
    }

    /// The place in turn order, from 0.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Seat::FIRST.index(), 0);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares an array of four its bounds check.
        self.0 as usize % MAX_SEATS
    }

    /// The place in turn order, from 1.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Seat::FIRST.number(), 1);
    /// ```
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seat{self}")
    }
}
