//! The control that the keys are on.

use super::App;
use crate::ui::{Id, Target};

#[derive(Default)]
pub(super) struct Focus {
    pub(super) id: Option<Id>,
    /// Where the screen last wanted the focus. The focus follows when that changes.
    pub(super) suggested: Option<Id>,
    /// The focus is shown only to someone who is using the keys.
    pub(super) is_shown: bool,
}

impl App {
    pub(super) fn focused(&self) -> Option<&Target> {
        self.targets.iter().find(|target| Some(target.id) == self.focus.id)
    }

    /// Gives the focus to `first`, or else to any control, unless a control has it already.
    pub(super) fn keep_focus(&mut self, first: Id) {
        if self.focused().is_none() {
            let target = self.targets.iter().find(|it| it.id == first).or(self.targets.first());
            self.focus.id = target.map(|it| it.id);
            self.reveal_focus();
            self.gather_targets();
        }
    }

    pub(super) fn reveal_focus(&mut self) {
        if let Some(target) = self.focused().cloned() {
            self.navigator.top_page_mut().reveal(&target);
        }
    }
}
