use core::fmt;

use crate::board::Board;
use crate::{
    EndReason, IllegalMove, Move, Moves, Pit, PositionError, Rules, Setup, Side, Step, Stones, play,
};

/// A valid state of the game under its rules, with no history.
///
/// Any refill has been made, so a position that is not over has a legal move. Repetition needs a
/// history, and only a [`Game`](crate::Game) sees it.
///
/// ```
/// use oanquan_rules::{Position, Rules, Side};
///
/// let start = Position::start(Rules::STANDARD);
/// let greediest = start.successors().max_by_key(|(_, next)| next.score(Side::South));
/// assert_eq!(greediest.map(|(_, next)| next.score(Side::South)), Some(11));
///
/// let next = start.play("3R".parse()?)?;
/// assert_eq!(next.to_string(), "6,6,0,0,6/1Q/6,6,0,6,6/1Q n 6 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// What South owes North.
    pub(crate) debt: i8,
    pub(crate) turn: Side,
    pub(crate) end: Option<EndReason>,
    pub(crate) rules: Rules,
}

impl Position {
    /// The start of a game, South to move.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let start = Position::start(Rules::STANDARD);
    /// assert_eq!(start.to_string(), "5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0");
    /// ```
    pub fn start(rules: Rules) -> Self {
        Self::from_valid(Setup::start(rules), rules)
    }

    /// The start of a game in which `starter` moves first.
    ///
    /// ```
    /// use oanquan_rules::{Position, Rules, Side};
    ///
    /// let start = Position::start_with(Rules::STANDARD, Side::North);
    /// assert_eq!(start.to_string(), "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0");
    /// ```
    pub fn start_with(rules: Rules, starter: Side) -> Self {
        Self::from_valid(Setup { turn: starter, ..Setup::start(rules) }, rules)
    }

    /// Checks a setup against the rules, then ends the game or refills a row if that is due.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut setup = Setup::start(Rules::STANDARD);
    /// setup.pits[0].dan -= 1;
    /// assert!(Position::new(setup, Rules::STANDARD).is_err());
    /// setup.piles[Side::North].dan += 1;
    /// assert!(Position::new(setup, Rules::STANDARD).is_ok());
    /// ```
    ///
    /// # Errors
    /// A stone is missing, extra or where it cannot be, or the debt is past the ceiling.
    pub fn new(setup: Setup, rules: Rules) -> Result<Self, PositionError> {
        setup.check(rules)?;
        Ok(Self::from_valid(setup, rules))
    }

    /// Reads the text of a [`Setup`], or the word `start`, and checks it as [`Self::new`] does.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::parse("1,0,0,0,0/3Q/1,0,0,0,0/3Q n 21 21 0", Rules::STANDARD)?;
    /// assert_eq!(position.turn(), Side::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text is malformed, or does not fit the rules.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(Self::start(rules));
        }
        Self::new(text.parse()?, rules)
    }

    fn from_valid(setup: Setup, rules: Rules) -> Self {
        let mut position = Self {
            board: Board::new(setup.pits, setup.piles),
            debt: setup.debt as i8,
            turn: setup.turn,
            end: None,
            rules,
        };
        play::end_or_refill(&mut position, &mut |_| {});
        position
    }

    /// The position as plain data.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Position::start(Rules::STANDARD).setup(), Setup::start(Rules::STANDARD));
    /// ```
    pub fn setup(&self) -> Setup {
        Setup {
            pits: Pit::ALL.map(|pit| self.pit(pit)),
            turn: self.turn,
            piles: Side::ALL.map(|side| self.pile(side)),
            debt: self.debt.into(),
        }
    }

    /// The rules in force.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Position::start(Rules::STANDARD).rules(), Rules::STANDARD);
    /// ```
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, or that would move if the game were not over.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert_eq!(position.turn(), Side::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// What a pit holds.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Position::start(Rules::STANDARD).pit(Pit::EAST), Stones { dan: 0, quan: 1 });
    /// ```
    #[inline]
    pub fn pit(&self, pit: Pit) -> Stones {
        self.board.pit(pit)
    }

    /// The dân in every pit, in ring order.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Position::start(Rules::STANDARD).dan(), [5, 5, 5, 5, 5, 0, 5, 5, 5, 5, 5, 0]);
    /// ```
    #[inline]
    pub fn dan(&self) -> [u8; 12] {
        self.board.dan()
    }

    /// What a side has captured or borrowed, and not put back.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert_eq!(position.pile(Side::South), Stones::dan(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pile(&self, side: Side) -> Stones {
        self.board.pile(side)
    }

    /// The dân that a side owes, negative when they are due to it.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::parse("5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 3", Rules::STANDARD)?;
    /// assert_eq!(Side::ALL.map(|side| position.debt(side)), [3, -3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn debt(&self, side: Side) -> i32 {
        match side {
            Side::South => self.debt.into(),
            Side::North => -i32::from(self.debt),
        }
    }

    /// A side's score during play: its pile less its debt. [`Self::tally`] adds the board.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert_eq!(Side::ALL.map(|side| position.score(side)), [6, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn score(&self, side: Side) -> i32 {
        self.rules.points(self.pile(side)) - self.debt(side)
    }

    /// Whether the game has ended here. [`Self::status`] says how.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("5R".parse()?)?;
    /// assert!(!position.is_over() && position.play("3R".parse()?)?.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The moves that can be played; none just when the game is over.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert_eq!(position.legal_moves().len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        play::legal_moves(self)
    }

    /// Every legal move, with the position after it.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let start = Position::start(Rules::STANDARD);
    /// let two_plies: usize = start.successors().map(|(_, next)| next.legal_moves().len()).sum();
    /// assert_eq!(two_plies, 80);
    /// ```
    #[inline]
    pub fn successors(&self) -> impl ExactSizeIterator<Item = (Move, Self)> + use<> {
        Successors { position: *self, moves: self.legal_moves(), ready: None }
    }

    /// The position after a move.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let position = Position::start(Rules::STANDARD).play("3R".parse()?)?;
    /// assert_eq!(position.play("3L".parse()?), Err(IllegalMove::EmptyPit(3)));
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
    /// # use oanquan_rules::*;
    /// let mut drops = 0;
    /// let count = |step| drops += u32::from(matches!(step, Step::Drop { .. }));
    /// Position::start(Rules::STANDARD).play_observed("3R".parse()?, count)?;
    /// assert_eq!(drops, 10);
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

    /// The same position with east and west exchanged. See [`Rules::is_symmetric`].
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let start = Position::start(Rules::STANDARD);
    /// assert_eq!(start.play("1R".parse()?)?.mirrored(), start.play("5L".parse()?)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let pits = Pit::ALL.map(|pit| self.pit(pit.mirrored()));
        Self { board: Board::new(pits, self.setup().piles), ..*self }
    }

    /// The same position with South and North exchanged.
    pub(crate) const fn turned(&self) -> Self {
        Self {
            board: self.board.turned(),
            debt: -self.debt,
            turn: self.turn.opponent(),
            end: self.end,
            rules: self.rules.turned(),
        }
    }

    #[inline]
    pub(crate) fn dan_in_row(&self, side: Side) -> u8 {
        self.board.dan_in_row(side)
    }
}

/// This is a struct and not a `map`, because the compiler does not inline a closure that plays a
/// whole turn.
struct Successors {
    position: Position,
    moves: Moves,
    /// Moves are played two at a time, and the second result waits here.
    ready: Option<Position>,
}

impl Iterator for Successors {
    type Item = (Move, Position);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let mv = self.moves.next()?;
        if let Some(next) = self.ready.take() {
            return Some((mv, next));
        }
        let Some(following) = self.moves.clone().next() else {
            return Some((mv, play::after(self.position, mv, &mut |_| {})));
        };
        let (next, ready) = self.position.after_both(mv, following);
        self.ready = Some(ready);
        Some((mv, next))
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut folded: B, mut add: F) -> B {
        if let Some(next) = self.ready.and_then(|_| self.next()) {
            folded = add(folded, next);
        }
        while let Some(first) = self.moves.next() {
            let Some(second) = self.moves.next() else {
                return add(folded, (first, play::after(self.position, first, &mut |_| {})));
            };
            let next = self.position.after_both(first, second);
            folded = add(folded, (first, next.0));
            folded = add(folded, (second, next.1));
        }
        folded
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl ExactSizeIterator for Successors {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} under {})", self.rules)
    }
}
