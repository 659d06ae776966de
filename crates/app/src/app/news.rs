//! What a screen reader is told without asking.

use super::App;
use crate::play::narration::account;
use crate::ui::Part;

/// A person's turn, and the answer to it.
const TURNS_TOLD: usize = 2;

impl App {
    /// The last turns on the table, in words, each after so many others.
    pub(super) fn latest_turns(&self) -> impl Iterator<Item = (usize, String)> {
        let session = self.navigator.table().session();
        let is_in_view = self.navigator.is_at_table();
        let played = if is_in_view { session.game().moves().len() } else { 0 };
        let plies = played.saturating_sub(TURNS_TOLD)..played;
        plies.filter_map(move |ply| Some((ply, account(session, ply, self.language())?)))
    }

    /// The last turns, any prompt or notice, and the control that the keys are on. A shell reads out
    /// each when it first appears.
    pub fn announcements(&self) -> Vec<String> {
        let news = self.navigator.top_page().speech.iter().filter(|it| it.part == Part::News);
        let focused =
            self.focused().filter(|_| self.focus.is_shown).map(|target| target.name.clone());
        let turns = self.latest_turns().map(|(_, words)| words);
        turns.chain(news.map(|it| it.name.clone())).chain(focused).collect()
    }
}
