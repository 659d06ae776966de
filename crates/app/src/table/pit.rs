//! Pits by their place round the board, so that the table can show a board for any number of seats.

use oanquan_rules::{Move, Pit, ring};

use crate::play::{RingSeats, SeatIndex};

/// A seat has a row of five, and the quan pit on its right.
const PITS_PER_SEAT: usize = 6;

/// Counter-clockwise from the first pit of the nearest row, as in a layout's list of pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PitIndex(pub(super) usize);

impl PitIndex {
    /// A seat's five small pits, from its left.
    pub(crate) fn row(seat: SeatIndex) -> [Self; 5] {
        std::array::from_fn(|place| Self(seat.0 * PITS_PER_SEAT + place))
    }

    /// The pit that a move lifts from.
    pub(crate) fn lifted(mv: Move, mover: SeatIndex) -> Self {
        Self::numbered(Some(mv.number()), mover)
    }

    /// A pit of a game for three or four, with these players at the table.
    pub(crate) fn in_ring(pit: ring::Pit, seats: RingSeats) -> Self {
        Self::numbered(pit.number(), seats.place_of(pit.seat()))
    }

    /// A seat's small pit, or with no number its quan pit.
    pub(crate) fn numbered(number: Option<u8>, seat: SeatIndex) -> Self {
        Self(seat.0 * PITS_PER_SEAT + number.map_or(PITS_PER_SEAT, usize::from) - 1)
    }

    pub(crate) const fn seat(self) -> SeatIndex {
        SeatIndex(self.0 / PITS_PER_SEAT)
    }

    /// From 1 to 5 along its row. A quan pit has none.
    pub(crate) fn number(self) -> Option<u8> {
        let number = self.0 % PITS_PER_SEAT + 1;
        (number < PITS_PER_SEAT).then_some(number as u8)
    }

    pub(crate) fn is_quan_pit(self) -> bool {
        self.number().is_none()
    }

    /// Its index if the board, of so many pits, were counted from this seat.
    pub(super) const fn seen_from(self, seat: SeatIndex, pits: usize) -> Self {
        Self((self.0 + pits - seat.0 * PITS_PER_SEAT) % pits)
    }

    /// The rules' pit, on a board for two.
    pub(crate) const fn pit(self) -> Pit {
        Pit::ALL[self.0 % Pit::ALL.len()]
    }
}

impl From<Pit> for PitIndex {
    fn from(pit: Pit) -> Self {
        Self::numbered(pit.number(), pit.side().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_agrees_with_the_rules_pit_and_goes_on_past_twelve() {
        for (place, pit) in Pit::ALL.into_iter().enumerate() {
            let index = PitIndex::from(pit);
            assert_eq!((index.0, index.pit()), (place, pit));
            assert_eq!((index.number(), index.seat().side()), (pit.number(), pit.side()));
        }
        let fourth = SeatIndex(3);
        assert_eq!(PitIndex::row(fourth)[1], PitIndex(19));
        assert!(PitIndex(23).is_quan_pit() && PitIndex(23).seat() == fourth);
        assert_eq!(PitIndex(0).seen_from(fourth, 24), PitIndex(6));
    }
}
