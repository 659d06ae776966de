//! Which game is at the table, and which wait. Starting one never ends another.

use std::cmp::Reverse;

use super::{Referee, Save, State};
use crate::play::post::{Letter, Post};
use crate::play::tags::Tagged;
use crate::play::{Agreement, Filed, GameId, Person, PersonId, Session};

impl Referee {
    /// Puts a new game on the table, and saves it.
    pub(crate) fn begin(&mut self, session: Session) {
        self.replace(session.unfiled());
        let id = self.session.post().map_or_else(|| self.new_id(), |post| GameId(post.game));
        self.session.file_as(id, self.revision);
        if self.session.seats().has_friend() && self.session.post().is_none() {
            self.session.set_post(Post { game: id.0, is_host: true });
        }
        self.save();
    }

    /// Puts a record from elsewhere on the board. It is saved only if it is played on.
    pub(crate) fn open(&mut self, session: Session, player: PersonId) {
        if self.state != State::Saved || session != self.session {
            self.replace(session.unposted().unfiled().adopted_by(player).opened_from_elsewhere());
        }
    }

    /// Puts a new game on the table, which is saved only once it is played.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn set_up(&mut self, session: Session) {
        self.replace(session);
    }

    /// A person's games under way, the one that was played last first.
    pub(crate) fn games_of(&self, person: PersonId) -> impl Iterator<Item = &Session> {
        let current = self.is_under_way().then_some(&self.session);
        current.into_iter().chain(&self.waiting).filter(move |game| game.belongs_to(person))
    }

    /// Everybody's stored games that are under way.
    pub(crate) fn all_under_way(&self) -> Vec<Session> {
        let is_kept =
            self.state == State::Saved && self.is_under_way() && self.to_keep().has_begun();
        let current = self.id().filter(|_| is_kept).map(|id| {
            let mut game = self.to_keep();
            game.file_as(id, game.revision());
            game
        });
        current.into_iter().chain(self.waiting.iter().cloned()).collect()
    }

    /// Puts a waiting game on the table, just as it was left. False if none has this id.
    pub(crate) fn take_up(&mut self, id: GameId) -> bool {
        let Some(game) = self.remove_waiting(id) else { return false };
        self.replace(game);
        self.save();
        true
    }

    /// Puts a past game back on the table: to play on, or to send its end once more.
    pub(crate) fn bring_back(&mut self, mut game: Session) {
        let is_at_table = self.has_game() && self.session.id() == game.id();
        if !is_at_table && !game.id().is_some_and(|id| self.take_up(id)) {
            game.set_put_away(false);
            let end = game.is_finished().then(|| (game.game().clone(), game.termination()));
            self.replace(game);
            self.archived = end;
            self.save();
        }
    }

    /// Moves a game under way to the past games, and returns it. With no id, it is the one at the table.
    pub(crate) fn put_away(&mut self, id: Option<GameId>, usual: Agreement) -> Option<Session> {
        let is_current = id.is_none() || id == self.session.id() && self.has_game();
        let game = match id {
            Some(id) if !is_current => self.remove_waiting(id),
            _ => self.is_under_way().then(|| self.to_keep()),
        };
        let mut game = game?;
        let id = game.id().or_else(|| self.id_to_come.take()).unwrap_or_else(|| self.new_id());
        game.file_as(id, self.next_revision());
        game.set_put_away(true);
        // The saved game must not bring it back at the next start.
        let was_saved = self.displaced.take_if(|saved| saved.id() == Some(id)).is_some()
            || is_current && self.state == State::Saved;
        self.saves.extend(game.has_begun().then(|| Save::Past(game.to_string())));
        self.saves.extend(was_saved.then(|| Save::Current(game.to_string())));
        if is_current {
            (self.session, self.state) = (Session::agreed(usual), State::Placeholder);
            (self.undone, self.id_to_come) = (Vec::new(), None);
        }
        Some(game)
    }

    /// The game here that a letter is about.
    pub(crate) fn game_of(&self, letter: &Letter) -> Option<&Session> {
        let mut games = self.has_game().then_some(&self.session).into_iter().chain(&self.waiting);
        games.find(|game| game.post().is_some_and(|post| post.game == letter.game()))
    }

    /// Puts a game by message on the table, as a letter has it, in place of any earlier state of it.
    pub(crate) fn take_letter(&mut self, mut told: Session, earlier: Option<GameId>) {
        let Some(id) = earlier else { return self.begin(told) };
        self.take_up(id);
        told.file_as(id, self.revision);
        told.set_tag("Date", self.session.date());
        self.session = told;
        self.save();
    }

    /// Gives the games the names that their people have now.
    pub(crate) fn rename(&mut self, people: &[Person]) {
        self.people = people.to_vec();
        for game in [&mut self.session].into_iter().chain(&mut self.waiting) {
            *game = game.clone().named_after(people);
        }
    }

    /// Takes in the games that are stored, which another window may have played. True if the one at
    /// the table has changed by that.
    pub(crate) fn take_stored(&mut self, stored: &[Session]) -> bool {
        let mut stored: Vec<&Session> = stored.iter().filter(|game| game.id().is_some()).collect();
        stored.sort_by_key(|game| Reverse(game.revision()));
        self.revision = self.revision.max(stored.first().map_or(0, |latest| latest.revision()));
        let (mut seen, mut has_changed) = (Vec::new(), false);
        self.waiting = self.displaced.iter().cloned().collect();
        for game in stored {
            if seen.contains(&game.id()) {
                continue;
            }
            seen.push(game.id());
            if game.id() != self.id() {
                self.waiting.retain(|known| known.id() != game.id());
                self.waiting
                    .extend((game.is_under_way() && game.has_begun()).then(|| game.clone()));
            } else if game.revision() > self.session.revision() {
                self.state = if game.is_put_away() { State::Placeholder } else { State::Saved };
                self.session = game.clone();
                self.undone = self.session.take_undone();
                self.archived = Some((game.game().clone(), game.termination()));
                has_changed = true;
            }
        }
        has_changed
    }

    fn remove_waiting(&mut self, id: GameId) -> Option<Session> {
        let place = self.waiting.iter().position(|game| game.id() == Some(id))?;
        Some(self.waiting.remove(place))
    }

    fn replace(&mut self, mut next: Session) {
        let undone = next.take_undone();
        let mut left = self.to_keep();
        self.session = next;
        // A finished game was archived when it ended.
        if self.state == State::Saved && left.is_under_way() && left.has_begun() {
            let id = left.id().or(self.id_to_come).unwrap_or_else(|| self.new_id());
            left.file_as(id, self.next_revision());
            self.waiting.insert(0, left.clone());
            self.displaced = Some(left);
        }
        (self.state, self.archived, self.undone) = (State::Unsaved, None, undone);
        self.id_to_come = None;
    }
}
