use super::board::Board;
use super::seat::MAX_SEATS;
use super::{Pit, Players, Rules, Seat, Step};
use crate::play::{self, Playable};
use crate::{EndReason, IllegalMove, Move, Moves, Stones};

/// A valid state of a game for three or four, with no history.
///
/// Any refill has been made, so a position that is not over has a legal move. The text is each
/// seat's row and quan pit, from seat 1 on; the seat to move; the piles; and each seat's debt.
///
/// ```
/// use oanquan_rules::ring::Position;
///
/// let start = Position::start("players=3".parse()?);
/// assert_eq!(start.to_string(), "5,5,5,5,5/0Q/5,5,5,5,5/0Q/5,5,5,5,5/0Q 1 0 0 0 0,0,0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// They add up to 0. One seat can be owed 150, which a byte would not hold.
    pub(crate) debts: [i16; MAX_SEATS],
    pub(crate) turn: Seat,
    pub(crate) end: Option<EndReason>,
    pub(crate) rules: Rules,
}

impl Position {
    /// The start of a game, seat 1 to move.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Position::start(Rules::standard(Players::Four)).turn(), Seat::FIRST);
    /// ```
    pub fn start(rules: Rules) -> Self {
        Self::start_with(rules, Seat::FIRST)
    }

    /// The start of a game in which `starter` moves first, or seat 1 if the board has no such seat.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let second = Players::Three.after(Seat::FIRST);
    /// assert_eq!(Position::start_with(Rules::standard(Players::Three), second).turn(), second);
    /// ```
    pub fn start_with(rules: Rules, starter: Seat) -> Self {
        let turn = if rules.players().has(starter) { starter } else { Seat::FIRST };
        Self { board: Board::start(rules), debts: [0; MAX_SEATS], turn, end: None, rules }
    }

    /// The rules in force.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let rules = Rules::standard(Players::Four);
    /// assert_eq!(Position::start(rules).rules(), rules);
    /// ```
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many play.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Position::start(Rules::standard(Players::Four)).players(), Players::Four);
    /// ```
    #[inline]
    pub const fn players(&self) -> Players {
        self.rules.players()
    }

    /// The seat to move, or that would move if the game were not over.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let position = Position::start("players=3".parse()?).play("3R".parse()?)?;
    /// assert_eq!(position.turn().number(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// What a pit holds.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let start = Position::start(Rules::standard(Players::Three));
    /// assert_eq!(start.pit(Pit::quan_pit(Seat::FIRST)).to_string(), "0Q");
    /// ```
    #[inline]
    pub fn pit(&self, pit: Pit) -> Stones {
        self.board.pit(pit)
    }

    /// What a seat has captured or borrowed, and not put back.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(Position::start(Rules::standard(Players::Three)).pile(Seat::FIRST).is_empty());
    /// ```
    #[inline]
    pub fn pile(&self, seat: Seat) -> Stones {
        self.board.pile(seat)
    }

    /// The dân that a seat owes, negative when they are due to it. The seats' debts add up to 0.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let text = "5,5,5,5,5/0Q/5,5,5,5,5/0Q/5,5,5,5,5/0Q 1 0 0 0 3,-1,-2";
    /// let position = Position::parse(text, Rules::standard(Players::Three))?;
    /// assert_eq!((position.debt(Seat::FIRST), position.score(Seat::FIRST)), (3, -3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn debt(&self, seat: Seat) -> i32 {
        self.debts[seat.index()].into()
    }

    /// A seat's score during play: its pile less its [debt](Self::debt). [`Self::tally`] adds the
    /// board.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let text = "0,5,5,5,5/0/5,5,5,5,5/0Q/5,5,5,5,5/0Q 2 5Q 0 0 2,-2,0";
    /// assert_eq!(Position::parse(text, "players=3".parse()?)?.score(Seat::FIRST), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn score(&self, seat: Seat) -> i32 {
        self.rules.base().points(self.pile(seat)) - self.debt(seat)
    }

    /// Whether the game has ended here. [`Self::status`] says how.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(!Position::start(Rules::standard(Players::Three)).is_over());
    /// ```
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The moves that can be played; none just when the game is over.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Position::start("bac-bo,players=4".parse()?).legal_moves().len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        play::legal_moves(self)
    }

    /// Every legal move, with the position after it.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let start = Position::start(Rules::standard(Players::Three));
    /// assert!(start.successors().all(|(mv, next)| start.play(mv) == Ok(next)));
    /// ```
    #[inline]
    pub fn successors(&self) -> impl ExactSizeIterator<Item = (Move, Self)> + use<> {
        let position = *self;
        self.legal_moves().map(move |mv| (mv, play::after(position, mv, &mut |_| {})))
    }

    /// The position after a move.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let start = Position::start("direction=ccw,players=3".parse()?);
    /// assert!(start.play("3R".parse()?).is_ok() && start.play("3L".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is not legal here.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        self.play_observed(mv, |_| {})
    }

    /// The position after a move, telling `observer` each step on the way.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut steps = Vec::new();
    /// Position::start("players=3".parse()?).play_observed("5R".parse()?, |step| steps.push(step))?;
    /// assert_eq!(steps[2].to_string(), "drop in 3.1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is not legal here; the observer is then told nothing.
    #[inline]
    pub fn play_observed(
        &self,
        mv: Move,
        mut observer: impl FnMut(Step),
    ) -> Result<Self, IllegalMove> {
        play::checked(self, mv, &mut observer)
    }

    /// The same board with the next seat to move, after that seat's refill or the end that is then
    /// due. A finished position stays as it is.
    ///
    /// Passing is not a move of the game. This is for a search that lets only some seats reply.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let start = Position::start(Rules::standard(Players::Three));
    /// assert_eq!(start.passed().passed().passed(), start);
    /// ```
    #[must_use]
    #[inline]
    pub fn passed(&self) -> Self {
        let mut next = *self;
        if !self.is_over() {
            next.pass_turn();
            play::end_or_refill(&mut next, &mut |_| {});
        }
        next
    }
}
