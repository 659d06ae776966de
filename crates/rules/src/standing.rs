//! A match for fields (bán ruộng): rounds in which the loser sells half a field or a whole one.

use alloc::string::String;
use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Rules, Side, Termination, Verdict};

/// How long a match may last. The text is `short` or `long`.
///
/// ```
/// use oanquan_rules::MatchLength;
///
/// let length: MatchLength = "long".parse()?;
/// assert_eq!((length.rounds(), length.winning_lead()), (8, 6));
/// # Ok::<(), oanquan_rules::ParseMatchLengthError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatchLength {
    /// To a lead of two fields, or six rounds.
    Short,
    /// To a lead of three fields, or eight rounds.
    Long,
}

impl MatchLength {
    /// Every length, the shortest first.
    pub const ALL: &[Self] = &[Self::Short, Self::Long];

    /// The most rounds that are played.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(MatchLength::Short.rounds(), 6);
    /// ```
    pub const fn rounds(self) -> u8 {
        match self {
            Self::Short => 6,
            Self::Long => 8,
        }
    }

    /// The lead, in half fields, that ends the match.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(MatchLength::Short.winning_lead(), 4);
    /// ```
    pub const fn winning_lead(self) -> u8 {
        match self {
            Self::Short => 4,
            Self::Long => 6,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Long => "long",
        }
    }
}

impl fmt::Display for MatchLength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for MatchLength {
    type Err = ParseMatchLengthError;

    fn from_str(text: &str) -> Result<Self, ParseMatchLengthError> {
        let found = Self::ALL.iter().find(|length| length.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| ParseMatchLengthError(excerpt(text)))
    }
}

/// Some text is not a [`MatchLength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a match is \"short\" or \"long\", not \"{0}\"")]
pub struct ParseMatchLengthError(String);

/// Where a match stands between two rounds.
///
/// ```
/// use oanquan_rules::{MatchLength, Record, Rules, Side, Standing, Terms, Verdict};
///
/// let round: Record = "5R 3R".parse()?;
/// let verdict = Verdict::of(round.game(), Terms::default(), None).expect("North wins by 24");
/// let standing = Standing::new(MatchLength::Short).after(&verdict);
/// assert_eq!(standing.lead(Side::North), 2);
/// assert_eq!(standing.rules(Rules::STANDARD).to_string(), "standard,sold=s2");
/// assert_eq!(standing.after(&verdict).winner(), Some(Side::North));
/// # Ok::<(), oanquan_rules::RecordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    length: MatchLength,
    south_lead: i8,
    rounds_played: u8,
}

impl Standing {
    /// A round that is won by so many points wins a whole field. A smaller win gets half of one.
    pub const WHOLE_FIELD_MARGIN: i32 = 10;

    /// A match before its first round.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Standing::new(MatchLength::Short).lead(Side::South), 0);
    /// ```
    pub const fn new(length: MatchLength) -> Self {
        Self { length, south_lead: 0, rounds_played: 0 }
    }

    /// The standing with these numbers; none if no match can reach it.
    #[cfg(feature = "serde")]
    pub(crate) fn checked(length: MatchLength, south_lead: i8, rounds_played: u8) -> Option<Self> {
        let lead = south_lead.unsigned_abs();
        let is_possible = rounds_played <= length.rounds()
            && lead <= 2 * rounds_played
            && lead <= length.winning_lead() + 1;
        is_possible.then_some(Self { length, south_lead, rounds_played })
    }

    /// How long the match may last.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Standing::new(MatchLength::Long).length().rounds(), 8);
    /// ```
    pub const fn length(self) -> MatchLength {
        self.length
    }

    /// The half fields by which a side leads, negative when it is behind.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let standing = Standing::new(MatchLength::Short).after_margin(Side::South, 12);
    /// assert_eq!(Side::ALL.map(|side| standing.lead(side)), [2, -2]);
    /// ```
    pub fn lead(self, side: Side) -> i32 {
        i32::from(self.south_lead) * [1, -1][side]
    }

    /// How many rounds are finished.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let standing = Standing::new(MatchLength::Short).after_margin(Side::South, 12);
    /// assert_eq!(standing.rounds_played(), 1);
    /// ```
    pub const fn rounds_played(self) -> u8 {
        self.rounds_played
    }

    /// The standing after one more round. Resigning costs a whole field. A match that is over stays
    /// as it is.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let resigned = Some(Termination::Resigned(Side::North));
    /// let verdict = Verdict::of(&Game::new(Rules::STANDARD), Terms::default(), resigned);
    /// let standing = Standing::new(MatchLength::Short).after(&verdict.expect("North resigned"));
    /// assert_eq!(standing.lead(Side::South), 2);
    /// ```
    #[must_use]
    pub fn after(self, verdict: &Verdict) -> Self {
        match verdict.termination() {
            Some(Termination::Resigned(side)) => self.after_margin(side, -Self::WHOLE_FIELD_MARGIN),
            _ => self.after_margin(Side::South, verdict.margin(Side::South)),
        }
    }

    /// The standing after a round that a side ends with this margin, any head start included.
    ///
    /// ```
    /// use oanquan_rules::{MatchLength, Side, Standing};
    ///
    /// let start = Standing::new(MatchLength::Short);
    /// let lead = |margin| start.after_margin(Side::North, margin).lead(Side::North);
    /// assert_eq!([-10, -9, 0, 9, 10].map(lead), [-2, -1, 0, 1, 2]);
    /// ```
    #[must_use]
    pub fn after_margin(self, side: Side, margin: i32) -> Self {
        if self.is_over() {
            return self;
        }
        let halves = if margin.saturating_abs() >= Self::WHOLE_FIELD_MARGIN { 2 } else { 1 };
        Self {
            south_lead: self.south_lead + halves * margin.signum() as i8 * [1, -1][side],
            rounds_played: self.rounds_played + 1,
            ..self
        }
    }

    /// Whether a side has the winning lead, or the last round has been played.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let standing = Standing::new(MatchLength::Short).after_margin(Side::South, 12);
    /// assert!(!standing.is_over() && standing.after_margin(Side::South, 12).is_over());
    /// ```
    pub const fn is_over(self) -> bool {
        self.south_lead.unsigned_abs() >= self.length.winning_lead()
            || self.rounds_played >= self.length.rounds()
    }

    /// The side that has won the match; none while it goes on, or if it is drawn.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let standing = Standing::new(MatchLength::Short).after_margin(Side::South, 12);
    /// assert_eq!(standing.winner(), None);
    /// assert_eq!(standing.after_margin(Side::South, 12).winner(), Some(Side::South));
    /// ```
    pub fn winner(self) -> Option<Side> {
        match self.south_lead.cmp(&0) {
            Ordering::Greater if self.is_over() => Some(Side::South),
            Ordering::Less if self.is_over() => Some(Side::North),
            _ => None,
        }
    }

    /// The rules of the next round: `base`, with `sold` set for the side that is behind.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let standing = Standing::new(MatchLength::Short).after_margin(Side::South, 12);
    /// assert_eq!(standing.rules(Preset::Folk.rules()).to_string(), "folk,sold=n2");
    /// ```
    pub fn rules(self, base: Rules) -> Rules {
        base.with_lead(self.lead(Side::South))
    }
}
