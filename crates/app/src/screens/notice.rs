//! Something that the player must be told.

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, heading, paper, prose};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Notice(pub(crate) String);

impl Notice {
    pub(crate) fn open(self) -> Action {
        Action::open(move |_| self.clone())
    }
}

impl Sheet for Notice {
    fn view(&self, context: Context<'_>) -> View {
        let text =
            Widget::scrolling(&self.0, Widget::column(0.0, [prose(self.0.clone()).announced()]));
        let parts = [heading(context.say("notice-title")), text, context.closes("ok")];
        View { root: paper(context, 520.0, parts), first_focus: CLOSE }
    }
}
