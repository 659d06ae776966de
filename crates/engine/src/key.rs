//! Positions as numbers, from the mover's side.

use oanquan_rules::{Pit, Position, Refill, Side};

const RING: u128 = (1 << 96) - 1;
const QUAN_BIT: u8 = 0x80;

/// Everything on which a position's future depends, under one rule set.
///
/// Within one game, two positions with the same side to move have the same key just when they
/// count as a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u128);

impl Key {
    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        let mover = position.turn();
        let (pile, debt) = (position.pile(mover), position.debt(mover));
        let mut bytes = [0; 16];
        bytes[..12].copy_from_slice(&position.dan());
        let quan = |pit: Pit| u128::from(position.pit(pit).quan * QUAN_BIT) << (8 * pit.index());
        let ring = u128::from_le_bytes(bytes) | quan(Pit::EAST) | quan(Pit::WEST);
        let ring = if mover == Side::South { ring } else { rotated(ring, 6) };
        // Where one may borrow, only the pile less the debt decides whether a refill is possible.
        let borrows = position.rules().switches().refill == Refill::Borrow;
        let net_dan = (i32::from(pile.dan) - debt) as u8;
        let held = [net_dan, pile.quan, if borrows { 0 } else { debt as u8 }, 0];
        Self(ring | u128::from(u32::from_le_bytes(held)) << 96)
    }

    #[inline]
    pub(crate) fn hash(self) -> u64 {
        mix(mix(self.0 as u64) ^ (self.0 >> 64) as u64)
    }
}

/// Moves every pit on by so many places in the ring.
#[inline]
const fn rotated(ring: u128, pits: u32) -> u128 {
    (ring << (8 * pits) | ring >> (96 - 8 * pits)) & RING
}

/// The finaliser of `SplitMix64`: a bijection in which every bit moves every other.
#[inline]
pub(crate) const fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// The mover's final margin if the game ends here.
#[inline]
pub(crate) fn stop_margin(position: &Position) -> i16 {
    let mover = position.turn();
    (position.tally(mover).total() - position.tally(mover.opponent()).total()) as i16
}
