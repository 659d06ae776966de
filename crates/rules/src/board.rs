//! The pits and piles, packed into two 64-bit words so that two additions sow a whole handful.

use core::hint::select_unpredictable;

use crate::{Direction, Move, Pit, Rules, Side, Stones};

/// A pit's byte has this bit while it holds its quan. No game has this many dân.
const QUAN: u8 = 0x80;
/// The bytes of a word's five small pits.
pub(crate) const ROW: u64 = 0xff_ffff_ffff;
/// One dân in each of those pits.
pub(crate) const ONE_EACH: u64 = 0x01_0101_0101;
pub(crate) const PILE_SHIFT: u32 = 48;

/// Every possible sowing, indexed by direction, by the size of the handful, and by its pit.
static SOWINGS: [Sowings; 2] = [sowings(Direction::Right), sowings(Direction::Left)];

/// There is room for 16 pits, not 12, so that `index % 16` needs no bounds check.
type Sowings = [[Sowing; 16]; QUAN as usize];

/// What one handful does.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sowing {
    /// What to add to South's word and to North's.
    added: [u64; 2],
    /// The pit after the last drop, and where its byte lies in its word.
    next: Pit,
    next_shift: u8,
    /// All ones if `next` is a small pit, and 0 if the sowing stops there.
    next_mask: u8,
}

/// A word for each side. Its bytes are the side's five small pits, the quan pit on its right, and
/// the dân and quan of its pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    south: u64,
    north: u64,
}

impl Board {
    #[inline]
    pub(crate) fn new(pits: [Stones; 12], piles: [Stones; 2]) -> Self {
        let [south, north] = Side::ALL.map(|side| {
            let bytes = pits[6 * side as usize..][..6].iter().rev();
            bytes.fold(pile_bytes(piles[side]), |word, pit| {
                word << 8 | u64::from(pit.dan | (pit.quan * QUAN))
            })
        });
        Self { south, north }
    }

    /// The board at the start of a game.
    #[inline]
    pub(crate) const fn start(rules: Rules) -> Self {
        let Stones { dan, quan } = rules.quan_pit_at_start();
        let row = ONE_EACH * rules.switches().dan.get() as u64;
        let word = row | ((dan | (quan * QUAN)) as u64) << shift(Pit::EAST);
        Self { south: word, north: word }
    }

    /// The board turned half round, with the piles exchanged too.
    pub(crate) const fn turned(self) -> Self {
        Self { south: self.north, north: self.south }
    }

    #[inline]
    fn word(self, side: Side) -> u64 {
        select_unpredictable(side == Side::South, self.south, self.north)
    }

    #[inline]
    fn add(&mut self, side: Side, amount: u64) {
        let south = select_unpredictable(side == Side::South, amount, 0);
        self.south = self.south.wrapping_add(south);
        self.north = self.north.wrapping_add(amount ^ south);
    }

    #[inline]
    fn byte(self, pit: Pit) -> u8 {
        (self.word(pit.side()) >> shift(pit)) as u8
    }

    #[inline]
    pub(crate) fn pit(self, pit: Pit) -> Stones {
        stones(self.byte(pit))
    }

    /// The dân in the pit that a move lifts from.
    #[inline]
    pub(crate) fn lifted(self, mover: Side, mv: Move) -> u8 {
        (self.word(mover) >> (8 * (mv.number() - 1))) as u8
    }

    #[inline]
    pub(crate) fn is_empty(self, pit: Pit) -> bool {
        self.byte(pit) == 0
    }

    #[inline]
    pub(crate) fn dan(self) -> [u8; 12] {
        let pits = |word: u64| u128::from(word & 0x7fff_ffff_ffff);
        let bytes = (pits(self.south) | pits(self.north) << PILE_SHIFT).to_le_bytes();
        core::array::from_fn(|index| bytes[index])
    }

    /// The board alone, with empty piles.
    pub(crate) const fn pits_only(self) -> Self {
        let pits = (1 << PILE_SHIFT) - 1;
        Self { south: self.south & pits, north: self.north & pits }
    }

    #[inline]
    pub(crate) fn pile(self, side: Side) -> Stones {
        let [.., dan, quan] = self.word(side).to_le_bytes();
        Stones { dan, quan }
    }

    #[inline]
    pub(crate) fn row_is_empty(self, side: Side) -> bool {
        self.word(side) & ROW == 0
    }

    #[inline]
    pub(crate) fn dan_in_row(self, side: Side) -> u8 {
        // Multiplying by `ONE_EACH` adds up the five pits in the fifth byte.
        (self.word(side).wrapping_mul(ONE_EACH) >> 32) as u8
    }

    /// Bit `2 × (number − 1)` for each of a side's small pits that holds dân.
    #[inline]
    pub(crate) fn filled_pits(self, side: Side) -> u16 {
        let filled = ((self.word(side) & ROW) + 0x7f * ONE_EACH) >> 7 & ONE_EACH;
        (0..5).fold(0, |bits, pit| bits | (filled >> (6 * pit)) as u16 & 1 << (2 * pit))
    }

    /// Lifts `hand` of a pit's dân and sows them. Returns the next pit, and its dân if it is a
    /// small pit. An empty hand stays where it is.
    #[inline]
    pub(crate) fn sow(&mut self, pit: Pit, hand: u8, direction: Direction) -> (Pit, u8) {
        let sowing = &SOWINGS[direction as usize][usize::from(hand % QUAN)][pit.index() % 16];
        self.south = self.south.wrapping_add(sowing.added[0]);
        self.north = self.north.wrapping_add(sowing.added[1]);
        let byte = (self.word(sowing.next.side()) >> sowing.next_shift) as u8;
        (sowing.next, byte & sowing.next_mask)
    }

    /// Moves all that a pit holds to a side's pile.
    #[inline]
    pub(crate) fn take(&mut self, pit: Pit, side: Side) {
        let byte = self.byte(pit);
        self.add(pit.side(), (u64::from(byte) << shift(pit)).wrapping_neg());
        self.add(side, pile_bytes(stones(byte)) << PILE_SHIFT);
    }

    /// Moves dân from the opponent's pile to this side's.
    #[inline]
    pub(crate) fn lend(&mut self, borrower: Side, dan: u8) {
        let lent = u64::from(dan) << PILE_SHIFT;
        self.add(borrower.opponent(), lent.wrapping_neg());
        self.add(borrower, lent);
    }

    /// Moves one dân from a side's pile to each of its small pits.
    #[inline]
    pub(crate) fn refill(&mut self, side: Side) {
        self.add(side, ONE_EACH.wrapping_sub(u64::from(Rules::REFILL_DAN) << PILE_SHIFT));
    }
}

#[inline]
const fn stones(byte: u8) -> Stones {
    Stones { dan: byte % QUAN, quan: byte / QUAN }
}

#[inline]
pub(crate) const fn pile_bytes(pile: Stones) -> u64 {
    u16::from_le_bytes([pile.dan, pile.quan]) as u64
}

#[inline]
const fn shift(pit: Pit) -> u8 {
    8 * (pit.index() as u8 - 6 * pit.side() as u8)
}

const fn sowings(direction: Direction) -> Sowings {
    let mut table = [[Sowing { added: [0; 2], next: Pit::EAST, next_shift: 0, next_mask: 0 }; 16];
        QUAN as usize];
    let mut index = 0;
    while index < Pit::ALL.len() {
        let from = Pit::ALL[index];
        let (mut added, mut next, mut hand) = ([0_u64; 2], from, 0);
        while hand < QUAN as usize {
            next = next.next(direction);
            let (stop, goes_on) =
                if hand == 0 { (from, false) } else { (next, !next.is_quan_pit()) };
            let next_mask = if goes_on { !0 } else { 0 };
            table[hand][index] = Sowing { added, next: stop, next_shift: shift(stop), next_mask };
            let (source, target) = (from.side() as usize, next.side() as usize);
            added[source] = added[source].wrapping_sub(1 << shift(from));
            added[target] = added[target].wrapping_add(1 << shift(next));
            hand += 1;
        }
        index += 1;
    }
    table
}
