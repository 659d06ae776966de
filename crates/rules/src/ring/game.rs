use alloc::vec::Vec;

use super::board::Board;
use super::seat::MAX_SEATS;
use super::{Outcome, Position, Rules, Seat, Status, Step};
use crate::history::{History, Repeatable};
use crate::{EndReason, IllegalMove, Move, Moves};

/// A first position for three or four, and the moves played from it.
///
/// ```
/// use oanquan_rules::ring::Game;
///
/// let mut game = Game::new("players=3".parse()?);
/// game.play("4R".parse()?)?;
/// assert_eq!(game.undo(), Some("4R".parse()?));
/// assert_eq!(game, Game::new(game.rules()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) history: History<Position>,
}

impl Repeatable for Position {
    type Situation = (Board, Seat, [i32; MAX_SEATS]);

    fn situation(&self) -> Self::Situation {
        (self.board.pits_only(), self.turn, Seat::ALL.map(|seat| self.score(seat)))
    }
}

impl Game {
    /// A game from the start position.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Game::new(Rules::standard(Players::Four)).position().turn(), Seat::FIRST);
    /// ```
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game from any position.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let start = Position::start(Rules::standard(Players::Four));
    /// assert_eq!(Game::from_position(start).start(), &start);
    /// ```
    pub fn from_position(start: Position) -> Self {
        Self { history: History::new(start) }
    }

    /// The rules in force.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let rules = Rules::standard(Players::Four);
    /// assert_eq!(Game::new(rules).rules(), rules);
    /// ```
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The first position.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut game = Game::new("players=3".parse()?);
    /// game.play("4R".parse()?)?;
    /// assert_eq!(game.start(), &Position::start(game.rules()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Position {
        self.history.start()
    }

    /// The current position. Ask the game, not the position, whether play goes on.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut game = Game::new("players=3".parse()?);
    /// game.play("4R".parse()?)?;
    /// assert_eq!(game.position().turn().number(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every position so far, from the first to the current one.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut game = Game::new("players=3".parse()?);
    /// game.play("4R".parse()?)?;
    /// assert_eq!(game.positions(), [*game.start(), *game.position()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> &[Position] {
        self.history.positions()
    }

    /// The moves so far. Each was played from the position at its index in [`Self::positions`].
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut game = Game::new("players=3".parse()?);
    /// game.play("4R".parse()?)?;
    /// assert_eq!(game.moves(), ["4R".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// How often this position's board, seat to move and scores have stood in the game.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let game = Game::new(Rules::standard(Players::Three));
    /// assert_eq!(game.occurrences(game.position()), 1);
    /// ```
    pub fn occurrences(&self, position: &Position) -> u8 {
        self.history.occurrences(position)
    }

    /// Whether the game goes on, and if not, its outcome.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Game::new(Rules::standard(Players::Three)).status().to_string(), "playing");
    /// ```
    pub fn status(&self) -> Status {
        let position = *self.position();
        match self.history.ends_by_repetition() {
            true => Status::Over(Outcome { position, reason: EndReason::Repetition }),
            false => position.status(),
        }
    }

    /// Whether the game has ended.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(!Game::new(Rules::standard(Players::Three)).is_over());
    /// ```
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The moves that can be played; none just when the game is over.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(Game::new(Rules::standard(Players::Three)).legal_moves().len(), 10);
    /// ```
    pub fn legal_moves(&self) -> Moves {
        if self.is_over() { Moves::NONE } else { self.position().legal_moves() }
    }

    /// Plays a move, and returns the steps of the turn.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let steps = Game::new("players=4".parse()?).play("1L".parse()?)?;
    /// assert_eq!(steps[1].to_string(), "drop in 2.Q");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is not legal; the game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        self.history.play(mv)
    }

    /// Takes back the last move, and returns it; none at the first position.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut game = Game::new("players=3".parse()?);
    /// game.play("4R".parse()?)?;
    /// assert_eq!([game.undo(), game.undo()], [Some("4R".parse()?), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        self.history.undo()
    }
}
