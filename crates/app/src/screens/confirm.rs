//! A question that must be answered before something is done.

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, heading, paper, prose};
use crate::ui::Tone;
use crate::ui::theme::GAP;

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
        Action::open(move |_| self.clone())
    }
}

impl Sheet for Confirm {
    fn view(&self, context: Context<'_>) -> View {
        let Self { title, words, answers, is_welcome } = self;
        let answers = answers.iter().cloned().enumerate().map(|(place, (label, action))| {
            let tone = if place == 0 && *is_welcome { Tone::Primary } else { Tone::Plain };
            Widget::button(("answer", place), label, None, tone, action.after_closing())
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
