//! Limits an order to puzzles of one kind.

use std::ops::RangeInclusive;

use oanquan_engine::Theme;
use oanquan_rules::{Chains, Ending, Pit, Position, Refill, Rules, YoungQuan};

use crate::OrderError;
use crate::depth::PAST_HORIZON;

/// What every puzzle of an [`Order`](crate::Order) must have. The default asks for nothing.
///
/// ```
/// use oanquan_engine::Theme;
/// use oanquan_puzzlegen::{Narrowing, Order};
/// use oanquan_rules::Rules;
///
/// let order = Order::narrowed(Rules::STANDARD, 1, None, Narrowing::default().with_quan(2))?;
/// assert_eq!(order.file_names(), ["standard-quan2-1.oaqz", "standard-quan2-2.oaqz"]);
///
/// let short_chains = Narrowing::default().with_depth(2..=3).with_theme(Theme::Chain);
/// let order = Order::narrowed(Rules::STANDARD, 1, Some(12), short_chains)?;
/// assert_eq!(order.file_names(), ["standard-depth2to3-chain-1.oaqz"]);
/// # Ok::<(), oanquan_puzzlegen::OrderError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    quan: Option<u8>,
    /// The least and the most.
    depth: Option<(u8, u8)>,
    theme: Option<Theme>,
}

impl Narrowing {
    /// Asks too for exactly so many quan on the board at a puzzle's start.
    #[must_use]
    pub const fn with_quan(mut self, quan: u8) -> Self {
        self.quan = Some(quan);
        self
    }

    /// Asks too for a depth in this range. A puzzle's depth is the fewest moves of the solver's that
    /// end the game with a win against any defence: from 1 to 5, or 6 for any more.
    #[must_use]
    pub const fn with_depth(mut self, depths: RangeInclusive<u8>) -> Self {
        self.depth = Some((*depths.start(), *depths.end()));
        self
    }

    /// Asks too that the solution shows this theme.
    #[must_use]
    pub const fn with_theme(mut self, theme: Theme) -> Self {
        self.theme = Some(theme);
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether it asks for something that shows only in a solution, and so may be rare.
    pub(crate) fn limits_solutions(self) -> bool {
        self.depth.is_some() || self.theme.is_some()
    }

    pub(crate) fn depths(self) -> RangeInclusive<u8> {
        let (least, most) = self.depth.unwrap_or((1, PAST_HORIZON));
        least..=most
    }

    pub(crate) fn wants_wins_in_one(self) -> bool {
        self.depths() == (1..=1)
    }

    pub(crate) const fn theme(self) -> Option<Theme> {
        self.theme
    }

    pub(crate) fn wants_both_quan(self) -> bool {
        self.quan == Some(2)
    }

    /// Refuses what no puzzle under these rules can have.
    pub(crate) fn check(self, rules: Rules) -> Result<(), OrderError> {
        self.check_quan(rules)?;
        let (least, most) = self.depths().into_inner();
        if least == 0 || least > most || most > PAST_HORIZON {
            return Err(OrderError::Depth);
        }
        match self.theme.and_then(|theme| Some((theme, self.obstacle(theme, rules)?))) {
            Some((theme, cause)) => Err(OrderError::Theme { theme, cause }),
            None => Ok(()),
        }
    }

    fn check_quan(self, rules: Rules) -> Result<(), OrderError> {
        let Some(asked) = self.quan else { return Ok(()) };
        let least = u8::from(rules.switches().ending == Ending::QuanTaken);
        match rules.all_stones().quan {
            0 => Err(OrderError::NoQuan(rules)),
            most if (least..=most).contains(&asked) => Ok(()),
            most => Err(OrderError::Quan { rules, asked, least, most }),
        }
    }

    /// What makes a theme impossible, where that is plain without a search.
    fn obstacle(self, theme: Theme, rules: Rules) -> Option<&'static str> {
        use Theme::*;
        let switches = rules.switches();
        Some(match theme {
            Sacrifice | StarveTheRow | ForcedBorrowing | ProtectedPit | Zugzwang
                if self.wants_wins_in_one() =>
            {
                "it needs the game to go on, and at depth 1 the first move ends it"
            }
            TakeTheQuan if self.quan.unwrap_or(rules.all_stones().quan) == 0 => {
                "there is no quan on the board"
            }
            Chain if switches.chains == Chains::Off => "these rules allow one capture a turn",
            ForcedBorrowing if switches.refill != Refill::Borrow => "these rules have no borrowing",
            ProtectedPit if switches.young_quan == YoungQuan::Off => "these rules protect no pit",
            _ => return None,
        })
    }

    /// Whether a puzzle may start here. This is asked before anything is proved.
    pub(crate) fn admits(self, position: &Position) -> bool {
        self.quan.is_none_or(|quan| quan == quan_on_board(position))
    }

    /// What follows the rules in an order's name: `-WORD` for each thing asked, as in
    /// `-quan2-depth2to3-chain`.
    pub(crate) fn suffix(self) -> String {
        let Self { quan, depth, theme } = self;
        let words = [
            quan.map(|quan| format!("-quan{quan}")),
            depth.map(|(least, most)| match least == most {
                true => format!("-depth{least}"),
                false => format!("-depth{least}to{most}"),
            }),
            theme.map(|theme| format!("-{theme}")),
        ];
        words.into_iter().flatten().collect()
    }

    /// Splits an order's name into the text of its rules and its narrowing.
    pub(crate) fn split_name(name: &str) -> (&str, Self) {
        let themed =
            |&theme: &Theme| Some((name.strip_suffix(theme.name())?.strip_suffix('-')?, theme));
        let (rest, theme) = Theme::ALL.iter().find_map(themed).unzip();
        let (name, depth) = split_off(rest.unwrap_or(name), "-depth", |depths| {
            let (least, most) = depths.split_once("to").unwrap_or((depths, depths));
            Some((least.parse().ok()?, most.parse().ok()?))
        });
        let (rules, quan) = split_off(name, "-quan", |quan| quan.parse().ok());
        (rules, Self { quan, depth, theme })
    }
}

/// Takes a word and its value off the end of a name, if they are there.
fn split_off<'a, T>(
    name: &'a str,
    word: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> (&'a str, Option<T>) {
    let split = name.rsplit_once(word).and_then(|(rest, value)| Some((rest, parse(value)?)));
    split.map_or((name, None), |(rest, value)| (rest, Some(value)))
}

pub(crate) fn quan_on_board(position: &Position) -> u8 {
    Pit::ALL.into_iter().map(|pit| position.pit(pit).quan).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_splits_back_whatever_the_rules_say_of_quan() {
        let themes = Theme::ALL.iter().copied().map(Some).chain([None]);
        let narrowings = themes.flat_map(|theme| {
            [None, Some((1, 1)), Some((2, 6))]
                .map(|depth| [None, Some(2)].map(|quan| Narrowing { quan, depth, theme }))
        });
        for narrowing in narrowings.flatten() {
            for rules in ["quan-non", "standard,young-quan=off", "folk,first-move=no-quan"] {
                let name = format!("{rules}{}", narrowing.suffix());
                assert_eq!(Narrowing::split_name(&name), (rules, narrowing));
            }
        }
    }
}
