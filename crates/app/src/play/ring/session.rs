//! A game for three or four, its seats, and the tags that its record carries.

use std::fmt;

use oanquan_engine::Level;
use oanquan_rules::ring::{self, Game, Outcome, Players, Position, Record, Step};
use oanquan_rules::{IllegalMove, Move, Rules, Switch};

use super::RingSeats;
use crate::play::session::RESULT_TAG;
use crate::play::tags::Tagged;
use crate::play::{Filed, Opponent, PersonId, Seat, UnknownOpponent, saved};

/// What is agreed before a game for three or four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RingAgreement {
    pub(crate) seats: RingSeats,
    pub(crate) first: ring::Seat,
}

/// A game for three or four, and who plays it. Its text is the game's record.
#[derive(Clone, Debug)]
pub struct RingSession {
    record: Record,
    pub(super) seats: RingSeats,
}

/// Where and how often a game was saved does not make it another game.
impl PartialEq for RingSession {
    fn eq(&self, other: &Self) -> bool {
        self.clone().unfiled().record == other.clone().unfiled().record
    }
}

impl Eq for RingSession {}

impl RingSession {
    /// A game from a position, with the player in seat 1 and these opponents in the seats that follow.
    /// Any seat that is left over is a person's.
    pub fn new(start: Position, opponents: &[Opponent]) -> Self {
        Self::against(Record::new(Game::from_position(start)), opponents)
    }

    /// A recorded game, with the opponents that the record names.
    ///
    /// # Errors
    /// The record names a level that does not exist.
    pub fn from_record(mut record: Record) -> Result<Self, UnknownOpponent> {
        record.remove_tag(saved::PARTS_TAG);
        Ok(Self { seats: RingSeats::read(&record)?, record })
    }

    /// A recorded game, played on from seat 1 against these opponents.
    pub fn against(mut record: Record, opponents: &[Opponent]) -> Self {
        record.remove_tag(saved::PARTS_TAG);
        let seats = RingSeats::of(record.game().rules().players(), PersonId::First, opponents);
        Self { seats: RingSeats::read(&record).unwrap_or(seats), record }.with_seats(seats)
    }

    /// One player's loss cannot end a game for more, so with `refill=lose` the game is counted instead.
    pub(crate) fn rules_for(players: Players, rules: Rules) -> ring::Rules {
        let rules = rules.with_lead(0);
        let counted = || ring::Rules::new(rules.with(Switch::Refill, "end")?, players);
        ring::Rules::new(rules, players).or_else(|_| counted()).expect("only two switches need two")
    }

    pub(crate) fn agreed(agreement: RingAgreement, rules: Rules) -> Self {
        let rules = Self::rules_for(agreement.seats.players(), rules);
        Self::new(Position::start_with(rules, agreement.first), &[]).with_seats(agreement.seats)
    }

    pub(crate) fn agreement(&self) -> RingAgreement {
        RingAgreement { seats: self.seats, first: self.game().start().turn() }
    }

    /// The same players at the same first position.
    pub(crate) fn restarted(&self) -> Self {
        self.again_from(*self.game().start())
    }

    /// The same again, but the next seat begins. A game from a position that was set up begins as it did.
    pub(crate) fn rematch(&self) -> Self {
        let start = *self.game().start();
        if start != Position::start_with(start.rules(), start.turn()) {
            return self.restarted();
        }
        self.again_from(Position::start_with(start.rules(), self.players().after(start.turn())))
    }

    fn again_from(&self, start: Position) -> Self {
        let mut again = Self::new(start, &[]).with_seats(self.seats);
        again.take_names(self);
        again
    }

    /// The game.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) fn players(&self) -> Players {
        self.seats.players()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game().status().outcome()
    }

    /// The seats from the first place to the last, each with its place. None until the game is over.
    pub(crate) fn ranking(&self) -> Option<Vec<(u8, ring::Seat)>> {
        let outcome = self.outcome()?;
        let mut ranking: Vec<_> =
            self.players().seats().map(|seat| (outcome.place(seat), seat)).collect();
        ranking.sort_unstable();
        Some(ranking)
    }

    pub(crate) fn seat_to_move(&self) -> Option<ring::Seat> {
        (!self.game().is_over()).then(|| self.game().position().turn())
    }

    /// The level whose move is awaited.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.seats[self.seat_to_move()?].level()
    }

    /// Whether it is the turn of someone at this device.
    pub(crate) fn awaits_person(&self) -> bool {
        self.seat_to_move().is_some_and(|seat| self.seats[seat].is_here())
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let mut game = self.game().clone();
        let steps = game.play(mv)?;
        self.set_game(game);
        Ok(steps)
    }

    /// Who made each move.
    fn movers(&self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator {
        let before_each_move = &self.game().positions()[..self.game().moves().len()];
        before_each_move.iter().map(|position| self.seats[position.turn()])
    }

    /// How many moves there were before the last one that a person made.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        self.movers().rposition(Seat::is_here)
    }

    /// How many moves there were before those that a person may have missed: the computers' since a
    /// person's last, or else the last move.
    pub(crate) fn replay_point(&self) -> usize {
        let computers = self.movers().rev().take_while(|seat| !seat.is_here()).count();
        self.game().moves().len().saturating_sub(computers.clamp(1, self.players().count()))
    }

    /// As it stood after so many moves.
    pub(crate) fn after_moves(&self, moves: usize) -> Self {
        let (mut earlier, mut game) = (self.clone(), self.game().clone());
        while game.moves().len() > moves {
            game.undo();
        }
        earlier.set_game(game);
        earlier
    }

    fn set_game(&mut self, game: Game) {
        self.set_tag(RESULT_TAG, game.is_over().then(|| game.status()));
        self.record.set_game(game);
    }
}

impl Tagged for RingSession {
    fn tag(&self, name: &str) -> Option<&str> {
        self.record.tag(name)
    }

    fn write_tag(&mut self, name: &str, value: Option<&str>) {
        let Some(value) = value else { return self.record.remove_tag(name) };
        self.record.set_tag(name, value).expect("our tags have valid names");
    }
}

impl Filed for RingSession {
    fn has_more_to_it(&self) -> bool {
        !self.game().is_over()
    }

    fn has_begun(&self) -> bool {
        !self.game().moves().is_empty() || self.has_undone()
    }
}

impl fmt::Display for RingSession {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)
    }
}
