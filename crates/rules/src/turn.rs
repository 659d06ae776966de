//! The summary of a turn, added up from its steps.

use crate::{Move, Outcome, Pit, Position, Side, Step, Stones, StopReason};

/// What one move does: what it sows, what it takes, and where it leaves the game.
///
/// It allocates nothing, so a search can use it. For each step in order, see
/// [`Position::play_observed`].
///
/// ```
/// use oanquan_rules::{Position, Rules, Stones, Turn};
///
/// let start = Position::start(Rules::STANDARD);
/// let turn = Turn::of(&start, "5R".parse()?).expect("5R is legal");
/// assert_eq!((turn.drops(), turn.relays(), turn.captures()), (10, 1, 1));
/// assert_eq!((turn.taken(), turn.points()), (Stones { dan: 1, quan: 1 }, 11));
/// # Ok::<(), oanquan_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    mv: Move,
    after: Position,
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    drops: u32,
    relays: u32,
    largest_handful: u8,
    /// The pit that was lifted last, and how many dân came out of it.
    last_handful: Option<(Pit, u8)>,
    captures: u8,
    taken: Stones,
    dan_from_opponent: u8,
    takes_quan_pit: bool,
    stop: Option<StopReason>,
    forces_refill: bool,
    forces_borrowing: bool,
}

impl Turn {
    /// The turn that a move makes; none if the move is not legal.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert!(Turn::of(&position, "1R".parse()?).is_some());
    /// assert!(Turn::of(&position, "3R".parse()?).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let mut totals = Totals::default();
        let after = position.play_observed(mv, |step| totals.add(step, position.turn())).ok()?;
        Some(Self { mv, after, totals })
    }

    /// The turn of each legal move, in the order `1R 1L 2R … 5L`.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules, Turn};
    ///
    /// let start = Position::start(Rules::STANDARD);
    /// let greedy = Turn::all(&start).filter(Turn::takes_quan).map(|turn| turn.mv().to_string());
    /// assert_eq!(greedy.collect::<Vec<_>>(), ["1L", "5R"]);
    /// ```
    #[inline]
    pub fn all(position: &Position) -> impl Iterator<Item = Self> + use<> {
        let position = *position;
        position.legal_moves().filter_map(move |mv| Self::of(&position, mv))
    }

    /// The move.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let start = Position::start(Rules::STANDARD);
    /// assert!(Turn::all(&start).map(|turn| turn.mv()).eq(start.legal_moves()));
    /// ```
    #[inline]
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// The side that plays it.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.mover(), Side::South);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn mover(&self) -> Side {
        self.after.turn().opponent()
    }

    /// The position after the turn, and after any refill that it forces.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.after().to_string(), "6,6,0,0,6/1Q/6,6,0,6,6/1Q n 6 0 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn after(&self) -> Position {
        self.after
    }

    /// How many dân are dropped, in all the handfuls together.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.drops(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn drops(&self) -> u32 {
        self.totals.drops
    }

    /// How often the mover picks up again and sows on.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.relays(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn relays(&self) -> u32 {
        self.totals.relays
    }

    /// The most dân that the mover picks up at once.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.largest_handful(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn largest_handful(&self) -> u8 {
        self.totals.largest_handful
    }

    /// The pit in which the last dân falls.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.landing(), Some(Pit::row(Side::South)[1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn landing(&self) -> Option<Pit> {
        let (lifted, dan) = self.totals.last_handful?;
        Some((0..dan).fold(lifted, |pit, _| pit.next(self.mv.direction())))
    }

    /// Why the turn goes no further.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.stop(), Some(StopReason::NoGap(Pit::row(Side::South)[4])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn stop(&self) -> Option<StopReason> {
        self.totals.stop
    }

    /// How many pits are captured. Two or more make a chain.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.captures(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn captures(&self) -> u32 {
        self.totals.captures as u32
    }

    /// The stones of all the captures together.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!(turn.taken(), Stones::dan(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn taken(&self) -> Stones {
        self.totals.taken
    }

    /// What the captured stones are worth.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let start = Position::start(Rules::STANDARD);
    /// assert_eq!(Turn::all(&start).map(|turn| turn.points()).max(), Some(11));
    /// ```
    #[inline]
    pub const fn points(&self) -> i32 {
        self.after.rules().points(self.totals.taken)
    }

    /// How many of the captured dân lay in the opponent's five small pits.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "3R".parse()?).expect("legal");
    /// assert_eq!((turn.taken().dan, turn.dan_from_opponent()), (6, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn dan_from_opponent(&self) -> u8 {
        self.totals.dan_from_opponent
    }

    /// Whether a quan is captured.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let turn = Turn::of(&Position::start(Rules::STANDARD), "5R".parse()?).expect("legal");
    /// assert!(turn.takes_quan());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn takes_quan(&self) -> bool {
        self.totals.taken.quan > 0
    }

    /// Whether a quan pit is captured, with or without a quan in it.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::parse("0,0,1,0,0/6/1,0,0,0,0/0Q s 21Q 21 0", Rules::STANDARD)?;
    /// let turn = Turn::of(&position, "3R".parse()?).expect("legal");
    /// assert!(turn.takes_quan_pit() && !turn.takes_quan());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn takes_quan_pit(&self) -> bool {
        self.totals.takes_quan_pit
    }

    /// Whether the opponent then refills its row. It does not if the game ends instead.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::parse("1,0,0,0,0/0Q/0,0,0,0,0/3Q s 23 23 0", Rules::STANDARD)?;
    /// assert!(Turn::of(&position, "1R".parse()?).expect("legal").forces_refill());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn forces_refill(&self) -> bool {
        self.totals.forces_refill
    }

    /// Whether the opponent then borrows dân for that refill.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::parse("1,0,0,0,0/0Q/0,0,0,0,0/3Q s 44 2 0", Rules::STANDARD)?;
    /// assert!(Turn::of(&position, "1R".parse()?).expect("legal").forces_borrowing());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn forces_borrowing(&self) -> bool {
        self.totals.forces_borrowing
    }

    /// The outcome, if the turn ends the game. Only a [`Game`](crate::Game) sees repetition.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("5R".parse()?)?;
    /// let outcome = Turn::of(&position, "3R".parse()?).and_then(|turn| turn.outcome());
    /// assert_eq!(outcome.map(|outcome| outcome.margin(Side::North)), Some(24));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.after.status().outcome()
    }

    /// Whether the turn ends the game with the mover ahead.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules, Turn};
    ///
    /// let position = Position::start(Rules::STANDARD).play("5R".parse()?)?;
    /// assert!(Turn::of(&position, "3R".parse()?).is_some_and(|reply| reply.wins()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wins(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.winner() == Some(self.mover()))
    }
}

impl Totals {
    #[inline(always)]
    fn add(&mut self, step: Step, mover: Side) {
        match step {
            Step::Lift { pit, dan } => self.add_handful(pit, dan),
            Step::Relay { pit, dan } => {
                self.relays += 1;
                self.add_handful(pit, dan);
            }
            // Drops are counted by the handful, so the loop that reports them compiles away.
            Step::Drop { .. } => {}
            Step::Capture { pit, stones, .. } => {
                self.captures += 1;
                self.taken.dan += stones.dan;
                self.taken.quan += stones.quan;
                if pit.is_quan_pit() {
                    self.takes_quan_pit = true;
                } else if pit.side() != mover {
                    self.dan_from_opponent += stones.dan;
                }
            }
            Step::Stop(reason) => self.stop = Some(reason),
            Step::Borrow { .. } => self.forces_borrowing = true,
            Step::Refill { .. } => self.forces_refill = true,
        }
    }

    #[inline(always)]
    fn add_handful(&mut self, pit: Pit, dan: u8) {
        self.drops += u32::from(dan);
        self.largest_handful = self.largest_handful.max(dan);
        self.last_handful = Some((pit, dan));
    }
}
