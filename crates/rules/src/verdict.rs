use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::{CountStep, Game, Position, Side, Tally, Termination, Terms};

/// Who won a game and by how much, with its head start, however it ended.
///
/// ```
/// use oanquan_rules::{Record, Side, Verdict};
///
/// let record: Record = "[HeadStart \"south 30\"] 5R 3R".parse()?;
/// let verdict = Verdict::of(record.game(), record.terms()?, record.termination()?);
/// let verdict = verdict.expect("both quan are taken");
/// assert_eq!(verdict.tally(Side::South).total(), 22);
/// assert_eq!(Side::ALL.map(|side| verdict.total(side)), [52, 46]);
/// assert_eq!(verdict.winner(), Some(Side::South));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    position: Position,
    terms: Terms,
    termination: Option<Termination>,
}

impl Verdict {
    /// The verdict on a game that is over or was ended early; none while it goes on.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let game = Game::new(Rules::STANDARD);
    /// assert!(Verdict::of(&game, Terms::default(), None).is_none());
    /// assert!(Verdict::of(&game, Terms::default(), Some(Termination::Agreed)).is_some());
    /// ```
    pub fn of(game: &Game, terms: Terms, termination: Option<Termination>) -> Option<Self> {
        let verdict = Self { position: *game.position(), terms, termination };
        (game.is_over() || termination.is_some()).then_some(verdict)
    }

    /// The side with the higher total; none in a draw. Whoever resigns loses, whatever the count.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let resigned = Some(Termination::Resigned(Side::South));
    /// let verdict = Verdict::of(&Game::new(Rules::STANDARD), Terms::default(), resigned);
    /// assert_eq!(verdict.and_then(|verdict| verdict.winner()), Some(Side::North));
    /// ```
    pub fn winner(&self) -> Option<Side> {
        if let Some(Termination::Resigned(side)) = self.termination {
            return Some(side.opponent());
        }
        match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// A side's count, without the head start. A game that was ended early is counted as it stands.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[HeadStart \"south 30\"] 5R 3R".parse()?;
    /// let verdict = Verdict::of(record.game(), record.terms()?, None).expect("it is over");
    /// assert_eq!(verdict.tally(Side::South).total(), 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tally(&self, side: Side) -> Tally {
        self.position.tally(side)
    }

    /// A side's count plus its head start.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[HeadStart \"south 30\"] 5R 3R".parse()?;
    /// let verdict = Verdict::of(record.game(), record.terms()?, None).expect("it is over");
    /// assert_eq!(verdict.total(Side::South), 22 + 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn total(&self, side: Side) -> i32 {
        self.tally(side).total() + self.terms.bonus(side)
    }

    /// A side's total less its opponent's. It can be positive for a side that resigned.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[HeadStart \"south 30\"] 5R 3R".parse()?;
    /// let verdict = Verdict::of(record.game(), record.terms()?, None).expect("it is over");
    /// assert_eq!(verdict.margin(Side::South), 22 + 30 - 46);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn margin(&self, side: Side) -> i32 {
        self.total(side) - self.total(side.opponent())
    }

    /// How the game was ended early, if it was.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let agreed = Some(Termination::Agreed);
    /// let verdict = Verdict::of(&Game::new(Rules::STANDARD), Terms::default(), agreed);
    /// assert_eq!(verdict.and_then(|verdict| verdict.termination()), agreed);
    /// ```
    pub const fn termination(&self) -> Option<Termination> {
        self.termination
    }

    /// How the stones move in the count. What they leave on the board counts for nobody.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[HeadStart \"south 30\"] 5R 3R".parse()?;
    /// let verdict = Verdict::of(record.game(), record.terms()?, None).expect("it is over");
    /// assert_eq!(verdict.steps()[0].to_string(), "South gathers 8 from S3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Vec<CountStep> {
        self.position.count_steps()
    }
}
