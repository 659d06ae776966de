use core::fmt;

/// What lies in a pit or in a player's pile.
///
/// ```
/// use oanquan_rules::Stones;
///
/// assert_eq!(Stones { dan: 12, quan: 1 }.to_string(), "12Q");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Stones {
    /// The small stones.
    pub dan: u8,
    /// The large stones.
    pub quan: u8,
}

impl Stones {
    /// No stone at all.
    pub const NONE: Self = Self::dan(0);

    /// So many dân, and no quan.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Stones::dan(7), Stones { dan: 7, quan: 0 });
    /// ```
    #[inline]
    pub const fn dan(dan: u8) -> Self {
        Self { dan, quan: 0 }
    }

    /// Whether there is neither dân nor quan.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert!(Stones::NONE.is_empty() && !Stones { dan: 0, quan: 1 }.is_empty());
    /// ```
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.dan == 0 && self.quan == 0
    }

    /// Reads `12`, `12Q`, `12QQ` or a bare `Q`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.trim_end_matches(['Q', 'q']);
        let quan = u8::try_from(text.len() - digits.len()).ok()?;
        let dan = match digits {
            "" if quan > 0 => 0,
            _ if digits.bytes().all(|byte| byte.is_ascii_digit()) => digits.parse().ok()?,
            _ => return None,
        };
        Some(Self { dan, quan })
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.dan)?;
        (0..self.quan).try_for_each(|_| f.write_str("Q"))
    }
}
