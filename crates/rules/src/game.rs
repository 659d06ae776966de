use alloc::vec::Vec;

use crate::board::Board;
use crate::history::{History, Repeatable};
use crate::{EndReason, IllegalMove, Move, Moves, Outcome, Position, Rules, Side, Status, Step};

/// A first position and the moves played from it.
///
/// ```
/// use oanquan_rules::{Game, Position, Rules};
///
/// let start = Position::parse("1,0,0,0,0/3Q/1,0,0,0,0/3Q s 21 21 0", Rules::STANDARD)?;
/// let mut game = Game::from_position(start);
/// for mv in "1R 1R 2L 2L 1R 1R 2L 2L".split(' ') {
///     game.play(mv.parse()?)?;
/// }
/// assert_eq!(game.status().to_string(), "over 22 22 repetition");
///
/// assert_eq!(game.undo(), Some("2L".parse()?));
/// assert!(!game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) history: History<Position>,
}

impl Repeatable for Position {
    type Situation = (Board, Side, [i32; 2]);

    fn situation(&self) -> Self::Situation {
        (self.board.pits_only(), self.turn, Side::ALL.map(|side| self.score(side)))
    }
}

impl Game {
    /// A game from the start position.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Game::new(Rules::STANDARD).position().turn(), Side::South);
    /// ```
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game from any position.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let game = Game::from_position(Position::start_with(Rules::STANDARD, Side::North));
    /// assert_eq!(game.position().turn(), Side::North);
    /// ```
    pub fn from_position(start: Position) -> Self {
        Self { history: History::new(start) }
    }

    /// The rules in force.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Game::new(Preset::Folk.rules()).rules().to_string(), "folk");
    /// ```
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The first position.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.start(), &Position::start(Rules::STANDARD));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Position {
        self.history.start()
    }

    /// The current position. Ask the game, not the position, whether play goes on.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.position().turn(), Side::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every position so far, from the first to the current one.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.positions(), [*game.start(), *game.position()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> &[Position] {
        self.history.positions()
    }

    /// The moves so far. Each was played from the position at its index in [`Self::positions`].
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.moves(), ["3R".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// How often this position's board, side to move and scores have stood in the game.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let game = Game::new(Rules::STANDARD);
    /// assert_eq!(game.occurrences(game.position()), 1);
    /// ```
    pub fn occurrences(&self, position: &Position) -> u8 {
        self.history.occurrences(position)
    }

    /// Whether the game goes on, and if not, its outcome.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Game::new(Rules::STANDARD).status(), Status::Playing);
    /// ```
    pub fn status(&self) -> Status {
        let position = self.position();
        if self.history.ends_by_repetition() {
            return Status::Over(Outcome::new(*position, EndReason::Repetition));
        }
        position.status()
    }

    /// Whether the game has ended.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "5R 3R".parse()?;
    /// assert!(record.game().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The moves that can be played; none just when the game is over.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Game::new(Rules::STANDARD).legal_moves().len(), 10);
    /// ```
    pub fn legal_moves(&self) -> Moves {
        if self.is_over() { Moves::NONE } else { self.position().legal_moves() }
    }

    /// Plays a move, and returns the steps of the turn.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// assert_eq!(game.play("3R".parse()?)?[0].to_string(), "lift 5 from S3");
    /// assert_eq!(game.play("3R".parse()?), Err(IllegalMove::EmptyPit(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is not legal; the game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        self.history.play(mv)
    }

    /// The same game with the board turned half round: South and North exchange their rows, piles,
    /// debt, turn and sold fields. The moves stay as they are, since each is named from its mover's
    /// side. This is how a player takes the [swap](crate::Terms::swap) without changing seats.
    ///
    /// ```
    /// use oanquan_rules::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.position().to_string(), "6,6,0,0,6/1Q/6,6,0,6,6/1Q n 6 0 0");
    /// assert_eq!(game.turned().position().to_string(), "6,6,0,6,6/1Q/6,6,0,0,6/1Q s 0 6 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn turned(&self) -> Self {
        Self { history: self.history.map(Position::turned) }
    }

    /// Takes back the last move, and returns it; none at the first position.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(game.undo(), Some("3R".parse()?));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        self.history.undo()
    }
}
