//! How bad it is to give away so many points, or the result.

use serde::{Deserialize, Serialize};

use crate::Prospect;

const INACCURACY: u16 = 4;
const MISTAKE: u16 = 10;
const BLUNDER: u16 = 20;

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// It gave nothing away.
    Best,
    /// It gave away 1 to 3 points.
    Good,
    /// It gave away 4 to 9 points.
    Inaccuracy,
    /// It gave away 10 points or more, or the result.
    Mistake,
    /// It gave away the result and 10 points, or 20 points in a game that it does not still win.
    Blunder,
}

impl Grade {
    /// Every grade, the best first.
    pub const ALL: &[Self] =
        &[Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub(super) fn of(lost: u16, from: Prospect, to: Prospect) -> Self {
        match lost {
            MISTAKE.. if to < from => Self::Blunder,
            BLUNDER.. if to < Prospect::Win => Self::Blunder,
            _ if to < from => Self::Mistake,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            1.. => Self::Good,
            0 => Self::Best,
        }
    }

    /// The name in JSON, such as `inaccuracy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{Best, Blunder, Good, Inaccuracy, Mistake};
    use super::*;
    use crate::Prospect::{Draw, Loss, Win};

    #[test]
    fn points_and_the_result_both_count() {
        let grades = |from, to| [1, 3, 4, 9, 10, 19, 20].map(|lost| Grade::of(lost, from, to));
        assert_eq!(Grade::of(0, Loss, Loss), Best);
        assert_eq!(
            grades(Win, Win),
            [Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Mistake]
        );
        assert_eq!(grades(Loss, Loss)[3..], [Inaccuracy, Mistake, Mistake, Blunder]);
        assert_eq!(
            grades(Win, Draw),
            [Mistake, Mistake, Mistake, Mistake, Blunder, Blunder, Blunder]
        );
    }
}
