//! The tags by which a game is kept among others.

use oanquan_rules::Move;

use super::Session;
use crate::play::{Day, GameId, Serial};

const ID_TAG: &str = "GameId";
/// It rises with each save on this device, so the higher of two is the later.
const REVISION_TAG: &str = "Revision";
/// The game was left unfinished on purpose, and is among the past games.
const PUT_AWAY_TAG: &str = "PutAway";
/// The moves that Redo would play, the next one last.
const UNDONE_TAG: &str = "Undone";
/// The day on which a past game was deleted.
const DELETED_TAG: &str = "Deleted";

impl Session {
    /// None for a game that the first release saved, or that was only opened, until it is saved here.
    pub(crate) fn id(&self) -> Option<GameId> {
        self.parsed_tag(ID_TAG).map(GameId)
    }

    /// An id for an unfinished game that the first release saved. It is made from the record, so that
    /// every window that finds the game gives it the same one.
    pub(in crate::play) fn id_to_come(&self) -> Option<GameId> {
        (self.id().is_none() && self.is_under_way())
            .then(|| GameId(Serial::drawn_from(self.to_string())))
    }

    pub(crate) fn revision(&self) -> u64 {
        self.parsed_tag::<u32>(REVISION_TAG).map_or(0, u64::from)
    }

    pub(in crate::play) fn file_as(&mut self, id: GameId, revision: u64) {
        self.set_tag(ID_TAG, Some(id.0));
        self.set_tag(REVISION_TAG, Some(revision));
    }

    pub(crate) fn unfiled(mut self) -> Self {
        for tag in [ID_TAG, REVISION_TAG, PUT_AWAY_TAG, UNDONE_TAG, DELETED_TAG] {
            self.remove_tag(tag);
        }
        self
    }

    pub(crate) fn is_put_away(&self) -> bool {
        self.has_flag(PUT_AWAY_TAG)
    }

    pub(in crate::play) fn set_put_away(&mut self, is_put_away: bool) {
        self.set_flag(PUT_AWAY_TAG, is_put_away);
    }

    pub(crate) fn deleted_on(&self) -> Option<Day> {
        Day::parse(self.tag(DELETED_TAG)?)
    }

    /// With no day, it is brought back.
    pub(crate) fn deleted(mut self, day: Option<Day>) -> Self {
        self.set_tag(DELETED_TAG, day);
        self
    }

    /// Whether there is more to play, or an end to tell a friend of, and somebody means to.
    pub(crate) fn is_under_way(&self) -> bool {
        (!self.is_finished() || self.has_unsent_end()) && !self.is_put_away()
    }

    /// Whether something would be lost with it. A friend may have been invited before any move.
    pub(crate) fn has_begun(&self) -> bool {
        !self.game().moves().is_empty()
            || self.termination().is_some()
            || self.round_number() > 1
            || self.seats.has_friend()
    }

    pub(in crate::play) fn keep_undone(&mut self, undone: &[Move]) {
        let moves: Vec<String> = undone.iter().map(Move::to_string).collect();
        self.set_tag(UNDONE_TAG, (!moves.is_empty()).then(|| moves.join(" ")));
    }

    pub(in crate::play) fn take_undone(&mut self) -> Vec<Move> {
        let words = self.tag(UNDONE_TAG).unwrap_or_default().split(' ');
        let undone = words.map_while(|word| word.parse().ok()).collect();
        self.remove_tag(UNDONE_TAG);
        undone
    }
}
