use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Pit, Side};

/// The way a turn runs round the ring, as the mover sees it from their own row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the mover's right: counter-clockwise, for both sides.
    Right,
    /// To the mover's left: clockwise, for both sides.
    Left,
}

impl Direction {
    /// Both directions, right first.
    pub const ALL: [Self; 2] = [Self::Right, Self::Left];

    /// The other direction.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Direction::Right.reversed(), Direction::Left);
    /// ```
    #[must_use]
    #[inline]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text {
            "R" | "r" | "P" | "p" | ">" => Some(Self::Right),
            "L" | "l" | "T" | "t" | "<" => Some(Self::Left),
            _ => None,
        }
    }
}

/// One of the mover's small pits, and a direction to sow it in.
///
/// The text is the pit, 1 to 5 from the mover's own left, then `R` or `L`. Either letter case,
/// `P` and `T` (phải, trái), and `>` and `<` are read too.
///
/// ```
/// use oanquan_rules::{Direction, Move};
///
/// let mv: Move = "4p".parse()?;
/// assert_eq!(Some(mv), Move::new(4, Direction::Right));
/// assert_eq!(mv.mirrored().to_string(), "2L");
/// # Ok::<(), oanquan_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// The move from pit `number`, if that is 1 to 5.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Move::new(3, Direction::Left), "3L".parse().ok());
    /// assert_eq!(Move::new(6, Direction::Left), None);
    /// ```
    #[inline]
    pub const fn new(number: u8, direction: Direction) -> Option<Self> {
        match number {
            1..=5 => Some(Self((number - 1) * 2 + direction as u8)),
            _ => None,
        }
    }

    /// The pit's number, 1 to 5 from the mover's own left.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("4R".parse::<Move>()?.number(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 / 2 + 1
    }

    /// The way the dân are sown.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("4R".parse::<Move>()?.direction(), Direction::Right);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::Right } else { Direction::Left }
    }

    /// The pit that `mover` lifts from.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("4R".parse::<Move>()?.pit(Side::North).to_string(), "N4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn pit(self, mover: Side) -> Pit {
        Pit::small(mover, self.0 / 2)
    }

    /// The same move with east and west exchanged.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("1R".parse::<Move>()?.mirrored().to_string(), "5L");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(9 - self.0)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 10] = ["1R", "1L", "2R", "2L", "3R", "3L", "4R", "4L", "5R", "5L"];
        f.pad(NAMES[usize::from(self.0)])
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.trim();
        let letter = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &text[..text.len() - letter.len()];
        if digits.is_empty() {
            return Err(ParseMoveError::NoPit);
        }
        let direction = Direction::parse(letter.trim_start()).ok_or(ParseMoveError::NoDirection)?;
        let number = digits.parse().ok();
        number
            .and_then(|number| Self::new(number, direction))
            .ok_or_else(|| ParseMoveError::NoSuchPit(excerpt(digits)))
    }
}

/// A set of moves, which iterates in the order `1R 1L 2R … 5L`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves(u16);

impl Moves {
    pub(crate) const NONE: Self = Self(0);

    /// Bit `2 × (number − 1)` stands for sowing that pit to the right, the next bit to the left.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Whether `mv` is in the set.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let moves = Game::new("direction=ccw".parse()?).legal_moves();
    /// assert!(moves.contains("1R".parse()?) && !moves.contains("1L".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn contains(&self, mv: Move) -> bool {
        self.0 >> mv.0 & 1 == 1
    }

    /// Whether the set has no move.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let finished: Record = "5R 3R".parse()?;
    /// assert!(finished.game().legal_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.0 == 0 {
            return None;
        }
        let first = Move(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}

/// Why some text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text does not begin with a number.
    #[error("a move is a pit from 1 to 5 and then R or L, as in 3R")]
    NoPit,
    /// The number is not 1 to 5.
    #[error("there is no pit {0}; the pits are 1 to 5")]
    NoSuchPit(String),
    /// No direction follows the number.
    #[error("the pit must be followed by a direction, R or L")]
    NoDirection,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The pit with this number holds nothing.
    #[error("pit {0} is empty")]
    EmptyPit(u8),
    /// The rules do not allow sowing in this direction.
    #[error("these rules allow no sowing to the {}", match .0 { Direction::Right => "right", Direction::Left => "left" })]
    WrongDirection(Direction),
}
