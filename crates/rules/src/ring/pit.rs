use core::fmt;

use super::seat::MAX_SEATS;
use super::{Players, Seat};
use crate::{Direction, Move};

/// The quan pit comes after a seat's five small pits.
const QUAN_PLACE: u8 = 5;

/// A pit of a board for three or four. The text is its seat, then its number or `Q`: `1.3`, `1.Q`.
///
/// ```
/// use oanquan_rules::Direction;
/// use oanquan_rules::ring::{Pit, Players, Seat};
///
/// // Turns go clockwise and `R` goes counter-clockwise, so the last seat's row comes next.
/// let corner = Pit::quan_pit(Seat::FIRST);
/// assert_eq!(corner.next(Direction::Right, Players::Three).to_string(), "3.1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(
    // Eight times the seat's index, plus the place: the pit's byte in the board.
    u8,
);

impl Pit {
    /// A seat's pit, counted from 0 at its left.
    #[inline]
    pub(crate) const fn at(seat: Seat, place: u8) -> Self {
        Self(8 * seat.index() as u8 + place)
    }

    #[inline]
    pub(crate) const fn place(self) -> u8 {
        self.0 % 8
    }

    /// A number below 32 that no other pit has.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % (8 * MAX_SEATS)
    }

    /// A seat's five small pits, from its own left.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::row(Seat::FIRST)[2].to_string(), "1.3");
    /// ```
    #[inline]
    pub const fn row(seat: Seat) -> [Self; 5] {
        let Self(left) = Self::at(seat, 0);
        [Self(left), Self(left + 1), Self(left + 2), Self(left + 3), Self(left + 4)]
    }

    /// The quan pit on a seat's right.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::quan_pit(Seat::FIRST).to_string(), "1.Q");
    /// ```
    #[inline]
    pub const fn quan_pit(seat: Seat) -> Self {
        Self::at(seat, QUAN_PLACE)
    }

    /// The pit that `mover` lifts from.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::of_move("4R".parse()?, Seat::FIRST).to_string(), "1.4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn of_move(mv: Move, mover: Seat) -> Self {
        Self::at(mover, mv.number() - 1)
    }

    /// The seat whose row this pit is in, or on whose right this quan pit lies.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::quan_pit(Seat::FIRST).seat(), Seat::FIRST);
    /// ```
    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::ALL[self.slot() / 8]
    }

    /// A small pit's number, 1 to 5 from its owner's left.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::row(Seat::FIRST)[0].number(), Some(1));
    /// assert_eq!(Pit::quan_pit(Seat::FIRST).number(), None);
    /// ```
    #[inline]
    pub const fn number(self) -> Option<u8> {
        if self.is_quan_pit() { None } else { Some(self.place() + 1) }
    }

    /// Whether this is a quan pit.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Players::Four.pits().filter(|pit| pit.is_quan_pit()).count(), 4);
    /// ```
    #[inline]
    pub const fn is_quan_pit(self) -> bool {
        self.place() == QUAN_PLACE
    }

    /// The place in [`Players::pits`], 0 to 23. That is not the order of sowing.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Pit::quan_pit(Seat::FIRST).index(), 5);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        6 * self.seat().index() + self.place() as usize
    }

    /// The neighbouring pit in a direction, on the board for so many players.
    ///
    /// ```
    /// # use oanquan_rules::{Direction, ring::*};
    /// let [first, ..] = Pit::row(Seat::FIRST);
    /// assert_eq!(first.next(Direction::Left, Players::Four).to_string(), "2.Q");
    /// ```
    #[must_use]
    #[inline]
    pub const fn next(self, direction: Direction, players: Players) -> Self {
        match (direction, self.place()) {
            (Direction::Right, QUAN_PLACE) => Self::at(players.before(self.seat()), 0),
            (Direction::Right, _) => Self(self.0 + 1),
            (Direction::Left, 0) => Self::quan_pit(players.after(self.seat())),
            (Direction::Left, _) => Self(self.0 - 1),
        }
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.number().map_or(b'Q', |number| b'0' + number);
        let text = [b'0' + self.seat().number(), b'.', place];
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
