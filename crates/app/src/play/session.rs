//! A game, its seats, and the tags that its record carries.

use std::fmt;

use oanquan_engine::Level;
use oanquan_rules::{Game, IllegalMove, Move, Position, Record, Rules, Setup, Side, Step};

use super::{Day, Opponent, Seats, UnknownOpponent};
use crate::content::lessons::{self, Lesson};

/// For each side, the tag that names its level. A side without one is a person's.
const COMPUTER_TAGS: [&str; 2] = ["SouthComputer", "Computer"];
/// The final count, for whoever reads the file. The game itself goes by the moves.
const RESULT_TAG: &str = "Result";
/// The player has had a hint or taken a move back, in a game against an animal.
const HELP_TAG: &str = "Help";
/// The lesson whose coached game this is.
const LESSON_TAG: &str = "Lesson";
/// Some of the moves came from a record that was opened here, so the game earns nothing.
const IMPORTED_TAG: &str = "Imported";
const DATE_TAG: &str = "Date";

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) seats: Seats,
    pub(crate) first: Side,
    pub(crate) rules: Rules,
}

/// A game and who plays it. Its text is the game's record.
#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    seats: Seats,
    /// Its moves came from elsewhere. The record says so only once it is played on and saved.
    is_from_elsewhere: bool,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}

impl Eq for Session {}

impl Session {
    /// A game from a position.
    pub fn new(start: Position, opponent: Opponent) -> Self {
        Self::starting(start, Seats::against(opponent))
    }

    /// A recorded game, with the opponent that the record names.
    ///
    /// # Errors
    /// The record names a level that does not exist.
    pub fn from_record(record: Record) -> Result<Self, UnknownOpponent> {
        let seat =
            |tag| record.tag(tag).map_or(Ok(Opponent::Human), str::parse).map(Opponent::seat);
        let [south, north] = COMPUTER_TAGS.map(seat);
        Ok(Self { seats: Seats([south?, north?]), record, is_from_elsewhere: false })
    }

    /// A recorded game, played on against this opponent.
    pub fn against(record: Record, opponent: Opponent) -> Self {
        Self::seating(record, Seats::against(opponent))
    }

    fn seating(record: Record, seats: Seats) -> Self {
        let mut session = Self { record, seats, is_from_elsewhere: false };
        for side in Side::ALL {
            session.set_tag(COMPUTER_TAGS[side], seats[side].level().map(Level::name));
        }
        session
    }

    fn starting(start: Position, seats: Seats) -> Self {
        Self::seating(Record::new(Game::from_position(start)), seats)
    }

    pub(crate) fn on_terms(terms: Terms) -> Self {
        let setup = Setup { turn: terms.first, ..Setup::start(terms.rules) };
        let start = Position::new(setup, terms.rules).expect("either side can begin");
        Self::starting(start, terms.seats)
    }

    /// The same players at the same first position.
    pub(crate) fn restarted(&self) -> Self {
        let mut again = Self::starting(*self.game().start(), self.seats);
        for side in Side::ALL {
            again.set_tag(&side.to_string(), self.recorded_name(side));
        }
        again.set_tag(LESSON_TAG, self.record.tag(LESSON_TAG));
        again
    }

    /// The same players, going on from another state of the game: which is help.
    pub(crate) fn going_on_from(&self, game: Game) -> Self {
        let mut session = self.clone();
        session.set_game(game);
        session.note_help();
        session
    }

    pub(crate) fn with_seats(self, seats: Seats) -> Self {
        Self { is_from_elsewhere: self.is_from_elsewhere, ..Self::seating(self.record, seats) }
    }

    /// Marks the moves so far, if there are any, as not played here.
    pub(crate) fn opened_from_elsewhere(self) -> Self {
        Self { is_from_elsewhere: !self.game().moves().is_empty(), ..self }
    }

    /// Writes into the record that it came from elsewhere, where it could earn something.
    pub(super) fn note_import(&mut self) {
        if self.is_from_elsewhere && (self.opponent().is_animal() || self.lesson().is_some()) {
            self.set_tag(IMPORTED_TAG, Some("yes"));
        }
    }

    pub(super) fn is_imported(&self) -> bool {
        self.is_from_elsewhere || self.record.tag(IMPORTED_TAG).is_some()
    }

    pub(crate) fn coached_for(mut self, lesson: &Lesson) -> Self {
        self.set_tag(LESSON_TAG, Some(lesson.id));
        self
    }

    /// The lesson that this game ends.
    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        let id = self.record.tag(LESSON_TAG).filter(|_| self.seats.lone_person().is_some())?;
        lessons::ALL.iter().find(|lesson| lesson.id == id && lesson.coached_game.is_some())
    }

    pub(crate) fn dated(mut self, day: Option<Day>) -> Self {
        self.set_tag(DATE_TAG, day.map(|day| day.to_string()).as_deref());
        self
    }

    pub(crate) fn date(&self) -> Option<&str> {
        self.record.tag(DATE_TAG)
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.record.tag(HELP_TAG).is_some()
    }

    pub(crate) fn note_help(&mut self) {
        if self.opponent().is_animal() {
            self.set_tag(HELP_TAG, Some("used"));
        }
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) const fn seats(&self) -> Seats {
        self.seats
    }

    pub(crate) fn opponent(&self) -> Opponent {
        self.seats.opponent()
    }

    /// The level that plays a side, unless a person does.
    pub(crate) fn computer(&self, side: Side) -> Option<Level> {
        self.seats[side].level()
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
    pub(crate) fn undo_point(&self) -> Option<usize> {
        let before_each_move = &self.game().positions()[..self.game().moves().len()];
        before_each_move.iter().rposition(|position| self.computer(position.turn()).is_none())
    }

    pub(crate) fn set_game(&mut self, game: Game) {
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

/// A game as it stood after so many moves.
pub(crate) fn after_moves(game: &Game, moves: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.moves().len() > moves {
        earlier.undo();
    }
    earlier
}
