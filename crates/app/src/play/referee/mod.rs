//! Runs the games for two, for the window and the terminal alike. It applies and saves each move at once,
//! says when the computer must move, and says what a game has earned.

mod waiting;

use oanquan_rules::{Game, IllegalMove, Move, Side, Step, Termination};

use super::{
    Achievement, Agreement, Filed, GameId, Person, PersonId, Question, Serial, Session, after_moves,
};

/// A record to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Save {
    /// The game at the table.
    Current(String),
    /// One that is finished, or has left the table.
    Past(String),
}

pub(crate) struct Referee {
    /// The game at the table.
    session: Session,
    state: State,
    /// The id that it gets when it is next saved, if it has none.
    id_to_come: Option<GameId>,
    /// The moves that were taken back, the next one last.
    undone: Vec<Move>,
    /// The other games under way, the one that was played last first.
    waiting: Vec<Session>,
    /// The one of those that the next save would overwrite, and so must keep first.
    displaced: Option<Session>,
    /// The last game to be archived as finished, which an undo and a redo would finish again.
    archived: Option<(Game, Option<Termination>)>,
    /// With the latest revision, it makes each new game's id.
    seed: u64,
    revision: u64,
    /// As they were last named.
    people: Vec<Person>,
    saves: Vec<Save>,
    earned: Vec<(PersonId, Achievement)>,
}

/// Of the game at the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// Nobody asked for this game; it only puts stones on the board.
    Placeholder,
    Unsaved,
    Saved,
}

impl Referee {
    /// With no saved game, the board is set up as usual.
    pub(crate) fn new(
        saved: Option<Session>,
        waiting: &[Session],
        usual: Agreement,
        seed: u64,
    ) -> Self {
        let revision = saved.as_ref().map_or(0, Session::revision);
        let (mut session, state) = match saved.filter(|saved| !saved.is_put_away()) {
            Some(session) => (session, State::Saved),
            None => (Session::agreed(usual), State::Placeholder),
        };
        let mut referee = Self {
            archived: Some((session.game().clone(), session.termination())),
            id_to_come: session.id_to_come().filter(|_| state == State::Saved),
            undone: session.take_undone(),
            session,
            state,
            waiting: Vec::new(),
            displaced: None,
            seed,
            revision,
            people: Vec::new(),
            saves: Vec::new(),
            earned: Vec::new(),
        };
        referee.take_stored(waiting);
        referee
    }

    pub(crate) const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the board holds a game that somebody asked for.
    pub(crate) fn has_game(&self) -> bool {
        self.state != State::Placeholder
    }

    /// Whether the game at the table has more to it.
    pub(crate) fn is_under_way(&self) -> bool {
        self.has_game() && self.session.is_under_way()
    }

    /// What the computer must be asked before the game can go on.
    pub(crate) fn question(&self) -> Option<(&Game, Question)> {
        Some((self.session.game(), Question::Move(self.session.computer_to_move()?)))
    }

    /// The same, with all that the computer needs to know.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn query(&self) -> Option<super::Query<'_>> {
        self.question().map(|(game, it)| super::Query::Two(game, it, self.session.stakes()))
    }

    /// Plays a move for whichever side is to move.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let steps = self.session.play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.conclude_turn();
        Ok(steps)
    }

    /// The side to move takes the opener's place. False if it may not.
    pub(crate) fn swap(&mut self) -> bool {
        let may_swap = self.session.may_swap();
        if may_swap {
            self.session.swap();
            self.undone.clear();
            self.conclude_turn();
        }
        may_swap
    }

    /// Ends the game off the board. False if it is over already.
    pub(crate) fn terminate(&mut self, termination: Termination) -> bool {
        let is_open = !self.session.is_over();
        if is_open {
            self.session.terminate(termination);
            self.undone.clear();
            self.conclude_turn();
        }
        is_open
    }

    /// The person here offers a friend to count now.
    pub(crate) fn offer_count(&mut self) {
        if self.session.may_offer() {
            self.session.set_offer(Side::South);
            self.save();
        }
    }

    /// The player has been handed the message for a friend. If it tells of the end, the game is done with.
    pub(crate) fn note_sent(&mut self) {
        if self.session.has_unsent_end() {
            self.session.note_end_sent();
            self.archived = None;
            self.save();
        }
    }

    /// Sets up the match's next round. False if there is none to go on to.
    pub(crate) fn next_round(&mut self) -> bool {
        let Some(next) = self.session.next_round() else { return false };
        self.session = next;
        self.save();
        true
    }

    /// Takes back all but so many moves, if the game allows that.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        if !self.session.allows_undo() {
            return;
        }
        self.undone.extend(self.session.game().moves().iter().skip(moves).rev());
        // With the swap undone, the later moves would fall to the wrong sides.
        if moves == 0 && self.session.was_swapped() {
            self.undone.clear();
        }
        self.session = self.session.going_on_from(after_moves(self.session.game(), moves));
        self.save();
    }

    /// The move that a redo would play.
    pub(crate) fn next_undone(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// The game with every move that could be redone.
    pub(crate) fn with_undone_moves(&self) -> Session {
        let mut session = self.session.clone();
        self.undone.iter().rev().try_for_each(|&mv| session.play(mv).map(drop)).ok();
        session
    }

    pub(crate) fn note_help(&mut self) {
        self.session.note_help();
        self.save_if_kept();
    }

    pub(crate) fn seat_coach(&mut self, sits_in: bool) {
        if self.session.may_call_coach() {
            self.session.seat_coach(sits_in);
            self.save_if_kept();
        }
    }

    /// Help is no move, so an opened record still displaces nothing.
    fn save_if_kept(&mut self) {
        if self.state == State::Saved {
            self.save();
        }
    }

    /// What has been earned since the last call, and by whom.
    pub(crate) fn take_earned(&mut self) -> Vec<(PersonId, Achievement)> {
        std::mem::take(&mut self.earned)
    }

    /// What must be kept since the last call, in order.
    pub(crate) fn take_saves(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.saves)
    }

    /// That of the latest save.
    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    /// Games for more players count in the same revisions.
    pub(crate) fn keep_pace(&mut self, revision: u64) {
        self.revision = self.revision.max(revision);
    }

    fn conclude_turn(&mut self) {
        self.save();
        let seats = self.session.seats();
        if let Some(person) = seats[seats.own_side()].person() {
            self.earned.extend(self.session.achievements().map(|earned| (person, earned)));
        }
    }

    fn id(&self) -> Option<GameId> {
        self.session.id().or(self.id_to_come)
    }

    fn next_revision(&mut self) -> u64 {
        self.revision += 1;
        self.revision
    }

    fn new_id(&mut self) -> GameId {
        GameId(Serial::drawn_from((self.seed, self.next_revision())))
    }

    /// The game at the table, with the moves that could be redone.
    fn to_keep(&self) -> Session {
        let mut game = self.session.clone();
        game.keep_undone(&self.undone);
        game
    }

    fn save(&mut self) {
        self.session.take_over(&self.people);
        let (id, revision) = (self.id().unwrap_or_else(|| self.new_id()), self.next_revision());
        self.session.file_as(id, revision);
        let record = self.to_keep().to_string();
        self.saves.extend(self.displaced.take().map(|game| Save::Past(game.to_string())));
        let end = Some((self.session.game().clone(), self.session.termination()));
        if !self.session.is_under_way() && self.session.has_begun() && self.archived != end {
            self.archived = end;
            self.saves.push(Save::Past(record.clone()));
        }
        self.saves.push(Save::Current(record));
        self.state = State::Saved;
    }
}
