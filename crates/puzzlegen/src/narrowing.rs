//! Limits an order to puzzles of one kind.

use oanquan_rules::{Ending, Pit, Position, Rules};

use crate::OrderError;

/// What every puzzle of an [`Order`](crate::Order) must have. The default asks for nothing.
///
/// ```
/// use oanquan_puzzlegen::{Narrowing, Order};
/// use oanquan_rules::Rules;
///
/// let order = Order::narrowed(Rules::STANDARD, 1, None, Narrowing::default().with_quan(2))?;
/// assert_eq!(order.file_names(), ["standard-quan2-1.oaqz", "standard-quan2-2.oaqz"]);
/// # Ok::<(), oanquan_puzzlegen::OrderError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    quan: Option<u8>,
}

impl Narrowing {
    /// Asks too for exactly so many quan on the board at a puzzle's start.
    #[must_use]
    pub const fn with_quan(mut self, quan: u8) -> Self {
        self.quan = Some(quan);
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Refuses what no position under these rules can have.
    pub(crate) fn check(self, rules: Rules) -> Result<(), OrderError> {
        let Some(asked) = self.quan else { return Ok(()) };
        let least = u8::from(rules.switches().ending == Ending::QuanTaken);
        match rules.all_stones().quan {
            0 => Err(OrderError::NoQuan(rules)),
            most if (least..=most).contains(&asked) => Ok(()),
            most => Err(OrderError::Quan { rules, asked, least, most }),
        }
    }

    /// Whether a puzzle may start here. This is asked before anything is proved.
    pub(crate) fn admits(self, position: &Position) -> bool {
        self.quan.is_none_or(|quan| quan == quan_on_board(position))
    }

    pub(crate) fn wants_both_quan(self) -> bool {
        self.quan == Some(2)
    }

    /// What follows the rules in an order's name: `-WORD` for each thing asked, such as `-quan2`.
    pub(crate) fn suffix(self) -> String {
        let Self { quan } = self;
        quan.map(|quan| format!("-quan{quan}")).unwrap_or_default()
    }

    /// Splits an order's name into the text of its rules and its narrowing.
    pub(crate) fn split_name(name: &str) -> (&str, Self) {
        let split = name.rsplit_once("-quan");
        match split.and_then(|(rules, quan)| Some((rules, quan.parse().ok()?))) {
            Some((rules, quan)) => (rules, Self::default().with_quan(quan)),
            None => (name, Self::default()),
        }
    }
}

pub(crate) fn quan_on_board(position: &Position) -> u8 {
    Pit::ALL.into_iter().map(|pit| position.pit(pit).quan).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_splits_back_whatever_the_rules_say_of_quan() {
        for rules in ["standard", "quan-non", "standard,young-quan=off", "folk,first-move=no-quan"]
        {
            for narrowing in [Narrowing::default(), Narrowing::default().with_quan(2)] {
                let name = format!("{rules}{}", narrowing.suffix());
                assert_eq!(Narrowing::split_name(&name), (rules, narrowing));
            }
        }
    }
}
