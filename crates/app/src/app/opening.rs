//! What the shell brings in from outside, and what it fails at.

use oanquan_engine::{Pack, PackError};
use oanquan_rules::ring::AnyRecord;
use oanquan_rules::{Position, Record};

use super::App;
use crate::content::puzzles;
use crate::play::link::{self, Link};
use crate::play::post::{Letter, Unreadable};
use crate::play::saved::{self, Unread};
use crate::play::{Opponent, Session, StoredGame};
use crate::player::Backup;
use crate::screens::Action;
use crate::screens::notice::Notice;
use crate::screens::puzzle::{PuzzleScreen, Source};
use crate::screens::puzzles::Puzzles;
use crate::screens::review::ReviewScreen;
use crate::screens::ring::RingMoves;
use crate::screens::settings::Settings;
use crate::shell::Failure;
use crate::text::Cause;

/// Each record that is opened lies over the last, up to so many.
const MOST_VISITS: usize = 3;

/// A title alone reads as a record with no move.
fn is_game(record: &AnyRecord, bytes: &[u8]) -> bool {
    !matches!(record, AnyRecord::Two(record) if record.game().moves().is_empty())
        || bytes.windows(7).any(|it| it == b"[Rules ")
}

impl App {
    /// A pack is kept and listed, a backup merged, a link followed, a record reviewed, and a bare position
    /// analysed. The current game stays as it is, unless a friend's message is for it. The file's name
    /// is empty where it is not known.
    pub(super) fn open(&mut self, bytes: &[u8], file_name: &str) {
        if Backup::may_be(bytes) {
            return self.load_backup(bytes);
        }
        match Pack::from_bytes(bytes) {
            Ok(pack) => self.open_pack(&pack, file_name),
            Err(PackError::NotAPack) => self.open_text(bytes),
            Err(PackError::TooLarge) => self.tell("notice-too-large", ""),
            Err(PackError::Newer { .. }) => self.tell("notice-newer-pack", ""),
            Err(_) => self.tell("notice-damaged-pack", ""),
        }
    }

    fn open_text(&mut self, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        match Letter::find(&text).filter(|_| Link::parse(&text).is_none()) {
            Some(Ok(letter)) => return self.open_letter(letter),
            // A record's title or comment may have a word that begins as a message does.
            Some(Err(fault))
                if !AnyRecord::from_bytes(bytes).is_ok_and(|it| is_game(&it, bytes)) =>
            {
                return self.refuse_letter(fault);
            }
            None if link::is_for_letter(&text) => return self.refuse_letter(Unreadable::CutShort),
            _ => {}
        }
        match Link::parse(&text) {
            Some(Link::Game(record)) if !matches!(saved::read(&record), Err(Unread::CutShort)) => {
                self.open_record(&record)
            }
            Some(Link::Puzzle(id)) if let Some((book, place)) = puzzles::find(id) => {
                self.make_room();
                self.act(Action::visit(move |context| {
                    PuzzleScreen::new(Source::Book(book.clone(), place), context.progress)
                }));
            }
            Some(_) => self.tell("notice-bad-link", ""),
            None => self.open_record(bytes),
        }
    }

    fn make_room(&mut self) {
        if self.navigator.visit_count() >= MOST_VISITS {
            self.act(Action::Leave);
        }
    }

    fn open_record(&mut self, bytes: &[u8]) {
        let rules = self.preferences.usual().rules;
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= Record::MAX_BYTES);
        let position = text.and_then(|text| Position::parse(text.trim(), rules).ok());
        let session = match (position, saved::read(bytes)) {
            (Some(position), _) => Ok(StoredGame::Two(Session::new(position, Opponent::Human))),
            (_, Ok(record)) => {
                StoredGame::from_record(record).map_err(|cause| cause.in_words(self.language()))
            }
            // It is no game, so the player hears of what they were looking for.
            _ if self.navigator.top_sheet_as::<Settings>().is_some() => {
                return self.tell("backup-not-one", "");
            }
            _ if self.navigator.top_sheet_as::<Puzzles>().is_some() => {
                return self.tell("notice-not-a-pack", "");
            }
            (_, Err(Unread::Empty | Unread::NoGame)) => return self.tell("notice-no-record", ""),
            (_, Err(cause)) => Err(cause.in_words(self.language())),
        };
        match session {
            Ok(StoredGame::Ring(session)) => {
                self.make_room();
                self.act(RingMoves::of(session.adopted_by(self.preferences.player())));
            }
            Ok(StoredGame::Two(session)) => {
                self.make_room();
                let unread = session.unread_tag();
                self.act(ReviewScreen::or_rounds(session.opened_from_elsewhere()));
                if let Some(tag) = unread {
                    self.tell("notice-unread-tag", tag);
                }
            }
            Err(cause) => self.tell("notice-bad-record", &cause),
        }
    }

    pub(super) fn tell_of(&mut self, failure: Failure) {
        match failure {
            Failure::NoClipboard => self.tell_of_no_clipboard(),
            Failure::Reading(cause) => {
                self.transfer = None;
                self.tell("notice-not-read", &cause)
            }
            Failure::Writing(cause) => self.tell("backup-not-saved", &cause),
            Failure::NoExport(path) => self.tell("notice-progress-file", &path),
            Failure::NoFileChooser => self.tell("notice-no-chooser", ""),
            Failure::Thinking => self.give_up_thinking(),
            // A backup tells of all its packs at once.
            Failure::KeepingPack(_) if self.transfer.is_some() => {}
            Failure::KeepingPack(cause) => self.tell("pack-not-kept", &cause),
            Failure::RemovingPack(cause) => self.tell("pack-not-removed", &cause),
        }
    }

    /// Once only: the disk that refused one move will refuse the next.
    pub(super) fn tell_of_failed_save(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.told_of_failed_save, true) {
            self.tell("notice-not-saved", cause);
        }
    }

    pub(super) fn tell(&mut self, message: &str, cause: &str) {
        let words = self.preferences.language.say_with(message, [("cause", cause.into())]);
        let notice = Notice(words);
        if self.navigator.top_sheet_as() != Some(&notice) {
            self.act(notice.open());
        }
    }
}
