//! The games for three and four: beginning one, going back to one, and putting one away.

use super::App;
use super::navigator::Table;
use crate::play::{Filed, RingReferee, RingSession};
use crate::screens::RingAction;

impl App {
    /// The game for three or four that is at the table, or was last.
    pub fn ring_session(&self) -> Option<&RingSession> {
        let referee = &self.navigator.ring.referee;
        referee.has_game().then(|| referee.session())
    }

    pub(super) fn act_in_ring(&mut self, action: RingAction) {
        match action {
            RingAction::Begin(make) => {
                let session = make(self.context()).dated(self.today);
                let player = self.preferences.player();
                let is_ours = session.belongs_to(player);
                let session = if is_ours { session } else { session.begun_by(player) };
                let session = session.named_after(&self.preferences.profile().people());
                self.change_ring_game(|referee| referee.begin(session));
            }
            RingAction::TakeUp(None) => self.go_to_table(Table::Ring),
            RingAction::TakeUp(Some(id)) => self.change_ring_game(|referee| referee.take_up(id)),
            RingAction::ResumeAt(moves) => {
                self.navigator.ring.go_to(moves);
                self.go_to_table(Table::Ring);
            }
            RingAction::BringBack(game) => {
                self.change_ring_game(|referee| referee.bring_back(RingSession::clone(&game)))
            }
            RingAction::PutAway(id) => {
                self.navigator.ring.referee.put_away(id);
                self.leave_ring_if_gone();
            }
            RingAction::SetUsual(agreement) => self.preferences.set_usual_ring(agreement),
        }
    }

    /// Goes to the game that the referee has at the table after this.
    fn change_ring_game(&mut self, change: impl FnOnce(&mut RingReferee)) {
        self.effects.extend(self.requests.forget());
        change(&mut self.navigator.ring.referee);
        self.rename_seats();
        self.navigator.ring.show_afresh();
        self.go_to_table(Table::Ring);
        self.leave_ring_if_gone();
    }

    pub(super) fn take_stored_ring_games(&mut self, games: &[RingSession]) {
        if self.navigator.ring.referee.take_stored(games) {
            self.navigator.ring.show_afresh();
            self.leave_ring_if_gone();
        }
    }

    /// Whoever was at a game that has been put away goes home.
    fn leave_ring_if_gone(&mut self) {
        if self.navigator.is_in(Table::Ring) && self.ring_session().is_none() {
            self.go_home();
        }
    }
}
