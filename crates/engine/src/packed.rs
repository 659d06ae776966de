//! The board as the side to move sees it.

use oanquan_rules::{Pit, Position, Side};

/// A quan pit's byte has this bit while it holds its quan.
pub(crate) const QUAN_BIT: u8 = 0x80;
/// A row with one dân in each pit, as a refill leaves it.
pub(crate) const REFILLED_ROW: Row = Row(0x01_0101_0101);

const ROW_BITS: u32 = 40;

/// A byte for each of five small pits, from their owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Row(pub(crate) u64);

impl Row {
    /// The dân in the first pit, the first two pits, and so on up to the whole row.
    #[inline]
    pub(crate) const fn running_sums(self) -> [u8; 5] {
        let [a, b, c, d, e, ..] = self.0.wrapping_mul(REFILLED_ROW.0).to_le_bytes();
        [a, b, c, d, e]
    }

    #[inline]
    pub(crate) const fn dan(self) -> u8 {
        self.running_sums()[4]
    }

    #[inline]
    const fn reversed(self) -> Self {
        Self(self.0.swap_bytes() >> (64 - ROW_BITS))
    }
}

/// A word for the mover and one for the opponent: the row, then the quan pit on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ring(pub(crate) [u64; 2]);

impl Ring {
    #[inline]
    pub(crate) const fn new([own, other]: [Row; 2], [right, left]: [u8; 2]) -> Self {
        Self([own.0 | (right as u64) << ROW_BITS, other.0 | (left as u64) << ROW_BITS])
    }

    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        let mut bytes = [0; 16];
        bytes[..12].copy_from_slice(&position.dan());
        let dan = u128::from_le_bytes(bytes);
        let quan = |pit| u64::from(position.pit(pit).quan * QUAN_BIT) << ROW_BITS;
        let south = dan as u64 & 0xffff_ffff_ffff | quan(Pit::EAST);
        let north = (dan >> 48) as u64 | quan(Pit::WEST);
        Self(if position.turn() == Side::South { [south, north] } else { [north, south] })
    }

    /// The mover's row and the opponent's.
    #[inline]
    pub(crate) fn rows(self) -> [Row; 2] {
        self.0.map(|word| Row(word & ((1 << ROW_BITS) - 1)))
    }

    /// The bytes of the quan pits on the mover's right and left.
    #[inline]
    pub(crate) fn quan_pits(self) -> [u8; 2] {
        self.0.map(|word| (word >> ROW_BITS) as u8)
    }

    /// This board or its mirror image, the same for both. Its right quan pit is the fuller.
    #[inline]
    pub(crate) fn canonical(self) -> Self {
        let [right, left] = self.quan_pits();
        let mirrored = Self::new(self.rows().map(Row::reversed), [left, right]);
        let order = |ring: Self| u128::from(ring.0[0]) << 64 | u128::from(ring.0[1]);
        std::hint::select_unpredictable(order(self) >= order(mirrored), self, mirrored)
    }
}
