//! Positions as numbers, from the mover's side.

use oanquan_rules::{Game, Position, Refill, Rules, Side, Sold};

use crate::packed::Ring;

/// Everything on which a position's future depends, under one rule set.
///
/// Within one game, two positions with the same side to move have the same key just when they
/// count as a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key([u64; 2]);

impl Key {
    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        Self::with_ring(position, Ring::of(position))
    }

    /// The key with this view of the board, which may be its mirror image.
    #[inline]
    pub(crate) fn with_ring(position: &Position, Ring([own, other]): Ring) -> Self {
        let (pile, debt) = (position.pile(position.turn()), position.debt(position.turn()));
        // Where one may borrow, only the pile less the debt decides whether a refill is possible.
        let borrows = position.rules().switches().refill == Refill::Borrow;
        let net_dan = u64::from((i32::from(pile.dan) - debt) as u8);
        let debt = u64::from(if borrows { 0 } else { debt as u8 });
        // With fields sold, the same board is worth more to one side than to the other.
        let is_sold = position.rules().switches().sold != Sold::None;
        let side = u64::from(is_sold) & position.turn() as u64;
        Self([own | net_dan << 48 | u64::from(pile.quan) << 56, other | debt << 48 | side << 56])
    }

    #[inline]
    pub(crate) const fn hash(self) -> u64 {
        mix(mix(self.0[0]) ^ self.0[1])
    }

    /// A hash that is independent of the first.
    #[inline]
    pub(crate) const fn second_hash(self) -> u64 {
        mix(mix(self.0[1]) ^ self.0[0])
    }
}

/// The finaliser of `SplitMix64`: a bijection in which each input bit affects every output bit.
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

/// Whether reaching this position once more would end the game by repetition.
pub(crate) fn would_end_by_repetition(game: &Game, position: &Position) -> bool {
    game.occurrences(position) + 1 >= Rules::REPETITION_LIMIT
}

/// Whether the game ends on reaching this position, by repetition too.
pub(crate) fn ends_game(game: &Game, position: &Position) -> bool {
    position.is_over() || would_end_by_repetition(game, position)
}

/// A side's final margin if the game ends here.
pub(crate) fn stop_margin_for(position: &Position, side: Side) -> i16 {
    if side == position.turn() { stop_margin(position) } else { -stop_margin(position) }
}
