//! A game, its seats, and the tags that its record carries.
//!
//! All that is known of a game is in its record, so that one file brings it back exactly.

mod rounds;
mod seating;
mod terms;

use std::fmt;

use oanquan_engine::Level;
use oanquan_rules::{Game, IllegalMove, Move, Position, Record, Side, Standing, Step};

use rounds::Match;
pub(super) use seating::HOST_TAG;

use super::tags::Tagged;
use super::{Agreement, Filed, GameId, Opponent, Person, Seats, Serial, UnknownOpponent, saved};
use crate::content::lessons::{self, Lesson};

/// The final count, for whoever reads the file. The game itself goes by the moves.
pub(super) const RESULT_TAG: &str = "Result";
/// The player has had a hint or the coach, or taken a move back, in a game against an animal.
const HELP_TAG: &str = "Help";
/// The lesson whose coached game this is.
const LESSON_TAG: &str = "Lesson";
/// Some of the moves came from a record that was opened here, or were made by hand for both sides. So
/// the game earns nothing.
const IMPORTED_TAG: &str = "Imported";
/// It goes on from the moves of another game, which is the one that a tally counts.
const RETRY_TAG: &str = "Retry";

/// A game for two, and who plays it. Its text is the game's record.
#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    seats: Seats,
    /// The match that the game is the latest round of.
    in_match: Option<Match>,
    /// Its moves came from elsewhere. The record says so only once it is played on and saved.
    is_from_elsewhere: bool,
}

/// Where and how often a game was saved does not make it another game.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.clone().unfiled().record == other.clone().unfiled().record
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
    pub fn from_record(mut record: Record) -> Result<Self, UnknownOpponent> {
        record.remove_tag(saved::PARTS_TAG);
        let (seats, in_match) = (seating::read(&record)?, Match::read(&record));
        Ok(Self { record, seats, in_match, is_from_elsewhere: false })
    }

    /// A recorded game, played on against this opponent.
    pub fn against(record: Record, opponent: Opponent) -> Self {
        Self::seating(record, Seats::against(opponent))
    }

    fn seating(mut record: Record, seats: Seats) -> Self {
        record.remove_tag(saved::PARTS_TAG);
        let (old_seats, in_match) = (seating::read(&record).unwrap_or(seats), Match::read(&record));
        Self { record, seats: old_seats, in_match, is_from_elsewhere: false }.with_seats(seats)
    }

    fn starting(start: Position, seats: Seats) -> Self {
        Self::seating(Record::new(Game::from_position(start)), seats)
    }

    pub(crate) fn agreed(agreement: Agreement) -> Self {
        Self::agreed_from(Position::start_with(agreement.rules, agreement.first), agreement)
    }

    fn agreed_from(start: Position, agreement: Agreement) -> Self {
        let mut session = Self::starting(start, agreement.seats);
        session.write_terms(agreement);
        session.set_match(agreement.length.map(Match::new));
        session
    }

    /// What was agreed at the start of the game, or of its match.
    pub(crate) fn agreement(&self) -> Agreement {
        let start = self.first_position();
        Agreement {
            seats: self.seats,
            first: start.turn(),
            rules: start.rules(),
            length: self.standing().map(Standing::length),
            terms: self.terms(),
            is_strict: self.is_strict(),
            is_friendly: self.is_friendly(),
        }
    }

    /// Before any swap, and in a match that of the first round.
    fn first_position(&self) -> Position {
        match self.in_match.as_ref().and_then(|played| played.earlier.first()) {
            Some(round) => *round.game.start(),
            None if self.was_swapped() => *self.game().turned().start(),
            None => *self.game().start(),
        }
    }

    /// The same players at the same first position.
    pub(crate) fn restarted(&self) -> Self {
        self.again_from(self.first_position())
    }

    /// The same again, but the other side begins. A lesson's game, or one from a position that was
    /// set up, begins as it did.
    pub(crate) fn rematch(&self) -> Self {
        let start = self.first_position();
        if self.lesson().is_some() || !is_usual_start(&start) {
            return self.restarted();
        }
        self.again_from(Position::start_with(start.rules(), start.turn().opponent()))
    }

    fn again_from(&self, start: Position) -> Self {
        let mut again = Self::agreed_from(start, self.agreement());
        again.take_names(self);
        again.set_tag(LESSON_TAG, self.tag(LESSON_TAG));
        again
    }

    /// The game as one of its own, with no tie to a match, a friend or a saved game.
    pub(crate) fn apart(mut self) -> Self {
        if self.in_match.is_some() {
            self.set_match(None);
            self.make_friendly();
        }
        self.unposted().unfiled()
    }

    /// Marks the moves so far, if there are any, as not played here.
    pub(crate) fn opened_from_elsewhere(self) -> Self {
        Self { is_from_elsewhere: !self.game().moves().is_empty(), ..self }
    }

    /// A game from elsewhere that is played on gets the names of its people here. Its record says
    /// that it came from elsewhere, or it could earn a star or count in a tally.
    pub(super) fn take_over(&mut self, people: &[Person]) {
        if std::mem::take(&mut self.is_from_elsewhere) {
            self.set_tag(IMPORTED_TAG, Some("yes"));
            *self = self.clone().named_after(people);
        }
    }

    /// Marks the moves so far, if there are any, as not played against this opponent.
    pub(crate) fn made_up(mut self) -> Self {
        if !self.game().moves().is_empty() {
            self.set_flag(IMPORTED_TAG, true);
        }
        self
    }

    pub(crate) fn retried(mut self) -> Self {
        self.set_flag(RETRY_TAG, !self.game().moves().is_empty());
        self
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.is_from_elsewhere || self.tag(IMPORTED_TAG).is_some()
    }

    /// Whether all of it was played here, from the usual start.
    pub(crate) fn counts_in_tally(&self) -> bool {
        is_usual_start(self.game().start()) && !self.is_imported() && !self.has_flag(RETRY_TAG)
    }

    pub(crate) fn coached_for(mut self, lesson: &Lesson) -> Self {
        self.set_tag(LESSON_TAG, Some(lesson.id));
        self
    }

    /// The lesson that this game ends.
    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        let id = self.tag(LESSON_TAG).filter(|_| self.seats.lone_person().is_some())?;
        lessons::ALL.iter().find(|lesson| lesson.id == id && lesson.coached_game.is_some())
    }

    /// An id for an unfinished game that the first release saved. It is made from the record, so that
    /// every window that finds the game gives it the same one.
    pub(super) fn id_to_come(&self) -> Option<GameId> {
        (self.id().is_none() && self.is_under_way())
            .then(|| GameId(Serial::drawn_from(self.to_string())))
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.tag(HELP_TAG).is_some() || self.has_coach()
    }

    pub(crate) fn note_help(&mut self) {
        if self.opponent().is_animal() {
            self.set_tag(HELP_TAG, Some("used"));
        }
    }

    /// The game. In a match it is the latest round.
    pub const fn game(&self) -> &Game {
        self.record.game()
    }

    /// The side whose move is awaited.
    pub(crate) fn side_to_move(&self) -> Option<Side> {
        (!self.is_over()).then(|| self.game().position().turn())
    }

    /// The level whose move is awaited.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.computer(self.side_to_move()?)
    }

    /// Whether it is the turn of someone at this device.
    pub(crate) fn awaits_person(&self) -> bool {
        self.side_to_move().is_some_and(|side| self.seats[side].is_here())
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let mut game = self.game().clone();
        let steps = game.play(mv)?;
        self.set_game(game);
        Ok(steps)
    }

    /// How many moves there were before the last one that a person made, if it may be taken back.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        let before_each_move = &self.game().positions()[..self.game().moves().len()];
        let is_persons = |position: &Position| self.seats[position.turn()].is_here();
        // A swap gives the first move to the other side, and is taken back with it.
        let before_swap = (self.was_swapped() && self.seats.people().next().is_some()).then_some(0);
        before_each_move.iter().rposition(is_persons).or(before_swap).filter(|_| self.allows_undo())
    }

    /// Any resignation or offer belonged to the game as it stood, and goes with it.
    pub(crate) fn set_game(&mut self, game: Game) {
        self.set_tag(RESULT_TAG, game.is_over().then(|| game.status()));
        if self.termination().is_some() {
            self.record.set_termination(None);
        }
        self.withdraw_offer();
        self.record.set_game(game);
    }
}

impl Tagged for Session {
    fn tag(&self, name: &str) -> Option<&str> {
        self.record.tag(name)
    }

    fn write_tag(&mut self, name: &str, value: Option<&str>) {
        let Some(value) = value else { return self.record.remove_tag(name) };
        self.record.set_tag(name, value).expect("our tags have valid names");
    }
}

impl Filed for Session {
    fn has_more_to_it(&self) -> bool {
        !self.is_finished() || self.has_unsent_end()
    }

    /// A friend may have been invited before any move.
    fn has_begun(&self) -> bool {
        !self.game().moves().is_empty()
            || self.has_undone()
            || self.termination().is_some()
            || self.round_number() > 1
            || self.seats.has_friend()
    }
}

impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)
    }
}

/// Whether it is the board that every game begins with, whoever is to move.
pub(super) fn is_usual_start(position: &Position) -> bool {
    *position == Position::start_with(position.rules(), position.turn())
}

/// A side, as a tag names it.
pub(crate) const SIDE_NAMES: [&str; 2] = ["south", "north"];

pub(crate) fn side_named(name: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| SIDE_NAMES[side] == name)
}

/// A game as it stood after so many moves.
pub(crate) fn after_moves(game: &Game, moves: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.moves().len() > moves {
        earlier.undo();
    }
    earlier
}
