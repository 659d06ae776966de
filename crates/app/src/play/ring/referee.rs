//! Runs the games for three and four, for the window and the terminal alike. Each move is saved at
//! once, and starting a game never ends another.

use std::cmp::Reverse;

use oanquan_rules::ring::{Players, Position, Step};
use oanquan_rules::{IllegalMove, Move, Rules};

use super::RingSession;
use crate::play::referee::State;
use crate::play::{Filed, GameId, Person, PersonId, Query, Serial};

pub(crate) struct RingReferee {
    /// The game at the table.
    session: RingSession,
    state: State,
    /// The moves that were taken back, the next one last.
    undone: Vec<Move>,
    /// The other games under way, the one that was played last first.
    waiting: Vec<RingSession>,
    /// With the latest revision, it makes each new game's id.
    seed: u64,
    revision: u64,
    saves: Vec<String>,
}

impl RingReferee {
    /// The game that was played last is put on the table.
    pub(crate) fn new(stored: &[RingSession], seed: u64) -> Self {
        let rules = RingSession::rules_for(Players::Three, Rules::STANDARD);
        let mut referee = Self {
            session: RingSession::new(Position::start(rules), &[]),
            state: State::Placeholder,
            undone: Vec::new(),
            waiting: Vec::new(),
            seed,
            revision: 0,
            saves: Vec::new(),
        };
        referee.take_stored(stored);
        if !referee.waiting.is_empty() {
            let latest = referee.waiting.remove(0);
            referee.replace(latest, State::Saved);
        }
        referee
    }

    pub(crate) const fn session(&self) -> &RingSession {
        &self.session
    }

    /// Whether the board holds a game that somebody asked for.
    pub(crate) fn has_game(&self) -> bool {
        self.state != State::Placeholder
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.has_game() && self.session.is_under_way()
    }

    /// What the computer must be asked before the game can go on.
    pub(crate) fn question(&self) -> Option<Query<'_>> {
        Some(Query::Ring(self.session.game(), self.session.computer_to_move()?))
    }

    /// Plays a move for whichever seat is to move.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let steps = self.session.play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.save();
        Ok(steps)
    }

    /// Takes back all but so many moves.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.undone.extend(self.session.game().moves().iter().skip(moves).rev());
        self.session = self.session.after_moves(moves);
        self.save();
    }

    /// The move that a redo would play.
    pub(crate) fn next_undone(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// The game with every move that could be redone.
    pub(crate) fn with_undone_moves(&self) -> RingSession {
        let mut session = self.session.clone();
        self.undone.iter().rev().try_for_each(|&mv| session.play(mv).map(drop)).ok();
        session
    }

    /// Puts a new game on the table, and saves it.
    pub(crate) fn begin(&mut self, session: RingSession) {
        self.open(session);
        self.save();
    }

    /// Puts a record from elsewhere on the board. It is saved only if it is played on.
    pub(crate) fn open(&mut self, session: RingSession) {
        self.replace(session.unfiled(), State::Unsaved);
    }

    /// Puts a game on the table just as it was left, if it is one that waits.
    pub(crate) fn take_up(&mut self, id: GameId) {
        if let Some(game) = self.remove_waiting(id) {
            self.replace(game, State::Saved);
            self.save();
        }
    }

    /// Puts a game that was put away back on the table.
    pub(crate) fn bring_back(&mut self, mut game: RingSession) {
        game.set_put_away(false);
        if self.games().all(|known| known.id() != game.id()) {
            self.waiting.push(game.clone());
        }
        if let Some(id) = game.id() {
            self.take_up(id);
        }
    }

    /// Moves a game under way to the past games. With no id, it is the one at the table.
    pub(crate) fn put_away(&mut self, id: Option<GameId>) {
        let game = match id.and_then(|id| self.remove_waiting(id)) {
            None if id == self.session.id() && self.is_under_way() => {
                self.state = State::Placeholder;
                Some(self.to_keep())
            }
            waiting => waiting,
        };
        if let Some(game) = game {
            self.shelve(game);
        }
    }

    /// The games under way, the one that was played last first.
    fn games(&self) -> impl Iterator<Item = &RingSession> {
        self.is_under_way().then_some(&self.session).into_iter().chain(&self.waiting)
    }

    pub(crate) fn games_of(&self, person: PersonId) -> impl Iterator<Item = &RingSession> {
        self.games().filter(move |game| game.belongs_to(person))
    }

    /// Everybody's stored games that are under way, and have begun.
    pub(crate) fn all_under_way(&self) -> Vec<RingSession> {
        let current = (self.state == State::Saved && self.is_under_way()).then(|| self.to_keep());
        current.into_iter().chain(self.waiting.iter().cloned()).filter(Filed::has_begun).collect()
    }

    /// Gives the games the names that their people have now.
    pub(crate) fn rename(&mut self, people: &[Person]) {
        for game in [&mut self.session].into_iter().chain(&mut self.waiting) {
            *game = game.clone().named_after(people);
        }
    }

    /// Takes in the games that are stored, which another window may have played. True if the one at
    /// the table has changed by that.
    pub(crate) fn take_stored(&mut self, stored: &[RingSession]) -> bool {
        let mut stored: Vec<_> = stored.iter().filter(|game| game.id().is_some()).collect();
        stored.sort_by_key(|game| Reverse(game.revision()));
        self.keep_pace(stored.first().map_or(0, |latest| latest.revision()));
        let current = self.session.id().filter(|_| self.has_game());
        let others = stored.iter().filter(|game| game.id() != current && game.is_under_way());
        self.waiting = others.map(|&game| game.clone()).collect();
        let is_later = |game: &&RingSession| game.revision() > self.session.revision();
        let later = stored.into_iter().find(|game| game.id() == current).filter(is_later);
        let Some(game) = later else { return false };
        self.state = if game.is_put_away() { State::Placeholder } else { State::Saved };
        self.session = game.clone();
        self.undone = self.session.take_undone();
        true
    }

    /// Games for two count in the same revisions, so that the later of any two games is known.
    /// Returns the latest revision of either kind.
    pub(crate) fn keep_pace(&mut self, revision: u64) -> u64 {
        self.revision = self.revision.max(revision);
        self.revision
    }

    /// The records to keep since the last call, in order.
    pub(crate) fn take_saves(&mut self) -> Vec<String> {
        std::mem::take(&mut self.saves)
    }

    fn remove_waiting(&mut self, id: GameId) -> Option<RingSession> {
        let place = self.waiting.iter().position(|game| game.id() == Some(id))?;
        Some(self.waiting.remove(place))
    }

    fn replace(&mut self, next: RingSession, state: State) {
        let left = self.to_keep();
        match self.state == State::Saved && left.is_under_way() {
            true if left.has_begun() => self.waiting.insert(0, left),
            true => self.shelve(left),
            false => {}
        }
        (self.session, self.state) = (next, state);
        self.undone = self.session.take_undone();
    }

    /// The store drops one that never began.
    fn shelve(&mut self, mut game: RingSession) {
        game.set_put_away(true);
        self.file(&mut game);
        self.saves.push(game.to_string());
    }

    fn file(&mut self, game: &mut RingSession) {
        self.revision += 1;
        let new_id = || GameId(Serial::drawn_from(("ring", self.seed, self.revision)));
        game.file_as(game.id().unwrap_or_else(new_id), self.revision);
    }

    /// The game at the table, with the moves that could be redone.
    fn to_keep(&self) -> RingSession {
        let mut game = self.session.clone();
        game.keep_undone(&self.undone);
        game
    }

    fn save(&mut self) {
        let mut game = self.session.clone();
        self.file(&mut game);
        (self.session, self.state) = (game, State::Saved);
        self.saves.push(self.to_keep().to_string());
    }
}
