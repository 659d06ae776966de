//! A question that must be answered before something is done.

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, heading, paper, prose};
use crate::ui::Tone;
use crate::ui::theme::GAP;

/// An unwelcome question takes no answer for so long, or the second tap of a double tap could give one.
const DEAF_SECONDS: f32 = 0.4;

/// Going back is always an answer too, and changes nothing.
#[derive(Clone)]
pub(crate) struct Confirm {
    pub(crate) title: String,
    pub(crate) words: String,
    pub(crate) answers: Vec<(String, Action)>,
    /// Whether the first answer is the likely one. If not, the keys start on Back.
    pub(crate) is_welcome: bool,
}

impl Confirm {
    pub(crate) fn open(self) -> Action {
        let deaf_for = if self.is_welcome { 0.0 } else { DEAF_SECONDS };
        Action::open(move |_| Confirming { question: self.clone(), deaf_for })
    }
}

/// A [`Confirm`] that is open.
pub(crate) struct Confirming {
    question: Confirm,
    /// The seconds until it takes an answer.
    deaf_for: f32,
}

impl Sheet for Confirming {
    fn is_animating(&self) -> bool {
        self.deaf_for > 0.0
    }

    fn advance(&mut self, seconds: f32) {
        self.deaf_for -= seconds;
    }

    fn view(&self, context: Context<'_>) -> View {
        let Confirm { title, words, answers, is_welcome } = &self.question;
        let answers = answers.iter().cloned().enumerate().map(|(place, (label, action))| {
            let tone = if place == 0 && *is_welcome { Tone::Primary } else { Tone::Plain };
            let action = if self.is_animating() {
                Action::Several(Vec::new())
            } else {
                action.after_closing()
            };
            Widget::button(("answer", place), label, None, tone, action)
        });
        let back =
            Widget::button(CLOSE, context.say("back"), None, Tone::Plain, Action::CloseSheet);
        let buttons = Widget::column(GAP - 2.0, answers.chain([back]));
        let body = Widget::column(context.gap(), [prose(words.clone()).announced(), buttons]);
        let parts = [heading(title.clone()), Widget::scrolling(words, body)];
        let first_focus = if *is_welcome { ("answer", 0_usize).into() } else { CLOSE };
        View { root: paper(context, 460.0, parts), first_focus }
    }
}
