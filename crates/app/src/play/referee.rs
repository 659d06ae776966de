//! Runs one game after another, for the window and the terminal alike. It applies and saves each
//! move at once, says when the computer must move, and says what a game has earned.

use oanquan_rules::{Game, IllegalMove, Move, Step};

use super::{Achievement, Question, Session, Terms, after_moves};

/// A record to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Save {
    Current(String),
    Past(String),
}

pub(crate) struct Referee {
    session: Session,
    state: State,
    /// The moves that were taken back, the next one last.
    undone: Vec<Move>,
    /// An unfinished game that the next save would overwrite, and so must archive first.
    displaced: Option<String>,
    /// The last game to be archived as finished, which an undo and a redo would finish again.
    archived: Option<Game>,
    saves: Vec<Save>,
    earned: Vec<Achievement>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Nobody asked for this game; it only puts stones on the board.
    Placeholder,
    Unsaved,
    Saved,
}

impl Referee {
    /// With no saved game, the board is set up on the usual terms.
    pub(crate) fn new(saved: Option<Session>, usual: Terms) -> Self {
        let (session, state) = match saved {
            Some(session) => (session, State::Saved),
            None => (Session::on_terms(usual), State::Placeholder),
        };
        Self {
            archived: Some(session.game().clone()),
            session,
            state,
            undone: Vec::new(),
            displaced: None,
            saves: Vec::new(),
            earned: Vec::new(),
        }
    }

    pub(crate) const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the board holds a game that somebody asked for.
    pub(crate) fn has_game(&self) -> bool {
        self.state != State::Placeholder
    }

    /// Whether there is a game to go on with.
    pub(crate) fn is_under_way(&self) -> bool {
        self.has_game() && !self.session.game().is_over()
    }

    /// Makes this the current game, and saves it.
    pub(crate) fn begin(&mut self, session: Session) {
        self.replace(session);
        self.save();
    }

    /// Puts a record from elsewhere on the board. It is saved only if it is played on.
    pub(crate) fn open(&mut self, session: Session) {
        let is_own = self.state == State::Saved && session == self.session;
        self.replace(if is_own { session } else { session.opened_from_elsewhere() });
    }

    fn replace(&mut self, session: Session) {
        let game = self.session.game();
        // A finished game was archived when it ended.
        if self.state == State::Saved && !game.is_over() && !game.moves().is_empty() {
            self.displaced = Some(self.session.to_string());
        }
        (self.session, self.state, self.archived) = (session, State::Unsaved, None);
        self.undone.clear();
    }

    /// What the computer must be asked before the game can go on.
    pub(crate) fn question(&self) -> Option<(&Game, Question)> {
        Some((self.session.game(), Question::Move(self.session.computer_to_move()?)))
    }

    /// Plays a move for whichever side is to move.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let steps = self.session.play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.save();
        self.earned.extend(self.session.achievements());
        Ok(steps)
    }

    /// Takes back all but so many moves.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.undone.extend(self.session.game().moves().iter().skip(moves).rev());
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
        // A hint is no move, so an opened record still displaces nothing.
        if self.state == State::Saved {
            self.save();
        }
    }

    /// What has been earned since the last call.
    pub(crate) fn take_earned(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.earned)
    }

    /// What must be kept since the last call, in order.
    pub(crate) fn take_saves(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.saves)
    }

    fn save(&mut self) {
        self.session.note_import();
        let (record, game) = (self.session.to_string(), self.session.game());
        self.saves.extend(self.displaced.take().map(Save::Past));
        if game.is_over() && !game.moves().is_empty() && self.archived.as_ref() != Some(game) {
            self.archived = Some(game.clone());
            self.saves.push(Save::Past(record.clone()));
        }
        self.saves.push(Save::Current(record));
        self.state = State::Saved;
    }
}
