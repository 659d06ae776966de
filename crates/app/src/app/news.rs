//! What a screen reader is told without asking.

use super::App;
use crate::ui::Part;

impl App {
    /// The last turns on the table, in words, each after so many others.
    pub(super) fn latest_turns(&self) -> impl Iterator<Item = (usize, String)> {
        let session = self.navigator.table().played();
        let is_in_view = self.navigator.is_at_table();
        let played = if is_in_view { session.moves_played() } else { 0 };
        // A person's turn, and the answers to it.
        let plies = played.saturating_sub(session.places().count())..played;
        plies.filter_map(move |ply| Some((ply, session.account(ply, self.language())?)))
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
