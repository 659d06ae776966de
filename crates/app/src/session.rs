use std::fmt;
use std::str::FromStr;

use oanquan_engine::Level;
use oanquan_rules::{Game, IllegalMove, Move, Position, Record, Rules, Setup, Side, Step};

/// The level that plays North. A record without this tag is a game between two people.
const COMPUTER_TAG: &str = "Computer";
/// The final count, for whoever reads the file. The game itself goes by the moves.
const RESULT_TAG: &str = "Result";

/// Who plays North. The player is always South.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The engine, at this level.
    Computer(Level),
    /// Someone else at the same device.
    Human,
}

impl Opponent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::Computer).chain([Self::Human])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Human => "human",
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let named = Self::all().find(|opponent| opponent.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| UnknownOpponent(text.chars().take(32).collect()))
    }
}

/// A name that no [`Opponent`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no opponent is called {0:?}; the opponents are {names}", names = opponent_names())]
pub struct UnknownOpponent(String);

fn opponent_names() -> String {
    Opponent::all().map(Opponent::name).collect::<Vec<_>>().join(", ")
}

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) opponent: Opponent,
    pub(crate) first: Side,
    pub(crate) rules: Rules,
}

/// A game and who plays it. Its text is the game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    record: Record,
    opponent: Opponent,
}

impl Session {
    /// A game from a position.
    pub fn new(start: Position, opponent: Opponent) -> Self {
        Self::against(Record::new(Game::from_position(start)), opponent)
    }

    /// A recorded game, with the opponent that the record names.
    ///
    /// # Errors
    /// The record names a level that does not exist.
    pub fn from_record(record: Record) -> Result<Self, UnknownOpponent> {
        let opponent = record.tag(COMPUTER_TAG).map_or(Ok(Opponent::Human), str::parse)?;
        Ok(Self { record, opponent })
    }

    /// A recorded game, played on against this opponent.
    pub fn against(record: Record, opponent: Opponent) -> Self {
        let mut session = Self { record, opponent };
        let level = (opponent != Opponent::Human).then(|| opponent.name());
        session.set_tag(COMPUTER_TAG, level);
        session
    }

    pub(crate) fn on_terms(terms: Terms) -> Self {
        let setup = Setup { turn: terms.first, ..Setup::start(terms.rules) };
        let start = Position::new(setup, terms.rules).expect("either side can begin");
        Self::new(start, terms.opponent)
    }

    /// The same players at the same first position.
    pub(crate) fn restarted(&self) -> Self {
        let mut again = Self::new(*self.game().start(), self.opponent);
        for side in Side::ALL {
            again.set_tag(&side.to_string(), self.recorded_name(side));
        }
        again
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) const fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The level that plays a side, unless a person does.
    pub(crate) fn computer(&self, side: Side) -> Option<Level> {
        match (side, self.opponent) {
            (Side::North, Opponent::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// The level whose move is awaited.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.computer(self.game().position().turn()).filter(|_| !self.game().is_over())
    }

    pub(crate) fn recorded_name(&self, side: Side) -> Option<&str> {
        self.record.tag(&side.to_string()).filter(|name| !name.trim().is_empty())
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let mut game = self.game().clone();
        let steps = game.play(mv)?;
        self.set_game(game);
        Ok(steps)
    }

    /// How many moves there were before the last one that a person made.
    fn undo_point(&self) -> Option<usize> {
        let before_each_move = &self.game().positions()[..self.game().moves().len()];
        before_each_move.iter().rposition(|position| self.computer(position.turn()).is_none())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Takes back the last move that a person made, and the computer's answer to it.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(moves) = self.undo_point() else { return false };
        let mut game = self.game().clone();
        while game.moves().len() > moves {
            game.undo();
        }
        self.set_game(game);
        true
    }

    fn set_game(&mut self, game: Game) {
        let result = game.is_over().then(|| game.status().to_string());
        self.set_tag(RESULT_TAG, result.as_deref());
        self.record.set_game(game);
    }

    fn set_tag(&mut self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => self.record.set_tag(name, value).expect("our tags have valid names"),
            None => self.record.remove_tag(name),
        }
    }
}

impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)
    }
}
