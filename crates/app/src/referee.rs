//! Runs one game after another, for the window and the terminal alike: it applies and saves each
//! move at once, and asks the computer for its own.

use oanquan_rules::{IllegalMove, Move, Step};

use crate::session::Terms;
use crate::{Effect, Reply, Request, Session, Start};

pub(crate) struct Referee {
    session: Session,
    standing: Standing,
    /// An unfinished game that the next save would overwrite, and so must archive first.
    displaced: Option<String>,
    /// The id of the only request whose reply counts.
    awaited: Option<u64>,
    requests: u64,
    seed: u64,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Nobody asked for this game; it only puts stones on the board.
    Placeholder,
    Unsaved,
    Saved,
}

impl Referee {
    /// With no game saved or given, the board is set up on the usual terms.
    pub(crate) fn new(saved: Option<Session>, start: Start, usual: Terms, seed: u64) -> Self {
        let (session, standing) = match saved {
            Some(session) => (session, Standing::Saved),
            None => (Session::on_terms(usual), Standing::Placeholder),
        };
        let effects = Vec::new();
        let mut referee =
            Self { session, standing, displaced: None, awaited: None, requests: 0, seed, effects };
        match start {
            Start::Saved => {}
            Start::New(session) => referee.begin(session),
            Start::Opened(session) => referee.open(session),
        }
        referee
    }

    pub(crate) const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether there is a game to go on with.
    pub(crate) fn is_under_way(&self) -> bool {
        self.standing != Standing::Placeholder && !self.session.game().is_over()
    }

    pub(crate) fn begin(&mut self, session: Session) {
        self.open(session);
        self.save();
    }

    fn open(&mut self, session: Session) {
        self.stop_thinking();
        let game = self.session.game();
        // A finished game was archived when it ended.
        if self.standing == Standing::Saved && !game.is_over() && !game.moves().is_empty() {
            self.displaced = Some(self.session.to_string());
        }
        self.session = session;
        self.standing = Standing::Unsaved;
    }

    /// Plays a move for whichever side is to move.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Vec<Step>, IllegalMove> {
        let steps = self.session.play(mv)?;
        self.stop_thinking();
        self.save();
        Ok(steps)
    }

    pub(crate) fn undo(&mut self) -> bool {
        let undone = self.session.undo();
        if undone {
            self.stop_thinking();
            self.save();
        }
        undone
    }

    /// Asks the computer, if it is to move and has not been asked about this very position.
    pub(crate) fn prompt_computer(&mut self) {
        let (None, Some(level)) = (self.awaited, self.session.computer_to_move()) else { return };
        self.requests += 1;
        self.awaited = Some(self.requests);
        self.effects.push(Effect::Think(Request {
            id: self.requests,
            game: self.session.game().clone(),
            level,
            seed: self.seed.wrapping_add(self.requests),
        }));
    }

    /// The move in a reply, unless the game has changed since it was asked for.
    pub(crate) fn accept(&mut self, reply: Reply) -> Option<Move> {
        self.awaited.take_if(|id| *id == reply.id).map(|_| reply.mv)
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn stop_thinking(&mut self) {
        if self.awaited.take().is_some() {
            self.effects.push(Effect::StopThinking);
        }
    }

    fn save(&mut self) {
        let (record, game) = (self.session.to_string(), self.session.game());
        self.effects.extend(self.displaced.take().map(Effect::ArchiveGame));
        if game.is_over() && !game.moves().is_empty() {
            self.effects.push(Effect::ArchiveGame(record.clone()));
        }
        self.effects.push(Effect::SaveGame(record));
        self.standing = Standing::Saved;
    }
}
