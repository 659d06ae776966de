use alloc::vec::Vec;
use core::fmt;

use super::seat::MAX_SEATS;
use super::{CountStep, Pit, Players, Position, Seat};
use crate::{EndReason, QuanPits, Rows, Stones, Tally};

/// Whether a game goes on. The text is `playing`, or `over`, each seat's count, and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The seat to move has a legal move.
    Playing,
    /// The game has ended and been counted.
    Over(Outcome),
}

impl Status {
    /// The outcome, once there is one.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Status::Playing.outcome(), None);
    /// ```
    pub const fn outcome(self) -> Option<Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Over(outcome) = self else {
            return f.write_str("playing");
        };
        f.write_str("over")?;
        for seat in outcome.players().seats() {
            write!(f, " {}", outcome.tally(seat).total())?;
        }
        write!(f, " {}", outcome.reason)
    }
}

/// How a game for three or four ended, and its count.
///
/// ```
/// use oanquan_rules::EndReason;
/// use oanquan_rules::ring::{Position, Seat};
///
/// let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
/// let end = Position::parse(text, "players=3".parse()?)?;
/// let outcome = end.status().outcome().expect("all the quan are taken");
/// assert_eq!(outcome.reason(), EndReason::QuanTaken);
/// assert_eq!(outcome.place(Seat::FIRST), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(super) position: Position,
    pub(super) reason: EndReason,
}

impl Outcome {
    /// What ended the game.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// # let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
    /// # let end = Position::parse(text, "players=3".parse()?)?;
    /// # let outcome = end.status().outcome().unwrap();
    /// assert_eq!(outcome.reason().to_string(), "quan-taken");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn reason(&self) -> EndReason {
        self.reason
    }

    /// How many played.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// # let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
    /// # let end = Position::parse(text, "players=3".parse()?)?;
    /// # let outcome = end.status().outcome().unwrap();
    /// assert_eq!(outcome.players(), Players::Three);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn players(&self) -> Players {
        self.position.players()
    }

    /// A seat's count.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// # let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
    /// # let end = Position::parse(text, "players=3".parse()?)?;
    /// # let outcome = end.status().outcome().unwrap();
    /// assert_eq!(outcome.tally(Seat::FIRST).total(), 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn tally(&self, seat: Seat) -> Tally {
        self.position.tally(seat)
    }

    /// A seat's place, from 1 for the highest count. Equal counts share a place, as in 1, 1, 3.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// # let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
    /// # let end = Position::parse(text, "players=3".parse()?)?;
    /// # let outcome = end.status().outcome().unwrap();
    /// assert!(Players::Three.seats().map(|seat| outcome.place(seat)).eq([1, 1, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&self, seat: Seat) -> u8 {
        let (players, total) = (self.players(), self.tally(seat).total());
        let is_ahead = |&other: &Seat| !players.has(seat) || self.tally(other).total() > total;
        1 + players.seats().filter(is_ahead).count() as u8
    }

    /// How the stones move in the count. What they leave on the board counts for nobody.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// # let text = "2,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/3 1 28Q 30Q 12Q 0,0,0";
    /// # let end = Position::parse(text, "players=3".parse()?)?;
    /// # let outcome = end.status().outcome().unwrap();
    /// assert_eq!(outcome.steps()[0].to_string(), "seat 1 gathers 2 from 1.1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Vec<CountStep> {
        let mut steps = Vec::new();
        let dan = self.position.gather(&mut steps);
        self.position.repay(dan, &mut steps);
        steps
    }
}

impl Position {
    /// Whether the game goes on, leaving repetition aside.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Position::start(Rules::standard(Players::Four)).status(), Status::Playing);
    /// ```
    #[inline]
    pub fn status(&self) -> Status {
        self.end.map_or(Status::Playing, |reason| Status::Over(Outcome { position: *self, reason }))
    }

    /// What a seat counts if the game ends here.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Position::start(Rules::standard(Players::Four)).tally(Seat::FIRST).row, 25);
    /// ```
    #[inline]
    pub fn tally(&self, seat: Seat) -> Tally {
        let (rules, pile) = (self.rules.base(), self.pile(seat));
        Tally {
            dan: pile.dan.into(),
            quan: rules.points(Stones { dan: 0, ..pile }),
            row: self.row_share(seat).into(),
            quan_pit: rules.points(self.quan_pit_share(seat)),
            due: -self.debt(seat),
            ..Tally::default()
        }
    }

    #[inline]
    fn row_share(&self, seat: Seat) -> u8 {
        let players = self.players();
        if self.rules.base().switches().rows == Rows::Split && players.has(seat) {
            let in_rows: u8 = players.seats().map(|seat| self.board.dan_in_row(seat)).sum();
            return in_rows / players.count() as u8;
        }
        self.board.dan_in_row(seat)
    }

    #[inline]
    fn quan_pit_share(&self, seat: Seat) -> Stones {
        match self.rules.base().switches().quan_pits {
            QuanPits::Uncounted => Stones::NONE,
            QuanPits::Owner => self.pit(Pit::quan_pit(seat)),
        }
    }

    /// Gathers each seat's share of the board, and returns the dân that are then in the piles.
    fn gather(&self, steps: &mut Vec<CountStep>) -> [u8; MAX_SEATS] {
        let players = self.players();
        let mut left: Vec<u8> = players.pits().map(|pit| self.pit(pit).dan).collect();
        let mut wanted = Seat::ALL.map(|seat| self.row_share(seat));
        // Own rows first: under `rows=split` the rest comes from the others' surplus.
        let own_rows = players.seats().map(|seat| (seat, seat));
        let other_rows =
            players.seats().flat_map(|seat| players.others(seat).map(move |owner| (seat, owner)));
        for (seat, owner) in own_rows.chain(other_rows) {
            for pit in Pit::row(owner) {
                let dan = wanted[seat.index()].min(left[pit.index()]);
                wanted[seat.index()] -= dan;
                left[pit.index()] -= dan;
                if dan > 0 {
                    steps.push(CountStep::Gather { pit, seat, stones: Stones::dan(dan) });
                }
            }
        }
        for seat in players.seats() {
            let stones = self.quan_pit_share(seat);
            if !stones.is_empty() {
                steps.push(CountStep::Gather { pit: Pit::quan_pit(seat), seat, stones });
            }
        }
        Seat::ALL
            .map(|seat| self.pile(seat).dan + self.row_share(seat) + self.quan_pit_share(seat).dan)
    }

    /// Each debtor pays the creditors who move after it, in that order, while its dân last.
    fn repay(&self, dan: [u8; MAX_SEATS], steps: &mut Vec<CountStep>) {
        let positive = |amount: i32| u8::try_from(amount).unwrap_or(0);
        let mut due = Seat::ALL.map(|seat| positive(-self.debt(seat)));
        for seat in self.players().seats() {
            let mut payable = positive(self.debt(seat)).min(dan[seat.index()]);
            for creditor in self.players().others(seat) {
                let dan = payable.min(due[creditor.index()]);
                payable -= dan;
                due[creditor.index()] -= dan;
                if dan > 0 {
                    steps.push(CountStep::Repay { seat, creditor, dan });
                }
            }
        }
    }
}
