//! What the players agree before a game, and how they may end it early. None of it changes a move.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::Side;
use crate::excerpt::excerpt;

/// What is agreed for one game, beside its rules.
///
/// ```
/// use oanquan_rules::{Side, Terms};
///
/// let terms = Terms { swap: false, head_start: Some("north 10".parse()?) };
/// assert_eq!(Side::ALL.map(|side| terms.bonus(side)), [0, 10]);
/// # Ok::<(), oanquan_rules::TermsError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Terms {
    /// After the first move the other player may take the opener's place (lật bàn). See
    /// [`Game::turned`](crate::Game::turned).
    pub swap: bool,
    /// Points that are added to one side's final count.
    pub head_start: Option<HeadStart>,
}

impl Terms {
    /// The points that are added to this side's count.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let terms = Terms { head_start: Some("south 5".parse()?), ..Terms::default() };
    /// assert_eq!(terms.bonus(Side::South), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bonus(self, side: Side) -> i32 {
        self.head_start.filter(|given| given.side == side).map_or(0, |given| given.points.into())
    }
}

/// Points that are added to one side's final count. The text is `north 10`.
///
/// ```
/// use oanquan_rules::{HeadStart, Side};
///
/// let head_start: HeadStart = " North: +10 ".parse()?;
/// assert_eq!(head_start, HeadStart { side: Side::North, points: 10 });
/// assert_eq!(head_start.to_string(), "north 10");
/// # Ok::<(), oanquan_rules::TermsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeadStart {
    /// Who gets them.
    pub side: Side,
    /// How many.
    pub points: u8,
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", SIDE_NAMES[self.side], self.points)
    }
}

impl FromStr for HeadStart {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        let read = split_side(text).and_then(|(side, rest)| {
            let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ":=,+".contains(c));
            Some(Self { side, points: rest.parse().ok()? })
        });
        read.ok_or_else(|| TermsError::HeadStart(excerpt(text)))
    }
}

/// How a game was ended before the rules ended it. The text is `south-resigned`, `north-resigned`
/// or `agreed`.
///
/// ```
/// use oanquan_rules::{Side, Termination};
///
/// assert_eq!("North resigned".parse(), Ok(Termination::Resigned(Side::North)));
/// assert_eq!(Termination::Resigned(Side::North).to_string(), "north-resigned");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// This side gave up, and loses whatever the count.
    Resigned(Side),
    /// The players agreed to count the board as it stands.
    Agreed,
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Resigned(side) => write!(f, "{}-resigned", SIDE_NAMES[side]),
            Self::Agreed => f.write_str("agreed"),
        }
    }
}

impl FromStr for Termination {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        if text.trim().eq_ignore_ascii_case("agreed") {
            return Ok(Self::Agreed);
        }
        let resigned = split_side(text).filter(|(_, rest)| {
            let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "-–_".contains(c));
            rest.eq_ignore_ascii_case("resigned")
        });
        let read = resigned.map(|(side, _)| Self::Resigned(side));
        read.ok_or_else(|| TermsError::Termination(excerpt(text)))
    }
}

const SIDE_NAMES: [&str; 2] = ["south", "north"];

/// The side that the text begins with, and the rest.
fn split_side(text: &str) -> Option<(Side, &str)> {
    Side::ALL.into_iter().find_map(|side| {
        let (name, rest) = text.trim().split_at_checked(SIDE_NAMES[side].len())?;
        name.eq_ignore_ascii_case(SIDE_NAMES[side]).then_some((side, rest))
    })
}

/// Why some text, or a record's tag, is not a term of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TermsError {
    /// The swap is neither on nor off.
    #[error("Swap is \"yes\" or \"no\", not \"{0}\"")]
    Swap(String),
    /// The text is not a [`HeadStart`].
    #[error("HeadStart is a side and up to 255 points, as in \"north 10\", not \"{0}\"")]
    HeadStart(String),
    /// The text is not a [`Termination`].
    #[error("Termination is \"south-resigned\", \"north-resigned\" or \"agreed\", not \"{0}\"")]
    Termination(String),
    /// A record has the tag of this name twice, with different meanings.
    #[error("{0} is given twice, with different values")]
    ConflictingTag(&'static str),
}
