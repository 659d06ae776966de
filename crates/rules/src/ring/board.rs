//! The pits and piles, packed into a word for each seat, so that a handful is sown with no loop.

use super::seat::MAX_SEATS;
use super::{Pit, Players, Rules, Seat};
use crate::board::{ONE_EACH, PILE_SHIFT, ROW, pile_bytes};
use crate::{Direction, Stones};

/// More pits than a sowing can pass: once round the square to reach its first, and then 160 dân.
const PATH_LEN: usize = 192;

/// The ways round the board, by the number of players and by direction.
static PATHS: [[Path; 2]; 2] = [
    [path(Players::Three, Direction::Right), path(Players::Three, Direction::Left)],
    [path(Players::Four, Direction::Right), path(Players::Four, Direction::Left)],
];

/// The pits in the order of sowing, lap after lap.
struct Path {
    pits: [Pit; PATH_LEN],
    /// The words of a board with one dân for each earlier pit of the path. The difference of two
    /// of these is a sowing.
    sown: [[u64; MAX_SEATS]; PATH_LEN],
    /// Where the path first comes to each pit, by [`Pit::slot`].
    starts: [u8; 8 * MAX_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    /// A word's bytes are the dân of a seat's five small pits and of its quan pit, and the dân and
    /// quan of its pile.
    words: [u64; MAX_SEATS],
    /// A bit for each seat whose quan pit holds its quan. A pit's byte has no room for it, as four
    /// players can have 160 dân.
    quan: u8,
}

impl Board {
    /// The pits are in the order of [`Players::pits`], and only quan pits hold a quan.
    pub(crate) fn new(players: Players, pits: &[Stones], piles: &[Stones]) -> Self {
        let mut board = Self { words: [0; MAX_SEATS], quan: 0 };
        for (pit, stones) in players.pits().zip(pits) {
            board.words[pit.seat().index()] |= u64::from(stones.dan) << shift(pit);
            board.quan |= stones.quan << pit.seat().index();
        }
        for (word, &pile) in board.words.iter_mut().zip(piles) {
            *word |= pile_bytes(pile) << PILE_SHIFT;
        }
        board
    }

    /// The board at the start of a game.
    #[inline]
    pub(crate) fn start(rules: Rules) -> Self {
        let (base, players) = (rules.base(), rules.players());
        let Stones { dan, quan } = base.quan_pit_at_start();
        let row = ONE_EACH * u64::from(base.switches().dan.get());
        let word = row | u64::from(dan) << shift(Pit::quan_pit(Seat::FIRST));
        Self {
            words: Seat::ALL.map(|seat| if players.has(seat) { word } else { 0 }),
            quan: quan * ((1 << players.count()) - 1),
        }
    }

    /// The board alone, with empty piles.
    #[inline]
    pub(crate) fn pits_only(&self) -> Self {
        Self { words: self.words.map(|word| word % (1 << PILE_SHIFT)), quan: self.quan }
    }

    #[inline]
    pub(crate) fn dan(&self, pit: Pit) -> u8 {
        (self.words[pit.seat().index()] >> shift(pit)) as u8
    }

    #[inline]
    pub(crate) fn pit(&self, pit: Pit) -> Stones {
        let quan = self.quan >> pit.seat().index() & u8::from(pit.is_quan_pit());
        Stones { dan: self.dan(pit), quan }
    }

    #[inline]
    pub(crate) fn pile(&self, seat: Seat) -> Stones {
        let [.., dan, quan] = self.words[seat.index()].to_le_bytes();
        Stones { dan, quan }
    }

    #[inline]
    pub(crate) fn quan_are_taken(&self) -> bool {
        self.quan == 0
    }

    #[inline]
    pub(crate) fn quan_pits_are_empty(&self) -> bool {
        self.quan_are_taken() && Seat::ALL.iter().all(|&seat| self.dan(Pit::quan_pit(seat)) == 0)
    }

    #[inline]
    pub(crate) fn row_is_empty(&self, seat: Seat) -> bool {
        self.words[seat.index()] & ROW == 0
    }

    #[inline]
    pub(crate) fn dan_in_row(&self, seat: Seat) -> u8 {
        // Multiplying by `ONE_EACH` adds up the five pits in the fifth byte.
        (self.words[seat.index()].wrapping_mul(ONE_EACH) >> 32) as u8
    }

    /// Bit `2 × (number − 1)` for each of a seat's small pits that holds dân.
    #[inline]
    pub(crate) fn filled_pits(&self, seat: Seat) -> u16 {
        let pits = self.words[seat.index()].to_le_bytes();
        (0..5).fold(0, |bits, place| bits | u16::from(pits[place] > 0) << (2 * place))
    }

    /// Lifts `hand` of a pit's dân and sows them. Returns the next pit, and its dân if it is a
    /// small pit.
    #[inline]
    pub(crate) fn sow(
        &mut self,
        pit: Pit,
        hand: u8,
        direction: Direction,
        players: Players,
    ) -> (Pit, u8) {
        let path = &PATHS[players as usize][direction as usize];
        let first = usize::from(path.starts[pit.slot()]) + 1;
        let end = first + usize::from(hand);
        let lifted = u64::from(hand) << shift(pit);
        for (seat, word) in self.words.iter_mut().enumerate() {
            *word -= if seat == pit.seat().index() { lifted } else { 0 };
            *word += path.sown[end][seat] - path.sown[first][seat];
        }
        let next = path.pits[end];
        (next, if next.is_quan_pit() { 0 } else { self.dan(next) })
    }

    /// Moves all that a pit holds to a seat's pile.
    #[inline]
    pub(crate) fn take(&mut self, pit: Pit, seat: Seat) {
        let stones = self.pit(pit);
        self.words[pit.seat().index()] -= u64::from(stones.dan) << shift(pit);
        self.quan ^= stones.quan << pit.seat().index();
        self.words[seat.index()] += pile_bytes(stones) << PILE_SHIFT;
    }

    #[inline]
    pub(crate) fn lend(&mut self, lender: Seat, borrower: Seat, dan: u8) {
        self.words[lender.index()] -= u64::from(dan) << PILE_SHIFT;
        self.words[borrower.index()] += u64::from(dan) << PILE_SHIFT;
    }

    /// Moves one dân from a seat's pile to each of its small pits.
    #[inline]
    pub(crate) fn refill(&mut self, seat: Seat) {
        self.words[seat.index()] -= (u64::from(crate::Rules::REFILL_DAN) << PILE_SHIFT) - ONE_EACH;
    }
}

#[inline]
const fn shift(pit: Pit) -> u8 {
    8 * pit.place()
}

const fn path(players: Players, direction: Direction) -> Path {
    let mut pit = Pit::at(Seat::FIRST, 0);
    let mut sown = [0; MAX_SEATS];
    let mut path =
        Path { pits: [pit; PATH_LEN], sown: [sown; PATH_LEN], starts: [0; 8 * MAX_SEATS] };
    let mut index = 0;
    while index < PATH_LEN {
        (path.pits[index], path.sown[index]) = (pit, sown);
        if index < 6 * players.count() {
            path.starts[pit.slot()] = index as u8;
        }
        sown[pit.seat().index()] += 1 << shift(pit);
        pit = pit.next(direction, players);
        index += 1;
    }
    path
}
