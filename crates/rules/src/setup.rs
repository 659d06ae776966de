use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;
use crate::ring::{self, Players};
use crate::{Pit, Rules, Side, Stones};

/// Where every stone is, not yet checked. [`Position::new`](crate::Position::new) checks it.
///
/// The text is South's row, the east quan pit, North's row and the west quan pit, in ring order;
/// the side to move; South's pile; North's pile; and what South owes North.
///
/// ```
/// use oanquan_rules::{Position, Rules, Setup, Side};
///
/// let north_begins = Setup { turn: Side::North, ..Setup::start(Rules::STANDARD) };
/// let position = Position::new(north_begins, Rules::STANDARD)?;
/// assert_eq!(position.to_string(), "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0");
/// # Ok::<(), oanquan_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// What each pit holds; index it with a [`Pit`].
    pub pits: [Stones; 12],
    /// The side to move.
    pub turn: Side,
    /// What each side has captured; index it with a [`Side`].
    pub piles: [Stones; 2],
    /// The dân that South owes North, negative when North owes.
    pub debt: i32,
}

impl Setup {
    /// The board at the start of a game, South to move.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Setup::start("dan=3".parse()?).to_string(), "3,3,3,3,3/0Q/3,3,3,3,3/0Q s 0 0 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(rules: Rules) -> Self {
        let small_pit = Stones::dan(rules.switches().dan.get());
        Self {
            pits: Pit::ALL
                .map(|pit| if pit.is_quan_pit() { rules.quan_pit_at_start() } else { small_pit }),
            turn: Side::South,
            piles: [Stones::NONE; 2],
            debt: 0,
        }
    }

    pub(crate) fn check(&self, rules: Rules) -> Result<(), PositionError> {
        for pit in Pit::ALL {
            match (pit.is_quan_pit(), self.pits[pit].quan) {
                (false, 1..) => return Err(PositionError::QuanInSmallPit(pit)),
                (true, 2..) => return Err(PositionError::TwoQuanInOnePit),
                _ => {}
            }
        }
        check_stones(self.pits.iter().chain(&self.piles), rules.all_stones())?;
        if !(-Rules::MAX_DEBT..=Rules::MAX_DEBT).contains(&self.debt) {
            return Err(PositionError::DebtTooLarge(self.debt));
        }
        Ok(())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (stones, separator) in self.pits.iter().zip(",,,,//,,,,/ ".chars()) {
            write!(f, "{stones}{separator}")?;
        }
        let [south, north] = self.piles;
        write!(f, "{} {south} {north} {}", ["s", "n"][self.turn], self.debt)
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        // From the end, so that the board may have spaces after its commas.
        let words: Vec<&str> = text.split_whitespace().collect();
        let [board @ .., turn, south, north, debt] = words.as_slice() else {
            return Err(PositionError::MissingPart);
        };
        if board.is_empty() {
            return Err(PositionError::MissingPart);
        }
        let turn = match *turn {
            "s" | "S" => Side::South,
            "n" | "N" => Side::North,
            _ => return Err(PositionError::BadTurn(excerpt(turn))),
        };
        Ok(Self {
            pits: parse_board(&board.join(" "))?,
            turn,
            piles: [parse_stones(south)?, parse_stones(north)?],
            debt: debt.parse().map_err(|_| PositionError::BadDebt(excerpt(debt)))?,
        })
    }
}

fn parse_board(text: &str) -> Result<[Stones; 12], PositionError> {
    if !text.split('/').map(|group| group.split(',').count()).eq([5, 1, 5, 1]) {
        return Err(PositionError::BoardShape);
    }
    let mut pits = [Stones::NONE; 12];
    for (pit, word) in pits.iter_mut().zip(text.split(['/', ','])) {
        *pit = parse_stones(word.trim())?;
    }
    Ok(pits)
}

/// Checks that every stone is in one of these places.
pub(crate) fn check_stones<'a>(
    places: impl Iterator<Item = &'a Stones> + Clone,
    expected: Stones,
) -> Result<(), PositionError> {
    let found = places.clone().map(|stones| u32::from(stones.dan)).sum();
    if found != u32::from(expected.dan) {
        return Err(PositionError::DanCount { found, expected: expected.dan });
    }
    let found = places.map(|stones| u32::from(stones.quan)).sum();
    if found != u32::from(expected.quan) {
        return Err(PositionError::QuanCount { found, expected: expected.quan });
    }
    Ok(())
}

pub(crate) fn parse_stones(word: &str) -> Result<Stones, PositionError> {
    Stones::parse(word).ok_or_else(|| PositionError::BadStones(excerpt(word)))
}

/// Why some text or a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text has fewer than five parts.
    #[error(
        "a position needs a board, the side to move, two piles and a debt, as in \"5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0\""
    )]
    MissingPart,
    /// The board is not two rows of five and two quan pits.
    #[error(
        "a board is five pits, a quan pit, five pits and a quan pit, as in \"5,5,5,5,5/0Q/5,5,5,5,5/0Q\""
    )]
    BoardShape,
    /// A pit or pile is not a number of stones.
    #[error("\"{0}\" is not a possible number of stones, such as 7 or 12Q")]
    BadStones(String),
    /// The side to move is neither `s` nor `n`.
    #[error("the side to move, fourth from the end, must be s or n, not \"{0}\"")]
    BadTurn(String),
    /// The debt is not a whole number.
    #[error("the debt must be a whole number from -{max} to {max}, not \"{0}\"", max = Rules::MAX_DEBT)]
    BadDebt(String),
    /// A small pit holds a quan.
    #[error("{}'s pit {} holds a quan, which only a quan pit can", .0.side(), .0.number().unwrap_or_default())]
    QuanInSmallPit(Pit),
    /// A quan pit holds more than its own quan.
    #[error("a quan pit can hold only one quan")]
    TwoQuanInOnePit,
    /// The dân on the board and in the piles are not those of the rules.
    #[error("the position has {found} dân, but these rules have {expected}")]
    DanCount {
        /// How many the position has.
        found: u32,
        /// How many the rules have.
        expected: u8,
    },
    /// The quan on the board and in the piles are not those of the rules.
    #[error("the position has {found} quan, but these rules have {expected}")]
    QuanCount {
        /// How many the position has.
        found: u32,
        /// How many the rules have.
        expected: u8,
    },
    /// The debt is past [`Rules::MAX_DEBT`].
    #[error("a debt of {} is past the ceiling of {}", .0.unsigned_abs(), Rules::MAX_DEBT)]
    DebtTooLarge(i32),
    /// The text does not have the parts of a position for three or four.
    #[error("a position for {} players is a board, the seat to move, a pile for each seat and the debts, as in \"{}\"", .0.count(), ring::example(*.0))]
    RingParts(Players),
    /// The board is not a row of five and a quan pit for each of three or four seats.
    #[error("a board for {} players is five pits and a quan pit for each seat, as in \"{}\"", .0.count(), ring::example(*.0))]
    RingBoardShape(Players),
    /// The seat to move is not one of the board's.
    #[error("the seat to move must be from 1 to {}, not \"{}\"", .1.count(), .0)]
    BadSeat(String, Players),
    /// The debts are not a whole number for each seat.
    #[error("the debts must be {} whole numbers with commas, one for each seat, not \"{}\"", .1.count(), .0)]
    BadDebts(String, Players),
    /// What some seats owe is not what is due to the others.
    #[error("the debts must add up to 0, as what one seat owes is due to another")]
    UnbalancedDebts,
    /// A small pit of a board for three or four holds a quan.
    #[error("pit {0} holds a quan, which only a quan pit can")]
    RingQuanInSmallPit(ring::Pit),
}
