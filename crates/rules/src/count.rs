use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use crate::{CountStep, Pit, Position, QuanPits, Rows, Side, Sold, Stones};

/// Whether a game goes on. The text is `playing`, or `over SOUTH NORTH REASON`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The side to move has a legal move.
    Playing,
    /// The game has ended and been counted.
    Over(Outcome),
}

impl Status {
    /// The outcome, once there is one.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// assert!(record.game().status().outcome().is_some());
    /// assert_eq!(Status::Playing.outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Playing => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Over(outcome) = self else {
            return f.write_str("playing");
        };
        let [south, north] = Side::ALL.map(|side| outcome.tally(side).total());
        write!(f, "over {south} {north} {}", outcome.reason)
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndReason {
    /// All the quan have been taken.
    QuanTaken,
    /// All the quan pits are empty.
    PitsEmpty,
    /// The side to move could not refill its row.
    NoRefill,
    /// The side to move could not refill its row, and under `refill=lose` loses everything.
    Forfeit,
    /// The same board, side to move and scores stand for the third time.
    Repetition,
}

impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::QuanTaken => "quan-taken",
            Self::PitsEmpty => "pits-empty",
            Self::NoRefill => "no-refill",
            Self::Forfeit => "forfeit",
            Self::Repetition => "repetition",
        })
    }
}

/// One side's final count, as the points that add up to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The dân in the side's pile.
    pub dan: i32,
    /// The worth of the quan in its pile.
    pub quan: i32,
    /// Its share of the dân left in the rows, apart from those that a buyer counts.
    pub row: i32,
    /// What it counts from the quan pit on its right.
    pub quan_pit: i32,
    /// What is due to it, negative when it owes.
    pub due: i32,
    /// What it gains by the opponent's forfeit, negative when it forfeits.
    pub forfeit: i32,
    /// The dân that it counts from the fields that it has bought.
    pub bought: i32,
}

impl Tally {
    /// The sum of the parts.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let tally = Position::start(Rules::STANDARD).play("3R".parse()?)?.tally(Side::South);
    /// assert_eq!((tally.dan, tally.row, tally.total()), (6, 18, 24));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn total(self) -> i32 {
        self.dan + self.quan + self.row + self.bought + self.quan_pit + self.due + self.forfeit
    }
}

/// How a game ended, and its count.
///
/// ```
/// use oanquan_rules::{Position, Rules, Side};
///
/// let end = Position::parse("0,0,8,1,2/2/8,8,0,9,0/0 s 1Q 11Q 0", Rules::STANDARD)?;
/// let outcome = end.status().outcome().expect("both quan are taken");
/// let north = outcome.tally(Side::North);
/// assert_eq!((north.dan, north.quan, north.row, north.total()), (11, 10, 25, 46));
/// assert_eq!(outcome.margin(Side::South), -24);
/// # Ok::<(), oanquan_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    position: Position,
    reason: EndReason,
}

impl Outcome {
    pub(crate) const fn new(position: Position, reason: EndReason) -> Self {
        Self { position, reason }
    }

    /// What ended the game.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// let outcome = record.game().status().outcome().expect("both quan are taken");
    /// assert_eq!(outcome.reason(), EndReason::QuanTaken);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn reason(&self) -> EndReason {
        self.reason
    }

    /// A side's count.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// let outcome = record.game().status().outcome().expect("both quan are taken");
    /// assert_eq!(outcome.tally(Side::North).total(), 46);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn tally(&self, side: Side) -> Tally {
        self.position.tally(side)
    }

    /// A side's count less its opponent's.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// let outcome = record.game().status().outcome().expect("both quan are taken");
    /// assert_eq!(outcome.margin(Side::North), 46 - 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn margin(&self, side: Side) -> i32 {
        self.tally(side).total() - self.tally(side.opponent()).total()
    }

    /// The side with the higher count; none in a draw.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// let outcome = record.game().status().outcome().expect("both quan are taken");
    /// assert_eq!(outcome.winner(), Some(Side::North));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Side> {
        match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// How the stones move in the count. What they leave on the board counts for nobody.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// let outcome = record.game().status().outcome().expect("both quan are taken");
    /// assert_eq!(outcome.steps()[0].to_string(), "South gathers 8 from S3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Vec<CountStep> {
        self.position.count_steps()
    }
}

fn gather(steps: &mut Vec<CountStep>, pit: Pit, side: Side, stones: Stones) {
    if !stones.is_empty() {
        steps.push(CountStep::Gather { pit, side, stones });
    }
}

impl Position {
    /// Whether the game goes on, leaving repetition aside.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let end = Position::start(Rules::STANDARD).play("5R".parse()?)?.play("3R".parse()?)?;
    /// assert_eq!(end.status().to_string(), "over 22 46 quan-taken");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn status(&self) -> Status {
        self.end.map_or(Status::Playing, |reason| Status::Over(Outcome::new(*self, reason)))
    }

    /// What a side counts if the game ends here.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Position::start(Rules::STANDARD).tally(Side::South).row, 25);
    /// ```
    #[inline]
    pub fn tally(&self, side: Side) -> Tally {
        let pile = self.pile(side);
        let held = Tally {
            dan: pile.dan.into(),
            quan: self.rules.points(Stones { dan: 0, ..pile }),
            ..Tally::default()
        };
        if self.end == Some(EndReason::Forfeit) {
            let total =
                if side == self.turn { 0 } else { self.rules.points(self.rules.all_stones()) };
            return Tally { forfeit: total - held.total(), ..held };
        }
        Tally {
            row: self.row_share(side).into(),
            bought: self.sold_in_row(side.opponent()).into(),
            quan_pit: self.rules.points(self.quan_pit_share(side)),
            due: -self.debt(side),
            ..held
        }
    }

    /// How the stones move if the game is counted here.
    pub(crate) fn count_steps(&self) -> Vec<CountStep> {
        let mut steps = Vec::new();
        if self.end == Some(EndReason::Forfeit) {
            let loser = self.turn;
            for pit in Pit::ALL {
                gather(&mut steps, pit, loser.opponent(), self.pit(pit));
            }
            if !self.pile(loser).is_empty() {
                steps.push(CountStep::Surrender { side: loser, stones: self.pile(loser) });
            }
            return steps;
        }

        let mut dan = Side::ALL.map(|side| self.pile(side).dan);
        let mut left = self.dan();
        for pit in Pit::ALL {
            let (buyer, sold) = (pit.side().opponent(), self.sold_in(pit));
            dan[buyer] += sold;
            left[pit] -= sold;
            gather(&mut steps, pit, buyer, Stones::dan(sold));
        }
        for side in Side::ALL {
            // Own row first: under `rows=split` the rest comes from the opponent's surplus.
            let mut share = self.row_share(side);
            dan[side] += share;
            for pit in Pit::row(side).into_iter().chain(Pit::row(side.opponent())) {
                let taken = share.min(left[pit]);
                share -= taken;
                left[pit] -= taken;
                gather(&mut steps, pit, side, Stones::dan(taken));
            }
            let stones = self.quan_pit_share(side);
            dan[side] += stones.dan;
            gather(&mut steps, Pit::quan_pit(side), side, stones);
        }
        for side in Side::ALL {
            let repaid = u8::try_from(self.debt(side)).unwrap_or(0).min(dan[side]);
            if repaid > 0 {
                steps.push(CountStep::Repay { side, dan: repaid });
            }
        }
        steps
    }

    #[inline]
    fn row_share(&self, side: Side) -> u8 {
        let kept = |side| self.dan_in_row(side) - self.sold_in_row(side);
        match self.rules.switches().rows {
            Rows::Owner => kept(side),
            Rows::Split => (kept(side) + kept(side.opponent())) / 2,
        }
    }

    /// The dân in a side's row that its opponent counts as the buyer.
    #[inline]
    fn sold_in_row(&self, side: Side) -> u8 {
        if self.rules.switches().sold == Sold::None {
            return 0;
        }
        let [first, second, third, ..] = Pit::row(side);
        self.sold_in(first) + self.sold_in(second) + self.sold_in(third)
    }

    #[inline]
    fn sold_in(&self, pit: Pit) -> u8 {
        self.pit(pit).dan * self.rules.sold_halves(pit) / 2
    }

    #[inline]
    fn quan_pit_share(&self, side: Side) -> Stones {
        match self.rules.switches().quan_pits {
            QuanPits::Uncounted => Stones::NONE,
            QuanPits::Owner => self.pit(Pit::quan_pit(side)),
        }
    }
}
