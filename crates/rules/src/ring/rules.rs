use core::fmt;
use core::str::FromStr;

use super::Players;
use crate::{Refill, RulesError, Sold, Stones, Switch};

/// Valid rules for three or four: the switches of a game for two, and the number of players.
///
/// ```
/// use oanquan_rules::ring::Rules;
///
/// let rules: Rules = "folk, players=4, quan=5".parse()?;
/// assert_eq!(rules.to_string(), "folk,quan=5,players=4");
/// # Ok::<(), oanquan_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    base: crate::Rules,
    players: Players,
}

impl Rules {
    /// The switches of `base`, for so many players.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(Rules::new("refill=end".parse()?, Players::Three).is_ok());
    /// assert!(Rules::new("refill=lose".parse()?, Players::Three).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// `base` has `refill=lose` or sold fields, which both need a single opponent.
    pub const fn new(base: crate::Rules, players: Players) -> Result<Self, RulesError> {
        let switch = match (base.switches().refill, base.switches().sold) {
            (Refill::Lose, _) => Switch::Refill,
            (_, Sold::None) => return Ok(Self { base, players }),
            _ => Switch::Sold,
        };
        Err(RulesError::NeedsTwoPlayers { switch, value: base.value(switch) })
    }

    /// The standard rules, for so many players.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Rules::standard(Players::Three).to_string(), "standard,players=3");
    /// ```
    pub const fn standard(players: Players) -> Self {
        Self { base: crate::Rules::STANDARD, players }
    }

    /// The same switches, as rules for two.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!("folk,players=3".parse::<Rules>()?.base().to_string(), "folk");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn base(self) -> crate::Rules {
        self.base
    }

    /// How many play.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!("players=4".parse::<Rules>()?.players(), Players::Four);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn players(self) -> Players {
        self.players
    }

    /// Every stone in the game.
    ///
    /// ```
    /// # use oanquan_rules::{Stones, ring::*};
    /// assert_eq!(Rules::standard(Players::Three).all_stones(), Stones { dan: 75, quan: 3 });
    /// ```
    #[inline]
    pub const fn all_stones(self) -> Stones {
        let (for_two, seats) = (self.base.all_stones(), self.players.count() as u8);
        Stones { dan: for_two.dan / 2 * seats, quan: for_two.quan / 2 * seats }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},players={}", self.base, self.players.count())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse::<AnyRules>()?.for_ring()
    }
}

/// Rules for any number of players, for a program that takes either kind.
///
/// ```
/// use oanquan_rules::ring::AnyRules;
///
/// assert!(matches!("folk".parse()?, AnyRules::Two(_)));
/// assert!(matches!("folk,players=3".parse()?, AnyRules::Ring(_)));
/// # Ok::<(), oanquan_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyRules {
    /// For two.
    Two(crate::Rules),
    /// For three or four.
    Ring(Rules),
}

impl AnyRules {
    pub(crate) const fn for_two(self) -> Result<crate::Rules, RulesError> {
        match self {
            Self::Two(rules) => Ok(rules),
            Self::Ring(rules) => Err(RulesError::MorePlayers(rules.players)),
        }
    }

    pub(crate) const fn for_ring(self) -> Result<Rules, RulesError> {
        match self {
            Self::Two(_) => Err(RulesError::TwoPlayers),
            Self::Ring(rules) => Ok(rules),
        }
    }
}

impl Default for AnyRules {
    fn default() -> Self {
        Self::Two(crate::Rules::STANDARD)
    }
}

impl fmt::Display for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Two(rules) => rules.fmt(f),
            Self::Ring(rules) => rules.fmt(f),
        }
    }
}

impl FromStr for AnyRules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        match crate::rules::parse(text)? {
            (base, None) => Ok(Self::Two(base)),
            (base, Some(players)) => Rules::new(base, players).map(Self::Ring),
        }
    }
}
