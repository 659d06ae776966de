//! The tags by which a game, for any number of players, is kept among others.

use std::fmt::Display;

use oanquan_rules::Move;

use super::tags::Tagged;
use super::{Day, GameId};

const ID_TAG: &str = "GameId";
/// It rises with each save on this device, so the higher of two is the later.
const REVISION_TAG: &str = "Revision";
/// The game was left unfinished on purpose, and is among the past games.
const PUT_AWAY_TAG: &str = "PutAway";
/// The moves that Redo would play, the next one last.
const UNDONE_TAG: &str = "Undone";
/// The id of the game that this one is another way of. The two went apart on different devices.
const ORIGIN_TAG: &str = "BranchOf";
/// The day on which a past game was deleted.
const DELETED_TAG: &str = "Deleted";
const DATE_TAG: &str = "Date";

/// A game whose text is its record.
pub(crate) trait Filed: Tagged + Clone + Display {
    /// Whether there is more to play, or an end to tell a friend of.
    fn has_more_to_it(&self) -> bool;

    /// Whether something would be lost with it.
    fn has_begun(&self) -> bool;

    /// None for a game that the first release saved, or that was only opened, until it is saved here.
    fn id(&self) -> Option<GameId> {
        self.parsed_tag(ID_TAG).map(GameId)
    }

    /// The id that it shares with the other ways that its game has gone.
    fn origin(&self) -> Option<GameId> {
        self.parsed_tag(ORIGIN_TAG).map(GameId).or(self.id())
    }

    /// Files it under another id, with the same origin.
    fn branch_as(&mut self, id: GameId, revision: u64) {
        let origin = self.origin().filter(|&origin| origin != id);
        self.set_tag(ORIGIN_TAG, origin.map(|origin| origin.0));
        self.file_as(id, revision);
    }

    fn revision(&self) -> u64 {
        self.parsed_tag::<u32>(REVISION_TAG).map_or(0, u64::from)
    }

    fn file_as(&mut self, id: GameId, revision: u64) {
        self.set_tag(ID_TAG, Some(id.0));
        self.set_tag(REVISION_TAG, Some(revision));
    }

    fn unfiled(mut self) -> Self {
        for tag in [ID_TAG, REVISION_TAG, PUT_AWAY_TAG, UNDONE_TAG, DELETED_TAG, ORIGIN_TAG] {
            self.remove_tag(tag);
        }
        self
    }

    fn is_put_away(&self) -> bool {
        self.has_flag(PUT_AWAY_TAG)
    }

    fn set_put_away(&mut self, is_put_away: bool) {
        self.set_flag(PUT_AWAY_TAG, is_put_away);
    }

    /// Whether it has more to it, and somebody means to go on.
    fn is_under_way(&self) -> bool {
        self.has_more_to_it() && !self.is_put_away()
    }

    fn date(&self) -> Option<&str> {
        self.tag(DATE_TAG)
    }

    fn dated(mut self, day: Option<Day>) -> Self {
        self.set_tag(DATE_TAG, day);
        self
    }

    fn deleted_on(&self) -> Option<Day> {
        Day::parse(self.tag(DELETED_TAG)?)
    }

    /// With no day, it is brought back.
    fn deleted(mut self, day: Option<Day>) -> Self {
        self.set_tag(DELETED_TAG, day);
        self
    }

    fn has_undone(&self) -> bool {
        self.tag(UNDONE_TAG).is_some()
    }

    fn keep_undone(&mut self, undone: &[Move]) {
        let moves: Vec<String> = undone.iter().map(Move::to_string).collect();
        self.set_tag(UNDONE_TAG, (!moves.is_empty()).then(|| moves.join(" ")));
    }

    fn take_undone(&mut self) -> Vec<Move> {
        let words = self.tag(UNDONE_TAG).unwrap_or_default().split(' ');
        let undone = words.map_while(|word| word.parse().ok()).collect();
        self.remove_tag(UNDONE_TAG);
        undone
    }
}
