//! The two kinds of screen.

use std::any::Any;
use std::sync::Arc;

use oanquan_rules::{Game, Rules, Setup};

use super::{Action, Command, Context};
use crate::play::{Achievement, Answer, AnySession, Query, Question, Session};
use crate::shell::{Effect, Input};
use crate::table::Activity;
use crate::ui::Id;

pub(in crate::screens) type Widget = crate::ui::Widget<Action>;

/// What a screen shows, and where the keyboard's focus is when it opens.
pub(crate) struct View {
    pub(crate) root: Widget,
    pub(crate) first_focus: Id,
}

/// A screen with messages of its own.
pub(in crate::screens) trait Update: Any + Sized {
    type Message: Clone + Send + Sync;

    /// Changes the screen's state, and says what the app should do next.
    fn update(&mut self, message: Self::Message) -> Option<Action>;

    /// The action for a control that sends this message.
    fn send(message: Self::Message) -> Action {
        Action::Send(Arc::new(move |screen| screen.downcast_mut::<Self>()?.update(message.clone())))
    }
}

/// A sheet of paper that lies over the home screen or the table.
pub(crate) trait Sheet: Any + Send + Sync {
    fn view(&self, context: Context<'_>) -> View;

    /// Whether it stands beside the yard where there is room, and does not dim it.
    fn shows_the_yard(&self) -> bool {
        false
    }

    /// What it asks of the shell when it opens.
    fn first_effect(&self) -> Option<Effect> {
        None
    }

    /// Gives it the shell's answer to that, or to another sheet.
    fn receive(&mut self, _answer: &Input) {}

    /// The rules that it would tell the player how games go under.
    fn rules_to_forecast(&self, _context: Context<'_>) -> Option<Rules> {
        None
    }

    fn is_animating(&self) -> bool {
        false
    }

    fn advance(&mut self, _seconds: f32) {}
}

/// A screen that has the board: the game, a lesson, a puzzle, a review or the editor.
pub(crate) trait TableScreen: Activity + Any + Send + Sync {
    fn view(&self, context: Context<'_>) -> View;

    fn command(&mut self, _command: Command) {}

    /// Whether Back stays within the screen, and calls [`Self::step_back`].
    fn has_step_back(&self) -> bool {
        false
    }

    fn step_back(&mut self) {}

    /// How many times in a row Back would stay within the screen.
    fn steps_back(&self) -> usize {
        self.has_step_back().into()
    }

    /// What the computer should be thinking about, on a board for two.
    fn question(&self) -> Option<(&Game, Question)> {
        None
    }

    /// What the computer should be thinking about, on any board.
    fn query(&self) -> Option<Query<'_>> {
        let (game, question) = self.question()?;
        Some(Query::Two(game, question, self.played().for_two()?.stakes()))
    }

    /// The answer to the current question.
    fn take_answer(&mut self, _answer: Answer) {}

    /// What has been achieved since the last call, in a game that has no referee.
    fn take_achievements(&mut self) -> Vec<Achievement> {
        Vec::new()
    }

    /// The board that is being set up, if it has changed since the last call.
    fn take_edited_board(&mut self) -> Option<(Rules, Setup)> {
        None
    }

    /// The whole game, to copy or to review.
    fn record(&self) -> AnySession<'_> {
        self.played()
    }

    /// The fragment of a link to it.
    fn link(&self) -> Option<String> {
        None
    }

    /// The game for two to play on from what is shown.
    fn sequel(&self) -> Option<Session> {
        self.played().for_two().cloned()
    }
}
