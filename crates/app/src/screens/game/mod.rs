//! The current game: its hints, its undo and redo, its offers, and the coach.

mod coach;
mod friend;
mod hud;
mod quip;
mod result;
mod swap;

use oanquan_rules::{Game, IllegalMove, Move, Termination, Verdict};

use super::common::{Action, Command, Context, TableScreen, Update, View};
use super::confirm::Confirm;
use crate::play::coach::{Hint, Oversight, oversight};
use crate::play::{Answer, AnySession, Question, Referee, Session};
use crate::table::{Activity, Guidance, Shot, Tabletop, own_pit_id};

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Plays on, having read the coach's warning.
    IgnoreWarning,
    Swap,
    /// Declines the swap, or a friend's offer to count now.
    Decline,
    End(Termination),
    OfferCount,
    NextRound,
    /// Asks the coach to sit in, or to leave.
    Coach(bool),
}

pub(crate) struct GameScreen {
    pub(crate) referee: Referee,
    pub(crate) tabletop: Tabletop,

    hint: Hint,
    /// The computer waits while the coach speaks.
    warning: Option<Oversight>,
    /// What was on offer in this position has been declined.
    has_declined: bool,
    /// A round whose end is shown, although a friend's message has already begun the next.
    recap: Option<Session>,
}

impl GameScreen {
    pub(crate) fn new(referee: Referee) -> Self {
        let tabletop = Tabletop::of(referee.session());
        Self {
            referee,
            tabletop,
            hint: Hint::default(),
            warning: None,
            has_declined: false,
            recap: None,
        }
    }

    /// Asks whether a hint or an undo is worth the stars that it costs.
    pub(crate) fn ask_before_help(help: Action, context: Context<'_>) -> Action {
        let is_hint = matches!(help, Action::Command(Command::Hint));
        let title = context.say(if is_hint { "hint" } else { "undo" });
        let answers =
            vec![(context.say("help-anyway"), Action::Several(vec![Action::AcceptHelp, help]))];
        Confirm { title, words: context.say("help-costs"), answers, is_welcome: true }.open()
    }

    /// The referee has another game on the table.
    pub(crate) fn show_afresh(&mut self) {
        (self.tabletop, self.recap) = (Tabletop::of(self.referee.session()), None);
        self.forget_position();
    }

    /// Shows what a friend's message has brought, to one who had seen so many rounds end.
    pub(crate) fn show_news(&mut self, rounds_seen: usize) {
        let (session, earlier) =
            (self.referee.session(), self.referee.session().round_number() - 1);
        self.recap = (earlier > rounds_seen).then(|| session.at_round(earlier));
        self.tabletop = Tabletop::replaying(self.session());
        self.forget_position();
    }

    fn forget_position(&mut self) {
        (self.hint, self.warning, self.has_declined) = (Hint::default(), None, false);
    }

    fn session(&self) -> &Session {
        self.recap.as_ref().unwrap_or(self.referee.session())
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    /// The verdict, but only once the count has been shown.
    pub(crate) fn shown_verdict(&self) -> Option<Verdict> {
        self.session().verdict().filter(|_| !self.tabletop.timeline.is_playing())
    }

    /// Whether the person to move has yet to say if they take the swap.
    fn offers_swap(&self) -> bool {
        self.session().may_swap() && self.awaited().is_some() && !self.has_declined
    }

    fn may_replay(&self) -> bool {
        !self.game().moves().is_empty() && !self.tabletop.timeline.is_playing()
    }

    fn swap(&mut self) {
        if self.referee.swap() {
            self.tabletop.unpick();
            self.tabletop.timeline.add_swap(self.referee.session().game());
            self.forget_position();
        }
    }

    fn terminate(&mut self, termination: Termination) {
        if self.referee.terminate(termination) {
            self.tabletop.unpick();
            self.tabletop.timeline.add_ending(self.referee.session());
            self.forget_position();
        }
    }

    fn next_round(&mut self) {
        if self.recap.take().is_some() {
            self.tabletop = Tabletop::replaying(self.session());
        } else if self.referee.next_round() {
            self.show_afresh();
        }
    }

    /// Undoes or redoes until so many moves are played.
    pub(crate) fn go_to(&mut self, moves: usize) {
        if moves < self.game().moves().len() && self.session().allows_undo() {
            self.referee.go_back_to(moves);
            self.tabletop.unpick();
            self.tabletop.timeline.rewind(self.referee.session().game());
            self.forget_position();
        }
        while self.game().moves().len() < moves && self.redo_one() {}
    }

    /// The words of the current hint.
    fn hint(&self, context: Context<'_>) -> Option<String> {
        self.hint.words(self.game().position(), context.teller())
    }

    fn redo_one(&mut self) -> bool {
        self.referee.next_undone().is_some_and(|mv| self.apply(mv).is_ok())
    }

    fn apply(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let by_computer = self.session().computer_to_move().is_some();
        let steps = self.referee.play(mv)?;
        self.tabletop.show(self.referee.session().game(), &steps, by_computer);
        self.tabletop.timeline.add_ending(self.referee.session());
        self.forget_position();
        Ok(())
    }
}

impl Activity for GameScreen {
    fn played(&self) -> AnySession<'_> {
        AnySession::Two(self.session())
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn is_open(&self) -> bool {
        self.session().awaits_person()
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (before, was_hinted) = (*self.game().position(), self.hint.mv() == Some(mv));
        self.apply(mv)?;
        // The Master may see further than the coach.
        if self.session().has_coach() && !self.game().is_over() && !was_hinted {
            self.warning = oversight(&before, mv, self.session().terms());
        }
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        let turn = self.game().position().turn();
        match self.warning {
            Some(Oversight::AllowsFinish(reply) | Oversight::AllowsCapture(reply, _)) => {
                Guidance::to(reply, turn)
            }
            _ => Guidance::of_hint(&self.hint, turn),
        }
    }

    fn shot(&self) -> Shot {
        if self.shown_verdict().is_some() { Shot::Count } else { Shot::Play }
    }
}

impl TableScreen for GameScreen {
    fn view(&self, context: Context<'_>) -> View {
        match self.shown_verdict() {
            Some(verdict) => result::view(context, &verdict),
            None if self.offers_swap() => swap::view(self, context),
            None if self.session().seats().has_friend() => friend::view(self, context),
            None if self.session().has_coach() => coach::view(self, context),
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
            Command::Hint if self.is_open() && !self.session().is_strict() => {
                self.tabletop.timeline.skip();
                self.tabletop.unpick();
                if self.hint.asked() == 0 {
                    self.referee.note_help();
                }
                self.hint.ask();
            }
            Command::Replay if self.may_replay() => {
                self.tabletop = Tabletop::replaying(self.session());
                self.tabletop.timeline.show_on_request();
            }
            Command::Hint | Command::Replay => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        match self.hint.question() {
            Some(question) => Some((self.game(), question)),
            _ => self.referee.question().filter(|_| self.warning.is_none()),
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            _ if self.hint.asked() > 0 => self.hint.take(answer),
            // Should the move be illegal, the computer is simply asked again.
            Answer::Move(mv) => drop(self.apply(mv)),
            Answer::Swap => self.swap(),
            Answer::Resignation => {
                self.terminate(Termination::Resigned(self.game().position().turn()))
            }
            _ => {}
        }
    }
}

impl Update for GameScreen {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::IgnoreWarning => self.warning = None,
            Message::Swap => self.swap(),
            Message::Decline => self.has_declined = true,
            Message::End(termination) => self.terminate(termination),
            Message::OfferCount => self.referee.offer_count(),
            Message::NextRound => self.next_round(),
            Message::Coach(sits_in) => {
                self.referee.seat_coach(sits_in);
                self.warning = None;
            }
        }
        None
    }
}
