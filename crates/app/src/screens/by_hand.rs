//! A text that could not be put on the clipboard.

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, heading, paper, prose};

/// More would be slow to set. A screen reader and the page's text box are given all of it.
const MOST_CHARACTERS: usize = 4000;

#[derive(Clone)]
pub(crate) struct ByHand {
    /// It says what to do with the text.
    pub(crate) message: &'static str,
    pub(crate) text: String,
}

impl ByHand {
    pub(crate) fn open(self) -> Action {
        Action::open(move |_| self.clone())
    }

    /// The text as it is drawn.
    pub(crate) fn shown(&self) -> String {
        match self.text.char_indices().nth(MOST_CHARACTERS) {
            Some((end, _)) => format!("{}…", &self.text[..end]),
            None => self.text.trim_end().into(),
        }
    }
}

impl Sheet for ByHand {
    fn view(&self, context: Context<'_>) -> View {
        let text = Widget::column(0.0, [prose(self.shown())]).at_least(72.0);
        let parts = [
            heading(context.say("notice-title")),
            prose(context.say(self.message)).announced().rigid(),
            Widget::scrolling("text to copy", text),
            context.closes("ok"),
        ];
        View { root: paper(context, 520.0, parts), first_focus: CLOSE }
    }
}
