//! The current game: its hints, its undo and redo, and the coach.

mod coach;
mod hud;
mod quip;
mod result;

use oanquan_engine::Level;
use oanquan_rules::{Game, IllegalMove, Move, Outcome, Position};

use super::common::{Action, Command, Context, TableScreen, Update, View};
use crate::play::advice::{MOST_HINTS, Oversight, oversight};
use crate::play::{Answer, Question, Referee, Session, advice};
use crate::table::{Activity, Guidance, Shot, Tabletop, own_pit_id};

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Plays on, having read the coach's warning.
    IgnoreWarning,
}

pub(crate) struct GameScreen {
    pub(crate) referee: Referee,
    pub(crate) tabletop: Tabletop,

    /// How many hints were asked for in this position, and the Master's move once it is known.
    hints: (u8, Option<Move>),
    /// The computer waits while the coach speaks.
    warning: Option<Oversight>,
}

impl GameScreen {
    pub(crate) fn new(referee: Referee) -> Self {
        let tabletop = Tabletop::new(referee.session().game());
        Self { referee, tabletop, hints: (0, None), warning: None }
    }

    pub(crate) fn begin(&mut self, session: Session) {
        self.tabletop = Tabletop::new(session.game());
        self.referee.begin(session);
        (self.hints, self.warning) = ((0, None), None);
    }

    fn game(&self) -> &Game {
        self.referee.session().game()
    }

    /// The outcome, but only once the count has been shown.
    pub(crate) fn shown_outcome(&self) -> Option<Outcome> {
        self.game().status().outcome().filter(|_| !self.tabletop.timeline.is_playing())
    }

    /// Undoes or redoes until so many moves are played.
    pub(crate) fn go_to(&mut self, moves: usize) {
        if moves < self.game().moves().len() {
            self.referee.go_back_to(moves);
            self.tabletop.unpick();
            self.tabletop.timeline.rewind(self.referee.session().game());
            (self.hints, self.warning) = ((0, None), None);
        }
        while self.game().moves().len() < moves && self.redo_one() {}
    }

    /// The words of the current hint.
    fn hint(&self, context: Context<'_>) -> Option<String> {
        match self.hints {
            (0, _) => None,
            (_, None) => Some(context.say("hint-thinking")),
            (hints, Some(mv)) => {
                Some(advice::hint(self.game().position(), mv, hints, context.language))
            }
        }
    }

    fn redo_one(&mut self) -> bool {
        self.referee.next_undone().is_some_and(|mv| self.apply(mv).is_ok())
    }

    fn apply(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let by_computer = self.session().computer_to_move().is_some();
        let steps = self.referee.play(mv)?;
        self.tabletop.show(self.referee.session().game(), &steps, by_computer);
        (self.hints, self.warning) = ((0, None), None);
        Ok(())
    }
}

impl Activity for GameScreen {
    fn session(&self) -> &Session {
        self.referee.session()
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn open_position(&self) -> Option<Position> {
        let is_open = !self.game().is_over() && self.session().computer_to_move().is_none();
        is_open.then(|| *self.game().position())
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (before, was_hinted) = (*self.game().position(), self.hints.1 == Some(mv));
        self.apply(mv)?;
        // The Master may see further than the coach.
        if self.session().lesson().is_some() && !self.game().is_over() && !was_hinted {
            self.warning = oversight(&before, mv);
        }
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        let turn = self.game().position().turn();
        match (self.warning, self.hints) {
            (Some(Oversight::AllowsFinish(reply) | Oversight::AllowsCapture(reply, _)), _) => {
                Guidance::to(reply, turn)
            }
            (_, (hints, Some(mv))) => Guidance::hinting(mv, turn, hints),
            _ => Guidance::default(),
        }
    }

    fn shot(&self) -> Shot {
        if self.shown_outcome().is_some() { Shot::Count } else { Shot::Play }
    }
}

impl TableScreen for GameScreen {
    fn view(&self, context: Context<'_>) -> View {
        match self.shown_outcome() {
            Some(outcome) => {
                result::view(context, &outcome, self.tabletop.timeline.counted().dan_on_board())
            }
            None if self.session().lesson().is_some() => coach::view(self, context),
            None => View { root: hud::view(self, context), first_focus: own_pit_id(3) },
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Undo => {
                if let Some(moves) = self.session().undo_point() {
                    self.go_to(moves);
                }
            }
            Command::Redo => {
                while self.redo_one() && self.session().computer_to_move().is_some() {}
            }
            Command::Hint if self.open_position().is_some() => {
                self.tabletop.timeline.skip();
                self.tabletop.unpick();
                if self.hints.0 == 0 {
                    self.referee.note_help();
                }
                // An impatient second press must not give away more than the first would have.
                let most = if self.hints.1.is_some() { MOST_HINTS } else { 1 };
                self.hints.0 = (self.hints.0 + 1).min(most);
            }
            Command::Hint => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        match self.hints {
            (1.., None) => Some((self.game(), Question::Move(Level::Master))),
            _ => self.referee.question().filter(|_| self.warning.is_none()),
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Move(mv) if self.hints.0 > 0 => self.hints.1 = Some(mv),
            // Should the move be illegal, the computer is simply asked again.
            Answer::Move(mv) => drop(self.apply(mv)),
            _ => {}
        }
    }
}

impl Update for GameScreen {
    type Message = Message;

    fn update(&mut self, Message::IgnoreWarning: Message) -> Option<Action> {
        self.warning = None;
        None
    }
}
